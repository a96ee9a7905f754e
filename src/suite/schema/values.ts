import { z } from 'zod';
import { jsonObjectSchema, jsonSchema } from '../../schema/trace.js';

// These schemas describe files as they are written, so JSON Schemas can be generated from them.
// Keep transforms out, and give the branches of a union different kinds: errors rely on that.

export const FILE_VERSION = 1;

const SCALARS = { type: ['string', 'number', 'boolean'] };

/** `validate` turns a number or boolean into its text as written. */
export const anyText = z.string().meta(SCALARS);
export const text = z.string().min(1).meta(SCALARS);
export const words = text.regex(/\S/, 'Fill it in, or remove it.').meta(SCALARS);
export const whole = z.number().int();

/** A map that takes no other keys. Its error carries the known ones, for `validate` to suggest from. */
export function map<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape).join(' ');
  return z.strictObject(shape, {
    error: ({ code }) => (code === 'unrecognized_keys' ? known : undefined),
  }) as z.ZodObject<Shape, z.core.$strict>;
}

export function oneOrMore<T extends z.ZodType>(item: T, least = 1): z.ZodUnion<[z.ZodArray<T>, T]> {
  return z.union([z.array(item).min(least), item]);
}

export function toList<T>(written: T | T[] | undefined): T[] {
  if (written === undefined) return [];
  return Array.isArray(written) ? written : [written];
}

export const ANCHOR_KEYS = { patternProperties: { '^x-': { description: 'Holds YAML anchors.' } } };

export const headerKeys = {
  $schema: text.optional().describe('A JSON Schema for editors. stepgate does not read it.'),
  version: z.literal(FILE_VERSION).optional().describe('The version of this file format.'),
};

export const vars = z.record(z.string(), z.union([anyText, z.array(jsonSchema), jsonObjectSchema]));

export const conditions = map({
  equals: jsonSchema.optional().describe('The whole value. Write an object literal here.'),
  contains: oneOrMore(text).optional().describe('Holds every one of these, in any letter case.'),
  contains_any: oneOrMore(text).optional().describe('Holds at least one of these, in any letter case.'),
  not_contains: oneOrMore(text).optional().describe('Holds none of these, in any letter case.'),
  regex: text.optional().describe('Matches this regular expression.'),
  min: z.number().optional().describe('Is a number no less than this.'),
  max: z.number().optional().describe('Is a number no more than this.'),
  schema: jsonObjectSchema.optional().describe('Is valid under this JSON Schema.'),
  from: words.optional().describe('Came from an earlier result of this tool.'),
  semantic: words.optional().describe('A statement about the value, for the judge.'),
});

const matcher = z.union([conditions, z.string(), z.number(), z.boolean(), z.null(), z.array(jsonSchema)]);
const resultMatcher = z.union([conditions, text, z.number(), z.boolean(), z.array(jsonSchema)]);

export const argumentMatchers = z.record(z.string(), matcher);

export type WrittenMatcher = z.output<typeof matcher>;

/** A step as a map, where a name alone does not say enough. */
export const stepKeys = {
  name: words.describe("A tool's name, or a glob."),
  input: argumentMatchers.optional().describe('Matchers by argument. A dotted name reaches a nested one.'),
  exact: z.boolean().optional().describe('The call has no argument but those under "input".'),
  result: resultMatcher.optional().describe("Matchers on the tool's result."),
  times: whole.min(0).optional().describe('Exactly this many matching calls.'),
};

export const writtenStep = z.union([words, map(stepKeys)]);

export type WrittenStep = z.output<typeof writtenStep>;
