import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import type { Report } from '../../../src/schema/report.js';
import { yaml } from '../../support/cli.js';
import { linkPrograms, runLoopbackOnly } from '../../support/loopback-only.js';
import type { Asked } from '../../support/model-server.js';
import { createRepository, GIT_ENV, scratchFolder } from '../../support/repository.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const TOOLS = resolve(process.env.STEPGATE_TOOLS ?? '');
const CLI = here('../../../dist/cli/index.js');
export const NODE_SDKS = join(TOOLS, 'agent-sdks');

export const testAgent = (name: string) => readFileSync(here(`agents/${name}`), 'utf8');

export function example(name: string): Record<string, string> {
  const folder = here(`../../../examples/${name}`);
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map((file) => [file.name, readFileSync(join(folder, file.name), 'utf8')]));
}

/** Node 24 and Python with the SDKs. With no registry in reach, a stand-in for npm links the installed ones. */
function agentPath() {
  const python = join(TOOLS, 'python-agent-sdks');
  if (!existsSync(join(python, '.installed'))) {
    throw new Error('Run scripts/install-tools.sh FOLDER, and set STEPGATE_TOOLS to that folder.');
  }
  const programs = linkPrograms(scratchFolder(), ['git', 'sh', 'ln']);
  writeFileSync(join(programs, 'npm'), `#!/bin/sh\nln -s '${NODE_SDKS}/node_modules' .\n`, { mode: 0o755 });
  return [join(TOOLS, 'node24/bin'), join(python, 'bin'), programs].join(delimiter);
}

interface Happened {
  interfaces: string[];
  exitCode: number;
  stdout: string;
  stderr: string;
  requests: Asked[];
}

/** A repository with an agent, whose commands run against the scripted model where only loopback exists. */
export function createShop(files: Record<string, string>) {
  // Outside every trial's copy, so what a real tool writes there outlasts the trial.
  const refundsFile = join(scratchFolder(), 'refunds.log');
  writeFileSync(refundsFile, '');
  const env = {
    ...GIT_ENV,
    PATH: agentPath(),
    HOME: scratchFolder(),
    OPENAI_API_KEY: 'dummy-key-for-tests',
    ANTHROPIC_API_KEY: 'dummy-key-for-tests',
    REFUNDS_FILE: refundsFile,
  };
  // A model that never misses needs few trials, and each one starts an SDK.
  const policy = { screen_trials: 1, false_alarm: 0.2 };
  const config = yaml({ env: ['REFUNDS_FILE'], control: false, gate: policy });
  const repository = createRepository({ 'stepgate.yaml': config, ...files });

  async function shell(command: string): Promise<Happened> {
    const inside = await runLoopbackOnly([process.execPath, '--import', 'tsx', here('inside-namespace.ts')], {
      cwd: process.cwd(),
      env,
      input: JSON.stringify({ cwd: repository.root, command }),
    });
    if (inside.exitCode !== 0) throw new Error(`The run in the namespace failed: ${inside.stderr}`);
    const happened: Happened = JSON.parse(inside.stdout);
    expect(happened.interfaces).toEqual(['lo']);
    return happened;
  }

  async function gate(flags = '') {
    const happened = await shell(`'${process.execPath}' '${CLI}' run --json --concurrency 2 ${flags}`);
    if (happened.stdout === '') throw new Error(`There is no report: ${happened.stderr}`);
    const report: Report = JSON.parse(happened.stdout);
    const cases = report.targets.flatMap((target) => target.cases);
    /** Each case's status, with the reasons when it did not pass. */
    const outcomes = Object.fromEntries(
      cases.map(({ name, status, explanations }) => [name, [status, ...explanations].join(' ')]),
    );
    return { ...happened, report, cases, outcomes };
  }

  return { ...repository, shell, gate, refunds: () => readFileSync(refundsFile, 'utf8') };
}
