// The game that the Play and Analyse views share: a start, a tree of moves and a place in it.
import { ask } from "../shell/api.js";
import { oneOf, wholeNumber } from "../shell/link.js";
import { Problem } from "../shell/notices.js";
import { linkTextOf, movetextOf, results, tagText } from "./pgn.js";
import { GameNode } from "./tree.js";

/**
 * @typedef {import("./notation.js").Ruling} Ruling
 * @typedef {import("../shell/link.js").Fields} Fields
 * @typedef {{positions: import("./notation.js").Standing[], refused?: Ruling}} Replay
 *
 * @typedef {object} Score A game as the server reads it. Line 0 is the main one.
 * @property {string[]} moves
 * @property {{parent: number, ply: number, moves: string[]}[]} variations
 * @property {{line: number, ply: number, text: string, before?: boolean}[]} comments
 * @property {{line: number, ply: number, text: string}[]} glyphs
 * @property {import("./pgn.js").Tag[]} tags
 * @property {string | null} [result]
 * @property {number | null} [firstNumber]
 */

/**
 * The link's fields for a game that replaces the present one.
 * @param {string} [from]
 * @param {string} [moves]
 * @returns {Fields}
 */
export const freshGame = (from, moves) => ({
  from,
  moves,
  tags: undefined,
  result: undefined,
  at: undefined,
  sent: undefined,
  paused: undefined,
});

export class Game {
  /**
   * @param {string | undefined} from
   * @param {GameNode} root
   * @param {import("./pgn.js").Tag[]} tags
   */
  constructor(from, root, tags) {
    this.tags = tags;
    this.from = from;
    this.root = root;
    this.cursor = root;
  }

  /**
   * @param {Fields} fields
   * @param {AbortSignal} signal
   */
  static async open(fields, signal) {
    const { from, moves = "", tags } = fields;
    // A tag makes it PGN, in which a move that is refused is an error. Only its end marks a game
    // that has nothing but tags and comments.
    const end = moves.replace(/\{[^}]*\}/g, "") === "" ? "*" : "";
    const text = `${tags ?? '[Event "?"]'} ${movetextOf(moves)} ${end}`;
    /** @type {{cases: Score[]}} */
    const { cases } =
      moves || tags
        ? await ask("snails/read", { from, text }, { signal })
        : { cases: [{ moves: [], variations: [], comments: [], glyphs: [], tags: [] }] };
    if (cases.length > 1) throw new Problem("Its moves are several games.");
    const result = oneOf(fields, "result", results) ?? (end ? undefined : cases[0].result);
    const score = { ...cases[0], tags: tags ? cases[0].tags : [], result };
    const game = await Game.of(from, score, signal);
    game.cursor = game.root.descendants()[wholeNumber(fields, "at") ?? -1] ?? game.cursor;
    return game;
  }

  /**
   * @param {string | undefined} from
   * @param {Score} score
   * @param {AbortSignal} signal
   */
  static async of(from, score, signal) {
    const { moves, variations, comments, glyphs, tags } = score;
    /** @type {GameNode[][]} The nodes of each line, from the root on. */
    const lines = [];
    for (const { parent, ply, moves: own } of [{ parent: 0, ply: 0, moves }, ...variations]) {
      const shared = lines[parent]?.slice(1, ply + 1).map(({ move }) => move) ?? [];
      /** @type {Replay} */
      const { positions, refused } = await ask(
        "snails/game",
        { from, moves: [...shared, ...own] },
        { signal },
      );
      if (refused)
        throw new Problem(`Move ${positions.length} of a variation is refused. ${refused.reason}`);
      const root = lines[0]?.[0] ?? new GameNode(positions[0], undefined, score.firstNumber || 1);
      const end = positions.slice(1).reduce((node, standing) => node.grow(standing), root);
      lines.push([root, ...end.path()]);
    }
    for (const { line, ply, text, before } of comments) {
      const leadsUp = before || ply === variations[line - 1]?.ply;
      (leadsUp ? lines[line][ply + 1].commentsBefore : lines[line][ply].comments).push(text);
    }
    for (const { line, ply, text } of glyphs) lines[line][ply].glyphs.push(text);
    const game = new Game(from, lines[0][0], tags);
    lines[0][moves.length].result = score.result ?? undefined;
    game.cursor = game.root.end();
    return game;
  }

  /** @returns {Fields} */
  fields() {
    const at = this.cursor === this.root.end() ? "" : this.root.descendants().indexOf(this.cursor);
    const [moves, tags] = [linkTextOf(this.root), this.tags.map(tagText).join("")];
    return { from: this.from, moves, tags, result: this.root.end().result, at: `${at}` };
  }

  /** How the server is told of a node. */
  question(node = this.cursor) {
    return { from: this.from, moves: node.path().map(({ move }) => move) };
  }

  /**
   * Plays on from the cursor, and returns the refusal if there is one.
   * @param {string} request
   * @param {AbortSignal} signal
   */
  async play(request, signal) {
    const { from, moves } = this.question();
    const question = { from, moves: [...moves, request] };
    /** @type {Replay} */
    const { positions, refused } = await ask("snails/game", question, { signal });
    if (!refused) this.cursor = this.cursor.grow(positions[moves.length + 1]);
    return refused;
  }
}

/**
 * A game's `from` for this position. The usual start has none, however its FEN is written.
 * @param {string} fen
 * @param {AbortSignal} signal
 */
export async function ownStart(fen, signal) {
  const [given, usual] = await Promise.all([
    Game.open({ from: fen }, signal),
    Game.open({}, signal),
  ]);
  return given.root.standing.fen === usual.root.standing.fen ? undefined : fen;
}
