import { needsJudge } from '../checks/needs-judge.js';
import { memoised } from '../core/collections.js';
import { digest } from '../core/json.js';
import type { Revision } from '../git/revision.js';
import { examIdentity } from '../plan/cases.js';
import type { Examinee, Paper } from '../plan/plan.js';
import { identityOf, modelIdentity } from '../plan/variants.js';
import type { Slot } from '../stats/case-record.js';
import type { ModelSpec } from '../suite/config.js';
import { isUnder } from '../target/layout.js';

/** One trial to run. */
export interface TrialOrder {
  suitePath: string;
  examinee: Examinee;
  /** The other side, to which a slot that is not a sample is tied. */
  rival?: Examinee;
  paper: Paper;
  judge?: ModelSpec;
  slot: Slot;
  control?: boolean;
}

/** The user's code can read any file. Recordings are left out, or making one would outdate it. */
async function treeIdentity(revision: Revision, recordings: string | undefined): Promise<string> {
  if (!recordings) return revision.treeId();
  const paths = (await revision.paths()).filter((path) => !isUnder(recordings, path));
  return digest(paths, await Promise.all(paths.map((path) => revision.contentId(path))));
}

/**
 * Names each trial by all that decides its outcome, and by its number. The side is no part of the
 * name: one push's head is the next one's base, and two equal subjects share every trial, so chance
 * cannot tell them apart. `recordings` is their folder, from the repository root.
 */
export function createTrialKeys(
  threshold: number,
  recordings?: string,
): (order: TrialOrder) => Promise<string> {
  const treeOf = memoised((revision: Revision) => treeIdentity(revision, recordings));
  const identities = memoised(async (examinee: Examinee) => {
    const { subject, model } = examinee;
    const tree = subject.runsCode ? await treeOf(subject.revision) : '';
    return {
      own: `${identityOf(examinee)}${tree}`,
      control: `${digest(subject.controlFingerprint, modelIdentity(model))}${tree}`,
    };
  });

  return async ({ suitePath, examinee, rival, paper, judge, slot, control }) => {
    const subject = (await identities(examinee))[control ? 'control' : 'own'];
    const tiedTo = rival && slot.series !== 'sample' ? (await identities(rival)).own : '';
    const judging = needsJudge(paper.case.exam) ? [modelIdentity(judge), threshold] : null;
    // `verify` runs in a copy of the side, whatever the host.
    const tree = paper.case.exam.verify === undefined ? '' : await treeOf(examinee.subject.revision);
    return digest(
      subject + tree,
      tiedTo,
      suitePath,
      paper.case.name,
      examIdentity(paper),
      judging,
      slot.series,
      slot.index,
    );
  };
}
