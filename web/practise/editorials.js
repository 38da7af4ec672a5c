// The words of the hints and the editorials. Backquotes mark code.

/**
 * @typedef {object} Teaching
 * @property {string[]} hints Each gives away more than the one before.
 * @property {[title: string, text: string][]} sections
 */

/** @type {Teaching} */
const snails = {
  hints: [
    "Get moving right before anything else: whose turn it is, directions, ranges, and friends in the way. Stage 1 tests only that.",
    "Write one function that lists, for a piece, each target that may be asked for and the cell on which the piece would then stop. The two differ when an enemy is in the way.",
    "A snail is threatened when some enemy piece would stop on its cell. The same function tells you that.",
    "To see whether a move is allowed, make it on a copy of the board, and ask whether the mover's snail is threatened there.",
    "The game is won when the other snail is threatened, and every move of every piece of that side leaves it so. Capturing the attacker and blocking it are escapes too.",
  ],
  sections: [
    [
      "A clean design",
      "Keep the pieces as data: directions, a range, and whether the piece captures. One function, `reach`, then walks each direction and gives every target with the cell on which the piece stops. Nothing else knows how pieces move.\n\nThe other rules are each one question about `reach`. A request fits if its target is among those of the piece. A snail is threatened if an enemy would stop on it. A move is valid if the board after it has no threat to the mover. A side is mated if it is threatened and has no valid move.\n\nMake moves on a copy. There are ten pieces at most, so a copy costs little, and an invalid request cannot leave half a move behind. A test for mate tries at most 48 moves.",
    ],
    [
      "Traps in the statement",
      "A capture can stop short. A cat that is sent 3 cells and meets an enemy after 1 stays there, and a friend behind that enemy does not matter. The request must still be within the piece's range.\n\nA snail neither captures nor threatens, so two snails may stand side by side. A request that goes nowhere is invalid.\n\nAn invalid request does not pass the turn. After a win every request is `GAME_OVER`, even one that would be invalid.\n\nA snail cannot always escape by stepping back along the line of the threat, since the attacker then reaches further. Test the board after the move, not the one before it.\n\nHaving no move loses only under a threat. Without one, the game stands still and every request is `INVALID`.",
    ],
    [
      "Follow-up: undo",
      "Boards are never changed in place, so push the board, the side to move and the result on a stack after each valid move, and pop to undo. To save memory, push only the start, the stop and the captured piece.",
    ],
    [
      "Follow-up: another piece",
      "A piece that slides is one more row of the table. One that leaps, like a knight, is a row whose directions are its leaps and whose range is 1. Threats and mate need no change, since they ask `reach`.",
    ],
    [
      "Follow-up: another board",
      "Only the bounds check and the starting position know the size. On a very large board, keep the pieces in a map from cells, and find threats by looking outwards from the snail: 3 cells along each row and column, and 2 along each diagonal.",
    ],
  ],
};

/** @type {Teaching} */
const maze = {
  hints: [
    "The animals' distances to the food do not settle it. The cat can also catch the mouse, or stand in its way.",
    "All that matters at any moment is the mouse's cell, the cat's cell and who moves. On 8 by 8 cells that is at most 8,192 states.",
    "On its own turn the mouse wins if one of its moves wins. On the cat's turn it wins only if all of the cat's moves lose.",
    "Play can go round in circles, so a plain recursion over those states never ends. Start from the states in which the mouse has already won, and work backwards.",
    "For each state in which the cat moves, count its moves that are not yet known to lose. When the count reaches 0, that state is a win for the mouse too.",
  ],
  sections: [
    [
      "Why one random game answers nothing",
      "The question is whether the mouse has a plan that wins against everything that the cat can do. One game shows one line of play. A mouse that stands next to the food wins for certain, yet moving at random it often walks away and loses. More games do not help: they measure how often careless play wins, and a win may hang on a single move.",
    ],
    [
      "Why a cap on the turns is fragile",
      "The usual first solution is a recursion over the two cells and the turn's number, with a cache. With all 1,000 turns it is right, but it has about 4 million states. So people cut it off at 70 turns, or at twice the number of cells, and call the rest a win for the cat.\n\nThat is right only if no grid needs a longer win, and the statement promises no such thing. A cap that passes one set of tests can fail on the next. Leaving the turn out of the cache is worse: a state that was cut off late is then remembered as lost when it is reached early.",
    ],
    [
      "Retrograde analysis",
      "Work backwards from the end. Put the states in which the mouse is on the food into a queue. Take them out in order, and look at each state that is one move earlier. If the mouse moved there, it is a win at once. If the cat moved, cross that move off, and it is a win when the cat has none left.\n\nA state that never enters the queue is one in which the cat wins or holds out for ever, and both answer `false`. The queue gives the wins in order of length, so the limit of 1,000 turns is one comparison at the end. Each move is looked at once, and a state has at most 15.",
    ],
  ],
};

/** @type {Record<string, Teaching>} */
export const teachings = { snails, maze };
