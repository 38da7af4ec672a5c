// A game on the table: its board, its move list and the ways to move and to walk through it.
// The Play and Analyse views each add their own panels.
import { animal } from "../shell/art.js";
import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { headline } from "../shell/headline.js";
import { messageOf } from "../shell/notices.js";
import { listenToKeys, stepper } from "../shell/stepper.js";
import { latestOnly } from "../shell/tasks.js";
import { capitalised, clamp } from "../shell/text.js";
import { BoardInput } from "./board-input.js";
import { Board } from "./board.js";
import { moveList } from "./move-list.js";
import { culpritsOf, otherSide, sides, snailToMove } from "./notation.js";

/** @typedef {import("./tree.js").GameNode} GameNode */

/**
 * The referee names a cell both ways, "a1 (0,0)". Beside this board the square is enough.
 * @param {string} reason
 */
const bySquares = (reason) => reason.replace(/ \(\d,\d\)/g, "");

export class Table {
  board = new Board();
  headline = headline();
  /** Called whenever the cursor has moved or the tree has changed. */
  onChange = () => {};
  /** Called after a person's move, before it is saved. */
  onMoved = () => {};
  /** Says why nobody may move now, if that is so. */
  objection = () => "";
  /** The headline while the game goes on. */
  title = () => `${capitalised(this.game.cursor.standing.toMove)} to move`;

  /** @type {Partial<import("./board.js").Scene>} What the view adds to the cursor's position. */
  #overlay = {};
  /** @type {{reason: string, culprits: string[]} | undefined} */
  #refusal;

  /**
   * @param {import("../shell/router.js").Visit} visit
   * @param {import("./game.js").Game} game
   * @param {HTMLElement} emptyList
   */
  constructor(visit, game, emptyList) {
    this.visit = visit;
    this.game = game;
    /** Aborts a move that is on its way to the server. */
    this.nextMove = latestOnly(visit.signal);
    this.list = moveList((node) => this.goTo(node), emptyList);
    const flip = () => this.setFlipped(!this.flipped);
    const flipButton = iconButton("flip", "Flip the board", flip);
    this.stepper = stepper((steps) => this.#walk(steps), visit.signal, flipButton);
    this.record = h("div", { class: "card record" }, this.list.element, this.stepper.element);
    this.entry = this.#moveEntry();
    listenToKeys({ f: flip }, visit.signal);
    new BoardInput(this.board, { onMove: (from, to) => this.request([from + to]) });
  }

  get flipped() {
    return this.visit.fields.flip === "1";
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    this.visit.replace({ flip: flipped ? "1" : "" });
    this.draw();
  }

  /**
   * Makes a person's moves, or says why not. Returns whether they were made.
   * @param {string[]} requests
   */
  async request(requests) {
    const reason = this.objection() || (await this.#play(requests).catch(messageOf));
    if (!reason) return true;
    this.#refusal = typeof reason === "string" ? { reason, culprits: [] } : reason;
    this.draw();
    return false;
  }

  /** @param {string[]} requests */
  async #play(requests) {
    const refused = await this.game.play(requests, this.nextMove());
    if (refused) return { reason: bySquares(refused.reason), culprits: culpritsOf(refused) };
    this.onMoved();
    this.changed("push");
    return undefined;
  }

  /** @param {GameNode} node */
  goTo(node) {
    if (node === this.game.cursor) return;
    this.game.cursor = node;
    this.changed("replace");
  }

  /** @param {"push" | "replace"} how Whether Back should undo the change. */
  changed(how) {
    this.nextMove();
    this.visit[how](this.game.fields());
    this.#overlay = {};
    this.#refusal = undefined;
    this.draw();
    this.onChange();
  }

  /** @param {Partial<import("./board.js").Scene>} overlay Lasts until the next change. */
  decorate(overlay) {
    Object.assign(this.#overlay, overlay);
    this.#drawBoard();
  }

  draw() {
    const { cursor } = this.game;
    this.#drawBoard();
    this.headline.show(this.#news());
    this.list.show(this.game);
    this.stepper.show(cursor.parent !== undefined, cursor.children.length > 0);
  }

  #drawBoard() {
    const { standing, move } = this.game.cursor;
    this.board.show({
      fen: standing.fen,
      flipped: this.flipped,
      legalMoves: this.objection() ? [] : standing.legalMoves,
      lastMove: move,
      threatened: standing.threatenedBy.length > 0 ? snailToMove(standing.fen) : undefined,
      culprits: this.#refusal?.culprits,
      ...this.#overlay,
    });
  }

  /** @returns {import("../shell/headline.js").News} */
  #news() {
    const { standing, review, isOver } = this.game.cursor;
    const picture = animal("snail", standing.toMove);
    if (this.#refusal) {
      return { picture, title: "Not allowed", detail: this.#refusal.reason, tone: "refusal" };
    }
    const advice = review?.judgement
      ? ` ${capitalised(review.judgement)}: ${review.bestMove} was better.`
      : "";
    const detail =
      bySquares(standing.ruling?.reason ?? "Trap the other side's snail to win.") + advice;
    if (!isOver) return { picture, title: this.title(), detail };
    const honoured = standing.outcome.endsWith("Wins") ? [otherSide(standing.toMove)] : sides;
    const snails = honoured.map((side) => animal("snail", side));
    return { picture: snails, title: standing.summary, detail, tone: "final" };
  }

  /** @param {number} steps */
  #walk(steps) {
    const { root, cursor } = this.game;
    const line = [root, ...cursor.end().path()];
    this.goTo(line[clamp(line.indexOf(cursor) + steps, 0, line.length - 1)]);
  }

  #moveEntry() {
    const input = h("input", {
      class: "entry",
      "aria-label": "Type a move",
      placeholder: "Type a move: a1a4 or 0 0 3 0",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    input.addEventListener("keydown", async (event) => {
      if (event.key !== "Enter" || input.value.trim() === "") return;
      if (await this.request([input.value])) input.value = "";
      else input.select();
    });
    return input;
  }
}
