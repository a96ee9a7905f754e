import { z } from 'zod';
import { anyText, json, jsonObject, map, oneOrMore, text, whole, words } from './values.js';

const conditions = map({
  equals: json.optional().describe('The whole value. Write an object literal here.'),
  contains: oneOrMore(text).optional().describe('Holds every one of these, in any letter case.'),
  contains_any: oneOrMore(text).optional().describe('Holds at least one of these, in any letter case.'),
  not_contains: oneOrMore(text).optional().describe('Holds none of these, in any letter case.'),
  regex: text.optional().describe('Matches this regular expression.'),
  min: z.number().optional().describe('Is a number no less than this.'),
  max: z.number().optional().describe('Is a number no more than this.'),
  schema: jsonObject.optional().describe('Is valid under this JSON Schema.'),
  from: words.optional().describe('Came from an earlier result of this tool.'),
  semantic: words.optional().describe('A statement about the value, for the judge.'),
});

const matcher = z.union([conditions, z.string(), z.number(), z.boolean(), z.null(), z.array(json)]);
const resultMatcher = z.union([conditions, text, z.number(), z.boolean(), z.array(json)]);
const outputMatcher = z.union([
  map({
    ...conditions.shape,
    equals: z
      .union([anyText, z.array(json), jsonObject])
      .optional()
      .describe('The whole answer.'),
  }),
  text,
  z.array(json).min(1),
]);

export const argumentMatchers = z.record(z.string(), matcher);

const step = z.union([
  words,
  map({
    name: words.describe("A tool's name, or a glob."),
    input: argumentMatchers.optional().describe('Matchers by argument. A dotted name reaches a nested one.'),
    result: resultMatcher.optional().describe("Matchers on the tool's result."),
    times: whole.min(0).optional().describe('Exactly this many matching calls.'),
  }),
]);

const steps = map({
  contains: oneOrMore(step).optional().describe('These calls happened, in any order.'),
  not_contains: oneOrMore(step).optional().describe('None of these calls happened.'),
  contains_ordered: oneOrMore(step)
    .optional()
    .describe('These calls happened in this order, perhaps among others.'),
  equals: oneOrMore(step, 0)
    .optional()
    .describe('Exactly these calls, in this order. An empty list means no calls.'),
  semantic: oneOrMore(words).optional().describe('Statements about the steps, for the judge.'),
  ignore: oneOrMore(words, 0).optional().describe('Globs of tools that "equals" and diffs leave out.'),
});

export const checks = map({
  steps: steps.optional().describe('Checks on tool calls.'),
  output: outputMatcher.optional().describe('The answer as a literal, or matchers on it.'),
  expected_output: words.optional().describe('What a good answer says, for the judge.'),
  assertions: oneOrMore(words).optional().describe('Statements that are judged one by one.'),
  standard: words.optional().describe('A plain-text tool-step standard.'),
  testers: z.record(z.string(), words).optional().describe('A rubric for each named Tester.'),
});

export type WrittenMatcher = z.output<typeof matcher>;
export type WrittenStep = z.output<typeof step>;
export type WrittenChecks = z.output<typeof checks>;
