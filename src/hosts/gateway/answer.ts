import { type Exchange, hasTools, userWordsIn, wordsOf } from './conversation.js';

/** Longest first, so that a guardrail's "no" is not found inside the answer. */
function printedIn(stdout: string, candidates: readonly Exchange[]): Set<string> {
  const printed = new Set<string>();
  let rest = wordsOf(stdout);
  for (const { text } of candidates.toSorted((a, b) => b.text.length - a.text.length)) {
    const words = wordsOf(text);
    if (words === '' || !rest.includes(words)) continue;
    printed.add(text);
    rest = rest.replaceAll(words, ' ');
  }
  return printed;
}

/** Tells the answer from a title, a guardrail's verdict or a sub-agent's report. Each sign settles a tie in those before it. */
export function answerAmong(
  candidates: readonly Exchange[],
  input: string,
  stdout: string,
): Exchange | undefined {
  const printed = printedIn(stdout, candidates);
  const signs: ((candidate: Exchange) => boolean)[] = [
    ({ text }) => printed.has(text),
    ({ body }) => hasTools(body),
    ({ sent }) => sent.some((item) => userWordsIn(item) === wordsOf(input)),
  ];
  return signs.reduce((left, sign) => (left.some(sign) ? left.filter(sign) : left), candidates).at(-1);
}
