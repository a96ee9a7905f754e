/** Splits as a shell does, and expands nothing. A quote that is never closed is an apostrophe. */
export function shellWords(text: string, separator = /\s/): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (const [piece, single, double, escaped] of text.matchAll(/'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|./gs)) {
    const quoted = single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped;
    if (quoted !== undefined || !separator.test(piece)) word = (word ?? '') + (quoted ?? piece);
    else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  return word === undefined ? words : [...words, word];
}
