import { held, tally } from '../../compare/history.js';
import { groupBy } from '../../core/group-by.js';
import type { Budget } from '../../suite/config.js';
import type { PlanContext } from '../plan/context.js';
import { trialsBySide } from '../schedule/observe.js';
import type { Seat } from '../schedule/seating.js';
import { type CaseRecord, failureOf, together } from '../schedule/sitting.js';
import type { TrialRunner } from '../trials/trial-runner.js';
import { type BlameResult, describeCulprits, noBlame } from './findings.js';
import { type Culprits, findCulprits, type Inquiry, passesToConfirm } from './search.js';
import { diffSubject, type SubjectDiff } from './subject-diff.js';

type Case = CaseRecord<Seat>;

function inquiryInto(record: Case, diff: SubjectDiff, runner: TrialRunner): Omit<Inquiry, 'budget'> {
  const check = record.finding.kind === 'regressed' ? record.finding.check : undefined;
  const { base, head } = trialsBySide(record.history);
  let index = 0;
  return {
    edits: diff.edits,
    isComplete: diff.isComplete,
    base: tally(base, check),
    head: tally(head, check),
    async tryWithout(undone) {
      const order = record.sitting.order('head', { series: 'blame', index: index++ });
      const examinee = await diff.without(undone);
      if (!examinee) return false;
      // Half of an edit to code or to a model's name may not run, and that restores nothing.
      const trial = runner.run({ ...order, examinee });
      const error = await failureOf(trial);
      if (error && !order.examinee.subject.runsCode) throw error;
      return !error && held(await trial, check);
    },
  };
}

/** Finds the edits behind each regression, within the budget. Cases are taken in order, so a re-run agrees. */
export async function assignBlame(
  records: readonly Case[],
  context: PlanContext,
  runner: TrialRunner,
  budget: Budget,
): Promise<Map<Case, BlameResult>> {
  const results = new Map<Case, BlameResult>();
  let left = budget.blameTrialsPerRun;

  const blameSuite = async (regressed: readonly Case[], diff: SubjectDiff): Promise<void> => {
    const inquiries = new Map(regressed.map((record) => [record, inquiryInto(record, diff, runner)]));
    const isRestoredBy = async (inquiry: Omit<Inquiry, 'budget'>, { groups }: Culprits): Promise<boolean> => {
      const needed = passesToConfirm(inquiry);
      if (needed > Math.min(left, budget.blameTrialsPerCase)) return false;
      left -= needed;
      const blamed = new Set(groups.flat());
      const undone = diff.edits.filter((edit) => blamed.has(edit));
      return (await together(Array.from({ length: needed }, () => inquiry.tryWithout(undone)))).every(
        Boolean,
      );
    };

    for (const [record, inquiry] of inquiries) {
      if (results.has(record)) continue;
      const allowed = Math.min(left, budget.blameTrialsPerCase);
      const culprits = await findCulprits({ ...inquiry, budget: allowed });
      left -= culprits.trials;
      results.set(record, describeCulprits(culprits, diff, allowed));
      if (culprits.groups.length === 0 || culprits.trials === 0) continue;
      // One edit often breaks many cases, and checking that costs far less than searching again.
      const others = [...inquiries].filter(([other]) => !results.has(other));
      await together(
        others.map(async ([other, theirs]) => {
          if (await isRestoredBy(theirs, culprits))
            results.set(other, describeCulprits(culprits, diff, allowed));
        }),
      );
    }
  };

  const regressed = records.filter(({ finding }) => finding.kind === 'regressed');
  for (const [planned, cases] of groupBy(regressed, ({ sitting }) => sitting.planned)) {
    if (!planned.base) continue;
    const error = await failureOf(blameSuite(cases, await diffSubject(context, planned, planned.base)));
    for (const record of error ? cases : []) {
      if (!results.has(record)) results.set(record, noBlame(`the search was cut short. ${error?.message}`));
    }
  }
  return results;
}
