import { InputError } from '../core/errors.js';
import { isObjectId } from '../git/git-command.js';
import { type Remote, RemoteError } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import type { EarlierRuns } from './earlier-runs.js';
import type { GateEvent } from './event.js';
import { earlierReleases } from './releases.js';

/** A runner's checkout, and the remote that has what it lacks. */
export interface Clone {
  repository: Repository;
  remote: Remote;
}

/** Where a branch is now. The clone's copy serves when the remote cannot be reached. */
export async function branchTip({ repository, remote }: Clone, branch: string): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  try {
    return (await remote.refs(ref)).get(ref);
  } catch (error) {
    const { history } = repository;
    const copy =
      (await history.findCommit(`refs/remotes/origin/${branch}`)) ?? (await history.findCommit(ref));
    if (copy && error instanceof RemoteError) return copy;
    throw error;
  }
}

/** Each tag with its commit. A shallow clone has no tags, which must not read as "no earlier release". */
async function listTags({ repository, remote }: Clone): Promise<Map<string, string>> {
  const refs = await remote.refs('refs/tags/*').catch(async (error) => {
    if (!(error instanceof RemoteError) || (await repository.history.isShallow())) throw error;
    const format = '--format=%(refname) %(objectname) %(*objectname)';
    const records = await repository.git.records(['for-each-ref', format, 'refs/tags'], '\n');
    return records.map((record) => {
      const [ref = '', object = '', commit] = record.split(' ');
      return [ref, commit || object] as const;
    });
  });
  return new Map([...refs].map(([ref, sha]) => [ref.slice('refs/tags/'.length), sha]));
}

/** The commit that the `base` input names: a branch, tag or SHA, with any `~N` or `^` after it. */
export async function namedBase(clone: Clone, written: string): Promise<string> {
  const { history } = clone.repository;
  const local = await history.findCommit(written);
  if (local) return local;
  const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(written) ?? [];
  const start = (await history.findCommit(name)) ?? (await remoteCommit(clone.remote, name));
  if (start) {
    await clone.remote.obtain(start);
    const sha = await clone.remote.deepenUntil([start], () => history.findCommit(`${start}${steps}`));
    if (sha) return sha;
  }
  throw new InputError(
    `The base input is ${JSON.stringify(written)}, which is not a branch, tag or full commit SHA ` +
      'here or on origin. Correct it, or set it to "none" to grade the head alone.',
  );
}

async function remoteCommit(remote: Remote, name: string): Promise<string | undefined> {
  if (isObjectId(name)) return name;
  const branch = name.replace(/^(?:refs\/remotes\/)?origin\//, '');
  const candidates = [`refs/tags/${name}`, `refs/heads/${branch}`, branch];
  const refs = await remote.refs(...candidates.flatMap((ref) => [ref, `${ref}^{}`]));
  return candidates.map((ref) => refs.get(ref)).find(Boolean);
}

const ADVICE = 'Set the `base` input to a ref, or to "none" to grade the head alone.';

/** Null only when the event has no baseline. One that cannot be found or fetched is an error. */
export async function findBaseline(
  clone: Clone,
  event: GateEvent,
  head: string,
  runs?: EarlierRuns,
): Promise<string | null> {
  if (event.name.startsWith('pull_request') || (event.name === 'workflow_run' && event.baseBranch)) {
    return pullRequestBaseline(clone, event, head);
  }
  // Not the group's parent, which may hold entries that failed: a queue can ask only its last one to pass.
  if (event.name === 'merge_group') return mergeBaseline(clone, event, head);
  if (event.tag) return releaseBaseline(clone, event.tag, head, runs);
  const isOnDefault = !event.isFork && event.headBranch === event.defaultBranch;
  if (event.name === 'push') {
    // What is on the default branch was let through, whatever the gate said.
    if (isOnDefault) return event.baseSha ?? null;
    // After a rebase, the old tip also differs by other people's work.
    const before = event.isForced ? undefined : event.baseSha;
    return before && !(await runs?.blockedCommit(before)) ? before : forkPoint(clone, event, head);
  }
  // Nothing was proposed, so there is no change to judge: every suite is graded as it stands.
  if (head === event.headSha && (isOnDefault || event.name === 'schedule')) return null;
  const base = await forkPoint(clone, event, head);
  return base === head ? null : base;
}

async function pullRequestBaseline(clone: Clone, event: GateEvent, head: string): Promise<string> {
  const [firstParent] = head === event.headSha ? [] : await clone.repository.history.parents(head);
  return firstParent ?? mergeBaseline(clone, event, head);
}

/** Where the head left the branch that it goes into. */
async function mergeBaseline(clone: Clone, event: GateEvent, head: string): Promise<string> {
  const { remote } = clone;
  // The payload's base can lag behind the branch, so it is only the last resort.
  const tip = (event.baseBranch && (await branchTip(clone, event.baseBranch))) || event.baseSha;
  let base = tip && (await remote.mergeBase(tip, head));
  // On a run after the merge, the branch already holds the head.
  if (base === head && event.baseSha) base = await remote.mergeBase(event.baseSha, head);
  if (base) return base;
  throw new InputError(`${head} has no merge base with ${event.baseBranch ?? 'its base branch'}. ${ADVICE}`);
}

/** A tag on the head itself is passed over: comparing a commit with itself would pass anything. */
async function releaseBaseline(
  clone: Clone,
  tag: string,
  head: string,
  runs?: EarlierRuns,
): Promise<string | null> {
  const tags = new Map([...(await listTags(clone))].filter(([, sha]) => sha !== head));
  const releases = earlierReleases(tag, tags.keys());
  for (const [index, name] of releases.entries()) {
    const sha = tags.get(name) as string;
    if (!(await runs?.blockedTag(name, sha, releases.slice(index + 1)))) return sha;
  }
  return null;
}

/** Where the head left the default branch. Null for a branch with a history of its own. */
async function forkPoint(clone: Clone, { defaultBranch }: GateEvent, head: string): Promise<string | null> {
  const tip = defaultBranch
    ? await branchTip(clone, defaultBranch)
    : (await clone.remote.refs('HEAD')).get('HEAD');
  if (!tip) throw new InputError(`origin has no default branch to compare ${head} with. ${ADVICE}`);
  return (await clone.remote.mergeBase(tip, head)) ?? null;
}
