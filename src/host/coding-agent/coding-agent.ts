import type { JsonObject } from '../../core/json.js';
import type { HostContext, TrialRequest } from '../host.js';
import type { Home } from './home.js';

export interface Preparation {
  request: TrialRequest;
  home: Home;
  /** The root of the trial's copy of the repository. */
  root: string;
  /** Text to add to the program's own system prompt. */
  system: string;
  /** The suite's `host.args`. */
  args: readonly string[];
}

/** One trial's conversation with an installed program. */
export interface Session {
  /** The arguments for a turn, whose message comes on standard input. `resumed` is the session to go on with. */
  argumentsFor(resumed: string | undefined): string[];
  /** What the user would type for this turn. */
  wordTurn(input: string, index: number): Promise<string>;
  /** What the message itself loaded, which neither program reports as an event. */
  invokedBy(message: string, events: readonly JsonObject[]): string[];
}

export interface Access {
  env: Record<string, string>;
  prepare(preparation: Preparation): Promise<Session>;
}

/** What differs between Claude Code and Codex. */
export interface CodingAgent {
  name: string;
  program: string;
  npmPackage: string;
  /** The instructions file that it reads in the workspace, and the one in its home. */
  instructions: { workspace: string; home: string };
  /** Usage in a resumed session includes the earlier turns. */
  hasRunningUsage: boolean;
  /** How it reaches its model. Throws a StopError when there is no key. */
  access(context: HostContext): Access;
  sessionIn(events: readonly JsonObject[]): string | undefined;
  /** The HTTP status with which the endpoint ended the turn. */
  refusalIn(events: readonly JsonObject[]): { status: number; message: string } | undefined;
  keySetting: string;
}
