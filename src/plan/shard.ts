import { InputError } from '../core/errors.js';
import { digest } from '../core/json.js';
import { VERSION } from '../core/version.js';
import { caseFingerprint, variantFingerprint } from '../store/identity.js';
import { reportedVersion } from './cases.js';
import type { PlanContext } from './context.js';
import type { Shard } from './options.js';
import { type Affected, isNewSkill, type PlannedSuite } from './plan.js';

export const SHARD_FORM = 'I/N, with I from 1 to N, as in 2/4';

/** Undefined when the text is not of that form. */
export function readShard(text: string): Shard | undefined {
  const [, index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text.trim()) ?? []).map(Number);
  return index >= 1 && index <= count ? { index, count } : undefined;
}

export function parseShard(text: string): Shard {
  const shard = readShard(text);
  if (shard) return shard;
  throw new InputError(`The shard is "${text}". Write it as ${SHARD_FORM}.`);
}

/** Depends on the name alone, so that adding a case moves no other case, and its cached trials stay useful. */
function isIn({ index, count }: Shard, ...name: string[]): boolean {
  return Number.parseInt(digest(name).slice(0, 8), 16) % count === index - 1;
}

export function takeShard(plan: Affected, shard: Shard): Affected {
  const partOf = (planned: PlannedSuite): PlannedSuite[] => {
    const cases = planned.cases.filter(({ name }) =>
      isIn(shard, planned.suite.path, isNewSkill(planned) ? '' : name),
    );
    return cases.length > 0 ? [{ ...planned, cases }] : [];
  };
  return {
    ...plan,
    suites: plan.suites.flatMap(partOf),
    bystanders: plan.bystanders.flatMap(({ planned, skills }) =>
      partOf(planned).map((part) => ({ planned: part, skills })),
    ),
    unreached: plan.unreached.filter(({ head }) => isIn(shard, head.target.label)),
    smoke: plan.smoke.filter(({ head }) => isIn(shard, head.target.label)),
    idle: plan.idle.filter(({ tool }) => isIn(shard, tool)),
  };
}

/** Equal for the shards of one run, and for no others. */
export function runIdentity(
  { suites, smoke, idle }: Affected,
  { sides, settings, directory }: PlanContext,
): string {
  return digest(
    [VERSION, sides.base?.sha ?? null, sides.head.sha, directory, settings.policy],
    suites.map(({ suite, head, base, control, cases }) => [
      [suite.path, variantFingerprint(head), base && variantFingerprint(base), control],
      cases.map((item) => [item.name, caseFingerprint(reportedVersion(item))]),
    ]),
    [smoke.map(({ head }) => variantFingerprint(head)), idle.map(({ tool }) => tool)],
  );
}
