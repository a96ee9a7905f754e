import { decodeText, isBinary } from '../core/text.js';
import { resolvePath } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { filesBehind, isOffLimits, layoutOf } from './layout.js';

export interface MentionedFile {
  realPath: string;
  text: string;
  /** With the symlinks that lead to it. */
  files: string[];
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

/** The text file that a mention names from the first folder that has it. Never outside, nor an exam file. */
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
    return { realPath, text: decodeText(bytes), files: await filesBehind(revision, path) };
  }
  return undefined;
}
