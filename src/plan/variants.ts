import { InputError, type Problem } from '../core/errors.js';
import { digest } from '../core/json.js';
import type { Revision } from '../git/revision.js';
import type { Config, ModelSpec } from '../suite/config.js';
import type { SubjectSpec, Suite } from '../suite/suite.js';
import { chooseCatalog } from '../target/catalog.js';
import { namesIn } from '../target/frontmatter.js';
import { loadSubject } from '../target/load-target.js';
import type { LoadOptions } from '../target/target.js';
import type { Examinee } from './plan.js';

/** Neither field is set when the revision does not have the target. */
export interface LoadedExaminee {
  examinee?: Examinee;
  fault?: InputError;
}

/** `fallback` is the `model` input, which never overrides a model that the side names. */
export function modelOf(
  spec: SubjectSpec,
  config: Config,
  fallback: string | undefined,
): ModelSpec | undefined {
  return spec.model ?? config.model ?? (fallback ? { name: fallback, api: 'chat', params: {} } : undefined);
}

/** What a model can be told apart by. Its price is not part of that. */
export function modelIdentity(model: ModelSpec | undefined): unknown {
  return model ? [model.name, model.api, model.params] : null;
}

/** Equal for two examinees that differ in nothing that stepgate reads. */
export function identityOf({ subject, model }: Examinee): string {
  return digest(subject.fingerprint, subject.catalogFingerprint, modelIdentity(model));
}

export async function loadExaminee(
  revision: Revision,
  spec: SubjectSpec,
  model: ModelSpec | undefined,
  catalog: readonly string[],
  options: LoadOptions,
): Promise<LoadedExaminee> {
  try {
    const subject = await loadSubject(revision, spec, catalog, options);
    return { examinee: subject && { subject, model: spec.model ?? subject.model ?? model } };
  } catch (error) {
    if (error instanceof InputError) return { fault: error };
    throw error;
  }
}

/**
 * A skill's named arguments are no part of the fingerprint that recordings are stored under.
 * Where they alone differ from the baseline's, the head gets a fingerprint of its own.
 */
export function toldApart(head: Examinee, base: Examinee | undefined): Examinee {
  const { subject } = head;
  if (subject.fingerprint !== base?.subject.fingerprint) return head;
  const [before, after] = [base.subject, subject].map(({ skills }) =>
    namesIn(skills?.own.fields.arguments).join(),
  );
  return before === after
    ? head
    : { ...head, subject: { ...subject, fingerprint: digest(subject.fingerprint, after) } };
}

export function labelOf({ target }: SubjectSpec): string {
  if (target.kind === 'files') return target.paths.join(' + ');
  if (target.kind === 'mcp' && target.tool) return `${target.command}#${target.tool}`;
  return target.kind === 'constant' ? `${target.path}#${target.name}` : target.command;
}

/** Why a suite's target did not load. */
export function targetProblems(suite: Suite, fault: InputError | undefined): Problem[] {
  if (fault?.problems.length) return fault.problems;
  const missing = `The target "${labelOf(suite.subject)}" does not exist. Correct "target", or remove this suite.`;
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
): Promise<LoadedExaminee> {
  const catalog = await chooseCatalog(revision, suite.subject, suite.settings.catalog, directory);
  return loadExaminee(revision, suite.subject, model, catalog, { directory, isIgnored: () => false });
}
