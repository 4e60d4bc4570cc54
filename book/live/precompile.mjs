// node precompile.mjs PYODIDE_FOLDER TARGET
// Copies Pyodide's standard library, adding bytecode for the modules that every start imports.
// Compiling those is most of a start, and only Pyodide's own Python can write its bytecode.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.runPython(`
import fractions, hashlib, heapq, html, importlib.resources, json, random, tempfile, traceback
import py_compile, shutil, sys, zipfile

(library,) = (path for path in sys.path if path.endswith(".zip"))
files = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
shutil.copy(library, "stdlib.zip")
with zipfile.ZipFile("stdlib.zip", "a") as archive:
    for name in archive.namelist():
        if f"{library}/{name}" in files:
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(
                archive.extract(name), "code", f"{library}/{name}", invalidation_mode=unchecked
            )
            with open("code", "rb") as code:
                archive.writestr(zipfile.ZipInfo(name + "c"), code.read(), zipfile.ZIP_DEFLATED)
`);
writeFileSync(target, pyodide.FS.readFile("stdlib.zip"));
