import { decodeText, isBinary } from '../../core/text.js';
import { count } from '../../core/wording.js';
import type { Revision } from '../../git/revision.js';
import { ACTIVATION_TOOL } from '../../schema/trace.js';
import { isSkillFile, SKILL_FILE } from '../../suite/file-names.js';
import type { Skill } from '../../target/skill.js';
import { filesOfSkill, type SkillFile } from '../../target/skill-files.js';
import { type Answer, needsText, type Tool } from '../tool.js';
import { absolutePath, isWithin, type SkillFiles, shownPath } from './workspace.js';

const MOST_RESOURCES_LISTED = 200;

const escapeTags = (text: string): string => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Where the model finds a skill. It is not the real path, so moving a skill changes nothing that it sees. */
function skillFolder(skill: Skill): string {
  return `/skills/${skill.name.replace(/[/\\]|^\.+$/g, '-')}`;
}

export function catalogPrompt(skills: readonly Skill[]): string {
  const role = "You are an assistant with tools. The user's files, if there are any, are in your workspace.";
  if (skills.length === 0) return role;
  return [
    role,
    '',
    `Skills hold instructions for particular tasks. When a request fits a skill's description, call ${ACTIVATION_TOOL} with its name first, then follow the instructions that it returns. When none fits, go on without one.`,
    '',
    '<available_skills>',
    ...skills.flatMap(({ name, description }) => [
      '<skill>',
      `<name>${escapeTags(name)}</name>`,
      `<description>${escapeTags(description)}</description>`,
      '</skill>',
    ]),
    '</available_skills>',
  ].join('\n');
}

function skillContent(skill: Skill, resources: readonly string[]): string {
  const folder = skillFolder(skill);
  const listed = resources.slice(0, MOST_RESOURCES_LISTED).map((name) => `<file>${escapeTags(name)}</file>`);
  const unlisted = resources.length - listed.length;
  if (unlisted > 0) listed.push(`list_files shows ${count(unlisted, 'more file')}.`);
  return [
    `<skill_content name=${JSON.stringify(escapeTags(skill.name))}>`,
    skill.body.replace(/\$\{CLAUDE_SKILL_DIR\}/g, () => folder),
    '',
    `This skill's folder is ${folder}, and its relative paths start there. Use read_file for the files that you need.`,
    ...(listed.length > 0 ? ['<skill_resources>', ...listed, '</skill_resources>'] : []),
    '</skill_content>',
  ].join('\n');
}

/**
 * The skills on offer in one trial, and their files. A path that the model writes is only ever compared
 * with the files of these skills, so it cannot name anything else in the revision.
 */
export class SkillCatalog implements SkillFiles {
  readonly active: Skill[] = [];

  /** `withheld` is the target when it is not on offer. Another skill's links do not lead to it. */
  constructor(
    private readonly revision: Revision,
    readonly offered: readonly Skill[],
    private readonly withheld?: Skill,
  ) {}

  markActive(skill: Skill): void {
    if (!this.active.includes(skill)) this.active.push(skill);
  }

  async activate(skill: Skill): Promise<Answer> {
    if (this.active.includes(skill)) {
      return {
        result: `The skill "${skill.name}" is already active. Its instructions are above.`,
        activation: 'repeat',
      };
    }
    this.active.push(skill);
    const resources = (await this.filesOf(skill)).filter((file) => file.isResource).map((file) => file.name);
    return { result: skillContent(skill, resources), activation: 'first', files: [skill.realPath] };
  }

  async read(path: string): Promise<Answer | undefined> {
    for (const skill of new Set([...this.active.toReversed(), ...this.offered])) {
      const names = this.matcher(skill, path);
      // Reading its SKILL.md is how some agents activate a skill.
      if (names({ name: SKILL_FILE, path: skill.path })) return this.activate(skill);
      const file = (await this.filesOf(skill)).find(names);
      if (!file) continue;
      const linkedSkill = this.offered.find(({ realPath }) => realPath === file.realPath);
      return linkedSkill ? this.activate(linkedSkill) : this.readFile(file, path);
    }
    return undefined;
  }

  async list(folder: string): Promise<string[]> {
    if (absolutePath(folder) === absolutePath('')) return [];
    const lists = await Promise.all(
      this.offered.map(async (skill) => {
        const home = skillFolder(skill);
        const wanted = absolutePath(folder, this.active.includes(skill) ? home : undefined);
        const resources = (await this.filesOf(skill)).filter((file) => file.isResource);
        return [SKILL_FILE, ...resources.map((file) => file.name)]
          .map((name) => `${home}/${name}`)
          .filter((path) => isWithin(wanted, path) || isWithin(absolutePath(folder, '/'), path));
      }),
    );
    return lists.flat();
  }

  /** A path is from the skill's folder once it is active, or absolute, or as the repository has it. */
  private matcher(skill: Skill, path: string): (file: Pick<SkillFile, 'name' | 'path'>) => boolean {
    const home = skillFolder(skill);
    const isActive = this.active.includes(skill);
    const wanted = [absolutePath(path, '/'), ...(isActive ? [absolutePath(path, home)] : [])];
    const inRepository = isActive ? shownPath(absolutePath(path)) : undefined;
    return (file) => wanted.includes(absolutePath(file.name, home)) || file.path === inRepository;
  }

  private async filesOf(skill: Skill): Promise<SkillFile[]> {
    const files = await filesOfSkill(this.revision, skill);
    if (!this.withheld) return files;
    const { realPath } = this.withheld;
    const folder = isSkillFile(realPath) ? realPath.slice(0, -SKILL_FILE.length) : realPath;
    const isOwn = (file: SkillFile): boolean => file.isResource && file.path === file.realPath;
    return files.filter(
      (file) => file.realPath !== realPath && (isOwn(file) || !file.realPath.startsWith(folder)),
    );
  }

  private async readFile(file: SkillFile, written: string): Promise<Answer | undefined> {
    const bytes = await this.revision.read(file.realPath);
    if (!bytes) return undefined;
    return isBinary(bytes)
      ? { error: `"${written}" is a binary file, not text.` }
      : { result: decodeText(bytes), files: [file.realPath] };
  }
}

export function activationTool(catalog: SkillCatalog): Tool {
  const names = catalog.offered.map((skill) => skill.name);
  return {
    definition: {
      name: ACTIVATION_TOOL,
      description: "Load a skill's instructions.",
      parameters: {
        type: 'object',
        properties: { name: { type: 'string', enum: names } },
        required: ['name'],
      },
    },
    async answer({ name }) {
      if (typeof name !== 'string') return needsText('name');
      const skill =
        catalog.offered.find((candidate) => candidate.name === name) ??
        catalog.offered.find((candidate) => candidate.name.endsWith(`:${name}`));
      if (skill) return catalog.activate(skill);
      return { error: `There is no skill named "${name}". The skills are: ${names.join(', ')}.` };
    },
  };
}
