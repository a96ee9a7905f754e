import { isDeepStrictEqual } from 'node:util';
import type { TargetType } from '../schema/report.js';
import { caseFingerprint } from '../store/identity.js';
import type { Config } from '../suite/config.js';
import type { CaseVersion, Suite } from '../suite/suite.js';
import { replacedVersions } from './own-prompts.js';
import type { PlannedCase } from './plan.js';

/** A suite, with the config of the side that it came from. */
interface SuiteOnSide {
  suite: Suite;
  config: Config;
}

/** A tool that only the other side has keeps that side's mocks, or its calls would go unanswered. */
function versionsByName(
  own: SuiteOnSide | undefined,
  other: SuiteOnSide | undefined,
): Map<string, CaseVersion> {
  if (!own) return new Map();
  const { suite, config } = own;
  const ownTools = new Set(suite.target.tools.map((tool) => tool.name));
  const borrowed = (other?.suite.target.tools ?? []).flatMap(({ name }) => {
    const mocks = other?.suite.settings.mocks[name];
    return mocks && !ownTools.has(name) ? [[name, mocks] as const] : [];
  });
  const settings = {
    ...suite.settings,
    judge: suite.settings.judge ?? config.judge,
    mocks: { ...Object.fromEntries(borrowed), ...suite.settings.mocks },
  };
  const withUser = { ...settings, simulator: config.simulator ?? settings.judge };
  return new Map(
    suite.cases.map((item) => [item.name, { case: item, settings: item.spec.user ? withUser : settings }]),
  );
}

/** A suite's cases, with no other side to compare them with. */
export function versionsIn(suite: Suite, config: Config): CaseVersion[] {
  return [...versionsByName({ suite, config }, undefined).values()];
}

function planCase(name: string, current: CaseVersion, former: CaseVersion | undefined): PlannedCase {
  if (!former) return { name, current, examChange: 'added' };
  if (current.case.knownFailing !== undefined && former.case.knownFailing === undefined) {
    return { name, current, former, examChange: 'marked_known_failing' };
  }
  const [isCritical, wasCritical] = [current.case.isCritical, former.case.isCritical];
  if (caseFingerprint(current) !== caseFingerprint(former) || (wasCritical && !isCritical))
    return { name, current, former, examChange: 'edited' };
  const isUnmarked = current.case.knownFailing === undefined && former.case.knownFailing !== undefined;
  return isUnmarked || (isCritical && !wasCritical)
    ? { name, current, examChange: 'edited' }
    : { name, current };
}

/** The head's cases, and the baseline's version of each one that the change edits, removes or excuses. */
export function planCases(head: SuiteOnSide | undefined, base: SuiteOnSide | undefined): PlannedCase[] {
  const currents = versionsByName(head, base);
  const modelsOf = (side?: SuiteOnSide): unknown => [side?.config.judge, side?.config.simulator];
  if (head?.suite === base?.suite && isDeepStrictEqual(modelsOf(head), modelsOf(base))) {
    return [...currents].map(([name, current]) => ({ name, current }));
  }
  const formers = versionsByName(base, head);
  const orphans = [...formers].filter(([name]) => !currents.has(name));
  const renamedFrom = new Map(orphans.map(([, version]) => [caseFingerprint(version), version]));
  const pairs = [...currents].map(([name, current]) => {
    const former =
      formers.get(name) ?? (orphans.length > 0 ? renamedFrom.get(caseFingerprint(current)) : undefined);
    return { name, current, former };
  });
  const replaced = replacedVersions(pairs, [...formers.values()]);
  const cases = pairs.map(({ name, current, former = replaced.get(current) }) =>
    planCase(name, current, former),
  );
  const kept = new Set([...pairs.map(({ former }) => former), ...replaced.values()]);
  const removed = orphans
    .filter(([, former]) => !kept.has(former))
    .map(([name, former]): PlannedCase => ({ name, former, examChange: 'removed' }));
  return [...cases, ...removed];
}

/** The version that a report describes. */
export function reportedVersion({ current, former }: PlannedCase): CaseVersion {
  return (current ?? former) as CaseVersion;
}

/** A skill's case is called `pdf/3`, after the skill's folder, since most skills number their cases from 1. */
export function casePrefix(type: TargetType, label: string): string {
  const skill = type === 'skill' && label.split('/').at(-2);
  return skill ? `${skill}/` : '';
}
