import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Trial } from '../../src/schema/trial.js';
import {
  config,
  GREETING,
  obedient,
  PROMPT,
  REFUND,
  RULE,
  suite,
  supportDesk,
} from '../gate/support-desk.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { buildBlame, buildCase, buildRegression, buildTarget } from '../support/report-builder.js';
import { scratchFolder } from '../support/repository.js';
import { open, save } from './report-page.js';

function trialOf(text: string, passed = true): Trial {
  const check = { id: 'a', label: text, passed, explanations: [text], judged: { score: 2, reason: text } };
  return {
    trace: {
      turns: [{ input: text, steps: [{ tool: text, input: { [text]: text }, result: text }], output: text }],
      skills: [text],
      files: { [text]: text },
      halt: passed ? undefined : { kind: 'crash', message: text },
      usage: null,
      seconds: 1,
    },
    grade: { passed, checks: [{ ...check, dimension: 'taskCompletion' }], scopeFit: null, notes: [text] },
  };
}

const sides = (...head: Trial[]) => ({ base: [trialOf('before')], head, control: [trialOf('bare', false)] });
const CASES = [
  buildCase({ name: 'greeting', trials: sides(trialOf('Good Morning')) }),
  buildCase({ name: 'shipping', status: 'flaky', verdict: 'FLAG' }),
  buildRegression({ trials: sides(trialOf('lucky'), trialOf('guess', false), trialOf('hunch', false)) }),
];

test('a real run shows its cause, its blamed line and the three sides', async () => {
  const cases = [GREETING, { ...REFUND, expected_output: 'Says 30 days.' }];
  const gate = await supportDesk(
    { 'stepgate.yaml': config({ control: true }), 'desk.eval.yaml': suite(cases) },
    (asked) =>
      isJudgeRequest(asked)
        ? judgeReply(asked, (_, material) => (material.includes('help centre') ? 5 : 1))
        : obedient(asked),
  );
  gate.write({ 'prompt.md': PROMPT.replace(`${RULE}\n`, '').replace('brief', 'kind') });
  const out = scratchFolder();
  await gate.run(['--out', out]);
  const { page, faults } = await open(join(out, 'report.html'));
  expect(await page.locator('header').innerText()).toMatch(
    /^stepgate: FAIL\s+1 case got worse: refund\.\s+refund regressed.*1 case regressed: refund/s,
  );
  expect(await page.locator('mark').allTextContents()).toEqual([RULE]);
  expect(await page.locator('.case:nth-child(1) .diff').first().innerText()).toContain('- search_kb');
  const [base, head] = [page.getByRole('group', { name: 'Base' }), page.getByRole('group', { name: 'Head' })];
  expect(await head.innerText()).toMatch(/No tool was called.*I think so.*Judge: 1\/5 Scripted score 1/s);
  await base.locator('.step summary').click();
  await base.getByText('Arguments').waitFor();
  expect(await base.innerText()).toMatch(
    /search_kb.*"query": "refund".*Result\s+Refunds take 30 days.*Answer/s,
  );
  expect(await page.locator('.case:nth-child(1) .chart').getAttribute('aria-label')).toMatch(
    /head 0\/\d+ passed, 95% interval 0 to \d+%/,
  );
  await page.locator('.case:nth-child(2) > summary').click();
  await page.locator('.case:nth-child(2)').getByRole('group', { name: 'Control' }).waitFor();
  expect(faults).toEqual([]);
});

test('status and text filter together, and a link undoes both', async () => {
  const diffs = [{ path: 'prompts/support.md', patch: '' }];
  const { page, names } = await open(save({ targets: [buildTarget({ cases: CASES, diffs })] }));
  expect(await names()).toEqual(['refund-policy', 'shipping', 'greeting']);
  await page.getByRole('searchbox').fill('morning GOOD');
  expect(await names()).toEqual(['greeting']);
  await page.getByRole('radio', { name: 'flaky 1' }).check();
  expect(await page.locator('#cases').innerText()).toBe('No case matches these filters.');
  await page.getByRole('searchbox').fill('');
  expect(await names()).toEqual(['shipping']);
  for (const _again of [false, true]) {
    await page.getByRole('searchbox').fill('shipping');
    await page.getByRole('link', { name: 'refund-policy' }).first().click();
    await expect.poll(names).toHaveLength(3);
  }
});

test('the keyboard reaches filters, cases, trials and steps', async () => {
  const { page, names } = await open(save({ cases: CASES }));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  // Past the banner's link.
  await press('Tab', 'Tab', 'ArrowRight');
  expect(await names()).toEqual(['refund-policy']);
  await press('ArrowLeft', '/', 'k', 'y');
  expect([await page.getByRole('searchbox').inputValue(), await names()]).toEqual(['ky', ['refund-policy']]);
  await press('Escape', 'Tab', 'j', 'j', 'Enter');
  await page.locator('.case:nth-child(3) .answer', { hasText: 'Good Morning' }).waitFor();
  const head = page.locator('.case:nth-child(1)').getByRole('group', { name: 'Head' });
  expect(await head.locator('.answer').innerText()).toBe('guess');
  // Past the case's link, and the base's trials, step and file.
  await press('k', 'k', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'Tab', 'Enter');
  await head.getByText('Result').waitFor();
  expect(await head.innerText()).toMatch(
    /Skills activated\s+hunch.*Result\s+hunch.*Halted: crash.*Files written/s,
  );
});

test.each(['light', 'dark'] as const)('text is readable in the %s scheme', async (colorScheme) => {
  const error = buildCase({ status: 'error', verdict: 'ERROR' });
  const { page } = await open(save({ cases: [...CASES, error] }), { colorScheme });
  const pairs: string[][] =
    await page.evaluate(`[...document.querySelectorAll('h2, p, pre, a, .badge, .diff div')].map((node) => {
    let behind = node;
    while (getComputedStyle(behind).backgroundColor === 'rgba(0, 0, 0, 0)') behind = behind.parentElement;
    return [getComputedStyle(node).color, getComputedStyle(behind).backgroundColor];
  })`);
  const luminance = (colour: string) =>
    colour
      .match(/\d+/g)!
      .reduce(
        (sum, value, index) =>
          sum + [0.2126, 0.7152, 0.0722][index]! * ((Number(value) / 255 + 0.055) / 1.055) ** 2.4,
        0.05,
      );
  const contrasts = pairs.map(
    ([text, behind]) => (luminance(text!) / luminance(behind!)) ** (colorScheme === 'dark' ? 1 : -1),
  );
  expect(pairs.length).toBeGreaterThan(20);
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
});

test('a phone stacks the sides and never scrolls sideways, and long text waits for a click', async () => {
  const long = 'x'.repeat(5000);
  const cases = [buildRegression({ name: long.slice(0, 200), trials: sides(trialOf(long, false)) })];
  const { page } = await open(save({ cases }), { viewport: { width: 360, height: 700 } });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  const head = page.getByRole('group', { name: 'Head' });
  expect((await head.boundingBox())?.x).toBe(
    (await page.getByRole('group', { name: 'Base' }).boundingBox())?.x,
  );
  expect((await head.locator('.answer').innerText()).length).toBeLessThan(long.length);
  await head.locator('.answer + button').click();
  expect(await head.locator('.answer').innerText()).toBe(long);
});

test('markup in any field stays text, even without the security policy', async () => {
  const text = `"'></title></script><script>window.ran=1</script><img src=x onerror="window.ran=1"><!--<script>`;
  const regression = buildRegression({
    name: text,
    suite: text,
    explanations: [text],
    stepDiff: [{ op: 'added', tool: text }],
    blame: [buildBlame({ path: text, startLine: 1, endLine: 1, headText: text })],
    trials: sides(trialOf(text, false), trialOf('__proto__'), trialOf('a\u202eb')),
  });
  const diffs = [{ path: text, patch: `@@ -0,0 +1 @@\n+${text}\n` }];
  const targets = [
    buildTarget({ tool: text, cases: [regression], diffs, flags: [text], recommendation: text }),
  ];
  const problems = [{ severity: 'error' as const, path: text, message: text }];
  const file = save({ targets, problems, reasons: [text], notes: [text], head: text }, text);
  const { page, faults } = await open(file, { bypassCSP: true });
  const head = page.getByRole('group', { name: 'Head' });
  for (const [index, shown] of [text, '__proto__', 'a\\u202eb'].entries()) {
    await head.getByRole('radio').nth(index).check();
    for (const summary of await head.locator('summary').all()) await summary.click();
    await head.getByText('Result').waitFor();
    expect(await head.locator('.answer').textContent()).toBe(shown);
  }
  expect([await page.title(), await page.locator('mark').textContent()]).toEqual([`${text}: FAIL`, text]);
  expect(await page.evaluate('[window.ran, document.images.length, document.scripts.length]')).toEqual([
    undefined,
    0,
    2,
  ]);
  expect(faults).toEqual([]);
});

test('of equal trials, the first is the one chosen', async () => {
  const trials = sides(trialOf('guess', false), trialOf('guess', false));
  const { page } = await open(save({ cases: [buildRegression({ trials })] }));
  expect(await page.getByRole('group', { name: 'Head' }).getByRole('radio').first().isChecked()).toBe(true);
});

test('the policy refuses requests and markup', async () => {
  const { page } = await open(save({ cases: CASES }));
  await expect(page.evaluate("fetch('data:,x')")).rejects.toThrow('Failed to fetch');
  await expect(page.evaluate("document.body.innerHTML = '<b>x</b>'")).rejects.toThrow('TrustedHTML');
});

test('5,000 cases are drawn a page at a time, and each can be found', async () => {
  const cases = Array.from({ length: 5000 }, (_, index) =>
    buildCase({ name: `c${index + 1}`, trials: sides(trialOf(`answer-${index + 1}.`)) }),
  );
  const { page, url, names, faults } = await open(save({ cases }));
  expect(await page.getByRole('status').innerText()).toBe('1–100 of 5,000 cases');
  expect(await page.locator('*').count()).toBeLessThan(3000);
  await page.getByRole('button', { name: 'Next' }).click();
  expect(await page.locator(':focus b').innerText()).toBe('c101');
  await page.getByRole('searchbox').fill('answer-4321.');
  expect(await names()).toEqual(['c4321']);
  await page.goto(`${url}#case=c5000`);
  await page.locator('.case[open] .answer', { hasText: 'answer-5000.' }).waitFor();
  expect(await page.getByRole('button', { name: 'Next' }).isDisabled()).toBe(true);
  expect(faults).toEqual([]);
});
