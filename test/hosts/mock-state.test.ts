import { expect, test } from 'vitest';
import { loadCase, loadSettings } from '../suite/load.js';
import { createGate, yaml } from '../support/cli.js';
import { call, type Scripted } from '../support/model-server.js';
import { orderServer } from './mcp/order-server.js';
import { ALONE, agentGate, OK, tracesOf } from './process/agents.js';

const GET = { name: 'get', input: { id: 7 } };
const CANCEL = { name: 'cancel', input: { id: 7 } };
const get = call('get', { id: 7 });
const cancel = (id = 7) => call('cancel', { id });

const toolsWith = (after: unknown, more = {}) => [
  {
    name: 'cancel',
    results: [
      { when: { id: 0 }, error: 'No such order' },
      { when: { id: { max: 9 } }, result: 'ok' },
    ],
  },
  { name: 'get', results: [{ after, result: 'cancelled', ...more }, { result: 'pending' }] },
];

/** What `tool` returned in each trial. The model is a test double that gives these replies in order. */
async function answersTo(replies: Scripted[], suite: object, item: any = {}, tool = 'get', files = {}) {
  const cases = [{ name: 'one', ...(!item.turns && { input: 'Go' }), output: { contains: 'Done' }, ...item }];
  const written = item.history?.filter(({ role }: any) => role === 'assistant').length ?? 0;
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ model: 'scripted', control: false }),
      'prompt.md': 'Help.\n',
      'a.eval.yaml': yaml({ target: 'prompt.md', ...suite, cases }),
      ...files,
    },
    ({ body }) =>
      replies[body.messages.filter(({ role }: any) => role === 'assistant').length - written] ?? 'Done',
  );
  const answers = tracesOf(await gate.run(ALONE)).map(({ turns }: any) =>
    turns
      .flatMap(({ steps }: any) => steps)
      .flatMap((step: any) => (step.tool === tool ? [step.result] : []))
      .join(),
  );
  return [...new Set(answers)];
}

test.each<[string, unknown, Scripted[], string]>([
  ['a name', 'cancel', [get, cancel(), get, get], 'pending,cancelled,cancelled'],
  ['arguments', CANCEL, [cancel(8), get, cancel(), get], 'pending,cancelled'],
  ['a glob and a result', { name: 'can*', result: { regex: '^ok' } }, [cancel(), get], 'cancelled'],
  ['a count', { name: 'get', times: 2 }, [get, get, get, get], 'pending,pending,cancelled,cancelled'],
  ['a call that failed', 'cancel', [cancel(0), get], 'pending'],
  ['a call with no mock', 'cancel', [cancel(10), get], 'pending'],
  ['a parallel call before it', 'cancel', [{ calls: [CANCEL, GET] }, get], 'pending,cancelled'],
  ['a parallel call after it', 'cancel', [{ calls: [GET, CANCEL] }, get], 'pending,cancelled'],
])('after, with %s', async (_what, after, replies, expected) => {
  expect(await answersTo(replies, { tools: toolsWith(after) })).toEqual([expected]);
});

test('when and after must both hold, and take variables', async () => {
  const tools = toolsWith({ name: 'cancel', input: { id: '{{id}}' } }, { when: { id: 7 } });
  const replies = [get, cancel(), call('get', { id: 8 }), get];
  expect(await answersTo(replies, { tools, vars: { id: 7 } })).toEqual(['pending,pending,cancelled']);
});

test('state lasts from turn to turn', async () => {
  const turns = [{ input: 'Cancel it' }, { input: 'And now?' }];
  const answers = await answersTo([get, cancel(), 'Done', get], { tools: toolsWith('cancel') }, { turns });
  expect(answers).toEqual(['pending,cancelled']);
});

test.each([
  ['{"id":7}', 'ok', 'cancelled'],
  ['{"id":8}', 'ok', 'pending'],
  ['{"id":7}', 'Error: too late', 'pending'],
])('a call in the history with %s that got "%s" leaves the order %s', async (written, content, expected) => {
  const made = { id: 'c', type: 'function', function: { name: 'cancel', arguments: written } };
  const history = [
    { role: 'user', content: 'Cancel it' },
    { role: 'assistant', tool_calls: [made] },
    { role: 'tool', tool_call_id: 'c', content },
  ];
  expect(await answersTo([get], { tools: toolsWith(CANCEL) }, { history })).toEqual([expected]);
});

test("a case's lone mock leaves earlier calls to the suite's", async () => {
  const item = { tool_results: { get: { when: {}, after: 'get', result: 'again' } } };
  expect(await answersTo([get, get], { tools: toolsWith('cancel') }, item)).toEqual(['pending,again']);
});

test("after goes by an MCP tool's real name", async () => {
  const suite = {
    target: { mcp: 'node server.cjs' },
    tool_results: { ping: [{ after: 'orders.*', result: 'found' }, { result: 'idle' }] },
  };
  const replies = [call('ping'), call('orders_find'), call('ping')];
  expect(await answersTo(replies, suite, {}, 'ping', { 'server.cjs': orderServer() })).toEqual([
    'idle,found',
  ]);
}, 90_000);

test('a command is told of after, and of no fixed result', async () => {
  const suite = { tools: toolsWith('cancel'), cases: [OK] };
  const gate = await agentGate("say('ok ' + JSON.stringify(asked.tools[1]))", suite);
  const told = JSON.parse(tracesOf(await gate.run(ALONE))[0].turns[0].output.slice(3));
  expect(told).not.toHaveProperty('result');
  expect(told.results).toEqual([{ after: { name: 'cancel' }, result: 'cancelled' }, { result: 'pending' }]);
});

test.each([
  [{ result: [1], after: 'cursor-2' }],
  [{ after: 'x' }],
  [{ error: null, result: 'ok', after: { name: 'Bob' } }],
  [[{ result: 1, after: 'abc' }]],
  [{ results: [{ result: 1, after: 'abc' }] }],
])('the result %j stays data, with no warning', async (result) => {
  const { suite, problems } = await loadSettings(`tool_results: {list: ${JSON.stringify(result)}}`);
  expect([suite?.settings.mocks.list, problems]).toEqual([[{ result }], []]);
});

test.each([
  '{after: cancel, result: x}',
  '[{after: {name: cancel}, error: x}]',
  '{results: [{after: cancel, result: x}]}',
])('%s stays data too, with a warning', async (written) => {
  const { suite, problems } = await loadSettings(`tools: [{name: cancel}]\ntool_results: {get: ${written}}`);
  expect(Object.keys(suite?.settings.mocks.get?.[0] ?? {})).toEqual(['result']);
  expect(problems).toEqual([expect.stringMatching(/:3.*add "when: \{\}" beside "after"/)]);
});

test.each([
  ['{after: cancle, result: a}', 'Did you mean "cancel"?'],
  ['{after: refund, result: a}', 'waits for "refund", but the suite defines no such tool'],
  ['{after: {name: cancel, input: {why: {semantic: rude}}}, result: a}', 'No judge is asked'],
  ['{after: {name: cancel, result: {semantic: fine}}, result: a}', 'No judge is asked'],
  ['{after: {name: cancel, input: {id: {from: get}}}, result: a}', '"from" cannot choose a mock'],
  ['{after: {name: cancel, times: 0}, result: a}', '"times" must be at least 1'],
  ['{after: [cancel, get], result: a}', '"after" must be text or a map, but is a list'],
  ['{result: a}, {after: cancel, result: b}', 'This mock is never used'],
])('the mocks %s get one problem', async (mocks, message) => {
  const { problems } = await loadSettings(`tools: [{name: get, results: [${mocks}]}, {name: cancel}]`);
  expect(problems).toEqual([expect.stringContaining(message)]);
});

test('a mock that follows one with after is used', async () => {
  const mocks = '[{after: shell, result: a}, {result: b}]';
  expect((await loadCase(`input: Hi, output: Hello, tool_results: {get: ${mocks}}`)).problems).toEqual([]);
});
