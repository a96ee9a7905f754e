import { isError, type Problem } from '../core/errors.js';
import type { FileSource } from '../git/revision.js';
import type { Config, SuiteEntry } from './config.js';
import { holdsCasesByName, isSkillFile, SKILL_FILE } from './file-names.js';
import type { SuiteSource } from './find-suites.js';
import { FORMATS, OWN_FORMAT } from './formats.js';
import { Loader } from './loader.js';
import { suiteSettings } from './schema/suite.js';
import type { SettingsLayer } from './settings-layer.js';
import type { Suite } from './suite.js';
import { guessConcerns } from './target-ref.js';
import { validate } from './validate.js';
import { WrittenFile } from './written-file.js';

export interface LoadedSuite {
  /** Absent when any problem is an error. */
  suite?: Suite;
  problems: Problem[];
  /** Paths and globs, from the root, that the suite is about. Made out as far as can be for a broken one. */
  concerns: string[];
  /** Also of a suite with errors. */
  casesRead: number;
}

/** Never throws for bad input. The config's model, judge and control are not folded in. */
export async function loadSuite(
  revision: FileSource,
  source: SuiteSource,
  config: Pick<Config, 'path'>,
): Promise<LoadedSuite> {
  const { path } = source;
  const loader = new Loader(revision);
  const entry = source.entry && entryLayer(loader, source.entry, config.path);
  const content = await loader.content(path);
  let suite: Suite | undefined;
  if ('text' in content) {
    const format = FORMATS.find(({ name }) => name === source.format) ?? OWN_FORMAT;
    suite = await format.read(loader, { path, text: content.text, entry });
  } else if (entry) entry.file.error(['cases'], `"${path}" ${content.fault}`);
  else loader.problems.push({ severity: 'error', path, message: `This ${content.fault}` });

  // A reader that yields nothing and finds no fault says that the file is some other tool's.
  const isForeign = !suite && !loader.problems.some(isError);
  if (isForeign && entry) entry.file.error(['cases'], `"${path}" holds no cases that stepgate can read.`);
  if (!loader.knowsTarget && !isForeign) await guessConcerns(loader, path);
  if (suite) loader.problems.push(...exposure(suite));
  const problems = loader.sortedProblems();
  const loaded = { problems, concerns: [...loader.concerns], casesRead: suite?.cases.length ?? 0 };
  return suite && !problems.some(isError) ? { suite, ...loaded } : loaded;
}

/** A skill lets the agent read its whole folder, except for files that are named as cases. */
function exposure({ path, target: { ref } }: Suite): Problem[] {
  const skills = ref.kind === 'files' ? ref.paths.filter(isSkillFile) : [];
  const folder = skills
    .map((skill) => skill.slice(0, -SKILL_FILE.length))
    .find((own) => path.startsWith(own));
  if (folder === undefined || holdsCasesByName(path) || path.startsWith(`${folder}evals/`)) return [];
  // A repository that is one skill does not show the agent its hidden folders.
  if (folder === '' && path.startsWith('.')) return [];
  const message = `The agent could read these cases, since they lie in its skill's folder. Move them to "${folder}evals/".`;
  return [{ severity: 'error', path, line: 1, message }];
}

function entryLayer(loader: Loader, entry: SuiteEntry, configPath: string): SettingsLayer | undefined {
  // Validation edits the data that it is given, and the config is shared.
  const { settings, place = { line: entry.line } } = structuredClone(entry);
  const file = new WrittenFile(configPath, settings, place, loader.problems, true);
  loader.concerns.add(configPath);
  if (place.damaged) file.error([], `"${entry.cases}" cannot be loaded until this entry is corrected.`);
  const written = validate(file, suiteSettings);
  return written && { file, written };
}
