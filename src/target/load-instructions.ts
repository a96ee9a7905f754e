import type { Problem } from '../core/problem.js';
import { folderOf } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { loadPrompt } from './load-prompt.js';
import { mentionsIn, readMention } from './mentions.js';
import type { LoadedTarget } from './subject.js';
import { readTargetText } from './target-text.js';

const MOST_HOPS = 5;
/** Other mentions may be people or packages. */
const SURELY_A_PATH = /^(\.{0,2}|~)\/|\.(md|txt)$/;

/** The files' text, then each file that they import, once. Breadth first, so depth is the shortest way. */
export async function loadInstructions(
  revision: Revision,
  paths: string[],
): Promise<LoadedTarget | undefined> {
  const loaded = await loadPrompt(revision, paths);
  if (!loaded) return undefined;
  const queue = await Promise.all(
    paths.map(async (path) => ({
      realPath: (await revision.resolve(path)) ?? path,
      folder: folderOf(path),
      text: (await readTargetText(revision, path)) ?? '',
      hops: 0,
    })),
  );
  const seen = new Set(queue.map(({ realPath }) => realPath));
  const parts = [loaded.instructions];
  const files = [...loaded.files];
  const warnings: Problem[] = [];
  for (const { realPath, folder, text, hops } of queue) {
    for (const mention of mentionsIn(text)) {
      const skip = (why: string): void => {
        const line = text.split('\n').findIndex((row) => row.includes(`@${mention}`)) + 1 || 1;
        warnings.push({
          severity: 'warning',
          path: realPath,
          line,
          message: `"@${mention}" is not imported: ${why}.`,
        });
      };
      const file = await readMention(revision, mention, [folderOf(realPath), folder]);
      if (!file) {
        if (SURELY_A_PATH.test(mention)) skip('the repository has no such text file for the agent to read');
      } else if (seen.has(file.realPath)) files.push(...file.files);
      else if (hops >= MOST_HOPS) skip(`imports go ${MOST_HOPS} files deep at most`);
      else {
        seen.add(file.realPath);
        files.push(...file.files);
        parts.push(`Contents of ${mention}:\n\n${file.text}`);
        queue.push({ ...file, folder: folderOf(file.realPath), hops: hops + 1 });
      }
    }
  }
  const instructions = parts.join('\n\n');
  return { ...loaded, instructions, files, warnings, visible: instructions };
}
