// Runs src/wasm for ../solver.js.
/* global createPounce, Pieces */

/** @typedef {import("./messages.js").Order} Order */

const tablesFolder = "/tables";
/** @type {(report: import("./messages.js").Report) => void} */
const report = (message) => postMessage(message);
/** @param {unknown} error */
const reportFailure = (error) => report({ kind: "failed", cause: String(error) });
/** @type {(path: string, file: Blob) => void} */
const keepPiece = (path, file) => report({ kind: "piece", path, file });

/** @type {Promise<Pounce> | undefined} */
let started;
/** @type {Order} */
let order;
/** @type {Pieces | undefined} */
let pieces;
/** Where blobs may not be read, the page's ending of the worker is the only way to cancel. */
let leasesWork = false;

function canReadLease() {
  const request = new XMLHttpRequest();
  request.open("GET", order.lease, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function leaseHasEnded() {
  const isHeld = canReadLease();
  leasesWork ||= isHeld;
  return leasesWork && !isHeld;
}

/** @param {Pounce} pounce */
const tablesIn = ({ FS }) => FS.readdir(tablesFolder).filter((name) => !name.startsWith("."));

/** @param {Pounce} pounce */
function takeTablesOfOthers(pounce) {
  const own = tablesIn(pounce);
  for (const [name, file] of order.tables) {
    if (own.includes(name)) continue;
    const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
    pounce.FS.writeFile(`${tablesFolder}/${name}`, bytes, { canOwn: true });
  }
}

/** @param {import("./messages.js").Start} message */
async function start({ module, proof }) {
  const pounce = await createPounce({
    instantiateWasm: (imports, use) => use(new WebAssembly.Instance(module, imports)),
    onJob: () => {
      report({ kind: "job" });
      takeTablesOfOthers(pounce);
    },
    onLine: (line) => report({ kind: "line", line }),
    isCancelled: leaseHasEnded,
    pieces: () => /** @type {Pieces} */ (pieces),
  });
  pounce.FS.mkdir(tablesFolder);
  if (proof) pounce._useProof(pounce.stringToNewUTF8(proof));
  return pounce;
}

/** @param {Pounce} pounce */
async function carryOut(pounce) {
  const [route, body] = [order.route, (await order.body?.text()) ?? ""].map(pounce.stringToNewUTF8);
  pieces = order.proof && new Pieces(order.proof, keepPiece);
  const line = pounce.UTF8ToString(pounce._answer(route, body));
  [route, body].forEach((text) => pounce._free(text));
  /** @type {[string, Blob][]} */
  const built = tablesIn(pounce)
    .filter((name) => !order.tables.has(name))
    .map((name) => [name, new Blob([pounce.FS.readFile(`${tablesFolder}/${name}`)])]);
  report({ kind: "done", line, built, memory: pounce.HEAPU8.length, gap: pieces?.gap });
}

onmessage = ({ data }) => {
  if (started) {
    order = data;
    started.then(carryOut).catch(reportFailure);
  } else {
    started = start(data);
  }
};
