import type { Io } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import { openRepository } from '../git/repository.js';
import { proposeDraft } from './draft-suite.js';
import { create, EXISTS } from './new-files.js';
import { type InitFlags, openProject, type Project, type Proposal, summarise } from './project.js';
import { proposeRecorded } from './recorded-suite.js';
import { ownAgentAdvice, proposeConfig, proposeWorkflow } from './set-up.js';
import { proposeOneSuite, proposeStarters } from './starter-suite.js';
import { findEntries } from './suite-entries.js';

const ACTION = /^(?:[\w-]+\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/;

function checkFlags({ model, action, input, draft, runs, from, pick }: InitFlags): void {
  const fault = [
    draft && from !== undefined && '--draft runs the agent and --from reads a recording. Give one of them.',
    runs !== undefined && !draft && '--runs goes with --draft.',
    pick !== undefined && from === undefined && '--pick goes with --from.',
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
  const covered = entries.flatMap(({ target }) => target ?? []);
  const suites = askedFor ?? (await proposeStarters(project, covered));
  if (!askedFor) {
    const standing = project.suites.map(({ source, suite }) => ({
      path: source.path,
      why: suite ? EXISTS : 'has errors, which `stepgate validate` lists',
    }));
    suites.left.push(...standing);
    if (
      project.targets.every(({ type }) => type === 'instructions') &&
      standing.length + entries.length === 0
    ) {
      suites.notes.push(await ownAgentAdvice(project));
    }
  }
  return [proposeConfig(project, entries), await proposeWorkflow(project), suites];
}

export async function init(flags: InitFlags, io: Io): Promise<number> {
  checkFlags(flags);
  const repository = await openRepository(io.cwd, io.env);
  try {
    const project = await openProject(repository, flags, io);
    const proposals = await propose(project, io);
    const done: Proposal = {
      files: [],
      left: proposals.flatMap(({ left }) => left),
      notes: proposals.flatMap(({ notes }) => notes),
    };
    let isComplete = true;
    for (const file of proposals.flatMap(({ files }) => files)) {
      const why = create(repository.root, file);
      if (why) done.left.unshift({ path: file.path, why });
      else done.files.push(file);
      isComplete &&= why === undefined || why === EXISTS;
    }
    const listed = new Set(await (await repository.workingTree()).paths());
    const ignored = done.files.map(({ path }) => path).filter((path) => !listed.has(path));
    if (ignored.length > 0)
      done.notes.push(`git ignores ${listOf(ignored)}. Use \`git add --force\`, or the gate cannot see it.`);
    io.stdout.write(await project.scrubber.scrub(summarise(project, done)));
    return isComplete ? 0 : 2;
  } finally {
    await repository.close();
  }
}
