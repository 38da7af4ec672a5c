// Runs what compiler.js made. Each run gets a new instance of it.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { isOverflow, print, serve } from "../harness.js";

const serving = Symbol("The program waits for calls.");
/** @type {{memory: WebAssembly.Memory, _start(): unknown, answer(length: number, count: number): void}} */
let exported;
let line = new Uint8Array();
let [message, lastPrinted] = ["", ""];
let catches = false;

const pounce = {
  /** @type {(address: number, length: number, isItem: number) => void} */
  say(address, length, isItem) {
    const text = new TextDecoder().decode(new Uint8Array(exported.memory.buffer, address, length));
    message = isItem ? `${message}\t${text.replace(/\p{Cc}/gu, "?")}` : text;
  },
  serve() {
    throw serving;
  },
  readLine: (/** @type {number} */ at) => new Uint8Array(exported.memory.buffer).set(line, at),
};

/** @param {() => unknown} step */
function messageAfter(step) {
  [message, lastPrinted] = ["", ""];
  try {
    step();
    return message || "crashed";
  } catch (error) {
    if (error === serving) return message;
    if (isOverflow(error)) return "overflowed";
    if (/bad_alloc/.test(lastPrinted)) return "exhausted";
    if (catches && /was thrown/.test(lastPrinted)) {
      return "lacks it catches an exception, and the page's C++ has none";
    }
    print(
      `${error instanceof Error ? error.message.replace("unreachable", "It aborted") : error}\n`,
    );
    return "crashed";
  }
}

/** @param {import("../harness.js").Program} program */
async function start({ text, code = new Uint8Array() }) {
  catches = /\bcatch\s*\(/.test(text);
  const decoder = new TextDecoder();
  const output = new ConsoleStdout((bytes) => {
    const piece = decoder.decode(bytes, { stream: true });
    lastPrinted = lastPrinted.slice(-500) + piece;
    print(piece);
  });
  const streams = [new OpenFile(new File([])), output, output];
  const wasi = new WASI(["solution"], [], streams, { debug: false });
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, pounce };
  const { instance } = await WebAssembly.instantiate(code, imports);
  exported = /** @type {any} */ (instance.exports);
  return messageAfter(() => wasi.start({ exports: exported }));
}

/** @param {string} text */
function answer(text) {
  line = new TextEncoder().encode(text);
  return messageAfter(() => exported.answer(line.length, text.split("\t").length - 1));
}

serve(() => ({ start, answer }));
