import { resolvePath } from '../git/repo-path.js';
import type { SubjectSpec } from '../suite/suite.js';
import { shellWords } from './shell-words.js';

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

/** What every command of a subject could name: its target's, its host's and its set-up. */
export function pathsRunBy({ target, host, setup }: SubjectSpec, directory: string): string[] {
  const commands = [
    'command' in target ? target.command : '',
    host.kind === 'command' ? host.command : '',
    setup ?? '',
  ];
  const paths = commands.flatMap((command) => pathsNamedBy(command, directory));
  return [...new Set([...paths, ...(host.kind === 'timbal' ? [host.path] : [])])];
}
