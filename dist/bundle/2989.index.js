export const id = 2989;
export const ids = [2989];
export const modules = {

/***/ 12989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCsvRows: () => (/* binding */ readCsvRows)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25175);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26316);


const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 30;
function readRecords(text, delimiter, most = -1) {
    const records = [];
    let line = 1;
    try {
        (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, {
            delimiter,
            record_delimiter: '\n',
            relax_column_count: true,
            relax_quotes: true,
            ltrim: delimiter !== '\t',
            on_record: (cells, { lines }) => {
                const trimmed = cells.map((cell) => cell.trim());
                if (trimmed.some(Boolean))
                    records.push({ line, cells: trimmed });
                line = lines + 1;
                return cells;
            },
            ...(most > 0 && { to: most }),
        });
        return { records };
    }
    catch {
        return { records, brokenAt: line };
    }
}
function knownHeadings(cells) {
    const fields = cells.map(_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F);
    return fields.includes('input') || fields.includes('turns') ? fields.filter(Boolean).length : 0;
}
/** The header is the row, under any delimiter, with an input column and the most known headings. */
function findHeader(text, delimiters) {
    return delimiters
        .flatMap((delimiter) => readRecords(text, delimiter, MOST_TITLE_ROWS).records.map((record) => ({
        ...record,
        delimiter,
        known: knownHeadings(record.cells),
    })))
        .filter(({ known }) => known > 0)
        .sort((a, b) => Math.min(b.known, 2) - Math.min(a.known, 2) || a.line - b.line)[0];
}
/** Reads a table as spreadsheets save it. Rows above the header are its title. */
function readCsvRows(saved, report) {
    const [directive = '', stated] = /^"?sep=(.)"?[,;\t]*$/im.exec(saved.slice(0, saved.indexOf('\n'))) ?? [];
    const text = saved.slice(directive.length);
    const header = findHeader(text, stated ? [stated] : DELIMITERS);
    if (!header) {
        report(1, 'No header row was found. Add one with an "input" column and a check, such as "expected" or "contains".');
        return [];
    }
    const { records, brokenAt } = readRecords(text, header.delimiter);
    if (brokenAt)
        report(brokenAt, 'A quote in this row is never closed. Close it, and double any quote inside a cell.');
    const headerText = header.cells.join('\n');
    return records.flatMap(({ line, cells }) => {
        const filled = cells.filter(Boolean).length;
        if (line < header.line && filled > 1 && filled >= header.cells.filter(Boolean).length)
            report(line, `This row is above the header on line ${header.line}, so it is not a case.`, 'warning');
        if (line <= header.line || cells.join('\n') === headerText)
            return [];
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


/***/ })

};
