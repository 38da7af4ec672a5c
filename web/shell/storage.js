// The browser's storage, which may be forbidden or full. The page works without it.

class Store {
  /** @param {() => Storage} open Throws where storage is forbidden. */
  constructor(open) {
    this.open = open;
  }

  /**
   * @template Value
   * @param {(storage: Storage) => Value} action
   */
  #attempt(action) {
    try {
      return action(this.open());
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  read(key) {
    return this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /**
   * Tells whether the text was stored.
   * @type {(key: string, text: string) => boolean}
   */
  write(key, text) {
    return this.#attempt((storage) => storage.setItem(key, text) ?? true) ?? false;
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(key));
  }

  /** @param {string} prefix */
  keys(prefix) {
    return (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
  }
}

/** Shared by all tabs, and kept when the browser closes. */
export const lasting = new Store(() => localStorage);
/** Outlasts a reload. */
export const perTab = new Store(() => sessionStorage);

let hasAsked = false;

/**
 * Asks the browser not to clear the site's storage by itself. Firefox puts the question to the
 * person, so it is asked only once there is something to keep.
 */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
