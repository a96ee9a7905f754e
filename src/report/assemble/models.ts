import { testersOf } from '../../checks/judged.js';
import type { Problem } from '../../core/errors.js';
import { listOf } from '../../core/wording.js';
import type { PlanContext } from '../../plan/context.js';
import { judgeConfigOf, type PlannedSuite } from '../../plan/plan.js';
import { judgesOf, needsJudge } from '../../registry.js';
import type { CaseRun } from '../../run/case-run.js';
import type { Report } from '../../schema/report.js';
import type { ModelSpec } from '../../suite/config.js';

type Models = NonNullable<Report['models']>;

export function joinModels(parts: readonly Models[]): Models {
  const of = (role: keyof Models): string[] => [...new Set(parts.flatMap((part) => part[role]))].sort();
  return { base: of('base'), head: of('head'), judge: of('judge') };
}

const namesOf = (...models: (ModelSpec | undefined)[]): string[] =>
  models.flatMap((model) => model?.name ?? []);

export function modelsOf({ planned, version }: CaseRun): Models {
  const { spec, testers } = judgeConfigOf(planned, version);
  const ofTesters = testersOf(version.case.spec, testers).map(({ model }) => model);
  return {
    base: namesOf(planned.base?.model),
    head: namesOf(planned.head.model),
    judge: namesOf(
      ...(needsJudge(version.case.spec) ? [spec, ...ofTesters] : []),
      ...judgesOf(version.case.spec),
    ),
  };
}

function fileNamingModel({ suite, head }: PlannedSuite, { settings }: PlanContext): string {
  if (suite.target.model) return suite.path;
  return head.target.model ? head.target.label : settings.head.path;
}

/** Says where the given model gave way to one that a file names: a warning if nothing ran on it, else a note. */
export function overriddenModel(
  suites: readonly PlannedSuite[],
  context: PlanContext,
): { problems?: Problem[]; notes?: string[] } {
  const { model } = context;
  const others = suites.filter(
    ({ base, head }) => head.model && !namesOf(base?.model, head.model).includes(model ?? ''),
  );
  const files = [...new Set(others.map((planned) => fileNamingModel(planned, context)))];
  const [path] = files;
  if (!model || path === undefined) return {};
  const used = [...new Set(namesOf(...others.map(({ head }) => head.model)))].map((name) => `"${name}"`);
  const message =
    `The model "${model}" of --model or the "model" input gave way to ${listOf(used)} in ${listOf(files)}. ` +
    'It serves only where no file names a model. To use it, change or remove "model" there.';
  return others.length < suites.length
    ? { notes: [message] }
    : { problems: [{ severity: 'warning', path, message }] };
}
