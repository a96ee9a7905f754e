import { createTwoFilesPatch } from 'diff';
import { allSettledOrThrow, failureOf } from '../../core/async.js';
import { groupBy } from '../../core/collections.js';
import { StopError } from '../../core/errors.js';
import { count } from '../../core/wording.js';
import type { PlanContext } from '../../plan/context.js';
import type { DecidedCase } from '../../run/case-run.js';
import type { Runtime } from '../../run/runtime.js';
import type { Blame } from '../../schema/case-report.js';
import type { TargetReport } from '../../schema/report.js';
import { failsRun } from '../../stats/case-record.js';
import { held, tally, trialsBySide } from '../../stats/case-trials.js';
import { type LineEdit, splitLines } from '../variants/line-edits.js';
import { type ChangedFile, type ChangeVariants, variantsOfChange } from '../variants/variants.js';
import { type BlameSearch, type Culprits, findCulprits, passesToConfirm } from './search.js';

export interface BlameResult {
  blame: Blame[];
  note?: string;
  diffs: TargetReport['diffs'];
}

function noBlame(why: string): BlameResult {
  return { blame: [], note: `No single edit was found: ${why}`, diffs: [] };
}

/** `edits` are of one hunk. */
function toBlame(edits: readonly LineEdit[], { path, headText = '' }: ChangedFile): Blame {
  const onHead = edits.filter((edit) => edit.headLine !== undefined);
  const placed = onHead.length > 0 ? onHead : edits;
  const lineOf = (edit: LineEdit | undefined): number =>
    Math.max(1, Math.min((edit?.at ?? 0) + 1, splitLines(headText).length));
  const join = (side: 'baseLine' | 'headLine'): string =>
    edits
      .map((edit) => edit[side] ?? '')
      .join('')
      .replace(/\n$/, '');
  return {
    path,
    startLine: lineOf(placed[0]),
    endLine: lineOf(placed.at(-1)),
    baseText: join('baseLine'),
    headText: join('headLine'),
  };
}

function patchOf({ path, baseText = '', headText = '' }: ChangedFile): TargetReport['diffs'][number] {
  const patch = createTwoFilesPatch(`a/${path}`, `b/${path}`, baseText, headText);
  return { path, patch: patch.slice(patch.indexOf('--- ')) };
}

const RELATION: Partial<Record<Culprits['kind'], string>> = {
  together: 'These edits break the case only together: undoing either one restores it.',
  each: 'Each of these edits breaks the case by itself: undo both.',
};

function describeCulprits(
  { kind, groups, trials }: Culprits,
  variants: ChangeVariants,
  allowed: number,
): BlameResult {
  if (kind === 'spread') return noBlame('the case comes back only when most of the change is undone.');
  if (kind === 'elsewhere') return noBlame('undoing the edited lines does not restore the case.');
  if (allowed === 0 && groups.length === 0) return noBlame("the budget's trials for blame were spent.");
  if (groups.length === 0) return noBlame(`the evidence was still weak after ${count(trials, 'trial')}.`);

  const blamed = variants.files.flatMap((file) => {
    const own = groups.map((group) => group.filter(({ path }) => path === file.path));
    const hunks = own.flatMap((edits) => [...groupBy(edits, ({ hunk }) => hunk).values()]);
    return hunks.length > 0 ? [{ file, blame: hunks.map((edits) => toBlame(edits, file)) }] : [];
  });
  return {
    blame: blamed.flatMap(({ blame }) => blame),
    note: RELATION[kind],
    diffs: blamed.map(({ file }) => patchOf(file)),
  };
}

function searchFor(
  record: DecidedCase,
  variants: ChangeVariants,
  runtime: Runtime,
): Omit<BlameSearch, 'budget'> {
  const check = record.finding.kind === 'regressed' ? record.finding.check : undefined;
  const { base, head } = trialsBySide(record.trials);
  let index = 0;
  return {
    edits: variants.edits,
    isComplete: variants.isComplete,
    base: tally(base, check),
    head: tally(head, check),
    async tryWithout(undone) {
      const spec = record.source.trialSpec('head', { series: 'blame', index: index++ });
      const variant = await variants.without(undone);
      if (!variant) return false;
      // Half of an edit to code or to a model's name may not run, and that restores nothing.
      const trial = runtime.trial({ ...spec, variant });
      const error = await failureOf(trial);
      if (error instanceof StopError || (error && !spec.variant.target.runsCode)) throw error;
      return !error && held(await trial, check);
    },
  };
}

/** Finds the edits behind each regression, within the budget. Cases are taken in order, so a re-run agrees. */
export async function assignBlame(
  records: readonly DecidedCase[],
  context: PlanContext,
  runtime: Runtime,
): Promise<Map<DecidedCase, BlameResult>> {
  const { budget } = context.settings.policy;
  if (records.some(failsRun)) runtime.progress({ phase: 'blaming' });
  const results = new Map<DecidedCase, BlameResult>();
  let left = budget.blameTrialsPerRun;

  const blameSuite = async (regressed: readonly DecidedCase[], variants: ChangeVariants): Promise<void> => {
    const searches = new Map(regressed.map((record) => [record, searchFor(record, variants, runtime)]));
    const isRestoredBy = async (
      search: Omit<BlameSearch, 'budget'>,
      { groups }: Culprits,
    ): Promise<boolean> => {
      const needed = passesToConfirm(search);
      if (needed > Math.min(left, budget.blameTrialsPerCase)) return false;
      left -= needed;
      const blamed = new Set(groups.flat());
      const undone = variants.edits.filter((edit) => blamed.has(edit));
      return (await allSettledOrThrow(Array.from({ length: needed }, () => search.tryWithout(undone)))).every(
        Boolean,
      );
    };

    for (const [record, search] of searches) {
      if (results.has(record)) continue;
      const allowed = Math.min(left, budget.blameTrialsPerCase);
      const culprits = await findCulprits({ ...search, budget: allowed });
      left -= culprits.trials;
      results.set(record, describeCulprits(culprits, variants, allowed));
      if (culprits.groups.length === 0 || culprits.trials === 0) continue;
      // One edit often breaks many cases, and checking that costs far less than searching again.
      const others = [...searches].filter(([other]) => !results.has(other));
      await allSettledOrThrow(
        others.map(async ([other, theirs]) => {
          if (await isRestoredBy(theirs, culprits))
            results.set(other, describeCulprits(culprits, variants, allowed));
        }),
      );
    }
  };

  const regressed = records.filter(({ finding }) => finding.kind === 'regressed');
  for (const [planned, cases] of groupBy(regressed, ({ source }) => source.planned)) {
    if (!planned.base) continue;
    const error = await failureOf(blameSuite(cases, await variantsOfChange(context, planned, planned.base)));
    for (const record of error ? cases : []) {
      if (!results.has(record)) results.set(record, noBlame(`the search was cut short. ${error?.message}`));
    }
  }
  return results;
}
