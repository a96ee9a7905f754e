// The assertions that need neither code nor a judge.

import { isDeepStrictEqual } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { messageOf, TrialError } from '../../core/errors.js';
import { asText, isObject, type Json, objectAt, parseRounded } from '../../core/json.js';
import { NATIVE_REGEX_MILLISECONDS, withinTime } from '../../core/patterns.js';
import { count } from '../../core/wording.js';
import type { Assertion, Result } from './assertion.js';
import { objectsWithin, type SchemaTest, schemaTest } from './json.js';
import { DEFAULT_DISTANCE, expectationOf, quotedList } from './label.js';

/** `matches` is before `not-`. It is absent for a broken assertion, which fails either way. */
interface Match {
  matches?: boolean;
  detail?: string;
}

function normalised(text: string, { type, normalForm }: Assertion): string {
  if (type.startsWith('icontains')) return text.toLowerCase();
  return normalForm && (type === 'contains' || type === 'equals') ? text.normalize(normalForm) : text;
}

function matchParts(assertion: Assertion, output: string): Match {
  const { type, value, isNegated } = assertion;
  const parts = (Array.isArray(value) ? value : [value]).map(asText);
  const text = normalised(output, assertion);
  const found = parts.filter((part) => text.includes(normalised(part, assertion)));
  const missing = parts.filter((part) => !found.includes(part));
  const matches = type.endsWith('-any') ? found.length > 0 : missing.length === 0;
  if (found.length === 0 || missing.length === 0) return { matches };
  return { matches, detail: isNegated ? `It has ${quotedList(found)}.` : `It lacks ${quotedList(missing)}.` };
}

function matchEqual(assertion: Assertion, output: string): Match {
  const { value } = assertion;
  if (typeof value !== 'string') return { matches: isDeepStrictEqual(value, parseRounded(output)) };
  if (normalised(value, assertion) === normalised(output, assertion)) return { matches: true };
  const isClose = value.trim() === output.trim();
  return { matches: false, detail: isClose ? 'It differs only by white space at its ends.' : undefined };
}

function matchRegex(pattern: string, output: string): Match {
  try {
    return { matches: new RegExp(pattern).test(output) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { detail: `${messageOf(error)}.` };
  }
}

function matchJson(values: Json[], test: SchemaTest | undefined): Match {
  const faults = values.map((value) => test?.(value));
  const matches = faults.includes(undefined);
  return { matches, detail: matches || faults.length === 0 ? undefined : `Its ${faults.at(-1)}.` };
}

function match(assertion: Assertion, output: string, seconds: number, test?: SchemaTest): Match {
  const { type, value, threshold } = assertion;
  switch (type) {
    case 'equals':
      return matchEqual(assertion, output);
    case 'starts-with':
      return { matches: output.startsWith(asText(value)) };
    case 'regex':
      return matchRegex(asText(value), output);
    case 'is-json': {
      const parsed = parseRounded(output);
      return parsed === undefined ? { matches: false, detail: 'It is not JSON.' } : matchJson([parsed], test);
    }
    case 'contains-json':
      return matchJson(objectsWithin(output), test);
    case 'levenshtein': {
      const edits = distance(output, asText(value));
      return {
        matches: edits <= (threshold ?? DEFAULT_DISTANCE),
        detail: `It is ${count(edits, 'edit')} away.`,
      };
    }
    case 'word-count': {
      const words = output.match(/\S+/g)?.length ?? 0;
      const { min = 0, max = Infinity } = objectAt(value);
      return {
        matches: words >= Number(min) && words <= Number(max),
        detail: `It has ${count(words, 'word')}.`,
      };
    }
    case 'latency': {
      const milliseconds = Math.round(seconds * 1000);
      return { matches: milliseconds <= (threshold ?? 0), detail: `It took ${milliseconds} ms.` };
    }
    default:
      return matchParts(assertion, output);
  }
}

/** Rejects with a TrialError when a pattern or a search takes too long. */
export async function plainResult(assertion: Assertion, output: string, seconds: number): Promise<Result> {
  const { type, value, isNegated } = assertion;
  const isJson = type.endsWith('-json');
  const test = isJson && isObject(value) ? await schemaTest(value) : undefined;
  const work = (): Match => match(assertion, output, seconds, test);
  const found = isJson || type === 'regex' ? withinTime(NATIVE_REGEX_MILLISECONDS, work) : work();
  const expectation = expectationOf(assertion);
  if (!found) {
    throw new TrialError(
      `The check that the output ${expectation} did not finish in ${NATIVE_REGEX_MILLISECONDS} ms. ` +
        'If it has a pattern, remove its nested repeats.',
      false,
    );
  }
  const holds = found.matches === !isNegated;
  const miss = `The output ${expectation}.${found.detail ? ` ${found.detail}` : ''}`;
  return { holds, score: Number(holds), misses: [miss] };
}
