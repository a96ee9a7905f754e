import { SideError, StopError, TrialError } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import type { TrialRequest } from '../host.js';
import type { Outcome } from '../process/shell.js';
import type { CodingAgent } from './coding-agent.js';

const NO_CREDIT = /credit balance is too low/i;

/** Going without any of these would examine something other than what the suite says. */
export function refuseUnsupported({ name }: CodingAgent, { subject, settings, exam }: TrialRequest): void {
  const { target, tools, knowledge } = subject.spec;
  const remedy = 'Remove that, or remove "host" to use the built-in one.';
  if (target.kind === 'mcp') {
    throw new SideError(`An MCP target cannot run on ${name}. Remove "host" to use the built-in one.`);
  }
  if (tools.length > 0 || Object.keys(settings.mocks).length > 0 || knowledge !== undefined) {
    throw new SideError(
      `${name} runs its own tools, so the suite cannot have "tools" or "knowledge". ${remedy}`,
    );
  }
  if (Object.keys(exam.mocks).length > 0) {
    throw new TrialError(
      `${name} runs its own tools, so a case cannot have "tool_results". ${remedy}`,
      false,
    );
  }
  if (exam.history.length > 0) {
    throw new TrialError(
      `${name} cannot start from a written "history". Use "turns", which run live.`,
      false,
    );
  }
}

/** Throws for a failure that another attempt would meet again. The transcript's reader reports the rest. */
export function stopIfFinal(agent: CodingAgent, outcome: Outcome, events: readonly JsonObject[]): void {
  const { name, program, npmPackage, keySetting } = agent;
  if (outcome.exitCode === 127 && outcome.stderr.includes(`spawn ${program} ENOENT`)) {
    throw new SideError(
      `${name} is not installed: there is no "${program}" on PATH. Install it first, with "npm install --global ${npmPackage}".`,
    );
  }
  const refusal = agent.refusalIn(events);
  if (!refusal) return;
  const { status, message } = refusal;
  if (status === 402 || NO_CREDIT.test(message)) {
    throw new StopError('endpoint', `${name} has no quota left (${message}). Add credit or use another key.`);
  }
  if (status === 401 || status === 403) {
    throw new StopError('endpoint', `The endpoint did not let ${name} in (${message}). Check ${keySetting}.`);
  }
  if (status === 404) {
    throw new SideError(
      `${name} did not find its model or API (${message}). Check "model" and the base URL.`,
    );
  }
}
