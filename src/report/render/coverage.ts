import { clip, plainLine } from '../../core/escape.js';
import { count, listOf } from '../../core/wording.js';
import { type Estimate, exceededLimit } from '../../plan/estimate.js';
import {
  type Coverage,
  type DraftTally,
  type FileCoverage,
  type GuardStatus,
  instructionsOf,
} from '../../schema/coverage.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { amounts, type Preview, spendText } from './dry-run.js';
import { type Line, printed, type Style } from './styles.js';

export const MARKS: Record<GuardStatus, string> = { guarded: '✓', unguarded: '✗', undecided: '?' };

export const MEANINGS: Record<GuardStatus, string> = {
  guarded: 'Removing it is proved to break a case.',
  unguarded:
    'No case broke without it: no case needs it, the model does it anyway, or another line says the same.',
  undecided: 'The run did not settle it.',
};

const COLORS: Record<GuardStatus, Style> = { guarded: 'green', unguarded: 'yellow', undecided: 'magenta' };
const WIDTH = 100;

/** As in "4 of 30 instructions are guarded, and 2 are undecided". */
export function guardedText(files: readonly FileCoverage[]): string {
  const instructions = instructionsOf(files);
  const having = (wanted: GuardStatus): number =>
    instructions.filter(({ status }) => status === wanted).length;
  const be = (amount: number): string => (amount === 1 ? 'is' : 'are');
  const [guarded, undecided] = [having('guarded'), having('undecided')];
  const rest = undecided > 0 ? `, and ${undecided} ${be(undecided)} undecided` : '';
  return `${guarded} of ${count(instructions.length, 'instruction')} ${be(instructions.length === 1 ? 1 : guarded)} guarded${rest}`;
}

/** Why the run is not whole, and what else it has to say. */
export function remarksOn({ errors, stop, notes }: Coverage): string[] {
  const stopped =
    stop?.kind === 'budget'
      ? 'The budget in stepgate.yaml was spent. Run this again to go on from the cache, or raise it.'
      : stop?.message;
  return [...errors, ...(stopped === undefined ? [] : [stopped]), ...notes];
}

/** A skill's references can run to thousands of lines, so only those with a guarded instruction are shown at once. */
export function startsOpen(file: FileCoverage, index: number): boolean {
  return index === 0 || instructionsOf([file]).some(({ status }) => status === 'guarded');
}

export function trialsText(usage: Coverage['usage']): string {
  const cached = usage.cachedTrials > 0 ? ` (${usage.cachedTrials} from the cache)` : '';
  return `${count(usage.trials, 'trial')}${cached} · ${amounts({ ...usage, tokens: usage.inputTokens + usage.outputTokens })}`;
}

/** A row for each instruction, and for each heading between them. */
function fileLines({ parts }: FileCoverage): Line[] {
  const row = (mark: string, line: number | string, text: string): string =>
    `${mark} ${String(line).padStart(4)}  ${plainLine(clip(text, WIDTH))}`;
  return parts.flatMap((part): Line[] => {
    if (typeof part === 'string')
      return (part.match(/^#+ .*/gm) ?? []).map((heading) => ({ text: row(' ', '', heading), style: 'dim' }));
    const { status, startLine, text, guardedBy } = part;
    const guards: Line = { text: row(' ', '', `← ${listOf(guardedBy, 5)}`), style: 'dim' };
    return [
      { text: row(MARKS[status], startLine, text), style: COLORS[status] },
      ...(guardedBy.length > 0 ? [guards] : []),
    ];
  });
}

export function draftsText({ kept, dropped, unreached, path }: DraftTally): string {
  const counts = `${kept} kept, ${dropped} dropped${unreached > 0 ? `, ${unreached} not reached` : ''}`;
  return `Drafted cases: ${counts}. ${path ? `Read them in ${path}, and commit it.` : 'No file was written.'}${dropped > 0 ? ' Give --no-cache for new drafts.' : ''}`;
}

function targetLines({ tool, files, notes, drafts }: Coverage['targets'][number]): Line[] {
  const listings = files.flatMap((file, index): Line[] => {
    const heading: Line[] = files.length > 1 ? [{ text: `${file.path}: ${guardedText([file])}` }] : [];
    return startsOpen(file, index) ? [...heading, ...fileLines(file)] : heading;
  });
  return [
    { text: `${tool}${files.length > 1 ? ', in all' : ''}: ${guardedText(files)}`, style: 'bold' },
    ...listings,
    ...notes.map((text) => ({ text })),
    ...(drafts ? [{ text: draftsText(drafts) }] : []),
    { text: '' },
  ];
}

export function renderCoverage(coverage: Scrubbed<Coverage>, { color }: { color: boolean }): string {
  const { targets, usage } = coverage;
  const used = new Set(instructionsOf(targets.flatMap(({ files }) => files)).map(({ status }) => status));
  const key = (Object.keys(MARKS) as GuardStatus[]).filter((status) => used.has(status));
  const lines: Line[] = [
    ...targets.flatMap(targetLines),
    ...key.map((status) => ({ text: `${MARKS[status]} ${status}. ${MEANINGS[status]}` })),
    ...remarksOn(coverage).map((text): Line => ({ text, style: 'magenta' })),
    { text: trialsText(usage), style: 'dim' },
  ];
  return lines.map((line) => `${printed(line, color)}\n`).join('');
}

/** What `coverage` would do. */
export interface CoveragePreview extends Pick<Preview, 'estimate' | 'budget'> {
  targets: { tool: string; instructions: number; cases: number; estimate: Estimate }[];
  /** The part of `estimate` that `--draft` adds. */
  drafts?: Estimate;
}

export function renderCoveragePreview({
  targets,
  drafts,
  estimate,
  budget,
}: Scrubbed<CoveragePreview>): string {
  const limit = exceededLimit(estimate, budget);
  const lines = [
    ...targets.map(
      (target) =>
        `${target.tool}: ${count(target.instructions, 'instruction')} and ${count(target.cases, 'case')}. ${spendText(target.estimate)}.`,
    ),
    ...(drafts
      ? [
          `Drafts: ${spendText(drafts)}, if every instruction is unguarded and one draft in three comes to a proof.`,
        ]
      : []),
    `In all: ${spendText(estimate)}, with an empty cache, if one case in three guards an instruction of its own.`,
    limit
      ? `That is over budget.${limit}, so some instructions may stay undecided. Each further run goes on from the cache.`
      : `The budget is ${amounts(budget)}.`,
  ];
  return lines.map((line) => `${plainLine(line)}\n`).join('');
}
