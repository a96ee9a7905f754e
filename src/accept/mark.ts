import { type Json, objectAt } from '../core/json.js';
import { folderOf, pathFrom, resolvePath } from '../git/repo-path.js';
import { REGISTRY } from '../registry.js';
import { readYaml } from '../suite/read-yaml.js';
import type { Draft } from './draft.js';
import { type LocatedCase, openSuite, reloadCase } from './proof.js';
import { Refusal } from './refusal.js';
import { withValue } from './splice.js';

/** Marks a case as known to fail: in the case itself where that is safe, and otherwise in the config. */
export async function markCase(draft: Draft, located: LocatedCase, why: string): Promise<Draft> {
  const proved = async (edited: Draft): Promise<Draft> => {
    const after = await reloadCase(edited, located, (item) => ({ ...item, knownFailing: undefined }));
    if (after.knownFailing === why) return edited;
    throw new Refusal('The mark would not be read back as it was written. Mark the case by hand.');
  };
  try {
    const edited = await markInCase(draft, located, why);
    if (edited) return await proved(edited);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return proved(await markInConfig(draft, located, why));
}

/** Undefined for a format that has no place for it. */
async function markInCase(draft: Draft, located: LocatedCase, why: string): Promise<Draft | undefined> {
  const format = REGISTRY.formats.find(({ name }) => name === located.source.format);
  if (!format?.casesIn) return undefined;
  const file = await openSuite(draft, located);
  const at = format.casesIn(readYaml(file.path, file.text, []))[located.index];
  return at && draft.with(file, withValue(file.text, [...at, 'known_failing'], why));
}

async function markInConfig(draft: Draft, { config, suite, item }: LocatedCase, why: string): Promise<Draft> {
  const file = await draft.open(config.path);
  const written = objectAt(readYaml(file.path, file.text, []).value);
  const entries: Json[] = Array.isArray(written.suites) ? [...written.suites] : [];
  // A mark under a glob would excuse that name in every file, so the file gets an entry of its own.
  const listed = entries.findIndex(
    (entry) => resolvePath(folderOf(config.path), String(objectAt(entry).cases)) === suite.path,
  );
  const index = listed < 0 ? entries.length : listed;
  const cases = pathFrom(folderOf(config.path), suite.path);
  const entry = objectAt(entries[index] ?? { cases });
  entries[index] = { ...entry, known_failing: { ...objectAt(entry.known_failing), [item.name]: why } };
  return draft.with(file, withValue(file.text, [], { ...written, suites: entries }));
}
