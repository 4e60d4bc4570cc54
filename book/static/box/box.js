// The box in which a reader tries their own input. It is not a module, since file:// would refuse
// to load one, and the box could not then say what to do.
(() => {
  "use strict";

  const here = document.currentScript.src;
  const form = document.querySelector("form.box");
  const [input, picker, fileName, part, answer, consent, busy, progress, status, result] = [
    "#box-input", "#box-file", ".box-file-name", "#box-part", "#box-answer",
    ".box-consent", ".box-busy", "progress", ".box-status", ".box-result",
  ].map((selector) => form.querySelector(selector));
  const actions = form.querySelectorAll("button[value]");
  const PREVIEW_BYTES = 200_000; // A text area with much more makes the page stutter.

  let file = null; // a promise of the chosen file's bytes, until the reader types over them
  let runtime = null; // where Pyodide is
  let mayLeaveSite = false;
  let worker = null;
  let job = null; // the request in hand: its `button`, when it `started`, and whether it `isStale`

  // Taking the input

  function takeFile(chosen) {
    // One byte past the limit is enough for aoclib to refuse the file.
    const reading = chosen.slice(0, Number(form.dataset.fileBytes) + 1).arrayBuffer();
    const taken = (file = reading.then((buffer) => new Uint8Array(buffer)));
    inputChanged();
    input.value = "";
    fileName.textContent = `Using ${chosen.name}`;
    taken.then(
      (bytes) => {
        if (file === taken && bytes.length <= PREVIEW_BYTES) input.value = preview(bytes);
      },
      () => {
        forgetFile();
        showError(`Cannot read ${chosen.name}. Choose a file, not a folder, or paste its text.`);
      },
    );
  }

  // Only for show: aoclib gets the bytes, and knows more encodings.
  function preview(bytes) {
    const marks = { "255,254": "utf-16le", "254,255": "utf-16be" };
    return new TextDecoder(marks[bytes.subarray(0, 2).join()]).decode(bytes);
  }

  function forgetFile() {
    file = null;
    fileName.textContent = "";
  }

  // A verdict must never stand beside an input that it is not about.
  function inputChanged() {
    if (job) job.isStale = true;
    else status.textContent = "";
    result.replaceChildren();
  }

  input.addEventListener("input", () => {
    forgetFile();
    inputChanged();
  });
  picker.addEventListener("change", () => {
    if (picker.files.length) takeFile(picker.files[0]);
    picker.value = ""; // so that the same file can be chosen again
  });
  form.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("box-dropping");
  });
  form.addEventListener("dragleave", () => form.classList.remove("box-dropping"));
  form.addEventListener("drop", (event) => {
    form.classList.remove("box-dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    takeFile(event.dataTransfer.files[0]);
  });

  // Running a request

  async function run(button) {
    if (job) return;
    result.replaceChildren();
    status.textContent = "";
    consent.hidden = true;
    if (location.protocol === "file:") return explainFileUrl();
    if (!file && !input.value.trim()) return askFor(input, "Paste your input or choose its file.");
    if (button.value === "check" && !answer.value.trim()) {
      return askFor(answer, "Type the answer that your program gave.");
    }
    const mine = { button };
    setJob(mine);
    try {
      const request = {
        action: button.value,
        day: Number(form.dataset.day),
        part: Number(part.value),
        answer: answer.value,
        bytes: await (file ?? new TextEncoder().encode(input.value)),
        runtime: (runtime ??= await findRuntime()),
      };
      if (job !== mine) return; // cancelled meanwhile
      const source = new URL(runtime.url);
      if (source.origin !== location.origin && !mayLeaveSite) return askToLeaveSite(source, button);
      (worker ??= startWorker()).postMessage(request);
    } catch (error) {
      if (job === mine) hear({ stage: "failed", reason: String(error) });
    }
  }

  async function findRuntime() {
    const response = await fetch(new URL("runtime.json", here), { cache: "no-cache" });
    const { url, bytes } = await response.json();
    return { url: new URL(url, here).href, bytes };
  }

  function startWorker() {
    const started = new Worker(new URL("worker.js", here), { type: "module" });
    const pass = (message) => worker === started && job && hear(message);
    started.onmessage = (event) => pass(event.data);
    started.onerror = (event) => pass({ stage: "failed", reason: event.message ?? "no worker" });
    status.textContent = "Loading Python…";
    return started;
  }

  function hear({ stage, fraction, lines, reason }) {
    if (stage === "loading") {
      showProgress(fraction < 1 ? fraction : null);
      if (fraction === 1) status.textContent = "Starting Python…";
    } else if (stage === "working") {
      showProgress(null);
      job.started = performance.now();
      status.textContent = "Working…";
    } else if (stage === "done") {
      const { button, started, isStale } = job;
      setJob(null);
      if (isStale) return run(button);
      status.textContent = `Done in ${((performance.now() - started) / 1000).toFixed(2)} s.`;
      result.replaceChildren(...lines.map(render));
    } else {
      stop("");
      showError(`Python could not run (${reason}). Check your connection, and try again.`);
    }
  }

  function stop(message) {
    worker?.terminate();
    worker = null;
    setJob(null);
    status.textContent = message;
  }

  function cancel() {
    stop("Cancelled.");
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(event.submitter ?? actions[0]);
  });
  busy.querySelector("button").addEventListener("click", cancel);
  form.addEventListener("keydown", (event) => event.key === "Escape" && job && cancel());

  // Showing things. Whatever comes from an input or from Python goes in as text.

  function setJob(next) {
    if (busy.contains(document.activeElement)) job.button.focus();
    job = next;
    busy.hidden = !job;
    showProgress(null);
    // A button that is really disabled would lose the keyboard's focus.
    for (const button of actions) button.setAttribute("aria-disabled", Boolean(job));
  }

  function showProgress(fraction) {
    if (fraction === null) progress.removeAttribute("value");
    else progress.value = fraction;
  }

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  function render({ kind, label, text }) {
    // The coach puts code between backticks. An error may quote the input, so it stays as it is.
    const pieces = kind === "advice" ? text.split("`") : [text];
    const body = pieces.map((piece, index) => (index % 2 ? element("code", "", piece) : piece));
    const line = element("div", `box-line box-${kind}`, element("span", "box-text", ...body));
    if (label) line.prepend(element("span", "box-label", label.replaceAll("`", "")), " ");
    line.classList.toggle("box-picture", text.includes("\n"));
    return line;
  }

  function showError(text) {
    result.replaceChildren(render({ kind: "error", text }));
  }

  function askFor(field, message) {
    showError(message);
    field.focus();
  }

  function askToLeaveSite(source, button) {
    setJob(null);
    const agree = consent.querySelector("button");
    agree.textContent = `Load Python from ${source.host}`;
    agree.onclick = () => {
      mayLeaveSite = true;
      button.focus();
      run(button);
    };
    consent.hidden = false;
    agree.focus();
  }

  function explainFileUrl() {
    const text =
      "A browser will not run Python on a page opened as a file. " +
      "Run `make serve` in the book’s folder, and open the address that it prints.";
    result.replaceChildren(render({ kind: "advice", text }));
  }

  if (location.protocol === "file:") explainFileUrl();
})();
