import { posix } from 'node:path';
import type { Problem } from '../core/errors.js';
import { isObject } from '../core/json.js';
import type { Revision } from '../git/revision.js';
import { REGISTRY } from '../registry.js';
import { type Config, type ConfigSettings, toModelSpec } from '../suite/config.js';
import { CONFIG_NAMES } from '../suite/file-names.js';
import { Loader } from '../suite/loader.js';
import { configSchema, type WrittenConfig } from '../suite/schema/config.js';
import { toList } from '../suite/schema/values.js';
import { toHost } from '../suite/suite-settings.js';
import { validate } from '../suite/validate.js';
import { rootGlobs, type WrittenFile } from '../suite/written-file.js';
import { findIdleCases } from './find-suites.js';
import { toEntries } from './suite-entries.js';

interface LoadedConfig {
  config: Config;
  problems: Problem[];
}

const SECTIONS = ['gate', 'budget', 'scrub', 'ignore', 'exclude', 'env', 'suites'];

/** `directory` is from the repository root, which is `''`. */
export function defaultConfig(directory: string): Config {
  return toConfig(configSchema(REGISTRY).parse({}), posix.join(directory, CONFIG_NAMES[0]), false);
}

/** Never throws for bad input. Whatever is absent or unreadable takes its default. */
export async function loadConfig(revision: Revision, directory: string): Promise<LoadedConfig> {
  const { config, problems } = await findConfig(revision, directory);
  const idle = await findIdleCases(revision, config, directory);
  const warnings = idle.map(
    ({ path, hint }): Problem => ({ severity: 'warning', path, line: 1, message: hint }),
  );
  return { config, problems: [...problems, ...warnings] };
}

async function findConfig(revision: Revision, directory: string): Promise<LoadedConfig> {
  const present: string[] = [];
  for (const path of CONFIG_NAMES.map((name) => posix.join(directory, name))) {
    if ((await revision.resolve(path)) !== undefined) present.push(path);
  }
  const [path, second] = present;
  if (path === undefined) return { config: defaultConfig(directory), problems: [] };
  const loader = new Loader(revision);
  if (second) loader.fileError(second, `"${path}" exists too. Keep one of them.`);
  const config = (await readConfig(revision, loader, path)) ?? {
    ...defaultConfig(directory),
    path,
    exists: true,
  };
  return { config, problems: loader.sortedProblems() };
}

async function readConfig(revision: Revision, loader: Loader, path: string): Promise<Config | undefined> {
  const content = await loader.content(path);
  if ('fault' in content) return loader.fileError(path, `This ${content.fault}`);
  const file = loader.ownFile(path, content.text);
  // A section whose lines are all commented out.
  for (const key of SECTIONS) if (isObject(file.value) && file.value[key] === null) delete file.value[key];
  const written = validate(file, configSchema(REGISTRY));
  if (!written || !file.isReadable) return undefined;

  const config = toConfig(written, path, true);
  const { gate, scrub } = config.policy;
  if ((gate.screenTrials ?? 0) > gate.maxTrials) {
    file.error(
      ['gate', 'screen_trials'],
      `"screen_trials" must be at most "max_trials", which is ${gate.maxTrials}.`,
    );
    gate.screenTrials = undefined;
  }
  const patterns: string[] = [];
  for (const [index, pattern] of scrub.patterns.entries()) {
    if (await loader.checkRegex(file, ['scrub', 'patterns', index], pattern)) patterns.push(pattern);
  }
  scrub.patterns = patterns;
  config.policy.ignore = await rootGlobs(revision, file, ['ignore'], written.ignore);
  config.policy.exclude = await rootGlobs(revision, file, ['exclude'], written.exclude);
  config.defaults = toDefaults(file, written.host);
  config.suites = await toEntries(revision, file, written.suites);
  return config;
}

function toConfig({ gate, budget, scrub, ...written }: WrittenConfig, path: string, exists: boolean): Config {
  return {
    path,
    exists,
    model: toModelSpec(written.model),
    judge: toModelSpec(written.judge),
    simulator: toModelSpec(written.simulator),
    control: written.control,
    policy: {
      gate: {
        threshold: gate.threshold,
        minPassRate: gate.min_pass_rate,
        falseAlarm: gate.false_alarm,
        maxTrials: gate.max_trials,
        screenTrials: gate.screen_trials,
        alreadyFailing: gate.already_failing,
        alreadyFlaky: gate.already_flaky,
        criticalTrials: gate.critical_trials,
        unseen: gate.unseen,
        formatting: gate.formatting,
        changedExpectations: gate.changed_expectations,
        withoutKey: gate.without_key,
        failOn: gate.fail_on,
      },
      budget: {
        requests: budget.requests,
        tokens: budget.tokens,
        cost: budget.cost,
        minutes: budget.minutes,
        blameTrialsPerCase: budget.blame_trials_per_case,
        blameTrialsPerRun: budget.blame_trials_per_run,
      },
      scrub: { patterns: toList(scrub.patterns), allow: toList(scrub.allow) },
      ignore: [],
      exclude: [],
      env: toList(written.env),
    },
    suites: [],
  };
}

/** Undefined when there is no `host`, or after reporting it, so that it is reported once and not by every suite. */
function toDefaults(file: WrittenFile, written: WrittenConfig['host']): ConfigSettings | undefined {
  const [host, place] = [file.valueAt(['host']), file.placeAt(['host'])];
  if (written === undefined || host === undefined || !place) return undefined;
  if (!toHost({ file, written: { host: written } }, REGISTRY.hosts)) return undefined;
  const { line } = place;
  return { line, settings: { host }, place: { line, keys: new Map([['host', place]]) } };
}
