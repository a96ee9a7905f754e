import type { RegexEngine } from '../../match/regex.js';
import type { Meters } from '../../schema/trace.js';
import { floatRepr, fromPythonRegex, pythonRepr } from './python.js';
import type { Bounds, TextRule, UsageRule } from './rules.js';

export const NO_TEXT = 'Message does not contain any text to validate.';

/** Timbal's explanation of the first miss, or undefined when the rule holds. */
export function textMiss(rule: TextRule, untrimmed: string, regex: RegexEngine): string | undefined {
  const text = untrimmed.trim();
  if (text === '') return NO_TEXT;
  switch (rule.name) {
    case 'contains': {
      const lower = text.toLowerCase();
      const absent = rule.values.find((value) => !lower.includes(value.toLowerCase()));
      return absent === undefined ? undefined : `Message does not contain '${absent}'.`;
    }
    case 'not_contains': {
      const present = rule.values.find((value) => text.includes(value));
      return present === undefined ? undefined : `Message contains '${present}'.`;
    }
    case 'contains_any':
      if (rule.values.some((value) => text.includes(value))) return undefined;
      return `Message does not contain any of: '${rule.values.join("', '")}'.`;
    case 'equals': {
      const expected = rule.value.trim();
      const spellings = rule.isBoolean ? [expected.toLowerCase(), expected === 'True' ? '1' : '0'] : [];
      if (text === expected || spellings.includes(text.toLowerCase())) return undefined;
      return `Message does not exactly match expected output. Expected: '${expected}', Got: '${text}'`;
    }
    case 'regex':
      if (regex(fromPythonRegex(rule.pattern)).test(text)) return undefined;
      return `Message does not match regex '${rule.pattern}'.`;
  }
}

/** Both bounds are exclusive. `what` starts the sentence. */
export function timeMiss({ min, max }: Bounds, seconds: number, what: string): string | undefined {
  const took = `${what} ${seconds.toFixed(3)}s is`;
  if (max !== undefined && seconds >= max)
    return `${took} greater than or equal to max value ${floatRepr(max)}s.`;
  if (min !== undefined && seconds <= min)
    return `${took} less than or equal to min value ${floatRepr(min)}s.`;
  return undefined;
}

/** All bounds are inclusive. `step` names the step, when the meters are one step's. */
export function usageMiss({ limits }: UsageRule, meters: Meters, step?: string): string | undefined {
  for (const { key, ...bounds } of limits) {
    const reading = readMeter(key, meters, step !== undefined);
    if (typeof reading === 'string') return `Cannot validate usage for '${key}': ${reading}`;
    const broken = brokenBound(bounds, reading.value);
    const what = step === undefined ? 'Usage' : `${step} usage`;
    if (broken) return `${what} ${reading.key} value ${pythonRepr(reading.value)} is ${broken}.`;
  }
  return undefined;
}

function brokenBound({ min, max, equals }: Bounds, value: number): string | undefined {
  if (equals !== undefined && value !== equals) return `not equal to expected value ${floatRepr(equals)}`;
  if (max !== undefined && value > max) return `greater than max value ${floatRepr(max)}`;
  return min !== undefined && value < min ? `less than min value ${floatRepr(min)}` : undefined;
}

function halves(key: string): [model: string, metric: string] {
  const colon = key.indexOf(':');
  return [key.slice(0, Math.max(colon, 0)), key.slice(colon + 1)];
}

/** The meter's full key and value, or why there is none. */
function readMeter(key: string, meters: Meters, isStep: boolean): { key: string; value: number } | string {
  const [prefix, metric] = halves(key);
  const metrics = metric.split('+');
  const recorded = Object.keys(meters).map(halves);
  const relevant = recorded.filter(([model, name]) => model && (!isStep || metrics.includes(name)));
  const models = [...new Set(relevant.map(([model]) => model))].sort();
  const [model, ...others] = modelsMeant(prefix, models);
  if (others.length > 0) return `Multiple models match prefix '${prefix}': ${[model, ...others].join(', ')}`;
  if (model === undefined) {
    const expected = `Expected model prefix '${prefix}'.`;
    return isStep
      ? `no matching usage found in step usage data. ${expected} Available models: ${models.join(', ') || 'none'}`
      : `no matching model found in usage data. ${expected}`;
  }
  const values = metrics.flatMap((name) => meters[`${model}:${name}`] ?? []);
  if (values.length === 0) return 'usage value not found in usage data.';
  return { key: `${model}:${metric}`, value: values.reduce((sum, value) => sum + value) };
}

/** The model that a name or the start of one stands for. Several when it is ambiguous. */
function modelsMeant(prefix: string, models: readonly string[]): string[] {
  if (models.includes(prefix)) return [prefix];
  const extend = (model: string, stem: string): boolean => model.startsWith(`${stem}-`);
  const longestFirst = [...models].sort((a, b) => b.length - a.length);
  const stem = prefix.replace(/-latest$/, '');
  if (stem !== prefix)
    return longestFirst.filter((model) => model === stem || extend(model, stem)).slice(0, 1);
  const parts = (model: string): number => model.split('-').length;
  const fitting = longestFirst.filter((model) => extend(model, prefix)).sort((a, b) => parts(a) - parts(b));
  const apart = fitting.filter(
    (model) => !fitting.some((other) => extend(model, other) || extend(other, model)),
  );
  if (apart.length < 2) return fitting.slice(0, 1);
  return apart.filter((model) => parts(model) === parts(apart[0] ?? ''));
}
