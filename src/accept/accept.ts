import { listOf } from '../core/wording.js';
import { NotRecordedError } from '../match/expectation.js';
import { casesOf } from '../report/case-facts.js';
import type { CaseReport } from '../schema/case-report.js';
import type { Report } from '../schema/report.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { Draft, type WorkingTree } from './draft.js';
import { markCase } from './mark.js';
import { locateCase } from './proof.js';
import { Refusal } from './refusal.js';
import { rewriteCase } from './rewrite.js';

export interface AcceptRequest {
  /** Of a finished run on the working tree. */
  report: Report;
  tree: WorkingTree;
  /** The one that scrubbed the report. */
  scrubber: Scrubber;
  /** With a reason, cases are marked and not rewritten. */
  knownFailing?: string;
}

export interface CaseDecision {
  suite: string;
  name: string;
  isAccepted: boolean;
  /** What was done, or why not and what to do instead. */
  message: string;
}

/** Drafts an edit for each case that blocks, or says why there is none. Nothing is written. */
export async function draftAcceptance(
  request: AcceptRequest,
): Promise<{ draft: Draft; decisions: CaseDecision[] }> {
  const rows = casesOf(request.report);
  const decisions: CaseDecision[] = [];
  let draft = new Draft(request.tree);
  for (const row of rows.filter(({ verdict }) => verdict === 'FAIL' || verdict === 'ERROR')) {
    const { suite, name } = row;
    try {
      const accepted = await acceptCase(draft, row, request);
      draft = accepted.draft;
      decisions.push({ suite, name, isAccepted: true, message: accepted.message });
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof NotRecordedError)) throw error;
      decisions.push({ suite, name, isAccepted: false, message: error.message });
    }
  }
  return { draft, decisions };
}

async function acceptCase(
  draft: Draft,
  row: CaseReport,
  { report, tree, scrubber, knownFailing }: AcceptRequest,
): Promise<{ draft: Draft; message: string }> {
  if (row.verdict === 'ERROR') throw new Refusal(`It could not be evaluated. ${row.explanations.join(' ')}`);
  if (row.inBaselineForm) {
    throw new Refusal(
      "It blocks in its baseline form, which no edit of this change can alter. Restore the behaviour, or change the gate's policy in a separate change.",
    );
  }
  await draft.refuseChanged(row.suite);
  const located = await locateCase(draft, tree.head, report.directory, row);
  if (located.item.isCritical) {
    throw new Refusal(
      'It is critical, so what it expects is never changed for you. Mend the agent, or edit the case by hand.',
    );
  }
  if (knownFailing !== undefined) {
    return { draft: await markCase(draft, located, knownFailing), message: 'Marked as known to fail.' };
  }
  if (row.status !== 'regressed') {
    throw new Refusal(
      'It fails, but did not regress, so there is no change to record. Mend it, or mark it with --known-failing WHY.',
    );
  }
  const { draft: edited, dropped } = await rewriteCase(draft, located, row.trials, scrubber);
  const loss =
    dropped.length > 0 ? ` They no longer ask for ${listOf([...new Set(dropped)], Infinity)}.` : '';
  return {
    draft: edited,
    message: `Its step checks now follow the head's ${row.trials.head.length} trials.${loss}`,
  };
}
