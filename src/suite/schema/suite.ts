import { z } from 'zod';
import { LIMITS } from '../../core/limits.js';
import { caseSchema, vars } from './case.js';
import { toolResults, tools } from './tools.js';
import { ANCHOR_KEYS, anyText, headerKeys, map, model, oneOrMore, whole, words } from './values.js';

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

const agentOptions = map({
  args: z.array(anyText).default([]).describe('More arguments for the program.'),
}).nullish();
const setup = words.optional().describe("A command that runs once in each side's checkout.");

const transcriptFormat = z.enum(['stepgate', 'openai', 'claude-code', 'codex', 'otel']).default('stepgate');

const host = z.union([
  z.enum(['built-in', 'claude-code', 'codex']),
  map({
    command: words.optional().describe('A command that runs your agent for one trial.'),
    format: transcriptFormat.describe('What that command prints.'),
    timbal: words.optional().describe('A Timbal agent, as file.py::name.'),
    'claude-code': agentOptions.describe('Runs Claude Code.'),
    codex: agentOptions.describe('Runs Codex.'),
    setup,
  }),
]);

const tester = map({
  purpose: words.optional().describe('What this Tester is for.'),
  model: model.optional().describe('Its model, if not the judge.'),
  prompt: words.describe('With {input}, {output}, {tool_steps}, {expected_output} and {rubric}.'),
  scale: z.number().positive().default(5).describe('The top score.'),
});

/** The keys that a suite and an entry of `suites:` share. */
export const suiteSettings = map({
  description: anyText.optional().describe('A note for readers.'),
  target: target
    .optional()
    .describe("A file, a skill's folder, files to join, file#CONSTANT, {render} or {mcp}."),
  type: z
    .enum(['prompt', 'skill', 'agent', 'command', 'mcp-tool', 'instructions'])
    .optional()
    .describe('Inferred from the target when unset.'),
  surface: z.enum(['auto', 'plugin', 'slash']).default('auto').describe('How a skill is invoked.'),
  depends_on: oneOrMore(words, 0).default([]).describe('Globs of other files whose change runs this suite.'),
  tools: tools.default([]).describe('Tool definitions, and files of OpenAI or MCP definitions.'),
  tool_results: toolResults.default({}).describe('Mocks by tool, also for tools that are defined elsewhere.'),
  knowledge: words.optional().describe('A folder that the knowledge-base tools search.'),
  catalog: oneOrMore(words, 0).optional().describe('Globs of the skills to offer beside the target.'),
  vars: vars.default({}).describe("Values for the target's placeholders, in every case."),
  model: model.optional().describe('The model under test, over the one in stepgate.yaml.'),
  judge: model.optional().describe('The model that judges, over the one in stepgate.yaml.'),
  control: z.boolean().optional().describe('Whether each case also runs without the target.'),
  host: host.default('built-in').describe('What runs a trial.'),
  setup,
  testers: z.record(z.string(), tester).default({}).describe('Judges of your own, by name.'),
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
});

export const suiteSchema = map({
  ...headerKeys,
  ...suiteSettings.shape,
  cases: z.array(caseSchema).default([]).describe('The golden cases. At least one.'),
}).meta({ title: 'stepgate suite', ...ANCHOR_KEYS });

export type WrittenSettings = z.output<typeof suiteSettings>;
