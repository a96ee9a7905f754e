// A case may bring its own prompt to the target. Its baseline form then keeps the old prompt, and passes whatever
// became of the new one. So such a case is followed through a change of name, and flagged if it asks less too.

import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../core/collections.js';
import { listOf } from '../core/wording.js';
import type { CaseVersion, OwnPrompt } from '../suite/suite.js';
import type { PlanContext } from './context.js';
import type { PlannedCase, PlannedSuite } from './plan.js';

/** A case of the head, with the baseline's version of it if one was found. */
export interface CasePair {
  current: CaseVersion;
  former?: CaseVersion;
}

/** The closest first. A case with another name, prompt and request is compared with none, since a fall would prove nothing. */
const LIKENESSES: ((own: OwnPrompt) => unknown)[] = [
  ({ sources, request }) => [sources, request],
  ({ request, expectations }) => [request, expectations],
  ({ request }) => request,
];

/** For those of `pairs` that have no former version, the one among the rest of `formers` that each takes the place of. */
export function replacedVersions(
  pairs: readonly CasePair[],
  formers: readonly CaseVersion[],
): Map<CaseVersion, CaseVersion> {
  const taken = new Set(pairs.map(({ former }) => former));
  const replaced = new Map<CaseVersion, CaseVersion>();
  for (const likeness of LIKENESSES) {
    const keyOf = ({ case: { ownPrompt } }: CaseVersion): string | undefined =>
      ownPrompt && JSON.stringify(likeness(ownPrompt));
    const left = groupBy(
      formers.filter((version) => !taken.has(version) && keyOf(version)),
      keyOf,
    );
    for (const { current } of pairs.filter((pair) => !pair.former && !replaced.has(pair.current))) {
      const former = left.get(keyOf(current))?.shift();
      if (former) replaced.set(current, former);
      taken.add(former);
    }
  }
  return replaced;
}

function swapsPromptAndTest({ current, former }: PlannedCase, { changed }: PlanContext): boolean {
  const [before, after] = [former?.case.ownPrompt, current?.case.ownPrompt];
  if (!before || !after) return false;
  const keepsTest =
    after.request === before.request && before.expectations.every((own) => after.expectations.includes(own));
  return !keepsTest && !isDeepStrictEqual(after.sources.map(changed.onBase), before.sources);
}

/** The added cases that bring a new prompt, in a change whose removed cases take an old one away. */
function replacements(cases: readonly PlannedCase[], { changed }: PlanContext): PlannedCase[] {
  const onHead = ({ current }: PlannedCase): string[] =>
    current?.case.ownPrompt?.sources.map(changed.onBase) ?? [];
  const onBase = ({ current, former = current, examChange }: PlannedCase): string[] =>
    examChange === 'added' ? [] : (former?.case.ownPrompt?.sources ?? []);
  const after = new Set(cases.flatMap(onHead));
  const losesPrompt = cases.some((item) => !item.current && onBase(item).some((own) => !after.has(own)));
  if (!losesPrompt) return [];
  const before = new Set(cases.flatMap(onBase));
  return cases.filter((item) => item.examChange === 'added' && onHead(item).some((own) => !before.has(own)));
}

/** Takes a whole suite, since a case that does not run, or runs in another shard, may still hold a prompt. */
export function markSwappedPrompts(cases: readonly PlannedCase[], context: PlanContext): PlannedCase[] {
  const replacing = new Set(replacements(cases, context));
  return cases.map((item) =>
    replacing.has(item) || swapsPromptAndTest(item, context) ? { ...item, hasSwappedPrompt: true } : item,
  );
}

export function ownPromptFlags(suites: readonly PlannedSuite[]): string[] {
  return suites.flatMap(({ suite, cases }) => {
    const names = cases.filter(({ hasSwappedPrompt }) => hasSwappedPrompt).map(({ name }) => `"${name}"`);
    if (names.length === 0) return [];
    return [
      `The change gives ${listOf(names)} in ${suite.path} another prompt, and other inputs or checks at once, so the ` +
        'new prompt was not held to the old test. Review both, or change them in separate pull requests.',
    ];
  });
}
