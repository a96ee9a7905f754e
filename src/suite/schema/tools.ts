import { z } from 'zod';
import { jsonObjectSchema, jsonSchema } from '../../schema/trace.js';
import { anyText, argumentMatchers, map, oneOrMore, stepKeys, whole, words } from './values.js';

const answerKeys = {
  result: jsonSchema.optional().describe('What the tool returns: text, JSON, or {file: path}.'),
  error: words.optional().describe('The tool fails with this message.'),
};

const earlierStep = z.union([
  words,
  map({ ...stepKeys, times: whole.min(1).optional().describe('At least this many matching calls.') }),
]);

export const mock = map({
  when: argumentMatchers.optional().describe('Matchers that the arguments must meet.'),
  after: earlierStep.optional().describe('A step that must have happened before, and not failed.'),
  ...answerKeys,
});

const results = z
  .array(mock)
  .min(1)
  .optional()
  .describe('Answers by argument or by earlier steps. The first that fits is used.');

export const mockSet = map({ ...mock.shape, results });

export const toolResults = z.record(
  z.string(),
  jsonSchema.describe('A result, {file}, {result}, {error}, or a list of {when, after, result, error}.'),
);

const definitionKeys = {
  name: words.optional().describe('The name that the model calls.'),
  description: anyText.nullish().describe('What the model is told about the tool.'),
  parameters: jsonObjectSchema.nullish().describe('A JSON Schema of the arguments.'),
  strict: z.boolean().nullish().describe('Has the endpoint hold the arguments to the schema.'),
};

const toolKeys = {
  ...definitionKeys,
  ...answerKeys,
  results,
  type: z.enum(['function']).optional().describe('Part of OpenAI definitions.'),
  function: map(definitionKeys).optional().describe('A Chat Completions definition.'),
  inputSchema: jsonObjectSchema.optional().describe('The MCP name of "parameters".'),
  input_schema: jsonObjectSchema.optional().describe('Another name of "parameters".'),
  title: jsonSchema.optional().describe('Part of MCP definitions. Not used.'),
  outputSchema: jsonSchema.optional().describe('Part of MCP definitions. Not used.'),
  annotations: jsonSchema.optional().describe('Part of MCP definitions. Not used.'),
};

const tool = map(toolKeys);

export const tools = oneOrMore(z.union([words, tool]), 0);

/** Other programs write these files, so keys that we do not know are let through. */
export const toolsInFile = oneOrMore(
  z.object({ ...toolKeys, function: z.object(definitionKeys).optional() }),
);

export type WrittenMockSet = z.output<typeof mockSet>;
export type WrittenTool = z.output<typeof tool>;
