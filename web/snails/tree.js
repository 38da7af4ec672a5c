// A game and its variations. Every node holds what the server said of its position.

/**
 * @typedef {object} Review
 * @property {string | null} judgement
 * @property {string | null} oversight
 * @property {string} bestMove
 * @property {number} score
 * @property {boolean} provedSafe
 */

export class GameNode {
  /** @type {GameNode[]} The first continues the line; the rest are variations. */
  children = [];
  /** @type {Review | undefined} */
  review;
  /** @type {string[]} */
  comments = [];
  /** @type {string[]} Those that lead up to the move, as at the start of a variation. */
  commentsBefore = [];
  /** @type {string[]} The marks of an imported game: "!?", "$14". */
  glyphs = [];
  /** @type {string | undefined} The result that an imported game records after this move. */
  result;

  /**
   * @param {import("./notation.js").Standing} standing
   * @param {GameNode} [parent]
   * @param {number} firstNumber For a root: the number of the move that follows it.
   */
  constructor(standing, parent, firstNumber = 1) {
    // A record may run on past a draw, as the referee does, but the game has ended all the same.
    const { outcome, summary } = parent?.isOver ? parent.standing : standing;
    /** @type {import("./notation.js").Standing} */
    this.standing = { ...standing, outcome, summary };
    this.parent = parent;
    this.move = standing.ruling?.move ?? "";
    /** @type {number} Red's moves are the odd ones, whoever starts. */
    this.ply = parent ? parent.ply + 1 : 2 * (firstNumber - 1) + Number(standing.toMove === "blue");
  }

  get isOver() {
    return this.standing.outcome !== "ongoing";
  }

  /** The other moves that were tried here, if this one continues the line. */
  get variations() {
    return this.parent?.children[0] === this ? this.parent.children.slice(1) : [];
  }

  /** "3." for Red's third move and "3…" for Blue's. */
  get number() {
    return `${Math.ceil(this.ply / 2)}${this.ply % 2 === 1 ? "." : "…"}`;
  }

  /**
   * The child in this position, which is added if it is new.
   * @param {import("./notation.js").Standing} standing
   */
  grow(standing) {
    const known = this.children.find((child) => child.move === standing.ruling?.move);
    return known ?? this.children[this.children.push(new GameNode(standing, this)) - 1];
  }

  /** The nodes from the first move to this one. */
  path() {
    const nodes = [];
    for (let node = /** @type {GameNode} */ (this); node.parent; node = node.parent) {
      nodes.push(node);
    }
    return nodes.reverse();
  }

  /** The last node of this line. */
  end() {
    let node = /** @type {GameNode} */ (this);
    while (node.children.length > 0) node = node.children[0];
    return node;
  }

  /**
   * This node and all below it, each line before its variations.
   * @returns {GameNode[]}
   */
  descendants() {
    return [this, ...this.children.flatMap((child) => child.descendants())];
  }

  get isOnMainLine() {
    return this.path().every((node) => node.parent?.children[0] === node);
  }

  makeMainLine() {
    for (const node of this.path()) {
      node.remove();
      node.parent?.children.unshift(node);
    }
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((node) => node !== this);
  }
}
