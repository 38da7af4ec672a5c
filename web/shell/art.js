// The drawings. They are put into the page once, so they outlast the server.
import { byId, svg } from "./dom.js";

export async function loadArt() {
  for (const file of ["art/animals.svg", "art/icons.svg"]) {
    const text = await (await fetch(file)).text();
    byId("sprites").append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  }
}

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#icon-${name}` }));
}

/**
 * @param {"cat" | "rabbit" | "snail" | "mouse" | "food"} name
 * @param {"red" | "blue" | "ginger"} coat
 */
export function animal(name, coat = "ginger") {
  const attributes = { class: `animal ${coat}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#${name}` }));
}
