import { expect, it } from 'vitest';
import { COMMAND_HOST } from '../../src/hosts/command/host.js';
import { loadTarget } from '../../src/target/load-target.js';
import { revisionOf, specOf } from './targets.js';

const options = { isIgnored: (path: string) => path.endsWith('.log'), directory: 'app' };

it('depends on the files that commands name, and on the knowledge folder', async () => {
  const spec = specOf([], {
    ref: { kind: 'render', command: 'python -m pkg.show --from="my data.json"' },
    setup: 'cd sub && sh ./build.sh',
    knowledge: 'kb',
  });
  const paths = ['app/pkg/show.py', 'app/my data.json', 'app/sub/build.sh', 'kb/a.md', 'kb/b.log'];
  const files = Object.fromEntries(paths.map((path) => [path, 'x']));
  const load = async (edits = {}) =>
    (await loadTarget(await revisionOf({ ...files, ...edits }), spec, [], options))!;
  const before = await load();
  expect(before.files.toSorted()).toEqual(paths.toSorted());
  expect((await load({ 'app/pkg/show.py': 'y' })).fingerprint).not.toBe(before.fingerprint);
  expect((await load({ 'kb/a.md': 'y' })).controlFingerprint).not.toBe(before.controlFingerprint);
  expect((await load({ 'kb/b.log': 'y' })).fingerprint).toBe(before.fingerprint);
  await expect(load({ kb: null })).rejects.toThrow('knowledge folder "kb"');
});

it('lacks a server only when the change adds its script', async () => {
  const revision = await revisionOf({ 'a.md': '' });
  const spec = specOf([], { ref: { kind: 'mcp', command: 'node server.js' } });
  expect(await loadTarget(revision, spec, [], options)).toMatchObject({ type: 'mcp-tool', runsCode: true });
  const changes = [{ kind: 'added', path: 'app/server.js' }] as const;
  expect(await loadTarget(revision, spec, [], { ...options, changes })).toBeUndefined();
});

it("has a control on the user's own agent only for prose", async () => {
  const revision = await revisionOf({ 'a.md': 'A', 'a.py': 'A' });
  const host = { kind: 'command', command: 'python a.py', traits: COMMAND_HOST.traits };
  expect((await loadTarget(revision, specOf('a.md', { host }), []))!.hasControl).toBe(true);
  expect((await loadTarget(revision, specOf('a.py', { host }), []))!.hasControl).toBe(false);
});

it("depends on a knowledge folder that lies in a skill's evals folder", async () => {
  const spec = specOf('a.md', { knowledge: 'skill/evals/kb' });
  const files = { 'a.md': 'A', 'skill/SKILL.md': 'S', 'skill/evals/kb/b.eval.yaml': '' };
  const load = async (article: string) =>
    (await loadTarget(await revisionOf({ ...files, 'skill/evals/kb/a.md': article }), spec, []))!;
  const before = await load('30 days');
  expect((await load('14 days')).fingerprint).not.toBe(before.fingerprint);
  expect(before.files).toEqual(['a.md', 'skill/evals/kb/a.md']);
});
