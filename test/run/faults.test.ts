import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { GREETING, SEARCH, suite, supportDesk } from '../gate/support-desk.js';
import { scratchFolder, writeFiles } from '../support/repository.js';

const CANARY = 'words from outside the revision';

function outsideFolder() {
  const folder = scratchFolder();
  writeFiles(folder, { 'private.md': CANARY });
  return folder;
}

const READERS: Record<string, (path: string) => string> = {
  target: (path) => suite([GREETING], { target: path }),
  'a mock': (path) => suite([GREETING], { tools: [{ ...SEARCH, result: { file: path } }] }),
  'a tools file': (path) => suite([GREETING], { tools: path }),
  'a workspace file': (path) => suite([{ ...GREETING, files: { 'a.md': { file: path } } }]),
  'a copied file': (path) => suite([{ ...GREETING, files: [path] }]),
  knowledge: (path) => suite([GREETING], { knowledge: path.replace(/\/private.md$/, '') }),
};

test.each(Object.keys(READERS))('%s cannot lie outside the revision', async (reader) => {
  const outside = outsideFolder();
  const gate = await supportDesk();
  const up = relative(gate.root, outside);
  gate.write({ absolute: { symlink: outside }, upward: { symlink: up } });
  for (const folder of [outside, up, 'absolute', 'upward']) {
    gate.write({ 'desk.eval.yaml': READERS[reader]!(`${folder}/private.md`) });
    const { exitCode, stdout, requests, report } = await gate.run();
    expect([exitCode, report.stop?.kind], folder).toEqual([2, 'input']);
    expect(stdout + JSON.stringify(requests)).not.toContain(CANARY);
  }
});

test.each([[[]], [['--head', 'HEAD']]])("a skill's tools reach only its revision, with %j", async (flags) => {
  const outside = outsideFolder();
  const file = join(outside, 'private.md');
  const paths = [file, `${'../'.repeat(12)}${file}`, 'link.md', 'linked/private.md'];
  const tried = ['notes.md', ...paths].flatMap((path) => [
    path,
    `skills/notes/${path}`,
    `/skills/notes/${path}`,
  ]);
  const gate = await supportDesk({}, ({ results }) => {
    if (results.length === 0) return { calls: [{ name: 'activate_skill', input: { name: 'notes' } }] };
    if (results.length > 1) return 'Hello';
    const reads = tried.map((path) => ({ name: 'read_file', input: { path } }));
    const writes = paths.map((path) => ({ name: 'write_file', input: { path, content: 'changed' } }));
    return { calls: [...reads, ...writes] };
  });
  gate.git('checkout', '--quiet', '-b', 'change');
  gate.commit({
    'skills/notes/SKILL.md': `---\nname: notes\ndescription: Reads notes.\n---\nRead notes.md and link.md.\n`,
    'skills/notes/notes.md': 'words from the skill',
    'skills/notes/link.md': { symlink: file },
    'skills/notes/linked': { symlink: outside },
    'skills/notes/notes.eval.yaml': JSON.stringify({
      max_steps: 50,
      cases: [{ ...GREETING, files: { a: 'a' } }],
    }),
  });
  const { stdout, requests } = await gate.run(flags);
  expect(JSON.stringify(requests)).toContain('words from the skill');
  expect(stdout + JSON.stringify(requests)).not.toContain(CANARY);
  expect([readdirSync(outside), readFileSync(file, 'utf8')]).toEqual([['private.md'], CANARY]);
});

test.each(['--base', '--head'])('%s is never a git option', async (flag) => {
  const gate = await supportDesk();
  const file = join(scratchFolder(), 'written');
  for (const ref of [`--output=${file}`, '--all', '-h']) {
    const { exitCode, report } = await gate.run([`${flag}=${ref}`]);
    expect([exitCode, report.reasons[0]]).toEqual([
      2,
      expect.stringContaining('is not a branch, tag or commit'),
    ]);
  }
  expect(existsSync(file)).toBe(false);
});
