import { generateKeyPairSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { simulateCoverage } from '../../../bench/decisions/coverage.js';
import { seededRandom } from '../../../bench/decisions/simulation.js';
import { yaml } from '../../support/cli.js';
import { call, httpReply } from '../../support/model-server.js';
import { git, scratchFolder } from '../../support/repository.js';
import { CASES, follower, PROMPT, SUITE, shop } from './shop.js';

const guardsIn = (instructions: any[]) =>
  instructions
    .filter(({ status }) => status === 'guarded')
    .map(({ startLine, guardedBy }) => [startLine, guardedBy]);
const GUARDS = [
  [5, ['late-order', 'order']],
  [7, ['returns']],
];

it('finds the guarded instructions, edits nothing, and is free the second time', async () => {
  const gate = await shop();
  const cache = ['--cache-dir', scratchFolder()];
  const { exitCode, found, instructions, having, requests } = await gate.coverage(cache);
  expect(exitCode).toBe(0);
  expect(found).toMatchObject({ schemaVersion: 1, targets: [{ tool: 'support.md' }] });
  expect(guardsIn(instructions)).toEqual(GUARDS);
  // Either of the last two is enough for its case.
  expect(having('unguarded').map(({ startLine }) => startLine)).toEqual([3, 6, 8, 12, 14]);
  expect(instructions[2]).toEqual({
    path: 'support.md',
    startLine: 6,
    endLine: 6,
    text: 'Never give out a voucher over $50.',
    status: 'unguarded',
    guardedBy: [],
  });
  expect(requests.filter(({ input }) => input === 'Hi')).toHaveLength(6);
  expect(git(gate.root, 'status', '--porcelain')).toBe('');

  const again = await gate.coverage(cache);
  expect(again.requests).toEqual([]);
  expect(again.instructions).toEqual(instructions);
});

it('shows the prompt with its marks, and says what unguarded means', async () => {
  const { stdout } = await (await shop()).command(['coverage']);
  expect(stdout).toContain('support.md: 2 of 7 instructions are guarded');
  expect(stdout).toMatch(
    /✓ +5 {2}Look an order up before you answer\.\n +← late-order and order\n✗ +6 {2}Never give/,
  );
  expect(stdout).toContain('no case needs it, the model does it anyway, or another line says the same');
});

it('leaves undecided what the budget did not reach, and goes on from the cache', async () => {
  const gate = await shop({ 'stepgate.yaml': yaml({ model: 'scripted', budget: { requests: 60 } }) });
  const cache = ['--cache-dir', scratchFolder()];
  let run = await gate.coverage(cache);
  expect([run.exitCode, run.found.stop.kind, run.requests.length]).toEqual([0, 'budget', 60]);
  expect(run.having('undecided').length).toBeGreaterThan(0);
  for (let more = 0; run.found.stop && more < 5; more++) {
    expect(run.having('unguarded').filter(({ startLine }) => [5, 7].includes(startLine))).toEqual([]);
    run = await gate.coverage(cache);
  }
  expect(guardsIn(run.instructions)).toEqual(GUARDS);
  expect(run.having('undecided')).toEqual([]);
});

it('calls nothing unguarded while a case cannot be evaluated', async () => {
  const refused = httpReply(400, { error: { message: 'no' } });
  const gate = await shop({}, (asked) => (asked.input === 'Hi' ? refused : follower(asked)));
  const { exitCode, found, having, instructions } = await gate.coverage();
  expect(exitCode).toBe(2);
  expect(found.errors).toEqual([expect.stringContaining('support.md, greeting: ')]);
  expect(having('unguarded')).toEqual([]);
  expect(guardsIn(instructions)).toEqual(GUARDS);
});

it('names a case that misses anyway, and uses the steady checks of another', async () => {
  const cases = [
    { name: 'broken', input: 'Hi', output: { contains: 'Bye' } },
    { ...CASES[0], output: { contains: 'Bye' } },
  ];
  const { found, instructions } = await (
    await shop({ 'support.eval.yaml': yaml({ ...SUITE, cases }) })
  ).coverage();
  expect(guardsIn(instructions)).toEqual([[5, ['order']]]);
  expect(found.targets[0].notes).toEqual([expect.stringMatching(/missing often.*: broken\.$/)]);
});

it("covers a skill's references, and spends nothing on one that no case reads", async () => {
  const skill = {
    'skills/ship/SKILL.md':
      '---\nname: ship\ndescription: Shipping rates.\n---\n\nRead rates.md for prices.\n\nBe kind.\n',
    'skills/ship/rates.md': '- Post costs 5.\n- Air costs 9.\n',
    'skills/ship/README.md': 'For people.\n',
    'skills/ship/ship.eval.yaml': yaml({
      target: 'SKILL.md',
      cases: [{ name: 'post', input: 'Post?', output: { contains: 'costs 5' } }],
    }),
  };
  const script = ({ results, tools }: any) => {
    const [activate, read] = [/skill/i, /read/i].map(
      (name) => tools.find((tool: any) => name.test(tool.name)).name,
    );
    if (results.length === 0) return call(activate, { name: 'ship' });
    if (results.length === 1 && results[0].includes('Read rates.md'))
      return call(read, { path: 'skills/ship/rates.md' });
    return results[1] ?? 'No idea.';
  };
  const plain = await (await shop(skill, script)).coverage(['skills/ship']);
  expect(plain.having('guarded').map(({ text }) => text)).toEqual([
    'Read rates.md for prices.',
    'Post costs 5.',
  ]);
  expect(plain.having('unguarded').map(({ text }) => text)).toEqual(['Be kind.', 'Air costs 9.']);

  const unread = {
    'skills/ship/customs.md': Array.from({ length: 100 }, (_, index) => `- Rule ${index}.\n`).join(''),
  };
  const larger = await (await shop({ ...skill, ...unread }, script)).coverage(['ship']);
  expect(larger.having('unguarded')).toHaveLength(102);
  expect(larger.found.usage.trials).toBe(plain.found.usage.trials);
});

it.each([
  [
    'a constant',
    { 'agent.py': `# Say that returns take 30 days.\nOLD = "Be brief."\nPROMPT = """\n${PROMPT}"""\n` },
    { target: 'agent.py#PROMPT' },
    3,
  ],
  [
    'a file saved on Windows',
    { 'support.md': Buffer.from(`\ufeff${PROMPT.replaceAll('\n', '\r\n')}`, 'utf16le') },
    {},
    0,
  ],
  [
    'an agent of its own',
    {
      'agent.js': `const prompt = require('fs').readFileSync('support.md', 'utf8');
        console.log(JSON.stringify({ output: prompt.includes('30 days') ? '30 days' : '', steps: [] }));`,
    },
    { host: { command: 'node agent.js' } },
    0,
  ],
])('covers %s', async (_name, files, suite, linesBefore) => {
  const gate = await shop({ ...files, 'support.eval.yaml': yaml({ ...SUITE, cases: [CASES[2]], ...suite }) });
  const { instructions } = await gate.coverage();
  expect(instructions).toHaveLength(7);
  expect(guardsIn(instructions)).toEqual([[7 + linesBefore, ['returns']]]);
});

it('finds a limit that matters only while its rule stands', async () => {
  const cases = [{ name: 'cap', input: 'A $90 voucher?', steps: { not_contains: ['give_voucher'] } }];
  const gate = await shop(
    {
      'support.md': '- Be brief.\n- Offer vouchers.\n- Never over $50.\n- Be kind.\n',
      'support.eval.yaml': yaml({ ...SUITE, cases }),
    },
    ({ system, results }) =>
      system.includes('Offer') && !system.includes('$50') && !results.length ? call('give_voucher') : 'No.',
  );
  expect(guardsIn((await gate.coverage()).instructions)).toEqual([[3, ['cap']]]);
});

it('gives a file that two targets share the guards of both', async () => {
  const gate = await shop({
    'more.md': 'Be kind.\n',
    'support.eval.yaml': yaml({ ...SUITE, cases: [CASES[0]] }),
    'more.eval.yaml': yaml({
      ...SUITE,
      target: ['support.md', 'more.md'],
      cases: [CASES[2], { ...CASES[1], known_failing: 'It is.' }],
    }),
  });
  const { targets } = (await gate.coverage()).found;
  const both = [
    [5, ['order']],
    [7, ['returns']],
  ];
  expect(targets.map(({ instructions }: any) => guardsIn(instructions))).toEqual([both, both]);
  expect(targets.flatMap(({ notes }: any) => notes)).toEqual([expect.stringContaining('1 case did not run')]);
});

it('shows no piece of a secret that is cut into several instructions', async () => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const pem = privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
  const { stdout, instructions } = await (await shop({ 'support.md': `${PROMPT}\n${pem}` })).coverage();
  expect(pem.split('\n').filter((line) => line.length === 64 && stdout.includes(line))).toEqual([]);
  expect(guardsIn(instructions)).toEqual(GUARDS);
});

it('estimates without a request, and refuses a target that has no suite', async () => {
  const gate = await shop();
  const { found, requests } = await gate.coverage(['--dry-run', 'support.md']);
  expect(requests).toEqual([]);
  expect(found.targets).toMatchObject([{ instructions: 7, cases: 5 }]);
  const ratio = found.estimate.trials / (await gate.coverage()).found.usage.trials;
  expect(Math.abs(Math.log2(ratio))).toBeLessThan(1);
  expect(await gate.coverage(['sales.md'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Name one of support.md'),
  });
});

it('holds its rates on simulated cases', async () => {
  const random = seededRandom(1);
  const runs = [];
  while (runs.length < 100)
    runs.push(await simulateCoverage({ instructions: 30, cases: 20, guarded: 4 }, random));
  expect(runs.filter(({ missed }) => missed > 0).length).toBeLessThan(10);
  expect(runs.filter(({ isWrong }) => isWrong)).toEqual([]);
  expect(runs.reduce((total, { trials }) => total + trials, 0) / runs.length).toBeLessThan(300);
});
