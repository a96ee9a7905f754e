import { needsJudge } from '../checks/needs-judge.js';
import { memoised } from '../core/collections.js';
import { digest } from '../core/json.js';
import type { Revision } from '../git/revision.js';
import { examIdentity } from '../plan/cases.js';
import type { CaseVersion, Variant } from '../plan/plan.js';
import { identityOf, modelIdentity } from '../plan/variants.js';
import type { Slot } from '../stats/case-record.js';
import type { ModelSpec } from '../suite/config.js';
import { isUnder } from '../target/layout.js';

/** One trial to run. */
export interface TrialSpec {
  suitePath: string;
  variant: Variant;
  /** The other side, to which a slot that is not a sample is tied. */
  otherSide?: Variant;
  version: CaseVersion;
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
): (order: TrialSpec) => Promise<string> {
  const treeOf = memoised((revision: Revision) => treeIdentity(revision, recordings));
  const identities = memoised(async (variant: Variant) => {
    const { target, model } = variant;
    const tree = target.runsCode ? await treeOf(target.revision) : '';
    return {
      own: `${identityOf(variant)}${tree}`,
      control: `${digest(target.controlFingerprint, modelIdentity(model))}${tree}`,
    };
  });

  return async ({ suitePath, variant, otherSide, version, judge, slot, control }) => {
    const target = (await identities(variant))[control ? 'control' : 'own'];
    const tiedTo = otherSide && slot.series !== 'sample' ? (await identities(otherSide)).own : '';
    const judging = needsJudge(version.case.spec) ? [modelIdentity(judge), threshold] : null;
    // `verify` runs in a copy of the side, whatever the host.
    const tree = version.case.spec.verify === undefined ? '' : await treeOf(variant.target.revision);
    return digest(
      target + tree,
      tiedTo,
      suitePath,
      version.case.name,
      examIdentity(version),
      judging,
      slot.series,
      slot.index,
    );
  };
}
