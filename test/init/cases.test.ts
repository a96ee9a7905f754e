import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { agent, isSimulator, ORDER_FIRST, POSTCODE_FIRST, REDIRECTS } from '../hosts/user/parcel-desk.js';
import { createGate, yaml } from '../support/cli.js';
import { call, httpReply } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const EMAIL = 'jo.bloggs@gmail.com';
const read = (root: string, path: string) => readFileSync(join(root, path), 'utf8');
const tool = (name: string, result = 'ok') => ({ name, description: `Does ${name}.`, result });
const FILES = {
  'stepgate.yaml': 'model: m\ncontrol: false\n',
  'prompts/support.md': 'Look things up.',
  'prompts/support.eval.yaml': yaml({
    target: 'support.md',
    tools: [tool('search'), tool('think'), tool('send')],
    cases: [{ name: 'old', input: 'Hi', output: { contains: 'Done' } }],
  }),
};

test('--draft keeps what every run did, in a new file with the same tools, and the case catches a bad edit', async () => {
  let run = 0;
  const gate = await createGate(FILES, ({ system, input, results }) => {
    if (input === 'Hi' || !system.includes('Look')) return 'Done.';
    if (results.length === 1) return call('send', { to: EMAIL, options: { urgent: true } });
    if (results.length === 2 && ++run % 2 === 0) return call('think');
    return results.length > 0
      ? 'Done.'
      : call('search', { query: `refund ${gate.model.requests.length}`, limit: 3 });
  });
  const result = await gate.command(['init', '--draft', '--input', 'Can I get a refund?', 'Hi']);
  expect(result).toMatchObject({ exitCode: 0, stderr: '' });
  expect(gate.git('status', '--porcelain')).toBe('?? prompts/support.draft.eval.yaml');
  expect(
    parse(read(gate.root, 'prompts/support.draft.eval.yaml')).cases.map(({ steps }: any) => steps),
  ).toEqual([
    {
      contains_ordered: [
        { name: 'search', input: { query: { contains: 'refund' }, limit: 3 } },
        { name: 'send', input: { options: { equals: { urgent: true } } } },
      ],
    },
    { equals: [] },
  ]);
  expect((await gate.run()).report.verdict).toBe('PASS');
  gate.git('add', '.');
  gate.git('commit', '-m', 'Draft');
  gate.write({ 'prompts/support.md': 'Guess.' });
  expect((await gate.run()).statuses['can-i-get-a-refund']).toBe('regressed');
});

test('--draft records activation', async () => {
  const files = { 'skills/pdf/SKILL.md': '---\nname: pdf\ndescription: Fills in PDF forms.\n---\nFill.\n' };
  const gate = await createGate(files, ({ input, results }) =>
    input === 'Fill it' && results.length === 0 ? call('activate_skill', { name: 'pdf' }) : 'Done.',
  );
  await gate.command([
    'init',
    '--draft',
    '--model',
    'm',
    '--runs',
    '2',
    '--target',
    'skills/pdf',
    '--input',
    'Fill it',
    'Hi',
  ]);
  expect(parse(read(gate.root, 'skills/pdf/evals/pdf.eval.yaml')).cases).toEqual([
    { name: 'fill-it', input: 'Fill it', should_trigger: true },
    { name: 'hi', input: 'Hi', should_trigger: false },
  ]);
});

test('--draft writes nothing when the model cannot be reached', async () => {
  const gate = await createGate(FILES, () => httpReply(401, { error: { message: 'Bad key' } }));
  expect((await gate.command(['init', '--draft', '--input', 'Hi'])).exitCode).toBe(2);
  expect(gate.git('status', '--porcelain')).toBe('');
});

const asked = (name: string, input: object, content: string) => [
  { role: 'assistant', tool_calls: [{ id: 'c', function: { name, arguments: JSON.stringify(input) } }] },
  { role: 'tool', tool_call_id: 'c', content },
];
const CALLS: [string, object, string][] = [
  ['find_user', { email: EMAIL }, 'user 4'],
  ['get_order', { id: 7 }, '{"file": "seven"}'],
  ['get_order', { id: 7, fields: { full: true } }, 'seven in full'],
  ['calculate', { sum: '1 + 1' }, '2'],
  ['calculate', { sum: '2 + 2' }, '4'],
];
const CONVERSATION = [
  { role: 'system', content: 'You help with orders.' },
  { role: 'user', content: 'Hello' },
  { role: 'assistant', content: 'Who are you?' },
  { role: 'user', content: `I am ${EMAIL}` },
  ...CALLS.flatMap((item) => asked(...item)),
  { role: 'assistant', content: 'Done.' },
  { role: 'user', content: 'Bye' },
];

function saved(content: string) {
  const path = join(scratchFolder(), 'transcript.json');
  writeFileSync(path, content);
  return path;
}

test('--from makes a scrubbed case that passes when the calls are repeated, and fails when one is not', async () => {
  let answers: string[] = [];
  const gate = await createGate({ 'README.md': 'Hi' }, ({ system, input, results }) => {
    const next = CALLS[results.length];
    if (input === 'Hello' || !system.includes('orders')) return 'Who are you?';
    if (!next) answers = results;
    return next ? call(next[0], next[1]) : 'Done.';
  });
  const args = [
    'init',
    '--model',
    'm',
    '--from',
    saved(`\uFEFF${JSON.stringify([{ traj: [] }, { traj: CONVERSATION }])}`),
  ];
  const { stdout } = await gate.command(args);
  const suite = read(gate.root, /prompts\/hello-\w+\.eval\.yaml/.exec(stdout)?.[0] ?? stdout);
  expect(suite).not.toContain(EMAIL);
  expect(parse(suite).cases[0].turns).toHaveLength(2);
  expect(read(gate.root, 'prompts/system.md')).toBe('You help with orders.\n');
  expect((await gate.run()).statuses).toEqual({ hello: 'passed' });
  expect(answers).toEqual(CALLS.map(([, , result]) => result));

  gate.git('add', '.');
  gate.git('commit', '-m', 'Adopt');
  expect((await gate.command(args)).stdout).toMatch(/^Wrote nothing/);
  gate.write({ 'prompts/system.md': 'Chat.' });
  expect((await gate.run()).statuses).toEqual({ hello: 'regressed' });
});

test('--from finds the file that holds the system prompt, and asks which of several conversations', async () => {
  const gate = await createGate(
    { 'stepgate.yaml': 'model: m\n', 'bot/rules.txt': 'You help\r\nwith orders.\r\n' },
    () => '',
  );
  const tools = [{ type: 'function', function: { name: 'get_order', description: 'The real one.' } }];
  const line = JSON.stringify({ messages: CONVERSATION, tools });
  const args = ['init', '--from', saved(`${line}\n${line}\n`)];
  expect((await gate.command(args)).stderr).toContain('Choose one with --pick, from 1 to 2');
  await gate.command([...args, '--pick', '2']);
  expect(parse(read(gate.root, gate.git('status', '--porcelain').slice(3)))).toMatchObject({
    target: 'rules.txt',
    tools: [tools[0], { name: 'find_user', parameters: { required: ['email'] } }, { name: 'calculate' }],
  });
});

test('--from needs --input for a transcript that has no request', async () => {
  const gate = await createGate(FILES, () => '');
  const args = [
    'init',
    '--from',
    saved('{"output": "Done.", "steps": [{"tool": "search", "input": {"id": 1}}]}'),
  ];
  expect((await gate.command(args)).stderr).toContain('Give that with one --input');
  await gate.command([...args, '--input', 'Find 1']);
  expect(parse(read(gate.root, gate.git('status', '--porcelain').slice(3)))).toMatchObject({
    tools: [{ name: 'search' }, {}, {}],
    cases: [{ input: 'Find 1', steps: { contains: [{ name: 'search', input: { id: 1 } }] } }],
  });
});

const redirect = (order: string, ...looks: ReturnType<typeof asked>) => [
  { role: 'system', content: ORDER_FIRST },
  { role: 'user', content: 'Send my parcel elsewhere.' },
  { role: 'assistant', content: 'Gladly.\nWhat is the order?' },
  { role: 'user', content: order },
  ...looks,
  { role: 'assistant', content: 'What is the postcode?' },
  { role: 'user', content: 'LS1' },
  { role: 'assistant', content: 'Shall I go ahead?' },
  { role: 'user', content: 'Yes ###STOP###' },
  ...asked('redirect', { order, postcode: 'LS1' }, 'ok'),
  { role: 'assistant', content: 'Done.' },
];
const suitesIn = (root: string) =>
  readdirSync(join(root, 'prompts'))
    .filter((name) => name.endsWith('.eval.yaml'))
    .map((name) => parse(read(root, `prompts/${name}`)));

test('--simulate writes a case that another route to the same change passes', async () => {
  const gate = await createGate({ 'README.md': 'Hi' }, (request) => {
    if (!isSimulator(request)) return agent(request);
    const question = request.input.match(/(?<=^Agent: ).*/gm)?.at(-1);
    return request.system.split(`To ${question} you said `)[1]?.split('\n')[0] ?? '###STOP###';
  });
  const messages = redirect(
    '7',
    ...asked('find_order', { order: '7' }, 'here'),
    ...asked('listDepots', {}, '99'),
  );
  const tools = [
    { name: 'cancel_order', description: 'Cancels.' },
    { name: 'get_refund', description: 'Reads.' },
  ];
  await gate.command([
    'init',
    '--model',
    'm',
    '--simulate',
    '--from',
    saved(JSON.stringify({ messages, tools })),
  ]);
  const [written] = suitesIn(gate.root)[0].cases;
  expect(written.steps).toEqual({ ...REDIRECTS, not_contains: ['cancel_order'] });
  expect(written.user.goal).not.toContain('STOP');

  gate.commit();
  gate.write({ 'prompts/system.md': POSTCODE_FIRST });
  expect((await gate.run()).statuses).toEqual({ [written.name]: 'passed' });
  gate.write({ 'prompts/system.md': 'Chat.' });
  expect((await gate.run()).statuses).toEqual({ [written.name]: 'regressed' });
});

test('--from takes many conversations, which share a prompt and a tools file', async () => {
  const gate = await createGate({ 'stepgate.yaml': 'model: m\n' }, () => '');
  const several = saved(JSON.stringify([redirect('1'), redirect('2'), redirect('1')]));
  const one = saved(JSON.stringify(redirect('3', ...asked('find_order', { order: '3' }, 'here'))));
  const args = ['init', '--from', several, one, '--pick', 'all'];
  expect(await gate.command(args)).toMatchObject({ exitCode: 0, stderr: '' });
  const suites = suitesIn(gate.root);
  expect(suites).toMatchObject(Array(3).fill({ target: 'system.md', tools: ['recorded.tools.yaml'] }));
  expect(new Set(suites.map(({ cases }) => cases[0].name)).size).toBe(3);
  expect(parse(read(gate.root, 'prompts/recorded.tools.yaml'))).toMatchObject([
    { name: 'redirect' },
    { name: 'find_order' },
  ]);
  expect((await gate.command(['validate'])).exitCode).toBe(0);
  expect((await gate.command(args)).stdout).toMatch(/^Wrote nothing/);
  expect((await gate.command(['init', '--from', several, '--pick', '2-3'])).stdout).toMatch(/^Wrote nothing/);
});

test('--from gives each system prompt its own target', async () => {
  const gate = await createGate({ 'stepgate.yaml': 'model: m\n' }, () => '');
  await gate.command([
    'init',
    '--from',
    saved(JSON.stringify(CONVERSATION)),
    saved(JSON.stringify(redirect('1'))),
  ]);
  expect(suitesIn(gate.root).map(({ target }) => target)).toEqual(['system.md', 'system-2.md']);
  expect(read(gate.root, 'prompts/system-2.md')).toBe(ORDER_FIRST);
});

test.each([
  ['3', 'holds 2 conversations'],
  ['2-1', 'must be like'],
  ['first', 'must be like'],
  ['all', 'conversation 2 of'],
])('--pick %s writes nothing, and says why', async (pick, message) => {
  const gate = await createGate({ 'stepgate.yaml': 'model: m\n' }, () => '');
  const file = saved(JSON.stringify([CONVERSATION, [{ role: 'user', content: 'Anyone?' }]]));
  expect((await gate.command(['init', '--from', file, '--pick', pick])).stderr).toContain(message);
  expect(gate.git('status', '--porcelain')).toBe('');
});

test('--from writes mocks that change their answer after the step that changed it', async () => {
  const calls: typeof CALLS = [
    ['get_order', { id: 7 }, 'pending'],
    ['get_user', { id: 7 }, 'Jo'],
    ['cancel_order', { id: 8 }, 'ok'],
    ['cancel_order', { id: 7 }, 'ok'],
    ['get_order', { id: 7 }, 'cancelled'],
    ['reopen_order', { id: 7 }, 'ok'],
    ['get_order', { id: 7 }, 'pending'],
    ['cancel_order', { id: 7 }, 'ok'],
    ['get_order', { id: 7 }, 'cancelled'],
  ];
  let answers: string[] = [];
  const gate = await createGate({ 'README.md': 'Hi' }, ({ results }) => {
    const next = calls[results.length];
    if (!next) answers = results;
    return next ? call(next[0], next[1]) : 'Done.';
  });
  const from = (made: typeof CALLS) => {
    const messages = [...CONVERSATION.slice(0, 2), ...made.flatMap((item) => asked(...item))];
    return gate.command(['init', '--model', 'm', '--from', saved(JSON.stringify(messages))]);
  };
  expect((await from(calls)).stdout).not.toContain('different results');
  expect(suitesIn(gate.root)[0].cases[0].tool_results.get_order.slice(2)).toEqual([
    { when: { id: 7 }, after: { name: 'cancel_order', input: { id: 7 } }, result: 'cancelled' },
    { when: { id: 7 }, result: 'pending' },
  ]);
  await gate.run();
  expect(answers).toEqual(calls.map(([, , result]) => result));
  const polls = calls.filter(([name]) => name === 'get_order');
  expect((await from(polls)).stdout).toContain('get_order gave one call different results');
});
