import { readFile } from 'node:fs/promises';
import type { Environment } from '../core/environment.js';
import { InputError, messageOf } from '../core/errors.js';
import { isObject, type Json } from '../core/json.js';
import { decodeText } from '../core/text.js';
import { isObjectId } from '../git/git-command.js';
import type { GitHubClient } from './client.js';

/** What started a workflow run, in one shape for every trigger. */
export interface GateEvent {
  name: string;
  owner: string;
  repo: string;
  /** The commit that a check attaches to. On a pull request, the branch tip and not the test merge. */
  headSha: string;
  pullNumber?: number;
  /** The head comes from another repository. */
  isFork: boolean;
  isDependabot?: boolean;
  /** On `workflow_run`: the event that started the first run, and who owns the head's repository. */
  trigger?: string;
  headOwner?: string;
  /** `GITHUB_SHA`. On `pull_request`, the test merge. */
  sha: string;
  /** The payload's base: a push's `before`, a merge group's parent, or a pull request's, which can lag. */
  baseSha?: string;
  /** The branch that a pull request or merge group goes into. */
  baseBranch?: string;
  /** The branch that the head is on. */
  headBranch?: string;
  defaultBranch?: string;
  /** Set for a release, and for any run on a tag. */
  tag?: string;
  /** The push deleted its branch or tag, so there is nothing to evaluate. */
  isDeletion?: boolean;
  isForced?: boolean;
  /** The pull request's base branch has just changed, so its test merge may still be into the old one. */
  isRetargeted?: boolean;
}

const DEPENDABOT = 'dependabot[bot]';
const QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-\d+-/;

export async function readEvent(env: Environment): Promise<GateEvent> {
  const name = required(env, 'GITHUB_EVENT_NAME');
  const repository = required(env, 'GITHUB_REPOSITORY');
  const [owner, repo] = repository.split('/');
  if (!owner || !repo) throw new InputError(`GITHUB_REPOSITORY is "${repository}"; expected owner/name.`);
  const payload = await readPayload(required(env, 'GITHUB_EVENT_PATH'));
  const sha = env.GITHUB_SHA ?? '';
  const ref = env.GITHUB_REF ?? '';
  const event: GateEvent = {
    name,
    owner,
    repo,
    sha,
    headSha: sha,
    isFork: false,
    headBranch: nameUnder('refs/heads/', ref),
    tag: nameUnder('refs/tags/', ref),
    defaultBranch: textAt(payload, 'repository.default_branch'),
    ...details(name, payload, repository),
  };
  if (!isObjectId(event.headSha)) {
    throw new InputError(
      `The ${name} event names no head commit: found "${event.headSha}", expected a full SHA. ` +
        'Check GITHUB_SHA and the file at GITHUB_EVENT_PATH.',
    );
  }
  return event;
}

function details(name: string, payload: Json, repository: string): Partial<GateEvent> {
  const isElsewhere = (path: string): boolean =>
    textAt(payload, path)?.toLowerCase() !== repository.toLowerCase();
  if (name.startsWith('pull_request')) {
    const pull = at(payload, 'pull_request');
    return {
      headSha: textAt(pull, 'head.sha') ?? '',
      headBranch: textAt(pull, 'head.ref'),
      baseSha: commitAt(pull, 'base.sha'),
      baseBranch: textAt(pull, 'base.ref'),
      pullNumber: [at(pull, 'number'), at(payload, 'number')].find((found) => typeof found === 'number'),
      // A fork that has been deleted is null.
      isFork: at(pull, 'head.repo') !== undefined && isElsewhere('pull_request.head.repo.full_name'),
      isDependabot: textAt(pull, 'user.login') === DEPENDABOT,
      isRetargeted: at(payload, 'changes.base') !== undefined,
    };
  }
  if (name === 'workflow_run') {
    const trigger = textAt(payload, 'workflow_run.event');
    const headBranch = textAt(payload, 'workflow_run.head_branch');
    // Its `pull_requests` is not read: that is empty for a fork, or lists those of others.
    return {
      trigger,
      headBranch,
      headSha: textAt(payload, 'workflow_run.head_sha') ?? '',
      headOwner: textAt(payload, 'workflow_run.head_repository.full_name')?.split('/')[0],
      baseBranch: trigger === 'merge_group' ? QUEUE_BRANCH.exec(headBranch ?? '')?.[1] : undefined,
      isFork: isElsewhere('workflow_run.head_repository.full_name'),
    };
  }
  if (name === 'merge_group') {
    return {
      headSha: textAt(payload, 'merge_group.head_sha') ?? '',
      baseSha: commitAt(payload, 'merge_group.base_sha'),
      baseBranch: nameUnder('refs/heads/', textAt(payload, 'merge_group.base_ref') ?? ''),
    };
  }
  if (name === 'push') {
    const isDeletion = at(payload, 'deleted') === true || /^0+$/.test(textAt(payload, 'after') ?? '');
    return { baseSha: commitAt(payload, 'before'), isDeletion, isForced: at(payload, 'forced') === true };
  }
  const tag = name === 'release' ? textAt(payload, 'release.tag_name') : undefined;
  return tag ? { tag } : {};
}

function required(env: Environment, name: string): string {
  const value = env[name];
  if (value) return value;
  throw new InputError(`${name} is not set. Outside GitHub Actions, use \`stepgate run\`.`);
}

async function readPayload(path: string): Promise<Json> {
  try {
    return JSON.parse(decodeText(await readFile(path)));
  } catch (error) {
    throw new InputError(`Cannot read the event at GITHUB_EVENT_PATH (${path}): ${messageOf(error)}`);
  }
}

function nameUnder(prefix: string, ref: string): string | undefined {
  return ref.startsWith(prefix) ? ref.slice(prefix.length) : undefined;
}

function at(value: Json | undefined, path: string): Json | undefined {
  return path.split('.').reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}

function textAt(value: Json | undefined, path: string): string | undefined {
  const found = at(value, path);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

/** GitHub writes all zeros for "no commit". */
function commitAt(value: Json | undefined, path: string): string | undefined {
  const found = textAt(value, path);
  return found && isObjectId(found) && /[^0]/.test(found) ? found : undefined;
}

/** The job has the repository's secrets, a write token and the default branch's cache, whoever wrote the head. */
export function isPrivileged({ name }: GateEvent): boolean {
  return name === 'pull_request_target' || name === 'workflow_run';
}

export function isPushToDefault({ name, headBranch, defaultBranch }: GateEvent): boolean {
  return name === 'push' && headBranch !== undefined && headBranch === defaultBranch;
}

/** A pull request's branch tip, which is the head that GitHub shows. */
export function tipOf({ pullNumber, headSha }: GateEvent): string | undefined {
  return pullNumber === undefined ? undefined : headSha;
}

/** GitHub treats Dependabot as a fork, since its commits bring in strangers' packages. */
export function isOutsider({ isFork, isDependabot }: GateEvent): boolean {
  return isFork || isDependabot === true;
}

/** A `workflow_run` event names a head, but for a fork neither its pull request nor its base. */
export function lacksPullRequest({ name, isFork, trigger }: GateEvent): boolean {
  return name === 'workflow_run' && (isFork || trigger?.startsWith('pull_request') === true);
}

/** Asks GitHub, because whatever the first run left behind was written by the pull request's own code. */
export async function withPullRequest(
  { octokit, repository }: GitHubClient,
  event: GateEvent,
): Promise<GateEvent> {
  const { headSha, headBranch, headOwner, defaultBranch } = event;
  const head = headOwner && headBranch ? `${headOwner}:${headBranch}` : undefined;
  const listed = await octokit
    .paginate(octokit.rest.pulls.list, { ...repository, state: 'open', head, per_page: 100 })
    .catch((error: unknown) => {
      throw new InputError(
        `Cannot look up the pull request of ${headSha}. The job needs the permission \`pull-requests\`. ` +
          `GitHub said: ${messageOf(error)}`,
      );
    });
  const pulls = listed.filter((pull) => pull.head.sha === headSha);
  const pull = pulls.length === 1 ? pulls[0] : pulls.find(({ base }) => base.ref === defaultBranch);
  if (!pull) {
    throw new InputError(
      pulls.length === 0
        ? `No open pull request has the head ${headSha}, so nothing was evaluated. It was closed, or has a newer commit.`
        : `${pulls.length} open pull requests have the head ${headSha}, so its baseline is unclear. Close all but one.`,
    );
  }
  return {
    ...event,
    pullNumber: pull.number,
    baseBranch: pull.base.ref,
    baseSha: pull.base.sha,
    isDependabot: pull.user?.login === DEPENDABOT,
  };
}
