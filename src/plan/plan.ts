import type { Problem } from '../core/errors.js';
import type { CaseReport } from '../schema/case-report.js';
import type { TargetReport } from '../schema/report.js';
import type { ModelSpec } from '../suite/config.js';
import type { SuiteSource } from '../suite/find-suites.js';
import type { Case, CaseSettings, Suite } from '../suite/suite.js';
import type { Target } from '../target/target.js';

/** One side of a suite: what is examined, and the model that it runs on. */
export interface Variant {
  target: Target;
  model?: ModelSpec;
}

/** One form of a case, with the settings that it is run under. */
export interface CaseVersion {
  case: Case;
  settings: CaseSettings;
}

export interface PlannedCase {
  name: string;
  /** The head's form. Absent when the change removes the case. */
  current?: CaseVersion;
  /** The baseline's form, which runs too when the change edits, removes or excuses the case. */
  former?: CaseVersion;
  examChange?: CaseReport['examChange'];
  /** Why the baseline cannot sit the head's form, although it sits other cases. */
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
  /** Why it runs, as in "the target changed". */
  why: string;
  control: boolean;
  /** The change brings the gate itself, so no case's failure is its doing. */
  isAdopted: boolean;
  cases: PlannedCase[];
  /** Set when the cases were generated. They can FLAG and never FAIL. */
  smoke?: TargetReport['smokeSuite'];
}

/** A changed target whose cases are yet to be generated. */
export interface SmokeTarget {
  head: Variant;
  base?: Variant;
}

/** A target that the change touches but that no case examines. */
export interface IdleTarget extends Pick<TargetReport, 'tool' | 'type' | 'change' | 'smokeSuite'> {
  flag: string;
}

export interface Plan {
  suites: PlannedSuite[];
  /** How many cases the whole run has. */
  size: number;
  smoke: SmokeTarget[];
  idle: IdleTarget[];
  problems: Problem[];
}
