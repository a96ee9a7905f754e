import { join, posix, resolve } from 'node:path';
import type { Io } from '../core/environment.js';
import { InputError, isError } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import { listOf } from '../core/wording.js';
import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import { endpointIn, placeInRepository } from '../gate/local-run.js';
import { pathFrom } from '../git/repo-path.js';
import type { Repository } from '../git/repository.js';
import type { Revision } from '../git/revision.js';
import { withOverlay } from '../git/tree-revision.js';
import { exclusionOf } from '../load/exclusion.js';
import { loadConfig } from '../load/load-config.js';
import { loadSuite } from '../load/load-suite.js';
import type { Access } from '../model/routing.js';
import { type FoundSuite, loadSuites } from '../plan/suite-pairs.js';
import { labelOf, loadAlone, modelOf, targetProblems } from '../plan/variants.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import type { Config } from '../suite/config.js';
import type { Suite, TargetSpec } from '../suite/suite.js';
import { findTargets } from '../target/find-targets.js';
import type { Variant } from '../target/target.js';

export interface InitFlags {
  model?: string;
  action?: string;
  target?: string;
  input?: string[];
  draft?: boolean;
  runs?: number;
  from?: string[];
  pick?: string;
  simulate?: boolean;
}

export interface FileText {
  /** From the repository root. */
  path: string;
  text: string;
}

export interface NewFile extends FileText {
  /** What it holds, in a few words. */
  about: string;
}

/** What one part of `init` would do. */
export interface Proposal {
  files?: NewFile[];
  /** Files that stay as they are, and why. */
  left?: { path: string; why: string }[];
  /** False stands for a note that does not apply. */
  notes?: (string | false)[];
}

/** The repository as `init` found it. */
export interface Project {
  repository: Repository;
  revision: Revision;
  /** From the repository root. */
  directory: string;
  config: Config;
  suites: FoundSuite[];
  targets: TargetSpec[];
  scrubber: Scrubber;
  access: Access;
  flags: InitFlags;
}

export async function openProject(repository: Repository, flags: InitFlags, io: Io): Promise<Project> {
  const revision = await repository.workingTree();
  const directory = repository.prefix;
  const { config } = await loadConfig(revision, directory);
  const [suites, found] = await Promise.all([
    loadSuites(revision, config, directory),
    findTargets(revision, directory),
  ]);
  const { hasTarget } = exclusionOf(config.policy);
  const targets = found.filter((target) => !hasTarget(target));
  const access = { endpoint: endpointIn(io.env), env: io.env };
  const scrubber = scrubberFor(access, config.policy);
  return { repository, revision, directory, config, suites, targets, scrubber, access, flags };
}

export async function textAt({ revision }: Project, path: string): Promise<string> {
  const bytes = await revision.read(path).catch(() => undefined);
  return bytes ? decodeText(bytes) : '';
}

export function withFiles({ revision }: Project, files: readonly FileText[]): Revision {
  return withOverlay(revision, new Map(files.map(({ path, text }) => [path, Buffer.from(text)])));
}

/** As the user would type it. */
export function shownPath({ directory }: Project, path: string): string {
  return pathFrom(directory, path);
}

/** `--target`, from the repository root: a file, a skill's folder, `file#CONSTANT` or a suite. */
async function namedTarget(project: Project, written: string): Promise<string> {
  const { repository, revision, directory } = project;
  const [, file = written, constant = ''] = /^(.+)(#\w+)$/.exec(written) ?? [];
  const path = placeInRepository(repository.root, resolve(join(repository.root, directory), file));
  if (path === undefined) throw new InputError(`--target ${written} is outside the repository.`);
  const paths = await revision.paths();
  const found = [path, posix.join(path, 'SKILL.md')].find((candidate) => paths.includes(candidate));
  if (found) return found + constant;
  throw new InputError(`--target ${written} is not a file or a skill's folder, or git ignores it.`);
}

/** The target that `--target` names, or else the repository's only one. */
export async function chooseTarget(project: Project): Promise<string> {
  if (project.flags.target !== undefined) return namedTarget(project, project.flags.target);
  const specs = [...project.targets, ...project.suites.flatMap(({ suite }) => suite?.target ?? [])];
  const [only, ...others] = new Set(specs.map(labelOf));
  if (only !== undefined && others.length === 0) return only;
  const known = only === undefined ? [] : [only, ...others].map((label) => shownPath(project, label));
  throw new InputError(
    `Name the prompt or skill with --target. ${known.length > 0 ? `There are ${listOf(known)}.` : 'None was found.'}`,
  );
}

export interface TriedSuite {
  suite: Suite;
  variant: Variant;
}

/** Loads a suite that is not written yet, and its target, as `validate` would. Throws its errors. */
export async function trySuite(
  project: Project,
  file: FileText,
  beside: FileText[] = [],
): Promise<TriedSuite> {
  const { config, directory, flags } = project;
  const revision = withFiles(project, [file, ...beside]);
  const { suite, problems } = await loadSuite(revision, { path: file.path, format: OWN_FORMAT.name }, config);
  if (!suite) throw new InputError(problems.filter(isError));
  const model = modelOf(suite.target, config, flags.model);
  const { variant, fault } = await loadAlone(revision, suite, directory, model);
  if (!variant) throw new InputError(targetProblems(suite, fault));
  return { suite, variant };
}
