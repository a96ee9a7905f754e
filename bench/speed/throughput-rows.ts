import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type Medians, race, type Sample } from './measure.js';
import { withModel } from './model.js';
import { atLeast, atMost, type Finding, type Setting } from './row.js';
import { type Tools, toolsFor } from './tools.js';

type Lanes = Record<string, () => Promise<Sample>>;

const findingsOf = (times: Record<string, Medians>): Finding[] =>
  Object.values(times).map(({ finding }) => finding);

function promptfooLane({ promptfoo }: Setting, tools: Tools): Lanes {
  return promptfoo ? { promptfoo: () => tools.promptfoo(promptfoo) } : {};
}

function againstPromptfoo({ promptfoo, stepgate }: Record<string, Medians>, factor: number): Finding {
  const measure = 'promptfoo / stepgate';
  if (!promptfoo || !stepgate) return { measure, value: 'not measured', target: `≥ ${factor}×` };
  return atLeast(measure, promptfoo.seconds / stepgate.seconds, factor);
}

export function fiftyCases(setting: Setting): Promise<Finding[]> {
  return withModel(0, async (model) => {
    const tools = toolsFor(setting, model, 50);
    const lanes = { stepgate: tools.stepgate, 'bare client': tools.bare, ...promptfooLane(setting, tools) };
    // An untimed round fills the file cache, and lets promptfoo make its database.
    await race(lanes, 1);
    const times = await race(lanes, setting.repeats ?? 7);
    return [...findingsOf(times), againstPromptfoo(times, 5)];
  });
}

export function fiveThousandCases(setting: Setting): Promise<Finding[]> {
  return withModel(0, async (model) => {
    const tools = toolsFor(setting, model, 5000);

    const lanes = {
      stepgate: tools.stepgate,
      'bare client': tools.bare,
    };
    const times = {
      ...(await race(lanes, setting.repeats ?? 5)),
      // Once, because it takes a minute or more.
      ...(await race(promptfooLane(setting, tools), 1)),
    };

    return [
      ...findingsOf(times),
      againstPromptfoo(times, 10),
      atMost('peak memory', times.stepgate.mebibytes, 450, ' MiB'),
    ];
  });
}

export function slowModel(setting: Setting): Promise<Finding[]> {
  return withModel(200, async (model) => {
    const tools = toolsFor(setting, model, 500);
    const times = await race({ stepgate: tools.stepgate, 'bare client': tools.bare }, setting.repeats ?? 3);
    const ratio = times.stepgate.seconds / times['bare client'].seconds;
    return [...findingsOf(times), atMost('stepgate / bare client', ratio, 1.1)];
  });
}

/** What the report files and the cache add. These have no target. */
export function extras(setting: Setting): Promise<Finding[]> {
  return withModel(0, async (model) => {
    const { stepgate } = toolsFor(setting, model, 5000);
    const newFolder = (): string => mkdtempSync(join(setting.scratch, 'extras-'));
    let cache = '';
    const lanes: Lanes = {
      'no cache': stepgate,
      'no cache, --out': () => stepgate({ flags: ['--no-cache', '--out', newFolder()] }),

      'empty cache': () => {
        cache = newFolder();
        return stepgate({ flags: ['--cache-dir', cache] });
      },
      'full cache': () => stepgate({ flags: ['--cache-dir', cache], requests: 0 }),
    };
    return findingsOf(await race(lanes, setting.repeats ?? 3));
  });
}
