// The buttons, fields and boxes that all views share.
import { icon } from "./art.js";
import { assign, fill, h } from "./dom.js";
import { draftOf, dropDraft, keepDraft } from "./drafts.js";
import { copy, messageOf, toast } from "./notices.js";
import { grouped, textOf } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

let groups = 0;

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{icon?: string, look?: "primary" | "quiet"}} options
 */
export function button(label, onclick, options = {}) {
  const attributes = { type: "button", class: `button ${options.look ?? ""}`, onclick };
  return h("button", attributes, options.icon && icon(options.icon), label);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "button quiet square", title: label, onclick };
  return h("button", { ...attributes, "aria-label": label }, icon(name));
}

/**
 * Unlike `disabled`, this lets the button keep the focus. Its action must check for itself.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export const setUsable = (control, usable) => assign(control, { "aria-disabled": `${!usable}` });

/** @param {(Child | Child[])[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/**
 * @param {string} title May be empty.
 * @param {(Child | Child[])[]} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, title && h("h2", {}, title), ...children);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/**
 * A few choices side by side.
 * @template {string} Value
 * @param {string} label
 * @param {[Value, ...Child[]][]} choices Each value, and what shows it.
 * @param {Value | undefined} initial
 * @param {(value: Value) => void} onChange
 */
export function segmented(label, choices, initial, onChange) {
  const name = `choice-${(groups += 1)}`;
  const inputs = choices.map(([value]) =>
    h("input", { type: "radio", name, value, onchange: () => onChange(value) }),
  );
  const labels = choices.map(([, ...face], i) => h("label", {}, inputs[i], face));
  const group = h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, labels);
  /** @param {Value | undefined} value */
  const set = (value) => inputs.forEach((input) => (input.checked = input.value === value));
  set(initial);
  return { group, element: h("div", { class: "field" }, h("span", {}, label), group), set };
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return { element: h("label", { class: "toggle" }, h("span", {}, label), input), input };
}

/**
 * A field for a whole number, which goes back to its last value when it is given a wrong one.
 * @param {string} label
 * @param {{least?: number, most: number, optional?: boolean}} range An empty field counts as 0.
 * @param {(value: number) => void} onChange
 */
export function numberField(label, { least = 1, most, optional }, onChange) {
  const input = h("input", { type: "number", min: least, max: most, required: !optional });
  if (optional) input.placeholder = "None";
  input.addEventListener("change", () => {
    if (input.checkValidity()) return onChange(Number(input.value));
    input.value = input.defaultValue;
    return toast(`${label} must be a whole number from ${least} to ${grouped(most)}.`);
  });
  /** @param {number | null} value */
  const set = (value) => void (input.value = input.defaultValue = `${value ?? ""}`);
  return { element: field(label, input), set };
}

/**
 * @param {[string, string][]} options Values and their labels.
 * @param {string} initial
 * @param {(value: string) => void} onChange
 */
export function select(options, initial, onChange) {
  const element = h(
    "select",
    { onchange: () => onChange(element.value) },
    options.map(([value, label]) => h("option", { value, selected: value === initial }, label)),
  );
  return element;
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "row spread" }, h("h2", {}, title), close),
    ...children,
  );
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that has a file chosen, and the hidden field that it needs for that.
 * @param {string} label
 * @param {(text: string, name: string) => void} read
 */
export function fileButton(label, read) {
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    if (chooser.files?.[0]) read(await textOf(chooser.files[0]), chooser.files[0].name);
    chooser.value = "";
  });
  return [button(label, () => chooser.click(), { icon: "open" }), chooser];
}

/**
 * A box for pasted text or a file, which shows what is wrong with it.
 * @param {{label: string, placeholder: string, action: string, text?: string}} words
 * @param {(text: string) => Promise<void>} read
 */
export function pasteForm({ label, placeholder, action, text = "" }, read) {
  const box = label + text;
  const area = h("textarea", { rows: 4, placeholder, spellcheck: "false" });
  area.value = draftOf(box) ?? text;
  area.addEventListener("input", () => keepDraft(box, area.value));
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {string} given */
  const submit = (given) => {
    fill(problem);
    read(given).then(
      () => dropDraft(box),
      (error) => fill(problem, messageOf(error)),
    );
  };
  const actions = row(
    button(action, () => submit(area.value), { look: "primary" }),
    fileButton("Open a file", submit),
  );
  return h("div", { class: "stack" }, field(label, area), problem, actions);
}

/**
 * Text to take away.
 * @param {string} label
 * @param {string} text
 * @param {number} rows
 */
export function exportField(label, text, rows) {
  const area = h("textarea", { readonly: true, rows, onfocus: () => area.select() }, text);
  const copyButton = iconButton("copy", `Copy: ${label}`, () => copy(text, label));
  return h("div", { class: "export" }, field(label, area), copyButton);
}
