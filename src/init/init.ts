import type { Io } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { plainLine, plainText } from '../core/escape.js';
import { listOf } from '../core/wording.js';
import { openRepository } from '../git/repository.js';
import { agentAdvice } from './agent-advice.js';
import { findEntries, proposeConfig } from './config.js';
import { proposeDraft } from './draft-suite.js';
import { create, EXISTS } from './new-files.js';
import {
  type InitFlags,
  type NewFile,
  openProject,
  type Project,
  type Proposal,
  shownPath,
} from './project.js';
import { proposeRecorded } from './recorded-suite.js';
import { isGap, proposeOneSuite } from './starter-suite.js';
import { proposeStarters } from './starters.js';
import { PLACEHOLDER_ACTION, proposeWorkflow, workflowNames } from './workflow.js';

const ACTION = /^(?:[\w-]+\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/;

function checkFlags({ model, action, input, draft, runs, from, pick, simulate }: InitFlags): void {
  const fault = [
    draft && from !== undefined && '--draft runs the agent and --from reads a recording. Give one of them.',
    runs !== undefined && !draft && '--runs goes with --draft.',
    pick !== undefined && from === undefined && '--pick goes with --from.',
    simulate && from === undefined && '--simulate goes with --from.',
    model?.trim() === '' && '--model is empty. Give it a name.',
    input?.some((text) => text.trim() === '') && '--input is empty. Give it a request.',
    action !== undefined &&
      !ACTION.test(action) &&
      `--action is "${action}", but must be owner/repo@ref or ./folder.`,
  ].find(Boolean);
  if (fault) throw new InputError(fault);
}

/** Undefined when no flag asks for a particular suite. */
async function proposeAskedFor(project: Project, io: Io): Promise<Proposal | undefined> {
  const { from, draft, target, input } = project.flags;
  if (from !== undefined) return proposeRecorded(project, io);
  if (draft) return proposeDraft(project, io);
  return target === undefined && input === undefined ? undefined : proposeOneSuite(project);
}

async function propose(project: Project, io: Io): Promise<Proposal[]> {
  const askedFor = await proposeAskedFor(project, io);
  if (askedFor && project.config.exists) return [askedFor];
  const entries = await findEntries(project);
  const setUp = [proposeConfig(project, entries), await proposeWorkflow(project)];
  if (askedFor) return [...setUp, askedFor];
  const covered = entries.flatMap(({ target }) => target ?? []);
  const left = project.suites.map(({ source, suite }) => ({
    path: source.path,
    why: suite ? EXISTS : 'has errors, which `stepgate validate` lists',
  }));
  const hasPrompt = project.targets.some(({ type }) => type !== 'instructions');
  const notes = [left.length + entries.length === 0 && (await agentAdvice(project, hasPrompt))];
  return [...setUp, await proposeStarters(project, covered), { left, notes }];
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

function nextSteps(project: Project, files: readonly NewFile[]): string[] {
  const { config, flags, directory, suites, vendors } = project;
  const { path, job } = workflowNames(directory);
  const hasModel =
    config.model ?? (config.exists ? suites.some(({ suite }) => suite?.target.model) : flags.model);
  const wroteCases = files.some((file) => file.path.endsWith('.eval.yaml'));
  const withoutNewCases = suites.length > 0 ? 'Check your cases' : 'Add a case';
  const prepare = wroteCases ? 'Read and correct the new cases' : withoutNewCases;
  const pointAction = flags.action
    ? 'Add'
    : `Replace ${PLACEHOLDER_ACTION} in the workflow with your copy of stepgate.\n     Add`;
  const keys = listOf(vendors.map(({ variables }) => variables.apiKey));
  const urls = listOf(vendors.map(({ variables }) => variables.baseUrl));
  const secrets = vendors.length > 1 ? 'secrets' : 'secret';
  return [
    !hasModel &&
      `A model is needed, and none is built in: set "model" in ${shownPath(project, config.path)}.`,
    files.some(isGap) &&
      'Fill in each .todo file and remove that ending, or delete it. Until then, its target has no cases.',
    `${prepare}, set ${keys} (or ${urls}), and try \`stepgate run --all\`.`,
    files.some((file) => file.path === path)
      ? `${pointAction} the repository ${secrets} ${keys}, open a pull request, and make the job \`${job}\` a required check.`
      : files.length > 0 && 'Commit the new files.',
  ].filter((step) => step !== false);
}

/** `done` holds the files that were written. */
function renderSummary(project: Project, done: Required<Proposal>): string {
  const wrote = done.files.map(({ path, about }): [string, string] => [shownPath(project, path), about]);
  const left = done.left.map(({ path, why }): [string, string] => [shownPath(project, path), why]);
  const steps = nextSteps(project, done.files).map((step, index) => `  ${index + 1}. ${plainText(step)}`);
  const parts = [
    ...(wrote.length > 0 ? section('Wrote', wrote) : ['Wrote nothing.']),
    ...section('Left as it is', left),
    ...done.notes.filter((note) => note !== false).map(plainText),
    ['Next', ...steps].join('\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}

export async function init(flags: InitFlags, io: Io): Promise<number> {
  checkFlags(flags);
  const repository = await openRepository(io.cwd, io.env);
  try {
    const project = await openProject(repository, flags, io);
    const proposals = await propose(project, io);
    const done: Required<Proposal> = {
      files: [],
      left: proposals.flatMap(({ left = [] }) => left),
      notes: proposals.flatMap(({ notes = [] }) => notes),
    };
    let isComplete = true;
    for (const file of proposals.flatMap(({ files = [] }) => files)) {
      const why = create(repository.root, file);
      if (why) done.left.unshift({ path: file.path, why });
      else done.files.push(file);
      isComplete &&= why === undefined || why === EXISTS;
    }
    const listed = new Set(await (await repository.workingTree()).paths());
    const ignored = done.files.map(({ path }) => path).filter((path) => !listed.has(path));
    if (ignored.length > 0)
      done.notes.push(`git ignores ${listOf(ignored)}. Use \`git add --force\`, or the gate cannot see it.`);
    io.stdout.write(await project.scrubber.scrub(renderSummary(project, done)));
    return isComplete ? 0 : 2;
  } finally {
    await repository.close();
  }
}
