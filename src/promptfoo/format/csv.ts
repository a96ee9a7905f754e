import { parse } from 'csv-parse/sync';
import type { Problem } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import { WrittenFile } from '../../suite/written-file.js';
import { assertionFromCell } from '../checks/cell.js';

interface Row {
  line: number;
  /** By heading. A heading may come twice. */
  cells: [string, string][];
}

type Report = (line: number, message: string) => void;

const DELIMITERS = [',', ';', '\t'];

/** The rows below the header. The delimiter is the one that splits the header most, as spreadsheets differ. */
export function readRows(path: string, saved: string, problems: Problem[]): Row[] {
  const report: Report = (line, message) => void problems.push({ severity: 'error', path, line, message });
  const text = saved.replace(/^"?sep=."?[,;\t]*$/im, '');
  const header = (/^.*[^\s,;].*$/m.exec(text)?.[0] ?? '').replace(/"[^"]*"/g, '');
  const [delimiter] = DELIMITERS.toSorted((a, b) => header.split(b).length - header.split(a).length);
  const records: { line: number; cells: string[] }[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      relax_quotes: true,
      relax_column_count: true,
      on_record: (cells: string[], { lines }) => {
        if (cells.some((cell) => cell.trim() !== '')) records.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
  } catch {
    report(line, 'A quote in this row is never closed. Close it, and double any quote inside a cell.');
  }
  const [first, ...rows] = records;
  const headings = first?.cells.map((cell) => cell.trim()) ?? [];
  return rows.flatMap(({ line, cells }): Row[] => {
    if (cells.every((cell, index) => cell.trim() === headings[index])) return [];
    if (cells.some((cell, index) => cell.trim() !== '' && !headings[index])) {
      const advice = `Put the header first, and a cell that holds ${JSON.stringify(delimiter)} in double quotes.`;
      report(line, `This row has a cell with no heading on line ${first?.line}. ${advice}`);
    }
    const headed = headings.map((heading, index): [string, string] => [heading, cells[index] ?? '']);
    return [{ line, cells: headed.filter(([heading]) => heading !== '') }];
  });
}

/** The rows as the tests that YAML would hold. */
export function readCsvTests(path: string, text: string, problems: Problem[]): WrittenFile {
  const report: Report = (line, message) => void problems.push({ severity: 'error', path, line, message });
  const rows = readRows(path, text, problems);
  const tests = rows.map((row) => toTest(row, report));
  return new WrittenFile(path, tests, { line: 1, items: rows.map(({ line }) => ({ line })) }, problems);
}

const THRESHOLD_OF = /^__config:__expected(\d*):threshold$/;
const KNOWN = /^__(expected.*|description|prefix|suffix|metric|threshold|providerOutput|metadata(:.*)?)$/;
/** What promptfoo would take for a variable, though it was surely meant as one of its own columns. */
const MISSPELT = /^(__|_(expected|description|prefix|suffix|threshold))/i;

function toTest({ line, cells }: Row, report: Report): JsonObject {
  const filled = cells.filter(([, cell]) => cell.trim() !== '');
  const cellAt = (heading: string): string | null => filled.find(([own]) => own === heading)?.[1] ?? null;
  const numberAt = (heading: string): number | null => {
    const cell = cellAt(heading);
    if (cell === null) return null;
    const number = Number(cell.replace(/^0,/, '0.'));
    if (Number.isFinite(number)) return number;
    report(line, `"${heading}" is "${cell}", but must be a number such as 0.5.`);
    return null;
  };
  const assert = filled
    .filter(([heading]) => heading.startsWith('__expected'))
    .map(([, cell]) => assertionFromCell(cell.trim()));
  const vars: [string, string][] = [];
  for (const [heading, cell] of cells) {
    const position = THRESHOLD_OF.exec(heading)?.[1];
    const assertion = position === undefined ? undefined : assert[Number(position || 1) - 1];
    if (assertion && cell.trim() !== '') assertion.threshold = numberAt(heading);
    if (position !== undefined || KNOWN.test(heading)) continue;
    if (!MISSPELT.test(heading)) vars.push([heading, cell]);
    else report(1, `"${heading}" is no column that promptfoo knows. Did you mean one such as "__expected"?`);
  }
  return {
    description: cellAt('__description'),
    vars: Object.fromEntries(vars),
    assert,
    threshold: numberAt('__threshold'),
    providerOutput: cellAt('__providerOutput'),
    options: { prefix: cellAt('__prefix'), suffix: cellAt('__suffix') },
  };
}
