import {
  matchersOf,
  namesListedIn,
  type SemanticJudge,
  type StepExpectation,
  type StepPattern,
} from '../match/expectation.js';
import { matchSteps } from '../match/steps.js';
import type { CheckResult } from '../schema/trial.js';
import { requireKeys, toolName, toStepPattern, warnOnce } from '../suite/matchers.js';
import { map, oneOrMore, toList, words, writtenStep } from '../suite/schema/values.js';
import type { CaseContext, Written } from '../suite/syntax.js';
import { idleArgumentProblems, idleBanProblem, nearTool, notOfferedProblem } from '../suite/tool-names.js';
import { type At, itemsAt } from '../suite/written-file.js';
import { asksJudge, type CheckKind, describeScore, type Grading, oriented, resultOf } from './check-kind.js';
import type { JudgeScore } from './judge/question.js';
import type { StepsSemanticCheck } from './judged.js';

export const stepsSchema = map({
  contains: oneOrMore(writtenStep).optional().describe('These calls happened, in any order.'),
  not_contains: oneOrMore(writtenStep).optional().describe('None of these calls happened.'),
  contains_ordered: oneOrMore(writtenStep)
    .optional()
    .describe('These calls happened in this order, perhaps among others.'),
  equals: oneOrMore(writtenStep, 0)
    .optional()
    .describe('Exactly these calls, in this order. An empty list means no calls.'),
  only: oneOrMore(writtenStep).optional().describe('Every call is one of these. None of them is required.'),
  semantic: oneOrMore(words).optional().describe('Statements about the steps, for the judge.'),
  ignore: oneOrMore(words, 0)
    .optional()
    .describe('Globs of tools that "equals", "only" and diffs leave out.'),
});

const STEP_MODES = ['contains', 'not_contains', 'contains_ordered', 'equals', 'only'] as const;
/** These say what may not happen, and so expect no call. */
const LIMITING_MODES: readonly string[] = ['not_contains', 'only'];

const schema = { steps: stepsSchema.optional().describe('Checks on tool calls.') };

type StepsCheck = { kind: 'steps' } & StepExpectation;

/** The globs under a case's or a turn's `steps.ignore`. */
export function ignoredTools(
  written: object,
  at: At,
  context: Pick<CaseContext, 'file' | 'offer'>,
): string[] {
  const { steps }: Written<typeof schema> = written;
  return toList(steps?.ignore).map((glob) => toolName(context, [...at, 'steps', 'ignore'], glob));
}

export async function readSteps(
  { steps }: Written<typeof schema>,
  at: At,
  context: CaseContext,
): Promise<(StepsCheck | StepsSemanticCheck)[]> {
  const { file, ignore } = context;
  const checks: StepsCheck[] = [];
  requireKeys(file, [...at, 'steps'], steps);
  for (const mode of STEP_MODES) {
    if (steps?.[mode] === undefined) continue;
    const patterns: StepPattern[] = [];
    for (const [stepAt, step] of itemsAt([...at, 'steps', mode], steps[mode])) {
      const pattern = await toStepPattern(context, stepAt, step);
      const isBan = mode === 'not_contains';
      if (LIMITING_MODES.includes(mode) && pattern.times !== undefined) {
        file.error(
          [...stepAt, 'times'],
          `"times" has no meaning under "${mode}". Move the step to "contains".`,
        );
      }
      warnOfNames(context, stepAt, pattern, isBan || pattern.times === 0);
      patterns.push(pattern);
    }
    checks.push({ kind: 'steps', mode, patterns, ignore });
  }
  const judged = toList(steps?.semantic).map((statement) => ({ kind: 'steps-semantic', statement }) as const);
  return [...checks, ...judged];
}

function warnOfNames(context: CaseContext, at: At, pattern: StepPattern, isBan: boolean): void {
  const { file, offer } = context;
  const names = namesListedIn(pattern.name);
  if (names.length > 1)
    warnOnce(file, at, `"${pattern.name.trim()}" is one text, and not a list. Write [${names.join(', ')}].`);
  if (isBan) {
    const problems = [
      ...names.map((name) => idleBanProblem(offer, name)),
      ...idleArgumentProblems(offer, pattern),
    ];
    for (const problem of problems) if (problem) warnOnce(file, at, problem);
    return;
  }
  warnOfTypo(context, [...at, 'name'], pattern.name);
  const problem = notOfferedProblem(offer, pattern.name);
  if (problem) file.warn(at, problem);
}

function warnOfTypo({ file, tools }: CaseContext, at: At, name: string): void {
  if (tools.has(name) || /[*?[{]/.test(name)) return;
  const likely = nearTool(name, tools);
  if (likely) file.warn(at, `This suite defines no tool "${name}". Did you mean "${likely}"?`);
}

function stepResults(expectation: StepExpectation, { scope, engines, ask }: Grading): CheckResult[] {
  const { mode, patterns } = expectation;
  const deciding = new Map<string, JudgeScore>();
  // Under `only` every call must fit, so the worst decides. Elsewhere one call need only fit.
  const outranks = ({ score }: JudgeScore, other: JudgeScore): boolean =>
    mode === 'only' ? score < other.score : score > other.score;
  const judge: SemanticJudge = (statement, value, of) => {
    const judgement = ask({ kind: 'value', statement, turn: scope.turn, value: { of, value } });
    const known = deciding.get(statement);
    if (!known || outranks(judgement, known)) deciding.set(statement, judgement);
    return judgement.holds;
  };
  /** A call must fit every statement. */
  const decisive = (expected: StepPattern[]): JudgeScore | undefined =>
    expected
      .flatMap(matchersOf)
      .flatMap(({ semantic }) => (semantic === undefined ? [] : (deciding.get(semantic) ?? [])))
      .sort((a, b) => a.score - b.score)[0];

  const findings = matchSteps(expectation, scope.steps, { engines, judge, earlier: scope.earlier });
  const isBan = mode === 'not_contains';
  return findings.map((finding, index) => {
    const id = `steps.${mode}`;
    const result = resultOf(id, 'toolCorrectness', finding);
    const own = findings.length === patterns.length ? patterns.slice(index, index + 1) : patterns;
    const judgement = decisive(own);
    // When the two disagree, something else decided the check, such as the order of the steps.
    if (!judgement || (judgement.holds !== isBan) !== result.passed) return result;
    const misses = result.passed ? [] : [...finding.misses, describeScore(judgement)];
    return resultOf(id, 'toolCorrectness', { ...finding, misses, judged: oriented(judgement, isBan) });
  });
}

export const STEPS_CHECK: CheckKind<StepsCheck, typeof schema> = {
  kind: 'steps',
  schema,
  read: readSteps,
  takesVariables: true,
  needsJudge: ({ patterns }) => asksJudge(patterns.flatMap(matchersOf)),
  estimate: ({ mode, patterns }) => (LIMITING_MODES.includes(mode) ? 0 : patterns.length),
  matchers: ({ patterns }) => patterns.flatMap(matchersOf),
  grade: stepResults,
};
