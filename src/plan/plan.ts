import type { Problem } from '../core/errors.js';
import type { SuiteSource } from '../load/find-suites.js';
import type { CaseReport } from '../schema/case-report.js';
import type { TargetReport } from '../schema/report.js';
import type { Slot } from '../stats/case-record.js';
import type { Side } from '../stats/case-trials.js';
import { type DebtPolicy, debtPolicyOf, type Rule } from '../stats/rule.js';
import type { TrialSpec } from '../store/identity.js';
import type { GatePolicy, ModelSpec } from '../suite/config.js';
import type { CaseVersion, Suite, Tester } from '../suite/suite.js';
import type { Skill } from '../target/skill.js';
import type { Variant } from '../target/target.js';
import type { EditedFile } from './edited-files.js';

export interface PlannedCase {
  name: string;
  /** The head's version. Absent when the change removes the case. */
  current?: CaseVersion;
  /** The baseline's version, which runs too when the change edits, removes or excuses the case. */
  former?: CaseVersion;
  examChange?: CaseReport['examChange'];
  /** It runs only to show whether its skill still triggers, although it does not say that it should. */
  isStandIn?: boolean;
  /** Its only check is one that we inferred, and the suite never wrote. */
  isInferred?: boolean;
  /** The change does not reach it, so it runs only if a narrowed run asks for it. */
  isUnaffected?: boolean;
  /** The change replaces its own prompt and its test at once. */
  hasSwappedPrompt?: boolean;
  /** Why the baseline cannot run the head's version, although it runs other cases. */
  baselineFault?: string;
}

export interface PlannedSuite {
  /** The head's, or the baseline's when the change removes the file. */
  suite: Suite;
  /** Where the head has it. */
  source?: SuiteSource;
  head: Variant;
  base: Variant | null;
  /** Why there is no base although the baseline has the target. */
  baselineFault?: string;
  /** The other skills on offer. */
  catalog: string[];
  change: TargetReport['change'];
  /** The target's changed files. Absent when its trials will not show which of them were used. */
  edit?: EditedFile[];
  /** Why it runs, as in "the target changed". */
  why: string;
  control: boolean;
  /** The change brings the gate itself, so no case's failure is its doing. */
  isAdopted: boolean;
  cases: PlannedCase[];
  /** This is part of its suite. Cases that stop at the trigger do not count, since they have no control. */
  isPartial: boolean;
  /** The change edits its target, or a file that it depends on. */
  hasEdit?: boolean;
  /** It runs only because a neighbour or a dependency changed, or because it comes with the gate. */
  isUntouched?: boolean;
  /** Set when the cases were generated. They can FLAG and never FAIL. */
  smoke?: TargetReport['smokeSuite'];
}

/** Cases that the change affects only if their agent turns to one of the other skills on offer. */
export interface Bystander {
  planned: PlannedSuite;
  /** Those whose text or files changed. */
  skills: Skill[];
}

/** A changed target whose cases are yet to be generated. */
export interface SmokeTarget {
  head: Variant;
  base?: Variant;
}

/** A target that the change touches but that no case covers. */
export interface IdleTarget extends Pick<TargetReport, 'tool' | 'type' | 'change'> {
  flag: string;
  /** Set when a smoke set is written for it, though not run. */
  unrun?: SmokeTarget;
}

/** What is to be run. */
export interface Affected {
  suites: PlannedSuite[];
  /** Suites whose target was edited where none of their cases would see it. They have no case to run. */
  unreached: PlannedSuite[];
  bystanders: Bystander[];
  smoke: SmokeTarget[];
  idle: IdleTarget[];
  /** The targets' files whose text changed only in its formatting. */
  reformatted: string[];
  problems: Problem[];
  flags: string[];
}

/** The selection is one shard's, where the run is split. */
export interface Plan extends Affected {
  rule: Rule;
  /** The rule of a run without the stand-ins, which a version 1 recording does not have. */
  version1Rule: Rule;
  /** Set for a shard, and equal for all those of one run. */
  runId?: string;
  notes: string[];
}

/** Who judges a suite: the judge's model, and the Testers by name. */
export interface JudgeConfig {
  spec?: ModelSpec;
  testers: Record<string, Tester>;
}

/** With no judge named, the baseline's model judges, so that a change of model does not judge itself. */
export function judgeConfigOf({ base, head }: PlannedSuite, { settings }: CaseVersion): JudgeConfig {
  return { spec: settings.judge ?? base?.model ?? head.model, testers: settings.testers };
}

/** Who plays the user of a case that has one. Like the judge, it is one model for both sides. */
export function simulatorOf(planned: PlannedSuite, version: CaseVersion): ModelSpec | undefined {
  return version.case.spec.user && (version.settings.simulator ?? judgeConfigOf(planned, version).spec);
}

/** A trial of one side. Without a baseline, it is the head's. */
export function trialSpecOf(planned: PlannedSuite, version: CaseVersion, side: Side, slot: Slot): TrialSpec {
  const { suite, base, head } = planned;
  const [variant, otherSide] = side === 'base' && base ? [base, head] : [head, base ?? undefined];
  return {
    suitePath: suite.path,
    side,
    variant,
    otherSide,
    version,
    judge: judgeConfigOf(planned, version).spec,
    simulator: simulatorOf(planned, version),
    slot,
  };
}

export function sampleOf(planned: PlannedSuite, version: CaseVersion, side: Side, index = 0): TrialSpec {
  return trialSpecOf(planned, version, side, { series: 'sample', index });
}

/** The head's version of a case, and then the baseline's where that runs too. */
export function versionsOf({ current, former }: PlannedCase): CaseVersion[] {
  return [current, former].filter((version) => version !== undefined);
}

/** A smoke set flags whatever it shows. An inferred check that the baseline misses too was a wrong guess, and no fault of the suite's. */
export function debtPolicyFor(
  { suite, smoke }: PlannedSuite,
  item: PlannedCase,
  policy: GatePolicy,
  rule: Rule,
): DebtPolicy {
  if (smoke && !rule.isVersion1) return { alreadyFailing: 'ignore', alreadyFlaky: 'ignore' };
  const debt = debtPolicyOf(policy, rule, suite.isBenchmark);
  return item.isInferred ? { ...debt, alreadyFailing: 'ignore' } : debt;
}

/** Its cases are held to `threshold` together, and none by itself. */
export function isNewSkill({ suite, change }: PlannedSuite): boolean {
  return suite.isBenchmark && change === 'added';
}

/** An edit seldom takes away all that a target adds, and this many cases show that it has not. */
const FIRST_CONTROLS = { usual: 12, few: 2 };

/** How many of a target's cases its control starts with. The rest follow when those show no lift. */
export function controlledCases({ control, change, isPartial, smoke }: PlannedSuite, rule: Rule): number {
  if (!control || (change === 'unchanged' && isPartial)) return 0;
  if (rule.reportsDebt || rule.isVersion1 || (change === 'added' && !smoke)) return Infinity;
  return rule.isLarge || smoke ? FIRST_CONTROLS.few : FIRST_CONTROLS.usual;
}
