// Loads a draft as a run would, to show that an edit did what was meant and nothing else.
import { isDeepStrictEqual } from 'node:util';
import { formatProblem, isError } from '../core/errors.js';
import type { Revision } from '../git/revision.js';
import { findSuites, type SuiteSource } from '../load/find-suites.js';
import { loadConfig } from '../load/load-config.js';
import { loadSuite, splitByTarget } from '../load/load-suite.js';
import type { CaseReport } from '../schema/case-report.js';
import type { Config } from '../suite/config.js';
import { isOfTarget } from '../suite/members.js';
import type { Case, Suite } from '../suite/suite.js';
import type { Draft } from './draft.js';
import { Refusal } from './refusal.js';

interface LocatedSuite {
  directory: string;
  config: Config;
  source: SuiteSource;
  suite: Suite;
  /** Another suite is the same file, through a symlink. */
  isShared: boolean;
}

export interface LocatedCase extends LocatedSuite {
  item: Case;
  index: number;
}

/** `name` is a case's, which says which of a file's several targets is meant. */
async function locateSuite(
  revision: Revision,
  directory: string,
  path: string,
  name: string,
): Promise<LocatedSuite> {
  const { config, problems } = await loadConfig(revision, directory);
  const sources = await findSuites(revision, config, directory);
  const index = sources.findIndex((found) => found.path === path);
  const ofFile = await splitByTarget(revision, index < 0 ? [] : sources.slice(index, index + 1));
  const source = ofFile.find(({ member }) => isOfTarget(name, member));
  const loaded = source && (await loadSuite(revision, source, config));
  const error = [...problems, ...(loaded?.problems ?? [])].find(isError);
  if (error) throw new Refusal(`The files would not load, so edit them by hand. ${formatProblem(error)}`);
  if (!source || !loaded?.suite)
    throw new Refusal(`${path} would be no suite of the working tree. Edit it by hand.`);
  const files = await Promise.all(sources.map((found) => revision.resolve(found.path)));
  const isShared = files.filter((file) => file === files[index]).length > 1;
  return { directory, config, source, suite: loaded.suite, isShared };
}

/** The case that a row of the report is about. `head` is the revision that the report judged. */
export async function locateCase(
  draft: Draft,
  head: Revision,
  directory: string,
  row: CaseReport,
): Promise<LocatedCase> {
  const located = await locateSuite(draft.revision, directory, row.suite, row.name);
  let index = located.suite.cases.findIndex(({ name }) => name === row.name);
  if (index < 0) {
    // The report's name was scrubbed. Earlier edits may have moved the lines, though not the cases.
    const { cases } = (await locateSuite(head, directory, row.suite, row.name)).suite;
    const [only, second] = cases.filter(({ line }) => line === row.line);
    if (only && !second) index = cases.indexOf(only);
  }
  const item = located.suite.cases[index];
  if (!item) throw new Refusal(`${row.suite} has no case of this name now. Edit it by hand.`);
  return { ...located, item, index };
}

/** The case as the draft has it. Refuses unless all else is as it was: the suite, and the case as `rest` sees it. */
export async function reloadCase(
  draft: Draft,
  before: LocatedCase,
  rest: (item: Case) => Case,
): Promise<Case> {
  const after = await locateSuite(draft.revision, before.directory, before.suite.path, before.item.name);
  const meaningOf = ({ suite, config }: LocatedSuite): unknown => {
    const { files: _files, targetLine: _line, cases, ...shared } = suite;
    const { exists: _exists, suites: _entries, defaults: _defaults, ...settings } = config;
    const placeless = cases.map((item, index) => ({
      ...(index === before.index ? rest(item) : item),
      line: 0,
    }));
    return [settings, shared, placeless];
  };
  if (isDeepStrictEqual(meaningOf(before), meaningOf(after))) return after.suite.cases[before.index] as Case;
  throw new Refusal('The edit would change more than this case. Edit it by hand.');
}

/** The suite's file, to edit one of its cases. */
export function openSuite(draft: Draft, { suite, isShared }: LocatedCase): ReturnType<Draft['open']> {
  if (!isShared) return draft.open(suite.path);
  throw new Refusal(`Another suite is the same file as ${suite.path}, through a symlink. Edit it by hand.`);
}
