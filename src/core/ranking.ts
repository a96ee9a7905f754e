import { groupBy } from './collections.js';

const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+)/u;

/** Words, and pairs of characters in scripts without spaces: a dictionary would vary with Node's version. */
function termsOf(text: string): string[] {
  const terms = text
    .normalize('NFKC')
    .toLowerCase()
    .split(UNSPACED)
    .flatMap((run, index) => {
      if (index % 2 === 0) return run.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
      const characters = [...run];
      return characters.length === 1 ? [run] : characters.slice(1).map((next, at) => characters[at] + next);
    });
  return [...new Set(terms)];
}

/**
 * Orders all the items by the terms that they share with a query, rare terms counting most. Ties keep their
 * given order. A search library is far slower here, as each query is a whole description.
 */
export function createRanking<T>(items: readonly T[], textOf: (item: T) => string): (query: string) => T[] {
  const uses = items
    .map((item) => termsOf(textOf(item)))
    .flatMap((terms, index) => terms.map((term) => ({ term, index, weight: 1 / Math.sqrt(terms.length) })));
  const holders = groupBy(uses, ({ term }) => term);
  return (query) => {
    const scores = new Float64Array(items.length);
    for (const term of termsOf(query)) {
      const sharing = holders.get(term) ?? [];
      const rarity = Math.log(items.length / sharing.length) ** 2;
      for (const { index, weight } of sharing) scores[index] = (scores[index] ?? 0) + rarity * weight;
    }
    return items
      .map((item, index) => ({ item, score: scores[index] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .map(({ item }) => item);
  };
}
