import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from '../../../src/schema/report.js';
import { yaml } from '../../support/cli.js';
import { linkPrograms, runLoopbackOnly } from '../../support/loopback-only.js';
import { createRepository, type Files, GIT_ENV, scratchFolder } from '../../support/repository.js';
import type { Seen } from './scripted-endpoint.js';

export const HOSTS = ['claude-code', 'codex'] as const;
export const DUMMY_KEY = 'dummy-key-for-tests';

const INSIDE = fileURLToPath(new URL('inside-namespace.ts', import.meta.url));
const PROGRAMS = ['git', 'sh', 'bash', 'cat', 'grep', 'wc'];

function agentsFolder() {
  const tools = process.env.STEPGATE_TOOLS;
  if (tools && existsSync(join(tools, 'agents/installed'))) return join(tools, 'agents/node_modules/.bin');
  throw new Error('Run scripts/install-coding-agents.sh FOLDER, and set STEPGATE_TOOLS to that folder.');
}

export const skill = (name: string, description: string, body: string) =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;

/** A repository that is gated with the scratch install of each program, where only loopback exists. */
export function createAgentGate(files: Files) {
  const path = [agentsFolder(), linkPrograms(scratchFolder(), PROGRAMS)].join(delimiter);
  const config = yaml({ model: 'scripted', control: false, gate: { screen_trials: 1 } });
  const repository = createRepository({ 'stepgate.yaml': config, ...files });

  async function run(args: string[] = [], status?: number) {
    const inside = await runLoopbackOnly([process.execPath, '--import', 'tsx', INSIDE], {
      cwd: process.cwd(),
      env: {
        ...GIT_ENV,
        PATH: path,
        HOME: scratchFolder(),
        ANTHROPIC_API_KEY: DUMMY_KEY,
        OPENAI_API_KEY: DUMMY_KEY,
        CLAUDE_CODE_MAX_RETRIES: '0',
      },
      input: JSON.stringify({ cwd: repository.root, args: ['run', '--json', ...args], status }),
    });
    if (inside.exitCode !== 0) throw new Error(`The run in the namespace failed: ${inside.stderr}`);
    const printed: { exitCode: number; stdout: string; requests: Seen[] } = JSON.parse(inside.stdout);
    const report: Report = JSON.parse(printed.stdout);
    const cases = report.targets.flatMap((target) => target.cases);
    /** Each case's status, with the reasons when it did not pass. */
    const outcomes = Object.fromEntries(
      cases.map(({ name, status, explanations }) => [name, [status, ...explanations].join(' ')]),
    );
    return { ...printed, report, cases, outcomes };
  }
  return { ...repository, run };
}
