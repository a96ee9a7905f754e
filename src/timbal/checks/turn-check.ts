import { type CheckKind, type Grading, stepNumbers } from '../../checks/check-kind.js';
import type { Question } from '../../checks/judge/question.js';
import type { Matcher } from '../../match/expectation.js';
import { childAt } from '../../match/value.js';
import { type Meters, stepsOf, type Trace } from '../../schema/trace.js';
import { type Dimension, TOP_SCORE } from '../../schema/trial.js';
import { stepMeters, stepsWithProviderTools } from '../meters.js';
import { pythonStr } from './python.js';
import {
  haltError,
  notMeasured,
  regexOf,
  type ValidatorName,
  type ValidatorOutcome,
  validatorResults,
} from './results.js';
import type { Bounds, SemanticRule, TurnCheck, TurnValidator } from './rules.js';
import { matchStepsRule } from './step-rules.js';
import { NO_TEXT, textMiss, timeMiss, usageMiss } from './turn-rules.js';

const STEP_VERBS = {
  contains: 'calls',
  not_contains: 'does not call',
  contains_any: 'calls one of',
  contains_ordered: 'calls, in order,',
  equals: 'calls exactly',
};

function turnLabel(validator: TurnValidator): string {
  const { section, rule } = validator;
  if ('items' in rule)
    return `${STEP_VERBS[rule.name]} ${rule.items.map(({ tool }) => tool).join(', ') || 'no tool'}`;
  const target = 'key' in validator ? `input ${validator.key}` : section;
  switch (rule.name) {
    case 'time':
      return `seconds: ${describeBounds(rule)}`;
    case 'usage':
      return `${target} usage: ${rule.limits.map((limit) => `${limit.key} ${describeBounds(limit)}`).join('; ')}`;
    case 'semantic':
      return `${target}: ${rule.references.join(' | ')}`;
    case 'equals':
      return `${target} equals '${rule.value}'`;
    case 'regex':
      return `${target} matches '${rule.pattern}'`;
    default:
      return `${target} ${rule.name} '${rule.values.join("', '")}'`;
  }
}

function describeBounds(bounds: Bounds): string {
  return (['equals', 'min', 'max'] as const)
    .flatMap((name) => (bounds[name] === undefined ? [] : `${name} ${bounds[name]}`))
    .join(', ');
}

function nameOf(validator: TurnValidator): ValidatorName {
  const { section, rule } = validator;
  const id = `${section}.${rule.name}`;
  return { id, label: turnLabel(validator), dimension: dimensionOf(validator), section };
}

function dimensionOf({ section, rule }: TurnValidator): Dimension {
  if (rule.name === 'time' || rule.name === 'usage') return 'efficiency';
  return section === 'steps' ? 'toolCorrectness' : 'taskCompletion';
}

function prefixOf(validator: TurnValidator): string {
  const { section, rule } = validator;
  if (section === 'steps') return '';
  if (section === 'input') return 'key' in validator ? `Input key '${validator.key}': ` : 'Input usage: ';
  return `${rule.name === 'time' || rule.name === 'usage' ? 'Output' : 'Validator'} ${rule.name}: `;
}

/** Explains a miss in Timbal's words. */
function outcomeOf(validator: TurnValidator, grading: Grading): ValidatorOutcome {
  const { trace } = grading.request;
  const { section, rule } = validator;
  const regex = regexOf(grading);
  const outcome = (miss?: string): ValidatorOutcome => ({ misses: miss ? [prefixOf(validator) + miss] : [] });
  if (rule.name === 'time') return outcome(timeMiss(rule, trace.seconds, 'Execution time'));
  if (rule.name === 'usage') {
    if (section !== 'steps') return outcome(usageMiss(rule, metersOf(trace)));
    const meters = stepMeters(trace, metersOf(trace));
    if (stepsWithProviderTools(trace).length > 0) return outcome(usageMiss(rule, meters));
    return outcome('Cannot validate usage: steps usage data not available in run context.');
  }
  if ('items' in rule)
    return matchStepsRule(rule, { steps: stepsWithProviderTools(trace), meters: trace.meters, regex });
  const text = 'key' in validator ? inputText(validator, trace) : grading.scope.output;
  if (rule.name !== 'semantic') return outcome(textMiss(rule, text, regex));
  if (section !== 'steps' && text.trim() === '') return outcome(NO_TEXT);
  const { holds, score, reason } = grading.ask(questionOf(validator, rule, text, grading));
  const miss = holds ? undefined : reason || `The judge gave ${score} of ${TOP_SCORE}.`;
  return { ...outcome(miss), fault: section === 'steps' ? 'choice' : undefined, judged: { score, reason } };
}

function metersOf({ meters }: Trace): Meters {
  if (!meters) throw notMeasured('usage by model');
  return meters;
}

/** As the case gives it, or else as the agent's hooks set it. */
function inputText({ key, given }: { key: string; given?: string }, { input }: Trace): string {
  if (given !== undefined) return given;
  if (!input) throw notMeasured(`the value that the agent gave its input '${key}'`);
  return pythonStr(childAt(input, key) ?? '');
}

function questionOf(
  validator: TurnValidator,
  { references }: SemanticRule,
  text: string,
  { scope }: Grading,
): Question {
  if (validator.section === 'steps') {
    const statement = `The steps cover these actions, in any order and with any extra steps: ${references.join(' | ')}`;
    return { kind: 'steps', statement, steps: stepNumbers(scope) };
  }
  const statement =
    references.length === 1 ? references.join() : `Any one of these is valid: ${references.join(' | ')}`;
  if (!('key' in validator)) return { kind: 'expected_output', statement };
  return { kind: 'value', statement, value: { of: `the input '${validator.key}'`, value: text } };
}

function expectedCalls({ rule }: TurnValidator): number {
  return 'items' in rule && rule.name !== 'not_contains' ? rule.items.length : 0;
}

function patternsOf({ rule }: TurnValidator): Matcher[] {
  const checked = 'items' in rule ? rule.items.flatMap((item) => item.arguments) : [];
  const rules = [rule, ...checked.flatMap((argument) => ('rules' in argument ? argument.rules : []))];
  return rules.flatMap((each) => (each.name === 'regex' ? { regex: each.pattern } : []));
}

export const TIMBAL_TURN_CHECK: CheckKind<TurnCheck> = {
  kind: 'timbal-turn',
  needsJudge: ({ validators }) => validators.some(({ rule }) => rule.name === 'semantic'),
  estimate: ({ validators }) => Math.max(0, ...validators.map(expectedCalls)),
  matchers: ({ validators }) => validators.flatMap(patternsOf),
  steersHost: true,
  grade({ validators }, grading) {
    const { trace } = grading.request;
    const failed = stepsOf(trace).find(({ error }) => error !== undefined);
    const error = haltError(trace) ?? (failed && `The tool '${failed.tool}' failed: ${failed.error}`);
    return validatorResults(validators, error, nameOf, (validator) => outcomeOf(validator, grading));
  },
};
