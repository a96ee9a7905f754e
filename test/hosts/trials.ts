import { onTestFinished } from 'vitest';
import { createHosts } from '../../src/hosts/hosts.js';
import { createModelClient } from '../../src/model/client.js';
import { REGISTRY } from '../../src/registry.js';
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
  const shared = { endpoint: { baseUrl: server.url }, env: {}, signal: new AbortController().signal };
  const budget = { requests: 100, tokens: 1e7, minutes: 5, blameTrialsPerCase: 0, blameTrialsPerRun: 0 };
  const client = await createModelClient({
    providers: REGISTRY.providers,
    ...shared,
    budget,
    concurrency: 2,
  });
  onTestFinished(() => client.close());
  const trace = await createHosts({ ...shared, client, directory: '', allowedEnv: [] }).run({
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
  });
  return { trace, steps: trace.turns.flatMap((turn) => turn.steps), requests: server.requests };
}
