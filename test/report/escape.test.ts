import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clip, plainJson, plainLine, plainText } from '../../src/core/escape.js';
import { code, fence, prose, tableLines } from '../../src/report/render/markdown.js';
import { awkwardText, expectInert, expectSafeInLog, SEEDED, tagsOf, textOf, toHtml } from './gfm.js';

const forAnyText = (holds: (text: string) => void) => fc.assert(fc.property(awkwardText, holds), SEEDED);
const outsideCode = (html: string) => tagsOf(html).filter((tag) => !tag.endsWith('code'));

describe('plain text', () => {
  it('holds no command, escape or bidi control', () => {
    forAnyText((text) => {
      expectSafeInLog(plainText(text));
      expectSafeInLog(plainLine(text));
      expect(plainLine(text)).not.toContain('\n');
      expect(plainText(plainText(text))).toBe(plainText(text));
    });
  });

  it('leaves ordinary text alone', () => {
    const text = 'std::vector<int> ## heading\n\tnaïve 日本語 👩‍💻 ❤️';
    expect(plainText(text)).toBe(text);
    expect(plainLine('one\r\n  two')).toBe('one two');
    expect(plainText('a\u001b[2Jb')).toBe('a\\u001b[2Jb');
  });

  it('gives JSON that is safe in a log and loses nothing', () => {
    forAnyText((text) => {
      expectSafeInLog(plainJson({ [text]: [text] }));
      expect(JSON.parse(plainJson({ [text]: [text] }))).toEqual({ [text]: [text] });
    });
  });

  it('clips between characters', () => {
    expect(clip('ab😀cd', 4)).toBe('ab…');
  });
});

describe('Markdown', () => {
  it('is checked by a parser that does see markup', () => {
    expect(tagsOf(toHtml('www.example.com ![x](y) <b>'))).toEqual(['p', 'a', '/a', 'img', 'b', '/p']);
    expect(() => expectInert('\\@octocat')).toThrow();
  });

  it.each([
    "No step found with tool 'search_kb'.",
    'Expected steps.contains[0] to cost $5 (at most), but 3 < 4 & "x" > y.',
    'Set `model` in stepgate.yaml or C:\\temp.',
  ])('keeps %s as it is', (text) => {
    expect(prose(text)).toBe(text);
  });

  it('shows mentions, references and addresses as code', () => {
    expect(prose("Ask '@octocat' about #12, or see https://example.com.")).toBe(
      "Ask '`@octocat`' about `#12`, or see `https://example.com`.",
    );
  });

  it('keeps prose one paragraph of text', () => {
    forAnyText((text) => {
      expect(outsideCode(expectInert(prose(text)))).toEqual(plainLine(text) ? ['p', '/p'] : []);
    });
  });

  it('shows every character of prose', () => {
    forAnyText((text) => {
      fc.pre(!/`|stepgate/.test(text));
      expect(textOf(toHtml(prose(text)))).toBe(plainLine(text));
    });
  });

  it('keeps inline code one span', () => {
    forAnyText((text) => {
      const html = expectInert(code(text));
      expect(tagsOf(html)).toEqual(['p', 'code', '/code', '/p']);
      if (!text.includes('stepgate')) expect(textOf(html)).toBe(plainLine(text) || '""');
    });
  });

  it('keeps a fence shut until its end', () => {
    forAnyText((text) => {
      const html = expectInert(`${fence([text])}\n\nafter`);
      expect(tagsOf(html)).toEqual(['pre', 'code', '/code', '/pre', 'p', '/p']);
    });
  });

  it('keeps a table in shape', () => {
    const table = (...cells: string[]) =>
      `${tableLines([
        ['a', 'b', 'c'],
        [...cells, 'last'],
      ]).join('\n')}\n`;
    forAnyText((text) => {
      const html = expectInert(table(code(text), prose(text)));
      expect(outsideCode(html)).toEqual(outsideCode(toHtml(table('x', 'y'))));
      expect(html).toContain('<td>last</td>');
    });
  });
});
