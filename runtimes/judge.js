// The worker that runs src/wasm/judge for web/practise/judge.js. It never runs a solution.
// @ts-expect-error: build.mjs puts Emscripten's output here.
import createJudge from "pounce-judge";

/** @type {import("../web/practise/messages.js").Event[]} */
let events = [];
/** @type {(events: import("../web/practise/messages.js").Event[]) => void} */
let deliver;
/** @type {Promise<any> | undefined} */
let started;

/** @param {Blob} code */
async function start(code) {
  const module = await WebAssembly.compile(await code.arrayBuffer());
  return createJudge({
    /** @type {(imports: WebAssembly.Imports, use: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, use) => use(new WebAssembly.Instance(module, imports)),
    post: (/** @type {object} */ message) => postMessage(message),
    /** @type {(source: string, calls: string) => void} */
    startSolution(source, calls) {
      events = [];
      postMessage({ start: { source, calls: calls.split("\n").slice(0, -1) } });
    },
    /** @param {number} milliseconds */
    async nextEvent(milliseconds) {
      if (events.length === 0) {
        postMessage({ wait: milliseconds });
        events = await new Promise((resolve) => (deliver = resolve));
      }
      return jsonText(events.shift());
    },
  });
}

/** @param {unknown} value Half of a surrogate pair is no text for the judge. */
const jsonText = (value) =>
  JSON.stringify(value, (_, item) => (typeof item === "string" ? item.toWellFormed() : item));

onmessage = async ({ data }) => {
  if (data.code) started = start(data.code);
  if (data.events) deliver(data.events);
  if (!data.request) return;
  const judge = await started;
  // The text is read before the call first returns.
  const text = judge.stringToNewUTF8(jsonText(data.request));
  judge._answerForJudge(text);
  judge._free(text);
};
onunhandledrejection = ({ reason }) => postMessage({ failed: String(reason) });
