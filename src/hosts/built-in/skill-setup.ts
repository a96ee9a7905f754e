import { asText } from '../../core/json.js';
import { namesIn } from '../../target/frontmatter.js';
import { isUnder } from '../../target/layout.js';
import { ACTIVATION_TOOL } from '../../target/load-skill.js';
import type { Skill } from '../../target/skill.js';
import type { Target } from '../../target/target.js';
import type { TrialRequest } from '../host.js';
import { catalogPrompt, SkillCatalog } from './skill-catalog.js';
import { argumentsAfter, attachesSkill, fillArguments, slashTurns } from './slash-command.js';
import { type AgentSetup, needsText, type Tool } from './tool.js';
import { SHELL_TOOL, type Workspace, workspaceTools } from './workspace.js';

function activationTool(catalog: SkillCatalog): Tool {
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

/** Typing `/plugin:name` loads the skill without asking the model, even one that is hidden from it. */
async function invokeByName(catalog: SkillCatalog, skill: Skill, typed: string): Promise<string> {
  const answer = await catalog.activate(skill);
  const content = 'result' in answer ? asText(answer.result) : answer.error;
  const { filled, trailer } = fillArguments([content], namesIn(skill.fields.arguments), typed);
  return filled.join('') + trailer;
}

export function skillSetup(
  request: TrialRequest,
  skills: NonNullable<Target['skills']>,
  workspace: Workspace,
): AgentSetup {
  const { target, control, settings, caseSpec } = request;
  const { plugin } = skills;
  const shown = (skill: Skill): Skill =>
    settings.surface === 'plugin' && isUnder(plugin.folder, skill.path)
      ? { ...skill, name: `${plugin.name}:${skill.name}` }
      : skill;
  const own = shown(skills.own);
  const wrapper = settings.surface === 'slash' ? target.command : undefined;
  const typedIn = (input: string): string | undefined =>
    settings.surface === 'plugin' ? argumentsAfter(own.name, input) : undefined;
  const isAskedFor = wrapper
    ? caseSpec.shouldTrigger !== false
    : caseSpec.turns.some(({ input }) => typedIn(input) !== undefined);
  const isOffered = !control && (!own.isHidden || isAskedFor);
  // By name, so that the target's place in the list does not give it away.
  const offered = [...skills.others.map(shown), ...(isOffered ? [own] : [])].sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  const catalog = new SkillCatalog(target.revision, offered, isOffered ? undefined : own);

  async function wordTurn(input: string, index: number): Promise<string> {
    if (wrapper) {
      const onInvoke = attachesSkill(target) ? () => catalog.markActive(own) : undefined;
      return slashTurns(request, wrapper, workspace, onInvoke)(input, index);
    }
    const typed = typedIn(input);
    if (typed === undefined) return input;
    return control ? typed || input : invokeByName(catalog, own, typed);
  }

  return {
    system: catalogPrompt(offered),
    tools: [
      ...(offered.length > 0 ? [activationTool(catalog)] : []),
      ...workspaceTools(workspace, catalog),
      SHELL_TOOL,
    ],
    wordTurn,
    activated: () => catalog.active.map((skill) => skill.name),
  };
}
