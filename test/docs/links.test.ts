import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { micromark } from 'micromark';
import { expect, test } from 'vitest';
import { PAGES, proseOf } from './pages.js';

/** As GitHub makes them. */
function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(page: string, link: string) {
  const [file, anchor] = decodeURI(link).split('#');
  const path = file ? join(dirname(page), file) : page;
  return existsSync(path) && (!anchor || !path.endsWith('.md') || anchorsOf(path).includes(anchor));
}

test.each(PAGES)('the relative links of %s resolve', (page) => {
  const html = micromark(proseOf(page), { allowDangerousHtml: true });
  const links = [...html.matchAll(/ (?:href|src)="(?![a-z]+:)([^"]+)"/g)].map(([, link]) => link!);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});

test('a missing file or heading does not resolve', () => {
  expect(resolves('README.md', 'docs/reference.md#exit-codes')).toBe(true);
  expect(resolves('README.md', 'docs/reference.md#no-such-heading')).toBe(false);
  expect(resolves('README.md', 'docs/no-such-page.md')).toBe(false);
});
