import type { Report } from '../../schema/report.js';
import { code, link } from './markdown.js';
import { placeText, shortSha } from './phrases.js';

/** How a report is named, and where its links lead. */
export interface Presentation {
  name: string;
  repositoryUrl?: string;
  runUrl?: string;
  /** The pull request's own head, when `report.head` is a merge commit. It is the one shown and linked. */
  headSha?: string;
}

/** What every part of a comment is rendered from. */
export interface Page {
  report: Report;
  presentation: Presentation;
}

function repositoryUrl({ presentation }: Page, path: string): string | undefined {
  // The trip through UTF-8 replaces lone surrogates, which cannot be encoded.
  const encoded = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
  return presentation.repositoryUrl && `${presentation.repositoryUrl.replace(/\/$/, '')}/${encoded}`;
}

export function headOf({ report, presentation }: Page): string {
  return presentation.headSha ?? report.head;
}

export function commitLink(page: Page, sha: string): string {
  return link(code(shortSha(sha)), repositoryUrl(page, `commit/${sha}`));
}

/** Lines of a file, on the head unless another commit is given. */
export function placeLink(
  page: Page,
  { path, start, end = start, commit }: { path: string; start?: number; end?: number; commit?: string },
): string {
  const file = path.length <= 500 ? repositoryUrl(page, `blob/${commit ?? headOf(page)}/${path}`) : undefined;
  // GitHub shows a Markdown file's line numbers only in its plain view.
  const lines = start === undefined ? '' : `?plain=1#L${start}${end === start ? '' : `-L${end}`}`;
  return link(code(placeText(path, start, end)), file && file + lines);
}
