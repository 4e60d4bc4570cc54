// A Python in a worker. It starts when it is first needed, and takes one call at a time.
import { deferred } from "./dom.js";
import { notePythonUsed } from "./storage.js";

const STALLED_MS = 20_000; // with no byte received
const STARTING_MS = 120_000;
const TOO_DEEP =
  "Python ran out of the browser’s stack, which happens when recursion passes through built-ins or " +
  "special methods some hundreds of times. Use a loop there, or run it in a terminal.";
const UPDATED = "The book has been updated since this page was loaded. Reload the page: your work is kept.";

export class Stopped extends Error {}

let mayLeaveSite = false;

export class Python {
  #worker = null;
  #started = null; // a promise
  #queue = Promise.resolve();
  #session = deferred(); // It is rejected, to end all that is waiting.
  #listener = null;
  #timer;
  #waiting = 0; // calls that the reader has asked for
  #doing = []; // what to tell them

  constructor(activity) {
    this.activity = activity;
    this.#session.promise.catch(() => {});
  }

  // Calls `name` in book/live/. `request` is a function, so that it gives the fields as they are
  // when Python is ready. If it gives nothing, the call is dropped. A quiet call shows nothing.
  call(name, request, onNews, { isQuiet = false } = {}) {
    const ended = this.#session;
    if (!isQuiet && !this.#waiting++) this.#show(...(this.#timer ? this.#doing : ["Working…"]));
    const turn = this.#queue.then(async () => {
      const unlessEnded = (promise) => Promise.race([ended.promise, promise]);
      if (ended !== this.#session) return ended.promise;
      await unlessEnded((this.#started ??= this.#start(ended)));
      this.#show("Working…");
      const fields = await unlessEnded(request());
      if (fields) return unlessEnded(this.#send({ name, request: JSON.stringify(fields) }, onNews));
    });
    this.#queue = turn.catch(() => {}).then(() => isQuiet || --this.#waiting || this.activity.hide());
    return turn;
  }

  // Starts Python before it is asked for anything.
  warm() {
    this.call(null, () => null, undefined, { isQuiet: true }).catch(() => {});
  }

  #show(...doing) {
    this.#doing = doing;
    if (this.#waiting) this.activity.show(...doing);
  }

  stop(reason = new Stopped()) {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = this.#started = this.#timer = null;
    this.#session.reject(reason);
    this.#session = deferred();
    this.#session.promise.catch(() => {});
  }

  async #start(session) {
    this.#show("Loading Python…");
    this.#expectWithin(STALLED_MS);
    try {
      const response = await fetch(new URL("../runtime.json", import.meta.url), { cache: "no-cache" });
      if (!response.ok) throw new Error(`runtime.json gave status ${response.status}`);
      const { url, bytes, edition } = await response.json();
      const source = new URL(url, response.url);
      if (session !== this.#session) return;
      if (!import.meta.url.includes(`/${edition}/`)) {
        this.stop(new Error(UPDATED));
        await session.promise;
      }
      if (source.origin !== location.origin && !mayLeaveSite) {
        clearTimeout(this.#timer);
        await this.activity.askToLeaveSite(source.host);
        mayLeaveSite = true;
        this.#expectWithin(STALLED_MS);
      }
      const worker = (this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
      worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
      worker.onerror = ({ message }) => worker === this.#worker && this.#fail(message ?? "worker.js did not load");
      await this.#send({ runtime: { url: source.href, bytes } });
      clearTimeout(this.#timer);
      this.#timer = null;
      if (source.origin === location.origin) notePythonUsed();
    } catch (error) {
      if (session === this.#session) this.#fail(error.message);
      await session.promise;
    }
  }

  #send(message, onNews) {
    this.#worker.postMessage(message);
    return new Promise((resolve) => (this.#listener = { resolve, onNews }));
  }

  #hear({ loaded, news, reply, failure }) {
    if (failure) this.#fail(failure);
    else if (news) this.#listener.onNews?.(JSON.parse(news));
    else if (reply) this.#listener.resolve(JSON.parse(reply));
    else if (this.#timer) {
      this.#expectWithin(loaded < 1 ? STALLED_MS : STARTING_MS);
      if (loaded < 1) this.#show("Loading Python…", loaded);
      else this.#show("Starting Python…");
    }
  }

  #expectWithin(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(`its download stalled for ${delay / 1000} s`), delay);
  }

  #fail(reason) {
    const cure = this.#timer ? "Check your connection, and try again." : "It will start afresh next time.";
    const isTooDeep = /call stack size|too much recursion/.test(reason);
    this.stop(new Error(isTooDeep ? TOO_DEEP : `Python could not run (${reason}). ${cure}`));
  }
}
