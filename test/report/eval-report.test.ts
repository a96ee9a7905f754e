import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderEvalReport } from '../../src/report/render/eval-report.js';
import {
  buildCase,
  buildRegression,
  buildReport,
  buildScores,
  buildTarget,
} from '../support/report-builder.js';
import { awkwardReport, expectInert, SEEDED, tagsOf } from './gfm.js';

const headingsOf = (text: string) => text.split('\n').filter((line) => line.startsWith('#'));
const template = (title: string, verdict: string) => [
  `# EVAL-REPORT — ${title} — 2026-01-02`,
  '## Scores (0–5)',
  `## Verdict: ${verdict}`,
  '## Strengths / Weaknesses',
  '## Recommendation',
];

it('follows the template for each target', () => {
  const failing = buildTarget({
    cases: [buildRegression(), buildCase({ scores: buildScores({ scopeFit: 1 }) })],
    lift: { head: 0.5, control: 0.25 },
    strengths: ['It greets.'],
    weaknesses: ['It does not search.'],
    recommendation: 'Restore line 12.',
  });
  const passing = buildTarget({ tool: 'a/SKILL.md', type: 'skill', confidence: 'smoke-set' });
  const text = renderEvalReport(
    buildReport({ targets: [failing, passing], notes: ['The judge was never calibrated.'] }),
  );
  expect(headingsOf(text)).toEqual([
    ...template('`prompts/support.md` (prompt)', 'FAIL'),
    ...template('`a/SKILL.md` (skill)', 'PASS'),
  ]);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      '- Baseline: `a1b2c3d`   Golden cases: 2 (curated)',
      '- Baseline: `a1b2c3d`   Golden cases: 1 (smoke-set)',
      '| Case | Trigger | TaskCompl | ToolCorr | Effic | ScopeFit | Regression |',
      '| `refund-policy` | n/a | 5 | 0 | 5 | n/a | 0 (regressed) |',
      '| `greeting` | n/a | 5 | 5 | 5 | +1 | 5 (no regression) |',
      'Lift over the control: +25 points (50% with, 25% without).',
      '- **Strength:** It greets.',
      '- **Weakness:** It does not search.',
      'Restore line 12.',
      'The whole run is FAIL:',
      '- The judge was never calibrated.',
    ]),
  );
});

it('says why a run with no target ended as it did', () => {
  const stop = { kind: 'no-key', message: 'There is no key.' } as const;
  const text = renderEvalReport(
    buildReport({ targets: [], base: null, verdict: 'ERROR', reasons: [stop.message], stop }),
  );
  expect(headingsOf(text)).toEqual(template('no target', 'ERROR'));
  expect(text).toMatch(/Baseline: none[\s\S]*There is no key\.[\s\S]*OPENAI_API_KEY/);
});

it('keeps any text from becoming markup', () => {
  fc.assert(
    fc.property(awkwardReport, (report) => {
      Object.assign(report.targets[0]!, { strengths: report.reasons, weaknesses: report.notes });
      const tags = tagsOf(expectInert(renderEvalReport(report)));
      expect(tags.filter((tag) => /^(h\d|a|img|table)$/.test(tag))).toEqual([
        'h1',
        'h2',
        'table',
        'h2',
        'h2',
        'h2',
      ]);
      expect(tags.filter((tag) => tag === 'td')).toHaveLength(8 * 7);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});
