// A Python in a worker. It starts when it is first needed, and takes one call at a time.
const STALLED_MS = 20_000; // with no byte received
const STARTING_MS = 120_000;

export class Stopped extends Error {}

let mayLeaveSite = false;

export class Python {
  #worker = null;
  #started = null; // a promise
  #queue = Promise.resolve();
  #session = Promise.withResolvers(); // It is rejected, to end all that is waiting.
  #listener = null;
  #timer;

  constructor(activity) {
    this.activity = activity;
    this.#session.promise.catch(() => {});
  }

  // Calls `name` in book/live/. `request` is a function, so that it gives the fields as they are
  // when Python is ready. If it gives nothing, the call is dropped.
  call(name, request, onNews) {
    const ended = this.#session;
    const turn = this.#queue.then(async () => {
      const unlessEnded = (promise) => Promise.race([ended.promise, promise]);
      if (ended !== this.#session) return ended.promise;
      await unlessEnded((this.#started ??= this.#start(ended)));
      this.activity.show("Working…");
      const fields = await unlessEnded(request());
      if (fields) return unlessEnded(this.#send({ name, request: JSON.stringify(fields) }, onNews));
    });
    const queue = (this.#queue = turn.catch(() => {}).then(() => queue === this.#queue && this.activity.hide()));
    return turn;
  }

  stop(reason = new Stopped()) {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = this.#started = null;
    this.#session.reject(reason);
    this.#session = Promise.withResolvers();
    this.#session.promise.catch(() => {});
  }

  async #start(session) {
    this.activity.show("Loading Python…");
    this.#expectWithin(STALLED_MS);
    try {
      const response = await fetch(new URL("runtime.json", import.meta.url), { cache: "no-cache" });
      if (!response.ok) throw new Error(`runtime.json gave status ${response.status}`);
      const { url, bytes } = await response.json();
      const source = new URL(url, import.meta.url);
      if (session !== this.#session) return;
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
      if (loaded < 1) this.activity.show("Loading Python…", loaded);
      else this.activity.show("Starting Python…");
    }
  }

  #expectWithin(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(`its download stalled for ${delay / 1000} s`), delay);
  }

  #fail(reason) {
    const cure = this.#timer ? "Check your connection, and try again." : "It will start afresh next time.";
    this.stop(new Error(`Python could not run (${reason}). ${cure}`));
  }
}
