import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readEvent } from '../../src/github/event.js';
import { resolveEventSides } from '../../src/github/event-sides.js';
import { earlierReleases } from '../../src/github/releases.js';
import { open } from '../git/open.js';
import { createRepository, GIT_ENV, git, scratchFolder } from '../support/repository.js';

const ZEROS = '0'.repeat(40);

/** `feature` leaves main at `start`, both move on, and `merge` is GitHub's test merge. */
function createOrigin() {
  const origin = createRepository({ 'prompt.md': 'old' });
  const first = origin.git('rev-parse', 'HEAD');
  const start = origin.commit({ 'early.md': 'theirs' });
  const main = origin.commit({ 'late.md': 'theirs' });
  origin.git('switch', '-c', 'feature', start);
  const before = origin.commit({ 'prompt.md': 'draft' });
  const tip = origin.commit({ 'prompt.md': 'new' });
  origin.git('switch', '--detach', main);
  origin.git('merge', '--no-edit', tip);
  const merge = origin.git('rev-parse', 'HEAD');
  origin.git('update-ref', 'refs/pull/7/merge', merge);
  origin.git('switch', 'main');
  const head = { sha: tip, ref: 'feature', repo: { full_name: 'fork/app' } };
  const pull = { pull_request: { number: 7, head, base: { sha: first, ref: 'main' } } };
  return { ...origin, first, start, main, before, tip, merge, pull };
}

function checkOut(origin: { root: string }, sha: string, depth = ['--depth=1']) {
  const root = scratchFolder();
  git(root, 'init');
  git(root, 'remote', 'add', 'origin', `file://${origin.root}`);
  git(root, 'fetch', '--no-tags', '--no-write-fetch-head', ...depth, 'origin', sha);
  git(root, 'switch', '--detach', sha);
  return root;
}

function eventOf(name: string, payload: object, sha: string, ref = 'refs/heads/main') {
  const path = join(scratchFolder(), 'event.json');
  writeFileSync(path, JSON.stringify({ repository: { default_branch: 'main' }, ...payload }));
  const env = { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_REPOSITORY: 'acme/app' };
  return readEvent({ ...env, GITHUB_SHA: sha, GITHUB_REF: ref });
}

async function compared(root: string, event: ReturnType<typeof eventOf>, options = {}) {
  const { base, head } = await resolveEventSides(await open(root), await event, options);
  return [base?.sha ?? null, head.sha];
}

describe('a pull request', () => {
  it('compares the merge commit with its first parent, and writes no ref', async () => {
    const origin = createOrigin();
    const root = checkOut(origin, origin.merge);
    const event = await eventOf('pull_request', origin.pull, origin.merge);
    expect(event).toMatchObject({ owner: 'acme', headSha: origin.tip, pullNumber: 7, isFork: true });
    const { base, head, changes } = await resolveEventSides(await open(root), event, { base: '' });
    expect([base?.sha, head.sha]).toEqual([origin.main, origin.merge]);
    expect(changes).toEqual([{ kind: 'edited', path: 'prompt.md' }]);
    expect([git(root, 'for-each-ref'), existsSync(join(root, '.git/FETCH_HEAD'))]).toEqual(['', false]);
  });

  it.each([
    ['pull_request', 'tip'],
    ['pull_request', 'main'],
  ] as const)('on %s with %s checked out, compares the tip with the merge base', async (name, at) => {
    const origin = createOrigin();
    const root = checkOut(origin, origin[at]);
    expect(await compared(root, eventOf(name, origin.pull, origin.main))).toEqual([origin.start, origin.tip]);
    expect([git(root, 'rev-parse', 'HEAD'), git(root, 'status', '--porcelain')]).toEqual([origin[at], '']);
  });

  it('on pull_request_target, takes the test merge unless it is of another head or base', async () => {
    const origin = createOrigin();
    const root = checkOut(origin, origin.main);
    const sidesOf = (change: object) => {
      const payload = { pull_request: { ...origin.pull.pull_request, ...change } };
      return compared(root, eventOf('pull_request_target', payload, origin.main));
    };
    origin.git('branch', 'release', origin.first);
    expect(await sidesOf({})).toEqual([origin.main, origin.merge]);
    expect(await sidesOf({ head: { sha: origin.before } })).toEqual([origin.start, origin.before]);
    expect(await sidesOf({ base: { ref: 'release' } })).toEqual([origin.first, origin.tip]);
    expect([git(root, 'rev-parse', 'HEAD'), git(root, 'status', '--porcelain')]).toEqual([origin.main, '']);
  });

  it('finds a merge base far back', async () => {
    const origin = createOrigin();
    let far = origin.main;
    for (let step = 0; step < 40; step++)
      far = origin.git('commit-tree', '-p', far, '-m', 'On', 'main^{tree}');
    origin.git('update-ref', 'refs/heads/main', far);
    const event = eventOf('pull_request', origin.pull, origin.merge);
    expect(await compared(checkOut(origin, origin.tip), event)).toEqual([origin.start, origin.tip]);
  });

  it('does not compare the head with itself on a run after the merge', async () => {
    const origin = createOrigin();
    origin.git('merge', origin.merge);
    const event = eventOf('pull_request', origin.pull, origin.merge);
    expect(await compared(checkOut(origin, origin.tip), event)).toEqual([origin.first, origin.tip]);
  });

  it("on workflow_run, fetches a fork's head and keeps a full clone full", async () => {
    const origin = createOrigin();
    const root = checkOut(origin, origin.main, []);
    const run = { head_sha: origin.tip, head_branch: 'main', head_repository: { full_name: 'fork/app' } };
    const event = eventOf('workflow_run', { workflow_run: { ...run, pull_requests: [] } }, origin.main);
    expect(await compared(root, event)).toEqual([origin.start, origin.tip]);
    expect(git(root, 'rev-parse', '--is-shallow-repository')).toBe('false');
  });
});

describe('other events', () => {
  it('chooses a baseline for each kind of push and manual run', async () => {
    const origin = createOrigin();
    const { tip, before, start, main } = origin;
    const baseOf = async (name: string, payload: object, branch: string) =>
      (await compared(checkOut(origin, tip), eventOf(name, payload, tip, `refs/heads/${branch}`)))[0];
    expect(await baseOf('push', { before }, 'feature')).toBe(before);
    expect(await baseOf('push', { before: ZEROS }, 'feature')).toBe(start);
    expect(await baseOf('push', { before: 'f'.repeat(40), forced: true }, 'feature')).toBe(start);
    expect(await baseOf('push', { before: main, forced: true }, 'main')).toBe(main);
    expect(await baseOf('push', { before: ZEROS }, 'main')).toBe(null);
    expect(await baseOf('push', { before, after: ZEROS, deleted: true }, 'gone')).toBe(tip);
    expect(await baseOf('merge_group', { merge_group: { head_sha: tip, base_sha: start } }, 'q')).toBe(start);
    expect(await baseOf('workflow_dispatch', {}, 'feature')).toBe(start);
    expect(await baseOf('schedule', { repository: undefined }, 'main')).toBe(null);
  });

  it('compares a tag with the release before it, or grades the first alone', async () => {
    const origin = createOrigin();
    origin.git('tag', '-a', '-m', 'Release', 'v1.0.0', origin.first);
    origin.git('tag', 'v1.0.1', origin.main);
    origin.git('tag', '-a', '-m', 'Release', 'v1.1.0', origin.main);
    const pushed = eventOf('push', { before: ZEROS }, origin.main, 'refs/tags/v1.1.0');
    expect(await compared(checkOut(origin, origin.main), pushed)).toEqual([origin.first, origin.main]);
    const released = eventOf('release', { release: { tag_name: 'v1.0.0' } }, origin.first);
    expect(await compared(checkOut(origin, origin.first), released)).toEqual([null, origin.first]);
  });

  it.each([
    ['v1.10.0', 'v1.9.0'],
    ['v1.10.0-rc.10', 'v1.10.0-rc.2'],
    ['v1.0.1', 'v1.0.0'],
    ['s3@2.0.0', 's3@1.0.0'],
    ['2025-02-01', '2025-01-31'],
    ['nightly', undefined],
  ])('the release before %s is %s', (tag, expected) => {
    const tags = 'v1.0.0 v1 v1.2.0 v1.9.0 v1.10.0-rc.2 v2.0.0 s3@1.0.0 web@1.9.5 2025-01-31'.split(' ');
    expect(earlierReleases(tag, tags)[0]).toBe(expected);
  });

  it('fetches what the base input names', async () => {
    const origin = createOrigin();
    origin.git('tag', '-a', '-m', 'Release', 'v1', origin.first);
    const baseOf = async (base: string) =>
      (await compared(checkOut(origin, origin.tip), eventOf('push', {}, origin.tip), { base }))[0];
    expect(await baseOf('none')).toBe(null);
    expect(await baseOf('origin/main')).toBe(origin.main);
    expect(await baseOf('v1')).toBe(origin.first);
    expect(await baseOf('HEAD~2')).toBe(origin.start);
    await expect(baseOf('--upload-pack=x')).rejects.toThrow('The base input is "--upload-pack=x"');
  });

  it('names a missing variable and a missing head', async () => {
    await expect(readEvent({})).rejects.toThrow('GITHUB_EVENT_NAME is not set');
    await expect(eventOf('pull_request', {}, ZEROS)).rejects.toThrow('names no head commit');
  });
});

describe('fetching', () => {
  it('is an error, never a missing baseline, when it fails', async () => {
    const origin = createOrigin();
    const root = checkOut(origin, origin.merge);
    git(root, 'remote', 'set-url', 'origin', scratchFolder());
    const advice = /Cannot fetch the baseline.*fetch-depth: 0/;
    await expect(compared(root, eventOf('pull_request', origin.pull, origin.merge))).rejects.toThrow(advice);
    await expect(compared(root, eventOf('push', {}, origin.merge, 'refs/tags/v2'))).rejects.toThrow(advice);
  });

  /** Serves a repository over git's HTTP protocol, and notes each request's credentials. */
  async function serve(root: string) {
    const seen = new Set<string>();
    const server = createServer(async (request, response) => {
      seen.add(String(request.headersDistinct.authorization));
      const input = Buffer.concat(await request.toArray());
      const isFirst = request.method === 'GET';
      const args = ['upload-pack', '--stateless-rpc', ...(isFirst ? ['--advertise-refs'] : []), root];
      response.setHeader(
        'content-type',
        `application/x-git-upload-pack-${isFirst ? 'advertisement' : 'result'}`,
      );
      response.end(execFileSync('git', args, { input, env: { ...GIT_ENV, GIT_PROTOCOL: 'version=2' } }));
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, seen };
  }

  it.each([
    ['the token when none is persisted', '', '', `basic ${btoa('x-access-token:dummy')}`],
    ['only the persisted credential', 'AUTHORIZATION: basic kept', '', 'basic kept'],
    ['no token to a remote outside the server URL', '', '/elsewhere', 'undefined'],
  ])('sends %s', async (_, persisted, serverPath, expected) => {
    const origin = createOrigin();
    const root = checkOut(origin, origin.merge);
    const { url, seen } = await serve(origin.root);
    git(root, 'remote', 'set-url', 'origin', `${url}/acme/app`);
    if (persisted) git(root, 'config', `http.${url}/.extraheader`, persisted);
    const config = readFileSync(join(root, '.git/config'), 'utf8');
    const event = eventOf('pull_request', origin.pull, origin.merge);
    expect((await compared(root, event, { token: 'dummy', serverUrl: url + serverPath }))[0]).toBe(
      origin.main,
    );
    expect([...seen]).toEqual([expected]);
    expect(readFileSync(join(root, '.git/config'), 'utf8')).toBe(config);
  });

  it("trusts another user's checkout only in the job's workspace", async () => {
    const { root } = createRepository();
    const foreign = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
    await expect(open(root, foreign)).rejects.toThrow('safe.directory');
    expect((await open(root, { ...foreign, GITHUB_WORKSPACE: root })).root).toBe(root);
  });
});
