import { type CheckKind, describeScore, type Grading, oriented } from '../../checks/check-kind.js';
import { sum } from '../../core/collections.js';
import type { Json } from '../../core/json.js';
import type { Dimension } from '../../schema/trial.js';
import type { HostSpec } from '../../suite/suite.js';
import { describeSequence, parallelMiss, sequenceMiss } from './flow.js';
import { pythonRepr } from './python.js';
import {
  haltError,
  regexOf,
  type ValidatorName,
  type ValidatorOutcome,
  validatorResults,
} from './results.js';
import type { FlowTest, JudgedTest, SpanCheck, SpanValidator } from './rules.js';
import { describeTarget, type SpanNode, spansAt, spanTree, valueAt } from './span-tree.js';
import { testValue, transformed, typeName } from './value-tests.js';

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

function nameOf(validator: SpanValidator): ValidatorName {
  const { target, key } = validator;
  const dimension = dimensionOf(validator);
  return {
    id: describeTarget([...target, { name: key }]),
    label: `${describeTarget(target)} ${expectationOf(validator)}`.trim(),
    dimension,
    section: dimension === 'toolCorrectness' ? 'steps' : 'output',
  };
}

function outcomeOf(validator: SpanValidator, root: SpanNode, grading: Grading): ValidatorOutcome {
  const { target, test, negate } = validator;
  if (test.name === 'seq' || test.name === 'parallel') return flowOutcome(validator, test, root);
  const { value, absent } = valueAt(root, target);
  if (test.name === 'judged' && value !== null) return judgedOutcome(validator, test, value, grading);
  const holds = test.name === 'judged' ? undefined : testValue(test, validator, value, regexOf(grading));
  if (holds === !negate) return { misses: [] };
  const got = `${pythonRepr(value)}${holds === undefined && value !== null ? `, of type ${typeName(value)}` : ''}`;
  const found = absent ?? `got ${got}`;
  const misses = [`${describeTarget(target)}: expected ${expectationOf(validator)}, but ${found}.`];
  if (dimensionOf(validator) !== 'toolCorrectness') return { misses };
  if (absent) return { misses, fault: 'choice' };
  return { misses, fault: target.some(({ name }) => name === 'input') ? 'arguments' : 'result' };
}

function flowOutcome({ target, key }: SpanValidator, test: FlowTest, root: SpanNode): ValidatorOutcome {
  const spans = spansAt(root, target);
  const missIn = (ran: SpanNode[]): string | undefined =>
    test.name === 'seq' ? sequenceMiss(test.items, ran) : parallelMiss(test.group, ran);
  const miss = typeof spans === 'string' ? spans : missIn(spans);
  const where = `${describeTarget(target)} ${key}`.trim();
  return { misses: miss === undefined ? [] : [`${where}: ${miss}.`], fault: 'choice' };
}

function judgedOutcome(
  validator: SpanValidator,
  { criteria, threshold }: JudgedTest,
  found: Json,
  { ask }: Grading,
): ValidatorOutcome {
  const { target, transforms, negate } = validator;
  const of = describeTarget(target);
  const value = typeof found === 'string' ? transformed(found, transforms) : found;
  const judgements = criteria.map(({ statement, weight }) => ({
    statement,
    weight,
    ...ask({ kind: 'value', statement, value: { of, value } }),
  }));
  const total = sum(judgements.map(({ weight }) => weight));
  const mean = (part: (judgement: (typeof judgements)[number]) => number): number =>
    sum(judgements.map((judgement) => judgement.weight * part(judgement))) / total;
  const holds = mean((judgement) => Number(judgement.holds)) >= threshold - 1e-9;
  const decisive = judgements.filter((judgement) => judgement.holds === holds);
  const score = mean((judgement) => judgement.score);
  const judged = oriented({ score, reason: decisive.map(({ reason }) => reason).join(' ') }, negate);
  if (holds !== negate) return { misses: [], judged };
  const reasons = decisive.map(
    (judgement) => (judgements.length > 1 ? `${judgement.statement} ` : '') + describeScore(judgement),
  );
  return { misses: [`${of}: expected ${expectationOf(validator)}.`, ...reasons], judged };
}

/** A sequence lists the model's calls too, between its tools. */
function expectedCalls({ test }: SpanValidator): number {
  return test.name === 'seq' ? Math.floor(test.items.length / 2) : 0;
}

export const TIMBAL_SPAN_CHECK: CheckKind<SpanCheck> = {
  kind: 'timbal-spans',
  needsJudge: ({ validators }) => validators.some(({ test }) => test.name === 'judged'),
  estimate: ({ validators }) => Math.max(0, ...validators.map(expectedCalls)),
  matchers: ({ validators }) =>
    validators.flatMap(({ test }) => (test.name === 'pattern' ? { regex: test.text } : [])),
  steersHost: true,
  grade({ validators }, grading) {
    const { trace, caseSpec, target } = grading.request;
    const sent = { prompt: caseSpec.turns[0]?.input ?? '', ...caseSpec.params };
    const root = spanTree(trace, sent, marksBatches(target.spec?.host));
    const run = (validator: SpanValidator): ValidatorOutcome => outcomeOf(validator, root, grading);
    return validatorResults(validators, haltError(trace), nameOf, run);
  },
};
