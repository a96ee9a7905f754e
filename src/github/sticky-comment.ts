import { type GitHubClient, NO_BLIND_RETRY, statusOf } from './client.js';

export interface StickyComment {
  name: string;
  pullNumber: number;
  /** The pull request's head when the run started. */
  headSha: string;
  render: (maxBytes: number) => string;
  /** False only updates a comment that exists. */
  create: boolean;
}

export type CommentOutcome = 'created' | 'updated' | 'unchanged' | 'not-needed' | 'stale';

interface Existing {
  id: number;
  body: string;
}

const MAX_COMMENT_BYTES = 65_535;
const ACTIONS_BOT = 'github-actions[bot]';

function markerOf(name: string): string {
  return `<!-- stepgate:${encodeURIComponent(name)} -->`;
}

/** `GET /user` refuses installation tokens; GraphQL answers for every kind. */
async function ownLogin({ octokit }: GitHubClient): Promise<string> {
  try {
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }');
    return viewer.login;
  } catch {
    return ACTIONS_BOT;
  }
}

/** Anyone can paste a marker, and another workflow can quote one under the same bot's name. */
async function findOwn(client: GitHubClient, { name, pullNumber }: StickyComment): Promise<Existing[]> {
  const { octokit, repository } = client;
  const marked = await octokit.paginate(
    octokit.rest.issues.listComments,
    { ...repository, issue_number: pullNumber, per_page: 100 },
    (page) => page.data.filter((comment) => comment.body?.startsWith(markerOf(name))),
  );
  if (marked.length === 0) return [];
  const login = await ownLogin(client);
  return marked
    .filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`)
    .map(({ id, body = '' }) => ({ id, body }));
}

/** Two runs that start together, or a create that lands late, can leave a second comment. */
async function removeDuplicates({ octokit, repository }: GitHubClient, extra: Existing[]): Promise<void> {
  for (const { id } of extra) {
    // The next run tries again.
    await octokit.rest.issues.deleteComment({ ...repository, comment_id: id }).catch(() => {});
  }
}

/** False when the comment has been deleted since it was listed. */
async function update({ octokit, repository }: GitHubClient, id: number, body: string): Promise<boolean> {
  try {
    await octokit.rest.issues.updateComment({ ...repository, comment_id: id, body, ...NO_BLIND_RETRY });
    return true;
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

export function writeStickyComment(client: GitHubClient, comment: StickyComment): Promise<CommentOutcome> {
  const { octokit, repository } = client;
  const opening = `${markerOf(comment.name)}\n`;
  const body = opening + comment.render(MAX_COMMENT_BYTES - Buffer.byteLength(opening));

  return client.untilWritten(async (isRepeat) => {
    const own = await findOwn(client, comment);
    if (own.length === 0 && !comment.create) return 'not-needed';

    // A re-run replays its old event, so only the API knows the head. It is read just before each write.
    const pull = await octokit.rest.pulls.get({ ...repository, pull_number: comment.pullNumber });
    if (pull.data.head.sha !== comment.headSha) return 'stale';

    for (const [index, existing] of own.entries()) {
      const isSame = existing.body.trimEnd() === body.trimEnd();
      if (!isSame && !(await update(client, existing.id, body))) continue;
      await removeDuplicates(client, own.slice(index + 1));
      return isSame && !isRepeat ? 'unchanged' : 'updated';
    }
    if (!comment.create) return 'not-needed';

    const issue = { ...repository, issue_number: comment.pullNumber };
    await octokit.rest.issues.createComment({ ...issue, body, ...NO_BLIND_RETRY });
    if (isRepeat) await removeDuplicates(client, (await findOwn(client, comment).catch(() => [])).slice(1));
    return 'created';
  });
}
