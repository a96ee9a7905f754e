import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';
import { call } from '../../support/model-server.js';
import { scratchFolder } from '../../support/repository.js';
import { ALONE, agentGate, OK, tracesOf } from '../process/agents.js';

const OBEDIENT = `say(fs.readFileSync('prompt.md', 'utf8').includes('Be ok') ? 'ok' : 'no', { usage: { input_tokens: 10, output_tokens: 1 } });`;

test('a regression is blamed on its line, with one setup a side', async () => {
  const log = join(scratchFolder(), 'log');
  const gate = await agentGate(OBEDIENT, { setup: `printf x >> ${log}` }, { 'prompt.md': 'A\n-\nBe ok.\n' });
  gate.write({ 'prompt.md': 'B\n-\nBe off.\n' });
  const { report, cases } = await gate.run();
  expect(report.verdict).toBe('FAIL');
  expect(cases.one?.blame).toMatchObject([{ path: 'prompt.md', startLine: 3 }]);
  expect(readFileSync(log, 'utf8')).toBe('xx');
  expect(report.usage.inputTokens).toBe(10 * report.usage.trials);
}, 60_000);

test('the control runs with the prompt emptied', async () => {
  const { cases } = await (await agentGate(OBEDIENT, { control: true })).run(ALONE);
  expect(cases.one).toMatchObject({ status: 'passed', control: { passed: 0 } });
});

test('each turn gets the earlier ones, the variables and the mocks', async () => {
  const gate = await agentGate(
    `console.log('[INFO] starting'); say(asked.messages.length ? JSON.stringify(asked) : 'first', { steps: [{ tool: 'find', input: { q: 1 }, result: 'found' }] });`,
    {
      tools: [{ name: 'find', description: 'Finds.', result: 'mocked' }],
      cases: [
        {
          name: 'one',
          vars: { who: 'Al' },
          turns: [{ input: 'Hi {{who}}' }, { input: 'More', steps: { contains: ['find'] } }],
        },
      ],
    },
  );
  expect(JSON.parse(tracesOf(await gate.run(ALONE))[0].turns[1].output)).toMatchObject({
    input: 'More',
    vars: { who: 'Al' },
    trial: 0,
    tools: [{ name: 'find', result: 'mocked', results: [{ result: 'mocked' }] }],
    messages: [
      { role: 'user', content: 'Hi Al' },
      { role: 'assistant', tool_calls: [{ function: { name: 'find', arguments: '{"q":1}' } }] },
      { role: 'tool', content: 'found' },
      { role: 'assistant', content: 'first' },
    ],
  });
});

test('OpenAI messages that repeat earlier turns give each turn its own steps', async () => {
  const gate = await agentGate(
    `console.log(JSON.stringify([...asked.messages, { role: 'user', content: asked.input },
       { role: 'assistant', tool_calls: [{ id: 'c', function: { name: asked.input, arguments: '{}' } }] },
       { role: 'tool', tool_call_id: 'c', content: 'r' }, { role: 'assistant', content: 'ok' }]));`,
    {
      host: { command: 'node agent.cjs', format: 'openai' },
      cases: [{ name: 'one', turns: ['a', 'b'].map((input) => ({ input, steps: { equals: [input] } })) }],
    },
  );
  expect((await gate.run(ALONE)).statuses).toEqual({ one: 'passed' });
});

test.each([
  [`console.error('Import' + 'Error: x'); process.exit(4);`, /exited with code 4.*ImportError: x/],
  [`console.log('[{"role":"assistant","content":"ok"}]');`, /looks like \\"format: openai/],
  [`console.log('{"error":"rate limited"}');`, /reported a failure: rate limited/],
])('no transcript is an error: %s', async (body, message) => {
  const { exitCode, stdout } = await (await agentGate(body)).run(ALONE);
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(message);
});

test("verify sees the agent's files", async () => {
  const cases = [
    { ...OK, verify: 'grep -q done result.txt' },
    { ...OK, name: 'two', verify: 'echo missing; exit 5' },
  ];
  const run = await (await agentGate(`fs.writeFileSync('result.txt', 'done'); say('ok');`, { cases })).run(
    ALONE,
  );
  expect(run.statuses).toEqual({ one: 'passed', two: 'failing' });
  expect(tracesOf(run, 'two')[0].verify).toEqual({ exitCode: 5, output: 'missing' });
}, 60_000);

test("verify sees the built-in host's workspace over the checkout", async () => {
  const verify = 'test "$(cat in.txt out/b.txt prompt.md)" = abc';
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ model: 'scripted', control: false }),
      'prompt.md': 'c',
      'a.eval.yaml': yaml({ target: 'prompt.md', cases: [{ ...OK, files: { 'in.txt': 'a' }, verify }] }),
    },
    ({ results }) => (results.length > 0 ? 'ok' : call('write_file', { path: 'out/b.txt', content: 'b' })),
  );
  expect((await gate.run(ALONE)).statuses).toEqual({ one: 'passed' });
});

test.each([
  ['stepgate', 'say(text)', '<think>It is ok.</think>Ask the shop.'],
  ['openai', "console.log(JSON.stringify([{ role: 'assistant', content: text }]))", 'Ask the shop.'],
])('reasoning in a %s transcript is graded only where users would see it', async (format, print, answer) => {
  const host = { command: 'node agent.cjs', format };
  const gate = await agentGate(`const text = '<think>It is ok.</think>Ask the shop.'; ${print}`, { host });
  expect(tracesOf(await gate.run(ALONE))[0].turns[0].output).toBe(answer);
});

test.each([
  [{ output: { contains: 'ok' } }, 'passed'],
  [{ steps: { not_contains: 'search' } }, 'error'],
  [{ output: { contains: 'ok' }, limits: { steps: 0 } }, 'error'],
])('a call that is named outside the steps leaves %j %s', async (checks, status) => {
  const cases = [{ name: 'one', input: 'Go', ...checks }];
  const gate = await agentGate("say('ok', { tools_used: ['search'] })", { cases });
  expect((await gate.run(ALONE)).statuses.one).toBe(status);
});
