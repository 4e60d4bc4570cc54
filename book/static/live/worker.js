// Runs Python off the page's thread, so that the page stays alive and can stop it by ending this.

let bridge; // book/live/bridge.py's `call`
let pyodide;

onmessage = async ({ data: { runtime, name, request } }) => {
  try {
    if (runtime) await start(runtime);
    const post = (news) => postMessage({ news });
    postMessage({ reply: runtime ? "null" : bridge(name, request, post, alarm) });
  } catch (error) {
    fail(error);
  }
};

function fail(error) {
  // The last line of a Python traceback says what went wrong.
  postMessage({ failure: String(error.message ?? error).trim().split("\n").pop() });
}

async function start({ url, bytes }) {
  const library = fetchOrThrow("aoclib.zip").then((response) => response.arrayBuffer());
  library.catch(fail);
  watchDownloads(bytes);
  const [{ loadPyodide }] = await Promise.all([`${url}pyodide.mjs`, `${url}pyodide.asm.mjs`].map(importOrExplain));
  pyodide = await loadPyodide({ indexURL: url });
  pyodide.unpackArchive(await library, "zip", { extractDir: "/book" });
  pyodide.runPython("import sys; sys.path.append('/book'); sys.dont_write_bytecode = True");
  bridge = pyodide.pyimport("book.live.bridge").call;
}

// Pyodide polls its interrupt buffer for a signal. A real one would have to be shared with the page,
// which a static site cannot do. This one looks at the clock.
function alarm(seconds) {
  const SIGINT = 2;
  let deadline = performance.now() + 1000 * seconds;
  let polls = 0;
  const clock = {
    get 0() {
      if (++polls % 16 || performance.now() < deadline) return 0;
      deadline = performance.now() + 20; // It rings again, since a program may catch the first.
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(seconds ? clock : undefined);
}

const plainFetch = fetch;

async function fetchOrThrow(url, options) {
  const response = await plainFetch(url, options);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

async function importOrExplain(url) {
  try {
    return await import(url);
  } catch (error) {
    const type = (await fetchOrThrow(url)).headers.get("Content-Type");
    if (/javascript/.test(type)) throw error;
    throw new Error(`the server sends .mjs files as ${type}, and must send them as text/javascript`);
  }
}

// Pyodide reports no progress. It waits for ever if a download breaks, or if its .wasm has the
// wrong type or cannot be compiled. So watch what it fetches.
function watchDownloads(total) {
  let loaded = 0;
  async function count(response) {
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      loaded += chunk.value.length;
      postMessage({ loaded: Math.min(loaded / total, 1) });
    }
  }
  self.fetch = (url, options) => {
    const response = fetchOrThrow(url, options);
    response.then(count).catch(fail);
    return response;
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const headers = { "Content-Type": "application/wasm" };
    const sent = await source;
    const isTyped = sent.headers.get("Content-Type") === headers["Content-Type"];
    const instance = instantiate(isTyped ? sent : new Response(sent.body, { headers }), imports);
    instance.catch(fail);
    return instance;
  };
}
