import { InputError, type Problem } from '../core/errors.js';
import { decodeText, isBinary } from '../core/text.js';
import { resolvePath } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { isOffLimits, layoutOf } from './layout.js';

export function targetError(path: string, message: string, line = 1): InputError {
  return new InputError([{ severity: 'error', path, line, message }]);
}

export function targetWarning(path: string, message: string, line: number): Problem {
  return { severity: 'warning', path, line, message };
}

/** The line, from 1, that holds a position in the text. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Undefined when there is no such file. */
export async function readTargetText(revision: Revision, path: string): Promise<string | undefined> {
  const bytes = await revision.read(path);
  if (bytes === undefined) return undefined;
  if (isBinary(bytes))
    throw targetError(path, 'This file is binary, but a target is text. Save it as UTF-8.');
  return decodeText(bytes);
}

interface MentionedFile {
  path: string;
  realPath: string;
  text: string;
}

function withoutCode(markdown: string): string {
  let fence: string | undefined;
  const prose = markdown.split('\n').map((line) => {
    const [, marks, rest = ''] = /^[\s>]*(?:[-*+] +)?(`{3,}|~{3,})([^`]*)$/.exec(line) ?? [];
    if (fence === undefined) {
      fence = marks;
      return marks ? '' : line;
    }
    if (marks?.startsWith(fence) && rest.trim() === '') fence = undefined;
    return '';
  });
  return prose.join('\n').replace(/(?<!`)(`+)(?!`)(?:(?!\n\n).)*?(?<!`)\1(?!`)|<!--.*?-->/gs, ' ');
}

/** The paths written as `@path`, in order, leaving out code and comments. */
export function mentionsIn(markdown: string): string[] {
  if (!markdown.includes('@')) return [];
  const found = [...withoutCode(markdown).matchAll(/(?<![^\s(*])@((?:\\ |\S)+)/g)];
  const paths = found.map(([, path = '']) => path.replace(/#.*|[.,;:!?)*]+$/g, '').replaceAll('\\ ', ' '));
  return [...new Set(paths.filter(Boolean))];
}

/** The text file that a mention names from the first folder that has it. Never outside, nor a file of cases. */
export async function readMention(
  revision: Revision,
  mention: string,
  folders: readonly string[],
): Promise<MentionedFile | undefined> {
  if (/^[/~]/.test(mention)) return undefined;
  const layout = await layoutOf(revision);
  for (const path of folders.flatMap((folder) => resolvePath(folder, mention) || [])) {
    const realPath = await revision.resolve(path);
    if (realPath === undefined || !layout.has(realPath) || isOffLimits(layout, realPath)) continue;
    const bytes = await revision.read(realPath);
    if (!bytes || isBinary(bytes)) continue;
    return { path, realPath, text: decodeText(bytes) };
  }
  return undefined;
}
