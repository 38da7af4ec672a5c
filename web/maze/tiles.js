// How each kind of cell looks. A winner has a sign as well as a tint, so colour is never needed.
import { isDark } from "../shell/theme.js";

/** By the letter of a terrain or a winner. */
const palettes = {
  light: {
    ".": "#fbf7ec",
    "#": "#59616c",
    "*": "#d2a56b",
    m: "#c9ead9",
    c: "#f3b98c",
    d: "#dcdfee",
    gap: "#e2dac4",
    mortar: "#474e58",
    plank: "#96693a",
    sign: "#00000059",
    label: "#6b6558",
    mouse: "#14775c",
    cat: "#c8560f",
  },
  dark: {
    ".": "#454b46",
    "#": "#14171b",
    "*": "#a57e4c",
    m: "#42806a",
    c: "#6b452c",
    d: "#4e5470",
    gap: "#343935",
    mortar: "#2b3037",
    plank: "#684722",
    sign: "#ffffff66",
    label: "#a8aea6",
    mouse: "#8ff0cd",
    cat: "#ffb070",
  },
};

/** @returns {Record<string, string>} */
export const palette = () => (isDark() ? palettes.dark : palettes.light);

/**
 * Strokes on a unit square.
 * @type {Record<string, {colour: string, width: number, path: string} | undefined>}
 */
const details = {
  "#": {
    colour: "mortar",
    width: 0.03,
    path: "M0 0H1M0 .33H1M0 .67H1M.5 0V.33M.25 .33V.67M.75 .33V.67M.5 .67V1",
  },
  "*": { colour: "plank", width: 0.06, path: "M.12 .12H.88V.88H.12zL.88 .88M.88 .12L.12 .88" },
  m: { colour: "sign", width: 0.045, path: "M.39 .5a.11 .11 0 1 0 .22 0a.11 .11 0 1 0-.22 0" },
  c: { colour: "sign", width: 0.045, path: "M.4 .4L.6 .6M.6 .4L.4 .6" },
  d: { colour: "sign", width: 0.045, path: "M.38 .5H.62" },
};

/**
 * One cell, ready to be stamped.
 * @param {string} letter
 * @param {number} side In device pixels.
 */
export function tile(letter, side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const colours = palette();
  pen.scale(side, side);
  pen.fillStyle = colours[letter === "#" ? "#" : "gap"];
  pen.fillRect(0, 0, 1, 1);
  pen.fillStyle = colours[letter];
  pen.roundRect(0.02, 0.02, 0.96, 0.96, 0.08);
  pen.fill();
  const detail = details[letter];
  if (detail) {
    Object.assign(pen, { strokeStyle: colours[detail.colour], lineWidth: detail.width });
    Object.assign(pen, { lineCap: "round", lineJoin: "round" });
    pen.stroke(new Path2D(detail.path));
  }
  return canvas;
}
