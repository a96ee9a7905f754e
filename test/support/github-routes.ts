// What the loopback GitHub stores and answers. To support another endpoint, add a route.

export interface Comment {
  id: number;
  issue: number;
  body: string;
  user: { login: string } | null;
}

export function createState() {
  return {
    /** Who the token is. */
    login: 'github-actions[bot]',
    readOnly: false,
    /** Each pull request's head commit, by number. */
    heads: new Map<number, string>(),
    comments: [] as Comment[],
    checkRuns: [] as any[],
    statuses: [] as any[],
    releases: [] as { tag_name: string; draft: boolean }[],
    /** Open pull requests, by number. */
    pulls: new Map<number, any>(),
    lastId: 0,
  };
}

export type GitHubState = ReturnType<typeof createState>;

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Call {
  state: GitHubState;
  params: any;
  body: any;
  url: URL;
}

export interface Route {
  /** Limits that GitHub enforces beyond its description. */
  limits?: (body: any) => string[];
  answer: (call: Call) => Reply;
}

export const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } };

const over = (what: string, text: string | undefined, bytes: number) =>
  Buffer.byteLength(text ?? '') > bytes ? [`${what} is over ${bytes} bytes`] : [];

const commentLimits = (body: any) => over('body', body.body, 65_535);

const checkLimits = ({ output }: any) => [
  ...over('title', output?.title, 255),
  ...over('summary', output?.summary, 65_535),
  ...over('text', output?.text, 65_535),
  ...(output?.annotations ?? []).flatMap((item: any) => [
    ...over('annotation title', item.title, 255),
    ...over('annotation message', item.message, 65_536),
    ...(item.start_line >= 1 && item.end_line >= item.start_line
      ? []
      : ['annotation lines are out of range']),
  ]),
];

export function page<T>({ params, url }: Call, items: T[], wrap = (shown: T[]): unknown => shown): Reply {
  const size = Math.min(params.per_page ?? 30, 100);
  const number = params.page ?? 1;
  const next = new URL(url);
  next.searchParams.set('page', String(number + 1));
  return {
    status: 200,
    body: wrap(items.slice((number - 1) * size, number * size)),
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

const found = <T>(item: T | undefined, answer: (item: T) => Reply) => (item ? answer(item) : NOT_FOUND);
const commentOf = ({ state, params }: Call) => state.comments.find(({ id }) => id === params.comment_id);
const checkRunOf = ({ state, params }: Call) => state.checkRuns.find(({ id }) => id === params.check_run_id);

const shownCheckRun = ({ output: { annotations = [], ...output } = {}, ...run }: any) => ({
  ...run,
  output: { ...output, annotations_count: annotations.length },
});

export const ROUTES: Record<string, Route> = {
  'GET /repos/{owner}/{repo}/pulls': {
    answer: (call) =>
      page(
        call,
        [...call.state.pulls.values()].filter(({ head }) =>
          [undefined, head.label].includes(call.params.head),
        ),
      ),
  },
  'GET /repos/{owner}/{repo}/releases': { answer: (call) => page(call, call.state.releases) },
  'POST /repos/{owner}/{repo}/statuses/{sha}': {
    limits: ({ description = '' }) =>
      description.length > 140 || /[\u{10000}-\u{10ffff}]/u.test(description)
        ? ['description is refused']
        : [],
    answer({ state, params, body }) {
      state.statuses.push({ sha: params.sha, ...body });
      return { status: 201, body };
    },
  },
  'GET /repos/{owner}/{repo}/pulls/{pull_number}': {
    answer: ({ state, params }) =>
      found(state.heads.get(params.pull_number), (sha) => ({ status: 200, body: { head: { sha } } })),
  },
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    answer: (call) =>
      page(
        call,
        call.state.comments.filter(({ issue }) => issue === call.params.issue_number),
      ),
  },
  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    limits: commentLimits,
    answer({ state, params, body }) {
      const user = { login: state.login };
      state.comments.push({ id: ++state.lastId, issue: params.issue_number, body: body.body, user });
      return { status: 201, body: state.comments.at(-1) };
    },
  },
  // As on GitHub, a token that may write can edit or delete anyone's comment.
  'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}': {
    limits: commentLimits,
    answer: (call) =>
      found(commentOf(call), (comment) => ({ status: 200, body: Object.assign(comment, call.body) })),
  },
  'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}': {
    answer: (call) =>
      found(commentOf(call), (comment) => {
        call.state.comments.splice(call.state.comments.indexOf(comment), 1);
        return { status: 204 };
      }),
  },
  'POST /repos/{owner}/{repo}/check-runs': {
    limits: checkLimits,
    answer({ state, body }) {
      state.checkRuns.push({ id: ++state.lastId, status: 'queued', ...body });
      return { status: 201, body: shownCheckRun(state.checkRuns.at(-1)) };
    },
  },
  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}': {
    answer: (call) => found(checkRunOf(call), (run) => ({ status: 200, body: shownCheckRun(run) })),
  },
  'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}': {
    limits: checkLimits,
    answer: (call) =>
      found(checkRunOf(call), (run) => {
        const annotations = [...(run.output?.annotations ?? []), ...(call.body.output?.annotations ?? [])];
        Object.assign(run, call.body, { output: { ...run.output, ...call.body.output, annotations } });
        return { status: 200, body: shownCheckRun(run) };
      }),
  },
  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs': {
    answer(call) {
      const { ref, check_name: name } = call.params;
      const runs = call.state.checkRuns.filter((run) => run.head_sha === ref && (!name || run.name === name));
      return page(call, runs.map(shownCheckRun), (shown) => ({
        total_count: runs.length,
        check_runs: shown,
      }));
    },
  },
};
