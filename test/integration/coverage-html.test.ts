import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { renderCoverageHtml } from '../../src/report/html/coverage-page.js';
import type { Coverage, InstructionCoverage } from '../../src/schema/coverage.js';
import type { Scrubbed } from '../../src/scrub/scrubbed.js';
import { PROMPT, shop } from '../analyses/coverage/shop.js';
import { buildReport } from '../support/report-builder.js';
import { scratchFolder } from '../support/repository.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function open(folder: string, options: BrowserContextOptions) {
  const page = await browser.newPage({ offline: true, ...options });
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(join(folder, 'report.html')).href);
  return page;
}

test('a real run shows the prompt as written, marked, with no script', async () => {
  const sentences = `${'Be kind to all who write. '.repeat(6)}Say that returns take 30 days.`;
  const prompt = `${PROMPT.replace('Say that returns take 30 days.', sentences)}\n\`\`\`\na\n\n  b\n\`\`\`\n`;
  const out = scratchFolder();
  await (await shop({ 'support.md': prompt.replaceAll('\n', '\r\n') })).coverage(['--out', out]);
  const page = await open(out, { javaScriptEnabled: false });
  expect(await page.locator('h1').innerText()).toBe('2 of 14 instructions are guarded');
  const lines = await page.locator('.lines pre').allTextContents();
  expect(`${lines.join('\n').replace(/[✓✗]/g, '')}\n`).toBe(prompt);
  const row = (line: number) => page.locator(`.passage:has([data-line="${line}"])`);
  expect(await row(5).locator('.badge').allInnerTexts()).toEqual(['late-order', 'order']);
  expect(await row(6).getByRole('img').getAttribute('aria-label')).toBe('unguarded');
  expect(await row(7).locator('mark.guarded').innerText()).toBe('Say that returns take 30 days.');
  expect(await row(7).locator('.guards').innerText()).toBe('Say that returns take 30 days.\nreturns');
  expect(await row(16).locator('pre').count()).toBe(5);
});

test('a stop comes first, markup stays text, and a phone never scrolls sideways', async () => {
  const text = `"></title></pre><img src=x>${'x'.repeat(300)}`;
  const guardedBy = Array.from({ length: 20 }, () => text);
  const guarded: InstructionCoverage = {
    path: text,
    startLine: 1,
    endLine: 1,
    text,
    status: 'guarded',
    guardedBy,
  };
  const files = [
    { path: text, parts: [text, guarded] },
    { path: 'reference.md', parts: [{ ...guarded, status: 'undecided' as const, guardedBy: [] }] },
  ];
  const coverage: Coverage = {
    targets: [{ tool: text, files, notes: [text] }],
    errors: [text],
    notes: [],
    stop: { kind: 'budget', message: 'Spent.' },
    usage: buildReport({}).usage,
  };
  const out = scratchFolder();
  writeFileSync(join(out, 'report.html'), renderCoverageHtml(coverage as Scrubbed<Coverage>));
  const page = await open(out, { bypassCSP: true, viewport: { width: 360, height: 700 } });
  expect(await page.locator('header + aside').innerText()).toMatch(/did not finish.*<img.*budget/s);
  expect(await page.locator('.prompt mark:visible').allInnerTexts()).toEqual([text]);
  await page.getByText('15 more').click();
  await page.getByText('reference.md').click();
  expect(await page.locator('.badge:visible').allInnerTexts()).toEqual(guardedBy);
  expect(await page.locator('.prompt mark.undecided').isVisible()).toBe(true);
  expect(await page.evaluate('[document.images.length, document.documentElement.scrollWidth]')).toEqual([
    0, 360,
  ]);
});
