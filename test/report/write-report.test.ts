import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { writeReport } from '../../src/report/report-files.js';
import { buildRegression, buildReport, buildTarget } from '../support/report-builder.js';

const report = buildReport({ cases: [buildRegression()] });
const context = { name: 'stepgate' };

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'stepgate-report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

it('creates the folder and replaces an earlier report', async () => {
  const folder = join(scratch(), 'a', 'b');
  await writeReport(folder, buildReport(), context);
  await writeReport(folder, report, context);
  expect(JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'))).toEqual(report);
  expect(readdirSync(folder).sort()).toEqual([
    'EVAL-REPORT.md',
    'comment.md',
    'junit.xml',
    'report.html',
    'report.json',
    'summary.json',
  ]);
  expect(readFileSync(join(folder, 'comment.md'), 'utf8')).toContain('stepgate: FAIL');
  expect(readFileSync(join(folder, 'EVAL-REPORT.md'), 'utf8')).toContain('## Verdict: FAIL');
});

it('does not write through a link', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'mine'), 'mine');
  symlinkSync('mine', join(folder, 'report.json'));
  await writeReport(folder, report, context);
  expect(readFileSync(join(folder, 'mine'), 'utf8')).toBe('mine');
});

it('says which folder it cannot write to', async () => {
  const file = join(scratch(), 'taken');
  writeFileSync(file, '');
  const writing = writeReport(file, report, context);
  await expect(writing).rejects.toThrow(InputError);
  await expect(writing).rejects.toThrow(`Cannot write the report to '${file}'`);
});

it('writes each smoke suite under a safe name of its own, and not through a link', async () => {
  const [folder, elsewhere] = [scratch(), scratch()];
  symlinkSync(elsewhere, join(folder, 'smoke'));
  const names = ['support.eval.yaml', 'Support.eval.yaml', '../../up.eval.yaml', '..'];
  const targets = names.map((fileName) => buildTarget({ smokeSuite: { fileName, text: fileName } }));
  await writeReport(folder, buildReport({ targets }), context);
  const written = readdirSync(join(folder, 'smoke')).map((name) => [
    name,
    readFileSync(join(folder, 'smoke', name), 'utf8'),
  ]);
  expect(Object.fromEntries(written)).toEqual({
    'support.eval.yaml': names[0],
    'Support-2.eval.yaml': names[1],
    'up.eval.yaml': names[2],
    'suite.eval.yaml': names[3],
  });
  expect(readdirSync(elsewhere)).toEqual([]);
});
