import { digest } from '../../core/digest.js';
import { decodeText, isBinary } from '../../core/text.js';
import type { Revision } from '../../git/revision.js';
import { isKnowledge, isUnder, layoutOf } from '../../target/layout.js';
import { perRevision } from '../../target/per-revision.js';

export interface Article {
  /** Made from `path` alone, so it is the same on both sides, whatever else was added or edited. */
  id: string;
  /** From the knowledge folder. */
  path: string;
  lines: string[];
}

const READS_AT_ONCE = 64;

async function readArticle(revision: Revision, folder: string, file: string): Promise<Article | undefined> {
  const realPath = await revision.resolve(file);
  if (realPath === undefined || !isUnder(folder, realPath)) return undefined;
  // The exam would show the agent the expected answers.
  if (!isKnowledge(await layoutOf(revision), folder, realPath)) return undefined;
  const bytes = await revision.read(realPath);
  if (!bytes || isBinary(bytes) || isPdf(bytes)) return undefined;
  const path = folder === '' ? file : file.slice(folder.length + 1);
  return {
    id: `kb_${digest(path).slice(0, 10)}`,
    path,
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
  const articles: Article[] = [];
  for (let start = 0; start < files.length; start += READS_AT_ONCE) {
    const batch = files.slice(start, start + READS_AT_ONCE);
    const read = await Promise.all(batch.map((file) => readArticle(revision, realFolder, file)));
    articles.push(...read.filter((article) => article !== undefined));
  }
  return articles;
});
