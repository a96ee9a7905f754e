import { isError, type Problem } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { globMatcher } from '../core/patterns.js';
import type { FileChange, Sides } from '../git/revision.js';
import { defaultConfig, loadConfig } from '../load/load-config.js';
import { hasEndpointFor } from '../model/routing.js';
import { REGISTRY } from '../registry.js';
import { isVersion1Recording } from '../store/trial-files.js';
import { type Config, type ModelSpec, type Policy, toModelSpec } from '../suite/config.js';
import { type ExemptEdits, findExemptEdits } from './exempt-edits.js';
import type { GateOptions } from './options.js';

/** The files that a change touches, less those that the policy ignores. */
class ChangeSet {
  readonly changes: FileChange[];
  /** Old and new names alike. */
  readonly paths: string[];
  readonly isIgnored: (path: string) => boolean;
  private readonly oldNames = new Map<string, string>();
  private readonly newNames = new Map<string, string>();

  /** `directory` is the gate's, so that this can be passed wherever a target is loaded. */
  constructor(
    changes: readonly FileChange[],
    ignore: readonly string[],
    readonly directory: string,
  ) {
    this.isIgnored = globMatcher(ignore);
    const namesOf = ({ path, from }: FileChange): string[] => (from === undefined ? [path] : [path, from]);
    this.changes = changes.filter((change) => !namesOf(change).every((path) => this.isIgnored(path)));
    this.paths = this.changes.flatMap(namesOf);
    for (const { path, from } of changes) {
      if (from === undefined) continue;
      this.oldNames.set(path, from);
      this.newNames.set(from, path);
    }
  }

  matching(globs: readonly string[]): string[] {
    const matches = globMatcher(globs);
    return this.paths.filter((path) => globs.includes(path) || matches(path));
  }

  onBase = (headPath: string): string => this.oldNames.get(headPath) ?? headPath;

  onHead = (basePath: string): string => this.newNames.get(basePath) ?? basePath;
}

/** Both sides' `stepgate.yaml`, and the policy that holds for this run. */
interface Settings {
  head: Config;
  /** The head's, when there is no baseline. */
  base: Config;
  policy: Policy;
  /** The change adds `stepgate.yaml`. */
  isAdoption: boolean;
  /** In the head's file. */
  problems: Problem[];
  flags: string[];
  notes: string[];
}

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function flatten({ gate, budget, scrub, ...lists }: Policy): Map<string, string> {
  const entries = Object.entries({ gate, budget, scrub }).flatMap(([section, values]) =>
    Object.entries(values).map(([key, value]) => [`${section}.${snakeCase(key)}`, value] as const),
  );
  return new Map(
    [...entries, ...Object.entries(lists)].map(([key, value]) => [key, canonicalJson(value) ?? 'unset']),
  );
}

/** As they are written, such as `gate.fail_on`. */
export function differingKeys(from: Policy, to: Policy): string[] {
  const [before, after] = [flatten(from), flatten(to)];
  return [...after.keys()].filter((key) => before.get(key) !== after.get(key));
}

function policyChanges(from: Policy, to: Policy): string[] {
  const [before, after] = [flatten(from), flatten(to)];
  return differingKeys(from, to).map(
    (key) => `${key} from ${before.get(key) ?? 'unset'} to ${after.get(key)}`,
  );
}

/** A change must not set the terms that it is judged on, so the policy is the baseline's. */
async function loadSettings(sides: Sides, { directory, model }: GateOptions): Promise<Settings> {
  const [head, base] = await Promise.all([
    loadConfig(sides.head, directory),
    sides.base && loadConfig(sides.base, directory),
  ]);
  const shared = { head: head.config, problems: head.problems, isAdoption: false, flags: [], notes: [] };
  if (!base) return { ...shared, base: head.config, policy: head.config.policy };

  if (head.config.exists && !base.config.exists) {
    const defaults = defaultConfig(directory).policy;
    const policy = {
      ...defaults,
      gate: { ...defaults.gate, alreadyFailing: head.config.policy.gate.alreadyFailing },
    };
    const waiting = policyChanges(policy, head.config.policy);
    const notes = waiting.length > 0 ? [`This policy applies once it is merged: ${waiting.join('; ')}.`] : [];
    // Until now the gate ran on the `model` input, if there is one.
    const former = toModelSpec(model || undefined) ?? head.config.model;
    return { ...shared, base: { ...base.config, model: former }, policy, isAdoption: true, notes };
  }

  const { policy } = base.config;
  const changes = head.problems.some(isError) ? [] : policyChanges(policy, head.config.policy);
  return {
    ...shared,
    base: base.config,
    policy,
    flags:
      changes.length > 0 ? [`The policy changes: ${changes.join('; ')}. This run used the baseline's.`] : [],
    notes: base.problems.some(isError)
      ? [`The baseline's ${base.config.path} has errors, so defaults stood in for what could not be read.`]
      : [],
  };
}

/** What every stage of planning reads. */
export interface PlanContext
  extends Pick<
    GateOptions,
    'directory' | 'model' | 'all' | 'isRelease' | 'isComparison' | 'provesAll' | 'only' | 'trials' | 'shard'
  > {
  sides: Sides;
  settings: Settings;
  changed: ChangeSet;
  exempt: ExemptEdits;
  /** There is a key, a custom URL or a recording to get this model's trials from or, with none, any model's. */
  hasEndpoint(model?: ModelSpec): boolean;
  /** Such a recording keeps its exit code, so every case that its release ran is run. */
  replaysVersion1: boolean;
}

/** Reads both sides' settings and what differs between them. */
export async function openContext(options: GateOptions, sides: Sides): Promise<PlanContext> {
  const { directory, model, all, isRelease, isComparison, provesAll, only, trials, shard } = options;
  const settings = await loadSettings(sides, options);
  const routes = { ...options, providers: REGISTRY.providers };
  const replaysVersion1 = options.replayDir !== undefined && isVersion1Recording(options.replayDir);
  const formatting = replaysVersion1 ? 'run' : settings.policy.gate.formatting;
  const changed = new ChangeSet(sides.changes, settings.policy.ignore, directory);
  return {
    directory,
    model,
    all,
    isRelease,
    isComparison,
    provesAll,
    only,
    trials,
    shard,
    sides,
    settings,
    changed,
    exempt: await findExemptEdits(sides, changed.changes, formatting),
    replaysVersion1,
    hasEndpoint: (spec) => Boolean(options.replayDir) || hasEndpointFor(spec, routes),
  };
}
