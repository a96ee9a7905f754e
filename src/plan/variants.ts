import { isDeepStrictEqual } from 'node:util';
import { InputError, type Problem } from '../core/errors.js';
import type { Revision } from '../git/revision.js';
import { REGISTRY } from '../registry.js';
import { variantFingerprint } from '../store/identity.js';
import { type Config, type ModelSpec, toModelSpec } from '../suite/config.js';
import type { Suite, TargetSpec } from '../suite/suite.js';
import { chooseCatalog } from '../target/catalog.js';
import { loadTarget } from '../target/load-target.js';
import type { LoadOptions, Variant } from '../target/target.js';
import type { PlanContext } from './context.js';

/** Neither field is set when the revision does not have the target. */
export interface LoadedVariant {
  variant?: Variant;
  fault?: InputError;
}

/** `fallback` is the `model` input, which never overrides a model that the side names. */
export function modelOf(
  spec: TargetSpec,
  config: Config,
  fallback: string | undefined,
): ModelSpec | undefined {
  return spec.model ?? config.model ?? toModelSpec(fallback || undefined);
}

export async function loadVariant(
  revision: Revision,
  spec: TargetSpec,
  model: ModelSpec | undefined,
  catalog: readonly string[],
  options: LoadOptions,
): Promise<LoadedVariant> {
  try {
    const target = await loadTarget(revision, spec, catalog, options, REGISTRY.templates);
    return { variant: target && { target, model: spec.model ?? target.model ?? model } };
  } catch (error) {
    if (error instanceof InputError) return { fault: error };
    throw error;
  }
}

/** The head's variant as it is compared with the baseline's: without the edits that the policy exempts. */
export async function asCompared(
  head: Variant,
  base: Variant | undefined,
  catalog: readonly string[],
  { exempt, changed }: PlanContext,
): Promise<Variant> {
  if (!exempt.undone || !base || variantFingerprint(base) === variantFingerprint(head)) return head;
  const { variant } = await loadVariant(exempt.undone, head.target.spec, head.model, catalog, changed);
  // To a program, a blank line in a file that its command names may be data.
  return variant && isDeepStrictEqual(variant.target.content.code, head.target.content.code) ? variant : head;
}

export function labelOf({ ref }: TargetSpec): string {
  if (ref.kind === 'files') return ref.paths.join(' + ');
  if (ref.kind === 'template') return ref.label;
  if (ref.kind === 'mcp' && ref.tool) return `${ref.command}#${ref.tool}`;
  return ref.kind === 'constant' ? `${ref.path}#${ref.name}` : ref.command;
}

/** Why a suite's target did not load. */
export function targetProblems(suite: Suite, fault: InputError | undefined): Problem[] {
  if (fault?.problems.length) return fault.problems;
  const missing = `The target "${labelOf(suite.target)}" does not exist. Correct "target", or remove this suite.`;
  return [
    { severity: 'error', path: suite.path, line: suite.targetLine, message: fault?.message ?? missing },
  ];
}

/** A suite's target on one revision, outside any run: with its own catalog, and with nothing ignored. */
export async function loadAlone(
  revision: Revision,
  suite: Suite,
  directory: string,
  model?: ModelSpec,
): Promise<LoadedVariant> {
  const catalog = await chooseCatalog(revision, suite.target, suite.settings.catalog, directory);
  return loadVariant(revision, suite.target, model, catalog, { directory, isIgnored: () => false });
}
