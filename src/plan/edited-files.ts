// The files that make up the edit to a target, so that the report can say which of them no trial read.

import { isDeepStrictEqual } from 'node:util';
import { folderOf, pathFrom } from '../git/repo-path.js';
import type { FileChange } from '../git/revision.js';
import { BUILT_IN, type Suite } from '../suite/suite.js';
import { isUnder } from '../target/layout.js';
import type { Target } from '../target/target.js';
import type { PlanContext } from './context.js';

export interface EditedFile {
  /** On the head, or on the baseline when it was deleted. */
  path: string;
  /** What a trace calls it on either side. */
  realPaths: string[];
  /** How much of the edit reaches the model without the file being read, as a description does through the catalog. */
  shown: 'none' | 'some' | 'all';
}

/** What one file gives a target. */
interface Contribution {
  realPath: string;
  /** What the model gets when the file is read. */
  read?: unknown;
  /** What it gets in any case. */
  shown?: unknown;
}

/** Undefined when the target has no such file. Frontmatter that the model never gets is left out. */
async function contributionOf(target: Target | undefined, path: string): Promise<Contribution | undefined> {
  const realPath = target?.files.includes(path) ? await target.revision.resolve(path) : undefined;
  if (!target || realPath === undefined) return undefined;
  const { revision, spec, skills, agent, command, chat, instructions } = target;
  if (realPath === skills?.own.realPath) {
    const { name, description, isHidden, body, fields } = skills.own;
    return { realPath, shown: [name, description, isHidden], read: [body, fields.arguments] };
  }
  if (path === skills?.plugin.manifest) return { realPath, shown: skills.plugin.name };
  if (realPath === command?.realPath)
    return { realPath, read: [command.name, command.body, command.argumentNames] };
  if (target.promptFiles.includes(realPath)) {
    const settings = agent && [agent.tools, agent.disallowedTools, agent.preloaded.map(({ name }) => name)];
    return { realPath, read: [instructions, chat, settings] };
  }
  const preloaded = agent?.preloaded.find((skill) => skill.realPath === realPath);
  if (preloaded) return { realPath, read: [preloaded.name, preloaded.body] };

  const contentId = await revision.contentId(path);
  // No trace lists a link to a folder, so nothing is claimed of one.
  if (contentId === undefined) return { realPath, shown: realPath };
  // The model knows a file by its place in its folder, so moving the whole folder edits nothing.
  const { knowledge } = spec;
  const home = knowledge !== undefined && isUnder(knowledge, path) ? knowledge : folderOf(target.label);
  return { realPath, read: [pathFrom(home, path), contentId] };
}

/** A program may use any file unobserved, and a run of chosen cases says nothing of the others. */
function canTell({ sides, only, replaysVersion1 }: PlanContext, suite: Suite, head: Target): boolean {
  const runsPrograms = head.runsCode || suite.cases.some(({ spec }) => spec.verify !== undefined);
  const isWholeRun = sides.base !== null && !only && !replaysVersion1;
  return isWholeRun && head.spec.host.kind === BUILT_IN.kind && !runsPrograms;
}

/** Undefined when the trials will not show which files were used. `head` is without the exempt edits. */
export async function editedFiles(
  context: PlanContext,
  suite: Suite,
  base: Target | undefined,
  head: Target,
): Promise<EditedFile[] | undefined> {
  if (!canTell(context, suite, head)) return undefined;
  if (base?.fingerprint === head.fingerprint) return [];
  async function editOf({ path, from = path }: FileChange): Promise<EditedFile[]> {
    const [before, after] = await Promise.all([contributionOf(base, from), contributionOf(head, path)]);
    const showsOther = !isDeepStrictEqual(before?.shown, after?.shown);
    const readsOther = !isDeepStrictEqual(before?.read, after?.read);
    if (!showsOther && !readsOther) return [];
    const realPaths = [before, after].flatMap((side) => side?.realPath ?? []);
    // A suite may hand the file to the model itself, as a mock's result or in a case's workspace.
    const isInSuite = suite.files.includes(path) && path !== head.label;
    if (isInSuite || !readsOther) return [{ path, realPaths, shown: 'all' }];
    return [{ path, realPaths, shown: showsOther ? 'some' : 'none' }];
  }
  const own = new Set([...(base?.files ?? []), ...head.files]);
  const changes = context.changed.changes.filter(({ path, from = path }) => own.has(path) || own.has(from));
  return (await Promise.all(changes.map(editOf))).flat();
}
