import type { RegexEngine } from '../../match/regex.js';
import type { Meters } from '../../schema/trace.js';
import { readMeter } from '../meters.js';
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
