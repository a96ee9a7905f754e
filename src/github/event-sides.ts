import { InputError } from '../core/errors.js';
import { type Credential, Remote, RemoteError } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import type { Revision, Sides } from '../git/revision.js';
import { branchTip, type Clone, findBaseline, namedBase } from './baseline.js';
import type { EarlierRuns } from './earlier-runs.js';
import { type GateEvent, isOutsider, isPrivileged } from './event.js';

interface EventSidesOptions {
  /** The action's `base` input: a ref, or `none`. Empty leaves the choice to the event. */
  base?: string;
  token?: string;
  serverUrl?: string;
  earlierRuns?: EarlierRuns;
}

const NAMES_ITS_HEAD = /^(?:pull_request.*|workflow_run|merge_group|push|release)$/;
const ACCESS_ADVICE =
  'Give the job `permissions: contents: read`, or check out with `fetch-depth: 0` so that nothing is missing.';

function cloneOf(repository: Repository, options: EventSidesOptions): Clone {
  return { repository, remote: new Remote(repository.git, repository.history, credentialOf(options)) };
}

/** A pull request's own head, which a checkout of its test merge lacks. */
export async function fetchTip(
  repository: Repository,
  event: GateEvent,
  options: EventSidesOptions,
): Promise<Revision> {
  await cloneOf(repository, options).remote.obtain(event.headSha);
  return repository.revision(event.headSha);
}

/** The two commits that an event compares. What is missing is fetched as objects and never checked out. */
export async function resolveEventSides(
  repository: Repository,
  event: GateEvent,
  options: EventSidesOptions = {},
): Promise<Sides> {
  const clone = cloneOf(repository, options);
  repository.fetchLazilyWith(await clone.remote.settings());
  if (event.isDeletion) {
    const unchanged = await repository.revision('HEAD');
    return { base: unchanged, head: unchanged, changes: [] };
  }
  const head = await findHead(clone, event)
    .then((sha) => repository.revision(sha))
    .catch(explain(`Cannot fetch the head commit ${event.headSha}.`, ACCESS_ADVICE));
  const base = await findBase(clone, event, head.sha, options).catch(
    explain(
      'Cannot fetch the baseline.',
      `${ACCESS_ADVICE} If the commit is gone, set the \`base\` input to another ref, or to "none".`,
    ),
  );
  if (base === null && isPrivileged(event) && isOutsider(event)) {
    throw new InputError(
      `Under ${event.name} a fork needs a baseline, or it would set its own budget. Remove \`base: none\`.`,
    );
  }
  return repository.sides(base === null ? null : await repository.revision(base), head);
}

/** A checkout of anything but the event's commit is passed over, or the verdict would be another commit's. */
async function findHead(clone: Clone, event: GateEvent): Promise<string> {
  const { history } = clone.repository;
  const checkedOut = await history.findCommit('HEAD');
  if (checkedOut && !NAMES_ITS_HEAD.test(event.name)) return checkedOut;
  if (checkedOut && event.name.startsWith('pull_request') && event.name !== 'pull_request_target') {
    const [base = '', merged] = await history.parents(checkedOut);
    const isTestMerge = merged === event.headSha;
    if (isTestMerge && (!event.isRetargeted || (await isOnBaseBranch(clone, event, base)))) return checkedOut;
  }
  const testMerge = isPrivileged(event) ? await findTestMerge(clone, event) : undefined;
  if (testMerge) return testMerge;
  await clone.remote.obtain(event.headSha);
  return event.headSha;
}

/**
 * GitHub's merge of this head into its base branch, unless that is missing or out of date. It is better
 * than the merge base, which the author picks, and which can be older than today's cases and budget.
 */
async function findTestMerge(clone: Clone, event: GateEvent): Promise<string | undefined> {
  const { repository, remote } = clone;
  if (event.pullNumber === undefined || !event.baseBranch) return undefined;
  const ref = `refs/pull/${event.pullNumber}/merge`;
  const merge = (await remote.refs(ref)).get(ref);
  if (!merge) return undefined;
  await remote.obtain(merge);
  const [base, merged] = await repository.history.parents(merge);
  return base && merged === event.headSha && (await isOnBaseBranch(clone, event, base)) ? merge : undefined;
}

async function isOnBaseBranch(clone: Clone, { baseBranch }: GateEvent, sha: string): Promise<boolean> {
  const tip = baseBranch && (await branchTip(clone, baseBranch));
  return tip ? tip === sha || (await clone.remote.mergeBase(tip, sha)) === sha : false;
}

async function findBase(
  clone: Clone,
  event: GateEvent,
  head: string,
  options: EventSidesOptions,
): Promise<string | null> {
  const input = options.base?.trim();
  if (input === 'none') return null;
  const base = input
    ? await namedBase(clone, input)
    : await findBaseline(clone, event, head, options.earlierRuns);
  if (base) await clone.remote.obtain(base);
  return base;
}

/** The token as git sends it. */
export function basicCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

function credentialOf({ token, serverUrl }: EventSidesOptions): Credential | undefined {
  if (!token) return undefined;
  return {
    serverUrl: serverUrl || 'https://github.com',
    header: `AUTHORIZATION: basic ${basicCredential(token)}`,
  };
}

function explain(what: string, advice: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof RemoteError ? new InputError(`${what} ${advice}\n${error.message}`) : error;
  };
}
