import { expect, test } from 'vitest';
import { TrialError } from '../../../src/core/errors.js';
import {
  detectTranscriptFormat,
  readTranscript,
  type TranscriptFormat,
} from '../../../src/hosts/transcripts/read-transcript.js';

const lines = (...events: unknown[]) => events.map((event) => JSON.stringify(event)).join('\r\n');

function read(format: TranscriptFormat, printed: string) {
  const text = `[INFO] starting {\n{"level":"info"}\n${printed}\nbye\n`;
  expect(detectTranscriptFormat(text)).toBe(format);
  return readTranscript(format, text);
}

test('stepgate: indented JSON among logs, with unknown arguments left unknown', () => {
  const printed = {
    output: 'a }',
    steps: [{ tool: 'x' }, { tool: 'y', input: {}, result: null, error: 'no' }],
  };
  expect(read('stepgate', JSON.stringify(printed, null, 2))).toStrictEqual({
    output: 'a }',
    steps: [{ tool: 'x' }, { tool: 'y', input: {}, error: 'no' }],
    skills: null,
    usage: null,
  });
});

test('openai: a reused id pairs with its own call, and every turn is kept', () => {
  const calls = (...names: string[]) => ({
    role: 'assistant',
    tool_calls: names.map((name) => ({ id: 'same', function: { name, arguments: '{"a":1}' } })),
  });
  const result = (content: string) => ({ role: 'tool', tool_call_id: 'same', content });
  const user = (content: string) => ({ role: 'user', content });
  const messages = [
    user('1'),
    calls('lost'),
    user('2'),
    calls('a', 'b'),
    result('A'),
    result('B'),
    calls('c'),
    result('C'),
  ];
  const transcript = read(
    'openai',
    lines({ messages: [...messages, { role: 'assistant', content: 'end' }] }),
  );
  const turns = transcript?.conversation?.turns.map(({ steps }) =>
    steps.map((step) => `${step.tool}=${step.result}`),
  );
  expect(turns).toEqual([['lost=undefined'], ['a=A', 'b=B', 'c=C']]);
  expect(transcript?.steps.map(({ batch }) => batch)).toEqual([3, 3, undefined]);
  expect(transcript?.output).toBe('end');
});

const uses = (id: string, name: string, input: unknown) => ({
  type: 'assistant',
  message: { id: `m${id}`, content: [{ type: 'tool_use', id, name, input }] },
});
const returns = (id: string, content: unknown, failed = false) => ({
  type: 'user',
  message: { content: [{ type: 'tool_result', tool_use_id: id, content, is_error: failed }] },
});

test('claude-code: activations are apart from steps, and totals come from the result', () => {
  const usage = { input_tokens: 1, cache_read_input_tokens: 9, output_tokens: 2 };
  const printed = lines(
    uses('1', 'Skill', { skill: 'kit:pdf' }),
    returns('1', 'Launching skill: kit:pdf'),
    uses('2', 'Read', { file_path: 'a' }),
    returns('2', [{ type: 'text', text: 'gone' }], true),
    { type: 'result', subtype: 'success', is_error: false, result: 'end', usage },
  );
  expect(read('claude-code', printed)).toEqual({
    steps: [{ tool: 'Read', input: { file_path: 'a' }, error: 'gone' }],
    output: 'end',
    skills: ['kit:pdf'],
    usage: { inputTokens: 10, outputTokens: 2, cachedInputTokens: 9 },
    requests: 2,
  });
  const spent = lines(uses('1', 'Read', {}), { type: 'result', subtype: 'error_max_turns', is_error: true });
  expect(read('claude-code', spent)?.halt?.kind).toBe('step-limit');
});

test("claude-code: a subagent's tokens and requests count", () => {
  const modelUsage = {
    large: { inputTokens: 1, cacheReadInputTokens: 9, cacheCreationInputTokens: 0, outputTokens: 2 },
    small: { inputTokens: 100, cacheReadInputTokens: 0, cacheCreationInputTokens: 50, outputTokens: 20 },
  };
  const printed = lines(
    { type: 'assistant', message: { id: 'm1', content: [{ type: 'text', text: 'Delegating.' }] } },
    uses('1', 'Agent', {}),
    { ...uses('2', 'Read', {}), parent_tool_use_id: '1' },
    {
      type: 'result',
      subtype: 'success',
      result: 'end',
      usage: { input_tokens: 1, output_tokens: 2 },
      modelUsage,
    },
  );
  expect(read('claude-code', printed)).toMatchObject({
    usage: { inputTokens: 160, outputTokens: 22, cachedInputTokens: 9, cacheWriteTokens: 50 },
    requests: 2,
  });
});

test('codex: reading a skill activates it, and searching for one does not', () => {
  const ran = (id: string, command: string) => ({
    type: 'item.completed',
    item: {
      id,
      type: 'command_execution',
      command: `/bin/bash -lc ${command}`,
      aggregated_output: 'x',
      exit_code: 0,
    },
  });
  const printed = lines(
    { type: 'error', message: 'Reconnecting' },
    { type: 'item.started', item: { id: '1', type: 'command_execution', exit_code: null } },
    ran('1', `"rg -g 'SKILL.md' skills/other/SKILL.md"`),
    ran('2', `'cat /h/.agents/skills/pdf/SKILL.md'`),
    { type: 'item.completed', item: { id: '3', type: 'agent_message', text: 'end' } },
    { type: 'turn.completed', usage: { input_tokens: 5, cached_input_tokens: 4, output_tokens: 1 } },
  );
  expect(read('codex', printed)).toEqual({
    steps: [{ tool: 'shell', input: { command: "rg -g 'SKILL.md' skills/other/SKILL.md" }, result: 'x' }],
    output: 'end',
    skills: ['pdf'],
    usage: { inputTokens: 5, outputTokens: 1, cachedInputTokens: 4 },
  });
});

const span = (start: number, attributes: Record<string, string | number>, more = {}) => ({
  spanId: `s${start}`,
  startTimeUnixNano: `${start}0`,
  endTimeUnixNano: `${start}5`,
  attributes: Object.entries(attributes).map(([key, value]) => ({
    key: `gen_ai.${key}`,
    value: typeof value === 'string' ? { stringValue: value } : { intValue: String(value) },
  })),
  ...more,
});
const exported = (...spans: unknown[]) => lines({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

test('otel: steps come in the order of time, and nested usage counts once', () => {
  const said = JSON.stringify([{ role: 'assistant', parts: [{ type: 'text', content: 'end' }] }]);
  const printed = exported(
    span(3, { 'operation.name': 'execute_tool', 'tool.name': 'b', 'tool.call.arguments': '{"x":1}' }),
    span(2, { 'operation.name': 'execute_tool', 'tool.name': 'a' }, { status: { code: 2, message: 'no' } }),
    span(1, { 'operation.name': 'invoke_agent', 'usage.input_tokens': 7 }),
    span(
      4,
      { 'operation.name': 'chat', 'usage.input_tokens': 7, 'output.messages': said },
      { parentSpanId: 's1' },
    ),
  );
  expect(read('otel', printed)).toStrictEqual({
    steps: [
      { tool: 'a', error: 'no' },
      { tool: 'b', input: { x: 1 } },
    ],
    output: 'end',
    skills: null,
    usage: { inputTokens: 7, outputTokens: 0 },
    requests: 1,
  });
});

test('otel: cache tokens are part of the input', () => {
  const counts = {
    'usage.input_tokens': 9,
    'usage.cache_read.input_tokens': 5,
    'usage.cache_creation.input_tokens': 3,
  };
  expect(read('otel', exported(span(1, { 'operation.name': 'chat', ...counts })))?.usage).toEqual({
    inputTokens: 9,
    outputTokens: 0,
    cachedInputTokens: 5,
    cacheWriteTokens: 3,
  });
});

test.each<[TranscriptFormat, string]>([
  ['claude-code', lines({ type: 'result', subtype: 'success', is_error: true, result: 'API Error: 529' })],
  ['codex', lines({ type: 'turn.failed', error: { message: '429' } })],
  ['otel', exported(span(1, { 'operation.name': 'chat' }, { status: { code: 'STATUS_CODE_ERROR' } }))],
  ['stepgate', lines({ output: '', steps: [{ name: 'x' }] })],
  ['stepgate', '['.repeat(100_000)],
])('%s: a failed or malformed run is an error', (format, printed) => {
  expect(() => readTranscript(format, printed)).toThrow(TrialError);
});

test('a transcript that was cut short is none', () => {
  const whole = JSON.stringify({ output: 'a', steps: [{ tool: 'x', result: { output: 'inner' } }] }, null, 2);
  expect(readTranscript('stepgate', whole.slice(0, -3))).toBeUndefined();
  expect(readTranscript('claude-code', lines(uses('1', 'Read', {})))).toBeUndefined();
});
