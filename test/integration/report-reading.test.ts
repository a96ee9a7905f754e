// What a reviewer does with report.html. The agent is scripted (a test double).
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { GREETING, obedient, PROMPT, RULE, supportDesk } from '../gate/support-desk.js';
import type { Script } from '../support/model-server.js';
import { buildCase, buildRegression, buildTarget } from '../support/report-builder.js';
import { scratchFolder } from '../support/repository.js';
import { open, save } from './report-page.js';

const PHONE = { width: 390, height: 664 };
const LAPTOP = { width: 1280, height: 800 };

/** Gates an edit to the prompt for real. */
async function gateEdit(base: string, head: string, script: Script = obedient) {
  const gate = await supportDesk({ 'prompt.md': base }, script);
  gate.write({ 'prompt.md': head });
  const out = scratchFolder();
  await gate.run(['--out', out]);
  return {
    file: join(out, 'report.html'),
    read: (name: string) => readFileSync(join(out, name), 'utf8'),
  };
}

const openNames = (page: Page) => page.locator('.case[open] .title b').allTextContents();
const rowOf = (page: Page, name: string) => page.locator('.title').getByText(name, { exact: true });
const hashOf = (page: Page) => new URL(page.url()).hash;
const focused = (page: Page) => page.locator(':focus .title b').innerText();

test.each([PHONE, LAPTOP])(
  'the cause and its line are on the first screen at $width × $height',
  async (viewport) => {
    const lines = (word: string, rule: string) =>
      `${Array.from({ length: 10 }, (_, at) => (at === 7 ? rule : `Rule ${at + 1} is to be ${word}.`)).join('\n')}\n`;
    const { file, read } = await gateEdit(lines('brief', RULE), lines('kind', 'Answer from memory.'));
    const { page, faults } = await open(file, { viewport });
    const cause = page.locator('header .cause');
    const title = await cause.getByRole('heading').innerText();
    expect(title).toBe('refund regressed: the agent skips search_kb');
    expect(read('comment.md').replaceAll('`', '')).toContain(`### ${title}`);
    expect(await cause.innerText()).toContain(`prompt.md:8:\n\n- ${RULE}\n+ Answer from memory.`);
    const box = (await cause.boundingBox())!;
    expect(box.y + box.height).toBeLessThan(viewport.height);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(viewport.width);
    const far = page.getByText('Rule 1 is to be brief.');
    expect([await far.isVisible(), await page.locator('mark:visible').count()]).toEqual([false, 2]);
    await page.getByText('6 other lines').click();
    expect(await far.isVisible()).toBe(true);
    expect(faults).toEqual([]);
  },
);

test('the address follows the open case by name, and Back restores the search', async () => {
  const cases = [buildRegression(), ...['greeting', 'shipping & tax #2'].map((name) => buildCase({ name }))];
  const { page, names, faults } = await open(save({ cases }));
  const search = page.getByRole('searchbox');
  await rowOf(page, 'greeting').click();
  await expect.poll(() => hashOf(page)).toBe('#case=greeting');
  await search.pressSequentially('ship');
  await rowOf(page, 'shipping & tax #2').click();
  await expect.poll(() => hashOf(page)).toBe('#case=shipping+%26+tax+%232&search=ship');

  const nextRun = await open(save({ cases: [buildCase({ name: 'shipping' }), ...cases.toReversed()] }));
  await nextRun.page.goto(nextRun.url + hashOf(page));
  await nextRun.page.reload();
  expect(await openNames(nextRun.page)).toEqual(['shipping & tax #2']);

  await page.locator('header').getByRole('link', { name: 'refund-policy' }).click();
  await expect.poll(names).toHaveLength(3);
  await page.goBack();
  await expect.poll(names).toEqual(['shipping & tax #2']);
  await page.goBack();
  await expect.poll(() => openNames(page)).toEqual([]);
  expect(await search.inputValue()).toBe('ship');
  await page.goBack();
  await expect.poll(() => search.inputValue()).toBe('');
  expect([hashOf(page), await focused(page), faults]).toEqual(['#case=greeting', 'greeting', []]);
});

test('cases that share a name have their own links, and a name that is gone is said to be', async () => {
  const twin = (suite: string, line: number) => buildRegression({ suite, line, blame: [] });
  const targets = [
    buildTarget({ tool: 'a.md', cases: [twin('a.yaml', 1), twin('a.yaml', 2), twin('b.yaml', 3)] }),
    buildTarget({ tool: 'b.md', cases: [twin('a.yaml', 4)] }),
  ];
  const { page, url } = await open(save({ targets }));
  const places: string[] = [];
  for (const link of await page.locator('header a').all()) {
    await link.click();
    places.push(await page.locator('.case:focus-within .body a').innerText());
  }
  expect(places).toEqual(['a.yaml:1', 'a.yaml:2', 'b.yaml:3', 'a.yaml:4']);
  await page.goto(`${url}#case=gone&page=99&status=odd`);
  expect(await page.getByRole('alert').innerText()).toBe('This report has no case "gone".');
  expect(await page.locator('.case').count()).toBe(4);
});

test('two bad lines are each shown with their own cases', async () => {
  const greet = 'Greet the customer.';
  const { file } = await gateEdit(
    `${PROMPT}${greet}\n`,
    'You help customers.\nGuess.\nBe brief.\nBe curt.\n',
    (asked) => (asked.input === GREETING.input && !asked.system.includes(greet) ? 'What?' : obedient(asked)),
  );
  const { page } = await open(file);
  expect(await page.locator('.blamed-for').allInnerTexts()).toEqual([
    'prompt.md:2 is blamed for refund.',
    'prompt.md:4 is blamed for greeting.',
  ]);
  const causeOf = (name: string) => page.locator('.cause', { has: page.getByRole('link', { name }) });
  expect(await causeOf('refund').locator('.added').allInnerTexts()).toEqual(['+ Guess.']);
  expect(await causeOf('greeting').locator('.added').allInnerTexts()).toEqual(['+ Be curt.']);
  await page.locator('.blamed-for').getByRole('link', { name: 'greeting' }).click();
  expect(await focused(page)).toBe('greeting');
});

test('the changed words of a long line are marked, in the comment too', async () => {
  const base = `${'Keep to the facts that you were given. '.repeat(32)}${RULE} Thank the customer at the end.\n`;
  const { file, read } = await gateEdit(base, base.replace('Search before', 'Never search when'));
  const { page } = await open(file, { viewport: PHONE });
  expect((await page.locator('header ins').boundingBox())?.y).toBeLessThan(PHONE.height - 40);
  for (const place of ['header', '#blame', '.case[open]']) {
    expect(await page.locator(`${place} del`).allInnerTexts()).toEqual(['Search before']);
    expect(await page.locator(`${place} ins`).allInnerTexts()).toEqual(['Never search when']);
  }
  const line = page.locator('#blame .removed');
  expect((await line.innerText()).length).toBeLessThan(200);
  await line.getByText('The whole line').click();
  expect(await line.innerText()).toContain(base.trim());
  expect(read('comment.md')).toMatch(
    /^- … .{20,40}\[-Search before-\] you answer.*\n\+ … .{20,40}\{\+Never search when\+\} you/m,
  );
});

test('an exact name comes first, and j and k go on from a link, across pages', async () => {
  const cases = Array.from({ length: 1500 }, (_, at) => buildCase({ name: `policy-${1500 - at}` }));
  const { page, url, names } = await open(save({ cases: [buildRegression(), ...cases] }));
  const press = async (key: string) => {
    await page.keyboard.press(key);
    return focused(page);
  };
  await page.getByRole('searchbox').fill('policy-1');
  expect((await names())[0]).toBe('policy-1');
  await page.locator('header').getByRole('link', { name: 'refund-policy' }).click();
  expect(await press('j')).toBe('policy-1500');
  await page.goto(`${url}#case=policy-1302`);
  expect(await page.getByRole('status').innerText()).toBe('101–200 of 1,501 cases');
  expect(await press('j')).toBe('policy-1301');
  expect(await page.getByRole('status').innerText()).toBe('201–300 of 1,501 cases');
  expect(await press('k')).toBe('policy-1302');
  await page.getByRole('status').click();
  expect(await press('k')).toBe('policy-1303');
});

test('a regression is told in words wherever it is scored', async () => {
  const { file, read } = await gateEdit(PROMPT, PROMPT.replace(RULE, 'Guess.'));
  const { page } = await open(file);
  expect(await page.locator('.case li').allInnerTexts()).not.toContain('');
  await rowOf(page, 'greeting').click();
  await expect
    .poll(() => page.locator('dt:text-is("Regression") + dd').allInnerTexts())
    .toEqual(['found', 'none found', 'found']);
  expect(read('comment.md')).toContain('| found |');
  expect(read('EVAL-REPORT.md')).toMatch(/`refund`.*\| 0 \(regressed\) \|/);
  expect(JSON.parse(read('report.json')).targets[0].scores.regression).toBe(0);
});

test('backticks in notes become code, and those in a quoted answer stay', async () => {
  const note = 'Raise `max_trials`.';
  const cases = [buildRegression({ notes: [note], flags: [note], blameNote: note })];
  const targets = [buildTarget({ cases, recommendation: `Or: ${note}`, flags: [note] })];
  const { page } = await open(save({ targets, notes: [note], flags: [note], reasons: [note] }));
  expect(await page.locator('main').innerText()).not.toContain('`');
  expect(await page.locator('code:text-is("max_trials")').count()).toBe(9);
  const quoting = await open(save({ cases: [buildRegression({ explanations: ['It said "`x`".'] })] }));
  expect(await quoting.page.locator('.case li').first().innerText()).toBe('It said "`x`".');
});
