import { wordsOf } from './conversation.js';

/** A reply that the agent was given, and that it did not go on from with a tool's result. */
export interface Candidate {
  text: string;
  cutOff: boolean;
  /** Of its request. */
  hasTools: boolean;
  /** A user message of its request is the case's, with nothing added. */
  answersInput: boolean;
}

/** Longest first, so that a guardrail's "no" is not found inside the answer. */
function printedIn(stdout: string, candidates: readonly Candidate[]): Set<string> {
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
export function answerAmong(candidates: readonly Candidate[], stdout: string): Candidate | undefined {
  const printed = printedIn(stdout, candidates);
  const signs: ((candidate: Candidate) => boolean)[] = [
    ({ text }) => printed.has(text),
    ({ hasTools }) => hasTools,
    ({ answersInput }) => answersInput,
  ];
  return signs.reduce((left, sign) => (left.some(sign) ? left.filter(sign) : left), candidates).at(-1);
}
