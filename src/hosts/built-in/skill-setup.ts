import { asText } from '../../core/json.js';
import { namesIn } from '../../target/frontmatter.js';
import { isUnder } from '../../target/layout.js';
import { ACTIVATION_TOOL } from '../../target/load-skill.js';
import type { Skill } from '../../target/skill.js';
import type { Subject } from '../../target/target.js';
import type { TrialRequest } from '../host.js';
import { catalogPrompt, SkillShelf } from './skill-catalog.js';
import { argumentsAfter, attachesSkill, fillArguments, slashTurns } from './slash-command.js';
import { needsText, type Stage, type Tool } from './tool.js';
import { SHELL_TOOL, type Workspace, workspaceTools } from './workspace.js';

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
      const skill =
        shelf.offered.find((candidate) => candidate.name === name) ??
        shelf.offered.find((candidate) => candidate.name.endsWith(`:${name}`));
      if (skill) return shelf.activate(skill);
      return { error: `There is no skill named "${name}". The skills are: ${names.join(', ')}.` };
    },
  };
}

/** Typing `/plugin:name` loads the skill without asking the model, even one that is hidden from it. */
async function invokeByName(shelf: SkillShelf, skill: Skill, typed: string): Promise<string> {
  const answer = await shelf.activate(skill);
  const content = 'result' in answer ? asText(answer.result) : answer.error;
  const { filled, trailer } = fillArguments([content], namesIn(skill.fields.arguments), typed);
  return filled.join('') + trailer;
}

export function skillStage(
  request: TrialRequest,
  skills: NonNullable<Subject['skills']>,
  workspace: Workspace,
): Stage {
  const { subject, control, settings, exam } = request;
  const { plugin } = skills;
  const shown = (skill: Skill): Skill =>
    settings.surface === 'plugin' && isUnder(plugin.folder, skill.path)
      ? { ...skill, name: `${plugin.name}:${skill.name}` }
      : skill;
  const own = shown(skills.own);
  const wrapper = settings.surface === 'slash' ? subject.command : undefined;
  const typedIn = (input: string): string | undefined =>
    settings.surface === 'plugin' ? argumentsAfter(own.name, input) : undefined;
  const isAskedFor = wrapper
    ? exam.shouldTrigger !== false
    : exam.turns.some(({ input }) => typedIn(input) !== undefined);
  const isOffered = !control && (!own.isHidden || isAskedFor);
  // By name, so that the target's place in the list does not give it away.
  const offered = [...skills.others.map(shown), ...(isOffered ? [own] : [])].sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  const shelf = new SkillShelf(subject.revision, offered, isOffered ? undefined : own);

  async function wordTurn(input: string, index: number): Promise<string> {
    if (wrapper) {
      const onInvoke = attachesSkill(subject) ? () => shelf.markActive(own) : undefined;
      return slashTurns(request, wrapper, workspace, onInvoke)(input, index);
    }
    const typed = typedIn(input);
    if (typed === undefined) return input;
    return control ? typed || input : invokeByName(shelf, own, typed);
  }

  return {
    system: catalogPrompt(offered),
    tools: [
      ...(offered.length > 0 ? [activationTool(shelf)] : []),
      ...workspaceTools(workspace, shelf),
      SHELL_TOOL,
    ],
    wordTurn,
    activated: () => shelf.active.map((skill) => skill.name),
  };
}
