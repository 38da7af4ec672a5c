// One puzzle on the table: it judges each move, and answers it perfectly.
import { ask } from "../../shell/api.js";
import { animal } from "../../shell/art.js";
import { button } from "../../shell/controls.js";
import { announce } from "../../shell/notices.js";
import { latestOnly, pause } from "../../shell/tasks.js";
import { capitalised, counted } from "../../shell/text.js";
import { arrowOf } from "../board-arrows.js";
import { endsOf, otherSide } from "../notation.js";
import { movesToMate } from "../score.js";

/**
 * @typedef {{fen: string, goal: "win" | "draw", solution: string, depth: number, grade: string}} Puzzle
 * @typedef {{result: string, plies: number | null, reply: string | null}} Verdict For the mover.
 * @typedef {import("../tree.js").GameNode} GameNode
 */

/** An instant reply would be hard to follow. */
const replyMilliseconds = 500;

export class Attempt {
  /** Called when the position or the verdict on it has changed. */
  onChange = () => {};
  /** @type {Map<GameNode, Verdict>} */
  #verdicts = new Map();
  /** @type {GameNode | undefined} The move just made. One that is only looked at gets no reply. */
  #justMade;
  #hints = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {import("../table.js").Table} table
   * @param {() => void} drawAnother
   */
  constructor(puzzle, table, drawAnother) {
    this.puzzle = puzzle;
    this.table = table;
    this.game = table.game;
    this.side = table.game.root.standing.toMove;
    this.nextQuestion = latestOnly(table.visit.signal);
    table.objection = () => this.#objection();
    // On a phone only the headline is in sight, so it offers the next step.
    this.next = button("Next", drawAnother, { look: "primary" });
    this.retry = button("Retry", () => this.restart());
    table.caption = () =>
      this.game.cursor.isOver
        ? this.#ending()
        : { picture: animal("snail", this.side), ...this.#caption() };
    table.onMoved = () => (this.#justMade = this.game.cursor).makeMainLine();
    table.onChange = () => table.expect(this.#follow());
  }

  get #isSolved() {
    return this.game.cursor.path()[0]?.move === this.puzzle.solution;
  }

  restart() {
    this.table.goTo(this.game.root);
  }

  /** The first hint picks the piece up, and the second shows its move. */
  hint() {
    const best = this.#verdicts.get(this.game.cursor)?.reply;
    if (!best || this.table.hindrance) return;
    const [from] = endsOf(best);
    const showsAll = (this.#hints += 1) > 1;
    if (showsAll) this.table.decorate({ arrows: [arrowOf(best, "best")] });
    this.table.board.select(from);
    announce(showsAll ? `Play ${best}.` : `Move the piece on ${from}.`);
    this.onChange();
  }

  get nextHint() {
    if (this.table.hindrance || !this.#verdicts.has(this.game.cursor)) return undefined;
    return this.#hints === 0 ? "piece" : "move";
  }

  #objection() {
    const { standing } = this.game.cursor;
    return standing.toMove === this.side ? "" : `You play ${capitalised(this.side)}.`;
  }

  async #follow() {
    const signal = this.nextQuestion();
    const { cursor } = this.game;
    const isDue = cursor === this.#justMade || cursor.children.length === 0;
    this.#justMade = undefined;
    this.#hints = 0;
    this.onChange();
    if (cursor.isOver) return;
    /** @type {Verdict} */
    const verdict =
      this.#verdicts.get(cursor) ?? (await ask("snails/reply", this.game.question(), { signal }));
    if (!this.#verdicts.has(cursor)) {
      this.#verdicts.set(cursor, verdict);
      this.table.draw();
      this.onChange();
    }
    if (cursor.standing.toMove === this.side || !isDue || !verdict.reply) return;
    await pause(replyMilliseconds, signal);
    await this.game.play(verdict.reply, signal);
    this.table.changed("replace");
  }

  /** @returns {Partial<import("../../shell/headline.js").News>} */
  #caption() {
    const { cursor, root } = this.game;
    if (cursor === root) return this.#task();
    // A perfect reply changes nothing, so until its own verdict comes the one before it stands.
    const judged = this.#verdicts.has(cursor) ? cursor : cursor.parent;
    const verdict = judged && this.#verdicts.get(judged);
    const isJudged = judged === cursor || verdict?.reply === cursor.move;
    return verdict && isJudged ? this.#judgement(judged, verdict) : { title: "Checking…" };
  }

  /** @returns {Partial<import("../../shell/headline.js").News>} */
  #ending() {
    const { outcome, summary } = this.game.cursor.standing;
    const isWon = outcome === `${this.side}Wins`;
    const isHeld = this.puzzle.goal === "draw" && !outcome.endsWith("Wins");
    return this.#isSolved && (isWon || isHeld)
      ? { title: `Solved: ${summary}`, action: this.next }
      : { tone: "refusal", action: this.retry };
  }

  #task() {
    const { goal, depth } = this.puzzle;
    const mover = capitalised(this.side);
    return goal === "win"
      ? {
          title: `${mover} to move and win`,
          detail: `Just one move wins. It mates in ${counted(depth, "move")}.`,
        }
      : {
          title: `${mover} to move and draw`,
          detail: `Just one move saves the game. Any other is mated within ${counted(depth, "move")}.`,
        };
  }

  /**
   * @param {GameNode} node
   * @param {Verdict} verdict
   * @returns {Partial<import("../../shell/headline.js").News>}
   */
  #judgement({ standing, ply }, { result, plies }) {
    const winner = result === "win" ? standing.toMove : otherSide(standing.toMove);
    const isFresh = this.#isSolved && ply <= this.game.root.ply + 2;
    if (plies === null && this.puzzle.goal === "win") {
      const detail = "It is now a draw. Play on to see why.";
      return { title: "The win has slipped away", detail, tone: "refusal", action: this.retry };
    }
    if (plies === null) {
      const detail = "Play on, and hold the draw.";
      return isFresh
        ? {
            title: `Solved: ${this.puzzle.solution} saves the game`,
            detail,
            tone: "final",
            action: this.next,
          }
        : { title: "Still a draw", detail };
    }
    const late = plies > standing.pliesToDraw ? ", but for the 200-ply draw" : "";
    if (winner !== this.side) {
      const mate = `${capitalised(winner)} mates in ${counted(movesToMate(plies), "move")}`;
      const detail = `${mate}${late}. Play on to see how.`;
      return { title: "The game is lost", detail, tone: "refusal", action: this.retry };
    }
    const detail = `Now find the mate, in ${counted(movesToMate(plies), "more move")}${late}.`;
    return isFresh
      ? { title: `Solved: ${this.puzzle.solution} wins`, detail, tone: "final", action: this.next }
      : { title: "Still winning", detail };
  }
}
