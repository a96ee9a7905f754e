import { describe, expect, it } from 'vitest';
import { content, judgeCase, searchingAgent } from '../checks/judge/desk.js';
import { createGate, yaml } from '../support/cli.js';
import { httpReply, type Script } from '../support/model-server.js';
import { ask, refusal, serve, spec } from './setup.js';

const SEARCHES = { steps: { contains: ['search_kb'] }, output: { contains: '30 days' } };
const run = (agent: Script, suite?: object, checks: object = SEARCHES) =>
  judgeCase(checks, content, { agent, suite });
const NO_TOOLS = refusal(400, 'Function tools with reasoning_effort are not supported.', {
  param: 'reasoning_effort',
  code: null,
});
const NO_CHAT = refusal(404, 'This model is only supported in v1/responses.');

/** A test double for a reasoning model of OpenAI's. */
const reasoner =
  (agent: Script, onChat = NO_TOOLS): Script =>
  (asked) => {
    if ('max_tokens' in asked.body) {
      const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
      return refusal(400, message, { param: 'max_tokens' });
    }
    return asked.api === 'chat' && (asked.tools.length > 0 || onChat === NO_CHAT) ? onChat : agent(asked);
  };

describe('a model that is named without an api', () => {
  it.each([NO_TOOLS, NO_CHAT])('moves to Responses when Chat refuses it, and stays (%#)', async (fault) => {
    const { refund, requests } = await run(reasoner(searchingAgent(), fault));
    expect(refund.status).toBe('passed');
    expect(requests.filter(({ api }) => api === 'chat').length).toBeLessThanOrEqual(refund.head.trials);
  });

  it('takes its parameters along', async () => {
    const format = { name: 'a', schema: { type: 'object' } };
    const params = {
      max_tokens: 900,
      reasoning_effort: 'low',
      verbosity: 'low',
      response_format: { type: 'json_schema', json_schema: format },
      tool_choice: { type: 'function', function: { name: 'search_kb' } },
    };
    const { refund, requests } = await run(reasoner(searchingAgent()), { model: { name: 'new', params } });
    const { model, input, tools, store, include, ...sent } = requests.at(-1)!.body;
    expect(refund.status).toBe('passed');
    expect(sent).toEqual({
      max_output_tokens: 900,
      reasoning: { effort: 'low' },
      text: { verbosity: 'low', format: { type: 'json_schema', ...format } },
      tool_choice: { type: 'function', name: 'search_kb' },
    });
  });

  it('stays on a Chat that serves it', async () => {
    const { requests } = await run(searchingAgent());
    expect(new Set(requests.map(({ api }) => api))).toEqual(new Set(['chat']));
  });

  it('is told what to set when the endpoint has no Responses API either', async () => {
    const { exitCode, stdout } = await run(({ api }) => (api === 'chat' ? NO_TOOLS : httpReply(404, 'No')));
    expect([exitCode, stdout]).toEqual([
      2,
      expect.stringMatching(/no Responses API.*reasoning_effort: none/),
    ]);
  });

  it("gets a prompt file's token cap under the name that it takes", async () => {
    const prompt = {
      model: 'new',
      modelParameters: { maxTokens: 900 },
      messages: [{ role: 'user', content: 'Greet {{who}}' }],
      testData: [{ who: 'Ann' }],
      evaluators: [{ name: 'e', string: { contains: 'hello' } }],
    };
    const gate = await createGate(
      { 'a.prompt.yml': yaml(prompt) },
      reasoner(() => 'Hello'),
    );
    const { exitCode, requests } = await gate.run(['--base', 'none']);
    expect([exitCode, requests.at(-1)!.body.max_completion_tokens]).toEqual([0, 900]);
  });
});

describe.each(['chat', 'responses'])('on %s', (api) => {
  it.each([
    [400, '{"query": "mon'],
    [500, '{"query": "mon'],
    [400, '["money"]'],
  ])('a server that answers %d to the replay of %s leaves a missed trial', async (status, rawArguments) => {
    const agent: Script = ({ body, results }) => {
      if (results.length === 0) return { calls: [{ name: 'search_kb', rawArguments }] };
      const isReplayed = JSON.stringify(body).includes(`"arguments":${JSON.stringify(rawArguments)}`);
      return isReplayed ? refusal(status, 'Unterminated string starting at: line 1') : 'Sorry.';
    };
    expect((await run(agent, { model: { name: 'm', api } })).refund.status).toBe('failing');
  });

  it('a strict tool is sent as strict', async () => {
    const { client, requests } = await serve(() => 'ok');
    const tool = { name: 'a', description: '', parameters: { type: 'object' } };
    await client.complete(ask('a', { model: spec({ api }), tools: [{ ...tool, strict: true }, tool] }));
    const flags = requests[0]!.tools.map((sent: any) => sent.strict);
    expect(flags).toEqual([true, api === 'chat' ? undefined : false]);
  });
});

it('gives written history the reasoning field that an endpoint asks for', async () => {
  const history = [
    { role: 'user', content: 'Hi' },
    { role: 'assistant', content: 'Hello' },
  ];
  const thinker: Script = ({ body }) =>
    body.messages.some((message: any) => message.role === 'assistant' && !message.reasoning_content)
      ? refusal(400, 'The `reasoning_content` in the thinking mode must be passed back to the API.')
      : '30 days';
  expect((await run(thinker, {}, { history, output: { contains: '30' } })).refund.status).toBe('passed');
});
