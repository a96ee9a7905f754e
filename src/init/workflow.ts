import { stringify } from 'yaml';
import { defaultBranchName } from '../git/local-sides.js';
import type { Vendor } from '../model/provider.js';
import { type Project, type Proposal, textAt } from './project.js';

/** stepgate has no published home, so the user names their own copy. */
export const PLACEHOLDER_ACTION = 'your-org/stepgate@main';

interface WorkflowSettings {
  action: string;
  branch: string;
  /** Where `stepgate.yaml` is, from the repository root. */
  directory: string;
  vendors: readonly Vendor[];
}

const scalar = (text: string): string => stringify(text, { lineWidth: 0 }).trimEnd();
const expression = (text: string): string => `\${{ ${text} }}`;

/** A folder's gate has names of its own, so that several can share a repository. */
export function workflowNames(directory: string): { path: string; job: string; gate: string } {
  const suffix = directory && `-${directory.replace(/[^\w-]+/g, '-')}`;
  return { path: `.github/workflows/stepgate${suffix}.yml`, job: `gate${suffix}`, gate: `stepgate${suffix}` };
}

/** With the defaults, this is examples/workflows/gate.yml. */
function workflowText({ action, branch, directory, vendors }: WorkflowSettings): string {
  const { job, gate } = workflowNames(directory);
  // A branch filter is a pattern, in which these two have a meaning.
  const filter = /^[a-z][\w./-]*$/i.test(branch)
    ? scalar(branch)
    : JSON.stringify(branch.replace(/[+!]/g, '\\$&'));
  const keys = vendors
    .map(({ keyInput = 'api-key', variables }) => `${keyInput}: ${expression(`secrets.${variables.apiKey}`)}`)
    .join('\n          ');
  const ofFolder =
    directory && `\n          working-directory: ${scalar(directory)}\n          name: ${gate}`;
  return `# Make the job \`${job}\` a required check. Add no \`paths:\` filter: a skipped workflow blocks the merge,
# and stepgate passes at once when nothing that it tests has changed.
name: ${scalar(directory ? `Prompts in ${directory}` : 'Prompts')}

on:
  pull_request:
    # A change of base branch fires only the last of these.
    types: [opened, synchronize, reopened, edited]
  merge_group:
  # Trials cached on the default branch serve every pull request.
  push:
    branches: [${filter}]

permissions:
  contents: read
  pull-requests: write
  checks: write

concurrency:
  group: ${expression('github.workflow')}-${expression('github.event.pull_request.number || github.sha')}
  cancel-in-progress: true

jobs:
  ${job}:
    runs-on: ubuntu-latest
    timeout-minutes: 70
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: stepgate
        uses: ${action}
        with:
          ${keys}${ofFolder}
      - if: ${expression('!cancelled() && steps.stepgate.outputs.report-dir')}
        uses: actions/upload-artifact@v7
        # The upload fails on Enterprise Server and when storage is full, which says nothing of the change.
        continue-on-error: true
        with:
          name: stepgate-report
          path: ${expression('steps.stepgate.outputs.report-dir')}
          overwrite: true
`;
}

/** A workflow of any name that already runs the gate for this folder. */
async function gatingWorkflow(project: Project): Promise<string | undefined> {
  for (const path of await project.revision.list('.github/workflows')) {
    const text = await textAt(project, path);
    const isGate =
      /^[\s-]*(?:uses:.*\/stepgate@|id: stepgate\s*$)/m.test(text) && /\bpull_request\b/.test(text);
    const isHere =
      project.directory === '' ? !/working-directory:/.test(text) : text.includes(project.directory);
    if (isGate && isHere) return path;
  }
  return undefined;
}

export async function proposeWorkflow(project: Project, vendors: readonly Vendor[]): Promise<Proposal> {
  const { repository, directory, flags } = project;
  const existing = await gatingWorkflow(project);
  if (existing) return { left: [{ path: existing, why: 'already runs the gate' }] };
  const branch = await defaultBranchName(repository.git);
  const text = workflowText({ action: flags.action ?? PLACEHOLDER_ACTION, branch, directory, vendors });
  const about = `gates pull requests, and warms the baseline on ${branch}`;
  return { files: [{ path: workflowNames(directory).path, text, about }] };
}
