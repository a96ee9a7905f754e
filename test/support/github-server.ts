// A test double: a loopback GitHub. A request that departs from GitHub's OpenAPI description or its
// size limits is answered 422, and fails the test.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { describeOperation } from './github-openapi.js';
import { createState, NOT_FOUND, type Reply, ROUTES } from './github-routes.js';

export const GITHUB_TOKEN = 'loopback-github-token';

export interface Fault {
  /** Tested against "METHOD /path". */
  on: RegExp;
  times?: number;
  /** Runs before the request is served. */
  before?: () => void;
  /** The request takes effect although its reply is replaced. */
  applied?: boolean;
  /** `hang` never answers, `drop` closes the connection, `cut` closes it in the middle of the body. */
  reply?: Reply | 'hang' | 'drop' | 'cut';
}

export const serverError = (status = 502): Reply => ({ status, body: { message: 'Server Error' } });

export const secondaryRateLimit = (seconds: number, status = 403): Reply => ({
  status,
  body: { message: 'You have exceeded a secondary rate limit.' },
  headers: { 'retry-after': String(seconds) },
});

export const primaryRateLimit = (seconds: number): Reply => ({
  status: 403,
  body: { message: 'API rate limit exceeded for installation.' },
  headers: {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
  },
});

let operations: { route: string; operation: ReturnType<typeof describeOperation> }[] | undefined;

function send(response: ServerResponse, reply: NonNullable<Fault['reply']>) {
  const json = { 'content-type': 'application/json' };
  if (reply === 'drop') response.destroy();
  else if (reply === 'cut') response.writeHead(200, json).write('[', () => response.destroy());
  else if (reply !== 'hang') {
    response.writeHead(reply.status, { ...json, ...reply.headers }).end(JSON.stringify(reply.body));
  }
}

/** Listens until the test ends. `enterprise` serves the paths of GitHub Enterprise Server. */
export async function startGitHubServer({ enterprise = false } = {}) {
  operations ??= Object.keys(ROUTES).map((route) => ({ route, operation: describeOperation(route) }));
  const [restPath, graphqlPath] = enterprise ? ['/api/v3', '/api/graphql'] : ['', '/graphql'];
  const state = createState();
  const requests: string[] = [];
  const bodies: string[] = [];
  const violations: string[] = [];
  const faults: Fault[] = [];

  function serve({ method = '', headers }: IncomingMessage, url: URL, body: any): Reply {
    if (headers.authorization?.split(' ')[1] !== GITHUB_TOKEN) {
      return { status: 401, body: { message: 'Bad credentials' } };
    }
    if (url.pathname === graphqlPath && /viewer\s*\{\s*login\s*\}/.test(body?.query)) {
      return { status: 200, body: { data: { viewer: { login: state.login } } } };
    }
    const path = url.pathname.startsWith(restPath) ? url.pathname.slice(restPath.length) : '';
    for (const { route, operation } of operations!) {
      const inPath = operation.match(method, path);
      if (!inPath) continue;
      const { limits, answer } = ROUTES[route]!;
      const params = { ...Object.fromEntries(url.searchParams), ...inPath };
      const problems = [...operation.problemsOf(params, body), ...(limits?.(body ?? {}) ?? [])];
      violations.push(...problems.map((problem) => `${route}: ${problem}`));
      if (problems.length > 0) return { status: 422, body: { message: problems.join('; ') } };
      if (state.readOnly && method !== 'GET') {
        return { status: 403, body: { message: 'Resource not accessible by integration' } };
      }
      return answer({ state, params, body, url });
    }
    violations.push(`${method} ${url.pathname}: no such route`);
    return NOT_FOUND;
  }

  const server = createServer(async (request, response) => {
    const sent = await text(request).catch(() => undefined);
    if (sent === undefined) return void response.destroy();
    const url = new URL(request.url ?? '', origin);
    const line = `${request.method} ${url.pathname}`;
    requests.push(line);
    bodies.push(sent);
    const fault = faults.find(({ on, times = 1 }) => times > 0 && on.test(line));
    if (fault) fault.times = (fault.times ?? 1) - 1;
    fault?.before?.();
    const isServed = !fault?.reply || fault.applied;
    const served = isServed ? serve(request, url, sent ? JSON.parse(sent) : undefined) : NOT_FOUND;
    send(response, fault?.reply ?? served);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
    expect(violations).toEqual([]);
    expect(
      faults.filter(({ times }) => times === undefined),
      'faults that never happened',
    ).toEqual([]);
  });

  return Object.assign(state, {
    origin,
    apiUrl: origin + restPath,
    requests,
    bodies,
    violations,
    inject: (fault: Fault) => void faults.push({ ...fault }),
    addComment(issue: number, login: string | null, body: string) {
      state.comments.push({ id: ++state.lastId, issue, body, user: login === null ? null : { login } });
    },
  });
}

export type GitHubServer = Awaited<ReturnType<typeof startGitHubServer>>;
