import { posix } from 'node:path';
import type { Problem } from '../core/errors.js';
import { isObject, type JsonObject } from '../core/json.js';
import { failingReason } from '../formats/outside-file.js';
import type { Revision } from '../git/revision.js';
import { REGISTRY } from '../registry.js';
import { type Config, type FailingMark, type SuiteEntry, toModelSpec } from '../suite/config.js';
import { CONFIG_NAMES } from '../suite/file-names.js';
import { Loader } from '../suite/loader.js';
import { configSchema, type WrittenConfig } from '../suite/schema/config.js';
import { toList } from '../suite/schema/values.js';
import { validate } from '../suite/validate.js';
import { type At, rootGlobs, rootPath, type WrittenFile } from '../suite/written-file.js';
import { findIdleCases } from './load-suite.js';

interface LoadedConfig {
  config: Config;
  problems: Problem[];
}

const SECTIONS = ['gate', 'budget', 'scrub', 'ignore', 'env', 'suites'];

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
  const config = (await readConfig(loader, path)) ?? { ...defaultConfig(directory), path, exists: true };
  return { config, problems: loader.sortedProblems() };
}

async function readConfig(loader: Loader, path: string): Promise<Config | undefined> {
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
  config.policy.ignore = await rootGlobs(loader.revision, file, ['ignore'], written.ignore);
  config.suites = toEntries(file, written.suites);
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
      env: toList(written.env),
    },
    suites: [],
  };
}

function toEntries(file: WrittenFile, written: WrittenConfig['suites']): SuiteEntry[] {
  const entries = new Map<string, SuiteEntry>();
  for (const [index, entry] of written.entries()) {
    const at = ['suites', index];
    const cases = rootPath(file, [...at, 'cases'], entry.cases);
    if (cases === undefined) continue;
    const first = entries.get(cases);
    const { cases: _path, known_failing: _marks, ...settings } = file.valueAt(at) as JsonObject;
    const marks = entry.known_failing && toMarks(file, [...at, 'known_failing'], entry.known_failing);
    if (first) file.error(at, `"${cases}" is already listed on line ${first.line}. Keep one entry.`);
    else entries.set(cases, { cases, line: file.lineAt(at), marks, settings, place: file.placeAt(at) });
  }
  return [...entries.values()];
}

function toMarks(file: WrittenFile, at: At, written: Record<string, boolean | string>): FailingMark[] {
  return Object.entries(written).flatMap(([name, why]) => {
    const reason = failingReason(why);
    return reason === undefined ? [] : [{ name, reason, line: file.lineAt([...at, name]) }];
  });
}
