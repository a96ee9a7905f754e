import type { Engines, Matcher } from '../match/expectation.js';
import type { StepFinding } from '../match/steps.js';
import type { Model } from '../model/model.js';
import type { Step, Trace } from '../schema/trace.js';
import { type CheckResult, type Dimension, TOP_SCORE } from '../schema/trial.js';
import type { ModelSpec } from '../suite/config.js';
import type { Keys } from '../suite/schema/settings.js';
import type { CaseSettings, CaseSpec, Check } from '../suite/suite.js';
import type { CheckSyntax } from '../suite/syntax.js';
import type { Target } from '../target/target.js';
import type { Ask, JudgeAnswer, JudgeScore } from './judge/question.js';

/** One kind of check: how it is written, what it costs and how it is graded. */
export interface CheckKind<Own extends Check = Check, Schema extends Keys = Keys, Prepared extends Own = Own>
  extends CheckSyntax<Schema> {
  kind: Own['kind'];
  /** Whether grading may ask the suite's judge, or one of its Testers. */
  needsJudge(check: Own): boolean;
  /** How many tool calls it expects, for the estimate of a run's requests. */
  estimate?(check: Own): number;
  /** The matchers that it uses, so that their engines are loaded first. */
  matchers?(check: Own): Matcher[];
  /** Its texts take the case's `{{variables}}`, which are filled before it is graded. */
  takesVariables?: boolean;
  /** A host runs a case differently when it has a check of this kind. */
  steersHost?: boolean;
  /** The models that it names to judge it, in place of the suite's judge. */
  judges?(check: Own): ModelSpec[];
  /** Work that must be awaited, done once for a trial. `grade` is given the check that this gives. */
  prepare?(check: Own, grading: Pick<Grading, 'request' | 'scope'>): Promise<Prepared>;
  /**
   * Pure, and called twice: to learn what it asks a judge, and again with the answers. Results are numbered
   * afterwards, so their ids need not differ. Throws a NotRecordedError when the trace cannot tell.
   */
  grade(check: Prepared, grading: Grading): CheckResult[];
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

/** Checks, and the part of a trace that they look at: one turn, or the whole case. */
export interface Scope {
  checks: Check[];
  /** From 0. Absent for the whole case. */
  turn?: number;
  /** False for a turn that the agent halted before. */
  reached: boolean;
  /** By turn. */
  steps: Step[][];
  /** How many steps of the trace come before these. */
  offset: number;
  output: string;
  /** The calls in `history` and in earlier turns. */
  earlier: Step[];
}

/** What a scope's checks are run with. */
export interface Grading {
  request: GradeRequest;
  scope: Scope;
  engines: Engines;
  ask: Ask;
}

/** The scope's steps, each with its number in the whole trace, from 1. */
export function numberedSteps({ steps, offset }: Scope): { number: number; step: Step }[] {
  return steps.flat().map((step, index) => ({ number: offset + index + 1, step }));
}

export function stepNumbers(scope: Scope): number[] {
  return numberedSteps(scope).map(({ number }) => number);
}

/** What a check found, with the judge's score where that decided it. */
export type Finding = StepFinding & Pick<CheckResult, 'judged'>;

export function resultOf(id: string, dimension: Dimension, finding: Finding): CheckResult {
  const { label, misses, fault, judged } = finding;
  const passed = misses.length === 0;
  const result = { id, label, dimension, passed, explanations: misses };
  return { ...result, ...(fault && !passed && { fault }), ...(judged && { judged }) };
}

/** A check that the judge's score decides alone. The finding's misses count only if it does not hold. */
export function judgedResult(
  id: string,
  dimension: Dimension,
  finding: StepFinding,
  judgement: JudgeScore,
): CheckResult {
  const { holds, score, reason } = judgement;
  const misses = holds ? [] : [...finding.misses, describeScore(judgement)];
  return resultOf(id, dimension, { ...finding, misses, judged: { score, reason } });
}

/** A higher score is always the better one, so that of a statement which must not hold is turned round. */
export function oriented({ score, reason }: JudgeAnswer, isNegated: boolean): JudgeAnswer {
  return { score: isNegated ? TOP_SCORE - score : score, reason };
}

export function describeScore({ score, reason }: JudgeScore): string {
  // Rounded down, so that a miss never reads as the passing score.
  return `The judge gave ${Math.floor(score * 100 + 1e-6) / 100} of ${TOP_SCORE}${reason ? `: ${reason}` : '.'}`;
}

export function asksJudge(matchers: readonly Matcher[]): boolean {
  return matchers.some(({ semantic }) => semantic !== undefined);
}
