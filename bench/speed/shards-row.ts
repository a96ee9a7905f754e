import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { withModel } from './model.js';
import { BROKEN_PROMPT, createOrderDesk, orderCases } from './order-desk.js';
import { exactly, type Finding, type Setting } from './row.js';
import { type GateRun, runStepgate } from './stepgate.js';

/** One in ten regresses, which is as many as one run proves. */
const CASES = 100;

export function fourShards(setting: Setting): Promise<Finding[]> {
  const root = createOrderDesk(setting.scratch, orderCases(CASES), BROKEN_PROMPT);
  const out = mkdtempSync(join(setting.scratch, 'shards-'));
  return withModel(0, async (model) => {
    const stepgate = (...args: string[]): Promise<GateRun> => runStepgate(setting, model, root, args);
    const whole = await stepgate('run', '--no-cache');
    const sizes: number[] = [];
    for (const index of [1, 2, 3, 4]) {
      const shard = await stepgate(
        'run',
        '--no-cache',
        '--shard',
        `${index}/4`,
        '--out',
        join(out, `${index}`),
      );
      sizes.push(shard.cases.length);
    }
    const merged = await stepgate('merge', out);
    const statuses = new Map(whole.cases.map(({ name, status }) => [name, status]));
    const agreeing = merged.cases.filter(({ name, status }) => statuses.get(name) === status);
    return [
      { measure: 'cases in each shard', value: sizes.join(', ') },
      exactly('cases merged', merged.cases.length, CASES),
      exactly("with one run's status", new Set(agreeing.map(({ name }) => name)).size, CASES),
      exactly('regressed', merged.cases.filter(({ status }) => status === 'regressed').length, CASES / 10),
      exactly('verdict', merged.report.verdict, whole.report.verdict),
    ];
  });
}
