import { plainLine } from '../../core/escape.js';
import type { Report } from '../../schema/report.js';
import { code, link } from './markdown.js';
import type { Entry } from './outline.js';
import { placeText, shortSha } from './phrases.js';

export interface CommentContext {
  name: string;
  maxBytes: number;
  repositoryUrl?: string;
  runUrl?: string;
  /** The pull request's own head, when `report.head` is a merge commit. It is the one shown and linked. */
  headSha?: string;
}

/** What every part of a comment is rendered from. */
export interface Page {
  report: Report;
  context: CommentContext;
}

function repositoryUrl({ context }: Page, path: string): string | undefined {
  // The trip through UTF-8 replaces lone surrogates, which cannot be encoded.
  const encoded = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
  return context.repositoryUrl && `${context.repositoryUrl.replace(/\/$/, '')}/${encoded}`;
}

export function headOf({ report, context }: Page): string {
  return context.headSha ?? report.head;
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

function shellWord(text: string): string {
  return /^[\w./][\w./:@%+=,-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A glob for this name. A character that cannot be printed is matched by `?`. */
function globOf(name: string): string {
  return name
    .replace(/[\\*?[\]{}()!+@|]/g, '\\$&')
    .replace(/[^ -~]/gu, (character) =>
      plainLine(character) === character ? character : '?'.repeat(character.length),
    );
}

/** A POSIX shell command, for the repository's root, that runs one case again. */
export function reproduceCommand(report: Report, { target, result }: Entry): string {
  const { base, directory } = report;
  const words = [...(report.command ?? ['run', '--base', base ?? 'none']), '--case', globOf(result.name)];
  if (report.model) words.push('--model', plainLine(report.model));
  // A suite whose target is unchanged may have run only because every suite was asked for.
  if (!report.command && target.change === 'unchanged') words.push('--all');
  const command = `stepgate ${words.map((word) => (/^--[a-z]+$/.test(word) ? word : shellWord(word))).join(' ')}`;
  if (directory === '' || directory === '.') return command;
  return `cd ${shellWord(directory.startsWith('-') ? `./${directory}` : directory)} && ${command}`;
}
