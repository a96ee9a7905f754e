import { InputError } from '../core/errors.js';
import type { Revision } from '../git/revision.js';
import { filesBehind, isKnowledge, layoutOf } from './layout.js';
import type { LoadOptions } from './subject.js';

/** Files that count by their whole content, and are not read. */
export interface Dependencies {
  files: string[];
  /** Names and content ids, for a fingerprint. Ignored files are left out. */
  contents: [string, string][];
}

/** Keeps the paths that are files. They are named from `folder`, so that moving it changes nothing. */
export async function dependenciesAt(
  revision: Revision,
  paths: readonly string[],
  options: LoadOptions,
  folder = '',
): Promise<Dependencies> {
  const layout = await layoutOf(revision);
  const found = await Promise.all(
    paths.map(async (path) => {
      const real = await revision.resolve(path);
      const id = real !== undefined && layout.has(real) ? await revision.contentId(path) : undefined;
      return id === undefined ? [] : [{ path, id, files: await filesBehind(revision, path) }];
    }),
  );
  return {
    files: found.flat().flatMap(({ files }) => files),
    contents: found
      .flat()
      .filter(({ path }) => !options.isIgnored(path))
      .map(({ path, id }) => [path.slice(folder.length), id]),
  };
}

export async function knowledgeIn(
  revision: Revision,
  folder: string | undefined,
  options: LoadOptions,
): Promise<Dependencies> {
  if (folder === undefined) return { files: [], contents: [] };
  const [layout, paths] = await Promise.all([layoutOf(revision), revision.list(folder)]);
  if (paths.length === 0) {
    const message = `The knowledge folder "${folder}" does not exist or holds no files. Correct "knowledge", or add its documents.`;
    throw new InputError([{ severity: 'error', path: folder, message }]);
  }
  const documents = paths.filter((path) => isKnowledge(layout, folder, path));
  return dependenciesAt(revision, documents, options, folder);
}
