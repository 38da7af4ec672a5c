// Reads the moves of a link that the page wrote, without asking whether they are legal. That is
// enough to name a game in a list, and to compare two.

/** @param {string} linkText */
const wordsOf = (linkText) => linkText.match(/\{[^}]*\}|[()]|([a-g][1-7]){2}|[^{(). ]+/g) ?? [];

/** @param {string} word */
const isMove = (word) => /^[a-g][1-7]/.test(word);

/** @param {string} linkText */
export function mainLineOf(linkText) {
  let depth = 0;
  return wordsOf(linkText).filter((word) => {
    depth += Number(word === "(") - Number(word === ")");
    return depth === 0 && isMove(word);
  });
}

/**
 * Numbers each move, mark and comment by where it stands in the tree, whatever the lines' order.
 * @param {string} linkText
 * @param {Map<string, number>} numbers Those given so far. It takes the new ones.
 */
function numberWords(linkText, numbers) {
  let place = { node: 0, parent: 0 };
  const suspended = [];
  for (const word of wordsOf(linkText)) {
    if (word === "(") {
      suspended.push(place);
      place = { node: place.parent, parent: 0 };
    } else if (word === ")") {
      place = suspended.pop() ?? place;
    } else {
      const key = `${place.node} ${word}`;
      const node = numbers.get(key) ?? numbers.size + 1;
      numbers.set(key, node);
      if (isMove(word)) place = { node, parent: place.node };
    }
  }
  return numbers;
}

/**
 * Whether every line of `part`, with its marks and comments, is in `whole`.
 * @type {(whole: string, part: string) => boolean}
 */
export function holdsMoves(whole, part) {
  const numbers = numberWords(whole, new Map());
  const { size } = numbers;
  return numberWords(part, numbers).size === size;
}
