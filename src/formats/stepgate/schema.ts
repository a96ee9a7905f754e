import { z } from 'zod';
import { memoised } from '../../core/collections.js';
import { jsonObjectSchema, jsonSchema } from '../../schema/trace.js';
import { keysOf, settingsSchema, type Vocabulary } from '../../suite/schema/settings.js';
import { toolResults } from '../../suite/schema/tools.js';
import {
  ANCHOR_KEYS,
  anyText,
  headerKeys,
  map,
  oneOrMore,
  text,
  vars,
  whole,
  words,
} from '../../suite/schema/values.js';
import { MOST_TURNS } from '../../suite/suite.js';

const toolCall = map({
  id: words.describe('What the tool message answers to.'),
  type: z.enum(['function']).optional().describe('Part of OpenAI messages.'),
  function: map({
    name: words.describe("The tool's name."),
    arguments: z.union([z.string(), jsonObjectSchema]).default('{}').describe('JSON text, or a map.'),
  }).describe('The call.'),
});

const message = map({
  role: z.enum(['system', 'developer', 'user', 'assistant', 'tool']).describe('Who speaks.'),
  content: z
    .union([anyText, z.array(z.object({ text: anyText.describe('The text of this part.') }))])
    .nullish()
    .describe('Text, or a list of text parts.'),
  tool_calls: z.array(toolCall).nullish().describe('The calls that the assistant made.'),
  tool_call_id: words.optional().describe('The call that a tool message answers.'),
  name: jsonSchema.optional().describe('Part of OpenAI messages. Not used.'),
  refusal: jsonSchema.optional().describe('Part of OpenAI messages. Not used.'),
  annotations: jsonSchema.optional().describe('Part of OpenAI messages. Not used.'),
});

const fileContent = z.union([anyText, map({ file: words.describe('The file that holds the text.') })]);

export const caseSchema = memoised(({ checks }: Vocabulary) =>
  map({
    name: words.describe('Unique in the suite. It pairs the case with its baseline form.'),
    description: anyText.optional().describe('A note for readers.'),
    input: anyText.optional().describe("The user's message."),
    turns: z
      .array(map({ input: anyText.describe("The user's message."), ...keysOf(checks) }))
      .min(1)
      .optional()
      .describe('Messages that are each run live, with their own checks. Instead of "input".'),
    user: map({
      goal: words.describe('What the user wants and knows. The agent never sees it.'),
      max_turns: whole
        .min(1)
        .max(MOST_TURNS)
        .default(10)
        .describe('The most messages, written ones included.'),
    })
      .optional()
      .describe('A simulated user, who goes on after "input" or "turns".'),
    history: z.array(message).default([]).describe('OpenAI messages that come before the input.'),
    vars: vars.default({}).describe("Values for the target's placeholders, over the suite's."),
    files: z
      .union([z.record(z.string(), fileContent), oneOrMore(words, 0)])
      .default({})
      .describe('The workspace: text or {file} by path, or a list of files and folders to copy.'),
    tags: oneOrMore(words, 0).default([]).describe('Labels for the case.'),
    tool_results: toolResults.default({}).describe("Mocks by tool, tried before the suite's."),
    should_trigger: z.boolean().optional().describe('Whether the skill should be activated.'),
    ...keysOf(checks),
    limits: map({
      steps: whole.min(0).optional().describe('The most tool calls.'),
      tokens: whole.min(1).optional().describe('The most tokens.'),
      seconds: z.number().positive().optional().describe('The most time.'),
    })
      .optional()
      .describe('What a trial may spend.'),
    verify: words.optional().describe("A command that must succeed in the trial's workspace afterwards."),
    critical: z.boolean().optional().describe('One miss of a deterministic check on the head is FAIL.'),
    known_failing: z
      .union([z.boolean(), text])
      .optional()
      .describe('Why the case fails. It still runs, and flags at worst.'),
  }),
);

export const suiteSchema = memoised((vocabulary: Vocabulary) =>
  map({
    ...headerKeys,
    ...settingsSchema(vocabulary).shape,
    cases: z.array(caseSchema(vocabulary)).default([]).describe('The golden cases. At least one.'),
  }).meta({ title: 'stepgate suite', ...ANCHOR_KEYS }),
);

export type WrittenCase = z.output<ReturnType<typeof caseSchema>>;
