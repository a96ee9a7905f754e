import type { Sides } from '../../git/revision.js';
import type { GateOptions } from '../options.js';
import type { ChangeSet } from './change-set.js';
import type { Settings } from './settings.js';

/** What every stage of planning reads. */
export interface PlanContext extends Pick<GateOptions, 'directory' | 'model' | 'all' | 'caseGlob'> {
  sides: Sides;
  settings: Settings;
  changed: ChangeSet;
  /** There is a key, a custom URL or a recording to get trials from. */
  hasEndpoint: boolean;
}
