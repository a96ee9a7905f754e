import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import { escapeJson, plainJson } from '../core/escape.js';
import { firstFree } from '../core/wording.js';
import { type Coverage, coverageJson } from '../schema/coverage.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { renderSummary } from '../timbal/summary.js';
import { boundTrials } from './bound-trials.js';
import { renderCoverageHtml } from './html/coverage-page.js';
import { renderHtml } from './html/page.js';
import { renderComment } from './render/comment.js';
import { renderEvalReport } from './render/eval-report.js';
import { renderJunit } from './render/junit.js';
import type { Presentation } from './render/links.js';

/** The report, its targets, one target, its cases. */
const LEVELS_ABOVE_A_CASE = 4;
/** Each piece costs a write. */
const PIECE_LENGTH = 32_768;

/** The text of `JSON.stringify(value, null, 2)`, with this many levels taken apart. */
function* fragments(value: unknown, levels: number, newLine: string): Generator<string> {
  const isOpened = levels > 0 && typeof value === 'object' && value !== null;
  const entries = isOpened ? Object.entries(value).filter(([, item]) => item !== undefined) : [];
  if (entries.length === 0) {
    yield JSON.stringify(value, null, 2).replaceAll('\n', newLine);
    return;
  }
  const isList = Array.isArray(value);
  const inner = `${newLine}  `;
  yield isList ? '[' : '{';
  for (const [index, [key, item]] of entries.entries()) {
    yield `${index > 0 ? ',' : ''}${inner}${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* fragments(item, levels - 1, inner);
  }
  yield `${newLine}${isList ? ']' : '}'}`;
}

function* piecesOf(bounded: Scrubbed<Report>): Generator<string> {
  let piece = '';
  for (const fragment of fragments(bounded, LEVELS_ABOVE_A_CASE, '\n')) {
    piece += fragment;
    if (piece.length < PIECE_LENGTH) continue;
    yield escapeJson(piece);
    piece = '';
  }
  yield `${escapeJson(piece)}\n`;
}

/** `plainJson` of the bounded report and a line break, in pieces, so that a large one is never held whole. */
export function jsonPieces(report: Scrubbed<Report>): Generator<string> {
  return piecesOf(boundTrials(report));
}

// Under GitHub's 65,535, so that whoever posts the file has room for a marker.
const COMMENT_BYTES = 65_000;
const SMOKE_FOLDER = 'smoke';

/** A plain file name that no other file has, even where letter case is ignored. */
function smokePath(fileName: string, taken: ReadonlySet<string>): string {
  const stem = fileName
    .replace(/(\.eval)?\.ya?ml$/, '')
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1-suite');
  // Four bytes to a character still fit a file system's 255.
  const short = [...stem].slice(-56).join('') || 'suite';
  const pathOf = (name: string): string => `${SMOKE_FOLDER}/${name}.eval.yaml`;
  return pathOf(firstFree(short, (name) => taken.has(pathOf(name).toLowerCase())));
}

/** The text of each file of the output folder, by its path there. */
type Files = Map<string, string | Iterable<string>>;

function renderFiles(report: Scrubbed<Report>, presentation: Presentation): Files {
  const bounded = boundTrials(report);
  const files = new Map<string, string | Iterable<string>>([
    ['report.json', piecesOf(bounded)],
    ['summary.json', renderSummary(report)],
    ['EVAL-REPORT.md', renderEvalReport(report)],
    ['comment.md', renderComment(report, { ...presentation, maxBytes: COMMENT_BYTES })],
    ['report.html', renderHtml(bounded, presentation)],
    ['junit.xml', renderJunit(report)],
  ]);
  const taken = new Set<string>();
  for (const { smokeSuite } of report.targets) {
    if (!smokeSuite) continue;
    const path = smokePath(smokeSuite.fileName, taken);
    taken.add(path.toLowerCase());
    files.set(path, smokeSuite.text);
  }
  return files;
}

/** A link of this name would send the files elsewhere. */
async function createRealFolder(path: string): Promise<void> {
  const stats = await lstat(path).catch(() => undefined);
  if (stats?.isSymbolicLink()) await rm(path);
  await mkdir(path, { recursive: true });
}

/** Creates the folder if need be, replaces an earlier report in it and leaves its other files alone. */
async function writeFiles(folder: string, files: Files): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    if ([...files.keys()].some((name) => name.startsWith(`${SMOKE_FOLDER}/`)))
      await createRealFolder(join(folder, SMOKE_FOLDER));
    for (const [name, text] of files) {
      const path = join(folder, name);
      // The folder may lie in a checkout, where a link of this name would send the text elsewhere.
      await rm(path, { force: true });
      await writeFile(path, text, { flag: 'wx' });
    }
  } catch (error) {
    throw new InputError(
      `Cannot write the report to '${folder}': ${messageOf(error)}. Name a folder that you can write to.`,
    );
  }
}

export async function writeReport(
  folder: string,
  report: Scrubbed<Report>,
  presentation: Presentation,
): Promise<void> {
  await writeFiles(folder, renderFiles(report, presentation));
}

export async function writeCoverage(folder: string, coverage: Scrubbed<Coverage>): Promise<void> {
  const files = new Map([
    ['coverage.json', `${plainJson(coverageJson(coverage))}\n`],
    ['report.html', renderCoverageHtml(coverage)],
  ]);
  await writeFiles(folder, files);
}
