import { readdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { StopError } from '../../core/errors.js';
import { type JsonObject, stringAt } from '../../core/json.js';
import { decodeText } from '../../core/text.js';
import { readUsage } from '../../model/usage.js';
import { SKILL_FILE } from '../../suite/file-names.js';
import { isUnder } from '../../target/layout.js';
import type { Skill } from '../../target/skill.js';
import { type Plugin, pluginHolding } from '../../target/skill-files.js';
import type { SlashCommand } from '../../target/target.js';
import { activatedByCommand, commandOf } from '../built-in/slash-command.js';
import type { HostContext } from '../host.js';
import { childEnvironment } from '../process/environment.js';
import { CLAUDE_KEYS, type CodingAgent, type Invocation, PROXIES, type Preparation } from './coding-agent.js';
import { asFileName } from './home.js';
import { commandFileOf } from './withheld-files.js';

const PASSED_ON = [
  ...CLAUDE_KEYS,
  ...PROXIES,
  'ANTHROPIC_BASE_URL',
  'ANTHROPIC_CUSTOM_HEADERS',
  'ANTHROPIC_MODEL',
  ...['OPUS', 'SONNET', 'HAIKU'].map((family) => `ANTHROPIC_DEFAULT_${family}_MODEL`),
  'CLAUDE_CODE_MAX_RETRIES',
];
const CLOUDS = ['BEDROCK', 'VERTEX', 'FOUNDRY'].map((cloud) => `CLAUDE_CODE_USE_${cloud}`);
const QUIET = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  DISABLE_TELEMETRY: '1',
  DISABLE_ERROR_REPORTING: '1',
  DISABLE_AUTOUPDATER: '1',
};
/** Its default retries a refused key for minutes, and stepgate retries whole trials anyway. */
const RETRIES = { CLAUDE_CODE_MAX_RETRIES: '5' };
/** Listed, because Claude Code refuses to skip permissions as root, which is usual in a container. */
const ALLOWED_TOOLS = 'Bash,Read,Edit,Write,Glob,Grep,NotebookEdit,Skill,Agent,WebFetch,WebSearch';

const SKILLS = '.claude/skills';
const PLUGIN = '.claude/plugin';
/** What Claude Code would load from a plugin's folder, beside the target. */
const COMPONENTS = /^(\..*|skills|commands|agents|hooks|settings\.json)$/;

const initIn = (events: readonly JsonObject[]): JsonObject | undefined =>
  events.find(({ type, subtype }) => type === 'system' && subtype === 'init');

const resultIn = (events: readonly JsonObject[]): JsonObject =>
  events.findLast(({ type }) => type === 'result') ?? {};

function environmentOf(context: HostContext): Record<string, string> {
  const offered = childEnvironment({ ...context, allowedEnv: [...context.allowedEnv, ...PASSED_ON] }, 'tool');
  const passed = Object.entries(offered).filter(([name]) => PASSED_ON.includes(name));
  const env = { ...RETRIES, ...Object.fromEntries(passed.filter(([, value]) => value !== '')), ...QUIET };
  if ([...CLAUDE_KEYS, ...CLOUDS].some((name) => offered[name]?.trim())) return env;
  // An endpoint of one's own needs no key, but Claude Code does not start without one.
  const baseUrl = offered.ANTHROPIC_BASE_URL?.trim();
  if (baseUrl && !baseUrl.includes('//api.anthropic.com')) return { ...env, ANTHROPIC_API_KEY: 'none' };
  throw new StopError(
    'no-key',
    'No API key was given for Claude Code. Set ANTHROPIC_API_KEY (in the action, the `anthropic-api-key` input), or set ANTHROPIC_BASE_URL to an endpoint that needs none.',
  );
}

/** The rest of its folder is linked, for the scripts that its skills reach through the plugin's root. */
async function installPlugin({ home, root }: Preparation, { name, folder }: Plugin): Promise<void> {
  await home.write(`${PLUGIN}/.claude-plugin/plugin.json`, JSON.stringify({ name }));
  for (const entry of await readdir(join(root, folder)).catch(() => [])) {
    if (!COMPONENTS.test(entry)) await symlink(join(root, folder, entry), home.pathOf(`${PLUGIN}/${entry}`));
  }
}

/** The command's text, with its mentions of the skill led to where that is installed. */
async function commandText(
  { request, home }: Preparation,
  command: SlashCommand,
  file: string,
): Promise<string> {
  const { revision, skills } = request.target;
  const text = decodeText((await revision.read(file)) ?? Buffer.alloc(0));
  if (!skills) return text;
  const installed = home.pathOf(`${SKILLS}/${asFileName(skills.own.name)}/${SKILL_FILE}`);
  return command.references
    .filter(({ realPath }) => realPath === skills.own.realPath)
    .reduce((rest, { mention }) => rest.replaceAll(`@${mention}`, () => `@${installed}`), text);
}

/** Installs the target in the home. Gives the arguments that load it, and the name that invokes it. */
async function install(preparation: Preparation): Promise<{ args: string[]; entry: string }> {
  const { request, home, system } = preparation;
  const { target, settings, control } = request;
  const command = commandOf(request);
  const commandFile = command && commandFileOf(target);
  const plugin = await pluginHolding(target.revision, commandFile ?? target.label);
  // A skill would shadow a command of its own name, so a wrapper is always a plugin's.
  const isWrapper = command !== undefined && target.type !== 'command';
  const isPlugin = settings.surface === 'plugin' || isWrapper || Boolean(command && plugin.manifest);
  const args = isPlugin ? ['--plugin-dir', home.pathOf(PLUGIN)] : [];
  if (isPlugin) await installPlugin(preparation, plugin);

  const isInPlugin = (skill: Skill): boolean =>
    settings.surface === 'plugin' && target.skills !== undefined && isUnder(plugin.folder, skill.path);
  await home.installSkills((skill) => (isInPlugin(skill) ? `${PLUGIN}/skills` : SKILLS));
  if (command && commandFile && !control) {
    const path = `${isPlugin ? PLUGIN : '.claude'}/commands/${command.name}.md`;
    await home.write(path, await commandText(preparation, command, commandFile));
  }
  if (target.agent && !control) {
    await home.copyFile(target.label, `.claude/agents/${asFileName(target.name)}.md`);
    args.push('--agent', target.name);
  } else if (system !== '') {
    args.push('--append-system-prompt-file', await home.write('.claude/system-prompt.md', system));
  }
  return { args, entry: `${isPlugin ? `${plugin.name}:` : ''}${command?.name ?? target.name}` };
}

async function prepare(preparation: Preparation): Promise<Invocation> {
  const { request } = preparation;
  const { args, entry } = await install(preparation);
  return {
    argumentsFor: (resumed) => [
      ...['--print', '--output-format', 'stream-json', '--verbose'],
      ...['--allowedTools', ALLOWED_TOOLS, '--permission-mode', 'acceptEdits'],
      ...(request.model ? ['--model', request.model.name] : []),
      ...(resumed ? ['--resume', resumed] : []),
      ...args,
      ...preparation.args,
    ],
    wordInvocation: async (typed) => `/${entry} ${typed}`.trim(),
    invokedBy(message, events) {
      const name = /^\/(\S+)/.exec(message)?.[1];
      const { slash_commands: commands, skills } = initIn(events) ?? {};
      const isIn = (list: unknown): boolean => Array.isArray(list) && list.includes(name);
      if (name === entry && commandOf(request)) return isIn(commands) ? activatedByCommand(request) : [];
      return name && isIn(skills) && isIn(commands) ? [name] : [];
    },
  };
}

export const CLAUDE_CODE: CodingAgent = {
  name: 'Claude Code',
  program: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  keySetting: 'ANTHROPIC_API_KEY',
  instructions: { workspace: 'CLAUDE.md', home: '.claude/CLAUDE.md' },
  ownInputIn: (events) => readUsage(resultIn(events).usage)?.inputTokens ?? 0,
  environment: environmentOf,
  prepare,
  sessionIn: (events) => stringAt(initIn(events)?.session_id) || undefined,
  refusalIn(events) {
    const { api_error_status: status, result } = resultIn(events);
    return typeof status === 'number' ? { status, message: stringAt(result) } : undefined;
  },
};
