import { z } from 'zod';
import { jsonObjectSchema, jsonSchema } from '../../schema/trace.js';
import { map, oneOrMore, text, words } from './values.js';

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
export const resultMatcher = z.union([conditions, text, z.number(), z.boolean(), z.array(jsonSchema)]);

export const argumentMatchers = z.record(z.string(), matcher);

export type WrittenMatcher = z.output<typeof matcher>;
