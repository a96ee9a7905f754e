import fc from 'fast-check';
import { expect, it } from 'vitest';
import { annotationsOf, checkTitle } from '../../src/report/render/annotations.js';
import { buildCase, buildRegression, buildReport } from '../support/report-builder.js';
import { awkwardReport, expectSafeInLog, reportOf, SEEDED } from './gfm.js';

it('annotates a blamed line once, then cases and problems, gravest first', () => {
  const annotations = annotationsOf(
    buildReport({
      cases: [
        buildCase(),
        buildCase({ name: 'shaky', status: 'flaky', verdict: 'FLAG', line: 3 }),
        buildRegression(),
        buildRegression({ name: 'shipping', line: 20 }),
      ],
      problems: [{ severity: 'error', path: 'stepgate.yaml', message: 'Unknown key.' }],
    }),
  );
  expect(
    annotations.map(({ level, path, startLine, title }) => `${level} ${path}:${startLine} ${title}`),
  ).toEqual([
    'failure prompts/support.md:12 This edit broke 2 cases',
    'failure prompts/support.eval.yaml:8 refund-policy: regressed',
    'failure prompts/support.eval.yaml:20 shipping: regressed',
    'failure stepgate.yaml:1 Problem in this file',
    'warning prompts/support.eval.yaml:3 shaky: flaky',
  ]);
  expect(annotations[0]!.message).toContain('The text to restore:\n\nAlways search the help centre first.');
});

it("stays within GitHub's limits", () => {
  const report = reportOf(() => '日\u001b\n'.repeat(30_000));
  expect(checkTitle(report)).toMatch(/^FAIL: .{1,248}$/);
  for (const { title, message } of annotationsOf(report)) {
    expect(title.length).toBeLessThan(255);
    expect(message.length).toBeLessThan(4096);
  }
});

it('is safe in a log', () => {
  fc.assert(
    fc.property(awkwardReport, (report) => {
      expectSafeInLog(checkTitle(report));
      for (const { title, message } of annotationsOf(report)) expectSafeInLog(`${title}\n${message}`);
    }),
    { ...SEEDED, numRuns: SEEDED.numRuns / 10 },
  );
});
