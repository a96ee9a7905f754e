// A question for a model is put as a trial, so that its answer is scrubbed, cached and recorded like any other.

import { isObject, type JsonObject, parseJson } from '../core/json.js';
import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import type { Revision } from '../git/revision.js';
import { withOverlay } from '../git/tree-revision.js';
import { loadSuite } from '../load/load-suite.js';
import type { PlanContext } from '../plan/context.js';
import type { FoundSuite } from '../plan/suite-pairs.js';
import { loadVariant } from '../plan/variants.js';
import { outputOf } from '../schema/trace.js';
import type { Trial } from '../schema/trial.js';
import type { TrialSpec } from '../store/identity.js';
import type { ConfigSettings, ModelSpec } from '../suite/config.js';

/**
 * Loads a suite that exists only in memory, as though the head held it with these files. It gets the default
 * host only from `defaults`, since a question or a smoke set is no reason to run the repository's code.
 */
export async function loadVirtual(
  context: PlanContext,
  path: string,
  files: Record<string, string>,
  defaults?: ConfigSettings,
): Promise<{ revision: Revision; found: FoundSuite }> {
  const overlay = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const revision = withOverlay(context.sides.head, overlay);
  const source = { path, format: OWN_FORMAT.name };
  const config = { path: context.settings.head.path, defaults };
  const found: FoundSuite = { source, ...(await loadSuite(revision, source, config)) };
  return { revision, found };
}

/** The trial that shows `material` to a model, as JSON. Undefined when that does not load, as when it is too large. */
export async function questionOf(
  prompt: string,
  material: object,
  model: ModelSpec | undefined,
  context: PlanContext,
): Promise<TrialSpec | undefined> {
  const path = 'stepgate-drafting.eval.yaml';
  const cases = [{ name: 'draft', input: JSON.stringify(material), output: { contains: 'cases' } }];
  const { revision, found } = await loadVirtual(context, path, {
    'stepgate-drafting.md': prompt,
    [path]: JSON.stringify({ target: 'stepgate-drafting.md', cases }),
  });
  const { suite } = found;
  const variant = suite && (await loadVariant(revision, suite.target, model, [], context.changed)).variant;
  if (!suite?.cases[0] || !variant) return undefined;
  const version = { case: suite.cases[0], settings: suite.settings };
  return { suitePath: path, side: 'head', variant, version, slot: { series: 'sample', index: 0 } };
}

/** The JSON object in a reply, whatever stands around it. Empty when there is none. */
export function answerOf({ trace }: Trial): JsonObject {
  const reply = outputOf(trace);
  const parsed = parseJson(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1));
  return isObject(parsed) ? parsed : {};
}
