import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runNode, type Sample } from './measure.js';
import type { Counts, LoopbackModel } from './model.js';
import { BASE_PROMPT, CONCURRENCY, createOrderDesk, HEAD_PROMPT, MODEL, orderCases } from './order-desk.js';
import { runPromptfoo } from './promptfoo.js';
import type { Setting } from './row.js';
import { runStepgate } from './stepgate.js';

const BARE_CLIENT = fileURLToPath(new URL('bare-client.mjs', import.meta.url));

interface Variation {
  flags?: string[];

  /** Expected, when not one for each trial. */
  requests?: number;
}

export interface Tools {
  stepgate(variation?: Variation): Promise<Sample>;
  bare(): Promise<Sample>;
  promptfoo(entry: string): Promise<Sample>;
}

/** The tools on the same cases. Each throws unless it did all of the work, and no more. */
export function toolsFor(setting: Setting, model: LoopbackModel, count: number): Tools {
  const { scratch } = setting;
  const cases = orderCases(count);
  const root = createOrderDesk(scratch, cases, HEAD_PROMPT);
  const prompts = [BASE_PROMPT, HEAD_PROMPT];
  const trials = count * prompts.length;
  const work = join(mkdtempSync(join(scratch, 'bare-')), 'work.json');
  writeFileSync(
    work,
    JSON.stringify({ url: model.url, model: MODEL, concurrency: CONCURRENCY, prompts, cases }),
  );

  function verify(tool: string, passed: number, counts: Counts, requests = trials): void {
    const starts = requests === 0 ? 0 : prompts.length;
    deepStrictEqual(
      { tool, passed, requests: counts.requests, starts: counts.starts },
      { tool, passed: trials, requests, starts },
    );
  }

  return {
    async stepgate({ flags = ['--no-cache'], requests } = {}) {
      const args = ['run', '--concurrency', `${CONCURRENCY}`, ...flags];
      const run = await runStepgate(setting, model, root, args);
      const passed = run.cases.reduce((sum, { base, head }) => sum + (base?.passed ?? 0) + head.passed, 0);
      verify('stepgate', passed, run, requests);
      return run;
    },
    async bare() {
      const run = runNode([BARE_CLIENT, work], { scratch, cwd: scratch });
      if (run.exitCode !== 0) throw new Error(`The bare client failed:\n${run.stderr}`);
      const results: { passed: boolean }[] = JSON.parse(run.stdout);
      verify('bare client', results.filter(({ passed }) => passed).length, await model.takeCounts());
      return run;
    },
    async promptfoo(entry) {
      const run = runPromptfoo(entry, scratch, model.url, cases);
      verify('promptfoo', run.passed, await model.takeCounts());
      return run;
    },
  };
}
