// Pins what a released build stores, for pinned.test.ts to open with every later one:
//
//   npx tsx test/released/record.ts RELEASE/dist/cli/index.js NAME
//
// It writes NAME.SCENARIO.json beside this file, and overwrites nothing. The model, the judge and the
// calibration marks are scripted, and the hosts' programs are stand-ins.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GIT_ENV } from '../support/repository.js';
import { HOSTS } from './recorder/hosts.js';
import { OTHER_FORMATS, promptFile, TIMBAL_ENTRY, TIMBAL_FILES } from './recorder/other-formats.js';
import { JUDGED_SUITE, OWN_SUITES } from './recorder/own-suites.js';
import { config, SEARCH } from './recorder/parts.js';
import { TARGETS } from './recorder/targets.js';
import {
  type Bench,
  CALIBRATION_FILE,
  type Cli,
  checkMarks,
  inOrder,
  linkProgram,
  merge,
  openScenario,
  readFolder,
  replay,
  type Scenario,
  steadyReport,
} from './replay.js';
import { startScriptedModel } from './scripted-model.js';

const [program, release] = process.argv.slice(2);
if (!program || !release) throw new Error("Give the path of a released build's CLI, and a name for it.");

const STAND_IN = fileURLToPath(new URL('recorder/stand-in.mjs', import.meta.url));
const ROLES = { 'stand-in': '', claude: 'claude-code', codex: 'codex', python3: 'timbal' };

const CALIBRATED: Scenario = {
  base: {
    ...TIMBAL_FILES,
    'stepgate.yaml': config({
      control: false,
      judge: { name: 'referee', params: { temperature: 0 } },
      suites: [TIMBAL_ENTRY],
    }),
    'desk.md': SEARCH,
    'judged.eval.yaml': JUDGED_SUITE,
    'desk.prompt.yml': promptFile('kind'),
  },
  head: {},
};

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'stepgate-record-')));
const model = await startScriptedModel();

const cli: Cli = (cwd, args, { env, stdin }) =>
  new Promise((done) => {
    const options = { cwd, env: { ...GIT_ENV, HOME: scratch, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(process.execPath, [resolve(program), ...args], options, (_error, stdout, stderr) =>
      done({ exitCode: child.exitCode ?? 2, stdout, stderr }),
    );
    child.stdin?.end(stdin);
  });

const newBench = (): Bench => ({ cli, folder: mkdtempSync(join(scratch, 'bench-')), url: model.url });

function openWithStandIns(scenario: Scenario) {
  const opened = openScenario(newBench(), scenario);
  linkProgram(opened.bin, 'sh');
  for (const [name, role] of Object.entries(ROLES)) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${STAND_IN}" ${role} "$@"\n`;
    writeFileSync(join(opened.bin, name), script, { mode: 0o755 });
  }
  return opened;
}

function evaluated<T extends { exitCode: number }>(result: T): T {
  if (result.exitCode === 2) throw new Error(`The released build gave ERROR: ${JSON.stringify(result)}`);
  return result;
}

async function pinRecording(scenario: Scenario) {
  const { gate, recording } = openWithStandIns(scenario);
  evaluated(await gate(['--record', recording]));
  const files = Object.entries(readFolder(recording));
  const trials = Object.fromEntries(files.map(([name, text]) => [name, JSON.parse(text)]));
  return { scenario, trials, expected: evaluated(await replay(newBench(), scenario, trials)) };
}

async function pinShards(scenario: Scenario) {
  const { gate } = openWithStandIns(scenario);
  const shards = [];
  for (const part of ['1/2', '2/2']) {
    shards.push(steadyReport(evaluated(await gate(['--shard', part, '--json'])).stdout));
  }
  return { shards, expected: evaluated(await merge(newBench(), shards)) };
}

async function pinMarks(scenario: Scenario) {
  const { root, command, gate } = openWithStandIns(scenario);
  const report = steadyReport(evaluated(await gate(['--json', '--out', 'out'])).stdout);
  evaluated(await command(['calibrate', '--from', 'out', '--sample', '100'], 'y\ny\ny\nn\n'.repeat(25)));
  const marks = JSON.parse(readFileSync(join(root, CALIBRATION_FILE), 'utf8'));
  const before = model.requests.length;
  const expected = evaluated(await checkMarks(newBench(), scenario, marks));
  return { scenario, report, marks, expected, requests: inOrder(model.requests.slice(before)) };
}

async function save(name: string, pin: () => Promise<object>) {
  const file = new URL(`${release}.${name}.json`, import.meta.url);
  if (existsSync(file)) return;
  const pinned = await pin();
  const about = 'Written by record.ts: a released build, a scripted model and marks, and stand-in programs.';
  const lines = Object.entries({ about, ...pinned }).map(
    ([key, value]) => `"${key}": ${JSON.stringify(value)}`,
  );
  writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`, { flag: 'wx' });
  console.log(`Pinned ${name}.`);
}

try {
  for (const [name, scenario] of Object.entries({ ...OWN_SUITES, ...TARGETS, ...OTHER_FORMATS, ...HOSTS })) {
    await save(name, () => pinRecording(scenario));
  }
  await save('shards', () => pinShards(OWN_SUITES['changed-exam']!));
  await save('calibration', () => pinMarks(CALIBRATED));
} finally {
  model.close();
  rmSync(scratch, { recursive: true, force: true });
}
