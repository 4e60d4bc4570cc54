// Runs aoclib off the page's thread, so that the page stays alive and can cancel by ending this.

let bridge; // a promise of bridge.py's `reply`

onmessage = async ({ data: { runtime, action, day, part, answer, bytes } }) => {
  try {
    const reply = await (bridge ??= start(runtime));
    postMessage({ stage: "working" });
    postMessage({ stage: "done", lines: JSON.parse(reply(action, day, part, answer, bytes)) });
  } catch (error) {
    fail(error);
  }
};

function fail(error) {
  // The last line of a Python traceback says what went wrong.
  postMessage({ stage: "failed", reason: String(error).trim().split("\n").pop() });
}

async function start({ url, bytes }) {
  const library = await fetchOrThrow("aoclib.zip", { cache: "no-cache" });
  watchDownloads(bytes);
  const { loadPyodide } = await import(`${url}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: url });
  pyodide.unpackArchive(await library.arrayBuffer(), "zip");
  const { reply } = pyodide.pyimport("bridge");
  return (action, day, part, answer, input) => {
    const view = pyodide.toPy(input);
    const text = view.tobytes();
    try {
      return reply(action, day, part, answer, text);
    } finally {
      view.destroy();
      text.destroy();
    }
  };
}

const plainFetch = fetch;

async function fetchOrThrow(url, options) {
  const response = await plainFetch(url, options);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

// Pyodide reports no progress, and waits for ever if its download breaks. So watch what it fetches.
function watchDownloads(total) {
  let loaded = 0;
  async function count(response) {
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      loaded += chunk.value.length;
      postMessage({ stage: "loading", fraction: Math.min(loaded / total, 1) });
    }
  }
  self.fetch = (url, options) => {
    const response = fetchOrThrow(url, options);
    response.then(count).catch(fail);
    return response;
  };
}
