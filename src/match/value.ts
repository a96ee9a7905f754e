import { asText, isObject, type Json, type JsonObject, parseJson, parseRounded } from '../core/json.js';
import type { Step } from '../schema/trace.js';
import { describeMatcher, quote } from './describe.js';
import { loaded, type MatchContext, type Matcher, nameMatches } from './expectation.js';
import { textPattern } from './pattern.js';
import { holdsPhrase, isSameText, isSameValue, normalText } from './text.js';

/** Splits a matcher into those that each test one thing. Every text under `contains` is one. */
export function conditionsOf(matcher: Matcher): Matcher[] {
  return Object.entries(matcher).flatMap(([name, operand]): Matcher[] => {
    if (operand === undefined) return [];
    if (name !== 'contains' && name !== 'notContains') return [{ [name]: operand }];
    return (operand as string[]).map((text) => ({ [name]: [text] }));
  });
}

/**
 * One sentence for each condition that the value misses, so none when it matches.
 * `what` names the value, as in "the output"; an undefined value is missing, and meets nothing.
 */
export function valueMisses(
  what: string,
  matcher: Matcher,
  value: Json | undefined,
  context: MatchContext,
): string[] {
  const miss = (condition: Matcher, found: string): string =>
    `Expected that ${what} ${describeMatcher(condition)}, but ${found}.`;
  if (value === undefined) return [miss(matcher, 'it is missing')];

  const { semantic, schema, ...plain } = matcher;
  const misses = conditionsOf(plain)
    .filter((condition) => !holds(condition, value, context))
    .map((condition) => miss(condition, `got ${quote(value)}`));
  const faults = schema ? schemaFaults(schema, value, context) : [];
  if (faults.length > 0) misses.push(miss({ schema }, `got ${quote(value)}: ${faults.join('; ')}`));
  // A judge costs a request, so it is asked only about a value that meets everything else.
  if (semantic !== undefined && misses.length === 0 && !context.judge(semantic, value, what)) {
    misses.push(miss({ semantic }, `got ${quote(value)}`));
  }
  return misses;
}

function holds(condition: Matcher, value: Json, { engines, earlier, asWritten }: MatchContext): boolean {
  const { equals, contains, containsAny, notContains, regex, notRegex, min, max, from } = condition;
  const matches = (pattern: string): boolean => {
    const engine = loaded(engines.regex);
    return (asWritten ? engine(pattern) : textPattern(engine, pattern)).test(asText(value));
  };
  if (equals !== undefined) return asWritten ? equals === value : isEqual(equals, value);
  if (contains) return contains.every(searchIn(value, asWritten));
  if (containsAny) return containsAny.some(searchIn(value, asWritten));
  if (notContains) return !notContains.some(searchIn(value, asWritten));
  if (regex !== undefined) return matches(regex);
  if (notRegex !== undefined) return !matches(notRegex);
  if (min !== undefined) return numberIn(value) >= min;
  if (max !== undefined) return numberIn(value) <= max;
  if (from !== undefined) return cameFrom(from, value, earlier);
  throw new Error(`Unknown matcher ${JSON.stringify(condition)}.`);
}

/** Text equals the value that it spells: YAML reads `id: 7` as a number, and a model may send "7". */
function isEqual(expected: Json, value: Json): boolean {
  if (typeof expected === 'string') {
    // Curly quotes make no JSON, however alike they look.
    const isBrokenJson =
      typeof value === 'string' && /^[[{]/.test(expected) && parseJson(expected) && !parseJson(value);
    if (typeof value !== 'object') return !isBrokenJson && isSameText(expected, String(value));
    // A variable that holds a list or a map is filled in as JSON.
    return value !== null && isSameValue(parseJson(expected) ?? null, value);
  }
  const actual =
    typeof value === 'string' ? jsonIn(typeof expected === 'object' ? value : normalText(value)) : value;
  return actual !== undefined && isSameValue(expected, actual);
}

function holdsAsWritten(text: string, phrase: string): boolean {
  return text.normalize().toLowerCase().includes(phrase.normalize().toLowerCase());
}

function searchIn(value: Json, asWritten = false): (phrase: string) => boolean {
  const isIn = asWritten ? holdsAsWritten : holdsPhrase;
  // JSON escapes quotes, line breaks and often all but ASCII, so the strings inside it are searched as well.
  const isEscaped = !asWritten && typeof value === 'string' && value.includes('\\');
  const inner = isEscaped ? jsonIn(value) : value;
  const isNested = inner !== undefined && (isEscaped || typeof inner === 'object');
  const texts = [asText(value), ...(isNested ? leavesOf(inner, false) : [])];
  return (phrase) => texts.some((text) => isIn(text, phrase));
}

function numberIn(value: Json): number {
  if (typeof value === 'number') return value;
  const text = typeof value === 'string' ? normalText(value).trim() : '';
  return text === '' ? Number.NaN : Number(text);
}

/** The JSON that a text is, or else that its first fenced block of JSON holds. */
function jsonIn(text: string, parse: typeof parseJson = parseJson): Json | undefined {
  const whole = parse(text);
  if (whole !== undefined) return whole;
  const blocks = text.split(/`{3,}/).filter((_part, index) => index % 2 === 1);
  if (blocks.length === 0) return undefined;
  // A string in the JSON may hold a fence itself.
  const outermost = text.slice(text.indexOf('```'), text.lastIndexOf('```')).replace(/^`+/, '');
  return [outermost, ...blocks]
    .map((block) => parse(block.replace(/^json\w*/i, '')))
    .find((parsed) => parsed !== undefined);
}

/** Text is tested as the JSON that it spells, unless the schema is about text. */
function schemaFaults(schema: JsonObject, value: Json, { engines }: MatchContext): string[] {
  const faultsOf = loaded(engines.schema)(schema);
  if (typeof value !== 'string') return faultsOf(value);
  const parsed = jsonIn(value);
  // A schema without a type, such as `{required: [id]}`, would accept any prose or number.
  const implies = (keywords: string[]): boolean => !schema.type && keywords.some((key) => key in schema);
  const wantsStructure = implies(['properties', 'required', 'items']);
  if (parsed === undefined) {
    const faults = wantsStructure ? ['must be JSON'] : faultsOf(value);
    return faults.length > 0 && schema.type === 'object' ? ['it is not JSON'] : faults;
  }
  const isStructure = typeof parsed === 'object' && parsed !== null;
  const rounded = /\d{16}/.test(value) ? jsonIn(value, parseRounded) : undefined;
  if (wantsStructure) return isStructure ? faultsOf(parsed, { rounded }) : ['must be a JSON object or list'];
  // A postcode such as "12345" is JSON by accident.
  const wantsText = schema.type === 'string' || implies(['pattern', 'minLength', 'maxLength']);
  if (wantsText && typeof (rounded ?? parsed) !== 'string') return faultsOf(value);
  const faults = faultsOf(parsed, { rounded });
  const mayBeText =
    Array.isArray(schema.type) || ['enum', 'const', 'anyOf', 'oneOf'].some((key) => key in schema);
  return faults.length > 0 && !isStructure && mayBeText && faultsOf(value).length === 0 ? [] : faults;
}

/** One sentence for each condition that the arguments miss. */
export function argumentMisses(
  expected: Record<string, Matcher>,
  input: JsonObject,
  context: MatchContext,
): string[] {
  return Object.entries(expected).flatMap(([key, matcher]) =>
    valueMisses(`argument '${key}'`, matcher, argumentAt(input, key), context),
  );
}

/**
 * The arguments that these names do not reach, by dotted name. A name covers all that is inside its value.
 * A null is no argument, since a strict schema has the model send one for each that it leaves out.
 */
export function otherArguments(names: readonly string[], value: Json): [name: string, value: Json][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]): [string, Json][] => {
    if (child === null || names.includes(key)) return [];
    const inner = names
      .filter((name) => name.startsWith(`${key}.`))
      .map((name) => name.slice(key.length + 1));
    if (inner.length === 0 || typeof child !== 'object') return [[key, child]];
    return otherArguments(inner, child).map(([name, other]) => [`${key}.${name}`, other]);
  });
}

/** Follows a dotted name through objects and lists. At each level, the longest literal key wins. */
export function argumentAt(value: Json | undefined, name: string): Json | undefined {
  for (let end = name.length; end > 0; end = name.lastIndexOf('.', end - 1)) {
    const child = childAt(value, name.slice(0, end));
    if (child === undefined) continue;
    const found = end === name.length ? child : argumentAt(child, name.slice(end + 1));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** An own key of an object, or a position in a list. */
export function childAt(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

// Scripts written without spaces are left out, since a value may touch them and still be whole.
const WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{N}_]`;
const RUNS_IN = new RegExp(`${WORD}[-.@]?$`, 'u');
const RUNS_ON = new RegExp(`^[-.@]?${WORD}`, 'u');

/** Whether every part of the value stands whole in a result of the tool: 7 is not in "17" or "doc-7". */
export function cameFrom(tool: string, value: Json, earlier: readonly Step[]): boolean {
  const texts = earlier
    .filter((step) => nameMatches(tool, step.tool))
    .flatMap(({ result }) => (result === undefined ? [] : leavesOf(result, true)))
    .flatMap((text) => {
      const parsed = /^\s*[[{"]/.test(text) ? parseJson(text) : undefined;
      return parsed === undefined ? [text] : [text, ...leavesOf(parsed, true)];
    });
  const parts = leavesOf(value, false);
  // As written first: a dash that ends a word would, as a hyphen, join it to the next.
  const isIn = (text: string, part: string): boolean =>
    holdsWhole(text, part) || holdsWhole(normalText(text), normalText(part));
  return parts.length > 0 && parts.every((part) => texts.some((text) => isIn(text, part)));
}

/** Every scalar inside a value, as text. */
export function leavesOf(value: Json, withKeys: boolean): string[] {
  const leaves: string[] = [];
  const pending = [value];
  for (const item of pending) {
    if (typeof item !== 'object' || item === null) leaves.push(String(item));
    else {
      for (const [key, inner] of Object.entries(item)) {
        if (withKeys && !Array.isArray(item)) leaves.push(key);
        pending.push(inner);
      }
    }
  }
  return leaves;
}

function holdsWhole(text: string, part: string): boolean {
  if (part.trim() === '') return false;
  for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + 1)) {
    const end = start + part.length;
    const before = text.slice(Math.max(0, start - 3), start);
    if (!RUNS_IN.test(before) && !RUNS_ON.test(text.slice(end, end + 3))) return true;
  }
  return false;
}
