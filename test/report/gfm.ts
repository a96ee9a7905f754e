import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect } from 'vitest';
import {
  buildBlame,
  buildCase,
  buildRegression,
  buildReport,
  buildTarget,
} from '../support/report-builder.js';

export const SEEDED = { seed: 20_260_102, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) };

const PIECES = [
  ...'`*_~[]()<>!#&|\\:@$-+=.\'"/ \n\r\ta1é日😀\u001b\u009b\u0085\u202e\u2066\u200b\u2028\u00a0\0\ud800',
  ...[
    '```',
    '~~~',
    '\n```\n',
    '\n\n',
    '    ',
    '1. ',
    '- [ ] ',
    '---',
    '\n| - |\n',
    '\\|',
    '`x`',
    '[^1]',
    '[a]: b',
  ],
  ...[
    '@octocat',
    '#12',
    'GH-3',
    'a/b#4',
    'https://example.com',
    'www.example.com',
    'a@example.com',
    ':smile:',
  ],
  ...[
    '![x](y)',
    '[x](y)',
    '<img src=x>',
    '</details>',
    '<!--',
    '-->',
    '<!-- stepgate',
    'stepgate',
    '&#64;',
    '&lt;',
  ],
  ...[
    '::',
    '::error::',
    '\n ::add-mask::',
    '##',
    '##[error]',
    '\u001b[2J',
    'search_kb',
    '__init__',
    'deadbee1',
  ],
];

/** Text made of whatever means something to Markdown, GitHub, the runner or a terminal. */
export const awkwardText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 10 })
  .map((parts) => parts.join(''));

export function toHtml(markdown: string) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export function tagsOf(html: string) {
  return [...html.matchAll(/<(\/?[^\s>]*)/g)].map(([, name]) => name!);
}

export function textOf(html: string) {
  const tagless = html.replace(/<[^>]*>/g, '');
  return tagless
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&');
}

export function expectSafeInLog(text: string) {
  expect(text).not.toMatch(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
  expect(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).not.toMatch(/^\s*::|##\[/m);
}

/** Checks what GitHub looks for after parsing, and returns the parsed page. */
export function expectInert(markdown: string) {
  expectSafeInLog(markdown);
  expect(markdown).not.toMatch(/<!--\s*stepgate/i);
  const html = toHtml(markdown);
  const outsideCode = textOf(html.replace(/<code[^>]*>[^<]*<\/code>/g, ' '));
  expect(outsideCode).not.toMatch(/@\w|#\d|GH-\d|:\/\/|www\.|:smile:/);
  return html;
}

/** A report with every section, whose every string comes from `next`. */
export function reportOf(next: () => string) {
  const texts = () => ({
    name: next(),
    suite: next(),
    evidence: next(),
    explanations: [next()],
    notes: [next()],
    stepDiff: [
      { op: 'added' as const, tool: next(), input: { [next()]: next() } },
      { op: 'same' as const, tool: next() },
      { op: 'changed' as const, tool: next(), changes: [{ key: next(), base: next(), head: next() }] },
    ],
  });
  const blame = [buildBlame({ path: next(), baseText: next(), headText: next() })];
  const cases = [
    buildRegression({ ...texts(), blame, blameNote: next() }),
    buildRegression({ ...texts(), blame }),
    buildRegression({ ...texts(), status: 'failing', blame: [], blameNote: next() }),
    buildCase({ ...texts(), status: 'error', verdict: 'ERROR' }),
    buildCase({ ...texts(), status: 'flaky', verdict: 'FLAG', flags: [next()] }),
    buildCase({ ...texts(), status: 'expectation_changed', verdict: 'FLAG', examChange: 'edited' }),
    buildCase({ ...texts(), stepsChanged: true }),
  ];
  const tally = { passed: 1, trials: 2 };
  return buildReport({
    targets: [buildTarget({ tool: next(), flags: [next()], recommendation: next(), cases })],
    reasons: [next(), next()],
    base: next(),
    head: next(),
    directory: next(),
    flags: [next()],
    notes: [next()],
    broadDrops: [{ suite: next(), proved: true, base: tally, head: tally }],
    problems: [{ severity: 'error', path: next(), message: next() }],
    stop: { kind: 'endpoint', message: next() },
  });
}

export const awkwardReport = fc.array(awkwardText, { minLength: 23, maxLength: 23 }).map((texts) => {
  let used = 0;
  return reportOf(() => texts[used++ % texts.length]!);
});
