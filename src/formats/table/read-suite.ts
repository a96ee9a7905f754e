import { asText, type JsonObject } from '../../core/json.js';
import { folderOf } from '../../git/repo-path.js';
import type { FileSource } from '../../git/revision.js';
import { TABLE_FILE } from '../../suite/file-names.js';
import { likelyName } from '../../suite/likely-name.js';
import { Loader, readContent } from '../../suite/loader.js';
import { BUILT_IN, type Suite, targetPaths } from '../../suite/suite.js';
import type { Recognition, SuiteFile, SuiteFormat, UnknownFile } from '../../suite/syntax.js';
import { toTarget } from '../../suite/target-ref.js';
import { WrittenFile, writtenKey } from '../../suite/written-file.js';
import { nameCases, plainKey } from '../outside-file.js';
import { skillAtHome } from '../skill-evals/find-skill.js';
import { toOwnSuite } from '../stepgate/read-suite.js';
import { isPromptfooColumn, reportMisreadCells } from './misread-cells.js';
import { toWrittenCase } from './row-case.js';
import { FIELDS, fieldOf, type ReportProblem, type Row, readCsvRows, readJsonRows } from './rows.js';

const ENDINGS = ['.md', '.prompt.md', '.txt', '.prompt.yml', '.prompt.yaml', '/SKILL.md'];

/** `support.md` for `support.eval.csv`, or else the skill that the file lies in. */
async function inferTarget(revision: FileSource, path: string): Promise<string | undefined> {
  const stem = /^(.+)\.eval\.\w+$/.exec(path)?.[1];
  for (const ending of stem ? ENDINGS : []) {
    if ((await revision.resolve(stem + ending)) !== undefined) return stem + ending;
  }
  return skillAtHome(revision, path);
}

/** Other tools write an `evals.csv` too, so one counts as cases only if its first line names an input. */
function namesInput(text: string): boolean {
  const [firstLine = ''] = text.trimStart().split('\n', 1);
  return firstLine.split(/[,;:|\t]/).some((heading) => fieldOf(heading) === 'input');
}

async function recogniseTable({ revision, path, text, isListed }: UnknownFile): Promise<Recognition> {
  if (isListed || (await inferTarget(revision, path))) return true;
  const isNamedAfterPrompt = /\.eval\.\w+$/.test(path);
  if (!isNamedAfterPrompt && !namesInput(text)) return false;
  const lack = isNamedAfterPrompt
    ? `"${folderOf(path) || '.'}" has no prompt of the same name`
    : 'they lie in no skill and name no target';
  const entry = `{cases: ${JSON.stringify(`/${path}`)}, target: PROMPT_FILE}`;
  return { hint: `These cases do not run, because ${lack}. Add to stepgate.yaml: suites: [${entry}]` };
}

const PLACEHOLDER = /\{\{\s*([^{}]+?)\s*\}\}|\$\{(?:input:)?([^{}:]+)[^{}]*\}/g;
const VARIABLE_COLUMN = /^vars?[.:]\s*(.+)$/i;

/** Reads CSV or JSON Lines. Each row becomes a case of our own format, and is checked as one. */
async function readTable(loader: Loader, source: SuiteFile): Promise<Suite | undefined> {
  const { path, text, entry } = source;
  const report: ReportProblem = (line, message, severity) =>
    void loader.problems.push({ severity: severity ?? 'error', path, line, message });
  const isJson = /\.(jsonl|ndjson)$/i.test(path);
  const before = loader.problems.length;
  const rows = isJson ? readJsonRows(path, text, loader.problems) : readCsvRows(text, report);
  if (rows.length === 0 && loader.problems.length === before) report(1, 'This file has no cases. Add a row.');

  reportMisreadCells(rows, report);

  const isTold = entry?.written.target !== undefined;
  const inferred = isTold ? undefined : await inferTarget(loader.revision, path);
  // Only the paths are wanted here, so a spare loader takes the concerns.
  const told = isTold ? await toTarget(new Loader(loader.revision), entry, path, BUILT_IN) : undefined;
  const placeholders = await placeholdersIn(loader.revision, inferred ? [inferred] : targetPaths(told));
  const variables = variablesOf(rows, placeholders, report);
  const drafts = rows.map((row) => toWrittenCase(row, variables, report));
  const names = nameCases(
    drafts.map(({ given, written }) => ({
      given,
      input: asText(written.input ?? written.turns ?? ''),
      detail: written,
    })),
  );
  const value: JsonObject = {
    cases: drafts.map(({ written }, index) => ({ name: names[index] ?? '', ...written })),
  };
  if (inferred) value.target = [`/${inferred}`];
  const cases = { line: 1, items: rows.map(({ line }) => ({ line })), damaged: rows.length === 0 };
  const place = { line: 1, keys: new Map([['cases', cases]]) };
  const file = new WrittenFile(path, value, place, loader.problems, true);
  const suite = await toOwnSuite(loader, file, source);
  return suite && { ...suite, format: isJson ? 'jsonl' : 'csv' };
}

/** The target's placeholders, by their plain spelling. */
async function placeholdersIn(revision: FileSource, paths: string[]): Promise<Map<string, string>> {
  const contents = await Promise.all(paths.map((file) => readContent(revision, file)));
  const text = contents.map((content) => ('text' in content ? content.text : '')).join('\n');
  const names = [...text.matchAll(PLACEHOLDER)].map(([, braced, editor]) => braced ?? editor ?? '');
  // `{{user.name}}` uses a column "user.name", or else one named "user".
  const roots = names.map((name) => name.replace(/[.[].*/, ''));
  return new Map([...roots, ...names].map((name) => [plainKey(name), name]));
}

/**
 * The variable that each column fills. An unknown column is one even when the target has no use for it,
 * since the other side's target may.
 */
function variablesOf(
  rows: Row[],
  placeholders: Map<string, string>,
  report: ReportProblem,
): Map<string, string> {
  const variables = new Map<string, string>();
  const seen = new Set<string>();
  for (const { heading, line, value } of rows.flatMap(({ cells }) => cells)) {
    if (seen.has(heading) || isPromptfooColumn(heading) || value === '' || value === null) continue;
    seen.add(heading);
    const declared = VARIABLE_COLUMN.exec(heading)?.[1];
    const used = placeholders.get(plainKey(declared ?? heading));
    const name = used ?? declared ?? (fieldOf(heading) ? undefined : heading);
    if (name) variables.set(heading, name);
    if (heading === '') report(line, 'A column has values but no heading, so it is not read.', 'warning');
    else if (!used && !declared && name) {
      const likely = likelyName(heading, FIELDS);
      const advice = likely
        ? `Did you mean "${likely}"?`
        : `If it is a variable, name it "vars.${writtenKey(name)}".`;
      report(
        line,
        `The column "${writtenKey(heading)}" checks nothing, and the target does not use it. ${advice}`,
        'warning',
      );
    }
  }
  return variables;
}

function tableFormat(name: string, ending: RegExp): SuiteFormat {
  return {
    name,
    claims: (path, isListed) => ending.test(path) && (isListed || TABLE_FILE.test(path)),
    recognises: recogniseTable,
    read: readTable,
  };
}

export const CSV_FORMAT = tableFormat('csv', /\.[ct]sv$/i);
export const JSONL_FORMAT = tableFormat('jsonl', /\.(jsonl|ndjson)$/i);
