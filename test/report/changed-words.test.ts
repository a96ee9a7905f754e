import { expect, test } from 'vitest';
import { editLines } from '../../src/report/render/diff-lines.js';
import { buildBlame } from '../support/report-builder.js';

const FILLER = 'Keep to the facts. '.repeat(70);
const linesOf = (baseText: string, headText: string) => editLines(buildBlame({ baseText, headText }));

test('short lines are shown as they are', () => {
  expect(linesOf('Be brief.\r\nBe kind.\r', 'Be curt.')).toEqual(['- Be brief.', '- Be kind.', '+ Be curt.']);
});

test('words added to a long line are shown at the same place on both sides', () => {
  expect(linesOf(`${FILLER}Do guess.`, `${FILLER}Do not guess.`)).toEqual([
    '- … to the facts. Keep to the facts. Do guess.',
    '+ … to the facts. Keep to the facts. Do {+not +}guess.',
  ]);
});

test('changes at both ends of a long line are both shown', () => {
  const [, added] = linesOf(`Always ${FILLER}Ask.`, `Never ${FILLER}Guess.`);
  expect(added).toMatch(/^\+ \{\+Never\+\} Keep.{20,40} … .{20,40}\{\+Guess\+\}\.$/);
});

test('text with no spaces is compared by the character, and no character is split', () => {
  const start = '规则😀'.repeat(400);
  const [removed = '', added] = linesOf(`${start}请先搜索`, `${start}请勿搜索`);
  expect([removed.slice(-8), added?.slice(-8)]).toEqual(['请[-先-]搜索', '请{+勿+}搜索']);
  expect(removed).not.toMatch(/\p{Cs}/u);
});

test('a long line that was rewritten after its start is cut where the sides differ', () => {
  const lines = linesOf(FILLER + 'yes, '.repeat(5000), FILLER + 'no; '.repeat(5000));
  expect(lines).toEqual([
    expect.stringMatching(/^- ….*\[-yes.*…-\]$/),
    expect.stringMatching(/^\+ ….*\{\+no.*…\+\}$/),
  ]);
  expect(lines.join('').length).toBeLessThan(2100);
});
