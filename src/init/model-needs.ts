import { parse } from 'yaml';
import { objectAt } from '../core/json.js';
import type { Vendor } from '../model/provider.js';
import { providerOf } from '../model/routing.js';
import { judgesOf, REGISTRY } from '../registry.js';
import { toModelSpec } from '../suite/config.js';
import type { Suite } from '../suite/suite.js';
import type { NewFile, Project } from './project.js';

/** What the gate will need before it can call its models. */
export interface ModelNeeds {
  /** The config must still be given a model. */
  lacksModel: boolean;
  /** Some suite names its own. */
  hasOwnModels: boolean;
  /** Those whose keys it will need. */
  vendors: Vendor[];
}

/** `listed` are the suites that entries bring, and `written` the new suites and gaps. */
export function modelNeeds(
  project: Project,
  listed: readonly Suite[],
  written: readonly NewFile[],
): ModelNeeds {
  const { config, flags, access } = project;
  const model = config.exists ? config.model : toModelSpec(flags.model);
  const suites = [...project.suites.flatMap(({ suite }) => suite ?? []), ...listed];
  const hasOwnModels = suites.some(({ target }) => target.model);
  const isSelfSufficient =
    hasOwnModels &&
    suites.every(({ target }) => target.model || target.host.traits.ownsModel) &&
    written.every(({ text }) => objectAt(parse(text)).model);
  const lacksModel = !model && !isSelfSufficient;

  const named = [
    model,
    config.judge,
    ...suites.flatMap(({ target, settings }) => [target.model, settings.judge]),
    ...suites.flatMap(({ cases }) => cases.flatMap(({ spec }) => judgesOf(spec))),
  ];
  // Only a model's `api` counts, since a name that only Claude Code knows takes Anthropic's key too.
  const apis = [...(lacksModel ? [undefined] : []), ...named.flatMap((spec) => (spec ? [spec.api] : []))];
  const routes = { ...access, providers: REGISTRY.providers };
  const vendors = apis.map((api) => providerOf({ name: '', api, params: {} }, routes).vendor);
  return { lacksModel, hasOwnModels, vendors: [...new Set(vendors)] };
}
