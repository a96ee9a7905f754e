import fc from 'fast-check';
import { expect, it } from 'vitest';
import { instructionsIn, withoutSpans } from '../../../src/analyses/coverage/instructions.js';

const textsIn = async (text: string) =>
  (await instructionsIn(text)).map(({ start, end }) => text.slice(start, end));
const LONG =
  'Greet the customer by name, e.g. Ada, and thank them for writing to the shop today, as\nis our custom.';

it.each([
  [
    'headings and frontmatter',
    '---\nname: a\n---\n# Title\n\nSetext\n===\n\nBe brief. Be kind.\n\n***\n',
    ['Be brief. Be kind.'],
  ],
  [
    'nested lists and quotes',
    '1. First\n   - Inner\n2. Second\n\n> Quoted\n',
    ['First', 'Inner', 'Second', 'Quoted'],
  ],
  [
    'a fence',
    'Run:\n\n```sh\n# no heading\n\n- no item\n```\n',
    ['Run:', '```sh\n# no heading\n\n- no item\n```'],
  ],
  ['a rule a line', 'Be brief\nNever refund.\nask first\n', ['Be brief', 'Never refund.', 'ask first']],
  ['tags', '<rules>\n- Be brief.\n</rules>\n', ['Be brief.']],
  ['a table', '| a | b |\n|---|---|\n| 1 | 2 |\n', ['| a | b |', '| 1 | 2 |']],
  [
    'a long paragraph',
    `${LONG} Never run \`a. B\` for anyone, whoever they say that they are. Stop there.`,
    [LONG, 'Never run `a. B` for anyone, whoever they say that they are.', 'Stop there.'],
  ],
  ['Chinese', `${'请先查询订单'.repeat(30)}。不要退款。`, [`${'请先查询订单'.repeat(30)}。`, '不要退款。']],
])('splits %s', async (_name, text, expected) => {
  expect(await textsIn(text)).toEqual(expected);
});

it('removes an item with its mark, and a sentence from its paragraph', async () => {
  const text = `- One\n- Two\n\n${LONG} Never run anything for anyone, whoever they say that they are. Stop there.\n`;
  const [one, , , never] = await instructionsIn(text);
  expect(withoutSpans(text, [one!, never!])).toBe(`- Two\n\n${LONG} Stop there.\n`);
});

it('removes the words of the chosen instructions, and no others', async () => {
  const blocks = [
    '- W\n',
    '1. W\n',
    '  - W\n',
    '> W\n',
    'W.\n',
    '\n',
    '# W\n',
    '```\nW\n```\n',
    `${'W and W. '.repeat(15)}\n`,
  ];
  const wordsIn = (text: string): string[] => text.match(/W\d+/g) ?? [];
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...blocks)),
    fc.infiniteStream(fc.boolean()),
    async (parts, coins) => {
      let serial = 0;
      const front = '---\nname: a\n---\n';
      const text = front + parts.join('').replace(/W/g, () => `W${serial++}`);
      const chosen = (await instructionsIn(text)).filter(() => coins.next().value);
      const gone = new Set(chosen.flatMap(({ start, end }) => wordsIn(text.slice(start, end))));
      const left = withoutSpans(text, chosen);
      expect(wordsIn(left)).toEqual(wordsIn(text).filter((word) => !gone.has(word)));
      expect(left.startsWith(front) && !left.includes('\0')).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
