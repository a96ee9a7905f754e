import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { CODEX_HOST } from '../../src/hosts/coding-agent/host.js';
import { loadTarget } from '../../src/target/load-target.js';
import type { Files } from '../support/repository.js';
import { revisionOf, skillText, specOf } from './targets.js';

const PDF = 'skills/pdf/SKILL.md';
const load = async (files: Files, spec = specOf(PDF), catalog: string[] = []) =>
  loadTarget(await revisionOf(files), spec, catalog, { isIgnored: (path) => path.endsWith('CHANGELOG.md') });

describe('a prompt', () => {
  it('reads the same however it was saved and wherever it is', async () => {
    const revision = await revisionOf({
      'a.md': 'One\nTwo\n',
      'b.md': '\uFEFFOne\r\nTwo\r\n',
      'c.md': Buffer.from('\uFEFFOne\nTwo\n', 'utf16le'),
      'd.md': { symlink: 'a.md' },
    });
    const targets = await Promise.all(
      ['a.md', 'b.md', 'c.md', 'd.md'].map((p) => loadTarget(revision, specOf(p), [])),
    );
    expect(targets[1]).toMatchObject({ type: 'prompt', label: 'b.md', instructions: 'One\nTwo\n' });
    expect(new Set(targets.map((target) => target!.fingerprint)).size).toBe(1);
    expect(targets[3]!.files).toEqual(['d.md', 'a.md']);
  });

  it('has a fingerprint that covers tools, host and setup, but not the model', async () => {
    const revision = await revisionOf({ 'a.md': 'One' });
    const print = async (overrides = {}) =>
      (await loadTarget(revision, specOf('a.md', overrides), []))!.fingerprint;
    expect(await print({ model: { name: 'm', api: 'chat', params: {} } })).toBe(await print());
    for (const change of [
      { tools: [{ name: 't', description: '', parameters: {} }] },
      { host: { kind: 'codex', traits: CODEX_HOST.traits } },
      { setup: 'make' },
    ]) {
      expect(await print(change)).not.toBe(await print());
    }
  });

  it('joins partials, and tells one missing partial from a missing target', async () => {
    const revision = await revisionOf({ 'a.md': 'One\n', 'b.prompt.md': '---\ndescription: d\n---\nTwo' });
    const join = (...paths: string[]) => loadTarget(revision, specOf(paths), []);
    expect((await join('a.md', 'b.prompt.md'))!.instructions).toBe('One\n\nTwo');
    expect(await join('x.md', 'y.md')).toBeUndefined();
    await expect(join('a.md', 'x.md')).rejects.toMatchObject({ problems: [{ path: 'x.md' }] });
  });

  it('refuses a binary file', async () => {
    await expect(load({ 'a.md': Buffer.from([0x89, 0, 0, 1, 2]) }, specOf('a.md'))).rejects.toThrow(/binary/);
  });
});

describe('frontmatter', () => {
  it.each([
    ['description: Use when: a PDF is given', 'Use when: a PDF is given'],
    ['description: Use when: a PDF\n  is given: always', 'Use when: a PDF is given: always'],
    ['description: "PDF" or "form" is said', '"PDF" or "form" is said'],
    ['description: |\n  Use when: a: b\nargument-hint: [file] [page]', 'Use when: a: b'],
    ['description: PDFs\nmetadata:\n  note: see: this', 'PDFs'],
    ['description: PDFs.\nwhen_to_use: Forms.', 'PDFs. Forms.'],
  ])('reads %j', async (yaml, description) => {
    const target = await load({ [PDF]: `\n---\n${yaml}\n---\nBody\n\n---\nMore` });
    expect(target).toMatchObject({
      name: 'pdf',
      description,
      instructions: 'Body\n\n---\nMore',
      warnings: [],
    });
  });

  it.each([
    ['Just text', 1, /no frontmatter/],
    ['---\nname: pdf\n', 1, /never ends/],
    ['---\nname: pdf\n---\n', 1, /no description/],
    ['---\nname: pdf\ndescription:\n---\n', 3, /no description/],
    ['---\nname: pdf\ndescription: [a, b]\n---\n', 3, /quotes/],
    ['---\nname: pdf\ndescription: "open\n---\n', 3, /not readable/],
  ])('gives the line that stops %j from loading', async (text, line, message) => {
    const error = await load({ [PDF]: text }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.problems).toMatchObject([{ path: PDF, line, message: expect.stringMatching(message) }]);
  });
});

describe('a skill', () => {
  const text = (more = '') => skillText('pdf', 'Fills forms', 'See [style](../../docs/style.md#tone).', more);
  const files = {
    [PDF]: text(),
    'skills/pdf/references/a.md': 'A',
    'docs/style.md': 'S',
    'docs/other.md': 'O',
  };

  it.each<[string, Files, boolean]>([
    ['a resource', { 'skills/pdf/references/a.md': 'B' }, true],
    ['a linked file', { 'docs/style.md': 'T' }, true],
    ['being hidden', { [PDF]: text('disable-model-invocation: true\n') }, true],
    ['the description', { [PDF]: text().replace('Fills', 'Reads') }, true],
    ['metadata and licence', { [PDF]: text('license: MIT\nmetadata: {version: 2}\n') }, false],
    ['an ignored file', { 'skills/pdf/CHANGELOG.md': 'x' }, false],
    ['a skill nested in it', { 'skills/pdf/inner/SKILL.md': 'x', 'skills/pdf/inner/a.md': 'x' }, false],
    [
      'its cases',
      { 'skills/pdf/evals/in.csv': 'x', 'skills/pdf/a.eval.yaml': 'x', 'skills/pdf/trigger_eval.json': '[]' },
      false,
    ],
  ])('fingerprints a change to %s or not', async (_what, change, differs) => {
    const [before, after] = await Promise.all([load(files), load({ ...files, ...change })]);
    expect(before!.fingerprint !== after!.fingerprint).toBe(differs);
  });

  it('keeps its fingerprint when it moves', async () => {
    const moved = await load(
      { 'lib/pdf/SKILL.md': text(), 'lib/pdf/references/a.md': 'A', 'docs/style.md': 'S' },
      specOf('lib/pdf/SKILL.md'),
    );
    expect(moved!.fingerprint).toBe((await load(files))!.fingerprint);
  });

  it('follows symlinks inside the repository, but not in circles or to its cases', async () => {
    const target = await load({
      [PDF]: text(),
      'shared/a.md': 'A',
      'skills/pdf/evals/evals.json': '[]',
      'skills/pdf/shared': { symlink: '../../shared' },
      'skills/pdf/up': { symlink: '..' },
      'skills/pdf/answers.json': { symlink: 'evals/evals.json' },
      'skills/pdf/gone': { symlink: 'nowhere' },
    });
    expect(target!.files).toEqual([PDF, 'skills/pdf/shared/a.md', 'skills/pdf/shared', 'shared/a.md']);
  });

  it('depends on the file behind a symlinked plugin manifest', async () => {
    const target = await load({
      [PDF]: text(),
      'manifest.json': '{"name": "kit"}',
      '.claude-plugin/plugin.json': { symlink: '../manifest.json' },
    });
    expect(target!.files).toEqual([PDF, '.claude-plugin/plugin.json', 'manifest.json']);
  });

  it('skips broken catalog skills, and warns about a namesake', async () => {
    const others = {
      'b/SKILL.md': 'broken',
      'copy/SKILL.md': skillText('pdf', 'Other'),
      'mail/SKILL.md': skillText('mail', 'Sends mail'),
    };
    const target = await load({ ...files, ...others }, specOf(PDF), [
      ...Object.keys(others),
      'gone/SKILL.md',
    ]);
    const alone = await load(files);
    expect(target!.skills!.others.map((skill) => skill.name)).toEqual(['mail']);
    expect(target!.warnings).toMatchObject([
      { path: PDF, line: 2, message: expect.stringContaining('copy/') },
    ]);
    expect(target!.fingerprint).toBe(alone!.fingerprint);
    expect(target!.catalogFingerprint).not.toBe(alone!.catalogFingerprint);
  });
});
