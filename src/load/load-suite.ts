import { groupBy } from '../core/collections.js';
import { isError, type Problem } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import { folderOf } from '../git/repo-path.js';
import type { FileSource } from '../git/revision.js';
import { REGISTRY } from '../registry.js';
import type { Config, ConfigSettings, FailingMark, SuiteEntry } from '../suite/config.js';
import { holdsCasesByName, isSkillFile, SKILL_FILE } from '../suite/file-names.js';
import { Loader } from '../suite/loader.js';
import { isOfTarget, membersNamed } from '../suite/members.js';
import { type SettingsLayer, settingsSchema } from '../suite/schema/settings.js';
import type { Suite, TargetSpec } from '../suite/suite.js';
import { enclosingSkill } from '../suite/target-ref.js';
import { validate } from '../suite/validate.js';
import { allBelow, WrittenFile } from '../suite/written-file.js';
import { criticalWarnings } from './critical-cases.js';
import type { SuiteSource } from './find-suites.js';

/** The sources, with a file of several targets once for each. Its problems are found when they are loaded. */
export async function splitByTarget(revision: FileSource, sources: SuiteSource[]): Promise<SuiteSource[]> {
  const split = sources.map(async (source): Promise<SuiteSource[]> => {
    const { path } = source;
    const format = REGISTRY.formats.find(({ name }) => name === source.format);
    if (!format?.targets) return [source];
    const loader = new Loader(revision);
    const entry = source.entry && entryLayer(loader, source.entry, path);
    const content = await loader.content(path);
    const names =
      'text' in content
        ? await format.targets(loader, { syntax: REGISTRY, path, text: content.text, entry })
        : [];
    return names.length > 1 ? membersNamed(names).map((member) => ({ ...source, member })) : [source];
  });
  return (await Promise.all(split)).flat();
}

export interface LoadedSuite {
  /** Absent when any problem is an error. */
  suite?: Suite;
  problems: Problem[];
  /** Paths and globs, from the root, that the suite is about. Made out as far as can be for a broken one. */
  concerns: string[];
  /** Also of a suite with errors, where the reader came that far. */
  target?: TargetSpec;
  /** Also of a suite with errors. */
  casesRead: number;
}

/** Never throws for bad input. The config's model, judge and control are not folded in. */
export async function loadSuite(
  revision: FileSource,
  source: SuiteSource,
  config: Pick<Config, 'path' | 'defaults'>,
): Promise<LoadedSuite> {
  const { path } = source;
  const loader = new Loader(revision);
  const entry = source.entry && entryLayer(loader, source.entry, config.path);
  const defaults = config.defaults && configLayer(loader, config.defaults, config.path);
  const content = await loader.content(path);
  let suite: Suite | undefined;
  if ('text' in content) {
    const format = REGISTRY.formats.find(({ name }) => name === source.format) ?? OWN_FORMAT;
    suite = await format.read(loader, {
      syntax: REGISTRY,
      path,
      text: content.text,
      entry,
      defaults,
      member: source.member,
    });
  } else if (entry) entry.file.error(['cases'], `"${path}" ${content.fault}`);
  else loader.fileError(path, `This ${content.fault}`);

  // A reader that yields nothing and finds no fault says that the file is some other tool's.
  const isForeign = !suite && !loader.problems.some(isError);
  if (isForeign && entry) entry.file.error(['cases'], `"${path}" holds no cases that stepgate can read.`);
  if (!loader.knowsTarget && !isForeign) await guessConcerns(loader, path);
  if (suite) {
    const marks = (source.marks ?? []).filter(({ name }) => isOfTarget(name, source.member));
    // A case with an error may be missing from the suite, and its mark is then no stray one.
    if (!loader.problems.some(isError)) loader.problems.push(...strayMarks(suite, marks, config.path));
    loader.problems.push(...exposure(suite), ...criticalWarnings(suite));
    suite = withMarks(suite, marks);
  }
  const problems = loader.sortedProblems();
  const loaded = {
    problems,
    concerns: [...loader.concerns],
    target: suite?.target,
    casesRead: suite?.cases.length ?? 0,
  };
  return suite && !problems.some(isError) ? { suite, ...loaded } : loaded;
}

/** For a suite whose target's files are not known: its own folder, and the skill that it lies in. */
async function guessConcerns(loader: Loader, suitePath: string): Promise<void> {
  loader.concerns.add(allBelow(folderOf(suitePath)));
  const skill = await enclosingSkill(loader, suitePath);
  if (skill) loader.concerns.add(skill).add(allBelow(folderOf(skill)));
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

/** A case's own reason comes first. */
function withMarks(suite: Suite, marks: readonly FailingMark[]): Suite {
  const reasons = new Map(marks.map(({ name, reason }) => [name, reason]));
  const cases = suite.cases.map((item) =>
    reasons.has(item.name) ? { ...item, knownFailing: item.knownFailing ?? reasons.get(item.name) } : item,
  );
  return { ...suite, cases };
}

function strayMarks({ path, cases }: Suite, marks: readonly FailingMark[], configPath: string): Problem[] {
  const names = cases.map(({ name }) => name);
  return marks
    .filter(({ name, isShared }) => !isShared && !names.includes(name))
    .map(({ name, line }) => {
      const known = listOf(names.map((other) => `"${other}"`));
      const message = `"known_failing" names "${name}", which is no case of "${path}". Its cases are ${known}. Correct the name, or remove it.`;
      return { severity: 'warning', path: configPath, line, message };
    });
}

/** The marks of globs that fit no case in any of their files. `found` must hold every suite. */
export function straySharedMarks(
  found: readonly (LoadedSuite & { source: SuiteSource })[],
  configPath: string,
): Problem[] {
  const uses = found.flatMap(({ source: { marks = [] }, suite }) =>
    marks
      .filter(({ isShared }) => isShared)
      .map((mark) => ({ mark, mayFit: suite?.cases.some(({ name }) => name === mark.name) ?? true })),
  );
  return [...groupBy(uses, ({ mark }) => mark)]
    .filter(([, own]) => !own.some(({ mayFit }) => mayFit))
    .map(([{ name, line }]) => {
      const message = `"known_failing" names "${name}", which is no case of any file that this entry matches. Correct the name, or remove it.`;
      return { severity: 'warning', path: configPath, line, message };
    });
}

function entryLayer(loader: Loader, entry: SuiteEntry, configPath: string): SettingsLayer | undefined {
  loader.concerns.add(configPath);
  if (entry.place?.damaged) {
    const message = `"${entry.cases}" cannot be loaded until this entry is corrected.`;
    loader.problems.push({ severity: 'error', path: configPath, line: entry.line, message });
  }
  return configLayer(loader, entry, configPath);
}

function configLayer(loader: Loader, keys: ConfigSettings, configPath: string): SettingsLayer | undefined {
  // Validation edits the data that it is given, and the config is shared.
  const { settings, place = { line: keys.line } } = structuredClone(keys);
  const file = new WrittenFile(configPath, settings, place, loader.problems, true);
  const written = validate(file, settingsSchema(REGISTRY));
  return written && { file, written };
}
