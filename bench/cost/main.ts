// Measures what the built command line spends on a pull request, with a scripted model (a test double).
// It exits with 1 when a scenario misses its target, and with 2 when it could not measure.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import picomatch from 'picomatch';
import { formatTable } from '../decisions/table.js';
import { History } from './history.js';
import { type ReplayOptions, replay } from './replay.js';
import { measureScenarios, SCENARIOS } from './scenarios.js';
import type { Setting } from './stepgate.js';
import { formatCommit, summarise } from './summary.js';

const BUILT_CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const NOTICE = 'The model is a scripted test double. These figures say nothing of any real model.\n';

interface ScenarioFlags {
  only: string;
  cli: string;
}

interface ReplayFlags extends ReplayOptions {
  until: string;
  last: number;
  cli: string;
}

function atLeastOne(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(value);
}

/** The scratch folder and the runs end with this process. */
function openSetting(cli: string): Setting {
  if (!existsSync(cli)) throw new Error(`${cli} does not exist. Run \`npm run bundle\`.`);
  const scratch = mkdtempSync(join(tmpdir(), 'stepgate-cost-'));
  const exiting = new AbortController();
  process.on('exit', () => {
    exiting.abort();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  });
  for (const name of ['SIGINT', 'SIGTERM'] as const)
    process.on(name, () => process.exit(128 + constants.signals[name]));
  return { cli: resolve(cli), scratch, signal: exiting.signal };
}

async function runScenarios({ only, cli }: ScenarioFlags): Promise<void> {
  const scenarios = SCENARIOS.filter(({ name }) => only !== '' && picomatch.isMatch(name, only));
  const names = SCENARIOS.map(({ name }) => name).join(', ');
  if (scenarios.length === 0) throw new Error(`No scenario matches "${only}". The scenarios are ${names}.`);
  const setting = openSetting(cli);
  console.log(NOTICE);
  const table = await measureScenarios(setting, scenarios);
  console.log(formatTable(table));
  if (table.missed.length > 0) process.exitCode = 1;
}

async function runReplay(source: string, { until, last, cli, ...options }: ReplayFlags): Promise<void> {
  if (!existsSync(source)) throw new Error(`${source} does not exist. Give the folder of a git repository.`);
  const setting = openSetting(cli);
  const history = new History(resolve(source), setting.scratch);
  const commits = history.commits(until, last);
  if (commits.length === 0) throw new Error(`No commit of ${source} up to ${until} changes a skill.`);
  console.log(NOTICE);
  const all = await replay(setting, history, commits, options, (one) => console.log(formatCommit(one)));
  console.log(`\n${formatTable(summarise(all))}`);
}

const cliOption = new Option('--cli <file>', 'the built command line').default(BUILT_CLI, 'the one in dist');
const program = new Command('npm run bench:cost --').exitOverride(({ exitCode }) =>
  process.exit(exitCode === 0 ? 0 : 2),
);
program
  .command('scenarios', { isDefault: true })
  .description('count the requests of edits to generated repositories (the default)')
  .option('--only <glob>', 'run only the scenarios whose name matches', '*')
  .addOption(cliOption)
  .action(runScenarios);
program
  .command('replay')
  .description('gate the commits of a repository of skills, each as a pull request')
  .argument('<git-dir>', 'the repository, which is only read')
  .option('--until <rev>', 'the newest commit', 'HEAD')
  .option('--last <n>', 'how many commits that change a skill', atLeastOne, 40)
  .option('--jobs <n>', 'commits to gate at once', atLeastOne, 1)
  .option('--keep <dir>', "keep each commit's report files here", (folder) => resolve(folder))
  .option('--only-cost', 'plant no regressions')
  .addOption(cliOption)
  .action(runReplay);

await program.parseAsync().catch((error: Error) => {
  console.error(error.message.trimEnd());
  process.exit(2);
});
