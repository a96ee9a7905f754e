// Turns what is written under `suites:` into one entry for each file.

import { groupBy } from '../core/collections.js';
import type { JsonObject } from '../core/json.js';
import { globMatcher } from '../core/patterns.js';
import { failingReason } from '../formats/outside-file.js';
import type { Revision } from '../git/revision.js';
import type { FailingMark, SuiteEntry } from '../suite/config.js';
import type { WrittenConfig } from '../suite/schema/config.js';
import { type At, rootGlob, rootPath, type WrittenFile } from '../suite/written-file.js';

export const INSTALLED = /(^|\/)node_modules\//;
const WILDCARD = /[*?[{]|[!+@]\(/;

/** Every entry that matches a file applies. For one key, an exact path wins over globs, and a later glob over an earlier. */
export async function toEntries(
  revision: Revision,
  file: WrittenFile,
  written: WrittenConfig['suites'],
): Promise<SuiteEntry[]> {
  const lines = new Map<string, number>();
  const [ofGlobs, ofPaths]: [SuiteEntry[], SuiteEntry[]] = [[], []];
  for (const [index, { cases: pattern, known_failing: failing }] of written.entries()) {
    const at = ['suites', index];
    const cases = rootPath(file, [...at, 'cases'], pattern);
    if (cases === undefined) continue;
    const first = lines.get(cases);
    if (first !== undefined) {
      file.error(at, `"${cases}" is already listed on line ${first}. Keep one entry.`);
      continue;
    }
    const { cases: _path, known_failing: _marks, ...settings } = file.valueAt(at) as JsonObject;
    const marks = failing && toMarks(file, [...at, 'known_failing'], failing);
    const entry = { cases, line: file.lineAt(at), marks, settings, place: file.placeAt(at) };
    lines.set(cases, entry.line);
    // A file's own name may hold brackets.
    if (!WILDCARD.test(pattern) || (await revision.resolve(cases)) !== undefined) {
      ofPaths.push(entry);
      continue;
    }
    const paths = await filesMatching(revision, file, [...at, 'cases'], pattern);
    const shared = marks?.map((mark) => ({ ...mark, isShared: paths.length > 1 }));
    for (const path of paths) ofGlobs.push({ ...entry, cases: path, marks: shared });
  }
  const byFile = groupBy([...ofGlobs, ...ofPaths], ({ cases }) => cases);
  return [...byFile.values()].map((entries) => entries.reduce(merged));
}

async function filesMatching(
  revision: Revision,
  file: WrittenFile,
  at: At,
  written: string,
): Promise<string[]> {
  const glob = rootGlob(file, at, written);
  if (glob === undefined) return [];
  const matches = globMatcher([glob]);
  const paths = (await revision.paths()).filter(
    (path) => matches(path) && path !== file.path && !INSTALLED.test(path),
  );
  if (paths.length > 0) return paths;
  file.warn(
    at,
    `"${written}" matches no file, so this entry does nothing. Paths start at this file's folder, or with "/" at the repository's root.`,
  );
  return [];
}

function merged(weaker: SuiteEntry, stronger: SuiteEntry): SuiteEntry {
  const both = [weaker, stronger];
  const marks = new Map(both.flatMap(({ marks = [] }) => marks.map((mark) => [mark.name, mark] as const)));
  return {
    ...stronger,
    marks: (stronger.marks ?? weaker.marks) && [...marks.values()],
    settings: { ...weaker.settings, ...stronger.settings },
    place: {
      line: stronger.line,
      keys: new Map(both.flatMap(({ place }) => [...(place?.keys ?? [])])),
      damaged: both.some(({ place }) => place?.damaged),
    },
  };
}

function toMarks(file: WrittenFile, at: At, written: Record<string, boolean | string>): FailingMark[] {
  return Object.entries(written).flatMap(([name, why]) => {
    const reason = failingReason(why);
    return reason === undefined ? [] : [{ name, reason, line: file.lineAt([...at, name]) }];
  });
}
