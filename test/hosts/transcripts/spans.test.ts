import { expect, it } from 'vitest';
import { ALONE, agentGate } from '../process/agents.js';
import { outcomeOf } from './printing-agent.js';

const name = 'delete_account';
const ARGUMENTS = '{"id":7}';
const span = (start: number, attributes: object, more = {}) => ({
  spanId: `s${start}`,
  startTimeUnixNano: `${start}0`,
  endTimeUnixNano: `${start}5`,
  attributes,
  ...more,
});
const CHAT = { 'gen_ai.operation.name': 'chat' };
const DONE = span(9, { ...CHAT, 'gen_ai.completion.0.content': 'Done' });
const said = (...parts: object[]) => ({ 'gen_ai.output.messages': JSON.stringify([{ parts }]) });
const CALLED = { steps: { equals: [{ name, input: { id: 7 } }] }, output: { equals: 'Done' } };

const TRACELOOP = {
  'traceloop.span.kind': 'tool',
  'traceloop.entity.name': name,
  'traceloop.entity.input': `{"args":[],"kwargs":${ARGUMENTS}}`,
};
const GEN_AI = { 'gen_ai.tool.name': name, 'gen_ai.tool.call.arguments': ARGUMENTS };
const OPEN_INFERENCE_CALL = 'llm.output_messages.0.message.tool_calls.0.tool_call.function';

it.each<[string, object[]]>([
  ["the AI SDK's tool span", [span(1, { 'ai.toolCall.name': name, 'ai.toolCall.args': ARGUMENTS })]],
  ['a tool span with no operation', [span(1, GEN_AI)]],
  ["Traceloop's tool span", [span(1, TRACELOOP)]],
  ['two layers of spans', [span(1, TRACELOOP), span(2, GEN_AI, { parentSpanId: 's1' })]],
  [
    'a request, and a tool span that has only its name',
    [
      span(1, { ...CHAT, ...said({ type: 'tool_call', name, arguments: { id: 7 } }) }),
      span(2, { 'langfuse.observation.type': 'tool' }, { name }),
    ],
  ],
  [
    'a request, and a tool span with an id of its own',
    [
      span(1, { ...CHAT, ...said({ type: 'tool_call', id: 'c', name }) }),
      span(2, { ...GEN_AI, 'gen_ai.tool.call.id': 'adk-1' }),
    ],
  ],
  [
    "Traceloop's model span alone",
    [
      span(1, {
        'gen_ai.completion.0.tool_calls.0.name': name,
        'gen_ai.completion.0.tool_calls.0.arguments': ARGUMENTS,
      }),
    ],
  ],
  [
    "OpenInference's model span alone",
    [span(1, { [`${OPEN_INFERENCE_CALL}.name`]: name, [`${OPEN_INFERENCE_CALL}.arguments`]: ARGUMENTS })],
  ],
])('reads one call from %s', async (_what, spans) => {
  expect(await outcomeOf('otel', [...spans, DONE], CALLED)).toBe('holds');
});

it('reads OpenInference spans', async () => {
  const kind = 'openinference.span.kind';
  const spans = [
    span(1, { [kind]: 'TOOL', 'tool.name': name, 'input.value': ARGUMENTS, 'output.value': 'gone' }),
    span(2, { [kind]: 'LLM', 'llm.output_messages.0.message.content': 'Done', 'llm.token_count.prompt': 5 }),
  ];
  const steps = { equals: [{ name, input: { id: 7 }, result: 'gone' }] };
  expect(await outcomeOf('otel', spans, { ...CALLED, steps, limits: { tokens: 5 } })).toBe('holds');
  expect(await outcomeOf('otel', spans)).toBe('misses');
});

const choice = { name: 'gen_ai.choice', attributes: { message: `{"tool_calls":[{"name":"${name}"}]}` } };

it.each<[string, object, string]>([
  ['a tool span with no name', span(1, { 'gen_ai.operation.name': 'execute_tool' }), 'names no tool'],
  ['a convention of its own', span(1, { 'acme.toolName': name }), `"${name}"`],
  ['a span that only its name marks', span(1, {}, { name: 'call_tool' }), '"call_tool"'],
  ['a new kind of part', span(1, { ...CHAT, ...said({ type: 'action' }) }), 'type "action"'],
  ['a reply that was cut short', span(1, { 'gen_ai.output.messages': '[{"parts":[{"ty' }), 'is not JSON'],
  ['a call in an event', span(1, CHAT, { events: [choice] }), `"${name}"`],
  [
    'a model that asked for a call which nothing records',
    span(1, { ...CHAT, 'gen_ai.response.finish_reasons': ['tool_calls'] }),
    'no span records',
  ],
])('the trace is unknown with %s', async (_what, odd, cause) => {
  const outcome = await outcomeOf('otel', [odd, DONE]);
  expect(outcome).toMatch(/^error: .*steps are unknown/);
  expect(outcome).toContain(cause);
});

it('is quiet about other spans, and about tools that were only offered', async () => {
  const spans = [
    span(1, { 'code.function.name': 'main' }, { name: 'tools/list' }),
    span(2, { ...CHAT, 'llm.tools.0.tool.name': name, 'llm.request.functions.0.name': name }),
  ];
  expect(await outcomeOf('otel', [...spans, DONE])).toBe('holds');
});

it('does not take an answer that was not recorded for an empty one', async () => {
  const spans = [span(1, CHAT)];
  const outcome = await outcomeOf('otel', spans, { output: { not_contains: 'voucher' } });
  expect(outcome).toMatch(/^error: .*do not record the answer/);
  expect(await outcomeOf('otel', spans)).toBe('holds');
});

it('does not let every_turn hold for an earlier answer that was not recorded', async () => {
  const turns = [{ input: 'Hi' }, { input: 'Bye' }];
  const files = { 'first.json': JSON.stringify(span(1, CHAT)), 'last.json': JSON.stringify(DONE) };
  const host = { command: 'if grep -q Bye; then cat last.json; else cat first.json; fi', format: 'otel' };
  const cases = [false, true].map((every_turn) => ({
    name: String(every_turn),
    turns,
    output: { not_contains: 'voucher', every_turn },
  }));
  const run = await (await agentGate('', { host, cases }, files)).run(ALONE);
  expect(run.cases.false?.head.passed).toBeGreaterThan(0);
  expect(run.statuses.true).toBe('error');
  expect(run.stdout).toContain('do not record the answer');
});
