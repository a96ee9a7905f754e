import { digest } from '../core/digest.js';
import { InputError } from '../core/errors.js';
import type { Revision } from '../git/revision.js';
import type { SubjectSpec, TargetType } from '../suite/suite.js';
import { loadPrompt } from './load-prompt.js';
import { loadSkill } from './load-skill.js';
import type { LoadedTarget, LoadOptions, Subject } from './subject.js';
import { targetError } from './target-text.js';
import { typeOf } from './target-type.js';

const unsupported = (what: string): string => `${what} is not supported. Use a prompt file or a skill.`;

async function loadTarget(
  revision: Revision,
  spec: SubjectSpec,
  type: TargetType,
  catalog: readonly string[],
  options: LoadOptions,
): Promise<LoadedTarget | undefined> {
  const { target } = spec;
  if (target.kind === 'render' || target.kind === 'mcp') {
    throw new InputError(unsupported(`The ${target.kind} target "${target.command}"`));
  }
  const paths = target.kind === 'files' ? target.paths : [target.path];
  const found = await Promise.all(paths.map((path) => revision.resolve(path)));
  const path = paths.find((_path, index) => found[index] !== undefined);
  if (path === undefined) return undefined;

  if (target.kind === 'constant') throw targetError(path, unsupported('A string constant as a target'));
  if (spec.knowledge !== undefined) throw targetError(path, '"knowledge" is not supported. Mock the tools.');
  if (/\.prompt\.ya?ml$/.test(path)) throw targetError(path, unsupported('A .prompt.yml file as a target'));
  if (type === 'prompt') return loadPrompt(revision, paths);
  if (type !== 'skill') {
    throw targetError(
      path,
      `The target type "${type}" is not supported. Set "type: prompt" to run it as one.`,
    );
  }
  if (paths.length > 1) throw targetError(path, 'A skill is one file. Name only its SKILL.md as the target.');
  return loadSkill(revision, spec, path, catalog, options);
}

/**
 * Reads one side's target and runs nothing. Undefined when the revision does not have it; rejects with
 * an InputError when it is there but cannot load. `catalog` is the other skills' `SKILL.md` paths.
 */
export async function loadSubject(
  revision: Revision,
  spec: SubjectSpec,
  catalog: readonly string[],
  options: LoadOptions = { isIgnored: () => false },
): Promise<Subject | undefined> {
  const type = await typeOf(revision, spec);
  const loaded = await loadTarget(revision, spec, type, catalog, options);
  if (!loaded) return undefined;
  const { visible, files, ...target } = loaded;
  const isBuiltIn = spec.host.kind === 'built-in';
  const catalogFingerprint = digest(
    (target.skills?.others ?? []).map((skill) => [skill.name, skill.description]),
  );
  return {
    ...target,
    spec,
    revision,
    type,
    files: [...new Set(files)],
    fingerprint: digest(type, visible, spec.tools, spec.host, spec.setup ?? null),
    catalogFingerprint,
    controlFingerprint: digest(type, catalogFingerprint, spec.tools, spec.host, spec.setup ?? null),
    runsCode: !isBuiltIn,
    hasControl: isBuiltIn,
  };
}
