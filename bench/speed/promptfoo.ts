import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { assertLoopbackOnly } from '../../test/support/loopback-only.js';
import { runNode, type Sample } from './measure.js';
import { BASE_PROMPT, CONCURRENCY, HEAD_PROMPT, MODEL, type OrderCase } from './order-desk.js';
import { writeFiles } from './repository.js';

const RELEASE = '0.126';

/** Installs promptfoo under the folder, unless it is there. No code of its own runs. */
export function installPromptfoo(tools: string): { entry: string; version: string } {
  const prefix = join(tools, 'promptfoo');
  const folder = join(prefix, 'node_modules', 'promptfoo');
  // npm writes this file last.
  if (!existsSync(join(prefix, 'node_modules', '.package-lock.json'))) {
    console.error(`Installing promptfoo ${RELEASE} into ${prefix}`);
    mkdirSync(prefix, { recursive: true });
    const flags = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
    execFileSync('npm', ['install', ...flags, `promptfoo@${RELEASE}`], {
      cwd: prefix,
      stdio: ['ignore', 2, 2],
    });
  }
  const { bin, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (!version.startsWith(`${RELEASE}.`))
    throw new Error(`${prefix} holds promptfoo ${version}, not ${RELEASE}. Remove that folder.`);
  return { entry: join(folder, bin.promptfoo), version };
}

/** Evaluates the cases on both prompts. Its home is kept between runs, so its database is made once. */
export function runPromptfoo(
  entry: string,
  scratch: string,
  url: string,
  cases: readonly OrderCase[],
): Sample & { passed: number } {
  // It contacts its maker even with telemetry off.
  assertLoopbackOnly();
  const cwd = mkdtempSync(join(scratch, 'promptfoo-'));
  const chat = (content: string): string =>
    JSON.stringify([
      { role: 'system', content },
      { role: 'user', content: '{{input}}' },
    ]);
  writeFiles(cwd, {
    'base.json': chat(BASE_PROMPT),
    'head.json': chat(HEAD_PROMPT),
    'promptfooconfig.yaml': stringify({
      prompts: ['file://base.json', 'file://head.json'],
      providers: [{ id: `openai:chat:${MODEL}`, config: { apiBaseUrl: url } }],
      tests: cases.map(({ name, input, contains }) => ({
        description: name,
        vars: { input },
        assert: [{ type: 'icontains', value: contains }],
      })),
    }),
  });
  const quiet = ['--no-table', '--no-progress-bar', '--no-share'];
  const args = ['eval', '--no-cache', '--max-concurrency', `${CONCURRENCY}`, '--output', 'report.json'];
  const env = { PROMPTFOO_DISABLE_TELEMETRY: '1', PROMPTFOO_DISABLE_UPDATE: '1' };
  const finished = runNode([entry, ...args, ...quiet], { scratch, cwd, env });
  if (finished.exitCode !== 0) throw new Error(`promptfoo failed:\n${finished.stdout}${finished.stderr}`);
  const { results } = JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8'));
  return { ...finished, passed: results.stats.successes };
}
