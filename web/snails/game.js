// The game that the Play and Analyse views share: a start, a tree of moves and a place in it.
import { ask } from "../shell/api.js";
import { wholeNumber } from "../shell/link.js";
import { Problem } from "../shell/notices.js";
import { isMoveText, linesOf, linkTextOf } from "./move-text.js";
import { GameNode } from "./tree.js";

/**
 * @typedef {import("./notation.js").Ruling} Ruling
 * @typedef {import("../shell/link.js").Fields} Fields
 * @typedef {{positions: import("./notation.js").Standing[], refused?: Ruling}} Replay
 */

/**
 * The link's fields for a game that replaces the present one.
 * @param {string} [from]
 * @param {string} [moves]
 * @returns {Fields}
 */
export const freshGame = (from, moves) => ({ from, moves, at: undefined, setup: undefined });

export class Game {
  /**
   * @param {string | undefined} from
   * @param {GameNode} root
   */
  constructor(from, root) {
    this.from = from;
    this.root = root;
    this.cursor = root;
  }

  /**
   * @param {Fields} fields
   * @param {AbortSignal} signal
   */
  static async open(fields, signal) {
    const { from, moves: text = "" } = fields;
    if (!isMoveText(text)) throw new Problem("Its moves cannot be read.");
    /** @type {Game | undefined} */
    let game;
    for (const moves of linesOf(text)) {
      /** @type {Replay} */
      const { positions, refused } = await ask("snails/game", { from, moves }, { signal });
      if (refused) throw new Problem(`Move ${positions.length} is refused. ${refused.reason}`);
      game ??= new Game(from, new GameNode(positions[0]));
      positions.slice(1).reduce((node, standing) => node.grow(standing), game.root);
    }
    const opened = /** @type {Game} */ (game);
    opened.cursor = opened.root.descendants()[wholeNumber(fields, "at") ?? -1] ?? opened.root.end();
    return opened;
  }

  /** @returns {Fields} */
  fields() {
    const at = this.cursor === this.root.end() ? "" : this.root.descendants().indexOf(this.cursor);
    return { ...freshGame(this.from, linkTextOf(this.root)), at: `${at}` };
  }

  /** How the server is told of a node. */
  question(node = this.cursor) {
    return { from: this.from, moves: node.path().map(({ move }) => move) };
  }

  /**
   * Plays on from the cursor, and returns the refusal if there is one.
   * @param {string[]} requests
   * @param {AbortSignal} signal
   */
  async play(requests, signal) {
    const { from, moves } = this.question();
    const question = { from, moves: [...moves, ...requests] };
    /** @type {Replay} */
    const { positions, refused } = await ask("snails/game", question, { signal });
    for (const next of positions.slice(moves.length + 1)) this.cursor = this.cursor.grow(next);
    return refused;
  }
}
