const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');
const COMMON_WORDS = new Set(
  'a an and are as at be by can do does for from how i if in is it me my of on or s that the this to was we what when where which will with you your'.split(
    ' ',
  ),
);

/** Enough for "refunds" and "refunded" to meet "refund", and "shipping" to meet "ship". */
function stem(word: string): string {
  if (!/^[a-z]{4,}$/.test(word)) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/([^su])s$/, '$1')
    .replace(/(?<=...)(?:ing|ed|e)$/, '')
    .replace(/(?<=..)([^aeiou])\1$/, '$1');
}

/**
 * Chinese has no spaces, so it is cut into overlapping pairs of characters, which needs no dictionary
 * and suits Traditional and Simplified alike. The index also holds single characters, for one-character words.
 */
export function termsOf(text: string, use: 'index' | 'query'): string[] {
  const terms: string[] = [];
  for (const [word, unspaced] of text.normalize('NFKC').toLowerCase().matchAll(RUNS)) {
    if (!unspaced) {
      if (!COMMON_WORDS.has(word)) terms.push(stem(word));
      continue;
    }
    const characters = [...unspaced];
    for (const [index, character] of characters.entries()) {
      if (use === 'index' || characters.length === 1) terms.push(character);
      if (index > 0) terms.push(characters[index - 1] + character);
    }
  }
  return terms;
}
