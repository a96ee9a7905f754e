// The repository's own JavaScript, TypeScript and Python, and what each file imports.

import { posix } from 'node:path';
import { folderOf, foldersAbove } from '../git/repo-path.js';
import { type Layout, skillHolding } from '../target/layout.js';
import { type Project, shownPath, textAt } from './project.js';

export interface Source {
  path: string;
  /** Without its lines of comment. */
  code: string;
  /** The repository's files that it imports. */
  imports: string[];
  /** The other modules that it imports. */
  packages: string[];
}

/** Only names that are safe as they are in a command and in a glob. */
const SOURCE = /^(?:[\w@][\w@.-]*\/)*\w[\w.-]*\.(?:py|[cm]?[jt]s)$/;
const NOT_OWN = /(?:^|\/)(?:node_modules|site-packages|vendor|dist|build)\/|\.(?:d|min)\.\w+$/;
const TEST = /(?:^|[/._-])(?:tests?|specs?|conftest|e2e|evals?|fixtures|mocks)[/._-]/i;
const COMMENT = /^[ \t]*(?:#|\/\/|\/?\*).*/gm;

export const groupsIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, group = '']) => group);

/** Each module that a file imports, and the paths at which the repository could hold it. */
function importsOf(path: string, code: string): { name: string; places: string[] }[] {
  if (!path.endsWith('.py')) {
    const values = code.replace(/^import type\b[^'"]*['"].*/gm, '');
    return groupsIn(values, /\b(?:from|import|require)[ (]*["']([^"'\n]+)["']/g).map((name) => {
      const stem = posix.join(folderOf(path), name).replace(/\.[cm]?[jt]s$/, '');
      const endings = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '/index.ts', '/index.js'];
      const places = [posix.join(folderOf(path), name), ...endings.map((ending) => stem + ending)];
      return { name, places: name.startsWith('.') ? places : [] };
    });
  }
  const statements = code.matchAll(/^[ \t]*(?:from ([\w.]+) )?import (\([^)]*|.*)/gm);
  return [...statements].flatMap(([, from, list = '']) =>
    groupsIn(list, /(?:^\(?|,)\s*([\w.*]+)/g).map((item) => {
      const name = from ?? item;
      const dots = name.search(/[^.]|$/);
      const above = foldersAbove(path);
      const roots = dots > 0 ? above.slice(dots - 1, dots) : above.flatMap((root) => [root, `${root}/src`]);
      const stems = roots.flatMap((root) => {
        const stem = posix.join('.', root, name.replaceAll('.', '/'));
        return from ? [posix.join(stem, item), stem] : [stem];
      });
      return { name, places: stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]) };
    }),
  );
}

export async function readSources(project: Project, layout: Layout): Promise<Map<string, Source>> {
  const paths = (await project.revision.list(project.directory)).filter((path) => {
    const own = shownPath(project, path);
    return SOURCE.test(path) && !NOT_OWN.test(own) && !TEST.test(own) && !skillHolding(layout, path);
  });
  const known = new Set(paths);
  const sources = new Map<string, Source>();
  for (const path of paths) {
    const code = (await textAt(project, path)).replace(COMMENT, '');
    const source: Source = { path, code, imports: [], packages: [] };
    for (const { name, places } of importsOf(path, code)) {
      const file = places.find((place) => place !== path && known.has(place));
      if (file) source.imports.push(file);
      else source.packages.push(name);
    }
    sources.set(path, source);
  }
  return sources;
}

/** The entry, and all that it imports from the repository. */
export function withImports(entry: Source, sources: ReadonlyMap<string, Source>): Source[] {
  const reached = new Set([entry]);
  for (const { imports } of reached) for (const path of imports) reached.add(sources.get(path) ?? entry);
  return [...reached];
}
