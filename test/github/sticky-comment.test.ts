import { describe, expect, test } from 'vitest';
import type { GitHubClient } from '../../src/github/client.js';
import { explainRefusal } from '../../src/github/publish.js';
import { type StickyComment, writeStickyComment } from '../../src/github/sticky-comment.js';
import { connectToGitHub, HEAD } from '../support/github-client.js';
import { type Fault, primaryRateLimit, secondaryRateLimit, serverError } from '../support/github-server.js';

const BOT = 'github-actions[bot]';
const MARKER = '<!-- stepgate:stepgate -->\n';
const CREATE = /^POST .*comments$/;
const LIST = /^GET .*comments$/;

const write = (client: GitHubClient, overrides: Partial<StickyComment> = {}) =>
  writeStickyComment(client, {
    name: 'stepgate',
    pullNumber: 7,
    headSha: HEAD,
    render: () => 'new',
    create: true,
    ...overrides,
  });

const bodies = (github: { comments: { body: string }[] }) => github.comments.map(({ body }) => body);

test('finds its own comment on a later page, past markers that others pasted or quoted', async () => {
  const { github, client } = await connectToGitHub();
  github.addComment(7, 'someone', `${MARKER}pasted`);
  github.addComment(7, null, `${MARKER}by a deleted user`);
  github.addComment(7, BOT, `Quoted: ${MARKER}`);
  for (let index = 0; index < 230; index++) github.addComment(7, 'someone', 'talk');
  const others = bodies(github);
  github.addComment(7, BOT, `${MARKER}old`);
  expect(await write(client)).toBe('updated');
  expect(bodies(github)).toEqual([...others, `${MARKER}new`]);
});

test("knows an App's comment on Enterprise Server, and leaves an unchanged body alone", async () => {
  const { github, client } = await connectToGitHub({ enterprise: true });
  github.login = 'gatekeeper[bot]';
  github.addComment(7, 'gatekeeper[bot]', `${MARKER}new`);
  expect(await write(client)).toBe('unchanged');
  expect(github.requests.filter((line) => !line.startsWith('GET'))).toEqual(['POST /api/graphql']);
});

test('fills the size limit, under a name that cannot close the marker', async () => {
  const { github, client } = await connectToGitHub();
  await write(client, { name: 'é --> b', render: (maxBytes) => 'x'.repeat(maxBytes) });
  expect(bodies(github)[0]).toMatch(/^<!-- [^>]+ -->\nx+$/);
  expect(Buffer.byteLength(bodies(github)[0]!)).toBe(65_535);
});

test('removes its own duplicates', async () => {
  const { github, client } = await connectToGitHub();
  github.addComment(7, BOT, `${MARKER}one`);
  github.addComment(7, BOT, `${MARKER}two`);
  await write(client);
  expect(github.comments).toMatchObject([{ id: 1, body: `${MARKER}new` }]);
});

test('does not repeat an update once the head has moved', async () => {
  const { github, client } = await connectToGitHub();
  github.addComment(7, BOT, `${MARKER}old`);
  github.inject({ on: /^PATCH/, before: () => github.heads.set(7, 'b'.repeat(40)), reply: serverError() });
  expect(await write(client)).toBe('stale');
  expect(bodies(github)).toEqual([`${MARKER}old`]);
});

describe('leaves one comment after', () => {
  test.each<[string, Fault]>([
    ['a secondary rate limit', { on: CREATE, reply: secondaryRateLimit(60) }],
    ['a 429', { on: LIST, reply: secondaryRateLimit(5, 429), times: 2 }],
    ['a primary rate limit', { on: LIST, reply: primaryRateLimit(90) }],
    ['server errors on the list', { on: LIST, reply: serverError(503), times: 2 }],
    ['a create that failed', { on: CREATE, reply: serverError() }],
    ['a create that answered 502 after it succeeded', { on: CREATE, applied: true, reply: serverError() }],
    ['a create that lost its connection after it succeeded', { on: CREATE, applied: true, reply: 'drop' }],
    ['a create that timed out after it succeeded', { on: CREATE, applied: true, reply: 'hang' }],
  ])('%s', async (_name, fault) => {
    const { github, client } = await connectToGitHub(fault.reply === 'hang' ? { timeoutMs: 2000 } : {});
    github.inject(fault);
    await write(client);
    expect(github.comments).toMatchObject([{ id: 1, body: `${MARKER}new` }]);
  });

  test('a list that is cut off', async () => {
    const { github, client } = await connectToGitHub();
    github.addComment(7, BOT, `${MARKER}old`);
    github.inject({ on: LIST, reply: 'cut' });
    expect(await write(client)).toBe('updated');
    expect(bodies(github)).toEqual([`${MARKER}new`]);
  });

  test('a deletion between the list and the update', async () => {
    const { github, client } = await connectToGitHub();
    github.addComment(7, BOT, `${MARKER}old`);
    github.inject({ on: /^PATCH/, before: () => github.comments.pop() });
    expect(await write(client)).toBe('created');
    expect(bodies(github)).toEqual([`${MARKER}new`]);
  });
});

test.each([
  ['is far off', primaryRateLimit(3000), 1],
  ['never comes', secondaryRateLimit(1), 4],
])("gives up when a rate limit's end %s", async (_name, reply, attempts) => {
  const { github, client } = await connectToGitHub();
  github.inject({ on: LIST, reply, times: 99 });
  const error = await write(client).catch((thrown) => thrown);
  expect(explainRefusal(error, 'pull-requests', false)).toContain('rate limit');
  expect(github.requests).toHaveLength(attempts);
});
