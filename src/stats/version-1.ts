// How release 0.1.0 chose its trials. Its recordings hold no others, and their regressions were proved at a bar
// that depends on the suspects, so they are replayed with this steering. Nothing here may change what it chooses.

import { type CaseTrials, checkIds, held, missesOf, type Side, tally } from './case-trials.js';
import { isWorthPursuing, pairOutcomes } from './confirmation.js';
import { type Rule, usualHeadTrials } from './rule.js';
import type { Steering } from './steering.js';

/** The head's excess of misses is in standard errors. A faint one counts only if the head misses often. */
const HINT = { leastMisses: 4, clearExcess: 2, faintExcess: 1, oftenMissed: 0.1 };
const HINT_IN_SHARD = { leastMisses: 2, clearExcess: 1, faintExcess: 0, oftenMissed: 0.1 };

function hintsAtBroadDrop(cases: readonly CaseTrials[], rule: Rule): boolean {
  const base = tally(cases.flatMap(({ screen }) => screen.base.slice(0, 1)));
  const head = tally(cases.flatMap(({ screen }) => screen.head.slice(0, usualHeadTrials(rule))));
  const hint = rule.isShard ? HINT_IN_SHARD : HINT;
  if (base.trials === 0 || missesOf(head) < hint.leastMisses) return false;
  const missRate = missesOf(head) / head.trials;
  const fall = missRate - missesOf(base) / base.trials;
  const pooled = (missesOf(head) + missesOf(base)) / (head.trials + base.trials);
  const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / head.trials + 1 / base.trials));
  return fall > (missRate >= hint.oftenMissed ? hint.faintExcess : hint.clearExcess) * standardError;
}

export function steerAsVersion1(rule: Rule): Steering {
  return {
    wavesOf: (records) => [{ records, share: 1 }],
    nextScreening({ trials: { screen }, source: { terms } }) {
      const [base, head] = [tally(screen.base), tally(screen.head)];
      const isUnclear = missesOf(head) === 1 && head.passed < 3 && head.trials < rule.maxTrials;
      const needs: Record<Side, boolean> = {
        base: terms.hasBase && base.passed === 0 && base.trials < Math.min(3, rule.maxTrials),
        head: isUnclear || head.trials < usualHeadTrials(rule),
      };
      return (['base', 'head'] as const).filter((side) => needs[side]);
    },
    hypothesesOf({ trials, source: { terms } }) {
      const { base, head } = trials.screen;
      if (terms.isKnownFailing || missesOf(tally(head)) < 2) return undefined;
      const missed = head.flatMap(({ grade }) => grade.checks).filter(({ passed }) => !passed);
      const hasSeveral = checkIds(head).length > 1;
      const checks = [undefined, ...new Set(hasSeveral ? missed.map(({ id }) => id) : [])];
      const regressions = checks.filter((check) => base.some((trial) => held(trial, check)));
      return { regressions, failing: { check: undefined } };
    },
    suspectsFall: ({ trials }, check) => isWorthPursuing(pairOutcomes(trials, check)),
    suspectsBroadDrop: (records, { count, evidence, headMisses }) =>
      count > 0
        ? evidence >= 0.5 && headMisses > 0
        : hintsAtBroadDrop(
            records.map(({ trials }) => trials),
            rule,
          ),
  };
}
