import { isLongNumber, isObject, type Json, parseJson } from '../../core/json.js';
import type { RegexEngine } from '../../match/regex.js';
import { fromPythonRegex } from './python.js';
import type { SpanValidator, Transform, ValueTest } from './rules.js';

export const TYPE_NAMES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    string: ['str'],
    str: ['str'],
    int: ['int'],
    integer: ['int'],
    float: ['float'],
    number: ['int', 'float'],
    bool: ['bool'],
    boolean: ['bool'],
    list: ['list'],
    array: ['list'],
    dict: ['dict'],
    object: ['dict'],
    none: ['NoneType'],
    null: ['NoneType'],
  }),
);

const TRANSFORMED: Record<Transform, (text: string) => string> = {
  lowercase: (text) => text.toLowerCase(),
  uppercase: (text) => text.toUpperCase(),
  trim: (text) => text.trim(),
  collapse_whitespace: (text) => text.replace(/\s+/g, ' '),
};
const MAILBOX =
  /^[^\s@()<>[\]\\,;:".]+(?:\.[^\s@()<>[\]\\,;:".]+)*@(?:(?!-)[\p{L}\p{N}-]{1,63}(?<!-)\.)+\p{L}[\p{L}\p{N}-]+$/u;
const LONGEST_MAILBOX = 254;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+]\d\d:?\d\d)?)?$/;

export function transformed(text: string, transforms: readonly Transform[]): string {
  return transforms.reduce((result, name) => TRANSFORMED[name](result), text);
}

export function typeName(value: Json): string {
  if (value === null) return 'NoneType';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'dict';
  return typeof value === 'string' ? 'str' : 'bool';
}

/** Whether the test holds, before any negation. Undefined when it does not apply to such a value. */
export function testValue(
  test: ValueTest,
  { transforms, negate }: Pick<SpanValidator, 'transforms' | 'negate'>,
  written: Json,
  regex: RegexEngine,
): boolean | undefined {
  const change = (text: string): string => transformed(text, transforms);
  const actual = typeof written === 'string' ? change(written) : written;
  const text = typeof actual === 'string' ? actual : undefined;
  if ('operands' in test) {
    const operands = test.operands.map((operand) =>
      text === undefined ? operand.value : change(operand.text),
    );
    if (test.name === 'eq') return operands.every((operand) => equal(operand, actual));
    if (lengthOf(actual) === undefined) return undefined;
    const found = operands.map((operand) => contains(actual, operand));
    return test.name === 'contains_any' ? found.includes(true) : !found.includes(false);
  }
  if ('length' in test) return ordered(test.name, lengthOf(actual), test.length);
  if ('bound' in test) return compare(test.name, actual, test.bound);
  switch (test.name) {
    case 'not_null':
      return actual !== null;
    case 'type': {
      // JSON does not tell 5.0 from 5, so a whole number gets the benefit of the doubt.
      const mayBeFloat = !negate && test.text === 'float' && typeof actual === 'number';
      // A long whole number is held as text.
      const mayBeInt = !negate && isLongNumber(text ?? '') && TYPE_NAMES.get(test.text)?.includes('int');
      return mayBeFloat || mayBeInt || TYPE_NAMES.get(test.text)?.includes(typeName(actual));
    }
    case 'json':
      return text !== undefined && parseJson(text.trim().replace(/^```(?:json)?|```$/g, '')) !== undefined;
    case 'email':
      return text !== undefined && isEmail(text.trim());
    case 'pattern':
      return text === undefined ? undefined : regex(fromPythonRegex(test.text)).test(text);
    case 'starts_with':
      return text?.startsWith(change(test.text));
    case 'ends_with':
      return text?.endsWith(change(test.text));
  }
}

function isEmail(text: string): boolean {
  const address = /^[^<>\n]*<([^<>]*)>$/.exec(text)?.[1] ?? text;
  return address.length <= LONGEST_MAILBOX && MAILBOX.test(address);
}

/** Python's `==`, under which True is 1. */
function equal(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a === 'boolean') return equal(Number(a), b);
  if (typeof b === 'boolean') return a === Number(b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => equal(item, b[at]));
  if (typeof a === 'string' && isLongNumber(a) && typeof b === 'number') return a === String(b);
  if (!isObject(a) || !isObject(b)) return a === b;
  return (
    lengthOf(a) === lengthOf(b) &&
    Object.keys(a).every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]))
  );
}

function contains(whole: Json, part: Json): boolean {
  if (Array.isArray(whole)) return whole.some((item) => equal(item, part));
  if (typeof part !== 'string') return false;
  return isObject(whole) ? Object.hasOwn(whole, part) : String(whole).includes(part);
}

function lengthOf(value: Json): number | undefined {
  if (typeof value === 'string' || Array.isArray(value)) return [...value].length;
  return isObject(value) ? Object.keys(value).length : undefined;
}

/** Two ISO times compare as times, in UTC where they name no zone. */
function compare(name: string, actual: Json, bound: number | string): boolean | undefined {
  const isNumber = typeof actual === 'number' || (typeof actual === 'string' && isLongNumber(actual));
  if (isNumber && typeof bound === 'number') return ordered(name, Number(actual), bound);
  if (typeof actual !== 'string' || typeof bound !== 'string') return undefined;
  const [time = Number.NaN, limit = Number.NaN] = [actual, bound].map((text) => {
    const [, day, clock = '00:00', zone = 'Z'] = ISO_TIME.exec(text) ?? [];
    return day ? Date.parse(`${day}T${clock}${zone}`) : Number.NaN;
  });
  return Number.isNaN(time + limit) ? ordered(name, actual, bound) : ordered(name, time, limit);
}

function ordered<T extends number | string>(
  name: string,
  value: T | undefined,
  bound: T,
): boolean | undefined {
  if (value === undefined) return undefined;
  if (value === bound) return name !== 'lt' && name !== 'gt';
  return (value < bound ? ['lt', 'lte', 'max_length'] : ['gt', 'gte', 'min_length']).includes(name);
}
