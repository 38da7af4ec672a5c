// On a static host this file takes the place of shell/connection.js, and workers answer.
import { byId, fill, h } from "../shell/dom.js";
import { Lane } from "../site/lane.js";
import { keepForOffline } from "../site/offline.js";
import { contents } from "../site/proof-contents.js";
import { withProof } from "../site/proof.js";

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} is missing`);
  return response.arrayBuffer();
}

/**
 * Workers start from memory, so that an open page needs no network and stays with its release.
 * @returns {Promise<import("../site/solver.js").Program>}
 */
async function loadProgram() {
  const [script, code] = await Promise.all(["site/worker.js", "site/pounce.wasm"].map(download));
  return {
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    // Not streamed, which would need the host to know the media type.
    module: await WebAssembly.compile(code),
    proof: contents ? JSON.stringify(contents) : "",
  };
}

fill(byId("view"), h("p", { class: "article", role: "status" }, "Loading Pounce…"));
const program = await loadProgram().catch((error) => {
  const advice =
    "Reload to try again. It needs a browser from mid-2024 or later, with WebAssembly.";
  const title = h("h1", {}, "Pounce could not start");
  const cause = h("p", { class: "aside" }, String(error));
  fill(
    byId("view"),
    h("div", { class: "article", role: "alert" }, title, h("p", {}, advice), cause),
  );
  throw error;
});
const lanes = { snails: new Lane(program), maze: new Lane(program) };
keepForOffline();

/** @type {import("../shell/api.js").Exchange} */
export function exchange(route, body, listeners) {
  const lane = lanes[route.startsWith("maze/") ? "maze" : "snails"];
  return withProof(route, listeners, (proof, keepPiece) =>
    lane.ask({ route, body, proof, keepPiece }, listeners),
  );
}
