import type { Revision } from '../git/revision.js';
import type { AgentUse, ModelClient } from '../model/model.js';
import type { Trace, Turn } from '../schema/trace.js';
import type { ModelSpec } from '../suite/config.js';
import type { Keys } from '../suite/schema/settings.js';
import type { CaseSettings, CaseSpec } from '../suite/suite.js';
import type { HostSyntax } from '../suite/syntax.js';
import type { Target } from '../target/target.js';
import type { Checkouts } from './process/checkouts.js';
import type { ProcessContext } from './process/environment.js';
import type { TrialFolder } from './process/trial-folder.js';

/** What every host of one run shares. */
export interface HostContext extends ProcessContext {
  client: ModelClient;
  checkouts: Checkouts;
  /** Every suite of a revision, since an agent must not read its cases. */
  suitePaths(revision: Revision): Promise<string[]>;
}

export interface TrialRequest {
  target: Target;
  /** Absent only for a host that brings its own model. */
  model?: ModelSpec;
  /** Plays the user of a case that has one. The same on both sides. */
  simulator?: ModelSpec;
  /** Run without the target. */
  control: boolean;
  settings: CaseSettings;
  caseSpec: CaseSpec;
  trial: number;
}

/** One trial, as its host is given it. */
export interface HostTrial extends TrialRequest {
  context: HostContext;
  /** The trial's private copy of its side, made on first use. `verify` runs there, and written files are read. */
  checkout(): Promise<TrialFolder>;
  /** Runs after the last turn, or after an error. */
  defer(cleanUp: () => Promise<void>): void;
}

/** What the agent did in reply to one message, and what that took. */
export interface TurnResult extends AgentUse, Pick<Trace, 'seconds' | 'halt' | 'stoppedAtTrigger'> {
  turn: Turn;
  /** Skills activated in this turn. Absent when the host cannot observe that. */
  skills?: string[] | null;
}

/** One trial's conversation with an agent. */
export interface Session {
  /** `soFar` holds the earlier turns. What the agent gets wrong is in the result, and is no error. */
  send(input: string, soFar: Trace): Promise<TurnResult>;
  /** Adds to the trace what only the host knows. */
  finish?(trace: Trace): Trace | Promise<Trace>;
}

/** Something that runs an agent. It rejects with a TrialError, a SideError or a StopError. */
export interface Host<Options = unknown, Schema extends Keys = Keys> extends HostSyntax<Options, Schema> {
  /** `options` are what `read` gave. */
  open(trial: HostTrial, options: Options): Promise<Session>;
}
