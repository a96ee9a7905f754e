import { createTwoFilesPatch } from 'diff';
import { expect, test } from 'vitest';
import { renderHtml } from '../../src/report/html/page.js';
import { wilsonInterval } from '../../src/report/html/page-data.js';
import type { Blame } from '../../src/schema/case-report.js';
import {
  buildBlame,
  buildCase,
  buildRegression,
  buildReport,
  buildTarget,
} from '../support/report-builder.js';

const pageOf = (overrides: Parameters<typeof buildReport>[0]) =>
  renderHtml(buildReport(overrides), { name: 'stepgate' });

// The first two are the examples in Newcombe's 1998 comparison of intervals for a proportion.
test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [1, 1, 0.2065, 1],
])('the Wilson interval of %i in %i', (passed, trials, low, high) => {
  expect(wilsonInterval({ passed, trials })).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('a run with no cases says why, with no script', () => {
  const page = pageOf({
    targets: [],
    verdict: 'ERROR',
    reasons: ['The budget is gone.'],
    stop: { kind: 'budget', message: 'The budget is gone.' },
    problems: [{ severity: 'warning', path: 'a.yaml', line: 3, message: 'Odd.' }],
    flags: ['Policy changed.'],
    notes: ['A note.'],
    usage: { ...buildReport().usage, cost: 1.5 },
  });
  expect(page).toMatch(
    /ERROR.*The budget is gone.*<code>stepgate run --dry-run<\/code>.*cost \$1\.50.*a\.yaml:3: Odd.*Policy changed.*A note/s,
  );
  expect(page).not.toContain('<script');
});

function markedRows(base: string, head: string, blame: Partial<Blame>) {
  const diffs = [{ path: 'p.md', patch: createTwoFilesPatch('a/p.md', 'b/p.md', base, head) }];
  const cases = [buildRegression({ blame: [buildBlame({ path: 'p.md', ...blame })] })];
  const page = pageOf({ targets: [buildTarget({ cases, diffs })] });
  const rows = page.matchAll(
    /<td>(\d*)<\/td><td>(\d*)<\/td><td>(.)<\/td><td><span class="tag">blamed<\/span><mark>(.*?)<\/mark>/g,
  );
  return [...rows].map(
    ([, before, after, sign, text]) => `${sign}${before}${after} ${text?.replace(/<.*?>/g, '')}`,
  );
}

test.each(['\n', '\r\n'])('only the blamed lines of a hunk are marked, with %j', (end) => {
  const [base, head] = [['a', 'b', 'c', ''].join(end), ['a', 'B', 'C', ''].join(end)];
  const blame = {
    startLine: 3,
    endLine: 3,
    baseText: `c${end.slice(0, -1)}`,
    headText: `C${end.slice(0, -1)}`,
  };
  expect(markedRows(base, head, blame)).toEqual(['-3 c', '+3 C']);
});

test('a deleted line is marked, and not its twin elsewhere', () => {
  const blame = { startLine: 4, endLine: 4, baseText: '-- x', headText: '' };
  expect(markedRows('-- x\na\nb\nc\nd\n-- x\n', 'a\nb\nc\nd\n', blame)).toEqual(['-6 -- x']);
});

test('text opens no element and ends none', () => {
  const page = (text: string) =>
    pageOf({
      reasons: [text],
      notes: [text],
      cases: [buildRegression({ name: text, explanations: [text] })],
    });
  expect(page('</script><!--<img src=x>').split('<').length).toBe(page('plain').split('<').length);
});

test('what trials repeat is stored once', () => {
  const trial = (query: string) => ({
    trace: {
      turns: [
        {
          input: query,
          steps: [{ tool: 'search', input: { query }, result: 'A long article.' }],
          output: 'Yes.',
        },
      ],
      skills: null,
      usage: null,
      seconds: 1,
    },
    grade: { passed: true, checks: [], scopeFit: null, notes: [] },
  });
  const cases = ['a', 'b'].map((name) =>
    buildCase({ name, trials: { base: [trial(name)], head: [trial(name)], control: [] } }),
  );
  expect(pageOf({ cases }).match(/A long article/g)).toHaveLength(1);
});
