// The types of assertion, and the value that each takes.

import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf, StepgateError } from '../../core/errors.js';
import { isObject, type Json } from '../../core/json.js';

const ITEM = /[\s,]*(?:"((?:\\["\\]|""|[^"])*)"\s*(?=,|$)|([^\s,"][^,]*)|$)/gy;

/** Splits at commas, except inside double quotes. Undefined when a quote is out of place. */
export function commaSeparated(text: string): string[] | undefined {
  const found = [...text.matchAll(ITEM)];
  if (found.map(([all]) => all).join('') !== text) return undefined;
  return found.flatMap(
    ([, quoted, bare]) => quoted?.replace(/\\(["\\])|"(")/g, '$1$2') ?? bare?.trim() ?? [],
  );
}

function schemaFrom(value: unknown): unknown {
  try {
    return (typeof value === 'string' ? parse(value, { logLevel: 'error' }) : value) ?? null;
  } catch (error) {
    throw new StepgateError(`The schema is neither JSON nor YAML: ${messageOf(error).split('\n')[0]}`);
  }
}

interface ValueRule {
  /** Finishes "It needs … as its value". */
  needs: string;
  shape: z.ZodType;
}

const text = z.string().min(1);
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const map = z.custom(isObject);
const bounds = z
  .object({ min: z.number().optional(), max: z.number().optional() })
  .refine(({ min, max }) => (min ?? max) !== undefined && (min ?? 0) <= (max ?? Infinity));
const exactCount = z
  .union([z.number(), text.transform(Number).pipe(z.number())])
  .transform((words) => ({ min: words, max: words }));

const TEXT = { needs: 'text that is not empty', shape: text };
const PART = { ...TEXT, shape: z.union([text, z.number().transform(String)]) };
const PARTS = {
  needs: 'a list, or text with commas between its items and its quotes closed,',
  shape: z.preprocess(
    (value) => (typeof value === 'string' ? commaSeparated(value) : value),
    z.array(scalar).min(1),
  ),
};
const TEXTS = {
  needs: 'text, or a list of texts,',
  shape: z.union([text.transform((one) => [one]), z.array(text).min(1)]),
};
const SCHEMA = { needs: 'a JSON Schema, or nothing,', shape: z.preprocess(schemaFrom, map.nullable()) };

export const VALUE_RULES = {
  contains: PART,
  icontains: PART,
  'contains-any': PARTS,
  'icontains-any': PARTS,
  'contains-all': PARTS,
  'icontains-all': PARTS,
  equals: { needs: 'text or data', shape: z.union([scalar, map, z.array(z.unknown())]) },
  'starts-with': TEXT,
  regex: TEXT,
  'is-json': SCHEMA,
  'contains-json': SCHEMA,
  levenshtein: { needs: 'text', shape: z.string() },
  'word-count': { needs: 'a number, or "min" and "max" in order,', shape: z.union([exactCount, bounds]) },
  latency: { needs: 'nothing', shape: z.unknown().transform(() => null) },
  javascript: { needs: 'code', shape: text },
  'llm-rubric': { needs: 'a rubric', shape: z.union([z.string(), map, z.array(z.unknown())]).default('') },
  'g-eval': { ...TEXTS, needs: 'a criterion, or a list of them,' },
  factuality: TEXT,
  'model-graded-closedqa': TEXT,
  similar: TEXTS,
  'similar:dot': TEXTS,
  'similar:euclidean': TEXTS,
} satisfies Record<string, ValueRule>;

export type HonouredType = keyof typeof VALUE_RULES;

export function isHonoured(type: string): type is HonouredType {
  return Object.hasOwn(VALUE_RULES, type);
}

/** The value in the one shape that its type is graded with. */
export function shapedValue(type: HonouredType, value: Json | undefined): Json {
  const { needs, shape }: ValueRule = VALUE_RULES[type];
  const shaped = shape.safeParse(value);
  if (shaped.success) return shaped.data as Json;
  const found = value === undefined ? 'none' : JSON.stringify(value);
  throw new StepgateError(`"${type}" needs ${needs} as its "value", but has ${found}.`);
}

const REFUSALS: [reason: string, types: string][] = [
  ['runs code outside the sandbox. Write it as inline "javascript"', 'python ruby'],
  [
    'calls a service of its own. Use "llm-rubric"',
    'agent-rubric classifier guardrails moderation pi search-rubric webhook',
  ],
  ['is not decided by one output alone. Use "llm-rubric"', 'select-best max-score human'],
  [
    'needs a trace of promptfoo\'s. Check "steps" in a stepgate suite',
    'skill-used trace-error-spans trace-span-count trace-span-duration trajectory:goal-success ' +
      'trajectory:step-count trajectory:tool-args-match trajectory:tool-sequence trajectory:tool-used',
  ],
  ['needs figures that a trial does not keep. Remove it', 'cost finish-reason perplexity perplexity-score'],
  [
    'is not one that stepgate has. Use "javascript" or "llm-rubric"',
    'bleu gleu meteor rouge-l rouge-n rouge-s contains-html contains-sql contains-xml is-html is-sql is-xml ' +
      'answer-relevance context-faithfulness context-recall context-relevance conversation-relevance is-refusal tool-call-f1 ' +
      'is-valid-function-call is-valid-openai-function-call is-valid-openai-tools-call',
  ],
];

/** promptfoo's other types, each with why it cannot be honoured and what to do. */
export const REFUSED_TYPES: ReadonlyMap<string, string> = new Map(
  REFUSALS.flatMap(([reason, types]) => types.split(' ').map((type) => [type, reason])),
);

/** A written type without its `not-`, and under its usual name. */
export function baseType(written: string): string {
  return written.replace(/^not-/, '').replace(/^model-graded-(?=factuality$)|(?<=^similar):cosine$/, '');
}
