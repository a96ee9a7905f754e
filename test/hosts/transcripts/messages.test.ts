import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { createGate } from '../../support/cli.js';
import { scratchFolder, writeFiles } from '../../support/repository.js';
import { outcomeOf } from './printing-agent.js';

const name = 'delete_account';
const input = { id: 7 };
const user = (content: unknown) => ({ role: 'user', content });
const assistant = (content: unknown, more = {}) => ({ role: 'assistant', content, ...more });
const [HI, DONE] = [user('Hi'), assistant('Done')];
const used = { type: 'tool_use', id: 'c', name, input };
const called = { id: 'c', name, args: input };
const ids = { toolCallId: 'c', toolName: name };
const answered = { role: 'tool', tool_call_id: 'c', content: 'gone' };
const text = { type: 'text', text: 'Done' };

const READ: Record<string, object[]> = {
  Anthropic: [
    HI,
    assistant([used]),
    user([{ type: 'tool_result', tool_use_id: 'c', content: [{ type: 'text', text: 'gone' }] }]),
    assistant([{ type: 'thinking', thinking: 'Hm' }, text]),
  ],
  "Anthropic's MCP connector": [
    HI,
    assistant([
      { ...used, type: 'mcp_tool_use', server_name: 'crm' },
      { type: 'mcp_tool_result', tool_use_id: 'c', content: 'gone' },
      text,
    ]),
  ],
  'the AI SDK': [
    HI,
    assistant([{ type: 'tool-call', ...ids, input }]),
    { role: 'tool', content: [{ type: 'tool-result', ...ids, output: { type: 'text', value: 'gone' } }] },
    assistant([{ type: 'reasoning', text: 'Hm' }, text]),
  ],
  'the AI SDK 4': [
    HI,
    assistant([{ type: 'tool-call', ...ids, args: input }]),
    { role: 'tool', content: [{ type: 'tool-result', ...ids, result: 'gone' }] },
    DONE,
  ],
  "the AI SDK's UI": [
    { role: 'user', parts: [{ type: 'text', text: 'Hi' }] },
    {
      role: 'assistant',
      parts: [{ type: `tool-${name}`, toolCallId: 'c', input, output: 'gone' }, { type: 'step-start' }, text],
    },
  ],
  'LangChain, with roles': [HI, assistant('', { tool_calls: [called] }), answered, DONE],
  'LangChain, which gives a call twice': [
    { type: 'human', content: 'Hi' },
    { type: 'ai', content: [used], tool_calls: [called], invalid_tool_calls: [] },
    { type: 'tool', tool_call_id: 'c', content: 'gone', status: 'success' },
    { type: 'ai', content: 'Done' },
  ],
};

it.each(Object.keys(READ))('reads the call, its result and the answer alone from %s', async (sdk) => {
  const written = { steps: { equals: [{ name, input, result: 'gone' }] }, output: { equals: 'Done' } };
  expect(await outcomeOf('openai', [READ[sdk]], written)).toBe('holds');
  expect(await outcomeOf('openai', READ[sdk]!)).toBe('misses');
});

it.each(Object.keys(READ))('init --from keeps the call and the system prompt from %s', async (sdk) => {
  const gate = await createGate({ 'stepgate.yaml': 'model: m\n' }, () => '');
  const folder = scratchFolder();
  const tools = [{ name, description: 'The real one.', input_schema: { type: 'object' } }];
  writeFiles(folder, { 'a.json': JSON.stringify({ system: 'Be kind.', tools, messages: READ[sdk] }) });
  const { stdout, stderr } = await gate.command(['init', '--from', join(folder, 'a.json')]);
  expect(stdout, stderr).toContain('1 turn and 1 call');
  const read = (path = '') => readFileSync(join(gate.root, path), 'utf8');
  expect(read('prompts/system.md')).toBe('Be kind.\n');
  expect(parse(read(/prompts\/\S+\.eval\.yaml/.exec(stdout)?.[0])).cases).toMatchObject([
    { input: 'Hi', steps: { contains: [{ name, input }] }, tool_results: { [name]: [{ result: 'gone' }] } },
  ]);
});

it.each<[string, unknown[], string]>([
  ['a new kind of part', [[HI, assistant([{ type: 'action', do: name }]), DONE]], 'type "action"'],
  ['a new kind of item', [[HI, { type: 'teleport_call' }, DONE]], 'type "teleport_call"'],
  ["Bedrock's parts", [[HI, assistant([{ toolUse: { name, input } }]), DONE]], '"toolUse"'],
  ["Gemini's role", [[HI, { role: 'model', parts: [{ functionCall: { name } }] }, DONE]], '"functionCall"'],
  ['a message that is a Python repr', [[HI, `AIMessage(${name})`, DONE]], 'is no message'],
  ['a call with no name', [[HI, assistant('', { tool_calls: [{ id: 'c' }] }), DONE]], 'names no tool'],
  ['a result with no call', [[HI, answered, DONE]], 'result of a call'],
  ['calls under a new key', [[HI, assistant('Done', { toolInvocations: [ids] })]], `"${name}"`],
  ['a whole response on a line', [HI, { choices: [{ message: { tool_calls: [called] } }] }, DONE], name],
  ['a list for each step', [[HI, assistant([used])], [DONE]], `"${name}"`],
  ['a reworded request', [[user('Salut'), assistant([used]), user('Go on'), DONE]], "the case's message"],
])('the trace is unknown with %s', async (_what, printed, cause) => {
  const outcome = await outcomeOf('openai', printed);
  expect(outcome).toMatch(/^error: .*steps are unknown/);
  expect(outcome).toContain(cause);
});

it.each<[string, unknown[]]>([
  ['whose arguments were not JSON', [HI, { type: 'ai', content: '', invalid_tool_calls: [called] }, DONE]],
  ['before a message that the agent added', [assistant('', { tool_calls: [called] }), user('Go on'), DONE]],
])('sees a call %s', async (_what, messages) => {
  expect(await outcomeOf('openai', [messages])).toBe('misses');
});

it('keeps a JSON result whole, though its items have a type', async () => {
  const output = { type: 'json', value: [{ type: 'user', id: 'u-7' }] };
  const result = { role: 'tool', content: [{ type: 'tool-result', ...ids, output }] };
  const messages = [HI, assistant([{ type: 'tool-call', ...ids, input }]), result, DONE];
  const steps = { contains: [{ name, result: { contains: 'u-7' } }] };
  expect(await outcomeOf('openai', [messages], { steps })).toBe('holds');
});

it('is quiet about logs, examples and parts that hold no call', async () => {
  const example = [user('An example'), assistant([used]), answered, DONE];
  const messages = [
    ...example,
    user([{ type: 'text', text: 'Hi' }, { type: 'input_video' }]),
    { type: 'reasoning', summary: [] },
    { type: 'mcp_list_tools', tools: [{ name: 'other' }] },
    assistant([{ type: 'redacted_thinking' }, text], {
      usage: { server_tool_use: { web_search_requests: 0 } },
    }),
  ];
  const logs = [{ type: 'api_call', tool_calls: 2 }, { request: { messages: example } }];
  expect(await outcomeOf('openai', [...logs, messages])).toBe('holds');
});

it('is quiet about a logged call that came from the history', async () => {
  const toolCalls = [{ id: 'c', function: { name, arguments: '{}' } }];
  const history = [user('Before'), assistant('', { tool_calls: toolCalls }), answered, DONE];
  const written = { history, steps: { not_contains: name } };
  expect(await outcomeOf('openai', [{ messages: history }, [DONE]], written)).toBe('holds');
});
