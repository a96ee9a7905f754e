import { isObject, type JsonObject } from '../../core/json.js';
import type { Message, Step } from '../../schema/trace.js';
import type { ModelSpec } from '../../suite/config.js';
import { withItems } from '../../suite/tool-schema.js';
import { namesIn } from '../../target/frontmatter.js';
import { isUnder } from '../../target/layout.js';
import type { Skill } from '../../target/skill.js';
import type {
  Agent,
  ChatPrompt,
  PromptMessage,
  SlashCommand,
  Target,
  Template,
} from '../../target/target.js';
import type { TrialRequest } from '../host.js';
import { answerText, type Tool } from '../tool.js';
import { filledInstructions, fillLiterally, fillVariables } from '../variables.js';
import { isAllowed } from './allowed-tools.js';
import { activationTool, catalogPrompt, SkillCatalog } from './skill-catalog.js';
import {
  argumentsAfter,
  attachesSkill,
  commandArguments,
  commandOf,
  expandCommand,
  fillArguments,
  isNameImplied,
} from './slash-command.js';
import { SHELL_TOOL, type Workspace, workspaceTools } from './workspace.js';

interface SetupRequest extends TrialRequest {
  /** Gains the real path of each file whose text is put into a message. */
  opened: Set<string>;
}

/** What the model is given for one trial. */
interface AgentSetup {
  /** Empty for no system prompt. */
  system: string;
  /** Messages that follow the system prompt, before the case's history. */
  opening?: Message[];
  tools: Tool[];
  /** Narrows all the tools, the suite's too. */
  allows?(tool: string): boolean;
  /** The message that a turn's input becomes. `earlier` holds the steps of the turns before it. */
  wordTurn?(input: string, index: number, earlier: readonly Step[]): Promise<string>;
  /** Adds the target's own parameters. */
  tune?(model: ModelSpec): ModelSpec;
  /** The skills activated so far, in order. */
  activated(): string[];
}

function paramsFor({ api, params }: ModelSpec, { parameters, format }: ChatPrompt): JsonObject {
  const chatLimit = 'max_completion_tokens' in params ? 'max_completion_tokens' : 'max_tokens';
  const { type = null, ...details } = format ?? {};
  const formatted: JsonObject =
    api === 'responses'
      ? { text: { ...(isObject(params.text) && params.text), format: format ?? null } }
      : { response_format: type === 'json_schema' ? { type, json_schema: details } : { type } };
  const written = Object.entries({
    [api === 'responses' ? 'max_output_tokens' : chatLimit]: parameters.maxTokens,
    temperature: parameters.temperature,
    top_p: parameters.topP,
  }).flatMap(([key, value]) => (typeof value === 'number' ? [[key, value] as const] : []));
  return { ...params, ...Object.fromEntries(written), ...(format && formatted) };
}

function toMessage({ role, content }: PromptMessage): Message {
  return role === 'assistant' ? { role, content, toolCalls: [] } : { role, content };
}

/** The template words the whole conversation, from the case's variables. */
async function templateSetup({ caseSpec, model }: TrialRequest, template: Template): Promise<AgentSetup> {
  const messages = await template(caseSpec, model);
  return {
    system: '',
    opening: messages.slice(0, -1).map(toMessage),
    tools: [],
    wordTurn: async (input) => messages.at(-1)?.content ?? input,
    activated: () => [],
  };
}

/** A `.prompt.yml` file. Its control keeps the last user message, which carries the case's data. */
function chatSetup(
  { control, caseSpec }: TrialRequest,
  chat: ChatPrompt,
): Pick<AgentSetup, 'opening' | 'wordTurn' | 'tune'> {
  const fill = (text: string): string =>
    fillLiterally(text, { input: caseSpec.turns[0]?.input ?? '', ...caseSpec.vars });
  const opening = chat.opening.map(({ role, content }) => toMessage({ role, content: fill(content) }));
  return {
    opening: control ? [] : opening,
    wordTurn: async (input, index) => (index === 0 && chat.turn !== undefined ? fill(chat.turn) : input),
    tune: (model) => ({ ...model, params: paramsFor(model, chat) }),
  };
}

/** Activates a skill without the model's asking, and gives its text. */
async function preload({ opened }: SetupRequest, catalog: SkillCatalog, skill: Skill): Promise<string> {
  opened.add(skill.realPath);
  return answerText(await catalog.activate(skill));
}

/** Words the turns that may invoke a command. The control gets the arguments alone. */
function commandTurns(
  request: SetupRequest,
  command: SlashCommand,
  workspace: Workspace,
  onInvoke?: () => void,
): NonNullable<AgentSetup['wordTurn']> {
  return async (input, index, earlier) => {
    const typed = commandArguments(request, command, input, index);
    if (typed === undefined) return input;
    if (request.control) return typed || `/${command.name}`;
    for (const { realPath } of [command, ...command.references]) request.opened.add(realPath);
    onInvoke?.();
    return expandCommand(request, command, typed, workspace, earlier);
  };
}

async function subagentSetup(request: SetupRequest, agent: Agent, workspace: Workspace): Promise<AgentSetup> {
  const { target, control, caseSpec } = request;
  const catalog = new SkillCatalog(target.revision, control ? [] : agent.preloaded);
  const parts = control ? [] : [fillVariables(target.instructions, caseSpec.vars)];
  for (const skill of catalog.offered) parts.push(await preload(request, catalog, skill));
  const wrapper = commandOf(request);
  const invoked = new Set<string>();
  // An agent is no skill, so it is listed only for the check that asks.
  const onInvoke = caseSpec.shouldTrigger === undefined ? undefined : () => invoked.add(target.name);
  return {
    system: parts.join('\n\n'),
    tools: [...workspaceTools(workspace, catalog), SHELL_TOOL],
    allows: (tool) => control || isAllowed(agent, tool),
    wordTurn: wrapper && commandTurns(request, wrapper, workspace, onInvoke),
    activated: () => [...invoked, ...catalog.active.map((skill) => skill.name)],
  };
}

/** Typing `/plugin:name` loads the skill without asking the model, even one that is hidden from it. */
async function invokeByName(
  request: SetupRequest,
  catalog: SkillCatalog,
  skill: Skill,
  typed: string,
): Promise<string> {
  const content = await preload(request, catalog, skill);
  const { filled, trailer } = fillArguments([content], namesIn(skill.fields.arguments), typed);
  return filled.join('') + trailer;
}

function skillSetup(
  request: SetupRequest,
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
  const wrapper = commandOf(request);
  const isImplied = isNameImplied(caseSpec, own);
  const typedIn = (input: string): string | undefined =>
    settings.surface === 'plugin' || own.isHidden ? argumentsAfter(own.name, input) : undefined;
  const isTyped = caseSpec.turns.some(({ input }) => typedIn(input) !== undefined);
  const isAskedFor = wrapper ? caseSpec.shouldTrigger !== false : isTyped || isImplied;
  const isOffered = !control && (!own.isHidden || isAskedFor);
  // By name, so that the target's place in the list does not give it away.
  const offered = [...skills.others.map(shown), ...(isOffered ? [own] : [])].sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  const catalog = new SkillCatalog(target.revision, offered, isOffered ? undefined : own);
  const onInvoke = attachesSkill(target) ? () => catalog.markActive(own) : undefined;

  async function wordTurn(input: string, index: number): Promise<string> {
    const typed = isImplied && index === 0 ? input : typedIn(input);
    if (typed === undefined) return input;
    return control ? typed || input : invokeByName(request, catalog, own, typed);
  }

  return {
    system: catalogPrompt(offered),
    tools: [
      ...(offered.length > 0 ? [activationTool(catalog)] : []),
      ...workspaceTools(workspace, catalog),
      SHELL_TOOL,
    ],
    wordTurn: wrapper ? commandTurns(request, wrapper, workspace, onInvoke) : wordTurn,
    activated: () => catalog.active.map((skill) => skill.name),
  };
}

function promptSetup(request: TrialRequest, workspace: Workspace): AgentSetup {
  const { target, control, caseSpec } = request;
  const files = Object.keys(caseSpec.files).length > 0 ? workspaceTools(workspace) : [];
  return {
    system: control || target.chat ? '' : filledInstructions(target, caseSpec.vars),
    tools: target.type === 'instructions' ? [...workspaceTools(workspace), SHELL_TOOL] : files,
    activated: () => [],
    ...(target.chat && chatSetup(request, target.chat)),
  };
}

function commandSetup(request: SetupRequest, command: SlashCommand, workspace: Workspace): AgentSetup {
  const invoked = new Set<string>();
  return {
    system: catalogPrompt([]),
    tools: [...workspaceTools(workspace), SHELL_TOOL],
    wordTurn: commandTurns(request, command, workspace, () => invoked.add(command.name)),
    activated: () => [...invoked],
  };
}

async function targetSetup(request: SetupRequest, workspace: Workspace): Promise<AgentSetup> {
  const { skills, agent, command, template } = request.target;
  if (template) return templateSetup(request, template);
  if (skills) return skillSetup(request, skills, workspace);
  if (agent) return subagentSetup(request, agent, workspace);
  return command ? commandSetup(request, command, workspace) : promptSetup(request, workspace);
}

/** A tool that the suite defines keeps that definition, and gains an extra tool's answer. */
function declaredTools({ target }: TrialRequest, extraTools: readonly Tool[]): Tool[] {
  const extras = new Map(extraTools.map((tool) => [tool.definition.name, tool]));
  const defined = target.spec.tools.map((definition): Tool => {
    const extra = extras.get(definition.name);
    extras.delete(definition.name);
    if (!extra) return { definition };
    const { properties } = definition.parameters;
    const hasParameters = isObject(properties) && Object.keys(properties).length > 0;
    return {
      answer: extra.answer,
      definition: {
        ...definition,
        description: definition.description || extra.definition.description,
        parameters: hasParameters ? definition.parameters : extra.definition.parameters,
      },
    };
  });
  return [...defined, ...extras.values()];
}

function sendable({ definition, ...tool }: Tool): Tool {
  return { ...tool, definition: { ...definition, parameters: withItems(definition.parameters) } };
}

/** What is the same for every case comes first, so that an endpoint can cache the start of a request. */
export async function agentSetupOf(
  request: SetupRequest,
  workspace: Workspace,
  extraTools: readonly Tool[],
): Promise<AgentSetup> {
  const setup = await targetSetup(request, workspace);
  const declared = declaredTools(request, extraTools);
  const taken = new Set(declared.map((tool) => tool.definition.name));
  const tools = [...declared, ...setup.tools.filter((tool) => !taken.has(tool.definition.name))];
  const allowed = tools.filter((tool) => setup.allows?.(tool.definition.name) ?? true);
  return { ...setup, tools: allowed.map(sendable) };
}
