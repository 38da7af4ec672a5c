// Sets up a position freely. The server says whether it can be played.
import { ask } from "../shell/api.js";
import { animal, icon } from "../shell/art.js";
import { button, card, field, segmented, setUsable } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { headline } from "../shell/headline.js";
import { messageOf } from "../shell/notices.js";
import { latestOnly } from "../shell/tasks.js";
import { capitalised } from "../shell/text.js";
import { BoardInput } from "./board-input.js";
import { Board } from "./board.js";
import { freshGame, Game } from "./game.js";
import { fenOf, kindOf, moverOf, pieceArt, pieceName, piecesOf, sides } from "./notation.js";

/** @typedef {import("../shell/router.js").Visit} Visit */

class Editor {
  board = new Board();
  news = headline();
  fen = "";
  /** "move", "erase" or a piece's letter. */
  tool = "move";
  isValid = false;
  fenInput = h("input", { class: "entry", spellcheck: "false", autocapitalize: "off" });
  mover = segmented(
    "To move",
    sides.map((side) => [side, animal("snail", side), capitalised(side)]),
    undefined,
    (side) => this.set(fenOf(piecesOf(this.fen), side)),
  );
  exits = [this.#exit("Play from here", "snails/play"), this.#exit("Analyse", "snails/analyse")];

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.nextCheck = latestOnly(visit.signal);
    this.fenInput.addEventListener("input", () => this.set(this.fenInput.value, "replace"));
    new BoardInput(this.board, {
      onPress: (square) => this.#applyTool(square),
      onRemove: (square) => this.#edit((pieces) => pieces.delete(square)),
      onMove: (from, to) =>
        this.#edit((pieces) => pieces.set(to, pieces.get(from) ?? "").delete(from)),
    });
  }

  /**
   * @param {string} fen
   * @param {"push" | "replace"} how
   */
  set(fen, how = "push") {
    this.visit[how]({ setup: fen });
    this.show(fen);
  }

  /** @param {string} fen */
  async show(fen) {
    this.fen = fen;
    if (this.fenInput.value !== fen) this.fenInput.value = fen;
    this.mover.set(moverOf(fen));
    this.board.show({ fen, flipped: this.visit.fields.flip === "1" });
    const picture = animal("snail", moverOf(fen));
    try {
      const { positions } = await ask("snails/game", { from: fen }, { signal: this.nextCheck() });
      const { outcome, summary } = positions[0];
      const usage = "Pick a piece and click squares, or drag pieces about and off the board.";
      const detail = outcome === "ongoing" ? usage : summary;
      this.#conclude(true, { picture, title: "A legal position", detail });
    } catch (error) {
      const detail = capitalised(messageOf(error));
      this.#conclude(false, { picture, title: "Not a legal position", detail, tone: "refusal" });
    }
  }

  /** @type {(isValid: boolean, news: import("../shell/headline.js").News) => void} */
  #conclude(isValid, news) {
    this.isValid = isValid;
    this.news.show(news);
    for (const exit of this.exits) setUsable(exit, isValid);
  }

  /** @param {(pieces: import("./notation.js").Pieces) => unknown} change */
  #edit(change) {
    const pieces = piecesOf(this.fen);
    change(pieces);
    this.set(fenOf(pieces, moverOf(this.fen)));
  }

  /** @param {string} square */
  #applyTool(square) {
    if (this.tool === "move") return false;
    this.#edit((pieces) => {
      if (this.tool === "erase" || pieces.get(square) === this.tool) pieces.delete(square);
      else pieces.set(square, this.tool);
    });
    return true;
  }

  /** @type {(label: string, path: string) => HTMLElement} */
  #exit(label, path) {
    const leave = () => this.isValid && this.visit.open(path, freshGame(this.fen));
    return button(label, leave, { look: "primary" });
  }
}

/** @param {Editor} editor */
function palette(editor) {
  /** @type {(tool: string) => [string, Element, Element]} */
  const choice = (tool) => {
    const isPiece = tool.length === 1;
    const name = h(
      "span",
      { class: isPiece && "unseen" },
      isPiece ? pieceName(tool) : capitalised(tool),
    );
    return [tool, isPiece ? pieceArt(tool) : icon(tool), name];
  };
  const tools = ["move", "C", "R", "S", "erase", "c", "r", "s"].map(choice);
  const { element, group } = segmented("Tool", tools, editor.tool, (tool) => (editor.tool = tool));
  group.classList.add("palette");
  return element;
}

/** @param {Visit} visit */
export async function showEditor(visit) {
  const { fields, signal } = visit;
  const usualStart = (await Game.open({}, signal)).root.standing.fen;
  const editor = new Editor(visit);
  await editor.show(fields.setup ?? (await Game.open(fields, signal)).cursor.standing.fen);
  const snails = [...piecesOf(usualStart)].filter(([, letter]) => kindOf(letter) === "snail");
  const resets = h(
    "div",
    { class: "actions" },
    button("Usual start", () => editor.set(usualStart)),
    button("Snails only", () => editor.set(fenOf(new Map(snails), "red"))),
  );
  return h(
    "div",
    { class: "workbench" },
    h("div", { class: "stage" }, editor.board.element),
    h(
      "div",
      { class: "panel" },
      editor.news.element,
      card("", palette(editor), editor.mover.element, field("FEN", editor.fenInput), resets),
      h("div", { class: "actions" }, editor.exits),
    ),
  );
}
