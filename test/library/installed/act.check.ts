import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { yaml } from '../../support/cli.js';
import { GITHUB_TOKEN, startGitHubServer } from '../../support/github-server.js';
import { assertLoopbackOnly } from '../../support/loopback-only.js';
import { startModelServer } from '../../support/model-server.js';
import { scratchFolder, writeFiles } from '../../support/repository.js';
import { BREAKING, DESK, HARMLESS, searchWhenTold } from '../support-desk.js';
import { execute } from './execute.js';
import { openPullRequest } from './pull-request.js';

assertLoopbackOnly();

const WORKFLOW = readFileSync('examples/workflows/gate.yml', 'utf8');
const API_KEY = 'loopback-model-key';

const used = (action: string) => new RegExp(`uses: (\\S+/${action}@\\S+)`).exec(WORKFLOW)?.[1];

function actionCopy() {
  const folder = scratchFolder();
  for (const path of ['action.yml', 'package.json', 'dist'])
    cpSync(path, join(folder, path), { recursive: true });
  return folder;
}

/** A test double for actions/upload-artifact, which would have to be fetched. It copies into `into`. */
function uploadDouble(into: string) {
  const folder = scratchFolder();
  const steps = [{ shell: 'sh', run: `cp -R "\${{ inputs.path }}/." "${into}"` }];
  const inputs = { name: {}, path: {}, overwrite: {} };
  writeFiles(folder, { 'action.yml': yaml({ name: 'upload', inputs, runs: { using: 'composite', steps } }) });
  return folder;
}

test.each([
  { changes: BREAKING, verdict: 'FAIL', exitCode: 1, conclusion: 'failure' },
  { changes: HARMLESS, verdict: 'PASS', exitCode: 0, conclusion: 'success' },
])('gate.yml gives $verdict', async ({ changes, verdict, exitCode, conclusion }) => {
  const [github, model] = [await startGitHubServer(), await startModelServer(searchWhenTold)];
  const files = { ...DESK, '.github/workflows/gate.yml': WORKFLOW };
  const { workspace, variables } = openPullRequest(github, files, changes);
  const { GITHUB_API_URL, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = variables;
  const jobVariables = { GITHUB_API_URL, GITHUB_SERVER_URL, GITHUB_REPOSITORY, OPENAI_BASE_URL: model.url };
  const artifact = scratchFolder();
  const command = [
    'act',
    'pull_request',
    `--eventpath=${variables.GITHUB_EVENT_PATH}`,
    '--platform=ubuntu-latest=-self-hosted',
    '--container-daemon-socket=-',
    '--cache-server-addr=127.0.0.1',
    `--local-repository=${used('stepgate')}=${actionCopy()}`,
    `--local-repository=${used('upload-artifact')}=${uploadDouble(artifact)}`,
    `--secret=GITHUB_TOKEN=${GITHUB_TOKEN}`,
    `--secret=OPENAI_API_KEY=${API_KEY}`,
    ...Object.entries(jobVariables).map(([name, value]) => `--env=${name}=${value}`),
  ];
  const result = await execute(command, workspace, { ACT_DISABLE_VERSION_CHECK: '1' });

  expect(readdirSync(artifact), result.log).toContain('report.json');
  expect(JSON.parse(readFileSync(join(artifact, 'report.json'), 'utf8')).verdict, result.log).toBe(verdict);
  expect(result.exitCode, result.log).toBe(exitCode);
  expect(model.requests[0]?.headers.authorization).toBe(`Bearer ${API_KEY}`);
  expect(github.comments, result.log).toMatchObject([{ body: expect.stringContaining(verdict) }]);
  expect(github.checkRuns).toMatchObject([{ conclusion, head_sha: github.heads.get(7) }]);
  expect(result.log).not.toContain('::warning');
});
