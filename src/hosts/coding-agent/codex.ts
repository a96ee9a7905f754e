import { stringAt } from '../../core/json.js';
import { resolveAddress } from '../../model/connection.js';
import type { Address } from '../../model/provider.js';
import { OPENAI } from '../../model/providers/openai/openai.js';
import { activatedByCommand, commandOf, expandCommand } from '../built-in/slash-command.js';
import { Workspace } from '../built-in/workspace.js';
import type { HostContext } from '../host.js';
import { childEnvironment } from '../process/environment.js';
import { skillsNamedIn } from '../transcripts/codex.js';
import { errorText } from '../transcripts/transcript.js';
import { type CodingAgent, type Invocation, PROXIES, type Preparation } from './coding-agent.js';

type Toml = string | number | boolean | Toml[] | { [key: string]: Toml };

const HEADER_PREFIX = 'STEPGATE_HEADER_';

/** A JSON string is a TOML one, but for DEL and lone surrogates. */
function toToml(value: Toml): string {
  if (Array.isArray(value)) return `[${value.map(toToml).join(', ')}]`;
  if (typeof value === 'object') return `{ ${pairsOf(value).join(', ')} }`;
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(Buffer.from(value).toString()).replaceAll('\x7f', '\\u007f');
}

const pairsOf = (table: Record<string, Toml>): string[] =>
  Object.entries(table).map(([key, value]) => `${toToml(key)} = ${toToml(value)}`);

const addressOf = ({ endpoint, env }: HostContext): Address => resolveAddress(OPENAI, endpoint, env);

/** Credentials reach Codex in variables, which the commands that it runs do not get. */
function headersOf({ headers }: Address): { name: string; variable: string; value: string }[] {
  return Object.entries(headers).map(([name, value], index) => ({
    name,
    variable: `${HEADER_PREFIX}${index}`,
    value,
  }));
}

function codexConfig(address: Address, system: string): string {
  const provider = {
    name: 'stepgate',
    base_url: address.shown,
    wire_api: 'responses',
    query_params: Object.fromEntries(address.url.searchParams),
    env_http_headers: Object.fromEntries(headersOf(address).map(({ name, variable }) => [name, variable])),
  };
  const config = {
    model_provider: 'stepgate',
    model_providers: { stepgate: provider },
    approval_policy: 'never',
    // Where Codex's sandbox cannot start, every command fails, and that would read as the agent's fault.
    sandbox_mode: 'danger-full-access',
    // A login shell would replace PATH.
    allow_login_shell: false,
    shell_environment_policy: { exclude: [`${HEADER_PREFIX}*`] },
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    feedback: { enabled: false },
    features: {
      apps: false,
      plugins: false,
      daemon_auto_start: false,
      daemon_updates: false,
      api_key_model_discovery: false,
      // An endpoint that is down must be an error, not a wait until the timeout.
      unbounded_connection_retries: false,
      // Otherwise the model sees only names, and an edit to a description would pass untested.
      omit_skill_descriptions: false,
    },
    ...(system !== '' && { developer_instructions: system }),
  };
  return `${pairsOf(config).join('\n')}\n`;
}

async function prepare({ request, home, system, args }: Preparation): Promise<Invocation> {
  const { target, control, model, caseSpec } = request;
  const preloaded = control ? [] : (target.agent?.preloaded ?? []);
  const instructions = [system, ...preloaded.map(({ body }) => body)].join('\n\n');
  await home.write('.codex/config.toml', codexConfig(addressOf(request.context), instructions));
  await home.installSkills(() => '.agents/skills');

  const { own, others = [] } = target.skills ?? {};
  const installed = [...others, ...(own && !control ? [own] : [])].map(({ name }) => name);
  const command = commandOf(request);
  const expansions = new Set<string>();
  return {
    argumentsFor: (resumed) => [
      ...['exec', ...args, '--json', '--skip-git-repo-check'],
      ...(model ? ['--model', model.name] : []),
      ...(resumed ? ['resume', resumed] : []),
      '-',
    ],
    async wordInvocation(typed) {
      if (!command) return `$${target.name} ${typed}`.trim();
      // `codex exec` has no slash commands.
      const expansion = await expandCommand(request, command, typed, new Workspace(caseSpec.files));
      expansions.add(expansion);
      return expansion;
    },
    invokedBy: (message) => [
      ...(expansions.has(message) ? activatedByCommand(request) : []),
      ...skillsNamedIn(message).filter((name) => installed.includes(name)),
    ],
  };
}

export const CODEX: CodingAgent = {
  name: 'Codex',
  program: 'codex',
  npmPackage: '@openai/codex',
  keySetting: OPENAI.keySetting,
  instructions: { workspace: 'AGENTS.md', home: '.codex/AGENTS.md' },
  environment(context) {
    const offered = Object.entries(childEnvironment({ ...context, allowedEnv: PROXIES }, 'tool'));
    return Object.fromEntries([
      ...offered.filter(([name]) => PROXIES.includes(name)),
      ...headersOf(addressOf(context)).map(({ variable, value }) => [variable, value] as const),
    ]);
  },
  prepare,
  sessionIn: (events) =>
    stringAt(events.find(({ type }) => type === 'thread.started')?.thread_id) || undefined,
  refusalIn(events) {
    const failure = events.findLast(({ type }) => type === 'turn.failed');
    const message = failure ? errorText(failure.error) : '';
    const status = /^Quota exceeded/.test(message) ? '402' : /\bstatus:? (\d{3})\b/.exec(message)?.[1];
    // The address may hold credentials.
    return status ? { status: Number(status), message: message.replace(/, url: .*/s, '') } : undefined;
  },
};
