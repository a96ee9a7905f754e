// The digests that release 0.1.0 stored, kept so that its recordings replay and its calibration marks hold.
// Nothing here may change what it computes. When a type in memory changes, map it back to the shape below.

import { testersOf } from '../checks/judged.js';
import { memoised } from '../core/collections.js';
import { digest } from '../core/json.js';
import { needsJudge } from '../registry.js';
import { DEFAULT_API, type ModelSpec } from '../suite/config.js';
import type { CaseSpec, CaseVersion, Tester } from '../suite/suite.js';
import { namesIn } from '../target/frontmatter.js';
import type { Target, Variant } from '../target/target.js';
import type { KeyContext, TrialSpec } from './identity.js';

function model(spec: ModelSpec | undefined): unknown {
  return spec ? [spec.name, spec.api ?? DEFAULT_API, spec.params] : null;
}

/** Checks, mocks and messages are hashed as they are in memory, so those may only gain optional fields. */
function exam(spec: CaseSpec): Record<Exclude<keyof CaseSpec, 'ignoreTools' | 'matchesAsWritten'>, unknown> {
  return {
    history: spec.history,
    vars: spec.vars,
    files: spec.files,
    mocks: spec.mocks,
    turns: spec.turns.map(({ input, checks }) => ({ input, checks })),
    checks: spec.checks,
    shouldTrigger: spec.shouldTrigger,
    limits: spec.limits,
    verify: spec.verify,
    params: spec.params,
    runnable: spec.runnable,
    attachments: spec.attachments,
    env: spec.env,
    user: spec.user,
  };
}

/** In the order of the case's checks, and then of its turns'. */
function testers(spec: CaseSpec, defined: Record<string, Tester>): Record<keyof Tester, unknown>[] {
  return testersOf(spec, defined).map(({ purpose, prompt, scale, choices, system, ...tester }) => {
    return { purpose, prompt, scale, choices, system, model: model(tester.model) };
  });
}

const caseDigest = memoised(({ case: { spec }, settings }: CaseVersion): string => {
  const { surface, mocks, catalog = null, maxSteps } = settings;
  const judge = needsJudge(spec) ? model(settings.judge) : null;
  return digest(exam(spec), surface, mocks, catalog, maxSteps, testers(spec, settings.testers), judge);
});

const targetDigests = memoised(({ type, spec, content, skills }: Target) => {
  const { traits: _traits, ...host } = spec.host;
  const tools = spec.tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
  const setting = [type, tools, host, spec.setup ?? null, content.code, content.knowledge];
  const catalog = digest((skills?.others ?? []).map(({ name, description }) => [name, description]));
  return {
    own: digest(setting, content.visible),
    catalog,
    control: digest(setting, catalog, content.visibleToControl),
    argumentNames: namesIn(skills?.own.fields.arguments).join(),
  };
});

/** A skill's named arguments counted only on the head, and only where they alone differed from the `base`. */
function variantDigest(variant: Variant, base: Variant | undefined): string {
  const { own, catalog, argumentNames } = targetDigests(variant.target);
  const before = base && targetDigests(base.target);
  const differsInArguments = before?.own === own && before.argumentNames !== argumentNames;
  return digest(differsInArguments ? digest(own, argumentNames) : own, catalog, model(variant.model));
}

/** The name of a trial's file in a version 1 recording. */
export async function trialKeyV1(trial: TrialSpec, { threshold, treeOf }: KeyContext): Promise<string> {
  const { suitePath, version, side, variant, otherSide, judge, slot, control } = trial;
  const { name, spec } = version.case;
  const codeOf = async ({ target }: Variant): Promise<string> =>
    target.runsCode ? treeOf(target.revision) : '';
  const agent = control
    ? digest(targetDigests(variant.target).control, model(variant.model))
    : variantDigest(variant, side === 'head' && slot.series !== 'blame' ? otherSide : undefined);
  const verified = spec.verify === undefined ? '' : await treeOf(variant.target.revision);
  const tiedTo =
    otherSide && slot.series !== 'sample'
      ? variantDigest(otherSide, side === 'base' ? variant : undefined) + (await codeOf(otherSide))
      : '';
  const judging = needsJudge(spec) ? [model(judge), threshold] : null;
  const agentAndFiles = agent + (await codeOf(variant)) + verified;
  return digest(
    agentAndFiles,
    tiedTo,
    suitePath,
    name,
    caseDigest(version),
    judging,
    slot.series,
    slot.index,
  );
}

/** Equal for two judges that grade this case alike. Short, or the scrubber might take it for a key. */
export function judgeFingerprintV1(
  judge: ModelSpec | undefined,
  defined: Record<string, Tester>,
  spec: CaseSpec,
): string {
  return digest(model(judge), testers(spec, defined)).slice(0, 12);
}
