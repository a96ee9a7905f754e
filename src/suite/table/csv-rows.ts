import { parse } from 'csv-parse/sync';
import { fieldOf } from './columns.js';
import type { Report, Row } from './row.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 30;

interface Records {
  records: { line: number; cells: string[] }[];
  /** The line of a row whose quotes cannot be read. Nothing after it is read. */
  brokenAt?: number;
}

function readRecords(text: string, delimiter: string, most = -1): Records {
  const records: Records['records'] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record: (cells: string[], { lines }) => {
        const trimmed = cells.map((cell) => cell.trim());
        if (trimmed.some(Boolean)) records.push({ line, cells: trimmed });
        line = lines + 1;
        return cells;
      },
      ...(most > 0 && { to: most }),
    });
    return { records };
  } catch {
    return { records, brokenAt: line };
  }
}

function knownHeadings(cells: string[]): number {
  const fields = cells.map(fieldOf);
  return fields.includes('input') || fields.includes('turns') ? fields.filter(Boolean).length : 0;
}

/** The header is the row, under any delimiter, with an input column and the most known headings. */
function findHeader(
  text: string,
  delimiters: string[],
): { delimiter: string; line: number; cells: string[] } | undefined {
  return delimiters
    .flatMap((delimiter) =>
      readRecords(text, delimiter, MOST_TITLE_ROWS).records.map((record) => ({
        ...record,
        delimiter,
        known: knownHeadings(record.cells),
      })),
    )
    .filter(({ known }) => known > 0)
    .sort((a, b) => Math.min(b.known, 2) - Math.min(a.known, 2) || a.line - b.line)[0];
}

/** Reads a table as spreadsheets save it. Rows above the header are its title. */
export function readCsvRows(saved: string, report: Report): Row[] {
  const [directive = '', stated] = /^"?sep=(.)"?[,;\t]*$/im.exec(saved.slice(0, saved.indexOf('\n'))) ?? [];
  const text = saved.slice(directive.length);
  const header = findHeader(text, stated ? [stated] : DELIMITERS);
  if (!header) {
    report(
      1,
      'No header row was found. Add one with an "input" column and a check, such as "expected" or "contains".',
    );
    return [];
  }
  const { records, brokenAt } = readRecords(text, header.delimiter);
  if (brokenAt)
    report(brokenAt, 'A quote in this row is never closed. Close it, and double any quote inside a cell.');
  const headerText = header.cells.join('\n');
  return records.flatMap(({ line, cells }): Row[] => {
    const filled = cells.filter(Boolean).length;
    if (line < header.line && filled > 1 && filled >= header.cells.filter(Boolean).length)
      report(line, `This row is above the header on line ${header.line}, so it is not a case.`, 'warning');
    if (line <= header.line || cells.join('\n') === headerText) return [];
    if (cells.slice(header.cells.length).some(Boolean)) {
      const counts = `This row has ${cells.length} cells, and the header has ${header.cells.length}.`;
      report(line, `${counts} Put a cell that holds ${JSON.stringify(header.delimiter)} in double quotes.`);
    }
    return [
      {
        line,
        cells: header.cells.map((heading, at) => ({ heading, line: header.line, value: cells[at] ?? '' })),
      },
    ];
  });
}
