// A game on the table: its board, its move list and the ways to move and to walk through it.
// The Play and Analyse views each add their own panels.
import { animal } from "../shell/art.js";
import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { headline } from "../shell/headline.js";
import { messageOf, toast } from "../shell/notices.js";
import { listenToKeys, stepper } from "../shell/stepper.js";
import { capitalised, clamp, sentence } from "../shell/text.js";
import { BoardInput } from "./board-input.js";
import { Board } from "./board.js";
import { moveEntry } from "./move-entry.js";
import { faultOf, moveList } from "./move-list.js";
import { culpritsOf, otherSide, sides, snailToMove } from "./notation.js";

/** @typedef {import("./tree.js").GameNode} GameNode */

/**
 * The referee names a cell both ways, "a1 (0,0)". Beside this board the square is enough.
 * @param {string} reason
 */
const bySquares = (reason) => reason.replace(/ \(\d,\d\)/g, "");

/**
 * What has just happened, and what a review says of it.
 * @param {GameNode} node
 */
function storyOf(node) {
  const { standing, review, parent } = node;
  if (parent?.isOver) {
    const last = node.path().find((each) => each.isOver && !each.parent?.isOver);
    const end = last ? `with ${last.number} ${last.move}` : "at its start";
    return `The game ended ${end}. The record runs on, but its later moves do not count.`;
  }
  if (!standing.ruling) {
    return node.isOver
      ? "The game is over in this position, so there is no move to make."
      : "Trap the other side's snail to win.";
  }
  if (!review || !faultOf(node)) return bySquares(standing.ruling.reason);
  const speed = review.oversight === "missedMate" ? "quicker" : "tougher";
  const advice = `${review.bestMove} was ${review.judgement ? "better" : speed}.`;
  return `${bySquares(standing.ruling.reason)} ${sentence(faultOf(node))} ${advice}`;
}

export class Table {
  board = new Board();
  headline = headline();
  /** Called whenever the cursor has moved or the tree has changed. */
  onChange = () => {};
  /** Called after a person's move, before it is saved. */
  onMoved = () => {};
  /** Says why nobody may move now in a game that goes on, if that is so. */
  objection = () => "";
  /** @type {() => Partial<import("../shell/headline.js").News>} What the view says instead. */
  caption = () => ({});

  /** @type {Partial<import("./board.js").Scene>} What the view adds to the cursor's position. */
  #overlay = {};
  /** @type {{reason: string, culprits: string[]} | undefined} */
  #refusal;
  /** @type {string[]} A person's moves that the server has yet to rule on, oldest first. */
  #sent = [];
  /** @type {Promise<unknown>} Settles once it has. */
  #queue = Promise.resolve();
  /** @type {Promise<void>} Resolves once the opponent has replied, or will not. */
  #reply = Promise.resolve();

  /**
   * @param {import("../shell/router.js").Visit} visit
   * @param {import("./game.js").Game} game
   * @param {HTMLElement} emptyList
   */
  constructor(visit, game, emptyList) {
    this.visit = visit;
    this.game = game;
    this.list = moveList((node) => this.goTo(node), emptyList);
    const flip = () => this.setFlipped(!this.flipped);
    const flipButton = iconButton("flip", "Flip the board", flip);
    this.stepper = stepper(
      (steps) => this.inTurn(() => this.#walk(steps)),
      visit.signal,
      flipButton,
    );
    this.record = h("div", { class: "card record" }, this.list.element, this.stepper.element);
    this.entry = moveEntry((move) => this.request(move));
    listenToKeys({ f: flip, F: flip }, visit.signal);
    new BoardInput(this.board, { onMove: (from, to) => this.request(from + to) });
  }

  /** Shows the game, and makes the moves that were still waiting when the page was left. */
  start() {
    const waiting = this.visit.fields.sent?.split("\n") ?? [];
    this.changed("replace");
    for (const move of waiting) this.request(move);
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
   * Makes a person's move after any that are still waiting and their replies, or says why not.
   * Returns whether it was made.
   * @param {string} move
   */
  request(move) {
    this.#sent.push(move);
    this.#saveSent();
    const made = this.#queue.then(() => this.#make(move));
    this.#queue = Promise.allSettled([made]);
    return made;
  }

  /**
   * Acts at once, or after the moves that are waiting, which it would otherwise cut short.
   * @param {() => void} action
   */
  inTurn(action) {
    if (this.#sent.length === 0) action();
    else this.#queue = this.#queue.then(action);
  }

  /**
   * Holds a person's next move back until the opponent has had its turn.
   * @param {Promise<void>} reply Its failure is left uncaught, so that it is reported.
   */
  expect(reply) {
    this.#reply = new Promise((resolve) => void reply.finally(resolve));
  }

  #saveSent() {
    this.visit.replace({ sent: this.#sent.join("\n") });
    this.draw();
  }

  /** @param {string} move */
  async #make(move) {
    await this.#reply;
    this.visit.signal.throwIfAborted();
    const refusal = await this.#play(move);
    this.#sent.shift();
    // The next waiting move takes the headline at once.
    if (refusal && this.#sent.length > 0) toast(`${move} is not played. ${refusal.reason}`);
    if (!refusal) {
      // The state that Undo returns to must not make the move again.
      this.visit.replace({ sent: "" });
      this.onMoved();
      this.changed("push");
    }
    this.#refusal = refusal;
    this.#saveSent();
    return !refusal;
  }

  /** Why no move can be made now, or else nothing. */
  get hindrance() {
    const { isOver, standing } = this.game.cursor;
    return isOver ? `The game is over. ${standing.summary}` : this.objection();
  }

  /** @param {string} move */
  async #play(move) {
    if (this.hindrance) return { reason: this.hindrance, culprits: [] };
    try {
      const refused = await this.game.play(move, this.visit.signal);
      return refused && { reason: bySquares(refused.reason), culprits: culpritsOf(refused) };
    } catch (error) {
      return { reason: sentence(messageOf(error)), culprits: [] };
    }
  }

  /** @param {GameNode} node */
  goTo(node) {
    this.inTurn(() => {
      if (node === this.game.cursor) return;
      this.game.cursor = node;
      this.changed("replace");
    });
  }

  /** @param {"replace" | "push" | "begin"} how As the visit saves it. */
  changed(how) {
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
    if (this.#sent.length === 0) this.headline.show(this.#news());
    else {
      const detail = `Still to be played: ${this.#sent.join(", ")}.`;
      const picture = animal("snail", cursor.standing.toMove);
      this.headline.wait({ picture, title: "Waiting for an answer", detail });
    }
    this.list.show(this.game);
    this.stepper.show(cursor.parent !== undefined, cursor.children.length > 0);
  }

  #drawBoard() {
    const { standing, move } = this.game.cursor;
    this.board.show({
      fen: standing.fen,
      flipped: this.flipped,
      legalMoves: this.hindrance ? [] : standing.legalMoves,
      lastMove: move,
      threatened: standing.threatenedBy.length > 0 ? snailToMove(standing.fen) : undefined,
      culprits: this.#refusal?.culprits,
      ...this.#overlay,
    });
  }

  /** @returns {import("../shell/headline.js").News} */
  #news() {
    const { cursor } = this.game;
    const { standing, isOver } = cursor;
    const picture = animal("snail", standing.toMove);
    if (this.#refusal) {
      return { picture, title: "Not allowed", detail: this.#refusal.reason, tone: "refusal" };
    }
    const detail = storyOf(cursor);
    const title = `${capitalised(standing.toMove)} to move`;
    if (!isOver) return { picture, title, detail, ...this.caption() };
    const honoured = standing.outcome.endsWith("Wins") ? [otherSide(standing.toMove)] : sides;
    const snails = honoured.map((side) => animal("snail", side));
    return { picture: snails, title: standing.summary, detail, tone: "final", ...this.caption() };
  }

  /** @param {number} steps */
  #walk(steps) {
    const { root, cursor } = this.game;
    const line = [root, ...cursor.end().path()];
    this.goTo(line[clamp(line.indexOf(cursor) + steps, 0, line.length - 1)]);
  }
}
