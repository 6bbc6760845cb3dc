import {
  ACUTES,
  DIRECTIONS,
  PLAIN_LETTERS,
  SHORT,
  SHORTEN_FROM,
  SPACES,
  UNSEEN,
} from "./tables.js";

/** @param {string} text */
const spaced = (text) => text.split(SPACES).filter(Boolean).join(" ");

/** @param {string} name */
export const tidy = (name) =>
  spaced(
    name
      .replace(DIRECTIONS, "")
      .replace(/[\p{Cc}\p{Cs}]/gu, " ")
      .normalize("NFC"),
  );

/** @param {string} text */
export function fold(text) {
  // JavaScript has no casefold. A trip through the capitals does the same.
  const letters = [...text.replace(ACUTES, "'").normalize("NFKD")].map((letter) => {
    const small = letter.toLowerCase().toUpperCase().toLowerCase();
    return PLAIN_LETTERS[small] ?? small;
  });
  return spaced(letters.join("").replace(UNSEEN, ""));
}

/** @param {string[]} names */
export const sideName = (names) => names.join(" + ");

/** @param {string[]} names */
export function shortened(names) {
  if (names.length < SHORTEN_FROM) return [...names];
  const letters = names.map((name) => [...name]);
  const stems = letters.map((name) => name.slice(0, SHORT).join("").replace(/ +$/, ""));
  const tails = letters.map((name) => name.slice(SHORT).filter((c) => /[\p{L}\p{N}]/u.test(c)));
  const rivals = stems.map((stem, i) =>
    tails.filter((_, other) => other !== i && fold(stems[other]) === fold(stem)),
  );
  const shorts = names.map((name, i) => {
    if (!rivals[i].length) return stems[i];
    return letters[i].length <= SHORT + 1 ? name : null;
  });
  return names.map((_, i) => {
    const telling = tails[i].filter((letter, at) =>
      rivals[i].every((tail) => fold(tail[at] ?? "") !== fold(letter)),
    );
    const marks = [...telling, ...tails[i], ...names.map((_, number) => `${number + 1}`)];
    const taken = shorts.map((short) => fold(short ?? ""));
    const free = marks
      .map((mark) => stems[i] + [...mark.toUpperCase()][0])
      .filter((short) => !taken.includes(fold(short)));
    shorts[i] ??= free[0];
    return shorts[i];
  });
}
