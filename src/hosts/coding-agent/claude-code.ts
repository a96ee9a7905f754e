import { StopError } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import type { HostContext } from '../host.js';
import { childEnvironment } from '../process/shell.js';
import { stringAt } from '../transcripts/transcript.js';
import { installForClaude } from './claude-install.js';
import { CLAUDE_KEYS, type CodingAgent, type Invocation, PROXIES, type Preparation } from './coding-agent.js';
import { activatedByCommand, commandOf, typedArguments } from './home.js';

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

const initIn = (events: readonly JsonObject[]): JsonObject | undefined =>
  events.find(({ type, subtype }) => type === 'system' && subtype === 'init');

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
    'No API key was given for Claude Code. Set ANTHROPIC_API_KEY in the environment, or set ANTHROPIC_BASE_URL to an endpoint that needs none.',
  );
}

async function prepare(preparation: Preparation): Promise<Invocation> {
  const { request } = preparation;
  const { args, entry } = await installForClaude(preparation);
  return {
    argumentsFor: (resumed) => [
      ...['--print', '--output-format', 'stream-json', '--verbose'],
      ...['--allowedTools', ALLOWED_TOOLS, '--permission-mode', 'acceptEdits'],
      ...(request.model ? ['--model', request.model.name] : []),
      ...(resumed ? ['--resume', resumed] : []),
      ...args,
      ...preparation.args,
    ],
    async wordTurn(input, index) {
      const typed = typedArguments(request, input, index);
      if (typed === undefined) return input;
      return request.control ? typed || request.target.name : `/${entry} ${typed}`.trim();
    },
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
  hasRunningUsage: false,
  access: (context) => ({ env: environmentOf(context), prepare }),
  sessionIn: (events) => stringAt(initIn(events)?.session_id) || undefined,
  refusalIn(events) {
    const { api_error_status: status, result } = events.findLast(({ type }) => type === 'result') ?? {};
    return typeof status === 'number' ? { status, message: stringAt(result) } : undefined;
  },
};
