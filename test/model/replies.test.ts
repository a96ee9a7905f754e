import { describe, expect, it } from 'vitest';
import { content, judgeCase } from '../checks/judge/desk.js';
import { createGate, yaml } from '../support/cli.js';
import { call, httpReply, type Script, type Scripted } from '../support/model-server.js';
import { chatReply, refusal } from './setup.js';

const GOOD = 'Refunds are accepted for 30 days.';
const SAYS_LIMIT = { output: { contains: '30 days' } };
const RESPONSES = { model: { name: 'agent-model', api: 'responses' } };
const run = (checks: object, agent: Script, suite?: object) => judgeCase(checks, content, { agent, suite });

/** A test double that gives `fault` to the first request of all. */
function once(fault: Scripted): Script {
  let serial = 0;
  return () => (serial++ === 0 ? fault : GOOD);
}
const said = (text: string, phase?: string) => ({
  type: 'message',
  role: 'assistant',
  phase,
  content: [{ type: 'output_text', text }],
});
const emptyReply = (completion_tokens: number) =>
  httpReply(200, {
    choices: [{ message: { content: '' }, finish_reason: 'stop' }],
    usage: { prompt_tokens: 9, completion_tokens },
  });

describe('a reply that did not end well', () => {
  it.each<[string, Scripted, object?]>([
    ['no text and no tokens', emptyReply(0)],
    ['no text and no usage', chatReply({ content: null })],
    ['a filter that gives its reason', chatReply({ content: 'Ref' }, 'content_filter: PROHIBITED_CONTENT')],
    ['a lack of resources', chatReply({ content: 'Ref' }, 'insufficient_system_resource')],
    ['an abort', chatReply({ content: 'Ref' }, 'aborted')],
    ['an ending of tomorrow', chatReply({ content: 'Ref' }, 'preempted')],
    ['calls that are announced and missing', chatReply({ content: 'Let me see.' }, 'tool_calls')],
    ['no items', httpReply(200, { status: 'completed', output: [] }), RESPONSES],
    ['an unknown status', httpReply(200, { status: 'expired', output: [said('Ref')] }), RESPONSES],
    [
      'an unknown reason to be incomplete',
      httpReply(200, { status: 'incomplete', incomplete_details: { reason: 'drain' }, output: [said('R')] }),
      RESPONSES,
    ],
    ['a prompt called invalid', refusal(400, 'Your prompt was flagged', { code: 'invalid_prompt' })],
    [
      'credit that is held by other requests',
      refusal(402, 'Insufficient credits', { code: 402, metadata: { reason: 'in_flight_budget_exhausted' } }),
    ],
  ])('is asked for again: %s', async (_name, fault, suite) => {
    const { refund, requests } = await run(SAYS_LIMIT, once(fault), suite);
    expect(refund.status).toBe('passed');
    expect(requests).toHaveLength(refund.head.trials + 1);
  });

  it.each([
    [chatReply({ content: 'Ref' }, 'SAFETY'), 'content filter'],
    [refusal(400, 'Invalid prompt', { code: 'invalid_prompt' }), 'Invalid prompt'],
  ])('is an error when it lasts, though no check would miss (%#)', async (fault, cause) => {
    const { exitCode, stdout } = await run({ output: { not_contains: 'voucher' } }, () => fault);
    expect([exitCode, stdout]).toEqual([2, expect.stringContaining(cause)]);
  });

  it.each([
    [emptyReply(3), 'failing'],
    [chatReply({ content: GOOD }, 'STOP'), 'passed'],
    [chatReply({ content: GOOD }, 'eos'), 'passed'],
    [chatReply({ content: GOOD }, 'max_tokens'), 'failing'],
  ])("is told from the model's own doing (%#)", async (reply, status) => {
    expect((await run(SAYS_LIMIT, () => reply)).refund.status).toBe(status);
  });
});

describe('reasoning', () => {
  it.each([
    ['<think>It is 30 days.</think>Ask the shop.', SAYS_LIMIT, 'failing'],
    ['<thought>It is 30 days.</thought>Ask the shop.', SAYS_LIMIT, 'failing'],
    ['It is 30 days.\n</think>\n\nAsk the shop.', SAYS_LIMIT, 'failing'],
    ['<think>Hm.</think>\n{"ok":true}', { output: { schema: { type: 'object' } } }, 'passed'],
  ])('in %j is not graded', async (reply, checks, status) => {
    expect((await run(checks, () => reply)).refund.status).toBe(status);
  });

  it('is replayed to the model, and kept from the judge', async () => {
    const text = '<think>A private plan.</think>Hello.';
    const turns = [{ input: 'Hi' }, { input: 'Again', expected_output: 'Greets' }];
    const { requests, judged } = await run({ turns }, () => text);
    expect(requests.find(({ input }) => input === 'Again')!.body.messages.at(-2).content).toBe(text);
    expect(judged[0]!.input).not.toContain('private');
  });

  it.each([
    [[said('Looking it up.', 'commentary'), said(GOOD, 'final_answer')]],
    [[said('Looking it up.', 'commentary'), said(GOOD)]],
    [[said(GOOD, 'commentary')]],
  ])('leaves commentary out of an answer that has more (%#)', async (output) => {
    const reply = httpReply(200, { status: 'completed', output });
    expect((await run({ output: { equals: GOOD } }, () => reply, RESPONSES)).refund.status).toBe('passed');
  });

  it("is left out of a judge's reply", async () => {
    const reply = '<thought>Perhaps {"score": 5}</thought>{"score": 1}';
    expect((await judgeCase({ expected_output: 'Helps' }, () => reply)).refund.status).toBe('failing');
  });

  it.each([{ reasoning_content: '{"score": 1}' }, { reasoning: '{"score": 1}' }, {}])(
    'that swallows structured output as %j has the judge asked with no schema',
    async (fields) => {
      const choices = [{ message: { content: '', ...fields }, finish_reason: 'stop' }];
      const swallowed = httpReply(200, { choices, usage: { prompt_tokens: 9, completion_tokens: 9 } });
      const { refund } = await judgeCase({ expected_output: 'Helps' }, (asked) =>
        asked.body.response_format ? swallowed : content(asked),
      );
      expect(refund.status).toBe('passed');
    },
  );
});

describe('the cause of a refusal', () => {
  const raw = JSON.stringify({ error: { message: 'prompt is too long: 9 tokens > 8 maximum' } });
  it.each([
    [refusal(400, 'You have reached your specified workspace API usage limits.'), /no quota left/],
    [refusal(429, 'Capped', { details: { error_code: 'enforced_spend_limit_reached' } }), /no quota left/],
    [refusal(400, 'Provider returned error', { metadata: { raw } }), /too long for agent-model.*9 tokens/],
    [refusal(400, 'Provider returned error', { metadata: { raw: 'Odd schema' } }), /error: Odd schema/],
  ])('is named (%#)', async (fault, cause) => {
    const { exitCode, stdout } = await run(SAYS_LIMIT, () => fault);
    expect([exitCode, stdout]).toEqual([2, expect.stringMatching(cause)]);
  });

  it("does not stop the run when it is one backend's passing trouble", async () => {
    const fault = refusal(502, 'Provider returned error', { metadata: { raw: 'Insufficient balance' } });
    expect((await run(SAYS_LIMIT, once(fault))).refund.status).toBe('passed');
  });
});

it('takes silence after a tool for an answer, from a server that counts no tokens', async () => {
  const tools = [{ name: 'save', description: 'Saves.', result: 'Saved.' }];
  const gate = await createGate(
    {
      'p.md': 'Save.',
      'p.eval.yaml': yaml({
        target: 'p.md',
        tools,
        cases: [{ name: 'a', input: 'Go', steps: { contains: 'save' } }],
      }),
    },
    ({ body }) => (body.messages.at(-1).role === 'tool' ? chatReply({ content: '' }) : call('save', {})),
  );
  expect((await gate.run(['--base', 'none', '--model', 'm'])).statuses).toEqual({ a: 'passed' });
});
