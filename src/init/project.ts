import { posix } from 'node:path';
import type { Io } from '../core/environment.js';
import { isError, type Problem } from '../core/errors.js';
import { plainLine, plainText } from '../core/escape.js';
import { decodeText } from '../core/text.js';
import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import { endpointIn } from '../gate/local-run.js';
import type { Repository } from '../git/repository.js';
import type { Revision } from '../git/revision.js';
import { withOverlay } from '../git/tree-revision.js';
import { loadConfig } from '../load/load-config.js';
import { loadSuite } from '../load/load-suite.js';
import { type FoundSuite, loadSuites } from '../plan/suite-pairs.js';
import { loadAlone, modelOf, targetProblems } from '../plan/variants.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import type { Config } from '../suite/config.js';
import type { Suite, TargetSpec } from '../suite/suite.js';
import { findTargets } from '../target/find-targets.js';
import type { Variant } from '../target/target.js';
import { PLACEHOLDER_ACTION, workflowNames } from './workflow.js';

export interface InitFlags {
  model?: string;
  action?: string;
  target?: string;
  input?: string[];
  draft?: boolean;
  runs?: number;
  from?: string;
  pick?: number;
}

export interface NewFile {
  /** From the repository root. */
  path: string;
  text: string;
  /** What it holds, in a few words. */
  about: string;
}

/** What one part of `init` would do. */
export interface Proposal {
  files: NewFile[];
  /** Files that stay as they are, and why. */
  left: { path: string; why: string }[];
  notes: string[];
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
  flags: InitFlags;
}

export async function openProject(repository: Repository, flags: InitFlags, io: Io): Promise<Project> {
  const revision = await repository.workingTree();
  const directory = repository.prefix;
  const { config } = await loadConfig(revision, directory);
  const [suites, targets] = await Promise.all([
    loadSuites(revision, config, directory),
    findTargets(revision, directory),
  ]);
  const scrubber = scrubberFor({ endpoint: endpointIn(io.env), env: io.env }, config.policy);
  return { repository, revision, directory, config, suites, targets, scrubber, flags };
}

export async function textAt({ revision }: Project, path: string): Promise<string> {
  const bytes = await revision.read(path).catch(() => undefined);
  return bytes ? decodeText(bytes) : '';
}

export function withFiles({ revision }: Project, files: readonly NewFile[]): Revision {
  return withOverlay(revision, new Map(files.map(({ path, text }) => [path, Buffer.from(text)])));
}

/** As the user would type it. */
export function shownPath({ directory }: Project, path: string): string {
  return posix.relative(`/${directory}`, `/${path}`);
}

type TriedSuite = { suite: Suite; variant: Variant; errors?: undefined } | { errors: Problem[] };

/** Loads a suite that is not written yet, and its target, as `validate` would. */
export async function trySuite(project: Project, file: NewFile, beside: NewFile[] = []): Promise<TriedSuite> {
  const { config, directory, flags } = project;
  const revision = withFiles(project, [file, ...beside]);
  const { suite, problems } = await loadSuite(revision, { path: file.path, format: OWN_FORMAT.name }, config);
  if (!suite) return { errors: problems.filter(isError) };
  const model = modelOf(suite.target, config, flags.model);
  const { variant, fault } = await loadAlone(revision, suite, directory, model);
  return variant ? { suite, variant } : { errors: targetProblems(suite, fault) };
}

const MOST_LISTED = 15;

function section(title: string, rows: [string, string][]): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, MOST_LISTED);
  const width = Math.min(64, Math.max(...shown.map(([path]) => path.length)));
  const lines = shown.map(([path, about]) => `  ${plainLine(path).padEnd(width)}  ${plainLine(about)}`);
  const more = rows.length > shown.length ? [`  and ${rows.length - shown.length} more`] : [];
  return [[title, ...lines, ...more].join('\n')];
}

function nextSteps(project: Project, { files }: Proposal): string[] {
  const { config, flags, directory, suites } = project;
  const { path, job } = workflowNames(directory);
  const hasModel =
    config.model ?? (config.exists ? suites.some(({ suite }) => suite?.target.model) : flags.model);
  const wroteCases = files.some((file) => file.path.endsWith('.eval.yaml'));
  const prepare = wroteCases
    ? 'Read and correct the new cases'
    : suites.length > 0
      ? 'Check your cases'
      : 'Add a case';
  const pointAction = flags.action
    ? 'Add'
    : `Replace ${PLACEHOLDER_ACTION} in the workflow with your copy of stepgate.\n     Add`;
  return [
    !hasModel &&
      `A model is needed, and none is built in: set "model" in ${shownPath(project, config.path)}.`,
    `${prepare}, set OPENAI_API_KEY (or OPENAI_BASE_URL), and try \`stepgate run --all\`.`,
    files.some((file) => file.path === path)
      ? `${pointAction} the repository secret OPENAI_API_KEY, open a pull request, and make the job \`${job}\` a required check.`
      : files.length > 0 && 'Commit the new files.',
  ].filter((step) => step !== false);
}

/** `done` holds the files that were written. */
export function summarise(project: Project, done: Proposal): string {
  const wrote = done.files.map(({ path, about }): [string, string] => [shownPath(project, path), about]);
  const left = done.left.map(({ path, why }): [string, string] => [shownPath(project, path), why]);
  const steps = nextSteps(project, done).map((step, index) => `  ${index + 1}. ${plainText(step)}`);
  const parts = [
    ...(wrote.length > 0 ? section('Wrote', wrote) : ['Wrote nothing.']),
    ...section('Left as it is', left),
    ...done.notes.map((note) => plainText(note)),
    ['Next', ...steps].join('\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}
