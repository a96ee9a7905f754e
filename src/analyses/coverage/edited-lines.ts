// Which of the baseline's instructions a change removes or rewrites. It reads git objects only.

import { groupBy, sum } from '../../core/collections.js';
import type { PlanContext } from '../../plan/context.js';
import type { PlannedSuite } from '../../plan/plan.js';
import type { EditedLines } from '../../schema/report.js';
import { targetPaths } from '../../suite/suite.js';
import { isProse } from '../../target/formatting.js';
import { splitFrontmatter } from '../../target/markdown.js';
import type { Target } from '../../target/target.js';
import { lineAt } from '../../target/target-text.js';
import { alignRuns } from '../variants/line-edits.js';
import { type Instruction, type TargetFile, targetFilesOf } from './target-files.js';

type Changed = PlanContext['changed'];

/** Instructions are compared by the sentence, since wrapping and length decide where a paragraph is cut into them. */
interface Sentence {
  /** Without white space, which wrapping changes. */
  words: string;
  instruction: Instruction;
}

const LIST_MARK = /^(?:[-*+]|\d+[.)])\s+/;

/** Cuts at every stop, more often than `instructionsIn` would, since `sameRun` joins what was cut needlessly. */
function sentencesIn(files: readonly TargetFile[]): Sentence[] {
  return files.flatMap(({ text, instructions }) =>
    instructions.flatMap((instruction) =>
      text
        .slice(instruction.start, instruction.end)
        .replace(LIST_MARK, '')
        .replace(/\n[\s>]*/g, ' ')
        .split(/(?<=[.!?])\s+|(?<=[。！？])\s*/)
        .map((sentence) => ({ words: sentence.replace(/\s+/g, ''), instruction }))
        .filter(({ words }) => words !== ''),
    ),
  );
}

/** What is left of each side without the sentences that kept their order. Of two alike, it tells which one went. */
function unmatched(base: Sentence[], head: Sentence[]): [Sentence[], Sentence[]] {
  // A diff is slow when much differs, so it gets only what could match.
  const shared = (own: Sentence[], other: Sentence[]): Sentence[] => {
    const known = new Set(other.map(({ words }) => words));
    return own.filter(({ words }) => known.has(words));
  };
  const runs = alignRuns(shared(base, head), shared(head, base), (a, b) => a.words === b.words);
  const kept = new Set(
    runs.flatMap(({ isCommon, before, after }) => (isCommon ? [...before, ...after] : [])),
  );
  return [base.filter((own) => !kept.has(own)), head.filter((own) => !kept.has(own))];
}

/** How many sentences of each list, from these places on, spell the same words. A line break may have cut one in two. */
function sameRun(
  a: readonly Sentence[],
  fromA: number,
  b: readonly Sentence[],
  fromB: number,
): [number, number] | undefined {
  let [left, right, inA, inB] = ['', '', 0, 0];
  do {
    const isLeft = left.length <= right.length;
    const next = isLeft ? a[fromA + inA++] : b[fromB + inB++];
    if (!next) return undefined;
    if (isLeft) left += next.words;
    else right += next.words;
    if (!left.startsWith(right) && !right.startsWith(left)) return undefined;
  } while (left !== right);
  return [inA, inB];
}

/** Those that the head does not have anywhere, however it wraps or numbers them. */
function lostInstructions(base: readonly TargetFile[], head: readonly TargetFile[]): Set<Instruction> {
  const [gone, added] = unmatched(sentencesIn(base), sentencesIn(head));
  const lost = new Set<Instruction>();
  let next = 0;
  for (const [index, { instruction }] of gone.entries()) {
    if (index < next) continue;
    const place = added.findIndex((_, from) => sameRun(gone, index, added, from));
    const run = place < 0 ? undefined : sameRun(gone, index, added, place);
    if (!run) lost.add(instruction);
    else {
      next = index + run[0];
      added.splice(place, run[1]);
    }
  }
  return lost;
}

/** Neighbours share a range. */
function rangesOf(
  { path, text, instructions }: TargetFile,
  lost: ReadonlySet<Instruction>,
  changed: Changed,
): EditedLines[] {
  const ranges: EditedLines[] = [];
  for (const [index, instruction] of instructions.entries()) {
    if (!lost.has(instruction)) continue;
    const [line, previous] = [lineAt(text, instruction.start), instructions[index - 1]];
    const joins = (previous && lost.has(previous)) || ranges.at(-1)?.endLine === line;
    const startLine = (joins ? ranges.pop()?.startLine : undefined) ?? line;
    ranges.push({ path, startLine, endLine: lineAt(text, instruction.end), headPath: changed.onHead(path) });
  }
  return ranges;
}

/** Tells without the Markdown parser that most other edits, as to a script or to frontmatter, touch no instruction. */
async function hasEditedText(base: Target, head: Target, changed: Changed): Promise<boolean> {
  const own = [...targetPaths(base.spec.ref), ...base.promptFiles];
  const bodyOf = async ({ revision }: Target, path: string): Promise<string> =>
    splitFrontmatter((await revision.read(path))?.toString() ?? '').body;
  for (const path of base.files.filter((file) => isProse(file) || own.includes(file))) {
    if (!changed.paths.includes(path)) continue;
    if ((await bodyOf(base, path)) !== (await bodyOf(head, changed.onHead(path)))) return true;
  }
  return false;
}

async function editedLinesOf(base: Target, head: Target, changed: Changed): Promise<EditedLines[]> {
  if (!(await hasEditedText(base, head, changed))) return [];
  const paths = new Set(changed.paths);
  const filesOf = (target: Target): Promise<TargetFile[]> =>
    targetFilesOf({ ...target, files: target.files.filter((path) => paths.has(path)) });
  const [before, after] = await Promise.all([filesOf(base), filesOf(head)]);
  const unplaced = (files: TargetFile[]): number => sum(files.map((file) => file.unplaced));
  // What cannot be found in the head's files may still be in its prompt.
  if (after.length === 0 || unplaced(after) > unplaced(before)) return [];
  const lost = lostInstructions(before, after);
  return before.filter(({ path }) => paths.has(path)).flatMap((file) => rangesOf(file, lost, changed));
}

/** By the label of their target. A target that lost no instruction is left out. */
export async function findEditedLines(
  suites: readonly PlannedSuite[],
  { changed, only, isComparison }: PlanContext,
): Promise<Map<string, EditedLines[]>> {
  // A part of the cases cannot speak for all, and a comparison's sides are not what coverage would run.
  if (only || isComparison) return new Map();
  const compared = suites.flatMap(({ base, head }) => (base ? { base: base.target, head: head.target } : []));
  const found = await Promise.all(
    [...groupBy(compared, ({ head }) => head.label)].map(
      async ([label, [{ base, head }]]) => [label, await editedLinesOf(base, head, changed)] as const,
    ),
  );
  return new Map(found.filter(([, lines]) => lines.length > 0));
}
