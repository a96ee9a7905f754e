import { posix } from 'node:path';
import type { Problem } from '../core/errors.js';
import { foldersAbove } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { skillPathsUnder } from './catalog.js';
import { namesIn, permissionsIn, readOptionalFrontmatter, settingsSeenBy, textOf } from './frontmatter.js';
import { isUnder } from './layout.js';
import { contentsOfSkill } from './load-skill.js';
import { readSoundSkills, type Skill } from './skill.js';
import type { LoadContext, TargetContent } from './target.js';
import { targetWarning } from './target-text.js';

/** Of several skills with one name, the nearest to the agent. */
async function findSkill(revision: Revision, name: string, agentPath: string): Promise<Skill | undefined> {
  const skills = await readSoundSkills(revision, await skillPathsUnder(revision, ''));
  const namesakes = skills.filter((skill) => skill.name === name.replace(/^.*:/, ''));
  return foldersAbove(agentPath).flatMap((folder) =>
    namesakes.filter(({ path }) => isUnder(folder, path)),
  )[0];
}

export async function loadAgent(context: LoadContext, path: string, text: string): Promise<TargetContent> {
  const { fields, body, lineOf } = readOptionalFrontmatter(path, text);
  const warnings: Problem[] = [];
  const warn = (key: string, message: string): void => {
    warnings.push(targetWarning(path, message, lineOf(key)));
  };
  const description = textOf(fields.description);
  if (!description) warn('description', 'The agent has no description, so a real host would not load it.');

  const preloaded: Skill[] = [];
  for (const name of new Set(namesIn(fields.skills))) {
    const skill = await findSkill(context.revision, name, path);
    if (skill) preloaded.push(skill);
    else warn('skills', `No skill named "${name}" loads in this repository, so the agent goes without it.`);
  }
  const contents = await Promise.all(preloaded.map((skill) => contentsOfSkill(context, skill)));
  const tools = (fields.tools ?? '') === '' ? undefined : namesIn(fields.tools);
  const disallowedTools = namesIn(fields.disallowedTools);
  const name = textOf(fields.name) || posix.parse(path).name.replace(/\.agent$/, '');
  return {
    label: path,
    name,
    description,
    instructions: body.trim(),
    paths: [path, ...contents.flatMap(({ paths }) => paths)],
    warnings,
    permissions: [permissionsIn(path, fields)],
    agent: { tools, disallowedTools, preloaded },
    visible: [
      body.trim(),
      tools ?? null,
      disallowedTools,
      contents.map(({ visible }) => visible),
      settingsSeenBy(context.spec, fields),
    ],
  };
}
