import { SideError, StopError, TrialError } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import type { HostContext, HostTrial, TrialRequest } from '../host.js';
import type { CommandResult } from '../process/shell.js';
import type { Home } from './home.js';

/** The variables that let Claude Code in. */
export const CLAUDE_KEYS = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'];

export const PROXIES = ['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'].flatMap((name) => [
  name,
  name.toLowerCase(),
]);

export interface Preparation {
  request: HostTrial;
  home: Home;
  /** The root of the trial's copy of the repository. */
  root: string;
  /** Text to add to the program's own system prompt. */
  system: string;
  /** The suite's `host.args`. */
  args: readonly string[];
}

/** One trial's conversation with an installed program. */
export interface Invocation {
  /** The arguments for a turn, whose message comes on standard input. `resumed` is the session to go on with. */
  argumentsFor(resumed: string | undefined): string[];
  /** What the user would type to invoke the target with these arguments. */
  wordInvocation(typed: string): Promise<string>;
  /** What the message itself loaded, which neither program reports as an event. */
  invokedBy(message: string, events: readonly JsonObject[]): string[];
}

/** What differs between Claude Code and Codex. */
export interface CodingAgent {
  name: string;
  program: string;
  npmPackage: string;
  keySetting: string;
  /** The instructions file that it reads in the workspace, and the one in its home. */
  instructions: { workspace: string; home: string };
  /** Input tokens that surely are this turn's own. Absent when the program always reports a session's total. */
  ownInputIn?(events: readonly JsonObject[]): number;
  /** The variables with which it reaches its model. Throws a StopError when there is no key. */
  environment(context: HostContext): Record<string, string>;
  /** Installs the target in the home. */
  prepare(preparation: Preparation): Promise<Invocation>;
  sessionIn(events: readonly JsonObject[]): string | undefined;
  /** The HTTP status with which the endpoint ended the turn. */
  refusalIn(events: readonly JsonObject[]): { status: number; message: string } | undefined;
}

const NO_CREDIT = /credit balance is too low/i;

/** Going without any of these would test something other than what the suite says. */
export function refuseUnsupported({ name }: CodingAgent, { target, settings, caseSpec }: TrialRequest): void {
  const { ref, tools, knowledge } = target.spec;
  const remedy = 'Remove that, or remove "host" to use the built-in one.';
  if (ref.kind === 'mcp') {
    throw new SideError(`An MCP target cannot run on ${name}. Remove "host" to use the built-in one.`);
  }
  if (tools.length > 0 || Object.keys(settings.mocks).length > 0 || knowledge !== undefined) {
    throw new SideError(
      `${name} runs its own tools, so the suite cannot have "tools" or "knowledge". ${remedy}`,
    );
  }
  if (Object.keys(caseSpec.mocks).length > 0) {
    throw new TrialError(
      `${name} runs its own tools, so a case cannot have "tool_results". ${remedy}`,
      false,
    );
  }
  if (caseSpec.history.length > 0) {
    throw new TrialError(
      `${name} cannot start from a written "history". Use "turns", which run live.`,
      false,
    );
  }
}

/** Throws for a failure that another attempt would meet again. The transcript's reader reports the rest. */
export function stopIfFinal(agent: CodingAgent, result: CommandResult, events: readonly JsonObject[]): void {
  const { name, program, npmPackage, keySetting } = agent;
  if (result.exitCode === 127 && result.stderr.includes(`spawn ${program} ENOENT`)) {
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
