import { posix } from 'node:path';
import { folderOf, foldersAbove } from '../../git/repo-path.js';
import type { FileSource } from '../../git/revision.js';
import { isSkillFile, SKILL_FILE } from '../../suite/file-names.js';
import { readContent } from '../../suite/loader.js';

const NOT_A_SOURCE = /(^|\/)(node_modules|evals)\//;

/** The folder that a file of cases belongs to: its own, or the one above `evals`. */
export function homeOf(path: string): string {
  return folderOf(path).replace(/(^|\/)evals$/, '');
}

export async function skillAtHome(revision: FileSource, path: string): Promise<string | undefined> {
  const skill = posix.join(homeOf(path), SKILL_FILE);
  return (await revision.resolve(skill)) === undefined ? undefined : skill;
}

/** The `name` in a skill's frontmatter. */
export async function declaredName(revision: FileSource, skill: string): Promise<string | undefined> {
  const content = await readContent(revision, skill);
  return 'text' in content ? /^name:[ \t]*["']?([^\s"']+)/m.exec(content.text)?.[1] : undefined;
}

/** The folder's name and the declared name of every skill. */
export async function allSkillNames(revision: FileSource): Promise<string[]> {
  const skills = (await revision.paths()).filter(isSkillFile);
  const declared = await Promise.all(skills.map((skill) => declaredName(revision, skill)));
  return skills.flatMap((skill, index) => [posix.basename(folderOf(skill)), declared[index] ?? []].flat());
}

/** The skills that a file of cases may be about. More than one when they are equally near. */
export async function findSkills(revision: FileSource, path: string, written?: string): Promise<string[]> {
  const atHome = await skillAtHome(revision, path);
  if (atHome) return [atHome];
  const skills = (await revision.paths()).filter((other) => isSkillFile(other) && !NOT_A_SOURCE.test(other));
  const names = [written, posix.basename(homeOf(path))].filter(Boolean);
  for (const name of names) {
    const named = skills.filter((skill) => posix.basename(folderOf(skill)) === name);
    if (named.length > 0) return nearest(path, named);
  }
  const declared = await Promise.all(skills.map((skill) => declaredName(revision, skill)));
  const name = names.find((candidate) => declared.includes(candidate));
  const namesakes = skills.filter((_skill, index) => declared[index] === name);
  return name ? nearest(path, namesakes) : [];
}

/** Agents install copies of a skill in hidden folders, such as `.claude/skills`. */
function nearest(path: string, skills: string[]): string[] {
  const below = (folder: string): string[] => skills.filter((skill) => skill.startsWith(`${folder}/`));
  const near =
    foldersAbove(path)
      .map(below)
      .find((found) => found.length > 0) ?? skills;
  const visible = near.filter((skill) => !/(^|\/)\./.test(skill));
  return visible.length > 0 ? visible : near;
}
