// Has a model draft a case for each unguarded instruction, and keeps those that are proved to need it.

import pLimit from 'p-limit';
import { allSettledOrThrow, failureOf } from '../../core/async.js';
import { memoised, sum } from '../../core/collections.js';
import { InputError, StopError } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import { firstFree, nameFrom } from '../../core/wording.js';
import { unpricedText } from '../../model/budget.js';
import { versionsIn } from '../../plan/cases.js';
import type { PlanContext } from '../../plan/context.js';
import type { Demand } from '../../plan/estimate.js';
import { type PlannedSuite, sampleOf } from '../../plan/plan.js';
import type { Runtime } from '../../run/runtime.js';
import type { DraftTally } from '../../schema/coverage.js';
import type { Trace } from '../../schema/trace.js';
import type { Scrubber } from '../../scrub/scrubbed.js';
import type { ModelSpec } from '../../suite/config.js';
import type { CaseSpec, CaseVersion } from '../../suite/suite.js';
import { lineAt } from '../../target/target-text.js';
import { answerOf, questionOf } from '../questions.js';
import { CaseSearch, type CaseSource, type ProofTerms } from './case-search.js';
import { type DraftFile, draftFileFor, draftText, loadDraft } from './draft-file.js';
import { CASE_PROMPT, draftIn, materialOf } from './draft-question.js';
import { type CoveragePlan, caseSourceOf } from './plan.js';
import { type Instruction, variantsOfTarget } from './target-files.js';

/** The cases that the model is shown, and those whose trials show it an agent's own tools. */
const SHOWN = { examples: 2, traces: 10 };
/** A draft must pass this often in a row before its proof, and at this rate within it. */
const STEADY = { passes: 3, rate: 0.9 };
/** Few, so that a budget which runs out has finished some. */
const DRAFTS_AT_ONCE = 3;
/** In trials. How many drafts come to a proof is a guess. */
const USUAL = { screening: 2, proof: 24, draftsPerProof: 3 };

/** How one target's cases will be drafted. */
export interface DraftPlan {
  plan: CoveragePlan;
  /** The suite whose agent they run on. */
  planned: PlannedSuite;
  /** Its cases, with those that see the target's body first. */
  versions: CaseVersion[];
  file: DraftFile;
  model: ModelSpec;
}

/** Follows the suite with the most tools and mocks. Its judge drafts, or else its model. Rejects with an InputError. */
export async function planDrafts(plan: CoveragePlan, context: PlanContext): Promise<DraftPlan> {
  const richness = ({ suite }: PlannedSuite): number =>
    suite.target.tools.length + Object.keys(suite.settings.mocks).length;
  const planned = plan.suites.reduce((best, other) => (richness(other) > richness(best) ? other : best));
  const { suite, head, cases } = planned;
  const model = suite.settings.judge ?? context.settings.head.judge ?? head.model;
  if (!model) {
    throw new InputError(
      `--draft needs a model to draft cases for ${plan.tool}. Set "judge" in stepgate.yaml, or give --model.`,
    );
  }
  if (context.settings.policy.budget.cost !== undefined && !model.price)
    throw new InputError(unpricedText([model]));
  const file = await draftFileFor(planned, context);
  if (!file) {
    throw new InputError(
      `--draft cannot copy the settings of ${suite.path} to a new suite. Start its paths and those of its entry in stepgate.yaml with "/", or write ${plan.tool} a *.eval.yaml suite, or name other targets.`,
    );
  }
  const useful = plan.cases.filter((item) => item.planned === planned).map(({ version }) => version);
  const versions = useful.length > 0 ? useful : cases.flatMap(({ current }) => current ?? []);
  return { plan, planned, versions, file, model };
}

const examplesOf = ({ versions }: DraftPlan): CaseSpec[] =>
  versions.slice(0, SHOWN.examples).map((version) => version.case.spec);

/** As though no instruction were guarded. */
export async function draftDemands(drafting: DraftPlan, context: PlanContext): Promise<Demand[]> {
  const { plan, planned, versions, model } = drafting;
  const { length } = plan.instructions;
  const question = await questionOf(
    CASE_PROMPT,
    materialOf(planned, examplesOf(drafting), []),
    model,
    context,
  );
  const trials = versions.map((version) => ({
    spec: sampleOf(planned, version, 'head'),
    times: (length * (USUAL.screening + USUAL.proof / USUAL.draftsPerProof)) / versions.length,
  }));
  return question ? [{ spec: question, times: length }, ...trials] : trials;
}

/** Whether the whole case passes steadily with the instruction, and is proved to do worse without. Most drafts are out after two trials. */
async function needs(
  source: CaseSource<Instruction>,
  instruction: Instruction,
  { falseAlarm, maxTrials }: ProofTerms,
): Promise<boolean> {
  const passes = async (index: number): Promise<boolean> => (await source.sample(index)).grade.passed;
  if (!(await passes(0)) || (await source.without([instruction], 0)).grade.passed) return false;
  for (let index = 1; index < STEADY.passes; index++) if (!(await passes(index))) return false;
  const outcomes: number[] = [];
  const pair: typeof source.pair = async (removed, index) => {
    const trials = await source.pair(removed, index);
    outcomes.push(Number(trials.base.grade.passed));
    return trials;
  };
  const isProved = await new CaseSearch({ ...source, pair }, [instruction]).prove(
    instruction,
    falseAlarm,
    maxTrials,
  );
  return isProved === true && sum(outcomes) >= STEADY.rate * outcomes.length;
}

interface DraftServices {
  context: PlanContext;
  runtime: Runtime;
  scrubber: Scrubber;
}

/** Gives a function from an instruction to its proved case, as it will be written, or to undefined when that is dropped. */
function drafterOf(
  drafting: DraftPlan,
  terms: ProofTerms,
  { context, runtime, scrubber }: DraftServices,
): (instruction: Instruction) => Promise<{ name: string } | undefined> {
  const { plan, planned, versions, file, model } = drafting;
  const { target } = planned.head;
  const variants = variantsOfTarget(planned, plan.files, context.changed);
  const sourceOf = (version: CaseVersion): CaseSource<Instruction> =>
    caseSourceOf({ planned, version, variants }, runtime);
  const examples = examplesOf(drafting);
  const suiteVars = isObject(file.settings.vars) ? file.settings.vars : {};
  // A target with placeholders needs values for them in every case.
  const usualVars = Object.entries(examples[0]?.vars ?? {}).filter(
    ([name]) => !Object.hasOwn(suiteVars, name),
  );
  const observed = memoised(({ spec }: typeof target): Promise<Trace[]> => {
    const shown = versions.slice(0, spec.host.traits.ownsTools ? SHOWN.traces : 0);
    return allSettledOrThrow(shown.map(async (version) => (await sourceOf(version).sample(0)).trace));
  });

  return async (instruction) => {
    const { path, start, end } = instruction;
    const whole = plan.files.find((own) => own.path === path)?.text ?? '';
    const text = whole.slice(start, end);
    const traces = await observed(target);
    const material = { ...materialOf(planned, examples, traces), instruction: { file: path, text } };
    const question = await questionOf(CASE_PROMPT, material, model, context);
    const draft = question && draftIn(answerOf(await runtime.trial(question)));
    // A trial's reply comes scrubbed, so a mark in it may stand for something that the model wrote.
    if (!draft || JSON.stringify(await scrubber.scrub(draft)).includes('{redacted-')) return undefined;

    const quoted = await scrubber.scrub([text.replace(/\s+/g, ' ')]);
    const { input, vars: ownVars, ...checks } = draft;
    const vars = { ...Object.fromEntries(usualVars), ...ownVars };
    const written = {
      name: nameFrom(quoted.join('')),
      description: `Drafted by a model to guard line ${lineAt(whole, start)} of ${path}: ${quoted.join('')}`,
      input,
      vars: Object.keys(vars).length > 0 ? vars : undefined,
      // Some hosts cannot tell which skills were used.
      should_trigger: target.skills && traces.every(({ skills }) => skills) ? true : undefined,
      ...checks,
    };
    const suite = await loadDraft(file, written, context);
    const version = suite && versionsIn(suite, context.settings.head)[0];
    return version && (await needs(sourceOf(version), instruction, terms)) ? written : undefined;
  };
}

export interface DraftedTarget {
  tally: DraftTally;
  /** Absent when no draft was kept. */
  file?: { stem: string; text: string };
  errors: string[];
}

/** The chance that it keeps any case which does not need its instruction is at most `falseAlarm`. */
export async function draftCases(
  targets: readonly { drafting: DraftPlan; unguarded: Instruction[] }[],
  gate: ProofTerms,
  services: DraftServices,
): Promise<Map<CoveragePlan, DraftedTarget>> {
  const terms = {
    ...gate,
    falseAlarm: gate.falseAlarm / sum(targets.map(({ unguarded }) => unguarded.length)),
  };
  const jobs = targets.flatMap(({ drafting, unguarded }) => {
    const draft = drafterOf(drafting, terms, services);
    const isReference = ({ path }: Instruction): boolean => path !== drafting.plan.files[0]?.path;
    return unguarded.map((instruction) => ({
      drafting,
      rank: Number(isReference(instruction)),
      run: () => draft(instruction),
    }));
  });
  // Every target's own file goes first, since references can hold hundreds of instructions.
  const outcomes = await pLimit(DRAFTS_AT_ONCE).map(
    jobs.sort((a, b) => a.rank - b.rank),
    async ({ drafting, run }) => {
      const running = run();
      const error = await failureOf(running);
      return { drafting, error, kept: error ? undefined : await running };
    },
  );

  const results = targets.map(({ drafting }): [CoveragePlan, DraftedTarget] => {
    const { plan, file } = drafting;
    const own = outcomes.filter((outcome) => outcome.drafting === drafting);
    const failures = own.flatMap(({ error }) => error ?? []);
    const names = new Set(plan.suites.flatMap(({ cases }) => cases.map(({ name }) => name)));
    const cases = own
      .flatMap(({ kept }) => kept ?? [])
      .map((kept) => {
        const name = firstFree(kept.name, (tried) => names.has(tried));
        names.add(name);
        return { ...kept, name };
      });
    const messages = failures.filter((error) => !(error instanceof StopError)).map(({ message }) => message);
    return [
      plan,
      {
        tally: {
          kept: cases.length,
          dropped: own.length - cases.length - failures.length,
          unreached: failures.length,
        },
        file: cases.length > 0 ? { stem: file.stem, text: draftText(file, cases) } : undefined,
        errors: [...new Set(messages)].map((message) => `${plan.tool}, a draft: ${message}`),
      },
    ];
  });
  return new Map(results);
}
