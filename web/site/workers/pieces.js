// Gives src/wasm the pieces of the proof, which it checks. A search cannot be left and taken up
// again, so the worker blocks until a piece is there.
/* exported Pieces */

/** @typedef {import("./messages.js").Gap} Gap */

/** A move has nothing better to do than to wait, but analysis has. */
const patienceMilliseconds = { needed: 30_000, optional: 8000 };

// The engine's clock stands still while a piece is awaited, so a slow network costs no strength.
let waitedMilliseconds = 0;
const trueNow = performance.now.bind(performance);
performance.now = () => trueNow() - waitedMilliseconds;

/** The pieces as one request sees them. */
class Pieces {
  /** @type {Gap | undefined} The first piece that it has had to go without. */
  gap;
  /** @type {Map<string, Blob>} */
  #fetched = new Map();
  #spent = 0;
  /** @type {Gap["cause"]} Why the last piece that was read may be refused. */
  #cause = "damaged";
  /** @type {Blob | undefined} That piece, if it came from the host. */
  #fresh;

  /**
   * @param {import("./messages.js").ProofAccess} access
   * @param {(path: string, file: Blob) => void} keep
   */
  constructor(access, keep) {
    this.access = access;
    this.keep = keep;
    this.isNeeded = access.allowance === Infinity;
  }

  /** @type {(path: string, size: number, fromHost: boolean) => Uint8Array | undefined} */
  read(path, size, fromHost) {
    const began = trueNow();
    this.#fresh = undefined;
    const bytes = fromHost ? this.#download(path, size) : this.#readKept(path);
    waitedMilliseconds += trueNow() - began;
    return bytes?.byteLength === size ? new Uint8Array(bytes) : undefined;
  }

  /** @param {string} path Of the last piece that was read, which has passed its check. */
  accept(path) {
    if (!this.#fresh) return;
    this.#fetched.set(path, this.#fresh);
    this.keep(path, this.#fresh);
  }

  /**
   * Returns whether the request may go on without the piece.
   * @param {string} path
   */
  giveUp(path) {
    this.gap ??= { path, cause: this.#cause };
    return !this.isNeeded;
  }

  /** @param {string} path */
  #readKept(path) {
    const file = this.#fetched.get(path) ?? this.access.kept.get(path);
    try {
      return file && new FileReaderSync().readAsArrayBuffer(file);
    } catch {
      // The browser has cleared its storage, and the host has the piece too.
      return undefined;
    }
  }

  /** @type {(path: string, size: number) => ArrayBuffer | undefined} */
  #download(path, size) {
    this.#cause = "costly";
    if (this.gap || this.#spent + size > this.access.allowance) return undefined;
    this.#spent += size;
    const request = new XMLHttpRequest();
    request.open("GET", this.access.folder + path, false);
    request.responseType = "arraybuffer";
    request.timeout = patienceMilliseconds[this.isNeeded ? "needed" : "optional"];
    this.#cause = "offline";
    try {
      request.send();
    } catch {
      return undefined;
    }
    if (request.status === 0) return undefined;
    this.#cause = request.status === 200 ? "damaged" : "missing";
    if (request.status !== 200) return undefined;
    this.#fresh = new Blob([request.response]);
    return request.response;
  }
}
