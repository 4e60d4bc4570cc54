import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import js from "@eslint/js";
import globals from "globals";

// Finds the JavaScript that a test in Python hands to the browser.
const scriptsInPython = {
  preprocess(source) {
    const finder = fileURLToPath(new URL("scripts_in.py", import.meta.url));
    const scripts = JSON.parse(execFileSync("python3", [finder], { input: source }));
    return scripts.map((text) => ({ text, filename: "script.js" }));
  },
  postprocess: (messages) => messages.flat(),
};

export default [
  { ignores: [".venv/", ".cache/", "_build/", "build/", "inputs/"] },
  { files: ["tests/browser/*.py"], processor: scriptsInPython },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: globals.browser },
    rules: js.configs.recommended.rules,
  },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
  { files: [".eslint/*.js", "book/live/*.mjs"], languageOptions: { globals: globals.node } },
  // A script for WebDriver is the body of a function, and may return.
  { files: ["**/*.py/*.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["**/test_lab.py/*.js"], languageOptions: { globals: { jupyterapp: "readonly" } } },
  { files: ["**/test_firefox.py/*.js"], languageOptions: { globals: { $: "readonly" } } },
];
