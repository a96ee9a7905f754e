import type { Environment } from '../core/environment.js';
import type { Endpoint, ModelClient } from '../model/model.js';
import type { Trace } from '../schema/trace.js';
import type { ModelSpec } from '../suite/config.js';
import type { CaseSettings, CaseSpec } from '../suite/suite.js';
import type { Target } from '../target/target.js';

/** What every host of one run shares. */
export interface HostContext {
  client: ModelClient;
  endpoint: Endpoint;
  /** Where commands run, from the repository root. `''` is the root. */
  directory: string;
  /** This process's variables. A child sees only those that it needs and `allowedEnv`. */
  env: Environment;
  allowedEnv: readonly string[];
  signal: AbortSignal;
}

export interface TrialRequest {
  target: Target;
  /** Absent only for a host that brings its own model. */
  model?: ModelSpec;
  /** Run without the target. */
  control: boolean;
  settings: CaseSettings;
  caseSpec: CaseSpec;
  trial: number;
}

export interface Hosts {
  /**
   * Runs one trial on the subject's host, preparing that side on first use. Rejects with a
   * TrialError, a SideError or a StopError; what the agent itself gets wrong is in the trace.
   */
  run(request: TrialRequest): Promise<Trace>;
  /** Ends servers and removes checkouts. */
  close(): Promise<void>;
}
