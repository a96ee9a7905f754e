import { groupBy } from '../core/collections.js';
import type { Io } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import { openRepository } from '../git/repository.js';
import { agentAdvice } from './agent-advice.js';
import { proposeConfig } from './config.js';
import { proposeDraft } from './draft-suite.js';
import { type Entry, findEntries } from './entries.js';
import { modelNeeds } from './model-needs.js';
import { create, EXISTS } from './new-files.js';
import { type InitFlags, openProject, type Project, type Proposal } from './project.js';
import { proposeRecorded } from './recorded-suite.js';
import { isSuiteOrGap, proposeOneSuite } from './starter-suite.js';
import { proposeStarters } from './starters.js';
import { renderSummary, type Summary } from './summary.js';
import { proposeWorkflow } from './workflow.js';

const ACTION = /^(?:[\w-]+\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/;

function checkFlags({ model, action, input, draft, runs, from, pick, simulate }: InitFlags): void {
  const fault = [
    draft &&
      from !== undefined &&
      '--draft runs the agent and --from reads a conversation. Give one of them.',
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

/** For a plain `init`: starters for the targets that have no cases, and a word on the suites that there are. */
async function proposeCases(project: Project, entries: readonly Entry[]): Promise<Proposal> {
  const listed = entries.flatMap(({ suites }) => suites);
  const starters = await proposeStarters(project, listed);
  // A file of several targets is one file to its owner.
  const left = [...groupBy(project.suites, ({ source }) => source.path)].map(([path, found]) => ({
    path,
    why: found.every(({ suite }) => suite) ? EXISTS : 'has errors, which `stepgate validate` lists',
  }));
  const notes = [left.length + entries.length === 0 && (await agentAdvice(project))];
  return joined([starters, { left, notes }]);
}

function joined(proposals: readonly Proposal[]): Required<Proposal> {
  return {
    files: proposals.flatMap(({ files = [] }) => files),
    left: proposals.flatMap(({ left = [] }) => left),
    notes: proposals.flatMap(({ notes = [] }) => notes),
  };
}

/** What `init` will have done if every file can be written. */
async function propose(project: Project, io: Io): Promise<Summary> {
  const askedFor = await proposeAskedFor(project, io);
  const setsUp = !askedFor || !project.config.exists;
  const entries = setsUp ? await findEntries(project) : [];
  const cases = askedFor ?? (await proposeCases(project, entries));
  const listed = entries.flatMap(({ suites }) => suites);
  const needs = modelNeeds(project, listed, cases.files?.filter(isSuiteOrGap) ?? []);
  const setUp = setsUp
    ? [proposeConfig(project, entries, needs), await proposeWorkflow(project, needs.vendors)]
    : [];
  return { ...joined([...setUp, cases]), needs, hasEntries: entries.length > 0 };
}

export async function init(flags: InitFlags, io: Io): Promise<number> {
  checkFlags(flags);
  const repository = await openRepository(io.cwd, io.env);
  try {
    const project = await openProject(repository, flags, io);
    const proposed = await propose(project, io);
    const done: Summary = { ...proposed, files: [] };
    let isComplete = true;
    for (const file of proposed.files) {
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
