import pLimit from 'p-limit';
import { digest } from '../../core/json.js';
import { decodeText, isBinary } from '../../core/text.js';
import type { Revision } from '../../git/revision.js';
import { isKnowledge, isUnder, layoutOf, perRevision } from '../../target/layout.js';

interface Article {
  /** Made from `path` alone, so it is the same on both sides, whatever else was added or edited. */
  id: string;
  /** From the knowledge folder. */
  path: string;
  realPath: string;
  lines: string[];
}

const READS_AT_ONCE = 64;

async function readArticle(revision: Revision, folder: string, file: string): Promise<Article | undefined> {
  const realPath = await revision.resolve(file);
  if (realPath === undefined || !isUnder(folder, realPath)) return undefined;
  // A suite's cases would show the agent the expected answers.
  if (!isKnowledge(await layoutOf(revision), folder, realPath)) return undefined;
  const bytes = await revision.read(realPath);
  if (!bytes || isBinary(bytes) || isPdf(bytes)) return undefined;
  const path = folder === '' ? file : file.slice(folder.length + 1);
  return {
    id: `kb_${digest(path).slice(0, 10)}`,
    path,
    realPath,
    lines: decodeText(bytes).replace(/\n$/, '').split('\n'),
  };
}

/** A small PDF may hold no zero byte. */
function isPdf(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 5) === '%PDF-';
}

/** The text files of a folder, sorted by path. A symlink that leads out of the folder is left out. */
export const articlesOf = perRevision(async (revision, folder): Promise<Article[]> => {
  const realFolder = folder === '' ? '' : await revision.resolve(folder);
  if (realFolder === undefined) return [];
  const files = await revision.list(realFolder);
  const read = await pLimit(READS_AT_ONCE).map(files, (file) => readArticle(revision, realFolder, file));
  return read.filter((article) => article !== undefined);
});

interface Passage {
  article: Article;
  /** The file's path and first heading, and the heading that the passage stands under. */
  title: string;
  /** From 1, both included. */
  lineStart: number;
  lineEnd: number;
  text: string;
}

/** A passage ends at the first blank line after this many characters, and in any case before `LONGEST`. */
const LONG_ENOUGH = 800;
const LONGEST = 2000;
const HEADING = /^#{1,6}\s/;

/** Cuts a file at its Markdown headings, and a long section at its paragraphs. */
export function passagesOf(article: Article): Passage[] {
  const name = `${article.path} ${article.lines.find((line) => HEADING.test(line)) ?? ''}`;
  const passages: Passage[] = [];
  let heading = '';
  let open: Passage | undefined;
  let hasBody = false;
  for (const [index, line] of article.lines.entries()) {
    if (line.trim() === '') continue;
    const isHeading = HEADING.test(line);
    if (isHeading) heading = line;
    const title = `${name} ${heading}`;
    for (let start = 0; start < line.length; start += LONGEST) {
      const part = line.slice(start, start + LONGEST);
      const length = open?.text.length ?? 0;
      const breaks = index + 1 - (open?.lineEnd ?? 0);
      const isFull = isHeading || length + part.length > LONGEST || (breaks > 1 && length >= LONG_ENOUGH);
      if (open && !(hasBody && isFull)) {
        Object.assign(open, { title, lineEnd: index + 1, text: open.text + '\n'.repeat(breaks) + part });
      } else {
        open = { article, title, lineStart: index + 1, lineEnd: index + 1, text: part };
        passages.push(open);
      }
      hasBody = !isHeading;
    }
  }
  return passages;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');
const COMMON_WORDS = new Set(
  'a an and are as at be by can do does for from how i if in is it me my of on or s that the this to was we what when where which will with you your'.split(
    ' ',
  ),
);

/** Enough for "refunds" and "refunded" to meet "refund", and "shipping" to meet "ship". */
function stem(word: string): string {
  if (!/^[a-z]{4,}$/.test(word)) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/([^su])s$/, '$1')
    .replace(/(?<=...)(?:ing|ed|e)$/, '')
    .replace(/(?<=..)([^aeiou])\1$/, '$1');
}

/**
 * Chinese has no spaces, so it is cut into overlapping pairs of characters, which needs no dictionary
 * and suits Traditional and Simplified alike. The index also holds single characters, for one-character words.
 */
export function termsOf(text: string, use: 'index' | 'query'): string[] {
  const terms: string[] = [];
  for (const [word, unspaced] of text.normalize('NFKC').toLowerCase().matchAll(RUNS)) {
    if (!unspaced) {
      if (!COMMON_WORDS.has(word)) terms.push(stem(word));
      continue;
    }
    const characters = [...unspaced];
    for (const [index, character] of characters.entries()) {
      if (use === 'index' || characters.length === 1) terms.push(character);
      if (index > 0) terms.push(characters[index - 1] + character);
    }
  }
  return terms;
}

/** The passages that share a term with the query, best first. */
type Search = (query: string, most: number) => Passage[];

/** Indexes a folder on its first search. */
export const searchOf = perRevision(async (revision, folder): Promise<Search> => {
  const { default: MiniSearch } = await import('minisearch');
  const passages = (await articlesOf(revision, folder)).flatMap(passagesOf);
  const index = new MiniSearch({
    fields: ['title', 'text'],
    tokenize: (text) => termsOf(text, 'index'),
    searchOptions: { tokenize: (text) => [...new Set(termsOf(text, 'query'))] },
  });
  index.addAll(passages.map(({ title, text }, id) => ({ id, title, text })));
  return (query, most) =>
    index
      .search(query)
      .slice(0, most)
      .flatMap(({ id }) => passages[id] ?? []);
});
