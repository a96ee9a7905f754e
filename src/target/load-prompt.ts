import { posix } from 'node:path';
import { InputError, type Problem } from '../core/errors.js';
import { isBinary } from '../core/text.js';
import { folderOf } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { hasFrontmatter, readFrontmatter } from './frontmatter.js';
import type { TargetContent } from './target.js';
import { mentionsIn, readMention, readTargetText, targetWarning } from './target-text.js';

/** Only `.prompt.md` defines frontmatter. In any other file it is part of the prompt. */
function readPart(path: string, text: string): { body: string; description: string } {
  const frontmatter =
    path.endsWith('.prompt.md') && hasFrontmatter(text) ? readFrontmatter(path, text) : undefined;
  const description = frontmatter?.fields.description;
  return { body: frontmatter?.body ?? text, description: typeof description === 'string' ? description : '' };
}

/** One file as it is, or several with a blank line between them. */
export async function loadPrompt(revision: Revision, paths: string[]): Promise<TargetContent | undefined> {
  const texts = await Promise.all(paths.map((path) => readTargetText(revision, path)));
  const missing = paths.filter((_path, index) => texts[index] === undefined);
  if (missing.length === paths.length) return undefined;
  if (missing.length > 0) {
    const message = 'This part of a joined prompt does not exist. Restore it, or take it out of "target".';
    throw new InputError(missing.map((path) => ({ severity: 'error', path, message })));
  }
  const parts = paths.map((path, index) => readPart(path, texts[index] ?? ''));
  const instructions = parts
    .map(({ body }, index) => (index < parts.length - 1 ? body.trimEnd() : body))
    .join('\n\n');
  return {
    label: paths.join(' + '),
    name: posix.parse(paths[0] ?? '').name.replace(/\.prompt$/, ''),
    description: parts[0]?.description ?? '',
    instructions,
    paths,
    visible: instructions,
    // Its name decides whether `${…}` is filled.
    alsoVisible: instructions.includes('${') && paths.some((path) => path.endsWith('.prompt.md')),
  };
}

/** The user's own agent reads its files itself, so they need not be text and frontmatter counts. */
export async function loadAnyFiles(revision: Revision, paths: string[]): Promise<TargetContent | undefined> {
  const contents = await Promise.all(paths.map((path) => revision.read(path)));
  if (!contents.some((bytes) => bytes && isBinary(bytes))) {
    const loaded = await loadPrompt(revision, paths);
    return (
      loaded && { ...loaded, visible: await Promise.all(paths.map((path) => readTargetText(revision, path))) }
    );
  }
  return {
    label: paths.join(' + '),
    name: posix.parse(paths[0] ?? '').name,
    instructions: '',
    paths,
    visible: await Promise.all(paths.map((path) => revision.contentId(path))),
  };
}

const MOST_HOPS = 5;
/** Other mentions may be people or packages. */
const SURELY_A_PATH = /^(\.{0,2}|~)\/|\.(md|txt)$/;

/** The files' text, then each file that they import, once. Breadth first, so depth is the shortest way. */
export async function loadInstructions(
  revision: Revision,
  paths: string[],
): Promise<TargetContent | undefined> {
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
  const imported: string[] = [];
  const warnings: Problem[] = [];
  for (const { realPath, folder, text, hops } of queue) {
    for (const mention of mentionsIn(text)) {
      const skip = (why: string): void => {
        const line = text.split('\n').findIndex((row) => row.includes(`@${mention}`)) + 1 || 1;
        warnings.push(targetWarning(realPath, `"@${mention}" is not imported: ${why}.`, line));
      };
      const file = await readMention(revision, mention, [folderOf(realPath), folder]);
      if (!file) {
        if (SURELY_A_PATH.test(mention)) skip('the repository has no such text file for the agent to read');
      } else if (seen.has(file.realPath)) imported.push(file.path);
      else if (hops >= MOST_HOPS) skip(`imports go ${MOST_HOPS} files deep at most`);
      else {
        seen.add(file.realPath);
        imported.push(file.path);
        parts.push(`Contents of ${mention}:\n\n${file.text}`);
        queue.push({ ...file, folder: folderOf(file.realPath), hops: hops + 1 });
      }
    }
  }
  const instructions = parts.join('\n\n');
  return { ...loaded, instructions, paths: [...paths, ...imported], warnings, visible: instructions };
}
