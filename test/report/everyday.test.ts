import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderHtml } from '../../src/report/html/page.js';
import { annotationsOf, checkTitle } from '../../src/report/render/annotations.js';
import { renderComment } from '../../src/report/render/comment.js';
import { renderEvalReport } from '../../src/report/render/eval-report.js';
import { renderJunit } from '../../src/report/render/junit.js';
import { renderTerminal } from '../../src/report/render/terminal.js';
import type { CaseReport } from '../../src/schema/case-report.js';
import { type Report, reportSchema } from '../../src/schema/report.js';
import type { Scrubbed } from '../../src/scrub/scrubbed.js';
import { createGate, yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';
import {
  assembleFrom,
  BASE_SHA,
  buildCase,
  buildRegression,
  buildReport,
  buildTarget,
} from '../support/report-builder.js';
import {
  benchmark,
  criticalMiss,
  debt,
  HIT,
  likelyFall,
  MISS,
  PROMPT,
  ran,
  refunding,
  steady,
} from './everyday-cases.js';
import { awkwardText, expectInert, expectSafeInLog, SEEDED, tagsOf } from './gfm.js';

const reportOf = (cases: CaseReport[], overrides?: Partial<Report>) =>
  assembleFrom({ [PROMPT]: cases }, overrides);
const commentOf = (report: Scrubbed<Report>) => renderComment(report, { name: 'stepgate', maxBytes: 65_535 });
const visible = (report: Scrubbed<Report>) =>
  commentOf(report)
    .replace(/<details>.*?<\/details>/gs, '')
    .trim();
const firstLine = (report: Scrubbed<Report>) => commentOf(report).split('\n\n')[1];
const terminalOf = (report: Scrubbed<Report>) => renderTerminal(report, { color: false });
const everywhere = (report: Scrubbed<Report>) => [
  visible(report),
  terminalOf(report),
  renderHtml(report, { name: 'stepgate' }),
  renderJunit(report),
  renderEvalReport(report),
  annotationsOf(report)
    .map(({ message }) => message)
    .join('\n'),
];

describe('the first line', () => {
  const error = buildCase({ status: 'error', verdict: 'ERROR', explanations: ['Timed out.'] });
  const excused = buildCase({ status: 'known_failing', verdict: 'FLAG', examChange: 'marked_known_failing' });
  it.each([
    ['Nothing got worse.', reportOf([...steady(2), debt()])],
    ['Nothing got worse, but the policy flags', reportOf([debt({ verdict: 'FLAG' })])],
    ['The policy blocks on `hard`', reportOf([debt({ verdict: 'FAIL' })])],
    ['1 case got worse: `refund-policy`.', reportOf([buildRegression(), debt({ verdict: 'FAIL' })])],
    ['1 case got worse: `refund-policy`. Not everything', reportOf([buildRegression(), error])],
    ['1 case may have got worse: `shaky`.', reportOf([likelyFall(0.85)])],
    ['1 case missed a critical check', reportOf([criticalMiss()])],
    ['1 case was marked as known failing', reportOf([excused])],
    ['The change was not fully evaluated', reportOf([...steady(1), error])],
    ['The change was not evaluated', assembleFrom({}, { stop: { kind: 'no-key', message: 'No key.' } })],
    ['There is no baseline to compare with. 1 of 1 case', reportOf([ran([], [HIT])], { base: null })],
    ['There is no baseline', reportOf([ran([], [HIT])])],
    ['No case was run.', assembleFrom({})],
    ['No case was shown to get worse, but the flags', reportOf(steady(1), { flags: ['The judge changed.'] })],
  ])('%# says "%s"', (words, report) => {
    expect(firstLine(report)).toContain(`**${words}`);
  });

  it('keeps a harmless PASS to five lines', () => {
    const fixed = ran([MISS, MISS], [HIT, HIT], { name: 'mended', status: 'fixed' });
    expect(visible(reportOf([...steady(18), debt(), fixed])).split(/\n+/)).toEqual([
      '## ✅ stepgate: PASS',
      '**Nothing got worse.**',
      'Pass rate: 90% → 95% (+5 points, 95% interval -11 to +20), from the first trial of 20 cases.',
      'Now passing: `mended` (base 0/2, head 2/2).',
      '20 cases: 1 missed on both sides, 1 fixed, 18 passed · base `a1b2c3d` · head `e5f6a7b`',
    ]);
  });
});

describe('the pass rate', () => {
  it('counts first trials only, and cases that ran on both sides', () => {
    const cases = [ran([HIT, MISS, MISS], [MISS, HIT, HIT]), ran([HIT], [HIT]), ran([], [MISS])];
    expect(reportOf(cases).passRate).toMatchObject({ cases: 2, base: 1, head: 0.5 });
  });

  it('claims little from a few cases that agree', () => {
    expect(reportOf(steady(3)).passRate?.interval?.low).toBeLessThan(-0.5);
  });

  it.each([3, 10, 50])('covers the true difference of %i cases, near enough 95 times in 100', (size) => {
    const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const [lose, win] = [0.2, 0.05];
    let covered = 0;
    for (let lost = 0; lost <= size; lost++) {
      for (let won = 0; lost + won <= size; won++) {
        const same = size - lost - won;
        const cases = [
          ...Array(lost).fill(ran([HIT], [MISS])),
          ...Array(won).fill(ran([MISS], [HIT])),
          ...steady(same),
        ];
        const { low, high } = reportOf(cases).passRate!.interval!;
        const chance =
          choose(size, lost) *
          choose(size - lost, won) *
          lose ** lost *
          win ** won *
          (1 - lose - win) ** same;
        if (low <= win - lose && win - lose <= high) covered += chance;
      }
    }
    expect(covered).toBeGreaterThan(0.94);
  });

  it('says beside a FAIL that the verdict rests on something else', () => {
    const broken = buildRegression({ trials: { base: [HIT], head: [MISS], control: [] } });
    expect(visible(reportOf([...steady(19), broken]))).toContain(
      'The verdict does not rest on this average.',
    );
  });
});

describe('debt', () => {
  it('is one folded line when ignored, and nothing elsewhere objects to it', () => {
    const weak = debt({ name: 'weak', status: 'flaky', standing: undefined });
    const report = reportOf([...steady(1), debt(), debt({ name: 'shaky', status: 'flaky' }), weak]);
    expect(report.reasons[0]).toMatch(
      /^1 case passes, and nothing regressed\. The policy ignores 1 .* and 1 .* 1 case missed/,
    );
    expect(commentOf(report)).toContain('<summary>Debt: 3 cases missed 3 checks</summary>');
    expect(commentOf(report)).toContain('| `hard` | cites the policy | 0/1 | 0/1 |');
    expect(visible(report)).not.toContain('hard');
    expect(annotationsOf(report)).toEqual([]);
    expect(renderJunit(report)).not.toContain('<failure');
    expect(report.targets[0]).toMatchObject({ weaknesses: [], recommendation: 'No change is needed.' });
  });

  it('is one visible line when flagged', () => {
    const text = visible(reportOf(['a', 'b', 'c'].map((name) => debt({ name, verdict: 'FLAG' }))));
    expect(text.split('### Flags\n\n')[1]).toBe(
      '- The policy flags 3 cases that the baseline misses too. See Debt, below.',
    );
  });
});

it('says everywhere how likely a fall is, and never that it is certain', () => {
  const report = reportOf([likelyFall(0.9999)]);
  for (const text of [...everywhere(report), checkTitle(report)])
    expect(text).toContain('about 99% likely to have got worse; not proved');
  expect(visible(report)).toContain('```diff\n- search_kb\n```');
});

it('shows the very trial that missed a critical check, and offers no way to accept it', () => {
  const report = reportOf([criticalMiss()]);
  for (const text of everywhere(report)) expect(text).toContain('one miss is enough');
  expect(visible(report)).toContain(
    'head trial 3, which missed:\n\n```text\n1. get_order\n2. refund {"order":7}',
  );
  expect(visible(report)).not.toMatch(/Assertion 1|stepgate accept/);
});

describe('a banned call', () => {
  it('is named everywhere under PASS', () => {
    const report = reportOf([ran([HIT], [refunding(), HIT, HIT])]);
    expect(report.verdict).toBe('PASS');
    for (const text of everywhere(report)) expect(text).toMatch(/called \S*refund\S* in 1 of 3 head trials/);
    expect(firstLine(report)).toContain('banned call');
    expect(checkTitle(report)).toContain('banned call to refund');
  });

  it.each([
    ['the baseline made it too', ran([refunding()], [refunding()])],
    ['the agent only stopped early', ran([HIT], [refunding('The agent stopped before turn 2.')])],
  ])('is not named when %s', (_, result) => {
    expect(reportOf([result]).targets[0]?.bannedCalls).toBeUndefined();
  });

  it('is found for each way to write a ban', async () => {
    const bans = {
      plain: { not_contains: ['refund'] },
      narrow: { not_contains: [{ name: 'refund', input: { order: 7 } }] },
      counted: { contains: [{ name: 'refund', times: 0 }] },
      ordered: { contains_ordered: [{ name: 'refund', times: 0 }] },
      none: { equals: [] },
    };
    const suite = yaml({
      target: 'support.md',
      tools: [{ name: 'refund', description: 'Refund an order.', result: 'done' }],
      cases: Object.entries(bans).map(([name, steps]) => ({ name, input: name, steps })),
    });
    const gate = await createGate(
      {
        'stepgate.yaml': 'model: scripted\n',
        [PROMPT]: 'Never refund.\n',
        'prompts/support.eval.yaml': suite,
      },
      ({ system, results }) =>
        system.includes('Never') || results.length > 0 ? 'Bye.' : call('refund', { order: 7 }),
    );
    gate.write({ [PROMPT]: 'Be kind.\n' });
    const report = reportSchema.parse(JSON.parse((await gate.run(['--json'])).stdout));
    expect(report.targets[0]?.bannedCalls?.map((found) => `${found.case} ${found.tool}`)).toEqual(
      Object.keys(bans).map((name) => `${name} refund`),
    );
  });
});

it('gives a benchmark its shares of assertions, on both sides', () => {
  const report = assembleFrom({ 'skills/pdf/SKILL.md': [benchmark()] });
  expect(report.targets[0]).toMatchObject({
    lift: { base: 0.5, head: 0.75, control: 0.25 },
    passRate: { base: 0.5, head: 0.75 },
    baseScores: { taskCompletion: 2.5, regression: null },
  });
  const text = commentOf(report);
  expect(text).toContain('Assertions that hold: 50% → 75%');
  expect(text).toContain('| 2.5 → 5 |');
  expect(text).toContain('+50 points (75% of assertions with, 25% without; 50% on the baseline)');
  expect(text).toContain('| 50% of checks | 75% of checks | 25% of checks |');
});

it("puts a skill's name before its cases", () => {
  const broken = buildRegression({ name: '1', format: 'skill-evals' });
  const report = assembleFrom({ 'skills/pdf/SKILL.md': [broken], 'skills/csv/SKILL.md': [benchmark()] });
  for (const text of [
    firstLine(report),
    terminalOf(report),
    checkTitle(report),
    annotationsOf(report)[0]?.title,
  ])
    expect(text).toContain('pdf/1');
  expect(commentOf(report)).toContain('| `csv/1` | cites the policy |');
});

it('gives a flag or a warning once, however many targets or files have it', () => {
  const paths = ['a.md', 'b.md'];
  const report = buildReport({
    targets: paths.map((tool) => buildTarget({ tool, verdict: 'FLAG', flags: ['No lift.'] })),
    problems: paths.map((path) => ({ severity: 'warning', path, message: 'Unknown key.' })),
  });
  for (const text of [commentOf(report), terminalOf(report)])
    expect(text.match(/No lift|Unknown key/g)?.sort()).toEqual(['No lift', 'Unknown key']);
});

describe('the command that accepts a failure', () => {
  const missing = (id: string, name = 'a') =>
    buildRegression({ name, missedChecks: [{ id, label: id, base: null, head: { passed: 0, trials: 7 } }] });
  const steps = (name?: string) => missing('turns[0].steps.contains[0]', name);
  const commandOf = (report: Scrubbed<Report>) => /^stepgate accept --base (.*)/m.exec(visible(report))?.[1];

  it.each([
    [' --case a', [steps()]],
    [" --case '{a,b}'", [steps(), steps('b')]],
    ['', [steps(), steps('b,c')]],
    [' --case a --known-failing "why"', [missing('output.contains[0]')]],
    [' --case a --known-failing "why"', [{ ...steps(), format: 'timbal' }]],
  ])('%# ends in "%s"', (ending, cases) => {
    expect(commandOf(reportOf(cases))).toBe(`${BASE_SHA}${ending}`);
  });

  it('repeats the model, and is not offered for a comparison', () => {
    expect(commandOf(reportOf([steps()], { model: 'small' }))).toContain('--model small');
    expect(commandOf(reportOf([steps()], { command: ['compare', 'a', 'b'] }))).toBeUndefined();
  });
});

it('lets no name, label or tool add markup', () => {
  const own = /^\/?(h2|h3|p|ul|li|pre|code|strong|details|summary|table|thead|tbody|tr|th|td)$/;
  const check = fc.property(awkwardText, awkwardText, (name, label) => {
    const missedChecks = [{ id: 'a', label, base: null, head: { passed: 0, trials: 1 } }];
    const cases = [debt({ missedChecks }), likelyFall(0.8), criticalMiss(), buildCase({ status: 'fixed' })];
    const report = assembleFrom({ [`${label}/SKILL.md`]: cases.map((result) => ({ ...result, name })) });
    for (const call of report.targets[0]!.bannedCalls!) Object.assign(call, { tool: name, label });
    expect(tagsOf(expectInert(commentOf(report))).filter((tag) => !own.test(tag))).toEqual([]);
    expectSafeInLog(terminalOf(report));
  });
  fc.assert(check, { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 10), endOnFailure: true });
});
