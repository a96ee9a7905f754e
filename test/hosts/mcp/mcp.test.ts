import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';
import { call, type Script } from '../../support/model-server.js';
import { ALONE, tracesOf } from '../process/agents.js';
import { GOOD, orderServer } from './order-server.js';

const FIND = {
  name: 'one',
  input: 'Where is my order?',
  steps: { contains: [{ name: 'orders.find', result: 'orders.find call 1' }] },
};

/** A test double that picks the tool whose description fits. */
const chooser: Script = ({ tools, results }) => {
  const tool = tools.find(({ description }) => description === GOOD);
  return tool && results.length === 0 ? call(tool.name) : 'Done.';
};

const serverGate = (target = {}, suite = {}, script = chooser) =>
  createGate(
    {
      'stepgate.yaml': yaml({ model: 'scripted', control: false }),
      'server.cjs': orderServer(),
      'a.eval.yaml': yaml({ target: { mcp: 'node server.cjs', ...target }, cases: [FIND], ...suite }),
    },
    script,
  );

test.each([
  ['stdio', {}],
  ['HTTP', { url: 'http://127.0.0.1/mcp' }],
])(
  'a changed tool description is blamed, over %s',
  async (_name, target) => {
    const gate = await serverGate(target);
    gate.write({ 'server.cjs': orderServer('Deprecated.', '2') });
    const { report, cases, requests } = await gate.run();
    expect(report.verdict).toBe('FAIL');
    expect(cases.one).toMatchObject({
      status: 'regressed',
      blame: [{ path: 'server.cjs', startLine: 4, endLine: 4 }],
    });
    expect(cases.one?.base?.passed).toBe(cases.one?.base?.trials);
    expect(requests[0]?.system).toContain('Orders live here.');
    expect(requests[0]?.tools.map(({ name }) => name)).toEqual(['ping', 'orders_find']);
  },
  90_000,
);

test.each([
  [{}, ''],
  [{ tool: 'orders.find' }, 'ping'],
])(
  'the control of %j is offered "%s"',
  async (target, offered) => {
    const { cases, requests } = await (await serverGate(target, { control: true })).run(ALONE);
    expect(cases.one).toMatchObject({ status: 'passed', control: { passed: 0 } });
    const offers = new Set(requests.map(({ tools }) => tools.map(({ name }) => name).join()));
    expect(offers).toEqual(new Set(['ping,orders_find', offered]));
  },
  60_000,
);

test('isError is an error of the step, and a mock answers under the real name', async () => {
  const gate = await serverGate(
    {},
    { tool_results: { 'orders.find': 'orders.find call 1' } },
    ({ results }) => (results.length < 2 ? call(results.length === 0 ? 'ping' : 'orders_find') : 'Done.'),
  );
  expect(tracesOf(await gate.run(ALONE))[0].turns[0].steps).toEqual([
    { tool: 'ping', input: {}, error: 'ping call 1' },
    { tool: 'orders.find', input: {}, result: 'orders.find call 1' },
  ]);
});

test.each([
  [{ mcp: 'echo broken $((6*7)) >&2; exit 9' }, /could not start.*code 9.*broken 42/],
  [{ mcp: 'exit 9', url: 'http://127.0.0.1/mcp' }, /could not start.*code 9/],
  [{ tool: 'absent' }, /has no tool .{2}absent/],
])('%j is an error', async (target, message) => {
  const { exitCode, stdout, requests } = await (await serverGate(target)).run(ALONE);
  expect([exitCode, requests.length]).toEqual([2, 0]);
  expect(stdout).toMatch(message);
});

test('the reference filesystem server works on the files of each trial', async () => {
  const server = createRequire(import.meta.url).resolve(
    '@modelcontextprotocol/server-filesystem/dist/index.js',
  );
  const plan = [
    call('read_text_file', { path: 'copy.txt' }),
    call('read_text_file', { path: 'note.txt' }),
    call('write_file', { path: 'copy.txt', content: 'milk' }),
  ];
  const copies = {
    name: 'one',
    input: 'Copy it',
    files: { 'note.txt': 'milk' },
    verify: 'cmp note.txt copy.txt',
  };
  const gate = await serverGate(
    { mcp: `node "${server}" .` },
    { cases: [copies] },
    ({ results }) => plan[results.length] ?? 'Done.',
  );
  const run = await gate.run([...ALONE, '--concurrency', '1']);
  expect(run.cases.one?.head).toEqual({ passed: 2, trials: 2 });
  for (const { turns, files } of tracesOf(run)) {
    expect(turns[0].steps).toMatchObject([
      { error: expect.stringMatching(/ENOENT.*'\/workspace\/copy.txt/) },
      { result: 'milk' },
      { tool: 'write_file' },
    ]);
    expect(files).toEqual({ 'copy.txt': 'milk' });
  }
}, 60_000);
