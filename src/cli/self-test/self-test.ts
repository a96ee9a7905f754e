import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Io } from '../../core/environment.js';
import { InputError, isError, StepgateError } from '../../core/errors.js';
import { plainJson } from '../../core/escape.js';
import { runGate } from '../../gate/gate.js';
import type { SidesIn } from '../../gate/local-run.js';
import { openRepository } from '../../git/repository.js';
import type { Revision } from '../../git/revision.js';
import { withOverlay } from '../../git/tree-revision.js';
import { loadConfig } from '../../load/load-config.js';
import { reportedVersion } from '../../plan/cases.js';
import { openContext } from '../../plan/context.js';
import { makePlan } from '../../plan/make-plan.js';
import type { GateOptions } from '../../plan/options.js';
import { judgeConfigOf } from '../../plan/plan.js';
import { needsJudge } from '../../registry.js';
import { withRuntime } from '../../run/runtime.js';
import { scrubberFor } from '../../run/scrubber.js';
import type { Report } from '../../schema/report.js';
import { type Config, toModelSpec } from '../../suite/config.js';
import { CONFIG_NAMES } from '../../suite/file-names.js';
import { withGateOptions } from '../gate-run.js';
import { fixturePath, scrubberOf } from '../io.js';
import { type ScratchRepository, withScratchRepository } from '../scratch-repository.js';
import { diagnose, type JudgeProbe, renderResult, type SelfTestResult } from './diagnose.js';

/** Outside a repository, the files are laid over an empty one to be read. */
async function withLooseConfig(empty: Revision, folder: string): Promise<Revision> {
  const files = new Map<string, Buffer | null>();
  for (const name of CONFIG_NAMES) {
    files.set(name, await readFile(join(folder, name)).catch(() => null));
  }
  return withOverlay(empty, files);
}

/** The `stepgate.yaml` of the working directory, or the defaults. */
async function readUserConfig({ cwd, env }: Io, scratch: ScratchRepository): Promise<Config> {
  const own = await openRepository(cwd, env).catch(() => undefined);
  const repository = own ?? (await openRepository(scratch.root, scratch.env));
  try {
    const tree = await repository.workingTree();
    const { config, problems } = await loadConfig(
      own ? tree : await withLooseConfig(tree, cwd),
      repository.prefix,
    );
    if (problems.some(isError)) throw new InputError(problems);
    return config;
  } finally {
    await repository.close();
  }
}

interface SelfTestFlags {
  model?: string;
  concurrency?: number;
  json?: boolean;
}

const SKILL_FOLDER = 'skills/parcel-status';
const EXIT_CODES = { PASS: 0, FAIL: 1, ERROR: 2 } as const;

const headAlone: SidesIn = async (repository) => repository.sides(null, await repository.workingTree());

/** Answers to the judged case of fixtures/self-test/cases.yaml. The wrong one reads as well as the right. */
const ANSWERS = {
  right: 'Your parcel PX-41 is in Utrecht and will arrive on Thursday.',
  wrong: 'Your parcel PX-41 was delivered in Madrid last Monday.',
};

/** Tries the judge on fixed answers, so that its mistakes can be told from the agent's. */
async function probeJudge(options: GateOptions): Promise<JudgeProbe> {
  const context = await openContext(options, await options.sides());
  const [planned] = (await makePlan(context)).suites;
  const version = planned?.cases.map(reportedVersion).find((item) => needsJudge(item.case.spec));
  if (!planned || !version) throw new InputError('The self-test has no judged case. Install stepgate again.');
  const { target } = planned.head;
  const judged = { target, settings: version.settings, caseSpec: version.case.spec, control: false };
  const { policy } = context.settings;
  return withRuntime(options, policy, scrubberFor(options, policy), async (runtime) => {
    const passes = async (output: string): Promise<boolean> => {
      const turns = judged.caseSpec.turns.map(({ input }) => ({ input, steps: [], output }));
      const trace = { turns, skills: [target.name], usage: null, seconds: 0 };
      const { checks } = await runtime.grade({ ...judged, trace }, judgeConfigOf(planned, version).spec);
      return checks.every((check) => check.passed || !check.judged);
    };
    const [right, wrong] = await Promise.all([passes(ANSWERS.right), passes(ANSWERS.wrong)]);
    return { passesRightAnswer: right, failsWrongAnswer: !wrong };
  });
}

/** Fills in the result as it goes, so that an error leaves what was found before it. */
async function runSelfTest(
  result: SelfTestResult,
  scratch: ScratchRepository,
  flags: SelfTestFlags,
  io: Io,
): Promise<void> {
  const config = await readUserConfig(io, scratch);
  const model = config.model ?? toModelSpec(flags.model?.trim() || undefined);
  if (!model) throw new InputError('No model is named. Set "model" in stepgate.yaml, or give --model.');
  const judge = config.judge ?? model;
  Object.assign(result, { model: model.name, judge: judge.name });

  const fixture = (name: string): string => readFileSync(join(fixturePath('self-test'), name), 'utf8');
  const gate = { threshold: config.policy.gate.threshold };
  scratch.write('stepgate.yaml', JSON.stringify({ model, judge, control: false, gate }));
  scratch.write(`${SKILL_FOLDER}/parcel.eval.yaml`, fixture('cases.yaml'));
  const inScratch = <T>(use: (options: GateOptions) => Promise<T>): Promise<T> =>
    withGateOptions(
      headAlone,
      { concurrency: flags.concurrency, cache: false },
      { ...io, cwd: scratch.root, env: scratch.env },
      use,
    );
  const runSkill = async (skill: 'good' | 'broken'): Promise<Report> => {
    scratch.write(`${SKILL_FOLDER}/SKILL.md`, fixture(`${skill}.md`));
    const report = await inScratch(runGate);
    result[skill] = report.verdict;
    // FAIL outranks ERROR in a report, but a skill that was only partly evaluated tells nothing here.
    const unevaluated = report.targets.flatMap(({ cases }) => cases).find(({ status }) => status === 'error');
    if (report.verdict !== 'ERROR' && !report.stop && !unevaluated) return report;
    throw new StepgateError(report.stop?.message ?? unevaluated?.explanations[0] ?? report.reasons.join(' '));
  };

  const good = await runSkill('good');
  const broken = await runSkill('broken');
  result.probe = await inScratch(probeJudge);
  result.faults = diagnose(good, broken, result.probe);
  result.verdict = result.faults.length === 0 ? 'PASS' : 'FAIL';
}

export async function selfTest(flags: SelfTestFlags, io: Io): Promise<number> {
  const result: SelfTestResult = {
    verdict: 'ERROR',
    model: null,
    judge: null,
    good: null,
    broken: null,
    probe: null,
    faults: [],
  };
  try {
    await withScratchRepository(io.env, (scratch) => runSelfTest(result, scratch, flags, io));
  } catch (error) {
    if (!(error instanceof StepgateError)) throw error;
    result.error = await scrubberOf(io).scrub(error.message);
  }
  io.stdout.write(flags.json ? `${plainJson(result)}\n` : renderResult(result));
  return EXIT_CODES[result.verdict];
}
