import type { TrialRequest } from '../../src/hosts/host.js';
import { defaultConfig } from '../../src/load/load-config.js';
import { withRuntime } from '../../src/run/runtime.js';
import { scrubberFor } from '../../src/run/scrubber.js';
import type { CaseSettings, CaseSpec, TargetSpec } from '../../src/suite/suite.js';
import { chooseCatalog } from '../../src/target/catalog.js';
import { loadTarget } from '../../src/target/load-target.js';
import { type Script, type Scripted, startModelServer } from '../support/model-server.js';
import type { Files } from '../support/repository.js';
import { revisionOf } from '../target/targets.js';

interface Trial {
  files: Files;
  spec: TargetSpec;
  /** A test double for the model. A list is its replies in order, and then it says "Done". */
  script: Script | Scripted[];
  caseSpec?: Partial<CaseSpec>;
  settings?: Partial<CaseSettings>;
  control?: boolean;
  api?: 'chat' | 'responses';
}

export const turnsOf = (...inputs: string[]) => inputs.map((input) => ({ input, checks: [] }));

/** Runs one trial through the real loader, host and client. */
export async function runTrial({
  files,
  spec,
  script,
  caseSpec,
  settings,
  control = false,
  api = 'chat',
}: Trial) {
  let asked = 0;
  const server = await startModelServer(Array.isArray(script) ? () => script[asked++] ?? 'Done' : script);
  const revision = await revisionOf(files);
  const target = (await loadTarget(revision, spec, await chooseCatalog(revision, spec, undefined, '')))!;
  const options = { endpoint: { baseUrl: server.url }, env: {}, directory: '' };
  const request: TrialRequest = {
    target,
    model: { name: 'scripted', api, params: {} },
    control,
    trial: 0,
    settings: {
      surface: 'auto',
      mocks: {},
      testers: {},
      ignoreArguments: [],
      maxSteps: 20,
      timeoutSeconds: 60,
      ...settings,
    },
    caseSpec: {
      history: [],
      vars: {},
      files: {},
      mocks: {},
      turns: turnsOf('Hello'),
      checks: [],
      ignoreTools: [],
      ...caseSpec,
    },
  };
  const trace = await withRuntime(options, defaultConfig('').policy, scrubberFor(options), (runtime) =>
    runtime.trace(request),
  );
  return { trace, steps: trace.turns.flatMap((turn) => turn.steps), requests: server.requests };
}
