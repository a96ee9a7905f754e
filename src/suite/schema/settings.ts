import { z } from 'zod';
import { memoised } from '../../core/collections.js';
import { LIMITS } from '../../core/limits.js';
import { targetTypeSchema } from '../../schema/report.js';
import { jsonObjectSchema } from '../../schema/trace.js';
import { BUILT_IN } from '../suite.js';
import type { WrittenFile } from '../written-file.js';
import { toolResults, tools } from './tools.js';
import { anyText, map, oneOrMore, vars, whole, words } from './values.js';

const DAY_SECONDS = 86_400;

const target = z.union([
  oneOrMore(words),
  map({
    render: words.optional().describe('A command that prints the prompt.'),
    mcp: words.optional().describe('A command that starts an MCP server.'),
    url: words.optional().describe('Where that server listens, if not on standard input and output.'),
    tool: words.optional().describe('The one tool of that server to evaluate.'),
  }),
]);
const setup = words.optional().describe("A command that runs once in each side's checkout.");

/** The keys that one host or one kind of check adds. */
export type Keys = z.ZodRawShape;

/** What the schemas of suites and of the config are built from. */
export interface Vocabulary {
  /** A host without `schema` is written by its name alone. So can one that `hasDefaults`. */
  hosts: readonly { kind: string; schema?: Keys; hasDefaults?: boolean }[];
  checks: readonly { schema?: Keys }[];
  providers: readonly { api: string; embeds?: boolean }[];
}

/** All the keys that these add, in their order. */
export function keysOf(kinds: readonly { schema?: Keys }[]): Keys {
  return Object.assign({}, ...kinds.map(({ schema }) => schema));
}

const price = map({
  input: z.number().min(0).describe('For a million input tokens.'),
  output: z.number().min(0).describe('For a million output tokens.'),
  cached_input: z
    .number()
    .min(0)
    .optional()
    .describe('For a million tokens read from a prompt cache. By default, the input price.'),
  cache_write: z
    .number()
    .min(0)
    .optional()
    .describe('For a million tokens written to a prompt cache. By default, the input price.'),
});

export const modelSchema = memoised(({ providers }: Vocabulary) =>
  z.union([
    words,
    map({
      name: words.describe('The name that the endpoint knows the model by.'),
      api: z
        .enum(providers.filter(({ embeds }) => !embeds).map(({ api }) => api))
        .optional()
        .describe(
          'The API that it is called through. By default chat, or anthropic when that has the only key.',
        ),
      params: jsonObjectSchema.default({}).describe('Sent with every request, as written.'),
      price: price.optional().describe('Lets reports show cost, and budget.cost limit it.'),
    }),
  ]),
);

export function hostSchema({
  hosts,
}: Vocabulary): z.ZodType<string | { setup?: string; [key: string]: unknown }> {
  const names = hosts.filter(({ schema, hasDefaults }) => !schema || hasDefaults).map(({ kind }) => kind);
  return z.union([z.enum(names), map({ ...keysOf(hosts), setup })]);
}

const testerSchema = (vocabulary: Vocabulary) =>
  map({
    purpose: words.optional().describe('What this Tester is for.'),
    model: modelSchema(vocabulary).optional().describe('Its model, if not the judge.'),
    prompt: words.describe('With {input}, {output}, {tool_steps}, {expected_output} and {rubric}.'),
    scale: z.number().positive().default(5).describe('The top score.'),
  });

/** The keys that a suite and an entry of `suites:` share. */
export const settingsSchema = memoised((vocabulary: Vocabulary) =>
  map({
    description: anyText.optional().describe('A note for readers.'),
    target: target
      .optional()
      .describe("A file, a skill's folder, files to join, file#CONSTANT, {render} or {mcp}."),
    type: targetTypeSchema.optional().describe('Inferred from the target when unset.'),
    surface: z.enum(['auto', 'plugin', 'slash']).default('auto').describe('How a skill is invoked.'),
    depends_on: oneOrMore(words, 0)
      .default([])
      .describe('Globs of other files whose change runs this suite.'),
    tools: tools.default([]).describe('Tool definitions, and files of OpenAI or MCP definitions.'),
    tool_results: toolResults
      .default({})
      .describe('Mocks by tool, also for tools that are defined elsewhere.'),
    knowledge: words.optional().describe('A folder that the knowledge-base tools search.'),
    catalog: oneOrMore(words, 0).optional().describe('Globs of the skills to offer beside the target.'),
    vars: vars.default({}).describe("Values for the target's placeholders, in every case."),
    model: modelSchema(vocabulary)
      .optional()
      .describe('The model under test, over the one in stepgate.yaml.'),
    judge: modelSchema(vocabulary)
      .optional()
      .describe('The model that judges, over the one in stepgate.yaml.'),
    control: z.boolean().optional().describe('Whether each case also runs without the target.'),
    host: hostSchema(vocabulary).default(BUILT_IN.kind).describe('What runs a trial.'),
    setup,
    testers: z
      .record(z.string(), testerSchema(vocabulary))
      .default({})
      .describe('Judges of your own, by name.'),
    max_steps: whole
      .min(1)
      .max(LIMITS.stepsPerTrial)
      .default(20)
      .describe('Tool calls in a turn before the built-in host stops.'),
    timeout_seconds: z
      .number()
      .positive()
      .max(DAY_SECONDS)
      .default(300)
      .describe('The time that one trial may take.'),
    ignore_arguments: oneOrMore(words, 0)
      .default([])
      .describe('Globs of argument or tool.argument that diffs leave out.'),
  }),
);

export type WrittenSettings = z.output<ReturnType<typeof settingsSchema>>;

/** Suite-level keys from one file, whose folder their paths start from. */
export interface SettingsLayer {
  file: WrittenFile;
  written: WrittenSettings;
}

/** Strongest first. */
export type Layers = readonly [SettingsLayer, ...SettingsLayer[]];

/** The first layer that sets a key, or else the first, which holds its default. */
export function layerOf(layers: Layers, key: keyof WrittenSettings): SettingsLayer {
  return layers.find(({ file }) => file.valueAt([key]) !== undefined) ?? layers[0];
}
