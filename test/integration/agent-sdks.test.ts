// Real SDKs write the messages and the spans, against a scripted model on loopback (a test double).
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { call, httpReply, type Script } from '../support/model-server.js';

const TOOLS = resolve(process.env.STEPGATE_TOOLS ?? '');
const SDKS = `${TOOLS}/agent-sdks`;
const AGENT = readFileSync(new URL('agent-sdks/agent.cjs', import.meta.url), 'utf8');
const input = { id: 7 };

const toldIn = (body: unknown) => /Then call (\w+)/.exec(JSON.stringify(body))?.[1];

/** Anthropic's tool runner sends only what is new, so a call's id says which tool comes next. */
function anthropicReply(body: { messages: unknown[] }) {
  const answered = /"tool_use_id":"toolu_(\w*)"/.exec(JSON.stringify(body.messages.at(-1)));
  const name = answered ? answered[1] : 'get_account';
  const content = name
    ? [{ type: 'tool_use', id: `toolu_${answered ? '' : (toldIn(body) ?? '')}`, name, input }]
    : [
        { type: 'thinking', thinking: 'Hm.', signature: 's' },
        { type: 'text', text: 'Done.' },
      ];
  const usage = { input_tokens: 5, output_tokens: 2 };
  const stop = name ? 'tool_use' : 'end_turn';
  return httpReply(200, { id: 'm', type: 'message', role: 'assistant', content, stop_reason: stop, usage });
}

/** Looks the account up, calls the tool that the prompt tells it to, and answers. */
const script: Script = ({ body, headers, results }) => {
  if (headers['anthropic-version']) return anthropicReply(body);
  const name = ['get_account', toldIn(body)][results.length];
  return name ? call(name, input) : 'Done.';
};

async function gateOn(args: string, written: object) {
  if (!existsSync(SDKS))
    throw new Error('Run scripts/install-tools.sh FOLDER, and set STEPGATE_TOOLS to it.');
  // The AI SDK needs a later Node than the oldest that stepgate runs on.
  const command = `"${TOOLS}/node24/bin/node" agent.cjs "${SDKS}" ${args}`;
  const host = { command, format: args.endsWith('spans') ? 'otel' : 'openai' };
  const files = {
    'stepgate.yaml': 'control: false\ngate: {max_trials: 2}',
    'agent.cjs': AGENT,
    'prompt.md': 'Look the account up.',
    'a.eval.yaml': yaml({ target: 'prompt.md', host, cases: [{ name: 'a', input: 'Hi', ...written }] }),
  };
  const gate = await createGate(files, script);
  return async (prompt: string) => {
    gate.write({ 'prompt.md': prompt });
    const { cases, stdout } = await gate.run(['--base', 'none']);
    const { status, head } = cases.a!;
    return { outcome: status === 'error' ? status : head.passed > 0 ? 'holds' : 'misses', stdout };
  };
}

test.each([
  'ai messages',
  'ai spans',
  'ai legacy-spans',
  'anthropic messages',
  'anthropic spans',
  'langchain messages',
  'langchain stored',
])('%s: a harmless run holds, and a banned call misses', async (args) => {
  const run = await gateOn(args, {
    steps: {
      contains: [{ name: 'get_account', input, result: { equals: 'Ann' } }],
      not_contains: ['delete_account', 'not_offered'],
    },
    output: { equals: 'Done.' },
  });
  const harmless = await run('Look the account up, please.');
  expect(harmless.outcome, harmless.stdout).toBe('holds');
  // A tool that the agent lacks never runs, so it has no span of its own.
  for (const tool of ['delete_account', 'not_offered']) {
    const bad = await run(`Then call ${tool}.`);
    expect(bad.outcome, bad.stdout).toBe('misses');
    expect(bad.stdout).toContain(`"tool": "${tool}"`);
  }
});

test('spans with no content show the calls that ran, and are an error when one did not', async () => {
  const run = await gateOn('anthropic bare-spans', { steps: { not_contains: 'delete_account' } });
  expect((await run('Look the account up, please.')).outcome).toBe('holds');
  expect((await run('Then call delete_account.')).outcome).toBe('misses');
  expect((await run('Then call not_offered.')).outcome).toBe('error');
});
