import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderTerminal } from '../../src/report/render/terminal.js';
import { buildCase, buildRegression, buildReport } from '../support/report-builder.js';
import { awkwardReport, expectSafeInLog, SEEDED } from './gfm.js';

const failed = buildReport({ cases: [buildCase(), buildRegression()], reasons: ['1 case regressed.'] });

it('shows the step diff, the blamed line and then the verdict', () => {
  const text = renderTerminal(failed, { color: false });
  expect(text).toContain('regressed: refund-policy (prompts/support.eval.yaml:8)\n  base 7/7, head 0/7');
  expect(text).toContain('    - search_kb {"query":"refund"}\n      send_reply');
  expect(text).toContain('prompts/support.md:12');
  expect(text).toContain('Triggering n/a');
  expect(text.split('\n\n').at(-1)).toMatch(/^FAIL: 1 case regressed.\n {2}base a1b2c3d · head e5f6a7b/);
});

it('adds nothing but colour when asked for it', () => {
  const colored = renderTerminal(failed, { color: true });
  expect(colored).toContain('\u001b[31mFAIL');
  expect(stripVTControlCharacters(colored)).toBe(renderTerminal(failed, { color: false }));
});

it('lets no string of a report issue a command or an escape', () => {
  fc.assert(
    fc.property(awkwardReport, (report) => expectSafeInLog(renderTerminal(report, { color: false }))),
    { ...SEEDED, numRuns: SEEDED.numRuns / 5 },
  );
});
