// Who plays which side, and when the engine moves.
import { ask, status } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { oneOf } from "../shell/link.js";
import { announce, messageOf } from "../shell/notices.js";
import { latestOnly, pause } from "../shell/tasks.js";
import { capitalised, sentence } from "../shell/text.js";
import { arrowOf } from "./board-arrows.js";
import { sides } from "./notation.js";

/** An instant reply would be hard to follow. */
const leastThinkingMilliseconds = 350;

export class Match {
  /** @type {import("./tree.js").GameNode | undefined} The move that the person has just made. */
  #played;
  /** Why the engine's last search gave no move. */
  #failure = "";
  #go = button("Let it move", () => this.#resume(), { look: "primary" });
  /** @type {import("../shell/api.js").Stall | undefined} Why its present search cannot go on. */
  #stall;
  #retry = button("Try again", () => this.#stall?.retry(), { look: "primary" });

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    const { fields, signal } = table.visit;
    this.table = table;
    this.game = table.game;
    // Where there is no proof, `perfect` refuses to move and says why. No other level stands in.
    const opponents = new Set(["friend", ...status.levels, "perfect"]);
    this.opponent = oneOf(fields, "opponent", [...opponents]) ?? status.defaultLevel;
    this.side = oneOf(fields, "side", sides) ?? "red";
    this.nextSearch = latestOnly(signal);
    table.objection = () => this.#objection();
    table.caption = () => this.#caption();
    table.onMoved = () => {
      this.#played = this.game.cursor;
      this.#played.makeMainLine();
      table.visit.replace({ paused: "", opponent: this.opponent });
    };
  }

  #isEnginesTurn(node = this.game.cursor) {
    return this.opponent !== "friend" && node.standing.toMove !== this.side;
  }

  /** The engine leaves alone someone who only looks back, but answers a move that is made again. */
  #isLookingBack() {
    const { cursor } = this.game;
    return cursor.children.length > 0 && cursor !== this.#played;
  }

  #isPaused() {
    return this.table.visit.fields.paused !== undefined;
  }

  #objection() {
    if (!this.#isEnginesTurn()) return "";
    const advice = this.#isLookingBack() ? " Step to a position where you are to move." : "";
    return `It is the engine's turn.${advice}`;
  }

  /** @returns {Partial<import("../shell/headline.js").News>} */
  #caption() {
    if (this.game.cursor.isOver) return {};
    const mover = capitalised(this.game.cursor.standing.toMove);
    if (this.#isLookingBack()) return { title: `Looking back: ${mover} to move` };
    if (this.opponent === "friend") return {};
    if (!this.#isEnginesTurn()) return { title: `Your move, ${mover}` };
    if (this.#stall) {
      const detail = this.#stall.reason;
      return { title: "The game is paused", detail, tone: "caution", action: this.#retry };
    }
    if (!this.#isPaused()) return { title: "The engine is thinking…" };
    const detail = this.#failure || `It plays ${mover}, who is to move.`;
    return { title: "The engine waits", detail, action: this.#go };
  }

  #resume() {
    this.table.visit.replace({ paused: "" });
    this.table.changed("replace");
  }

  async reply() {
    const signal = this.nextSearch();
    const { cursor } = this.game;
    if (cursor !== this.#played) this.#played = undefined;
    if (this.#stall) this.#showStall(undefined);
    if (!this.#isEnginesTurn() || cursor.isOver || this.#isLookingBack()) return;
    if (this.#isPaused()) return;
    try {
      const [move] = await Promise.all([
        cursor.children[0]?.move ?? this.#search(signal),
        pause(leastThinkingMilliseconds, signal),
      ]);
      await this.game.play(move, signal);
      this.#failure = "";
    } catch (error) {
      this.#failure = sentence(messageOf(error));
      this.table.visit.replace({ paused: "1" });
    }
    this.#stall = undefined;
    this.table.changed("replace");
  }

  /** @param {AbortSignal} signal */
  async #search(signal) {
    const question = { ...this.game.question(), level: this.opponent };
    const onStall = this.#showStall.bind(this);
    return bestMoveOf(await ask("snails/move", question, { signal, onStall }));
  }

  /** @param {import("../shell/api.js").Stall | undefined} stall */
  #showStall(stall) {
    this.#stall = stall;
    this.table.draw();
  }

  async hint() {
    if (this.table.hindrance) return;
    const question = { ...this.game.question(), time: 300 };
    const listeners = { signal: this.nextSearch(), keptProofOnly: true };
    const move = bestMoveOf(await ask("snails/analyse", question, listeners));
    this.table.decorate({ arrows: [arrowOf(move, "best")] });
    announce(`Try ${move}.`);
  }

  /** The last move that a person made on the way to the position shown. */
  lastOwnMove() {
    return this.game.cursor.path().findLast((node) => !this.#isEnginesTurn(node.parent));
  }

  /** Goes back to before that move. The move stays in the list if others would be lost with it. */
  takeBack() {
    const node = this.lastOwnMove();
    if (!node?.parent) return;
    const played = this.game.cursor.path();
    const leadsElsewhere = node.descendants().some((each) => !played.includes(each));
    if (!leadsElsewhere) node.remove();
    this.game.cursor = node.parent;
    this.table.changed(leadsElsewhere ? "replace" : "push");
  }

  /**
   * Once a game has begun, a choice that hands the move to the engine does not make it play.
   * @param {{opponent?: string, side?: import("./notation.js").Side}} choice
   */
  choose(choice) {
    const end = this.game.cursor.end();
    const wasThinking = this.#isEnginesTurn(end) && !this.#isPaused();
    const hasBegun = this.game.from !== undefined || this.game.root.children.length > 0;
    Object.assign(this, choice);
    const flip = choice.side && { flip: choice.side === "blue" ? "1" : "" };
    const waits = hasBegun && !wasThinking && this.#isEnginesTurn(end);
    this.table.visit.push({ ...choice, ...flip, paused: waits ? "1" : "" });
    this.table.changed("replace");
  }
}

/** @param {{bestMove: string}} analysis */
const bestMoveOf = ({ bestMove }) => bestMove;
