import { svg } from "../shell/dom.js";
import { cellOf, endsOf } from "./notation.js";

/**
 * @typedef {{row: number, column: number}} Cell It may be off the board.
 * @typedef {{from: Cell, to: Cell, kind: "best" | "other" | "played" | "refused"}} Arrow
 */

/**
 * @param {string} move
 * @param {Arrow["kind"]} kind
 * @returns {Arrow}
 */
export function arrowOf(move, kind) {
  const [from, to] = endsOf(move).map(cellOf);
  return { from, to, kind };
}

/**
 * One outline, since a see-through shaft and head would darken where they overlap.
 * @param {Arrow} arrow
 * @param {(cell: Cell) => import("./board.js").Point} pointAt
 */
export function drawArrow({ from, to, kind }, pointAt) {
  const [start, end] = [pointAt(from), pointAt(to)];
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 0.08;
  if (tip < 0) return svg("circle", { class: kind, cx: end.x + 0.5, cy: end.y + 0.5, r: 0.2 });
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const [shaft, head] = kind === "other" ? [0.05, 0.16] : [0.08, 0.23];
  const neck = tip - 1.5 * head;
  return svg("path", {
    class: kind,
    d: `M.32 ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H.32z`,
    transform: `translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${degrees})`,
  });
}
