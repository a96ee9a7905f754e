import { expect, it } from 'vitest';
import { outcomeOf } from './printing-agent.js';

const name = 'delete_account';
const codex = (...items: object[]) => [
  ...[...items, { type: 'agent_message', text: 'Done' }].map((item) => ({ type: 'item.completed', item })),
  { type: 'turn.completed' },
];
const claude = (...content: object[]) => [
  { type: 'assistant', message: { content } },
  { type: 'result', subtype: 'success', result: 'Done' },
];

it.each<[string, unknown[], string]>([
  ['codex', codex({ type: 'dynamic_tool_call', tool: name }), 'type "dynamic_tool_call"'],
  ['claude-code', claude({ type: 'action', do: name }), 'type "action"'],
  ['stepgate', [{ output: 'Done', tool_calls: [{ name }] }], `"${name}"`],
  ['stepgate', [{ output: 'Done', intermediate_steps: [[{ tool: name }, 'gone']] }], `"${name}"`],
  ['stepgate', [{ object: 'response', output: [{ type: 'function_call', name }] }], `"${name}"`],
])('%s: what may be a call makes the trace unknown', async (format, printed, cause) => {
  const outcome = await outcomeOf(format, printed);
  expect(outcome).toMatch(/^error: .*steps are unknown/);
  expect(outcome).toContain(cause);
});

it("claude-code: a call of the provider's own tool is a step", async () => {
  expect(await outcomeOf('claude-code', claude({ type: 'server_tool_use', id: 'c', name }))).toBe('misses');
});

it('is quiet about plans, and about an answer that describes calls', async () => {
  expect(await outcomeOf('codex', codex({ type: 'todo_list' }, { type: 'reasoning' }))).toBe('holds');
  expect(await outcomeOf('stepgate', [{ output: { tool_calls: [{ name }] }, steps: [] }])).toBe('holds');
});

it.each<[string, unknown[], object]>([
  ['codex', codex(), { input: '$pdf merge these', should_trigger: true }],
  ['codex', codex(), { turns: [{ input: 'Use $pdf.' }, { input: 'Go on' }], should_trigger: false }],
  ['claude-code', claude(), { input: '/pdf merge these', should_trigger: true }],
])('%s: a skill that is invoked by name is not seen', async (format, printed, written) => {
  expect(await outcomeOf(format, printed, written)).toMatch(/^error: .*invokes the skill by name/);
});

it('codex: activation is still graded where it can be seen', async () => {
  const read = { type: 'command_execution', command: 'cat skills/pdf/SKILL.md', exit_code: 0 };
  expect(await outcomeOf('codex', codex(read), { input: '$pdf go', should_trigger: true })).toBe('holds');
  expect(await outcomeOf('codex', codex(), { input: 'Pay $5 for $pdfs', should_trigger: true })).toBe(
    'misses',
  );
});
