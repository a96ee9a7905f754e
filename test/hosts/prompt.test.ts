import { expect, it } from 'vitest';
import { TrialError } from '../../src/core/errors.js';
import { call, httpReply } from '../support/model-server.js';
import { specOf } from '../target/targets.js';
import { runTrial, turnsOf } from './trials.js';

const tools = ['search', 'constructor'].map((name) => ({
  name,
  description: '',
  parameters: { type: 'object' },
}));
const prompt = { files: { 'p.md': 'Help {{ who }}. {{toString}}' }, spec: specOf('p.md', { tools }) };
const mocks = { search: [{ result: { days: 30 } }] };

it.each(['chat', 'responses'] as const)(
  'runs history, live turns and parallel calls over %s',
  async (api) => {
    const { trace, steps, requests } = await runTrial({
      ...prompt,
      api,
      script: [
        { calls: [{ name: 'search' }, { name: 'search' }] },
        'First',
        call('search', { q: 1 }),
        'Second',
      ],
      settings: { mocks },
      caseSpec: {
        vars: { who: '{{x}} $&', x: 'X' },
        history: [
          { role: 'user', content: 'Earlier' },
          { role: 'assistant', content: 'Noted', toolCalls: [] },
        ],
        turns: turnsOf('I am {{x}}', 'More'),
      },
    });
    expect(requests[0]).toMatchObject({ system: 'Help {{x}} $&. {{toString}}', input: 'I am X' });
    expect(requests[1]!.results).toEqual(['{"days":30}', '{"days":30}']);
    expect(JSON.stringify(requests[3]!.body)).toMatch(/Earlier.*Noted.*I am X.*First.*More/);
    expect(trace.turns.map((turn) => turn.output)).toEqual(['First', 'Second']);
    expect(steps.map((step) => step.batch)).toEqual([1, 1, undefined]);
    expect(steps[2]).toEqual({ tool: 'search', input: { q: 1 }, result: { days: 30 } });
    expect(trace.usage!.inputTokens).toBe(
      requests.reduce((sum, { body }) => sum + Math.ceil(JSON.stringify(body).length / 4), 0),
    );
  },
);

it("tries the case's mocks before the suite's", async () => {
  const { steps, requests } = await runTrial({
    ...prompt,
    script: [call('search', { q: 'down' }), call('search', { q: 'up' })],
    settings: { mocks },
    caseSpec: { mocks: { search: [{ when: { q: { equals: 'down' } }, error: 'Offline' }] } },
  });
  expect(steps).toMatchObject([{ error: 'Offline' }, { result: { days: 30 } }]);
  expect(requests[1]!.results).toEqual(['Error: Offline']);
});

it('answers faulty calls with tool errors and goes on', async () => {
  const calls = [
    { name: 'search', rawArguments: '' },
    { name: 'search', rawArguments: '{"q":' },
    { name: 'search', rawArguments: '[1]' },
    { name: 'missing' },
    { name: 'constructor' },
  ];
  const { trace, steps, requests } = await runTrial({ ...prompt, script: [{ calls }], settings: { mocks } });
  expect(steps.map((step) => step.fault)).toEqual([
    undefined,
    'malformed-arguments',
    'malformed-arguments',
    'unknown-tool',
    'no-mock',
  ]);
  expect(requests[1]!.results.slice(1)).toEqual(steps.slice(1).map((step) => `Error: ${step.error}`));
  expect(trace.turns[0]!.output).toBe('Done');
});

it('lets the agent answer at the step limit, and halts it beyond', async () => {
  const settings = { mocks, maxSteps: 2 };
  const atLimit = await runTrial({ ...prompt, settings, script: [call('search'), call('search')] });
  expect(atLimit.trace.halt).toBeUndefined();
  const beyond = await runTrial({
    ...prompt,
    settings,
    script: () => call('search'),
    caseSpec: { turns: turnsOf('a', 'b') },
  });
  expect(beyond.trace).toMatchObject({ halt: { kind: 'step-limit' }, turns: [{ steps: [{}, {}] }] });
});

it('halts on a reply that was cut off', async () => {
  const choices = [{ message: { role: 'assistant', content: 'Half' }, finish_reason: 'length' }];
  const { trace } = await runTrial({ ...prompt, script: [httpReply(200, { choices })] });
  expect(trace).toMatchObject({ halt: { kind: 'cut-off' }, usage: null, turns: [{ output: 'Half' }] });
});

it('makes a timeout an error, never an outcome', async () => {
  await expect(runTrial({ ...prompt, script: [], settings: { timeoutSeconds: 1e-6 } })).rejects.toThrow(
    TrialError,
  );
});

it('runs the control with the same tools and no system prompt', async () => {
  const { requests } = await runTrial({ ...prompt, script: [], control: true });
  expect(requests[0]!.body.messages).toEqual([{ role: 'user', content: 'Hello' }]);
  expect(requests[0]!.tools.map((tool) => tool.name)).toEqual(['search', 'constructor']);
});

it("keeps a case's files in a private workspace", async () => {
  const caseSpec = { files: { 'data/a.csv': '1\n2\n3' } };
  const { trace, steps } = await runTrial({
    ...prompt,
    caseSpec,
    script: [
      call('read_file', { path: './data/a.csv', offset: 2, limit: 1 }),
      call('write_file', { path: '__proto__', content: 'x' }),
      call('write_file', { path: '/workspace/data/a.csv', content: 'y' }),
      call('list_files'),
      call('read_file', { path: 'p.md' }),
      call('write_file', { path: 'data', content: 'z' }),
    ],
  });
  expect(steps[0]!.result).toBe('2');
  expect(steps[3]!.result).toBe('__proto__\ndata/a.csv');
  expect(steps[4]!.error).toMatch(/no file/);
  expect(steps[5]!.error).toMatch(/folder/);
  expect(Object.entries(trace.files!)).toEqual([
    ['__proto__', 'x'],
    ['data/a.csv', 'y'],
  ]);
  expect(caseSpec.files['data/a.csv']).toBe('1\n2\n3');
});

it('ends a request that never answers', async () => {
  const hung = runTrial({ ...prompt, script: [() => {}], settings: { timeoutSeconds: 0.05 } });
  await expect(hung).rejects.toThrow(/timed out.*timeout_seconds/);
});
