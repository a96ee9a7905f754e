import * as core from '@actions/core';
import type { Environment } from '../core/environment.js';
import { InputError, messageOf, StepgateError, StopError } from '../core/errors.js';
import { plainText } from '../core/escape.js';
import {
  type GateEvent,
  isPrivileged,
  lacksPullRequest,
  readEvent,
  tipOf,
  withPullRequest,
} from '../github/event.js';
import { onTip } from '../report/render/on-tip.js';
import { exitCodeOf } from '../schema/exit-code.js';
import { deliver, writeJobSummary } from './deliver.js';
import { evaluate, mergeShards } from './evaluate.js';
import { heldSecrets, type Inputs, readInputs } from './inputs.js';
import { type Job, openGitHub, readJob } from './job.js';
import { fail, scrubText } from './log.js';
import { recordTrend } from './saved-trend.js';
import { savedTrials } from './saved-trials.js';

const LINGER_MS = 2000;

async function findEvent(env: Environment, { githubToken }: Inputs, job: Job): Promise<GateEvent> {
  const event = await readEvent(env);
  if (!lacksPullRequest(event)) return event;
  if (githubToken) return withPullRequest(await openGitHub(githubToken, job, event), event);
  throw new InputError(
    'The input `github-token` is empty. Under workflow_run it must find the pull request.',
  );
}

async function runAction(env: Environment, signal: AbortSignal): Promise<number> {
  for (const secret of heldSecrets(env)) core.setSecret(secret);
  const inputs = readInputs(env);
  const job = readJob(env, inputs.name, inputs.shard);
  const run = { env, inputs, job, event: await findEvent(env, inputs, job), signal };
  const trials = inputs.cache ? savedTrials(job, run.event, env) : undefined;

  const report = await (inputs.merge.length > 0 ? mergeShards(run) : evaluate(run, trials));
  const trend = await recordTrend(run, report, trials?.open);
  // What a privileged job saves is read by the default branch and by every pull request.
  await Promise.all([deliver(run, report, trend), isPrivileged(run.event) ? undefined : trials?.save()]);
  const exitCode = exitCodeOf(report);
  if (exitCode !== 0) fail(`${report.verdict}: ${onTip(report, tipOf(run.event)).reasons[0]}`);
  return exitCode;
}

async function reportThrown(env: Environment, error: unknown): Promise<void> {
  const isExpected = error instanceof StepgateError;
  const detail = (error instanceof Error && error.stack) || messageOf(error);
  const message = await scrubText(env, isExpected ? error.message : `This is a bug in stepgate. ${detail}`);
  fail(message);
  const codeBlock = plainText(message).replace(/^/gm, '    ');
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
  // Node would print the error as it is.
  process.on('uncaughtException', (error) => {
    void reportThrown(process.env, error).finally(() => process.exit(2));
  });
  try {
    process.exitCode = await runAction(process.env, interruption.signal);
  } catch (error) {
    await reportThrown(process.env, error).catch(() => {});
  }
  // The cache client can keep a socket open for minutes.
  setTimeout(() => process.exit(), LINGER_MS).unref();
}
