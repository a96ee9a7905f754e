import { chmod, stat } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { SKILL_FILE } from '../../suite/file-names.js';
import { layoutOf, skillHolding } from '../../target/layout.js';
import type { Skill } from '../../target/skill.js';
import { filesOfSkill } from '../../target/skill-files.js';
import type { TrialRequest } from '../host.js';
import { placeFile, type TrialFolder } from '../process/trial-folder.js';

/** A name from frontmatter, as one part of a path. */
export const asFileName = (name: string): string => name.replace(/[/\\\0]|^\./g, '-');

/** A trial's scratch home. Paths are from it, with forward slashes. */
export class Home {
  constructor(
    private readonly copy: TrialFolder,
    private readonly request: TrialRequest,
    /** Where a file of the repository is now, since the workspace may no longer have it. */
    private readonly locate: (path: string) => string,
  ) {}

  pathOf(path: string): string {
    return join(this.copy.home, path);
  }

  /** Null removes a file or a folder. */
  async write(path: string, content: Buffer | string | null): Promise<string> {
    return (await placeFile(this.copy.home, dirname(this.copy.folder), path, content)).file;
  }

  /** Byte for byte, so that the program judges the real file. A script stays executable. */
  async copyFile(source: string, path: string): Promise<void> {
    const file = await this.write(path, (await this.request.target.revision.read(source)) ?? null);
    const original = await stat(this.locate(source)).catch(() => undefined);
    if (original && original.mode & 0o100) await chmod(file, 0o755);
  }

  /**
   * Installs the skills on offer without their cases, each in the folder that `skillsFolderOf` gives.
   * The control gets no file of the target, even where another skill links to one.
   */
  async installSkills(skillsFolderOf: (skill: Skill) => string): Promise<void> {
    const { target, control } = this.request;
    const { revision, skills, agent } = target;
    const own = skills ? [skills.own] : (agent?.preloaded ?? []);
    const layout = await layoutOf(revision);
    const isWithheld = (path: string): boolean =>
      control && own.some(({ realPath }) => realPath === path || realPath === skillHolding(layout, path));
    const folderOf = (skill: Skill): string => posix.join(skillsFolderOf(skill), asFileName(skill.name));
    const all = [...(skills?.others ?? []), ...own];
    // Set-up may have installed its own copies.
    for (const skill of all) await this.write(folderOf(skill), null);

    const sources = new Map<string, string>();
    for (const skill of all.filter(({ realPath }) => !isWithheld(realPath))) {
      for (const { name, realPath, isResource } of await filesOfSkill(revision, skill)) {
        const path = posix.join(folderOf(skill), name);
        const isInstallable =
          !name.startsWith('/') && path.startsWith(`${posix.dirname(skillsFolderOf(skill))}/`);
        if (isInstallable && (isResource || !sources.has(path))) sources.set(path, realPath);
      }
      sources.set(posix.join(folderOf(skill), SKILL_FILE), skill.realPath);
    }
    for (const [path, source] of sources) if (!isWithheld(source)) await this.copyFile(source, path);
  }
}
