import { groupBy, sum } from '../core/collections.js';
import { canonicalJson } from '../core/json.js';
import { count, listOf } from '../core/wording.js';
import { isSkillFile } from '../suite/file-names.js';
import type { Suite } from '../suite/suite.js';
import { pathsNamedBy } from '../target/dependencies.js';
import type { PlanContext } from './context.js';
import type { PlannedCase, PlannedSuite } from './plan.js';
import { labelOf } from './variants.js';

function changesCatalog({ current, former }: PlannedCase): boolean {
  return Boolean(
    current && former && canonicalJson(current.settings.catalog) !== canonicalJson(former.settings.catalog),
  );
}

/** Every form of a case sees the head's catalog, so narrowing it could hide a skill that steals requests. */
export function catalogFlags(suites: readonly PlannedSuite[], { changed }: PlanContext): string[] {
  const skills = changed.paths.filter(isSkillFile);
  return suites
    .filter(({ head, catalog, cases }) => {
      const isLeftOut = (path: string): boolean =>
        !catalog.includes(path) && !head.target.files.includes(path);
      return skills.some(isLeftOut) && cases.some(changesCatalog);
    })
    .map(({ suite }) => `The change edits "catalog" in ${suite.path}, and also a skill that it leaves out.`);
}

/** The changed files that these cases' `verify` commands name. */
export function changedVerifiers(
  cases: readonly PlannedCase[],
  { changed, directory }: PlanContext,
): string[] {
  const commands = new Set(cases.flatMap(({ current }) => current?.case.spec.verify ?? []));
  const named = new Set([...commands].flatMap((command) => pathsNamedBy(command, directory)));
  return changed.paths.filter((path) => named.has(path));
}

/** Each side runs its own copy of such a file, so the head's cannot be held to the baseline's form. */
export function verifierFlags(suites: readonly PlannedSuite[], context: PlanContext): string[] {
  const paths = suites.flatMap(({ base, head, cases }) => {
    const existing = base ? cases.filter(({ examChange }) => examChange !== 'added') : [];
    return changedVerifiers(existing, context).filter((path) => !head.target.files.includes(path));
  });
  if (paths.length === 0) return [];
  return [
    `The change edits ${listOf([...new Set(paths)])}, which "verify" runs, so the two sides had different checks.`,
  ];
}

/** The removed cases run one last time and may well pass, but the next edit would meet none. */
export function lastSuiteFlags(suites: readonly PlannedSuite[], onHead: readonly Suite[]): string[] {
  const tested = new Set(onHead.map(({ target }) => labelOf(target)));
  const lost = suites.filter(({ source, head }) => !source && !tested.has(labelOf(head.target.spec)));
  const remaining = new Set(onHead.map(({ path }) => path));
  const dropped = lost.filter(
    ({ suite }) => suite.target.ref.kind === 'template' && remaining.has(suite.path),
  );
  const whole = lost.filter((item) => !dropped.includes(item));
  const flags = [...groupBy(dropped, ({ suite }) => suite.path)].map(
    ([path, own]) =>
      `The change removes ${targetsOf(own)} from ${path}, which leaves later edits untested there.`,
  );
  if (whole.length === 0) return flags;
  return [
    ...flags,
    `The change leaves ${targetsOf(whole)} with no suite, since it deletes, empties or renames ${listOf([...new Set(whole.map(({ suite }) => suite.path))])}. Restore the file, under a name that is read as a suite.`,
  ];
}

function targetsOf(suites: readonly PlannedSuite[]): string {
  return listOf([...new Set(suites.map(({ head }) => head.target.label))]);
}

/** Below this, a suite can miss a good deal. */
const ADVISED_CASES = 20;

/** Takes the suites of the whole run, so that every shard says the same. */
export function sizeNotes(suites: readonly PlannedSuite[]): string[] {
  const small = [...groupBy(suites, ({ head }) => head.target.label)]
    .filter(([, own]) => own.some(({ change, isPartial }) => change !== 'unchanged' || !isPartial))
    .map(([tool, own]) => ({ tool, written: sum(own.map(({ suite }) => suite.cases.length)) }))
    .filter(({ written }) => written < ADVISED_CASES);
  const [first, second] = small;
  if (!first) return [];
  const have = second
    ? `${listOf(small.map(({ tool }) => tool))} have fewer than ${ADVISED_CASES} cases each`
    : `${first.tool} has ${count(first.written, 'case')}`;
  return [`${have}. A sound suite has 20 to 50.`];
}
