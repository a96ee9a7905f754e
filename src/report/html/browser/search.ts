import type { Case } from './data.js';

const searchTexts = new Map<Case, string>();

function searchTextOf({ name, suite, target, explanations, flags, notes, trials }: Case): string {
  const said = [...trials.base, ...trials.head]
    .flatMap(({ turns }) => turns)
    .flatMap(({ input, steps, output }) => [input, output, ...steps.map(({ tool }) => tool)]);
  return [name, suite, target, ...explanations, ...flags, ...notes, ...new Set(said)].join(' ').toLowerCase();
}

/** `term` is in lower case. */
function mentions(item: Case, term: string): boolean {
  const text = searchTexts.get(item) ?? searchTextOf(item);
  searchTexts.set(item, text);
  return text.includes(term);
}

/** The cases that hold every word: first an exact name, then names that hold the words, then the rest. */
export function searchCases(cases: readonly Case[], search: string): Case[] {
  const terms = search.toLowerCase().split(/\s+/).filter(Boolean);
  const whole = terms.join(' ');
  const rankOf = (item: Case): number => {
    const name = item.name.toLowerCase();
    // A skill's case is also known without its folder.
    if (name === whole || name.endsWith(`/${whole}`)) return 0;
    return terms.every((term) => name.includes(term)) ? 1 : 2;
  };
  const found = cases.filter((item) => terms.every((term) => mentions(item, term)));
  return whole === '' ? found : found.sort((a, b) => rankOf(a) - rankOf(b));
}
