// Finds people's names in text, as they write them in prose, in code and in file names.

const MASK = "•••";

/** What follows such a label in a file's header is a name, however it is spelt. */
const SIGNATURE =
  /(\b(?:authors?|programmers?|name|student|(?:written|created|made) by)\s*:\s*|@author\s+)(\p{L}[^\n"']*)/giu;

/** Scripts in which a name runs on into the text around it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]+/gu;

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** The parts of `AdaLovelace2`. */
const PIECE = /(?:\p{Lu}\p{M}*)+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{N}+|\p{L}+/gu;

/** From this length, a name is taken for one even inside a longer word, as in `alovelace`. */
const DISTINCT = 5;

/** Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them. */
const PLAIN = new Map(
  Object.entries({ ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ŧ: "t", ŋ: "n", ə: "e" }).concat(
    Object.entries({ æ: "ae", œ: "oe", ß: "ss", þ: "th", ς: "σ" }),
  ),
);

/** Without case or accents. @type {(text: string) => string} */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN.get(letter) ?? letter);

/** @type {(names: string[]) => Mask} */
export function masker(names) {
  const replace = replacer(names);
  return (text) => replace(text, () => MASK);
}

/** For text that is to be edited: each name has a stand-in of its own. @type {(names: string[], text: string) => Veiled} */
export function veil(names, text) {
  /** @type {Map<string, string>} */
  const standIns = new Map();
  let number = 0;
  const standInFor = (/** @type {string} */ name) => {
    while (!standIns.has(name)) {
      number += 1;
      if (!text.includes(`‹${number}›`)) standIns.set(name, `‹${number}›`);
    }
    return standIns.get(name) ?? MASK;
  };
  return {
    shown: replacer(names)(text, standInFor),
    restore: (edited) =>
      [...standIns].reduceRight((rest, [name, it]) => rest.replaceAll(it, () => name), edited),
  };
}

/** @type {(names: string[]) => (text: string, cover: (name: string) => string) => string} */
function replacer(names) {
  const unspaced = new Set(names.flatMap((name) => name.match(UNSPACED) ?? []).flatMap(endings));
  const spaced = names.flatMap((name) => folded(name.replace(UNSPACED, " ")).match(WORD) ?? []);
  // An initial says little, and a number of one or two digits is more often a score.
  const words = new Set(spaced.filter((word) => word.length > (/^\d+$/.test(word) ? 2 : 1)));
  const distinct = [...words].filter((word) => word.length >= DISTINCT && /\D/.test(word));

  /** @type {(word: string) => boolean} */
  const isName = (word) =>
    words.has(word) ||
    [...word].some((_, at) => words.has(word.slice(0, at)) && words.has(word.slice(at))) ||
    // Canvas runs the family name and the given name together.
    (word.length >= DISTINCT &&
      distinct.some((name) => word.includes(name) || name.startsWith(word) || name.endsWith(word)));
  const longestFirst = [...unspaced].sort((a, b) => b.length - a.length);

  return (text, cover) => {
    const hidePiece = (/** @type {string} */ it) => (isName(folded(it)) ? cover(it) : it);
    const unsigned = text.replace(SIGNATURE, (_, label, name) => label + cover(name));
    return longestFirst
      .reduce((rest, name) => rest.replaceAll(name, cover), unsigned)
      .replace(WORD, (word) => (isName(folded(word)) ? cover(word) : word.replace(PIECE, hidePiece)));
  };
}

/** A whole name, and the given name that may follow its family name. @type {(name: string) => string[]} */
const endings = (name) => [name, ...[name.slice(1), name.slice(2)].filter((it) => it.length > 1)];
