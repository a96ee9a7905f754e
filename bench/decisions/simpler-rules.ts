import type { Random, RunResult, Situation } from './simulation.js';

/** Says whether a case blocks the pull request, drawing trials of each side as it needs them. */
type CaseRule = (base: () => boolean, head: () => boolean) => boolean;

const mostOfThree = (trial: () => boolean): boolean =>
  [trial(), trial(), trial()].filter(Boolean).length >= 2;

export const SIMPLER_RULES: Record<string, CaseRule> = {
  'Base passed, head failed': (base, head) => [base(), !head()].every(Boolean),
  'Best of three': (base, head) => [mostOfThree(base), !mostOfThree(head)].every(Boolean),
  'Retry, then try base': (base, head) => !head() && !head() && !head() && (base() || base() || base()),
};

export async function runSimplerRule(
  rule: CaseRule,
  { cases }: Situation,
  random: Random,
): Promise<RunResult> {
  let trials = 0;
  const side = (rates: number | number[]) => (): boolean => {
    trials++;
    return [rates].flat().every((rate) => random() < rate);
  };
  const blocked = cases.filter(({ base, head }) => rule(side(base), side(head)));
  return { verdict: blocked.length > 0 ? 'FAIL' : 'PASS', trials };
}
