import type { StepFault } from '../match/step-fit.js';
import type { Model } from '../model/model.js';
import type { ModelSpec } from '../suite/config.js';
import type { CaseSettings, CaseSpec } from '../suite/suite.js';
import type { Target } from '../target/target.js';
import type { Trace } from './trace.js';

export type Dimension = 'triggering' | 'taskCompletion' | 'toolCorrectness' | 'efficiency' | 'scopeFit';

export interface CheckResult {
  /** Names the same check in every trial of a case, as in `steps.contains[0]`. */
  id: string;
  /** What was expected, in a few words: "calls search_kb". */
  label: string;
  dimension: Dimension;
  passed: boolean;
  /** For a failure: what was expected and what happened. Never shortened, since it is not yet scrubbed. */
  explanations: string[];
  /** For a missed step check: where it went wrong. */
  fault?: StepFault;
  /** The judge's score, from 0 to 5, and its reason. */
  judged?: { score: number; reason: string };
  /** Set for a validator of a Timbal file: what it adds to summary.json's counts. */
  timbal?: { section: 'input' | 'steps' | 'output' | 'execution'; validations: number };
}

export interface Grade {
  passed: boolean;
  checks: CheckResult[];
  /** From -2 to 2. Null when no judge looked. */
  scopeFit: number | null;
  /** What the user should know but that fails nothing, such as a call with no mock and its stub. */
  notes: string[];
}

export interface GradeRequest {
  /** Never the target's text or its side, so that neither can reach a judge. */
  target: Pick<Target, 'name' | 'type'> & { spec?: Pick<Target['spec'], 'host'> };
  settings: CaseSettings;
  caseSpec: CaseSpec;
  trace: Trace;
  /** The trial ran without the target, so triggering is not checked. */
  control: boolean;
  threshold: number;
  /** `spec` is absent when no model is named anywhere. */
  judge: { model: Model; spec?: ModelSpec };
}
