import { isDeepStrictEqual } from 'node:util';
import type { Scope } from '../checks/check-kind.js';
import { groupBy } from '../core/collections.js';
import { type JsonObject, objectAt } from '../core/json.js';
import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import { withVariables } from '../hosts/variables.js';
import { type Engines, loadEngines, matchersOf, type StepExpectation } from '../match/expectation.js';
import { matchSteps } from '../match/steps.js';
import { scopesOf } from '../run/grade-trial.js';
import type { CaseReport } from '../schema/case-report.js';
import type { CheckResult, Trial } from '../schema/trial.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { readYaml } from '../suite/read-yaml.js';
import { toList } from '../suite/schema/values.js';
import type { Case, CaseSpec, Check } from '../suite/suite.js';
import type { Draft } from './draft.js';
import { mendList, unsteady } from './mend-steps.js';
import { type LocatedCase, openSuite, reloadCase } from './proof.js';
import { BY_HAND, Refusal } from './refusal.js';
import { withValue } from './splice.js';
import { HeadSteps, matchContext } from './steady-steps.js';

type StepsCheck = Check & StepExpectation;

const STEP_RESULT = /^(?:turns\[\d+\]\.)?steps\.(?:contains|not_contains|contains_ordered|equals|only)\[/;
/** The share of trials that may miss another check by chance. */
const STRAY_SHARE = 0.25;

const isStepsCheck = (check: Check): check is StepsCheck => check.kind === 'steps';
const missesOf = ({ grade }: Trial): CheckResult[] => grade.checks.filter(({ passed }) => !passed);

/** The step checks of each turn and then of the whole case, which is the order of `scopesOf`. */
function stepChecksOf({ turns, checks }: CaseSpec): StepsCheck[][] {
  return [...turns.map((turn) => turn.checks), checks].map((own) => own.filter(isStepsCheck));
}

function withoutStepChecks({ spec, ...rest }: Case): Case {
  const others = (checks: Check[]): Check[] => checks.filter((check) => !isStepsCheck(check));
  const turns = spec.turns.map((turn) => ({ ...turn, checks: others(turn.checks) }));
  return { ...rest, spec: { ...spec, turns, checks: others(spec.checks) } };
}

/** The trials are scrubbed, so the checks must be too, or an address would no longer equal itself. */
async function comparable(spec: CaseSpec, scrubber: Scrubber): Promise<[StepsCheck[][], Engines]> {
  const checks = await scrubber.scrub(withVariables(stepChecksOf(spec), spec.vars));
  return [checks, await loadEngines(checks.flat().flatMap(({ patterns }) => patterns.flatMap(matchersOf)))];
}

function scopesAt(position: number, spec: CaseSpec, trials: readonly Trial[]): Scope[] {
  return trials.map(({ trace }) => scopesOf(spec, trace)[position] as Scope);
}

/** How the ids of one list's results start, up to the place of an item. */
function resultPrefix(position: number, { turns }: CaseSpec, { mode }: StepsCheck): string {
  return `${position < turns.length ? `turns[${position}].` : ''}steps.${mode}[`;
}

function refuseOtherMisses(head: readonly Trial[]): void {
  const misses = head.map((trial) => missesOf(trial).filter(({ id }) => !STEP_RESULT.test(id)));
  const isStray = misses.filter((own) => own.length > 0).length <= head.length * STRAY_SHARE;
  const [worst] = [...groupBy(misses.flat(), ({ id }) => id).values()].sort((a, b) => b.length - a.length);
  if (!worst || (isStray && head.flatMap(missesOf).length > misses.flat().length)) return;
  throw new Refusal(
    `The head misses "${worst[0].label}" in ${worst.length} of ${head.length} trials, and only plain checks on steps can be rewritten. ${BY_HAND}`,
  );
}

/** Rewrites the step checks that the head misses, and says what they no longer check. */
export async function rewriteCase(
  draft: Draft,
  located: LocatedCase,
  { head, base }: CaseReport['trials'],
  scrubber: Scrubber,
): Promise<{ draft: Draft; dropped: string[] }> {
  const { suite, item, index, source } = located;
  const { spec } = item;
  if (source.format !== OWN_FORMAT.name) {
    throw new Refusal(`Only the step checks of stepgate's own format can be rewritten. ${BY_HAND}`);
  }
  refuseOtherMisses(head);
  const file = await openSuite(draft, located);
  const written = readYaml(file.path, file.text, []);
  const missed = new Set(head.flatMap(missesOf).map(({ id }) => id));
  const filter = { ignoreTools: spec.ignoreTools, ignoreArguments: suite.settings.ignoreArguments };
  const [checksByScope, engines] = await comparable(spec, scrubber);
  const dropped: string[] = [];
  let { text } = file;

  for (const [position, checks] of checksByScope.entries()) {
    const isTurn = position < spec.turns.length;
    const at = ['cases', index, ...(isTurn ? ['turns', position] : []), 'steps'];
    const steps: JsonObject = { ...objectAt(written.valueAt(at)) };
    const seen = new HeadSteps(
      scopesAt(position, spec, head),
      scopesAt(position, spec, base),
      filter,
      engines,
    );
    for (const check of checks) {
      const { mode, patterns } = check;
      const isOrdered = mode === 'equals' || mode === 'contains_ordered';
      const isMissed = (place: number): boolean =>
        missed.has(`${resultPrefix(position, spec, check)}${isOrdered ? 0 : place}]`);
      if (!isMissed(0) && !patterns.some((_pattern, place) => isMissed(place))) continue;
      const before = objectAt(written.valueAt(at))[mode];
      const { items, dropped: lost } = mendList(check, toList(before), isMissed, seen);
      dropped.push(...lost);
      const [only] = items;
      delete steps[mode];
      // With no call left to expect, the case says so, and does not stop checking.
      if (only === undefined) steps.equals = [];
      else steps[mode] = items.length === 1 && !Array.isArray(before) ? only : items;
    }
    if (checks.length > 0) text = withValue(text, at, steps);
  }

  const edited = draft.with(file, text);
  const after = await reloadCase(edited, located, withoutStepChecks);
  await proveSteps(spec, after.spec, head, scrubber);
  return { draft: edited, dropped };
}

/** Every trial of the head must meet each check that changed. Their grades vouch for the others. */
async function proveSteps(
  before: CaseSpec,
  after: CaseSpec,
  head: readonly Trial[],
  scrubber: Scrubber,
): Promise<void> {
  const [[former], [current, engines]] = await Promise.all([
    comparable(before, scrubber),
    comparable(after, scrubber),
  ]);
  const missed = head.flatMap(missesOf).map(({ id }) => id);
  for (const [position, checks] of current.entries()) {
    for (const check of checks) {
      const isUnchanged = former[position]?.some((old) => isDeepStrictEqual(old, check));
      if (isUnchanged && !missed.some((id) => id.startsWith(resultPrefix(position, after, check)))) continue;
      const failing = scopesAt(position, after, head).filter(
        (scope) =>
          !scope.reached ||
          matchSteps(check, scope.steps, matchContext(scope, engines)).some(
            ({ misses }) => misses.length > 0,
          ),
      );
      if (failing.length > 0 || isUnchanged) {
        throw unsteady(`no "${check.mode}" made of its steady steps holds in all ${head.length} trials`);
      }
    }
  }
}
