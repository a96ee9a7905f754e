import type { GateEvent } from './event.js';

/** The job has the repository's secrets, a write token and the default branch's cache, whoever wrote the head. */
export function isPrivileged({ name }: GateEvent): boolean {
  return name === 'pull_request_target' || name === 'workflow_run';
}

/** GitHub treats Dependabot as a fork, since its commits bring in strangers' packages. */
export function isOutsider({ isFork, isDependabot }: GateEvent): boolean {
  return isFork || isDependabot === true;
}
