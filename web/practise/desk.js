// The editor, and the ways in which code comes into it and leaves it.
import { button, fileButton, iconButton, openDialog, row } from "../shell/controls.js";
import { fill, h, refill } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { languages } from "./languages.js";
import { isAllStored, SavedCode } from "./saved.js";

const mostFileCharacters = 2 ** 20;
const keys =
  "Ctrl+Enter runs, and Ctrl+Shift+Enter submits. Tab indents; to leave the editor, press Esc and then Tab.";

export class Desk {
  #frame = h("div", { class: "code" });
  #warning = h("p", { class: "problem", role: "alert" });
  element = h(
    "div",
    { class: "stack" },
    this.#frame,
    h("p", { class: "aside" }, keys),
    this.#warning,
  );
  /** @type {{key: string, starter: string, saved: SavedCode, editor: import("./messages.js").Editor} | undefined} */
  #open;

  /**
   * @param {string} game
   * @param {import("./messages.js").EditorModule} module
   * @param {{onRun(): void, onSubmit(): void}} actions
   */
  constructor(game, module, actions) {
    this.game = game;
    this.module = module;
    this.actions = actions;
    // The page's own keys, such as Undo, cannot see that these are typed into a text box.
    this.#frame.addEventListener("keydown", (event) => event.stopPropagation());
  }

  get editor() {
    return this.#open?.editor;
  }

  /** @type {(key: string, starter: string) => void} */
  open(key, starter) {
    if (key === this.#open?.key) return;
    this.editor?.destroy();
    const saved = new SavedCode(this.game, key);
    const host = h("div");
    fill(this.#frame, host);
    const editor = this.module.createEditor(host, {
      ...{ key, text: saved.text ?? starter, describedBy: keys, ...this.actions },
      onEdit: (text) => (saved.save(text), this.warnIfUnstored()),
    });
    this.#open = { key, starter, saved, editor };
    this.warnIfUnstored();
  }

  warnIfUnstored() {
    const warning =
      "The browser cannot store this: its storage is full or switched off. Download your code before you leave.";
    if (isAllStored() === this.#warning.hasChildNodes())
      fill(this.#warning, !isAllStored() && warning);
  }

  /** @param {(key: string) => Promise<void>} chooseLanguage Throws if it is not there. */
  tools(chooseLanguage) {
    /** @type {(text: string, name: string) => Promise<void>} */
    const openFile = async (text, name) => {
      const extension = name.toLowerCase().split(".").at(-1) ?? "";
      const key = Object.keys(languages).find((each) =>
        languages[each].extensions.includes(extension),
      );
      if (!key && extension !== "txt") {
        return toast(`${name} is in no language that the page runs. The command line judges more.`);
      }
      if (text.length > mostFileCharacters) return toast(`${name} is too long for a solution.`);
      if (key) await chooseLanguage(key);
      return this.#replace(text);
    };
    return [
      fileButton("Open", openFile),
      button("Download", () => this.#download(), { icon: "save" }),
      button("Reset", () => this.#replace(this.#open?.starter ?? "")),
      button("Earlier code", () => this.#showVersions()),
    ].flat();
  }

  /** @param {string} text */
  #replace(text) {
    if (!this.#open) return;
    const { saved, editor, starter } = this.#open;
    const old = editor.text();
    if (old === text) return;
    if (old !== starter && old.trim()) {
      saved.putAside(old);
      toast("What you had is kept under Earlier code.");
    }
    editor.replace(text);
  }

  #download() {
    if (!this.#open) return;
    const { key, editor } = this.#open;
    const href = URL.createObjectURL(
      new Blob([editor.text()], { type: "application/octet-stream" }),
    );
    h("a", { href, download: `${this.game}.${languages[key].extensions[0]}` }).click();
  }

  #showVersions() {
    if (!this.#open) return;
    const { saved } = this.#open;
    const list = h("div", { class: "stack versions" });
    const show = () => {
      const items = saved.versions().map((version) => {
        const when = new Date(version.time).toLocaleString();
        const restore = () => (dialog.close(), this.#replace(version.text));
        const forget = () =>
          confirm(`Delete the code of ${when} for good?`) && (saved.forget(version), show());
        const actions = row(
          h("b", {}, when),
          button("Bring back", restore),
          iconButton("close", `Delete the code of ${when}`, forget),
        );
        return h("div", {}, actions, h("pre", { tabindex: 0 }, version.text));
      });
      const none =
        "There is none yet. Code comes here when Reset, a file or another tab replaces it.";
      refill(list, items.length > 0 ? items : h("p", {}, none));
    };
    show();
    const dialog = openDialog("Earlier code", list);
  }
}
