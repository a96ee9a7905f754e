// Measures the built command line; docs/performance.md has the method.
// Usage: npm run bench -- [--rows A,B] [--repeats N] [--no-promptfoo] [--keep DIR] [--cli FILE]
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, homedir, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { runLoopbackOnly } from '../../test/support/loopback-only.js';
import { installPromptfoo } from './promptfoo.js';
import type { Finding, Setting } from './row.js';
import { ROWS } from './rows.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

async function measure(row: string, setting: Setting): Promise<Finding[]> {
  const command = [process.execPath, '--import', 'tsx', here('run-row.ts'), row, JSON.stringify(setting)];
  const env = { PATH: process.env.PATH ?? '' };
  const { exitCode, stdout, stderr } = await runLoopbackOnly(command, { cwd: here('.'), env });
  if (exitCode === 0) return JSON.parse(stdout);
  console.error(stderr);
  return [{ measure: 'the row', value: 'did not finish', holds: false }];
}

function cellsOf({ measure, value, target = '', holds }: Finding): string[] {
  if (holds === undefined) return [measure, value, target, ''];
  return [measure, value, target, holds ? 'holds' : 'MISSED'];
}

const known = ROWS.map(({ name }) => name);
const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: known.join(',') },
    repeats: { type: 'string' },
    'no-promptfoo': { type: 'boolean' },
    keep: { type: 'string' },
    cli: { type: 'string', default: here('../../dist/cli/index.js') },
  },
});
const names = values.rows.split(',');
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) refuse(`There is no row "${unknown}". The rows are ${known.join(', ')}.`);
if (!/^[1-9]\d*$/.test(values.repeats ?? '1'))
  refuse(`--repeats must be 1 or more, not "${values.repeats}".`);
if (!existsSync(values.cli)) refuse(`${values.cli} does not exist. Run \`npm run bundle\`.`);

const rows = ROWS.filter(({ name }) => names.includes(name));
const tools = resolve(process.env.STEPGATE_TOOLS || join(homedir(), '.cache', 'stepgate-tools'));
const needsPromptfoo = !values['no-promptfoo'] && rows.some((row) => row.usesPromptfoo);
const isNode24 = process.version.startsWith('v24.');
if (needsPromptfoo && !isNode24) refuse('Compare with promptfoo on Node 24, or pass --no-promptfoo.');
const promptfoo = needsPromptfoo ? installPromptfoo(tools) : undefined;

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`Node ${process.version}, ${machine}, promptfoo ${promptfoo?.version ?? 'left out'}`);
if (!isNode24) console.log('The targets are set for Node 24, so these figures do not count.');

const scratch = mkdtempSync(join(tmpdir(), 'stepgate-bench-'));
try {
  const setting: Setting = {
    cli: resolve(values.cli),
    promptfoo: promptfoo?.entry,
    repeats: values.repeats === undefined ? undefined : Number(values.repeats),
    scratch,
    skills: resolve(values.keep ?? join(scratch, 'skills')),
  };
  for (const { name, title } of rows) {
    console.log(`\n${title}\n`);
    const findings = await measure(name, setting);
    console.log(markdownTable([['Measure', 'Result', 'Target', ''], ...findings.map(cellsOf)]));
    if (findings.some(({ holds }) => holds === false)) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
