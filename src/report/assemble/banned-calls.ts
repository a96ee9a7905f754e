import { groupBy } from '../../core/collections.js';
import type { CaseReport } from '../../schema/case-report.js';
import type { BannedCall } from '../../schema/report.js';
import { stepsOf } from '../../schema/trace.js';
import type { CheckResult, Trial } from '../../schema/trial.js';

// A ban is also missed when the agent halts before its turn, so only the explanation tells that the call was made.
const BANNED_BY_NAME = /^(?:Step found|Expected exactly 0 steps) with tool '(.+?)'(?:[.,]| where | and )/s;
const ALL_BANNED = /^Expected 0 step(?:s|\(s\)), but got /;

export function bannedTool(
  { passed, dimension, explanations }: CheckResult,
  { trace }: Trial,
): string | undefined {
  if (passed || dimension !== 'toolCorrectness') return undefined;
  const named = explanations.map((text) => BANNED_BY_NAME.exec(text)?.[1]).find(Boolean);
  if (named || !ALL_BANNED.test(explanations[0] ?? '')) return named;
  // The explanation passes over the tools that the case ignores.
  return /but got '(.+)'\.$/.exec(explanations[1] ?? '')?.[1] ?? stepsOf(trace)[0]?.tool;
}

function bannedIn(trial: Trial): { key: string; tool: string; label: string }[] {
  return trial.grade.checks.flatMap((check) => {
    const tool = bannedTool(check, trial);
    return tool === undefined ? [] : { key: `${check.id} ${tool}`, tool, label: check.label };
  });
}

/** The banned calls that a head trial made, and no baseline trial of the same case. */
export function newBannedCalls({ name, suite, trials }: CaseReport): BannedCall[] {
  const onBase = new Set(trials.base.flatMap(bannedIn).map(({ key }) => key));
  const onHead = trials.head.flatMap(bannedIn).filter(({ key }) => !onBase.has(key));
  return [...groupBy(onHead, ({ key }) => key).values()].map((calls) => {
    const [{ tool, label }] = calls;
    return { tool, case: name, suite, label, seen: calls.length };
  });
}
