import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { messageOf } from '../core/errors.js';

/**
 * Cuts between characters, and marks the cut. GitHub documents most of its limits in characters but counts
 * some in bytes, so all are kept in bytes.
 */
export function fitBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength('…')));
  return `${text.slice(0, read)}…`;
}

const REQUEST_SECONDS = 30;
const RATE_LIMIT_SECONDS = 180;
const RATE_LIMIT_RETRIES = 3;
const WRITE_ATTEMPTS = 4;

export interface ClientOptions {
  token: string;
  apiUrl: string;
  owner: string;
  repo: string;
  fetch?: typeof fetch;
  log?: (message: string) => void;
  timeoutMs?: number;
  /** How long a second of back-off lasts. */
  secondMs?: number;
}

export interface GitHubClient {
  octokit: Octokit;
  repository: { owner: string; repo: string };
  /**
   * Repeats a write that may have taken effect although it failed, so `attempt` must look before it
   * writes again. Its request must carry `NO_BLIND_RETRY`.
   */
  untilWritten<T>(attempt: (isRepeat: boolean) => Promise<T>): Promise<T>;
}

export const NO_BLIND_RETRY = { request: { retries: 0 } } as const;

/** Octokit reports timeouts and lost connections as 500. */
export function statusOf(error: unknown): number | undefined {
  const status = (error as { status?: unknown } | null)?.status;
  return typeof status === 'number' ? status : undefined;
}

/** GitHub answers a spent limit with 403 too, which then says nothing of the token's permissions. */
export function isRateLimit(error: unknown): boolean {
  const status = statusOf(error);
  return status === 429 || (status === 403 && /rate limit/i.test(messageOf(error)));
}

function isUncertainWrite(error: unknown): boolean {
  const method = (error as { request?: { method?: string } } | null)?.request?.method;
  return (statusOf(error) ?? 0) >= 500 && method !== 'GET';
}

/** Reads the body here, since Octokit takes one that was cut off for an empty list. */
function wholeResponses(send: typeof fetch, timeoutMs: number): typeof fetch {
  return async (url, init) => {
    const response = await send(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    await response.clone().arrayBuffer();
    return response;
  };
}

export function createGitHubClient(options: ClientOptions): GitHubClient {
  const { owner, repo, secondMs = 1000, timeoutMs = REQUEST_SECONDS * 1000 } = options;
  let secondsLeft = RATE_LIMIT_SECONDS;
  const waitIfBrief = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean => {
    if (seconds > secondsLeft || retries >= RATE_LIMIT_RETRIES) return false;
    secondsLeft -= seconds;
    options.log?.(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
    return true;
  };
  const silent = (): void => {};
  const octokit = new (Octokit.plugin(retry, throttling))({
    auth: options.token,
    baseUrl: options.apiUrl.replace(/\/+$/, ''),
    userAgent: 'stepgate',
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: { fetch: wholeResponses(options.fetch ?? fetch, timeoutMs) },
    // 429 is left to the throttle, which knows how long to wait.
    retry: { retryAfterBaseValue: secondMs, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: {
      id: randomUUID(),
      retryAfterBaseValue: secondMs,
      onRateLimit: waitIfBrief,
      onSecondaryRateLimit: waitIfBrief,
    },
  });

  async function untilWritten<T>(attempt: (isRepeat: boolean) => Promise<T>): Promise<T> {
    for (let number = 1; ; number++) {
      try {
        return await attempt(number > 1);
      } catch (error) {
        if (number === WRITE_ATTEMPTS || !isUncertainWrite(error)) throw error;
        await sleep(2 ** number * secondMs);
      }
    }
  }

  return { octokit, repository: { owner, repo }, untilWritten };
}
