import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Report } from '../../src/schema/report.js';
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import { type Files, scratchFolder, writeFiles } from '../support/repository.js';

const GOOD = 'You help customers.\nAlways cite the policy.\n';
const BAD = 'You help customers.\nAnswer from memory.\n';
const cases = [{ name: 'refund', input: 'Refund?', output: { contains: '30 days' } }];
const skill = (body: string) => `---\nname: refunds\ndescription: Handles refunds.\n---\n${body}`;

/** A test double that knows the policy only when told to cite it. */
const script: Script = ({ system, input, tools, results }) => {
  if (tools.some(({ name }) => name === 'activate_skill') && results.length === 0) {
    return call('activate_skill', { name: 'refunds' });
  }
  return [system, input, ...results].join().includes('cite the policy') ? '30 days.' : 'No idea.';
};

async function setUp(files: Files = {}) {
  const gate = await createGate(
    {
      'stepgate.yaml': 'model: m\ncontrol: false\n',
      'support.md': GOOD,
      'support.eval.yaml': yaml({ target: 'support.md', cases }),
      'other.md': GOOD,
      'other.eval.yaml': yaml({ target: 'other.md', cases }),
      ...files,
    },
    script,
  );
  async function compare(...args: string[]) {
    const { exitCode, stdout } = await gate.command(['compare', '--json', ...args]);
    const report: Report = JSON.parse(stdout);
    return {
      exitCode,
      report,
      tools: report.targets.map(({ tool }) => tool),
      first: report.targets[0]?.cases[0],
    };
  }
  return { ...gate, compare };
}

it('runs every suite on two revisions, and leaves the working tree out', async () => {
  const gate = await setUp();
  gate.commit({ 'support.md': BAD });
  gate.write({ 'support.md': GOOD });
  const { exitCode, report } = await gate.compare('HEAD~1', 'HEAD');
  expect(exitCode).toBe(1);
  expect(Object.fromEntries(report.targets.map(({ tool, verdict }) => [tool, verdict]))).toEqual({
    'support.md': 'FAIL',
    'other.md': 'PASS',
  });
  expect((await gate.compare('HEAD', 'HEAD~1')).exitCode).toBe(0);
});

it("puts B in A's place, runs only that suite, and blames B's line", async () => {
  const gate = await setUp({ 'broken.eval.yaml': 'target: [' });
  gate.write({ 'drafts/v2.md': BAD });
  const before = gate.git('status', '--porcelain');
  const { exitCode, tools, first, report } = await gate.compare('support.md', 'drafts/v2.md');
  expect([exitCode, tools, first?.status]).toEqual([1, ['drafts/v2.md'], 'regressed']);
  expect(first?.blame).toMatchObject([{ path: 'drafts/v2.md', startLine: 2 }]);
  expect(report.targets[0]?.recommendation).toContain('drafts/v2.md:2');
  expect(gate.git('status', '--porcelain')).toBe(before);
});

it.each([[[]], [['--suite', 'promptfooconfig.yaml']]])(
  'puts B in the place of one of the prompts that a file of cases names, with the flags %j',
  async (flags) => {
    const gate = await setUp({
      'stepgate.yaml': 'control: false\nsuites: [{cases: promptfooconfig.yaml}]\n',
      'promptfooconfig.yaml': yaml({
        prompts: ['file://first.txt', 'file://second.txt'],
        providers: ['openai:m'],
        tests: [{ assert: [{ type: 'contains', value: '30 days' }] }],
      }),
      'first.txt': GOOD,
      'second.txt': `${GOOD}Be brief.\n`,
      'draft.txt': BAD,
    });
    const { exitCode, report } = await gate.compare('second.txt', 'draft.txt', ...flags);
    expect([exitCode, report.targets.map(({ tool }) => tool)]).toEqual([1, ['draft.txt']]);
  },
);

it("uses B's suite when A lies outside the repository", async () => {
  const gate = await setUp();
  const outside = scratchFolder();
  writeFiles(outside, { 'old.md': BAD });
  const { exitCode, tools, first } = await gate.compare(join(outside, 'old.md'), 'support.md');
  expect([exitCode, tools, first?.base?.passed]).toEqual([0, ['support.md'], 0]);
});

it('evaluates two equal files rather than passing them unseen', async () => {
  const gate = await setUp({ 'support.md': BAD, 'copy.md': BAD });
  expect((await gate.compare('support.md', 'copy.md')).first?.status).toBe('already_failing');
});

it('takes the cases from --suite, also one that stepgate.yaml lists', async () => {
  const suites = ['one', 'two'].map((name) => ({ cases: `${name}.yaml`, target: 'other.md' }));
  const gate = await setUp({
    'stepgate.yaml': yaml({ model: 'm', control: false, suites }),
    'one.yaml': yaml({ cases }),
    'two.yaml': yaml({ cases }),
    'a.md': GOOD,
    'b.md': BAD,
  });
  const { exitCode, report } = await gate.compare('a.md', 'b.md', '--suite', 'two.yaml');
  expect(exitCode).toBe(1);
  expect(
    report.targets.flatMap((target) => target.cases).map(({ suite, status }) => [suite, status]),
  ).toEqual([['two.yaml', 'regressed']]);
});

it("compares two skill folders under A's cases", async () => {
  const gate = await setUp({
    'skills/refunds/SKILL.md': skill(GOOD),
    'skills/refunds/old-notes.md': 'Notes.',
    'skills/refunds/cases.eval.yaml': yaml({ cases }),
    'next/refunds/SKILL.md': skill(BAD),
    'next/refunds/cases.eval.yaml': yaml({
      cases: [{ name: 'refund', input: 'Hi', output: { contains: 'No' } }],
    }),
  });
  const { exitCode, tools, first, report } = await gate.compare('skills/refunds', 'next/refunds/');
  expect([exitCode, tools, first?.status]).toEqual([1, ['next/refunds/SKILL.md'], 'regressed']);
  expect(first?.blame).toMatchObject([{ path: 'next/refunds/SKILL.md', startLine: 6 }]);
  expect(report.problems).toEqual([]);
  const loaded = gate.model.requests.flatMap(({ results }) => results);
  expect(loaded.some((text) => text.includes('cite the policy') && text.includes('old-notes.md'))).toBe(true);
  expect(loaded.some((text) => text.includes('from memory') && !text.includes('old-notes.md'))).toBe(true);
});

it.each([
  [['support.md', 'nope'], '"nope" is not a file, a skill folder or a revision'],
  [['HEAD', 'support.md'], '"support.md" is a path and "HEAD" is a revision'],
  [['v1', 'v2'], 'name both paths and revisions'],
  [['./v1', './v2'], 'No suite targets v1 or v2'],
  [['./v1', './v2', '--suite', 'other.md'], 'other.md is not a suite'],
  [['v1~0', 'v2', '--suite', 'other.eval.yaml'], '--suite goes with two files'],
  [['support.md', 'refunds'], 'Give two files, or two skill folders'],
])('refuses %j', async (args, message) => {
  const gate = await setUp({ v1: GOOD, v2: BAD, 'refunds/SKILL.md': skill(GOOD) });
  for (const name of ['v1', 'v2']) gate.git('tag', name);
  const { exitCode, report } = await gate.compare(...args);
  expect([exitCode, report.verdict, gate.model.requests.length]).toEqual([2, 'ERROR', 0]);
  expect(report.stop?.message).toContain(message);
});
