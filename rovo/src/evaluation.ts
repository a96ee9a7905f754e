import { randomUUID } from 'node:crypto';
import { GitHub, type Run } from './github';
import { type Results, resultsIn, type Verdict } from './report';
import { BridgeError, readSettings, type Variables } from './settings';

export interface Outcome extends Partial<Omit<Results, 'verdict'>> {
  state: 'pending' | 'missing' | 'error' | 'complete';
  /** True only for a PASS that evaluated something. */
  passed: boolean;
  verdict: Verdict | null;
  message?: string;
  requestId?: string;
  ref?: string;
  runUrl?: string;
}

const REQUEST_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

function noResult(state: Outcome['state'], message: string): Outcome {
  return { state, passed: false, verdict: null, message };
}

/** A thrown error would reach the model as a bare failure, so it becomes an answer. */
function failure(error: unknown): Outcome {
  const unreached = 'GitHub could not be reached, or its answer could not be read. Ask again later.';
  return noResult('error', error instanceof BridgeError ? error.message : unreached);
}

function refOf(given: unknown): string {
  const ref = typeof given === 'string' ? given.trim() : '';
  // A pull request's ref may hold a fork's code, which must not run with the repository's secrets.
  const isOtherRef = /^(refs\/(?!heads\/|tags\/)|pull\/\d+\/(head|merge)$)/.test(ref);
  if (/^[^\s\p{Cc}~^:?*[\\]{1,255}$/u.test(ref) && !ref.includes('..') && !isOtherRef) return ref;
  throw new BridgeError('`ref` must be the name of a branch or tag of the repository, such as main.');
}

export async function start(variables: Variables, given: unknown): Promise<Outcome> {
  const requestId = randomUUID();
  try {
    const ref = refOf(given);
    await new GitHub(readSettings(variables)).dispatch(ref, requestId);
    return { ...noResult('pending', 'Started. Ask for the result in a few minutes.'), requestId, ref };
  } catch (error) {
    if (error instanceof BridgeError) return failure(error);
    const message =
      'GitHub did not answer. The run may have started: ask for its result before starting another.';
    return { ...noResult('error', message), requestId };
  }
}

async function outcomeOf(github: GitHub, run: Run): Promise<Outcome> {
  if (run.status !== 'completed') return noResult('pending', `The run is ${run.status}. Ask again later.`);
  const archive = await github.downloadReport(run);
  if (!archive) {
    return noResult(
      'missing',
      `The run ended (${run.conclusion}), but it left no report or that has expired.`,
    );
  }
  const results = resultsIn(archive);
  // A report of an ERROR may name no commit.
  if (results.verdict !== 'ERROR' && results.head !== run.head_sha) {
    return noResult('error', 'The report is about another commit than the run. Check the workflow.');
  }
  const passed = results.verdict === 'PASS';
  if (passed && run.conclusion !== 'success') {
    return noResult('error', `The run did not succeed (${run.conclusion}), so its report does not count.`);
  }
  if (passed && results.totals.cases === 0) return noResult('missing', 'The run found no case to evaluate.');
  return { state: 'complete', passed, ...results };
}

export async function read(variables: Variables, given: unknown): Promise<Outcome> {
  const requestId = typeof given === 'string' ? given.trim().toLowerCase() : '';
  if (!REQUEST_ID.test(requestId)) {
    return noResult('error', '`requestId` must be the one that start-evaluation returned.');
  }
  try {
    const github = new GitHub(readSettings(variables));
    const run = await github.findRun(requestId);
    if (!run) {
      const message = 'No recent run has this request id. A new run can take a minute to be listed.';
      return { ...noResult('missing', message), requestId };
    }
    const outcome = await outcomeOf(github, run).catch(failure);
    return { ...outcome, requestId, ref: run.head_branch, runUrl: run.html_url };
  } catch (error) {
    return { ...failure(error), requestId };
  }
}
