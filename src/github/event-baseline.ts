import { InputError } from '../core/errors.js';
import type { GateEvent } from './event.js';
import { branchTip, type Clone, listTags } from './event-refs.js';
import { previousRelease } from './event-release.js';

const ADVICE = 'Set the `base` input to a ref, or to "none" to grade the head alone.';

/** Null only when the event has no baseline. One that cannot be found or fetched is an error. */
export async function findBaseline(clone: Clone, event: GateEvent, head: string): Promise<string | null> {
  if (event.name.startsWith('pull_request') || (event.name === 'workflow_run' && event.baseBranch)) {
    return pullRequestBaseline(clone, event, head);
  }
  if (event.name === 'merge_group') {
    if (event.baseSha) return event.baseSha;
    throw new InputError(`The merge_group event has no base_sha. ${ADVICE}`);
  }
  if (event.tag) return releaseBaseline(clone, event.tag, head);
  const isOnDefault = !event.isFork && event.headBranch === event.defaultBranch;
  if (event.name === 'push') {
    // After a rebase, the old tip also differs by other people's work.
    if (event.baseSha && (isOnDefault || !event.isForced)) return event.baseSha;
    return isOnDefault ? null : forkPoint(clone, event, head);
  }
  // Nothing was proposed, so there is no change to judge: every suite is graded as it stands.
  if (head === event.headSha && (isOnDefault || event.name === 'schedule')) return null;
  const base = await forkPoint(clone, event, head);
  return base === head ? null : base;
}

async function pullRequestBaseline(clone: Clone, event: GateEvent, head: string): Promise<string> {
  const { repository, remote } = clone;
  // The payload's base can lag behind the branch, so it is only the last resort.
  const [firstParent] = head === event.headSha ? [] : await repository.history.parents(head);
  if (firstParent) return firstParent;
  const tip = (event.baseBranch && (await branchTip(clone, event.baseBranch))) || event.baseSha;
  let base = tip && (await remote.mergeBase(tip, head));
  // On a run after the merge, the branch already holds the head.
  if (base === head && event.baseSha) base = await remote.mergeBase(event.baseSha, head);
  if (base) return base;
  throw new InputError(`${head} has no merge base with ${event.baseBranch ?? 'its base branch'}. ${ADVICE}`);
}

/** A tag on the head itself is passed over: comparing a commit with itself would pass anything. */
async function releaseBaseline(clone: Clone, tag: string, head: string): Promise<string | null> {
  const tags = new Map([...(await listTags(clone))].filter(([, sha]) => sha !== head));
  const previous = previousRelease(tag, tags.keys());
  return previous === undefined ? null : (tags.get(previous) ?? null);
}

/** Where the head left the default branch. Null for a branch with a history of its own. */
async function forkPoint(clone: Clone, { defaultBranch }: GateEvent, head: string): Promise<string | null> {
  const tip = defaultBranch
    ? await branchTip(clone, defaultBranch)
    : (await clone.remote.refs('HEAD')).get('HEAD');
  if (!tip) throw new InputError(`origin has no default branch to compare ${head} with. ${ADVICE}`);
  return (await clone.remote.mergeBase(tip, head)) ?? null;
}
