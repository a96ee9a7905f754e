import type { Sides } from '../../git/revision.js';
import type { GateOptions } from '../options.js';
import { ChangeSet } from './change-set.js';
import { loadSettings, type Settings } from './settings.js';

/** What every stage of planning reads. */
export interface PlanContext extends Pick<GateOptions, 'directory' | 'model' | 'all' | 'caseGlob'> {
  sides: Sides;
  settings: Settings;
  changed: ChangeSet;
  /** There is a key, a custom URL or a recording to get trials from. */
  hasEndpoint: boolean;
}

/** Reads both sides' settings and what differs between them. */
export async function openContext(options: GateOptions, known?: Sides): Promise<PlanContext> {
  const { directory, model, all, caseGlob } = options;
  const sides = known ?? (await options.sides());
  const settings = await loadSettings(sides, directory);
  return {
    directory,
    model,
    all,
    caseGlob,
    sides,
    settings,
    changed: new ChangeSet(sides.changes, settings.policy.ignore, directory),
    hasEndpoint: Boolean(options.endpoint.apiKey || options.endpoint.baseUrl || options.replayDir),
  };
}
