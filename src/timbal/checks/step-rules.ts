import type { RegexEngine } from '../../match/regex.js';
import { notRecorded, type StepFault } from '../../match/step-fit.js';
import { childAt } from '../../match/value.js';
import type { Meters, Step } from '../../schema/trace.js';
import { pythonStr } from './python.js';
import { notMeasured, type ValidatorOutcome } from './results.js';
import type { ArgumentRule, StepItem, StepsRule } from './rules.js';
import { textMiss, timeMiss, usageMiss } from './turn-rules.js';

interface StepRun {
  steps: readonly Step[];
  /** The whole run's. Absent when the host has none. */
  meters?: Meters;
  regex: RegexEngine;
}

/** Stops at the first miss, and explains it in Timbal's words. */
export function matchStepsRule({ name, items }: StepsRule, run: StepRun): ValidatorOutcome {
  const { steps } = run;
  const find = (item: StepItem, from = 0): number =>
    steps.findIndex((step, at) => at >= from && step.tool === item.tool && !wrongArgument(item, step, run));
  let measured = 0;
  const missed = (miss: string, fault: StepFault = 'choice'): ValidatorOutcome => ({
    misses: [miss],
    fault,
    measured,
  });
  if (name === 'contains_any' && items.every((item) => find(item) < 0))
    return missed(`No step found with any of the tools: '${items.map(({ tool }) => tool).join("', '")}'.`);
  if (name === 'equals' && steps.length !== items.length)
    return missed(`Expected ${items.length} step(s), but got ${steps.length} step(s).`);

  let next = 0;
  for (const [index, item] of items.entries()) {
    const { tool, shown } = item;
    const hasArguments = item.arguments.length > 0;
    const described = `tool '${tool}'${hasArguments ? ` and input containing ${shown}` : ''}`;
    const at = name === 'equals' ? index : find(item, next);
    const step = steps[at];
    if (name === 'not_contains' && step) return missed(`Step found with ${described}.`);
    if (!step && (name === 'not_contains' || name === 'contains_any')) continue;
    if (!step) {
      const fault = steps.slice(next).some((other) => other.tool === tool) ? 'arguments' : 'choice';
      if (name === 'contains') return missed(`No step found with ${described}.`, fault);
      const input = hasArguments ? ` with input ${shown}` : '';
      return missed(`Expected step '${tool}'${input} not found in the correct order.`, fault);
    }
    if (name === 'contains_ordered') next = at + 1;
    const who = name === 'equals' ? `${index + 1} (tool '${tool}')` : `'${tool}'`;
    if (step.tool !== tool)
      return missed(`Step ${index + 1}: expected tool '${tool}', but got '${step.tool}'.`);
    const wrong = name === 'equals' && wrongArgument(item, step, run);
    if (wrong) return missed(`Step ${who}: input '${wrong.key}' ${describeWrong(wrong, step)}.`, 'arguments');
    for (const measure of item.measures) {
      measured++;
      const miss = measureMiss(measure, step, who, run, name === 'contains');
      if (miss) return missed(miss, 'result');
    }
  }
  return { misses: [], measured };
}

/** Undefined for an argument that is missing or null. */
function argumentText({ input = {}, inputText = {} }: Step, key: string): string | undefined {
  const value = childAt(input, key);
  if (value === undefined || value === null) return undefined;
  return Object.hasOwn(inputText, key) ? inputText[key] : pythonStr(value);
}

function wrongArgument(item: StepItem, step: Step, { regex, meters }: StepRun): ArgumentRule | undefined {
  // A host with meters records all arguments, and a provider's own tool has none.
  if (item.arguments.length > 0 && !step.input && !step.fault && !meters)
    throw notRecorded('arguments', step);
  return item.arguments.find((argument) => {
    const text = argumentText(step, argument.key);
    if (text === undefined) return true;
    return 'rules' in argument
      ? argument.rules.some((rule) => textMiss(rule, text, regex))
      : !argument.anyOf.includes(text);
  });
}

function describeWrong(argument: ArgumentRule, step: Step): string {
  if ('rules' in argument) return 'validation failed';
  return `expected '${argument.shown}', but got '${argumentText(step, argument.key) ?? 'None'}'`;
}

function measureMiss(
  measure: StepItem['measures'][number],
  step: Step,
  who: string,
  run: StepRun,
  mayUseRun: boolean,
): string | undefined {
  if (measure.name === 'time' && step.seconds !== undefined)
    return timeMiss(measure, step.seconds, `Step ${who} execution time`);
  // A provider's own tool, such as web search, is metered on the run.
  const meters = [step.meters, mayUseRun ? run.meters : {}].find(
    (some) => Object.keys(some ?? {}).length > 0,
  );
  if (measure.name === 'usage' && meters) return usageMiss(measure, meters, `Step ${who}`);
  if (!run.meters) throw notMeasured(`the ${measure.name} of the step '${step.tool}'`);
  const lacking = measure.name === 'time' ? 'execution time' : 'usage';
  return `Cannot validate ${measure.name} for step ${who}: step ${lacking} not available in trace.`;
}
