import { groupBy, sum } from '../../core/collections.js';
import { StopError } from '../../core/errors.js';
import { count, listOf } from '../../core/wording.js';
import type { Runtime } from '../../run/runtime.js';
import {
  type FileCoverage,
  type InstructionCoverage,
  instructionsOf,
  type TargetCoverage,
} from '../../schema/coverage.js';
import type { Scrubber } from '../../scrub/scrubbed.js';
import type { GatePolicy } from '../../suite/config.js';
import { lineAt } from '../../target/target-text.js';
import type { CaseSource } from './case-search.js';
import { type CoveragePlan, caseSourceOf } from './plan.js';
import { findGuards, type Guards } from './search.js';
import type { Instruction, TargetFile } from './target-files.js';

const BLANKED = '{redacted}';

type NamedSource = CaseSource<Instruction> & { name: string };
type Status = Pick<InstructionCoverage, 'status' | 'guardedBy'>;

/** A file may be part of several targets, and the cases of any of them guard it. */
function statusesIn(
  searches: readonly Guards<Instruction, NamedSource>[],
): (instruction: Instruction) => Status {
  const placeOf = ({ path, start }: Instruction): string => `${start} ${path}`;
  const guards = groupBy(
    searches.flatMap(({ guarded }) => [...guarded]),
    ([instruction]) => placeOf(instruction),
  );
  const undecided = new Set(searches.flatMap((search) => [...search.undecided].map(placeOf)));
  return (instruction) => {
    const place = placeOf(instruction);
    const names = guards.get(place)?.flatMap(([, sources]) => sources.map(({ name }) => name));
    return {
      status: names ? 'guarded' : undecided.has(place) ? 'undecided' : 'unguarded',
      guardedBy: [...new Set(names)].sort(),
    };
  };
}

/** The parts of a file, each blanked if it is a piece of a secret, which the scrubber would not know by itself. */
async function partsOf({ text, instructions }: TargetFile, scrubber: Scrubber): Promise<string[]> {
  const edges = [0, ...instructions.flatMap(({ start, end }) => [start, end]), text.length];
  const parts = edges.slice(1).map((end, index) => text.slice(edges[index], end));
  const [whole = '', ...alone] = await scrubber.scrub([text, ...parts]);
  return parts.map((part, index) =>
    whole.includes(alone[index] ?? '') ? part : part.replace(/.+/g, BLANKED),
  );
}

async function fileCoverage(
  file: TargetFile,
  statusOf: (instruction: Instruction) => Status,
  scrubber: Scrubber,
): Promise<FileCoverage> {
  const { path, text, instructions } = file;
  const parts = (await partsOf(file, scrubber)).map((part, index) => {
    const instruction = index % 2 === 1 && instructions[(index - 1) / 2];
    if (!instruction) return part;
    const [startLine, endLine] = [lineAt(text, instruction.start), lineAt(text, instruction.end)];
    return { path, startLine, endLine, text: part, ...statusOf(instruction) };
  });
  return { path, parts };
}

function notesOn(
  { suites, files, instructions, cases }: CoveragePlan,
  unsteady: readonly NamedSource[],
): string[] {
  const unplaced = sum(files.map((file) => file.unplaced));
  const leftOut =
    instructions.length > 0 ? sum(suites.map((planned) => planned.cases.length)) - cases.length : 0;
  const names = unsteady.map(({ name }) => name);
  return [
    instructions.length + unplaced === 0 &&
      'It has no text that could be removed. Coverage needs a prompt in a file or a constant, named as "target".',
    unplaced > 0 &&
      `${count(unplaced, 'instruction')} of it could not be found as plain text in the file, and went untried. Move the prompt to a file of its own.`,
    leftOut > 0 &&
      `${count(leftOut, 'case')} did not run. One that checks only triggering, or is known to fail, guards no instruction.`,
    names.length > 0 &&
      `Left out for missing often with the whole target too, as "stepgate run --all" will show: ${listOf(names, 10)}.`,
  ].filter((note) => note !== false);
}

function errorsOf({ tool }: CoveragePlan, { errors }: Guards<Instruction, NamedSource>): string[] {
  const failed = [...errors].filter(([, error]) => !(error instanceof StopError));
  return [...groupBy(failed, ([, { message }]) => message)].map(
    ([message, alike]) => `${tool}, ${listOf(alike.map(([{ name }]) => name).sort())}: ${message}`,
  );
}

export interface CoveredTarget {
  target: TargetCoverage;
  /** Without any that is part of a secret. */
  unguarded: Instruction[];
  errors: string[];
}

/** Takes the targets one after another, so that a budget which runs out has finished some. They share `falseAlarm`. */
export async function coverTargets(
  plans: readonly CoveragePlan[],
  { falseAlarm, maxTrials }: GatePolicy,
  runtime: Runtime,
  scrubber: Scrubber,
): Promise<Map<CoveragePlan, CoveredTarget>> {
  const searches = new Map<CoveragePlan, Guards<Instruction, NamedSource>>();
  for (const plan of plans) {
    const sources = plan.cases.map((item) => ({
      ...caseSourceOf(item, runtime),
      name: item.version.case.name,
    }));
    searches.set(
      plan,
      await findGuards(plan.instructions, sources, { falseAlarm: falseAlarm / plans.length, maxTrials }),
    );
  }
  const statusOf = statusesIn([...searches.values()]);
  const covered = [...searches].map(async ([plan, guards]): Promise<[CoveragePlan, CoveredTarget]> => {
    const files = await Promise.all(plan.files.map((file) => fileCoverage(file, statusOf, scrubber)));
    const shown = instructionsOf(files);
    const isGap = (index: number): boolean =>
      shown[index]?.status === 'unguarded' && !shown[index].text.includes(BLANKED);
    const target = { tool: plan.tool, files, notes: notesOn(plan, guards.unsteady) };
    return [
      plan,
      {
        target,
        unguarded: plan.instructions.filter((_, index) => isGap(index)),
        errors: errorsOf(plan, guards),
      },
    ];
  });
  return new Map(await Promise.all(covered));
}
