import { SideError } from '../../core/errors.js';
import { ACTIVATION_TOOL } from '../../target/load-skill.js';
import type { Subject } from '../../target/subject.js';
import type { TrialRequest } from '../host.js';
import { SkillShelf } from './skill-shelf.js';
import { catalogPrompt } from './skill-wording.js';
import { needsText, type Stage, type Tool } from './tool.js';
import type { Workspace } from './workspace.js';
import { SHELL_TOOL, workspaceTools } from './workspace-tools.js';

function activationTool(shelf: SkillShelf): Tool {
  const names = shelf.offered.map((skill) => skill.name);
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
      const skill = shelf.offered.find((candidate) => candidate.name === name);
      if (skill) return shelf.activate(skill);
      return { error: `There is no skill named "${name}". The skills are: ${names.join(', ')}.` };
    },
  };
}

export function skillStage(
  { subject, control, settings }: TrialRequest,
  { own, others }: NonNullable<Subject['skills']>,
  workspace: Workspace,
): Stage {
  if (settings.surface !== 'auto') {
    throw new SideError(`"surface: ${settings.surface}" is not supported. Use "surface: auto".`);
  }
  const isOffered = !control && !own.isHidden;
  // By name, so that the target's place in the list does not give it away.
  const offered = [...others, ...(isOffered ? [own] : [])].sort((a, b) => (a.name < b.name ? -1 : 1));
  const shelf = new SkillShelf(subject.revision, offered, isOffered ? undefined : own);
  return {
    system: catalogPrompt(offered),
    tools: [
      ...(offered.length > 0 ? [activationTool(shelf)] : []),
      ...workspaceTools(workspace, shelf),
      SHELL_TOOL,
    ],
    activated: () => shelf.active.map((skill) => skill.name),
  };
}
