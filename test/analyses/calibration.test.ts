import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { agreementOn } from '../../src/analyses/calibration/samples.js';
import { createGate, yaml } from '../support/cli.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { httpReply, type Script } from '../support/model-server.js';
import type { Files } from '../support/repository.js';

// The judges are test doubles, and the marks are scripted, not a person's.

const FILE = 'stepgate.calibration.json';
const KEY = 'sk-held-by-this-run-0123';
const config = (judge: string) =>
  yaml({ model: 'm', judge, control: false, gate: { already_failing: 'ignore' } });
const cases = ['kind-a', 'kind-b', 'rude-c', 'rude-d'].map((name) => ({
  name,
  input: name,
  assertions: ['Is polite'],
}));
const suite = (more = {}) =>
  yaml({
    target: 'p.md',
    cases: [...cases, { name: 'exact', input: 'exact', output: { contains: 'exact' } }],
    ...more,
  });

async function setUp(files: Files = {}) {
  const seen = new Set<string>();
  const script: Script = (asked) => {
    if (!isJudgeRequest(asked)) return `Answer ${asked.input} \u001b[2J${KEY}`;
    if (asked.model === 'gone')
      return httpReply(404, { error: { code: 'model_not_found', message: 'No such model' } });
    return judgeReply(asked, (_question, material) => {
      // Only a stored answer has lost the key.
      const slips = asked.model === 'jittery' && !material.includes(KEY) && !seen.has(material);
      seen.add(material);
      return slips || asked.model === 'lenient' || /kind-|Pass all/.test(material) ? 5 : 0;
    });
  };
  const gate = await createGate(
    { 'stepgate.yaml': config('fair'), 'p.md': 'Help.', 'p.eval.yaml': suite(), ...files },
    script,
  );
  const env = { OPENAI_API_KEY: KEY };
  const stored = () => readFileSync(join(gate.root, FILE), 'utf8');
  const calibrate = (stdin: string, ...args: string[]) =>
    gate.command(['calibrate', ...args], { stdin, env });
  /** Says yes to the kind answers, and to those named. */
  async function mark(...alsoYes: string[]) {
    const { stderr } = await calibrate('s\n'.repeat(10));
    const order = [...stderr.matchAll(/ of \d+ · (\S+)/g)].map(([, name]) => name!);
    const answers = order.map((name) => (name.startsWith('kind') || alsoYes.includes(name) ? 'y' : 'n'));
    return calibrate(answers.join('\r\n'), '--json');
  }
  return { ...gate, env, stored, calibrate, mark, marks: () => JSON.parse(stored()).marks };
}

it("computes Cohen's kappa, and null where it is undefined", () => {
  const pairs = (times: number, holds: boolean, passed: boolean) =>
    Array(times).fill({ holds, judge: { passed } });
  const table = [
    pairs(20, true, true),
    pairs(5, true, false),
    pairs(10, false, true),
    pairs(15, false, false),
  ];
  expect(agreementOn(table.flat())).toEqual({ marks: 50, agreed: 35, rate: 0.7, kappa: 0.4 });
  expect(agreementOn(pairs(3, true, true))).toMatchObject({ rate: 1, kappa: null });
  expect(agreementOn([])).toMatchObject({ rate: null, kappa: null });
});

describe('calibrate', () => {
  it('asks blind, stores scrubbed marks and reports the disagreements', async () => {
    const gate = await setUp();
    const { exitCode, stdout, stderr } = await gate.mark('rude-c');
    expect(exitCode).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      marks: 4,
      agreed: 3,
      kappa: 0.5,
      judges: ['fair'],
      disagreements: [{ case: 'rude-c', expected: 'Is polite', reviewer: true, judge: false }],
    });
    expect(stderr).toMatch(/Answer kind-a[\s\S]*Is polite/);
    for (const hidden of ['Scripted score', '\u001b', KEY]) expect(stderr).not.toContain(hidden);
    expect(gate.stored()).not.toContain(KEY);
    expect(gate.model.requests.some(({ input }) => input === 'exact')).toBe(false);
  });

  it('keeps what was marked before a quit, and asks only about the rest next time', async () => {
    const gate = await setUp();
    await gate.calibrate('what\nYes\nskip\nq\ny\n');
    const [first, ...rest] = gate.marks();
    expect([first.holds, rest]).toEqual([true, []]);
    const { stderr, stdout } = await gate.calibrate('n\n');
    expect(stderr).toContain('1 of 3');
    expect(gate.marks()).toEqual([first, expect.objectContaining({ holds: false })]);
    expect(stdout).toContain('of 2 marks');
  });

  it('draws passes and misses from a report, with no model call', async () => {
    const gate = await setUp();
    await gate.run(['--base', 'none', '--out', 'out'], { env: gate.env });
    const before = gate.model.requests.length;
    await gate.calibrate('y\ny\n', '--from', 'out/report.json', '--sample', '2');
    expect(
      gate
        .marks()
        .map(({ judge }: any) => judge.passed)
        .sort(),
    ).toEqual([false, true]);
    expect(gate.model.requests.length).toBe(before);

    gate.write({ 'p.eval.yaml': suite().replaceAll('Is polite', 'Is brief') });
    const { stderr } = await gate.calibrate('y\ny\n', '--from', 'out');
    expect(stderr).toContain('Left out 2 checks that changed');
    expect(gate.marks()).toHaveLength(2);
  });

  it('passes over the shortened trials of a large report', async () => {
    const gate = await setUp();
    const { report } = await gate.run(['--base', 'none'], { env: gate.env });
    const written = JSON.stringify(report).replaceAll('"trace":', '"shortened":"cut","trace":');
    gate.write({ 'whole.json': JSON.stringify(report), 'large.json': written });
    expect((await gate.calibrate('y\n', '--from', 'large.json')).stderr).toContain('nothing to mark');
    expect((await gate.calibrate('y\n', '--from', 'whole.json')).exitCode).toBe(0);
  });

  it("--check uses today's judge and writes nothing; marking again brings the record up to date", async () => {
    const gate = await setUp();
    await gate.mark();
    const stored = gate.stored();
    gate.write({ 'stepgate.yaml': config('lenient') });
    const { stdout } = await gate.calibrate('', '--check', '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      judges: ['lenient'],
      agreed: 2,
      kappa: 0,
      onRecord: { agreed: 4 },
    });
    expect(gate.stored()).toBe(stored);
    expect((await gate.calibrate('')).stdout).toContain(
      'The judge (lenient) agrees with you on 2 of 4 marks',
    );
  });

  it.each([
    ['{"version": 1, "marks": [', 'is damaged: it is not JSON'],
    ['{"version": 1, "marks": [{"id": 1}]}', 'is damaged: at marks.0.id'],
    ['{"version": 2}', 'Upgrade stepgate'],
  ])('never overwrites %s', async (text, message) => {
    const gate = await setUp({ [FILE]: text });
    const { exitCode, stderr } = await gate.calibrate('y\n');
    expect([exitCode, gate.stored(), gate.model.requests]).toEqual([2, text, []]);
    expect(stderr).toContain(message);
  });

  it.each([
    [[], {}, 'Nothing was marked'],
    [['--check'], {}, 'There are no marks'],
    [['--from', 'p.md'], {}, 'is not a report'],
    [['--from', 'absent.json'], {}, 'Cannot read'],
    [[], { 'stepgate.yaml': config('gone') }, 'No sample could be drawn'],
    [
      [],
      { 'p.eval.yaml': suite({ cases: [{ name: 'a', input: 'a', output: 'a' }] }) },
      'No case has a judged check',
    ],
  ])('says why it has no result (%#)', async (args, files, message) => {
    const gate = await setUp(files);
    const { exitCode, stderr } = await gate.calibrate('', ...args);
    expect([exitCode, existsSync(join(gate.root, FILE))]).toEqual([2, false]);
    expect(stderr).toContain(message);
  });
});

describe('the gate', () => {
  async function afterMarking(change: Files, files: Files = {}) {
    const gate = await setUp(files);
    await gate.mark();
    gate.commit();
    gate.write(change);
    const { report, requests } = await gate.run([], { env: gate.env });
    const rejudged = requests.filter((asked) => isJudgeRequest(asked) && !asked.input.includes(KEY)).length;
    return {
      flags: report.flags.join('\n'),
      notes: report.notes.join('\n'),
      verdict: report.verdict,
      rejudged,
    };
  }

  it('notes a judge that was never calibrated, only when a case needs one', async () => {
    const gate = await setUp();
    const notes = async (name: string) => (await gate.run(['--all', '--case', name])).report.notes.join();
    expect(await notes('kind-a')).toContain('The judge fair was never calibrated');
    expect(await notes('exact')).not.toContain('calibrat');
  });

  it('gives the agreement on record, with no call, when the judge stays', async () => {
    const { flags, notes, rejudged } = await afterMarking({ 'p.md': 'Help more.' });
    expect([flags, rejudged]).toEqual(['', 0]);
    expect(notes).toContain('agrees with the reviewer on 4 of 4 marks (100%, kappa 1.00)');
  });

  it("flags a worse judge by the baseline's marks, though the change deletes them", async () => {
    const { flags, verdict, rejudged } = await afterMarking({
      'stepgate.yaml': config('lenient'),
      [FILE]: null,
    });
    expect(flags).toMatch(/falls to 2 of 4 marks.*against 4 of 4 marks.*rude-/);
    expect([verdict, rejudged]).toEqual(['FLAG', 6]);
  });

  it('does not flag disagreements that fail to come twice', async () => {
    const { flags, notes, rejudged } = await afterMarking({ 'stepgate.yaml': config('jittery') });
    expect([flags, rejudged]).toEqual(['', 6]);
    expect(notes).toContain('The judge changes, and agrees with the reviewer on 4 of 4');
  });

  it("flags a worse Tester's prompt", async () => {
    const tested = (prompt: string) =>
      suite({
        testers: { tone: { prompt } },
        cases: cases.map(({ name }) => ({ name, input: name, testers: { tone: 'Polite' } })),
      });
    const change = { 'p.eval.yaml': tested('Pass all of {output} {rubric}') };
    const { flags } = await afterMarking(change, { 'p.eval.yaml': tested('Judge {output} by {rubric}') });
    expect(flags).toContain('falls to 2 of 4 marks');
  });

  it('flags a new judge that cannot judge the sample', async () => {
    expect((await afterMarking({ 'stepgate.yaml': config('gone') })).flags).toContain(
      'could not be judged again',
    );
  });
});
