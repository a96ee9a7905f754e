// Loads every eval file under a folder, and fails if a reader found fewer or more cases than the file holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { parse as parseYaml } from 'yaml';
import { formatProblem, isError } from '../src/core/errors.js';
import { decodeText } from '../src/core/text.js';
import { count } from '../src/core/wording.js';
import type { FileEntry } from '../src/git/listing.js';
import type { Revision } from '../src/git/revision.js';
import { TreeRevision } from '../src/git/tree-revision.js';
import { findSuites } from '../src/load/find-suites.js';
import { loadConfig } from '../src/load/load-config.js';
import { loadSuite } from '../src/load/load-suite.js';
import type { SuiteEntry } from '../src/suite/config.js';

/** Wider than discovery, so that a file which discovery misses shows as lost. */
const EVAL_NAME =
  /(^|\/)((evals|eval[-_]queries|trigger[^/]*)\.json|eval[^/]*\.yaml)$|eval\.(ya?ml|csv|tsv|jsonl)$|[._]prompt\.ya?ml$/;
const LIST_KEYS = ['evals', 'cases', 'queries', 'tests', 'testData'];

function* filesIn(root: string, folder = ''): Generator<string> {
  for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = folder ? `${folder}/${item.name}` : item.name;
    if (item.isFile()) yield path;
    else if (item.isDirectory() && !['.git', 'node_modules'].includes(item.name)) yield* filesIn(root, path);
  }
}

function folderRevision(root: string): Revision {
  const entryOf = (path: string): FileEntry => ({
    kind: 'file',
    id: path,
    load: async () => {
      const content = readFileSync(join(root, path));
      return { size: content.length, content };
    },
  });
  const paths = [...filesIn(root)].sort();
  const known = new Set(paths);
  const get = (path: string): FileEntry | undefined => (known.has(path) ? entryOf(path) : undefined);
  return new TreeRevision({ sha: '', isWorkingTree: true }, async () => ({
    paths,
    get,
    submodules: new Map(),
  }));
}

/** Counts a file's items with none of the readers' code. Undefined when it does not parse. */
function rawCount(path: string, text: string): number | undefined {
  try {
    if (/\.(jsonl|ndjson)$/.test(path)) return text.split('\n').filter((line) => line.trim()).length;
    if (/\.[ct]sv$/.test(path)) {
      const options = { delimiter: [',', ';', '\t'], relax_column_count: true, relax_quotes: true };
      const rows: string[][] = parseCsv(text, options);
      return Math.max(0, rows.filter((cells) => cells.filter((cell) => cell.trim()).length > 1).length - 1);
    }
    const value = path.endsWith('.json')
      ? JSON.parse(text)
      : parseYaml(text, { uniqueKeys: false, logLevel: 'error' });
    const list = [value, ...LIST_KEYS.map((key) => value?.[key])].find(Array.isArray);
    return list?.length ?? (value?.question || value?.prompt ? 1 : 0);
  } catch {
    return undefined;
  }
}

async function main(root: string): Promise<number> {
  const revision = folderRevision(root);
  const { config } = await loadConfig(revision, '');
  const found = new Set((await findSuites(revision, config, '')).map(({ path }) => path));
  const missed = (await revision.paths()).filter((path) => EVAL_NAME.test(path) && !found.has(path));
  const standIns = missed
    .filter((path) => /\.yaml$/.test(path))
    .map((cases): SuiteEntry => ({ cases, line: 1, settings: { host: { timbal: 'agent.py::agent' } } }));
  const listed = { ...config, suites: [...config.suites, ...standIns] };
  const sources = (await findSuites(revision, listed, '')).filter(
    ({ path, format }) => found.has(path) || format === 'timbal',
  );
  const totals = { files: 0, cases: 0, raw: 0, faulty: 0, lost: 0 };
  for (const path of [...found, ...missed].sort()) {
    const source = sources.find((other) => other.path === path);
    const { casesRead = 0, problems = [] } = source ? await loadSuite(revision, source, listed) : {};
    const bytes = await revision.read(path);
    const raw = bytes && rawCount(path, decodeText(bytes));
    if (!source && raw === 0) continue;
    const isLost = casesRead !== raw;
    const tally = `${casesRead}/${raw ?? '?'}`.padStart(7);
    console.log(`${isLost ? 'LOST' : 'ok  '} ${tally}  ${(source?.format ?? 'not read').padEnd(13)} ${path}`);
    for (const problem of problems) console.log(`       ${problem.severity}: ${formatProblem(problem)}`);
    totals.files++;
    totals.cases += casesRead;
    totals.raw += raw ?? 0;
    totals.faulty += Number(problems.some(isError));
    totals.lost += Number(isLost);
  }
  console.log(
    `\n${totals.cases} of ${count(totals.raw, 'case')} read from ${count(totals.files, 'file')}. ` +
      `Files with errors: ${totals.faulty}. Files that lost cases: ${totals.lost}.`,
  );
  return totals.lost > 0 || totals.files === 0 ? 1 : 0;
}

const [folder] = process.argv.slice(2);
if (folder) process.exitCode = await main(resolve(process.env.INIT_CWD ?? '.', folder));
else {
  console.error('Usage: npm run corpus -- FOLDER');
  process.exitCode = 2;
}
