import { count } from '../../core/wording.js';
import { ACTIVATION_TOOL } from '../../target/load-skill.js';
import type { Skill } from '../../target/skill.js';

const MOST_RESOURCES_LISTED = 200;

const escapeTags = (text: string): string => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Where the model finds a skill. It is not the real path, so moving a skill changes nothing that it sees. */
export function skillFolder(skill: Skill): string {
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

export function skillContent(skill: Skill, resources: readonly string[]): string {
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
