import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderComment } from '../../src/report/render/comment.js';
import {
  BASE_SHA,
  buildBlame,
  buildCase,
  buildRegression,
  buildReport,
  buildTarget,
} from '../support/report-builder.js';
import { awkwardReport, expectInert, reportOf, SEEDED, tagsOf, toHtml } from './gfm.js';

const repositoryUrl = 'https://github.example/acme/bot';
const render = (overrides: Parameters<typeof buildReport>[0], context = {}) =>
  renderComment(buildReport(overrides), { name: 'stepgate', maxBytes: 65_535, ...context });
const many = <T>(length: number, build: (index: number) => T) =>
  Array.from({ length }, (_, index) => build(index));
const headings = (text: string) => text.match(/^### .*/gm) ?? [];
// Shrinking a whole report through the parser takes minutes.
const FEWER = { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 20), endOnFailure: true };

describe('the comment', () => {
  it('opens with the verdict, the answer, the totals, both commits and what the agent does now', () => {
    expect(
      render({ cases: [buildRegression()] })
        .split('\n\n')
        .slice(0, 4),
    ).toEqual([
      '## ❌ stepgate: FAIL',
      '**1 case got worse: `refund-policy`.**',
      '1 case: 1 regressed · base `a1b2c3d` · head `e5f6a7b`',
      '### `refund-policy` regressed: the agent skips `search_kb`',
    ]);
  });

  it('gives the reasons when no finding does', () => {
    expect(render({ verdict: 'ERROR', targets: [], reasons: ['One.', 'Two.'] })).toMatch(/One\.[^#]*- Two\./);
  });

  it.each([
    ['removed:a added:b', ': the agent calls `b` instead of `a`'],
    ['same:a added:b', ': the agent now calls `b`'],
    ['changed:a', ': the agent calls `a` with other arguments'],
    ['same:a moved:b', ': the agent calls its tools in another order'],
    ['same:a removed:a', ''],
    ['removed:a added:a', ''],
  ])('puts the diff "%s" into words only where they are true', (steps, words) => {
    const stepDiff = steps.split(' ').map((step) => ({ op: step.split(':')[0] as any, tool: step.at(-1)! }));
    expect(headings(render({ cases: [buildRegression({ name: 'c', stepDiff })] }))).toEqual([
      `### \`c\` regressed${words}`,
    ]);
  });

  it('shows the blamed edit of a case that was rewritten to pass', () => {
    const cases = [buildRegression({ status: 'expectation_changed', verdict: 'FLAG', examChange: 'edited' })];
    const [open] = render({ cases }).split('<details>');
    expect(open).toMatch(
      /does not fail this check.*would have regressed, but was edited.*Answer from memory.*Merge only if/s,
    );
  });

  it('tells a broken file once, and does not ask a fork for a key', () => {
    const problems = [{ severity: 'error' as const, path: 'a.yaml', line: 3, message: 'Unknown key.' }];
    const reasons = ['a.yaml:3: Unknown key.'];
    const stopped = { verdict: 'ERROR' as const, targets: [], reasons };
    const broken = render({ ...stopped, problems, stop: { kind: 'input', message: reasons[0]! } });
    expect(broken.match(/Unknown key/g)).toHaveLength(1);
    const fork = render({ ...stopped, fromFork: true, stop: { kind: 'no-key', message: 'No key.' } });
    expect(fork).toContain('fork.yml');
    expect(fork).not.toContain('api-key');
  });

  it('tells a regression before anything is collapsed', () => {
    const [open, folded] = render({ cases: [buildCase(), buildRegression()] }).split('<details>');
    expect(open).toContain('base 7/7, head 0/7');
    expect(open).toContain("- No step found with tool 'search_kb'.");
    expect(open).toContain('```diff\n- search_kb {"query":"refund"}\n  send_reply\n```');
    expect(open).toContain('`prompts/support.md:12`');
    expect(open).toContain('- Always search the help centre first.\n+ Answer from memory.');
    expect(open).toContain('is a mistake, undo or reword that edit.');
    expect(folded).toContain(`stepgate run --base ${BASE_SHA} --case refund-policy\n`);
    expect(open).not.toContain('greeting');
  });

  it("links the pull request's own head", () => {
    const headSha = 'c'.repeat(40);
    const cases = [buildRegression({ blame: [buildBlame({ path: 'a b/(c).md', endLine: 14 })] })];
    const html = toHtml(render({ cases }, { repositoryUrl, headSha }));
    expect(html).toContain(`href="${repositoryUrl}/commit/${headSha}"`);
    expect(html).toContain(`href="${repositoryUrl}/blob/${headSha}/a%20b/%28c%29.md?plain=1#L12-L14"`);
    expect(html).not.toContain('e5f6a7b');
  });

  it('tells twenty cases with one blamed edit as one finding', () => {
    const text = render({ cases: many(20, (index) => buildRegression({ name: `c${index}`, stepDiff: [] })) });
    expect(headings(text)).toEqual(['### 20 cases regressed']);
    expect(text).toContain('Undoing this edit restores all 20 cases.');
    const cases = many(2, (index) => buildRegression({ name: `c${index}`, stepDiff: [] }));
    expect(render({ cases })).toContain('Undoing this edit restores both cases.');
  });

  it('joins cases by their step diff, and claims blame only where it was shown', () => {
    const stepDiff = [{ op: 'removed' as const, tool: 'search_kb', input: { query: 'other' } }];
    const text = render({
      cases: [buildRegression({ name: 'late', blame: [], stepDiff }), buildRegression()],
    });
    expect(headings(text)).toHaveLength(1);
    expect(text).toContain('was shown to restore 1 of these cases');
  });

  it('keeps different causes apart, and says when no edit is blamed', () => {
    const other = buildRegression({
      name: 'other',
      stepDiff: [],
      blame: [],
      blameNote: 'No single edit was found.',
    });
    const text = render({ cases: [buildRegression(), other] });
    expect(headings(text)).toHaveLength(2);
    expect(text).toContain('**Why:** No single edit was found.');
  });

  it('shows changed arguments where they differ, and folds unchanged steps', () => {
    const long = 'x'.repeat(500);
    const stepDiff = [
      ...many(10, () => ({ op: 'same' as const, tool: 'read' })),
      {
        op: 'changed' as const,
        tool: 'send',
        changes: [{ key: 'body', base: `${long}yes`, head: `${long}no` }],
      },
    ];
    expect(render({ cases: [buildRegression({ stepDiff })] })).toMatch(
      /… 8 unchanged steps\n {2}read\n {2}read\n! send \(arguments changed\)\n- {3}body: …x+yes"\n\+ {3}body: …x+no"/,
    );
  });

  it('orders its sections by gravity', () => {
    expect(
      headings(
        renderComment(
          reportOf(() => 'x'),
          { name: 'stepgate', maxBytes: 65_535 },
        ),
      ),
    ).toEqual([
      '### The pass rate fell from 50% to 50% across `x`',
      '### 2 cases regressed',
      '### `x` is failing',
      '### The run stopped early',
      '### Problems in files',
      '### `x` would have regressed, but was edited',
      '### Flags',
      '### Steps changed, still passes',
    ]);
  });

  it('groups errors by cause', () => {
    const cases = many(9, (index) =>
      buildCase({ name: `c${index}`, status: 'error', verdict: 'ERROR', explanations: ['Timed out.'] }),
    );
    expect(render({ cases }).match(/.*Timed out.*/g)).toEqual([
      '- 9 cases (`c0`, `c1`, `c2` and 6 more): Timed out.',
    ]);
  });

  it('lists edited, removed and marked cases, but not added ones', () => {
    const changes = ['edited', 'removed', 'marked_known_failing', 'added'] as const;
    const [open] = render({ cases: changes.map((examChange) => buildCase({ examChange })) }).split(
      '<details>',
    );
    expect(open!.match(/was [a-z ]+(?= ·)/g)).toEqual([
      'was edited',
      'was removed',
      'was marked as known failing',
    ]);
  });

  it('shows unmeasured dimensions as n/a, with lift and cost', () => {
    const usage = { ...buildReport().usage, cachedInputTokens: 1200, cost: 0.0042 };
    const text = render({ targets: [buildTarget({ lift: { head: 0.9, control: 0.5 } })], usage });
    expect(text).toContain(
      '| PASS | n/a | 5 | 5 | 5 | n/a | none found | +40 points (90% with, 50% without) |',
    );
    expect(text).toContain('cost $0.0042');
    expect(text).toContain('tokens in (1,200 cached), ');
  });

  it('lets no string of a report add markup or links', () => {
    const own = /^\/?(h2|h3|p|ul|li|pre|code|strong|a|details|summary|table|thead|tbody|tr|th|td)$/;
    fc.assert(
      fc.property(awkwardReport, (report) => {
        const html = expectInert(renderComment(report, { name: 'stepgate', maxBytes: 1e6, repositoryUrl }));
        expect(tagsOf(html).filter((tag) => !own.test(tag))).toEqual([]);
        expect(html.match(/<h[23]>/g)).toHaveLength(9);
        expect(html.match(/<details>/g)?.length).toBe(html.match(/<\/details>/g)?.length);
        for (const [, href] of html.matchAll(/<a href="([^"]*)"/g)) expect(href).toMatch(`${repositoryUrl}/`);
      }),
      FEWER,
    );
  });
});

describe('over the size limit', () => {
  it('fits any limit, says so, and leaves no fence or tag open', () => {
    fc.assert(
      fc.property(awkwardReport, fc.integer({ min: 0, max: 6000 }), (report, maxBytes) => {
        const whole = renderComment(report, { name: 'stepgate', maxBytes: Infinity });
        const text = renderComment(report, { name: 'stepgate', maxBytes });
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
        if (Buffer.byteLength(whole) <= maxBytes) expect(text).toBe(whole);
        else if (maxBytes > 1000) expect(text).toContain('Left out to fit');
        const html = toHtml(`${text}\n\nafter`);
        expect(html).toMatch(/<p>after<\/p>$/);
        expect(html.match(/<details>/g)?.length).toBe(html.match(/<\/details>/g)?.length);
      }),
      FEWER,
    );
  });

  it('drops passing cases before any detail of a regression', () => {
    const text = render({
      cases: [...many(4999, (index) => buildCase({ name: `c${index}` })), buildRegression()],
    });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_535);
    expect(text).toContain('- Always search the help centre first.');
    const rows = text.match(/\| (passed|regressed) \|/g)!.length;
    expect(text).toContain(`Left out to fit: ${(5000 - rows).toLocaleString('en-US')} case rows.`);
  });

  it('keeps the first failures whole, and an error, among 5,000 separate failures', () => {
    const cases = many(5000, (index) => buildRegression({ name: `日本${index}`, blame: [], stepDiff: [] }));
    cases.push(buildCase({ status: 'error', verdict: 'ERROR', explanations: ['Timed out.'] }));
    const text = render({ cases });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_535);
    expect(text).toContain("--case '日本0'");
    expect(text).toContain('Timed out.');
    expect(text).toMatch(/Left out to fit: [\d,]+ failures/);
  });
});
