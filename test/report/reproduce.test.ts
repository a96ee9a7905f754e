import { execFileSync } from 'node:child_process';
import picomatch from 'picomatch';
import { expect, it } from 'vitest';
import { renderComment } from '../../src/report/render/comment.js';
import { BASE_SHA, buildRegression, buildReport, buildTarget } from '../support/report-builder.js';

function commandOf(overrides: Parameters<typeof buildReport>[0]) {
  return /`sh\n(.*stepgate run.*)\n/.exec(
    renderComment(buildReport(overrides), { name: 'stepgate', maxBytes: 65_535 }),
  )![1]!;
}

it
  .skipIf(process.platform === 'win32')
  .each(["it's $HOME; `x`", 'a*b [1] {c,d} (e|f)?', '!not', 'say "hi"', 'a/b', 'a\nb', '日本 😀'])(
  'gives a shell a glob that picks %j alone',
  (name) => {
    const command = commandOf({ cases: [buildRegression({ name })] });
    const glob = execFileSync('sh', ['-c', `stepgate() { printf %s "$5"; }; ${command}`], {
      encoding: 'utf8',
    });
    expect(picomatch.isMatch(name, glob)).toBe(true);
    expect(picomatch.isMatch('another', glob)).toBe(false);
  },
);

it('changes to the directory, and grades the head alone when there is no baseline', () => {
  expect(commandOf({ cases: [buildRegression()], directory: 'my app', base: null })).toBe(
    "cd 'my app' && stepgate run --base none --case refund-policy",
  );
});

it('asks for every suite when the target did not change', () => {
  expect(commandOf({ targets: [buildTarget({ change: 'unchanged', cases: [buildRegression()] })] })).toBe(
    `stepgate run --base ${BASE_SHA} --case refund-policy --all`,
  );
});
