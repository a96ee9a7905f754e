import {
  formatProblem,
  InputError,
  isError,
  messageOf,
  StepgateError,
  StopError,
} from '../../core/errors.js';
import { count } from '../../core/wording.js';
import type { Report } from '../../schema/report.js';
import { type Scrubbed, type Scrubber, trusted } from '../../scrub/scrubbed.js';

export function emptyReport(directory: string, startedAt: number): Report {
  return {
    schemaVersion: 1,
    verdict: 'ERROR',
    reasons: [],
    base: null,
    head: '',
    headIsWorkingTree: false,
    directory,
    createdAt: new Date(startedAt).toISOString(),
    failOn: 'fail',
    usage: { requests: 0, inputTokens: 0, outputTokens: 0, trials: 0, cachedTrials: 0, seconds: 0 },
    targets: [],
    broadDrops: [],
    problems: [],
    flags: [],
    notes: [],
  };
}

export function stoppedBy(error: unknown): Partial<Report> {
  if (error instanceof StopError) return { stop: { kind: error.kind, message: error.message } };
  if (!(error instanceof StepgateError)) {
    const message = `stepgate failed unexpectedly: ${messageOf(error)}`;
    return { stop: { kind: 'bug', message }, notes: [String((error as Error)?.stack ?? error)] };
  }
  const problems = error instanceof InputError ? error.problems : [];
  const [first, ...rest] = problems.filter(isError);
  const more = rest.length > 0 ? ` (and ${count(rest.length, 'more error')})` : '';
  return {
    stop: { kind: 'input', message: first ? `${formatProblem(first)}${more}` : error.message },
    problems,
  };
}

/** When scrubbing fails, nothing is left of the report but that error. */
export async function scrubReport(report: Report, scrubber: Scrubber): Promise<Scrubbed<Report>> {
  try {
    return await scrubber.scrub(report);
  } catch (error) {
    const cause = error instanceof StepgateError ? ` ${error.message}` : '';
    const message = `The results could not be scrubbed of secrets, so they are withheld.${cause}`;
    const { base, head, createdAt, shard } = report;
    const withheld = {
      ...emptyReport('', Date.parse(createdAt)),
      base,
      head,
      shard: shard && { ...shard, targets: [] },
    };
    return trusted({ ...withheld, reasons: [message], stop: { kind: 'bug', message } });
  }
}
