import { asksJudge, type CheckKind, describeScore, type Grading, resultOf } from '../../checks/check-kind.js';
import type { Json } from '../../core/json.js';
import { type CheckResult, type Dimension, TOP_SCORE } from '../../schema/trial.js';
import type { HostSpec } from '../../suite/suite.js';
import { executionResults, regexOf, UNCHECKED } from './execution.js';
import { describeSequence, parallelMiss, sequenceMiss } from './flow.js';
import { pythonRepr } from './python.js';
import { type FlowTest, type JudgedTest, type SpanCheck, type SpanValidator, spanNeeds } from './rules.js';
import { describeTarget, type SpanNode, spansAt, spanTree, valueAt } from './span-tree.js';
import { testValue, transformed, typeName } from './value-tests.js';

type SpanResult = { misses: string[] } & Pick<CheckResult, 'fault' | 'judged'>;

/** One result for each `name!` validator. */
function spanResults(validators: readonly SpanValidator[], grading: Grading): CheckResult[] {
  const { trace, caseSpec, target } = grading.request;
  const errors = executionResults(trace, false);
  const sent = { prompt: caseSpec.turns[0]?.input ?? '', ...caseSpec.params };
  const root = spanTree(trace, sent, marksBatches(target.spec?.host));
  const results = validators.map((validator): CheckResult => {
    const { judged, ...finding }: SpanResult =
      errors.length > 0 ? { misses: [UNCHECKED] } : spanResultOf(validator, root, grading);
    const id = describeTarget([...validator.target, { name: validator.key }]);
    const dimension = dimensionOf(validator);
    const result = resultOf(id, dimension, { label: labelOf(validator), ...finding });
    const validations = errors.length > 0 ? 0 : 1;
    const section = dimension === 'toolCorrectness' ? 'steps' : 'output';
    return {
      ...result,
      ...(judged && { judged }),
      timbal: { section, validations },
    };
  });
  return [...errors, ...results];
}

/** Codex's transcript cannot say which calls were parallel, and an agent that prints ours need not. */
function marksBatches(host: HostSpec | undefined): boolean {
  const format = host && 'format' in host ? host.format : host?.kind;
  return format !== 'stepgate' && format !== 'codex';
}

function dimensionOf({ target }: SpanValidator): Dimension {
  const names = target.map(({ name }) => name);
  const property = names.find((name) => ['input', 'output', 'usage', 'elapsed'].includes(name));
  if (property === 'usage' || property === 'elapsed') return 'efficiency';
  return property !== undefined && property === names[0] ? 'taskCompletion' : 'toolCorrectness';
}

function expectationOf({ key, shown, test, negate, transforms }: SpanValidator): string {
  if (test.name === 'seq') return `${key} ${describeSequence(test.items)}`;
  if (test.name === 'parallel') return `${key} ${test.group.names.join(', ')}`;
  const isSpelt = /^(?:ne!|not_(?!null))/.test(key);
  const after = transforms.length > 0 ? ` after ${transforms.join(', ')}` : '';
  return `${negate === isSpelt ? '' : 'not '}${key} ${shown}`.trim() + after;
}

function labelOf(validator: SpanValidator): string {
  return `${describeTarget(validator.target)} ${expectationOf(validator)}`.trim();
}

function spanResultOf(validator: SpanValidator, root: SpanNode, grading: Grading): SpanResult {
  const { target, test, negate } = validator;
  if (test.name === 'seq' || test.name === 'parallel') return flowResult(validator, test, root);
  const { value, absent } = valueAt(root, target);
  if (test.name === 'judged' && value !== null) return judgedSpanResult(validator, test, value, grading);
  const holds = test.name === 'judged' ? undefined : testValue(test, validator, value, regexOf(grading));
  if (holds === !negate) return { misses: [] };
  const got = `${pythonRepr(value)}${holds === undefined && value !== null ? `, of type ${typeName(value)}` : ''}`;
  const misses = [
    `${describeTarget(target)}: expected ${expectationOf(validator)}, but ${absent ?? `got ${got}`}.`,
  ];
  if (dimensionOf(validator) !== 'toolCorrectness') return { misses };
  return {
    misses,
    fault: absent ? 'choice' : target.some(({ name }) => name === 'input') ? 'arguments' : 'result',
  };
}

function flowResult({ target, key }: SpanValidator, test: FlowTest, root: SpanNode): SpanResult {
  const spans = spansAt(root, target);
  const miss =
    typeof spans === 'string'
      ? spans
      : test.name === 'seq'
        ? sequenceMiss(test.items, spans)
        : parallelMiss(test.group, spans);
  const where = `${describeTarget(target)} ${key}`.trim();
  return { misses: miss === undefined ? [] : [`${where}: ${miss}.`], fault: 'choice' };
}

function judgedSpanResult(
  validator: SpanValidator,
  { criteria, threshold }: JudgedTest,
  found: Json,
  { ask }: Grading,
): SpanResult {
  const { target, transforms, negate } = validator;
  const of = describeTarget(target);
  const value = typeof found === 'string' ? transformed(found, transforms) : found;
  const judgements = criteria.map(({ statement, weight }) => ({
    statement,
    weight,
    ...ask({ kind: 'value', statement, value: { of, value } }),
  }));
  const total = judgements.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (part: (judgement: (typeof judgements)[number]) => number): number =>
    judgements.reduce((sum, judgement) => sum + judgement.weight * part(judgement), 0) / total;
  const holds = mean((judgement) => Number(judgement.holds)) >= threshold - 1e-9;
  const decisive = judgements.filter((judgement) => judgement.holds === holds);
  const score = mean((judgement) => judgement.score);
  // A higher score is always the better one.
  const judged = {
    score: negate ? TOP_SCORE - score : score,
    reason: decisive.map(({ reason }) => reason).join(' '),
  };
  if (holds !== negate) return { misses: [], judged };
  const reasons = decisive.map(
    (judgement) => (judgements.length > 1 ? `${judgement.statement} ` : '') + describeScore(judgement),
  );
  return { misses: [`${of}: expected ${expectationOf(validator)}.`, ...reasons], judged };
}

export const TIMBAL_SPAN_CHECK: CheckKind<SpanCheck> = {
  kind: 'timbal-spans',
  needsJudge: ({ validators }) => asksJudge(spanNeeds(validators)),
  // A sequence lists the model's calls too, between its tools.
  estimate: ({ validators }) =>
    Math.max(
      0,
      ...validators.map(({ test }) => (test.name === 'seq' ? Math.floor(test.items.length / 2) : 0)),
    ),
  matchers: ({ validators }) => spanNeeds(validators),
  steersHost: true,
  grade: ({ validators }, grading) => spanResults(validators, grading),
};
