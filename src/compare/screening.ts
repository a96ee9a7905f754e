import { type CaseHistory, type CaseTerms, missesOf, type Side, tally } from './history.js';
import type { Rule } from './rule.js';

/** Passes that clear one stray miss. */
const PASSES_TO_CLEAR = 3;
/** Misses in a row after which the base is taken to fail. */
const BASE_MISSES = 3;

/** The trials to run next. None, once the case is either cleared or a suspect. */
export function nextScreening({ screen }: CaseHistory, terms: CaseTerms, rule: Rule): Side[] {
  const head = tally(screen.head);
  const base = tally(screen.base);
  const unclear = missesOf(head) === 1 && head.passed < PASSES_TO_CLEAR && head.trials < rule.maxTrials;
  const headTrials = Math.max(rule.screenTrials - head.trials, unclear ? 1 : 0);
  const needsBase = terms.hasBase && base.passed === 0 && base.trials < Math.min(BASE_MISSES, rule.maxTrials);
  return [...(needsBase ? ['base' as const] : []), ...Array<Side>(headTrials).fill('head')];
}

export function isSuspect({ screen }: CaseHistory): boolean {
  return missesOf(tally(screen.head)) >= 2;
}
