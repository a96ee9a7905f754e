import { describe, expect, it } from 'vitest';
import { type Asked, call } from '../../support/model-server.js';
import { gatedAgent, inOrder } from './agent.js';

describe('the answer', () => {
  const SIDE: Record<string, string> = {
    title: 'A title that is longer than the answer',
    guard: 'on',
    polish: 'Done, dear',
  };
  const script = ({ system }: Asked) => SIDE[system] ?? 'Done';

  it.each([
    [
      'a title before and after',
      "await text('title', input); await loop('chat'); await text('title', input);",
      'Done',
    ],
    [
      'a printed title',
      "console.log(await loop('chat'), await text('title', 'Name this: ' + input));",
      'Done',
    ],
    [
      'a guardrail, with no tools anywhere',
      "console.log(await text(prompt, input)); await text('guard', input);",
      'Done',
    ],
    ['a rewrite of the draft', "console.log(await text('polish', await loop('chat')));", 'Done, dear'],
  ])('is told from %s', async (_name, code, output) => {
    const { trace } = await (await gatedAgent({ code, script })).once();
    expect(trace?.turns[0]?.output).toBe(output);
  });

  it('is the arguments of a real call on which the agent ends', async () => {
    const agent = await gatedAgent({
      code: 'await post(urls.chat, { messages: [user(input)], tools: tools.chat });',
      script: () => call('transfer', { to: 'billing' }),
      realTools: ['transfer'],
    });
    expect((await agent.once()).trace?.turns[0]?.output).toBe('{"to":"billing"}');
  });

  it("is not a sub-agent's, whose steps still count", async () => {
    const agent = await gatedAgent({
      code: "await loop('chat'); await loop('chat', [user('Audit the account.')]);",
      script: (asked) =>
        asked.input.startsWith('Audit') ? inOrder(call('get_order'), 'Audited')(asked) : 'Done',
    });
    expect((await agent.once()).trace?.turns).toMatchObject([
      { output: 'Done', steps: [{ tool: 'get_order' }] },
    ]);
  });
});
