import { suggest } from '../../suite/likely-name.js';
import {
  BOUNDS,
  type Criterion,
  FLAGS,
  type JudgedTest,
  LENGTHS,
  type Operand,
  type SpanTarget,
  type SpanValidator,
  TRANSFORMS,
  type Transform,
  type ValueTest,
} from '../checks/rules.js';
import { TYPE_NAMES } from '../checks/value-tests.js';
import type { Entry } from './entry.js';

const NEGATABLE = [
  'contains',
  'contains_all',
  'contains_any',
  'starts_with',
  'ends_with',
  'pattern',
  'type',
  'semantic',
  'language',
] as const;
const NAMES = [...NEGATABLE, 'eq', ...FLAGS, ...LENGTHS, ...BOUNDS, 'prompt', 'rubric'] as const;
type Name = (typeof NAMES)[number];

const KEYS = new Map<string, { name: Name; isNegated: boolean }>([
  ...NAMES.map((name) => [`${name}!`, { name, isNegated: false }] as const),
  ...NEGATABLE.map((name) => [`not_${name}!`, { name, isNegated: true }] as const),
  ['ne!', { name: 'eq', isNegated: true }],
]);
const OPTIONS = ['value', 'transform', 'negate'];
const RUBRIC_OPTIONS = ['criteria', 'pass_threshold', 'context'];
const JUDGE_OPTIONS = ['model', 'system_prompt'];
const BULLET = /^\s*(?:[-*+]|\d+[.)])\s+(?=\S)/;

export const VALIDATOR_KEYS: readonly string[] = [...KEYS.keys(), 'seq!', 'parallel!'];

/** Any `name!` validator but the flows, in its short form or as `{value, transform, negate}`. */
export function toValueValidator(target: SpanTarget, entry: Entry): SpanValidator | undefined {
  const known = KEYS.get(entry.key);
  if (!known) return entry.unknown('a validator', VALIDATOR_KEYS);
  const { name, isNegated } = known;
  const valueKey = ['value', ...(name === 'rubric' ? ['criteria'] : [])].find((key) => entry.has(key));
  const value = valueKey ? entry.get(valueKey) : entry;
  const options = new Map(valueKey ? entry.fields().map((field) => [field.key, field]) : []);
  const allowed = name === 'rubric' ? [...OPTIONS, ...RUBRIC_OPTIONS] : OPTIONS;
  for (const option of options.values()) {
    if (JUDGE_OPTIONS.includes(option.key))
      option.warn(`"${option.key}" is not used. Name the judge with "judge" in stepgate.yaml.`);
    else if (!allowed.includes(option.key)) option.unknown(`an option of "${entry.key}"`, allowed);
  }
  const test = toTest(name, value, options);
  if (!test) return undefined;
  if (name === 'contains' && value.isList) {
    const forEach = isNegated ? 'not_contains_any!' : 'contains_all!';
    entry.warn(`"${entry.key}" looks for this list as one value. To look for each item, use "${forEach}".`);
  }
  const isFlag = isOneOf(FLAGS, name);
  const negate = flag(options.get('negate'), isNegated) !== (isFlag && !flag(value, true));
  const transforms = (options.get('transform')?.items() ?? []).flatMap((item) => toTransform(item) ?? []);
  return { target, key: entry.key, shown: isFlag ? '' : value.repr(), test, transforms, negate };
}

function isOneOf<Known extends string>(known: readonly Known[], text: string): text is Known {
  return known.some((name) => name === text);
}

function flag(entry: Entry | undefined, fallback: boolean): boolean {
  if (!entry?.isSet) return fallback;
  return typeof entry.value === 'boolean' ? entry.value : (entry.expected('true or false') ?? fallback);
}

function toTransform(item: Entry): Transform | undefined {
  const written = item.str();
  if (isOneOf(TRANSFORMS, written)) return written;
  return item.error(`"${written}" is not a transform. ${suggest(written, TRANSFORMS)}`);
}

function toTest(
  name: Name,
  value: Entry,
  options: ReadonlyMap<string, Entry>,
): ValueTest | JudgedTest | undefined {
  const operand = (item: Entry): Operand => ({ value: item.json, text: item.str() });
  if (name === 'eq' || name === 'contains') return { name, operands: [operand(value)] };
  if (name === 'contains_all' || name === 'contains_any') {
    return value.isList && value.items().length > 0
      ? { name, operands: value.items().map(operand) }
      : value.expected('a list of one or more values');
  }
  if (isOneOf(FLAGS, name)) return { name };
  if (isOneOf(LENGTHS, name)) return { name, length: value.count() ?? 0 };
  if (isOneOf(BOUNDS, name)) {
    const bound = value.value;
    return typeof bound === 'number' || typeof bound === 'string'
      ? { name, bound }
      : value.expected('a number or a date');
  }
  if (name === 'rubric') return toRubric(value, options);
  if (name === 'type') {
    const text = value.str().toLowerCase();
    return TYPE_NAMES.has(text)
      ? { name, text }
      : value.error(`"${text}" is not a type. ${suggest(text, [...TYPE_NAMES.keys()])}`);
  }
  const text = name === 'pattern' ? value.pattern() : value.text();
  if (text === undefined) return undefined;
  if (name === 'pattern' || name === 'starts_with' || name === 'ends_with') return { name, text };
  const statement = name === 'language' ? `It is written in this language: ${text}` : text;
  return { name: 'judged', criteria: [{ statement, weight: 1 }], threshold: 1 };
}

function toRubric(value: Entry, options: ReadonlyMap<string, Entry>): JudgedTest | undefined {
  const criteria = value.isList ? value.items().map(toCriterion) : bulletsOf(value.text() ?? '');
  if (criteria.length === 0)
    return value.error('This rubric has no criteria. Give it a list, or lines that start with "- ".');
  const context = options.get('context');
  const suffix = context?.isSet ? ` (The task was: ${context.str()})` : '';
  const threshold = options.get('pass_threshold')?.number() ?? 1;
  if (threshold <= 0 || threshold > 1)
    options.get('pass_threshold')?.expected('a share above 0 and at most 1');
  return {
    name: 'judged',
    criteria: criteria.map(({ statement, weight }) => ({ statement: statement + suffix, weight })),
    threshold,
  };
}

function toCriterion(item: Entry): Criterion {
  if (!item.isMap) return { statement: item.text() ?? '', weight: 1 };
  const weight = item.has('weight') ? (item.get('weight').number() ?? 1) : 1;
  if (weight <= 0) item.get('weight').expected('a number above 0');
  return { statement: item.get('criterion').text() ?? '', weight };
}

function bulletsOf(text: string): Criterion[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const bullets = lines.length === 1 ? lines : lines.filter((line) => BULLET.test(line));
  return bullets.map((line) => ({ statement: line.replace(BULLET, '').trim(), weight: 1 }));
}
