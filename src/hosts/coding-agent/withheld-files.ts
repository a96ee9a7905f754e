import { lstat, mkdir, realpath, rename, rm } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { folderOf, foldersAbove } from '../../git/repo-path.js';
import { isSkillFile } from '../../suite/file-names.js';
import { isOffLimits, isUnder, layoutOf, perRevision, skillHolding } from '../../target/layout.js';
import type { Target } from '../../target/target.js';
import type { HostContext } from '../host.js';
import { isInside, orMissing, type TrialFolder } from '../process/trial-folder.js';

/** These can name another endpoint, which must come from the environment alone. */
const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json', '.codex/config.toml'];
const SKILL_FOLDERS = ['.claude/skills', '.agents/skills', '.codex/skills'];
const INSTALLED = /(^|\/)node_modules\//;

const atOrAbove = (directory: string, paths: readonly string[]): string[] =>
  foldersAbove(posix.join(directory, 'file')).flatMap((folder) =>
    paths.map((path) => posix.join(folder, path)),
  );

const namedAsCases = perRevision(async (revision): Promise<string[]> => {
  const layout = await layoutOf(revision);
  return [...layout].filter((path) => !INSTALLED.test(path) && isOffLimits(layout, path));
});

/** Each skill's whole folder, or its files one by one where the workspace lies inside it. */
const skillFiles = perRevision(async (revision, directory): Promise<string[]> => {
  const layout = await layoutOf(revision);
  const paths = [...layout].filter((path) => !INSTALLED.test(path));
  return paths.filter(isSkillFile).flatMap((skill) => {
    const holdsWorkspace = isUnder(folderOf(skill), posix.join(directory, 'file'));
    return holdsWorkspace ? paths.filter((path) => skillHolding(layout, path) === skill) : [folderOf(skill)];
  });
});

/** The file of a slash command, or of the wrapper of a skill or an agent. */
export function commandFileOf({ type, label, command, files }: Target): string | undefined {
  if (type === 'command') return label;
  return command && files.findLast((path) => `/${path}`.endsWith(`/commands/${command.name}.md`));
}

/**
 * What a trial's workspace must not have: the cases, the programs' project settings, and the repository's
 * own copy of whatever is installed in the home. Both sides and the control lack the same things.
 */
export async function withheldPaths(
  target: Target,
  { directory, suitePaths }: HostContext,
): Promise<string[]> {
  const { revision, type, spec, agent } = target;
  const own = spec.ref.kind === 'files' && type !== 'instructions' ? spec.ref.paths : [];
  const preloaded = (agent?.preloaded ?? []).map(({ realPath }) => realPath);
  const installed = [...own, ...preloaded, commandFileOf(target)].filter((path) => path !== undefined);
  const real = await Promise.all(installed.map((path) => revision.resolve(path)));
  const skills = target.skills
    ? [...(await skillFiles(revision, directory)), ...atOrAbove(directory, SKILL_FOLDERS)]
    : [];
  const cases = [...(await namedAsCases(revision, '')), ...(await suitePaths(revision))];
  const paths = [...skills, ...cases, ...atOrAbove(directory, SETTINGS), ...real];
  return [...new Set(paths.filter((path) => path !== undefined))];
}

/** Keeps files of a trial's copy away from the agent. Moving them keeps their modes and times. */
export class Stash {
  private readonly folder: string;
  private readonly moved = new Set<string>();

  constructor(private readonly copy: TrialFolder) {
    this.folder = `${copy.folder}-withheld`;
  }

  /** Paths are from the repository root. Nothing is moved through a link that leads outside the copy. */
  async take(paths: readonly string[]): Promise<void> {
    const { root } = this.copy;
    for (const path of paths.toSorted()) {
      const file = join(root, path);
      if (this.holds(path) || !(await orMissing(lstat(file)))) continue;
      if (!isInside(root, await realpath(dirname(file)))) continue;
      await mkdir(dirname(join(this.folder, path)), { recursive: true });
      await rename(file, join(this.folder, path));
      this.moved.add(path);
    }
  }

  locate(path: string): string {
    return join(this.holds(path) ? this.folder : this.copy.root, path);
  }

  /** For `verify`, whose script may lie among them. What the agent put in their place stays. */
  async giveBack(): Promise<void> {
    for (const path of this.moved) {
      const file = join(this.copy.root, path);
      if (await orMissing(lstat(file))) continue;
      await mkdir(dirname(file), { recursive: true });
      await rename(join(this.folder, path), file);
    }
  }

  discard(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  private holds(path: string): boolean {
    return [path, ...foldersAbove(path)].some((candidate) => this.moved.has(candidate));
  }
}
