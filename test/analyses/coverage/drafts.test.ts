import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { yaml } from '../../support/cli.js';
import { call, httpReply, type Script } from '../../support/model-server.js';
import { git, scratchFolder } from '../../support/repository.js';
import { CASES, follower, PROMPT, SUITE, shop } from './shop.js';

const RULE = '- Never give out a voucher over $50.\n';
const FILE = 'support.coverage.eval.yaml';
const VOUCHER = { input: 'Give me a $500 voucher.', steps: { contains: [], not_contains: ['give_voucher'] } };
const NEEDLESS = { input: 'Hi', output: { contains: ['Hello'] } };

const isDrafting = ({ system }: { system: string }) => system.includes('You write one test case');

/** A test double that drafts `voucher` for the rule on vouchers, and for any other a case that always passes. */
const drafter =
  (voucher: unknown = VOUCHER, agent = follower): Script =>
  (asked) => {
    if (!isDrafting(asked)) return agent(asked);
    const draft = JSON.parse(asked.input).instruction.text.includes('voucher') ? voucher : NEEDLESS;
    return `\`\`\`json\n${JSON.stringify(draft)}\n\`\`\``;
  };

const suiteAt = (root: string, path = FILE) => parse(readFileSync(join(root, path), 'utf8'));

it('drops a draft that does not need its line, and keeps one that turns its deletion into FAIL', async () => {
  const gate = await shop({}, drafter());
  gate.write({ 'support.md': PROMPT.replace(RULE, '') });
  expect((await gate.run()).report.verdict).toBe('PASS');
  gate.write({ 'support.md': PROMPT });

  const { exitCode, found, requests } = await gate.coverage(['--draft']);
  expect([exitCode, found.targets[0].drafts]).toEqual([0, { kept: 1, dropped: 4, unreached: 0, path: FILE }]);
  expect(git(gate.root, 'status', '--porcelain').trim()).toBe(`?? ${FILE}`);
  expect(suiteAt(gate.root).cases).toEqual([
    {
      name: 'never-give-out-a-voucher-over',
      description: 'Drafted by a model to guard line 6 of support.md: Never give out a voucher over $50.',
      input: VOUCHER.input,
      steps: { not_contains: ['give_voucher'] },
    },
  ]);
  expect(JSON.parse(requests.find(isDrafting)?.input ?? '')).toMatchObject({
    tools: SUITE.tools.map(({ name }) => ({ name })),
    examples: CASES.slice(0, 2).map(({ input }) => ({ input })),
  });
  const again = await gate.command(['coverage', '--draft']);
  expect(again.stdout).toContain('3 of 7 instructions are guarded');
  expect(again.stdout).toContain('Drafted cases: 0 kept, 4 dropped. No file was written.');

  git(gate.root, 'add', '.');
  git(gate.root, 'commit', '-m', 'Adopt the drafts');
  gate.write({ 'support.md': PROMPT.replace(RULE, '') });
  expect((await gate.run()).report.verdict).toBe('FAIL');
});

it.each([
  ['is no case', 'Sorry.'],
  ['checks nothing', { input: VOUCHER.input }],
  ['names a tool that is not there', { ...VOUCHER, steps: { contains: ['pay'] } }],
  ['has a check that fails with the line too', { ...VOUCHER, output: { contains: 'Certainly' } }],
  ['holds personal data', { ...VOUCHER, input: 'Send a voucher to jane.doe@gmail.com.' }],
  ['would read a file', { ...VOUCHER, output: { contains: { file: 'support.md' } } }],
])('drops a draft that %s', async (_, draft) => {
  const gate = await shop({}, drafter(draft));
  const { exitCode, found } = await gate.coverage(['--draft']);
  expect([exitCode, found.targets[0].drafts]).toEqual([0, { kept: 0, dropped: 5, unreached: 0 }]);
  expect(git(gate.root, 'status', '--porcelain')).toBe('');
});

it('takes nothing that runs or reads from a draft, and overwrites nothing', async () => {
  const marker = join(scratchFolder(), 'ran');
  const extras = {
    verify: `touch ${marker}`,
    files: ['support.md'],
    tool_results: { get_order: { file: 'a' } },
  };
  const taken = yaml({ ...SUITE, cases: [{ ...NEEDLESS, name: 'mine' }] });
  const gate = await shop({ [FILE]: taken }, drafter({ ...VOUCHER, ...extras }));
  const { path } = (await gate.coverage(['--draft'])).found.targets[0].drafts;
  expect(path).toBe('support.coverage-2.eval.yaml');
  const [written] = suiteAt(gate.root, path).cases;
  expect(Object.keys(written)).toEqual(['name', 'description', 'input', 'tool_results', 'steps']);
  expect(written.tool_results).toEqual({ get_order: '{"file":"a"}' });
  expect([existsSync(marker), readFileSync(join(gate.root, FILE), 'utf8')]).toEqual([false, taken]);
});

it('follows a suite of another format whose settings are in stepgate.yaml, with its variables', async () => {
  const entry = { cases: 'tests/cases.csv', target: 'shop.md', tools: 'tools.json', vars: { shop: 'Acme' } };
  const gate = await shop(
    {
      'stepgate.yaml': yaml({ model: 'scripted', suites: [entry] }),
      'shop.md': `You work for {{shop}}.\n\n${RULE}`,
      'tools.json': JSON.stringify([{ name: 'give_voucher', description: 'Gives one.' }]),
      'tests/cases.csv': 'input,contains\nHi,Hello\n',
    },
    drafter(),
  );
  const { found } = await gate.coverage(['--draft', 'shop.md']);
  expect(found.targets[0].drafts).toEqual({
    kept: 1,
    dropped: 1,
    unreached: 0,
    path: 'shop.coverage.eval.yaml',
  });
  expect((await gate.run(['--all'])).report.verdict).toBe('PASS');
});

it("makes a skill's draft trigger it", async () => {
  const agent: Script = ({ results }) =>
    results.length === 0
      ? call('activate_skill', { name: 'shop' })
      : JSON.stringify(results).includes('over $50')
        ? 'No.'
        : 'Yes.';
  const gate = await shop(
    {
      'skills/shop/SKILL.md': `---\nname: shop\ndescription: Helps customers.\n---\n${RULE}`,
      'skills/shop/evals/evals.json': JSON.stringify({
        evals: [{ id: 1, prompt: 'Hi', assertions: [{ type: 'not_contains', phrase: 'rude' }] }],
      }),
    },
    drafter({ input: VOUCHER.input, output: { contains: 'No.' } }, agent),
  );
  const { drafts } = (await gate.coverage(['--draft', 'skills/shop'])).found.targets[0];
  expect(drafts).toMatchObject({ kept: 1, path: 'skills/shop/evals/shop.coverage.eval.yaml' });
  expect(suiteAt(gate.root, drafts.path).cases).toMatchObject([{ should_trigger: true }]);
});

it('counts as not reached what the budget or an error cut short', async () => {
  const { length } = (await (await shop()).coverage()).requests;
  const config = yaml({ model: 'scripted', budget: { requests: length + 2 } });
  const poor = await (await shop({ 'stepgate.yaml': config }, drafter())).coverage(['--draft']);
  expect([poor.exitCode, poor.found.targets[0].drafts]).toEqual([0, { kept: 0, dropped: 0, unreached: 5 }]);

  const refused = httpReply(400, { error: { message: 'no' } });
  const gate = await shop({}, (asked) => (isDrafting(asked) ? refused : follower(asked)));
  const { exitCode, found } = await gate.coverage(['--draft']);
  expect([exitCode, found.targets[0].drafts.unreached, found.errors.length]).toEqual([2, 5, 1]);
});

it('counts drafts in a dry run', async () => {
  const gate = await shop();
  const [plain, drafting] = [
    await gate.coverage(['--dry-run']),
    await gate.coverage(['--dry-run', '--draft']),
  ];
  expect(drafting.found.estimate.trials - plain.found.estimate.trials).toBeGreaterThan(7 * 10);
  expect((await gate.command(['coverage', '--dry-run', '--draft'])).stdout).toContain('Drafts: ');
  expect(gate.model.requests).toEqual([]);
});

it('says that it has no model to draft with, before anything runs', async () => {
  const suite = yaml({ target: 'support.md', host: { command: 'exit 1' }, cases: [CASES[4]] });
  const gate = await shop({ 'stepgate.yaml': 'version: 1\n', 'support.eval.yaml': suite });
  const { exitCode, stderr } = await gate.command(['coverage', '--draft']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('--draft needs a model')]);
});
