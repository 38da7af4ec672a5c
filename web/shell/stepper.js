// Walks through a list, by buttons or by the arrow keys.
import { iconButton, setUsable } from "./controls.js";
import { h } from "./dom.js";

/**
 * Keys that work anywhere on the page, unless the focus is on something that has a use for them.
 * @param {Record<string, () => unknown>} actions By `KeyboardEvent.key`.
 * @param {AbortSignal} signal
 */
export function listenToKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const target = /** @type {Element} */ (event.target);
    const taken = target.closest("input:not([type=checkbox]), textarea, select, dialog");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (taken || modified || event.defaultPrevented || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  };
  addEventListener("keydown", listener, { signal });
}

/**
 * @param {(steps: number) => void} walk Gets -1 or 1, or an infinity for either end.
 * @param {AbortSignal} signal
 * @param {HTMLElement[]} extras More buttons for the bar.
 */
export function stepper(walk, signal, ...extras) {
  const [Home, ArrowLeft, ArrowRight, End] = [-Infinity, -1, 1, Infinity].map((n) => () => walk(n));
  listenToKeys({ Home, ArrowLeft, ArrowRight, End }, signal);
  const back = [iconButton("first", "Start", Home), iconButton("previous", "Previous", ArrowLeft)];
  const on = [iconButton("next", "Next", ArrowRight), iconButton("last", "End", End)];
  return {
    element: h("div", { class: "stepper" }, back, on, extras),
    /** @type {(canGoBack: boolean, canGoOn: boolean) => void} */
    show(canGoBack, canGoOn) {
      for (const each of back) setUsable(each, canGoBack);
      for (const each of on) setUsable(each, canGoOn);
    },
  };
}
