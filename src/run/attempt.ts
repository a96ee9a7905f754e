import type { GradeRequest } from '../checks/check-kind.js';
import { digest } from '../core/json.js';
import { needsSteps } from '../hosts/command/turn.js';
import type { TrialRequest } from '../hosts/host.js';
import type { ModelClient } from '../model/model.js';
import type { Trace } from '../schema/trace.js';
import type { Grade, Trial } from '../schema/trial.js';
import type { Slot } from '../stats/case-record.js';
import type { TrialIdentity, TrialSpec } from '../store/identity.js';
import type { ModelSpec } from '../suite/config.js';
import { type CaseSpec, callsModelDirectly } from '../suite/suite.js';
import type { Parts } from './parts.js';

export type UnjudgedRequest = Omit<GradeRequest, 'judge' | 'threshold'>;

interface AttemptSteps {
  client: ModelClient;
  trace(request: TrialRequest, client: ModelClient): Promise<Trace>;
  grade(request: UnjudgedRequest, judge: ModelSpec | undefined, client: ModelClient): Promise<Grade>;
}

const SERIES: readonly Slot['series'][] = ['sample', 'confirm', 'round', 'blame'];

/** Distinct for each of a case's trials, since a user's agent may seed itself with it. */
function trialNumber({ series, index }: Slot): number {
  return SERIES.indexOf(series) * 1000 + index;
}

/**
 * The question that a whole trace answers as a part. A host refuses a transcript that lacks what the checks look at,
 * so a trace serves only checks that look at the same.
 */
function traceQuestion(runKey: string, spec: CaseSpec): string {
  const kinds = [spec, ...spec.turns].map(({ checks }) => [...new Set(checks.map(({ kind }) => kind))]);
  return digest(runKey, [kinds, needsSteps(spec), spec.shouldTrigger]);
}

/** Runs a trial and grades it, once, with every request going through its `parts`. */
export async function attemptTrial(
  { variant: { target, model }, version, judge, simulator, slot, control = false }: TrialSpec,
  { runKey }: TrialIdentity,
  parts: Parts,
  steps: AttemptSteps,
): Promise<Trial> {
  const request = { target, settings: version.settings, caseSpec: version.case.spec, control };
  const client = parts.through(steps.client);
  const run = (): Promise<Trace> =>
    steps.trace({ ...request, model, simulator, trial: trialNumber(slot) }, client);
  const trace = await (callsModelDirectly(target.spec.host)
    ? parts.once(traceQuestion(runKey, request.caseSpec), run)
    : run());
  // Taken before the judge asks anything, so that it names the agent's requests alone.
  const requests = parts.asked();
  return { trace, grade: await steps.grade({ ...request, trace }, judge, client), requests };
}
