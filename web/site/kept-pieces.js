// The pieces of the proof that have been fetched and checked. They are in IndexedDB, which unlike
// the Cache API is there over plain HTTP too, and whose blobs stay on the disk until they are read.
// Where the browser stores nothing, they still serve for this visit.
import { pause } from "../shell/tasks.js";

/** @typedef {{path: string, file: Blob, proof: string, time: number}} Kept */

const mostBytes = 100 * 2 ** 20;
/** A database that is blocked never opens, and must not hold up the game. */
const openingMilliseconds = 10_000;
const storeName = "pieces";

/** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class KeptPieces {
  /** @type {Map<string, Blob>} By path, the oldest first. */
  files = new Map();
  #bytes = 0;
  /** @type {IDBDatabase | undefined} */
  #database;

  /**
   * @param {string} folder Other copies of the site may live in other folders of this origin.
   * @param {string} proof Its checksum. The pieces of any other are thrown away.
   */
  constructor(folder, proof) {
    this.proof = proof;
    const loading = this.#load(`pounce-proof ${folder}`).catch(console.warn);
    this.loaded = Promise.race([loading, pause(openingMilliseconds)]);
  }

  /** @param {string} name */
  async #load(name) {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(storeName, { keyPath: "path" });
    const database = (this.#database = await resultOf(opening));
    database.onversionchange = () => database.close();
    /** @type {Kept[]} */
    const all = await resultOf(database.transaction(storeName).objectStore(storeName).getAll());
    for (const { path, file, proof } of all.sort((a, b) => a.time - b.time)) {
      if (proof === this.proof) this.#hold(path, file);
      else this.#drop(path);
    }
  }

  /** @type {(path: string, file: Blob) => void} */
  add(path, file) {
    this.#hold(path, file);
    this.#change((store) => store.put({ path, file, proof: this.proof, time: Date.now() }));
  }

  /** @type {(path: string, file: Blob) => void} */
  #hold(path, file) {
    this.#forget(path);
    this.files.set(path, file);
    this.#bytes += file.size;
    for (const oldest of this.files.keys()) {
      if (this.#bytes <= mostBytes) break;
      this.#drop(oldest);
    }
  }

  /** @param {string} path */
  #forget(path) {
    this.#bytes -= this.files.get(path)?.size ?? 0;
    this.files.delete(path);
  }

  /** @param {string} path */
  #drop(path) {
    this.#forget(path);
    this.#change((store) => store.delete(path));
  }

  /** @param {(store: IDBObjectStore) => unknown} change */
  #change(change) {
    try {
      if (this.#database) {
        change(this.#database.transaction(storeName, "readwrite").objectStore(storeName));
      }
    } catch (error) {
      console.warn(error);
    }
  }
}
