import { messageOf } from '../core/errors.js';
import { statusOf } from './client.js';
import { fitBytes } from './size-limits.js';

/** Why a write failed, and what to do about it. */
export function explainRefusal(error: unknown, permission: string, isFork: boolean): string {
  const status = statusOf(error);
  const message = messageOf(error);
  if (status === 429 || (status === 403 && /rate limit/i.test(message))) {
    return "GitHub's rate limit did not lift in time. Re-run the job later.";
  }
  if (status === 401) return 'GitHub did not accept `github-token`. Check that it has not expired.';
  // A private repository answers 404 to a token that may not read it.
  if (status === 403 || status === 404) {
    const advice = isFork
      ? 'A pull request from a fork gets a read-only token.'
      : "Add it to the job's `permissions:`.";
    return `The token needs \`${permission}: write\`. ${advice} GitHub said: ${fitBytes(message, 200)}.`;
  }
  return `The request failed: ${fitBytes(message, 300)}.`;
}
