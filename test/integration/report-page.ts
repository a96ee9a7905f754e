// Opens report.html in Chromium, offline.
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { renderHtml } from '../../src/report/html/page.js';
import { buildReport } from '../support/report-builder.js';
import { scratchFolder } from '../support/repository.js';

let browser: Browser;

beforeAll(async () => {
  const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('Chromium is not on PATH. Run scripts/install-chromium.sh.');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  browser = await chromium.launch({ executablePath, args });
});

afterAll(() => browser?.close());

/** `faults` gathers every request beyond the file itself, every error and every breach of the page's policy. */
export async function open(file: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  onTestFinished(() => page.close());
  const url = pathToFileURL(file).href;
  const faults: string[] = [];
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  await page.goto(url);
  return { page, url, faults, names: () => page.locator('.title b').allTextContents() };
}

export function save(overrides: Parameters<typeof buildReport>[0], name = 'stepgate') {
  const file = join(scratchFolder(), 'report.html');
  writeFileSync(file, renderHtml(buildReport(overrides), { name }));
  return file;
}
