import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SideError } from '../../src/core/errors.js';
import { argumentsAfter, fillArguments } from '../../src/hosts/built-in/slash-command.js';
import { passagesOf, termsOf } from '../../src/hosts/knowledge/search.js';
import { serverAddress } from '../../src/hosts/mcp/http-transport.js';
import { ToolNames } from '../../src/hosts/mcp/tool-names.js';
import { OutputTail } from '../../src/hosts/process/child.js';
import { readArguments } from '../../src/hosts/tool.js';
import { fillLiterally, fillVariables } from '../../src/hosts/variables.js';

const RUNS = { seed: 12, numRuns: 300 };
const madeOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces) });
const awkward = madeOf('a', ' ', '\n', '{{', '}}', '{{x}}', '$', '$&', '$0', '$ARGUMENTS', '\\', '"', "'");

it.each([fillVariables, fillLiterally])('%o takes a value as it is, and leaves unknown names', (fill) => {
  fc.assert(
    fc.property(awkward, (text) => {
      expect(fill('<{{x}}|{{constructor}}>', { x: text })).toBe(`<${text}|{{constructor}}>`);
      expect(fill(text, {})).toBe(text);
    }),
    RUNS,
  );
});

it("gives a command's arguments to the model whole, with or without a placeholder", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const typed = argumentsAfter('fix', ` /kit:fix ${text}`) ?? '';
      expect(typed).toBe(text.trim());
      expect(fillArguments(['<$ARGUMENTS> \\$0'], [], typed)).toEqual({
        filled: [`<${typed}> $0`],
        trailer: '',
      });
      expect(fillArguments(['Fix it.'], [], typed).trailer.endsWith(typed)).toBe(true);
    }),
    RUNS,
  );
});

it('reads a whole object as arguments, and no part of one', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), fc.nat(), (input, cut) => {
      const text = JSON.stringify(input);
      expect(JSON.stringify(readArguments(text))).toBe(text);
      expect(readArguments(text.slice(0, 1 + (cut % (text.length - 1))))).toBeUndefined();
    }),
    RUNS,
  );
});

it('cuts an article into passages that lose no text and name their lines', () => {
  const line = fc.constantFrom('', ' ', '# Title', 'Short.', 'word '.repeat(100), 'x'.repeat(4500));
  const squeezed = (parts: string[]) => parts.join('').replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const passages = passagesOf({ id: 'kb', path: 'a.md', lines });
      expect(squeezed(passages.map(({ text }) => text))).toBe(squeezed(lines));
      for (const { text, lineStart, lineEnd } of passages)
        expect(squeezed(lines.slice(lineStart - 1, lineEnd))).toContain(squeezed([text]));
    }),
    RUNS,
  );
});

it('indexes every term that the same text would search for', () => {
  fc.assert(
    fc.property(madeOf('Refund', 's', 'ing', ' ', '-', '退', '款', 'ー', 'Ａ', 'é', '7', '😀'), (text) => {
      expect(termsOf(text, 'index')).toEqual(expect.arrayContaining(termsOf(text.toUpperCase(), 'query')));
    }),
    RUNS,
  );
});

it('gives MCP tools distinct names that a model API takes', () => {
  const name = madeOf('a', '.', '_', '/', '訂', 'b'.repeat(40)).filter(Boolean);
  fc.assert(
    fc.property(fc.uniqueArray(name), (listed) => {
      const names = new ToolNames(listed);
      const shown = listed.map((real) => names.forModel(real));
      expect(new Set(shown).size).toBe(listed.length);
      for (const safe of shown) expect(safe).toMatch(/^[\w-]{1,64}$/);
    }),
    RUNS,
  );
});

it("reads an MCP url as loopback on the trial's port, or refuses it", () => {
  const rest = madeOf('127.0.0.1', 'localhost', 'other.test', '@', ':', '{port}', '80', '/', '\\', '#', '.');
  fc.assert(
    fc.property(rest, (written) => {
      let origin: string;
      try {
        origin = serverAddress(`http://${written}`, 4321).origin;
      } catch (error) {
        return void expect(error).toBeInstanceOf(SideError);
      }
      expect(['http://127.0.0.1:4321', 'http://localhost:4321']).toContain(origin);
    }),
    RUNS,
  );
});

it('keeps whole last lines of output, however it arrives', () => {
  const line = fc.nat(2000).map((length) => `<${'é'.repeat(length)}>`);
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 30, size: 'max' }),
      fc.integer({ min: 500, max: 9000 }),
      (lines, size) => {
        const bytes = Buffer.from(`${lines.join('\r\n')}\n`);
        const tail = new OutputTail();
        for (let at = 0; at < bytes.length; at += size) tail.add(bytes.subarray(at, at + size));
        const kept = tail.text().split('\n');
        expect(kept).toEqual(lines.slice(-kept.length));
      },
    ),
    { ...RUNS, numRuns: 100 },
  );
});
