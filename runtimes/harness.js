// What every worker in the sandbox shares: taking orders, and passing on what is printed.

/**
 * @typedef {import("../web/practise/messages.js").Files} Files
 * @typedef {import("../web/practise/messages.js").Note} Note
 * @typedef {import("../web/practise/messages.js").Order} Order
 * @typedef {import("../web/practise/messages.js").Program} Program
 * @typedef {import("../web/practise/messages.js").Task} Task
 *
 * @typedef {object} Runtime Each gives a message, or throws.
 * @property {(task: Task) => Promise<Program | string>} [build]
 * @property {(program: Program, name: string) => Promise<string> | string} [start]
 * @property {(line: string) => Promise<string> | string} [answer]
 */

/** The judge's limits for one case. */
export const mostMemory = 2 ** 30;
const mostPrinted = 64 * 2 ** 20;
const keptCharacters = 16_000;
/** The judge may want no more answers, so a worker asks again after this long. */
const sliceMilliseconds = 40;

/** @type {{port: MessagePort, files: Files}} Set by web/practise/sandbox.js. */
const { port, files } = Reflect.get(globalThis, "pounceGiven");
Reflect.deleteProperty(globalThis, "pounceGiven");
const now = performance.now.bind(performance);

let [printed, printedBytes, allPrinted] = ["", 0, 0];
let [prints, lastSent] = [0, 0];

/** @param {Partial<Note>} note */
function send(note) {
  port.postMessage({ ...note, printed: printed.slice(-keptCharacters), printedBytes });
  [printed, printedBytes, lastSent] = ["", 0, now()];
}

/**
 * The first lines are sent at once, so that they are seen even if the solution then hangs.
 * @param {string} text
 */
export function print(text) {
  if (allPrinted > mostPrinted) return;
  printed = (printed.length > 4 * keptCharacters ? printed.slice(-keptCharacters) : printed) + text;
  printedBytes += text.length;
  allPrinted += text.length;
  if (allPrinted > mostPrinted) send({ message: "flooded" });
  else if ((prints += 1) <= 100 || now() - lastSent > 50) send({});
}

/** A `print` for UTF-8 that may come in any pieces. */
export function bytePrinter() {
  const decoder = new TextDecoder();
  return (/** @type {Uint8Array} */ bytes) => print(decoder.decode(bytes, { stream: true }));
}

/** Libraries fetch their own files. Here they get them from memory, by their names alone. */
export function serveFilesToFetch() {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    if (!Object.hasOwn(files, name)) throw new TypeError("A solution has no network.");
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
}

/** @param {unknown} error Each browser has its own words for it. */
export const isOverflow = (error) => /Maximum call stack|too much recursion/.test(String(error));

/** @param {string} message */
const isAnswer = (message) => /^(true|false|list|other)\b/.test(message);

/** @type {(runtime: Runtime, order: Order) => Promise<void>} */
async function carryOut({ build, start, answer }, order) {
  if ("build" in order && build) {
    const made = await build(order.build);
    const isRefused = typeof made === "string";
    send({
      isIdle: true,
      ...(isRefused ? { message: made } : { message: "built", program: made }),
    });
  }
  if ("start" in order && start) {
    [prints, allPrinted] = [0, 0];
    send({ isIdle: true, message: await start(order.start, order.name) });
  }
  if (!("calls" in order) || !answer) return;
  const end = now() + sliceMilliseconds;
  for (const [i, line] of order.calls.entries()) {
    [prints, allPrinted] = [0, 0];
    const began = now();
    let message = answer(line);
    if (typeof message !== "string") message = await message;
    const isIdle = i === order.calls.length - 1 || now() > end || !isAnswer(message);
    send({ message, milliseconds: now() - began, isIdle });
    if (isIdle) return;
  }
}

/** A worker that fails so never says that it is idle, and so gets no other order. */
function giveUp(/** @type {unknown} */ error) {
  if (!isOverflow(error)) print(`${error}\n`);
  send({ message: isOverflow(error) ? "overflowed" : "crashed" });
}

/** @param {() => Promise<Runtime> | Runtime} boot */
export async function serve(boot) {
  try {
    const runtime = await boot();
    port.onmessage = ({ data }) => carryOut(runtime, data).catch(giveUp);
    send({ message: "booted", isIdle: true });
  } catch (error) {
    giveUp(error);
  }
}
