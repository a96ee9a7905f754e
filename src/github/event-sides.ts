import { InputError } from '../core/errors.js';
import { type Credential, Remote, RemoteError } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import type { Sides } from '../git/revision.js';
import type { GateEvent } from './event.js';
import { findBaseline } from './event-baseline.js';
import { type Clone, namedBase } from './event-refs.js';

export interface EventSidesOptions {
  /** The action's `base` input: a ref, or `none`. Empty leaves the choice to the event. */
  base?: string;
  token?: string;
  serverUrl?: string;
}

const NAMES_ITS_HEAD = /^(?:pull_request.*|workflow_run|merge_group|push|release)$/;
const ACCESS_ADVICE =
  'Give the job `permissions: contents: read`, or check out with `fetch-depth: 0` so that nothing is missing.';

/** The two commits that an event compares. What is missing is fetched as objects and never checked out. */
export async function resolveEventSides(
  repository: Repository,
  event: GateEvent,
  options: EventSidesOptions = {},
): Promise<Sides> {
  const clone = { repository, remote: new Remote(repository.git, repository.history, credentialOf(options)) };
  if (event.isDeletion) {
    const unchanged = await repository.revision('HEAD');
    return { base: unchanged, head: unchanged, changes: [] };
  }
  const head = await findHead(clone, event)
    .then((sha) => repository.revision(sha))
    .catch(explain(`Cannot fetch the head commit ${event.headSha}.`, ACCESS_ADVICE));
  const base = await findBase(clone, event, head.sha, options.base?.trim()).catch(
    explain(
      'Cannot fetch the baseline.',
      `${ACCESS_ADVICE} If the commit is gone, set the \`base\` input to another ref, or to "none".`,
    ),
  );
  return repository.sides(base === null ? null : await repository.revision(base), head);
}

/** A checkout of anything but the event's commit is passed over, or the verdict would be another commit's. */
async function findHead({ repository: { history }, remote }: Clone, event: GateEvent): Promise<string> {
  const checkedOut = await history.findCommit('HEAD');
  if (checkedOut && !NAMES_ITS_HEAD.test(event.name)) return checkedOut;
  if (checkedOut && event.name.startsWith('pull_request') && event.name !== 'pull_request_target') {
    const [, merged] = await history.parents(checkedOut);
    if (merged === event.headSha) return checkedOut;
  }
  await remote.obtain(event.headSha);
  return event.headSha;
}

async function findBase(
  clone: Clone,
  event: GateEvent,
  head: string,
  input?: string,
): Promise<string | null> {
  if (input === 'none') return null;
  const base = input ? await namedBase(clone, input) : await findBaseline(clone, event, head);
  if (base) await clone.remote.obtain(base);
  return base;
}

function credentialOf({ token, serverUrl }: EventSidesOptions): Credential | undefined {
  if (!token) return undefined;
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  return { serverUrl: serverUrl || 'https://github.com', header: `AUTHORIZATION: basic ${basic}` };
}

function explain(what: string, advice: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof RemoteError ? new InputError(`${what} ${advice}\n${error.message}`) : error;
  };
}
