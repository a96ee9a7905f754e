// Most pull requests touch no prompt. This tells so from names and raw text, before any parser is
// loaded. It must never leave out a suite that the change affects, so every doubt keeps the suite in.
import { posix } from 'node:path';
import { InputError } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import { childOf, foldersAbove } from '../git/repo-path.js';
import type { Revision, Sides } from '../git/revision.js';
import { CONFIG_NAMES, MAY_HOLD_CASES } from '../suite/file-names.js';

/** The suites that are worth loading. Those that `suites:` lists always are, and show as the config's path. */
export type Shortlist = ReadonlySet<string> | 'all';

/** Formats whose every reference to a file spells out its name. */
const NAMES_ITS_FILES = /\.eval\.ya?ml$|\.json$/;
/** Targets whose own text links to other files. */
const LINKS_TO_FILES = /(?:^|\/)(?:SKILL|commands\/.+)\.md$/;
const HAS_MEANING_BY_NAME =
  /(?:^|\/)(?:stepgate\.ya?ml$|(?:SKILL|AGENTS|CLAUDE)\.md$|(?:agents|commands)\/.+\.md$|prompts\/|\.claude-plugin\/)|\.prompt\.md$/;
/** Keys and targets through which a suite can reach a file without naming it. */
const REACHES_FURTHER =
  /\b(?:depends_on|knowledge|host|setup|render|mcp|verify|runnable)["']?\s*:|\btype["']?\s*:\s*["']?(?:skill|agent|command|instructions)\b|(?:AGENTS|CLAUDE)\.md|\b(?:agents|commands)\//;
/** Tools that do not start with one written in place, or a listed path. A tools file can name further files. */
const MAY_HAVE_TOOLS_FILE = /\btools["']?\s*:(?!\s*-\s+name:)|^ *- +[^:\n]*\.(?:ya?ml|json)\b/m;
/** A name that needs no escaping anywhere, so that a reference to it can be found as plain text. */
const PLAIN_NAME = /^[\w.+-]+$/;
/** Searching for more names than this costs more than loading the suites. */
const MOST_CHANGES = 500;

/** The changed paths, and the other paths that symlinks give them. */
async function withAliases(base: Revision, { head, changes }: Sides): Promise<string[]> {
  const paths = changes.flatMap(({ path, from }) => (from === undefined ? [path] : [path, from]));
  const aliases = (await head.symlinks()).map(async (link) => {
    const [before, after] = await Promise.all([base.resolve(link), head.resolve(link)]);
    if (before !== after) return [link];
    const behind = paths.filter((path) => after !== undefined && `${path}/`.startsWith(childOf(after, '')));
    return behind.map((path) => posix.join(link, path.slice(after?.length)));
  });
  return [...paths, ...(await Promise.all(aliases)).flat()];
}

/** Undefined for a file that cannot be read, and so cannot be ruled out. */
async function textOf(revision: Revision, path: string): Promise<string | undefined> {
  try {
    const bytes = await revision.read(path);
    return bytes ? decodeText(bytes) : '';
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function anyOf(names: readonly string[]): string {
  return `(?:${[...new Set(names)].map((name) => name.replace(/[^\w-]/g, '\\$&')).join('|')})`;
}

async function findShortlist(base: Revision, sides: Sides, directory: string): Promise<Shortlist> {
  const { head } = sides;
  const changed = await withAliases(base, sides);
  if (changed.length === 0 || changed.length > MOST_CHANGES) return 'all';
  const referrers = (await head.paths()).filter(
    (path) => LINKS_TO_FILES.test(path) || MAY_HOLD_CASES.test(path),
  );
  const known = new Set(referrers);
  const isOrdinary = (path: string): boolean =>
    path.split('/').every((name) => PLAIN_NAME.test(name)) &&
    !HAS_MEANING_BY_NAME.test(path) &&
    !MAY_HOLD_CASES.test(path) &&
    !foldersAbove(path).some((folder) => known.has(childOf(folder, 'SKILL.md')));
  if (!changed.every(isOrdinary)) return 'all';

  const fileNames = anyOf(changed.map((path) => posix.basename(path)));
  const namesFile = new RegExp(fileNames);
  const linksToFile = new RegExp(`(?:\\]\\(|\\]:|\\.\\./|@)\\s*[^\\n)]{0,1024}?${fileNames}`);
  const namesFolder = new RegExp(`${anyOf(changed.flatMap((path) => path.split('/')))}|\\.\\.|["'\\s[]\\.?/`);
  const mayReach = (path: string, text: string): boolean =>
    !NAMES_ITS_FILES.test(path) ||
    namesFile.test(text) ||
    REACHES_FURTHER.test(text) ||
    REACHES_FURTHER.test(path) ||
    MAY_HAVE_TOOLS_FILE.test(text) ||
    (/\bfiles["']?\s*:(?!\s*\[\s*\])/.test(text) && namesFolder.test(text));

  const configs = CONFIG_NAMES.map((name) => childOf(directory, name));
  const files = [...configs, ...referrers];
  const texts = await Promise.all(files.map((path) => textOf(head, path)));
  const suites = new Set<string>();
  for (const [index, path] of files.entries()) {
    const text = texts[index];
    if (text === undefined) return 'all';
    if (LINKS_TO_FILES.test(path)) {
      if (namesFile.test(text) && linksToFile.test(text)) return 'all';
    } else if (configs.includes(path) ? /\bsuites["']?\s*:/.test(text) : mayReach(path, text))
      suites.add(path);
  }
  return suites;
}

const found = new WeakMap<Sides, Promise<Shortlist>>();

export async function shortlistOf(sides: Sides, directory: string): Promise<Shortlist> {
  if (!sides.base) return 'all';
  const shortlist = found.get(sides) ?? findShortlist(sides.base, sides, directory);
  found.set(sides, shortlist);
  return shortlist;
}
