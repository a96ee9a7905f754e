// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { InputError } from '../../src/core/errors.js';
import type { TargetRef } from '../../src/suite/suite.js';
import { shellWords } from '../../src/target/dependencies.js';
import { readFrontmatter } from '../../src/target/frontmatter.js';
import { loadTarget } from '../../src/target/load-target.js';
import { mentionsIn } from '../../src/target/target-text.js';
import { damaged, filesInMemory, SEEDED, textOf } from '../support/arbitraries.js';
import { specOf } from './targets.js';

function load(path: string, text: string) {
  const isCode = /\.(ts|py)$/.test(path);
  const target: TargetRef = isCode ? { kind: 'constant', path, name: 'S' } : { kind: 'files', paths: [path] };
  return loadTarget(filesInMemory({ [path]: text }), specOf([], { ref: target }), []);
}

const MARKDOWN = textOf(
  '---\n',
  'description: ',
  'tools: ',
  'a',
  '\n',
  '  ',
  '&a ',
  '*a',
  '@',
  '](',
  ...':[]{"|`%',
);
const CODE = ['S', 'T', ' = ', ' + ', '"a"', '\n', '.join(', ...'"\'\\.,:()[]{}'];
const FIELDS = { name: 'a', description: 'd', tools: ['Read'], skills: ['s'], arguments: 'x' };
const CHAT_PROMPT = {
  name: 'a',
  modelParameters: { topP: 1 },
  responseFormat: 'json_schema',
  jsonSchema: { name: 's', schema: {} },
  messages: [{ role: 'user', content: 'Hi' }],
};
const withFrontmatter = fc.oneof(
  MARKDOWN.map((text) => `---\n${text}\n---\n${text}`),
  damaged(FIELDS).map((fields) => `---\n${stringify(fields)}---\nBody`),
);

it.each([
  ['a/SKILL.md', withFrontmatter],
  ['agents/a.md', withFrontmatter],
  ['commands/a.md', withFrontmatter],
  ['AGENTS.md', MARKDOWN],
  ['a.prompt.yml', damaged(CHAT_PROMPT).map((value) => stringify(value))],
  ['a.ts', textOf(...CODE, 'const ', '`', '${', ' as ').map((code) => `const S = ${code}`)],
  ['a.py', textOf(...CODE, 'f"', '"""', 'class T:', '  ').map((code) => `S = ${code}`)],
])('loads any %s, or says where it is wrong', async (path, texts) => {
  const property = fc.asyncProperty(texts, async (text) => {
    await load(path, text).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      expect(error.problems).toMatchObject([{ path, line: expect.any(Number) }]);
    });
  });
  await fc.assert(property, SEEDED);
});

const AWKWARD = textOf('a', 'é', '😀', '${a}', '---', 'n', ...' \n\t\\"\'`{}#:');

it.each([
  ['a.ts', (text: string) => `export const S = ${JSON.stringify(text)};`],
  ['b.ts', (text: string) => `const S = \`${text.replace(/[\\`$]/g, '\\$&')}\``],
  ['a.py', (text: string) => `S = ${JSON.stringify(text)}\n`],
  ['b.py', (text: string) => `S = f"""${text.replace(/[\\"]/g, '\\$&').replace(/[{}]/g, '$&$&')}"""\n`],
])('reads back any text as a constant of %s', async (path, write) => {
  const property = fc.asyncProperty(AWKWARD, async (text) => {
    expect((await load(path, write(text)))?.instructions).toBe(text);
  });
  await fc.assert(property, SEEDED);
});

it('reads back any description and body', () => {
  const property = fc.property(AWKWARD, AWKWARD, (description, body) => {
    const text = `---\ndescription: ${JSON.stringify(description)}\n---\n${body}`;
    expect(readFrontmatter('a.md', text)).toMatchObject({ fields: { description }, body });
  });
  fc.assert(property, SEEDED);
});

it('reads back any quoted shell words', () => {
  const quotings = [
    (word: string) => `'${word.replaceAll("'", "'\\''")}'`,
    (word: string) => `"${word.replace(/["\\$`]/g, '\\$&')}"`,
  ];
  const property = fc.property(fc.array(AWKWARD), fc.constantFrom(...quotings), (words, quote) => {
    expect(shellWords(words.map(quote).join(' '))).toEqual(words);
  });
  fc.assert(property, SEEDED);
});

it('finds a mention after a fenced block, and none inside it', () => {
  const property = fc.property(MARKDOWN, (code) => {
    expect(mentionsIn(`~~~\n${code} @no.md\n~~~\nSee @yes.md.`)).toEqual(['yes.md']);
  });
  fc.assert(property, SEEDED);
});
