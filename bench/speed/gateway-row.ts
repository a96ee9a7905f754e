import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { median } from './measure.js';
import { withModel } from './model.js';
import { BASE_PROMPT } from './order-desk.js';
import { createRepository } from './repository.js';
import { atMost, exactly, type Finding, type Setting } from './row.js';
import { runStepgate } from './stepgate.js';

const CLIENT = fileURLToPath(new URL('gateway-client.mjs', import.meta.url));
const ROUNDS = 100;
const MOST_MILLISECONDS = 10;

interface Sample {
  route: 'direct' | 'gateway';
  stream: boolean;
  bytes: number;
  milliseconds: number;
}

function added(samples: readonly Sample[], stream: boolean): Finding[] {
  const medianOf = (route: Sample['route']): number =>
    median(
      samples.filter((one) => one.route === route && one.stream === stream).map((one) => one.milliseconds),
    );
  const [direct, gateway] = [medianOf('direct'), medianOf('gateway')];
  const mode = stream ? 'streamed' : 'not streamed';
  return [
    { measure: mode, value: `${direct.toFixed(2)} ms direct, ${gateway.toFixed(2)} ms through the gateway` },
    atMost(`added, ${mode}`, gateway - direct, MOST_MILLISECONDS, ' ms'),
  ];
}

/** One trial of the built command line, whose agent does the timing. */
export function gatewayDelay(setting: Setting): Promise<Finding[]> {
  const folder = mkdtempSync(join(setting.scratch, 'gateway-'));
  const [root, out] = [join(folder, 'repository'), join(folder, 'samples.json')];
  return withModel(0, async (model) => {
    const command = [process.execPath, CLIENT, model.url, setting.repeats ?? ROUNDS, out];
    createRepository(root, {
      'stepgate.yaml': stringify({ control: false, gate: { screen_trials: 1 } }),
      'prompt.md': BASE_PROMPT.repeat(25),
      'desk.eval.yaml': stringify({
        target: 'prompt.md',
        host: { run: command.map((word) => `'${word}'`).join(' ') },
        cases: [{ name: 'orders', input: 'Where is my parcel?', output: { contains: 'shipped' } }],
      }),
    });
    const run = await runStepgate(setting, model, root, ['run', '--no-cache', '--base', 'none']);
    const samples: Sample[] = JSON.parse(readFileSync(out, 'utf8'));
    return [
      { measure: 'a request', value: `${samples[0]?.bytes} bytes` },
      ...added(samples, false),
      ...added(samples, true),
      exactly('requests that the model saw', run.requests, samples.length),
      exactly('of which the report counts', run.report.usage.requests, samples.length / 2),
    ];
  });
}
