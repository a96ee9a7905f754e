import { InputError } from '../core/errors.js';
import { resolvePath } from '../git/repo-path.js';
import type { TargetSpec } from '../suite/suite.js';
import { isKnowledge, layoutOf } from './layout.js';
import type { LoadContext } from './target.js';

/** Files that count by their whole content, and are not read. */
interface Dependencies {
  paths: string[];
  /** Names and content ids, for a fingerprint. Ignored files are left out. */
  contents: [string, string][];
}

/** Keeps the paths that are files. They are named from `folder`, so that moving it changes nothing. */
export async function dependenciesAt(
  { revision, options }: LoadContext,
  paths: readonly string[],
  folder = '',
): Promise<Dependencies> {
  const layout = await layoutOf(revision);
  const found = await Promise.all(
    paths.map(async (path) => {
      const real = await revision.resolve(path);
      const id = real !== undefined && layout.has(real) ? await revision.contentId(path) : undefined;
      return id === undefined ? [] : [{ path, id }];
    }),
  );
  const watched = found.flat().filter(({ path }) => !options.isIgnored(path));
  return {
    paths: found.flat().map(({ path }) => path),
    contents: watched.map(({ path, id }) => [path.slice(folder.length), id]),
  };
}

export async function knowledgeOf(context: LoadContext): Promise<Dependencies> {
  const { revision, spec } = context;
  const folder = spec.knowledge;
  if (folder === undefined) return { paths: [], contents: [] };
  const [layout, paths] = await Promise.all([layoutOf(revision), revision.list(folder)]);
  if (paths.length === 0) {
    const message = `The knowledge folder "${folder}" does not exist or holds no files. Correct "knowledge", or add its documents.`;
    throw new InputError([{ severity: 'error', path: folder, message }]);
  }
  const documents = paths.filter((path) => isKnowledge(layout, folder, path));
  return dependenciesAt(context, documents, folder);
}

/** Splits as a shell does, and expands nothing. A quote that is never closed is an apostrophe. */
export function shellWords(text: string, separator = /\s/): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (const [piece, single, double, escaped] of text.matchAll(/'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|./gs)) {
    const quoted = single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped;
    if (quoted !== undefined || !separator.test(piece)) word = (word ?? '') + (quoted ?? piece);
    else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  return word === undefined ? words : [...words, word];
}

/** `python -m a.b` names a file too. */
function moduleFiles(name: string): string[] {
  const path = name.replaceAll('.', '/');
  return [`${path}.py`, `${path}/__main__.py`];
}

/** The paths, from the root, that a command's words could name. They need not exist. */
export function pathsNamedBy(command: string, directory: string): string[] {
  const words = shellWords(command, /[\s;&|<>()]/);
  const paths: string[] = [];
  let folder = directory;
  for (const [index, word] of words.entries()) {
    const before = words[index - 1];
    if (before === 'cd') {
      folder = resolvePath(folder, word) ?? folder;
      continue;
    }
    const value = word.replace(/^[\w-]+=/, '');
    const names = [word, value, value.replace(/(::?|#)[\w.]+$/, '')];
    if (before === '-m') names.push(...moduleFiles(word));
    paths.push(...names.flatMap((name) => (name.startsWith('/') ? [] : resolvePath(folder, name) || [])));
  }
  return [...new Set(paths)];
}

/** What every command of a target could name: its own, its host's and its set-up. */
export function pathsRunBy({ ref, host, setup }: TargetSpec, directory: string): string[] {
  const commands = ['command' in ref ? ref.command : '', host.command ?? '', setup ?? ''];
  const paths = commands.flatMap((command) => pathsNamedBy(command, directory));
  return [...new Set([...paths, ...(host.path === undefined ? [] : [host.path])])];
}
