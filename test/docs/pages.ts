import { readdirSync, readFileSync } from 'node:fs';

const FENCED = /^( *)(`{3,})(\w*).*\n([\s\S]*?)^\1\2 *$/gm;

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export function examplesOf(page: string, ...languages: string[]) {
  const markdown = readFileSync(page, 'utf8');
  return [...markdown.matchAll(FENCED)]
    .filter(([, , , language]) => languages.includes(language!))
    .map(({ 4: text, index }) => ({
      place: `${page}:${markdown.slice(0, index).split('\n').length}`,
      text: text!,
    }));
}

/** The page without its blocks of code. */
export const proseOf = (page: string) => readFileSync(page, 'utf8').replace(FENCED, '');
