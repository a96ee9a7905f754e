import * as core from '@actions/core';
import { messageOf, StepgateError, StopError } from '../core/errors.js';
import { exitCodeOf } from '../gate/report.js';
import { readEvent } from '../github/event.js';
import { deliver, writeJobSummary } from './deliver.js';
import { evaluate } from './evaluate.js';
import { type Environment, readInputs } from './inputs.js';
import { readJob } from './job.js';
import { fail } from './log.js';
import { savedTrials } from './saved-trials.js';

const LINGER_MS = 2000;

async function runAction(env: Environment, signal: AbortSignal): Promise<number> {
  const inputs = readInputs(env);
  for (const secret of [inputs.endpoint.apiKey, inputs.githubToken]) if (secret) core.setSecret(secret);
  const job = readJob(env, inputs.name);
  const run = { env, inputs, job, event: await readEvent(env), signal };
  const trials = inputs.cache ? savedTrials(job, env) : undefined;

  const report = await evaluate(run, trials?.open);
  await Promise.all([deliver(run, report), trials?.save()]);
  const exitCode = exitCodeOf(report);
  if (exitCode !== 0) fail(`${report.verdict}: ${report.reasons[0]}`);
  return exitCode;
}

async function reportThrown(env: Environment, error: unknown): Promise<void> {
  const isExpected = error instanceof StepgateError;
  const detail = (error instanceof Error && error.stack) || messageOf(error);
  fail(isExpected ? error.message : `This is a bug in stepgate. ${detail}`);
  const codeBlock = messageOf(error).replace(/^/gm, '    ');
  await writeJobSummary(env, `## stepgate: ERROR\n\n${codeBlock}`);
  core.setOutput('verdict', 'ERROR');
  core.setOutput('regressions', 0);
}

export async function main(): Promise<void> {
  process.exitCode = 2;
  const interruption = new AbortController();
  // The runner cancels with SIGINT and then SIGTERM. Neither may cut the partial report short.
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () =>
      interruption.abort(new StopError('interrupted', `The run was stopped by ${name}.`)),
    );
  }
  try {
    process.exitCode = await runAction(process.env, interruption.signal);
  } catch (error) {
    await reportThrown(process.env, error).catch(() => {});
  }
  // The cache client can keep a socket open for minutes.
  setTimeout(() => process.exit(), LINGER_MS).unref();
}
