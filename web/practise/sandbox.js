// Workers that have no way to the network or to what the page has stored.
//
// They are started by a frame within a frame. The outer one is sandbox.html, whose policy allows no
// request at all, and whatever is made inside it inherits that policy. The inner one has an origin
// of its own, so it has no storage, and Chromium gives it a process that can die without the page.
// One frame could not do both, since no service worker serves such a frame when the site is offline.
import { h } from "../shell/dom.js";
import { Problem } from "../shell/notices.js";

/**
 * @typedef {import("./messages.js").Event} Event
 * @typedef {import("./messages.js").Files} Files
 * @typedef {import("./messages.js").Note} Note
 */

const workerScript = `onmessage = async ({ data: { script, files }, ports: [port] }) => {
  onmessage = null;
  self.pounceGiven = { port, files };
  try {
    (0, eval)(await script.text());
  } catch (error) {
    port.postMessage({ message: "crashed", printed: String(error), printedBytes: 0 });
  }
};`;

const frameScript = `onmessage = ({ ports: [page] }) => {
  onmessage = null;
  const address = URL.createObjectURL(new Blob([${JSON.stringify(workerScript)}], { type: "text/javascript" }));
  const workers = new Map();
  page.onmessage = ({ data, ports }) => {
    if (data.script) workers.set(data.id, new Worker(address)).get(data.id).postMessage(data, ports);
    else if (data.id) workers.get(data.id)?.terminate(), workers.delete(data.id);
    else page.postMessage("alive");
  };
};`;

const keptCharacters = 16_000;
/** The frame has nothing to do but answer, so only a dead one takes this long. */
const mostPingMilliseconds = 4000;

/** @type {(parent: Element, frame: HTMLIFrameElement) => Promise<unknown>} */
function load(parent, frame) {
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  parent.append(frame);
  return loaded;
}

export class Sandbox {
  #outer = h("iframe", { src: "practise/sandbox.html", hidden: true });
  #channel = new MessageChannel();
  #workers = 0;
  #opened = this.#open();

  async #open() {
    await load(document.body, this.#outer);
    const page = this.#outer.contentDocument;
    if (!page?.querySelector("meta[http-equiv]")) {
      throw new Problem("The frame in which solutions run could not be loaded. Reload the page.");
    }
    const inner = page.createElement("iframe");
    inner.sandbox.add("allow-scripts");
    inner.srcdoc = `<script>${frameScript}</script>`;
    await load(page.body, inner);
    inner.contentWindow?.postMessage(undefined, "*", [this.#channel.port2]);
  }

  /** @type {(script: Blob, files: Files) => Promise<Guest>} */
  async spawn(script, files) {
    await this.#opened;
    const id = (this.#workers += 1);
    const { port1, port2 } = new MessageChannel();
    this.#channel.port1.postMessage({ id, script, files }, [port2]);
    return new Guest(port1, () => this.#channel.port1.postMessage({ id }));
  }

  /** A worker that fills the browser's heap takes the frame's process with it, and no event tells. */
  isAlive() {
    return new Promise((resolve) => {
      this.#channel.port1.onmessage = () => resolve(true);
      this.#channel.port1.postMessage({});
      setTimeout(() => resolve(false), mostPingMilliseconds);
    });
  }

  close() {
    this.#outer.remove();
  }
}

/** One worker. It runs code that is not the page's, so nothing that it sends is trusted. */
export class Guest {
  isIdle = false;
  hasEnded = false;
  /** @type {import("./messages.js").Program | undefined} The last one that it built. */
  program;
  /** @type {Event[]} */
  #events = [];
  #printed = "";
  #printedBytes = 0;
  #wake = () => {};
  #port;
  #terminate;

  /**
   * @param {MessagePort} port
   * @param {() => void} terminate
   */
  constructor(port, terminate) {
    this.#port = port;
    this.#terminate = terminate;
    port.onmessage = ({ data }) => this.#hear(data ?? {});
  }

  get hasEvents() {
    return this.#events.length > 0;
  }

  /** @param {import("./messages.js").Order} order */
  order(order) {
    this.isIdle = false;
    this.#port.postMessage(order);
  }

  /**
   * What has happened since the last call, waiting if nothing has. It is empty if time runs out.
   * @param {number} milliseconds
   */
  async events(milliseconds) {
    if (!this.hasEvents && !this.hasEnded) {
      let timer = 0;
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
        timer = setTimeout(resolve, milliseconds);
      });
      clearTimeout(timer);
    }
    return this.#events.splice(0);
  }

  /**
   * An event with what has been printed since the last one.
   * @param {string} message
   * @returns {Event}
   */
  eventOf(message, milliseconds = 0) {
    const printed = this.#printed.replaceAll("/pounce-files/top/", "");
    const event = { message, printed, printedBytes: this.#printedBytes, milliseconds };
    [this.#printed, this.#printedBytes] = ["", 0];
    return event;
  }

  end() {
    [this.hasEnded, this.isIdle] = [true, false];
    this.#port.close();
    this.#terminate();
    this.#wake();
  }

  /** @param {Note} note */
  #hear({ printed, printedBytes, message, milliseconds, program, isIdle }) {
    this.#printed = `${this.#printed}${printed}`.slice(-keptCharacters);
    this.#printedBytes += Number(printedBytes) || 0;
    if (typeof message !== "string") return;
    this.#events.push(this.eventOf(message.slice(0, 2 ** 20), Number(milliseconds) || 0));
    this.program = program;
    this.isIdle = isIdle === true;
    this.#wake();
  }
}
