import { type Address, KEY_SETTING, resolveAddress } from '../../model/address.js';
import { errorText, stringAt } from '../../trace/transcripts/transcript.js';
import { expandCommand } from '../built-in/slash-command.js';
import { Workspace } from '../built-in/workspace.js';
import { childEnvironment } from '../process/environment.js';
import { codexConfig, headersOf } from './codex-config.js';
import type { CodingAgent, Preparation, Session } from './coding-agent.js';
import { PROXIES } from './keys.js';
import { activatedByCommand, commandOf, typedArguments } from './slash.js';

const MENTION = /\$([\w:-]+)/g;

async function prepare(address: Address, { request, home, system, args }: Preparation): Promise<Session> {
  const { subject, control, model, exam } = request;
  const preloaded = control ? [] : (subject.agent?.preloaded ?? []);
  const instructions = [system, ...preloaded.map(({ body }) => body)].join('\n\n');
  await home.write('.codex/config.toml', codexConfig(address, instructions));
  await home.installSkills(() => '.agents/skills');

  const { own, others = [] } = subject.skills ?? {};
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
    async wordTurn(input, index) {
      const typed = typedArguments(request, input, index);
      if (typed === undefined) return input;
      if (control) return typed || subject.name;
      if (!command) return `$${subject.name} ${typed}`.trim();
      // `codex exec` has no slash commands.
      const expansion = await expandCommand(request, command, typed, new Workspace(exam.files));
      expansions.add(expansion);
      return expansion;
    },
    invokedBy: (message) => [
      ...(expansions.has(message) ? activatedByCommand(request) : []),
      ...[...message.matchAll(MENTION)]
        .map(([, name = '']) => name)
        .filter((name) => installed.includes(name)),
    ],
  };
}

export const CODEX: CodingAgent = {
  name: 'Codex',
  program: 'codex',
  npmPackage: '@openai/codex',
  keySetting: KEY_SETTING,
  instructions: { workspace: 'AGENTS.md', home: '.codex/AGENTS.md' },
  hasRunningUsage: true,
  access(context) {
    const address = resolveAddress(context.endpoint, context.env);
    const offered = Object.entries(childEnvironment({ ...context, allowedEnv: PROXIES }, 'tool'));
    const env = Object.fromEntries([
      ...offered.filter(([name]) => PROXIES.includes(name)),
      ...headersOf(address).map(({ variable, value }) => [variable, value] as const),
    ]);
    return { env, prepare: (preparation) => prepare(address, preparation) };
  },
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
