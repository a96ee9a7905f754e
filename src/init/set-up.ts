import { stringify } from 'yaml';
import { listOf } from '../core/wording.js';
import { defaultBranchName } from '../git/local-sides.js';
import { EXISTS, schemaComment } from './new-files.js';
import { type Project, type Proposal, shownPath, textAt } from './project.js';
import { type Entry, entriesText } from './suite-entries.js';
import { PLACEHOLDER_ACTION, workflowNames, workflowText } from './workflow.js';

const POLICY = `
gate:
  # A case that the baseline fails too only flags, so the pull request that adds this file can pass.
  # Change it to "fail" once every case passes.
  already_failing: flag
`;

export function proposeConfig(project: Project, entries: readonly Entry[]): Proposal {
  const { config, flags } = project;
  const names = (chosen: readonly Entry[]): string =>
    listOf(chosen.map(({ path }) => shownPath(project, path)));
  if (config.exists) {
    const notes = [
      entries.length > 0 &&
        `To run ${names(entries)}, add to ${shownPath(project, config.path)}:\n\n${entriesText(entries).trimEnd()}`,
      flags.model !== undefined &&
        flags.model !== config.model?.name &&
        `--model was not saved, since ${shownPath(project, config.path)} exists. Set "model" there.`,
    ];
    return {
      files: [],
      left: [{ path: config.path, why: EXISTS }],
      notes: notes.filter((note) => note !== false),
    };
  }
  const model = flags.model
    ? stringify({ model: flags.model })
    : '# A model is needed, and none is built in. Name the one that your agent runs on.\n# model: MODEL_NAME\n';
  const suites = entries.length > 0 ? `\n${entriesText(entries)}` : '';
  const text = `${schemaComment(project, config.path, 'config')}${model}${POLICY}${suites}`;
  const blank = entries.filter(({ isReady }) => !isReady);
  const notes = [
    blank.length > 0 &&
      `To run ${names(blank)}, complete what is commented out under "suites" in stepgate.yaml.`,
    ...new Set(entries.flatMap(({ advice }) => advice ?? [])),
  ];
  const about = flags.model ? `model ${flags.model}` : 'no model yet';
  return {
    files: [{ path: config.path, text, about }],
    left: [],
    notes: notes.filter((note) => note !== false),
  };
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

export async function proposeWorkflow(project: Project): Promise<Proposal> {
  const { repository, directory, flags } = project;
  const existing = await gatingWorkflow(project);
  if (existing) return { files: [], left: [{ path: existing, why: 'already runs the gate' }], notes: [] };
  const branch = await defaultBranchName(repository.git);
  const text = workflowText({ action: flags.action ?? PLACEHOLDER_ACTION, branch, directory });
  const about = `gates pull requests, and warms the baseline on ${branch}`;
  return { files: [{ path: workflowNames(directory).path, text, about }], left: [], notes: [] };
}

/** For a repository whose prompt is somewhere in its code. */
export async function ownAgentAdvice(project: Project): Promise<string> {
  const code = (await project.revision.list(project.directory))
    .map((path) => shownPath(project, path))
    .filter((path) => /^[\w./-]+\.(py|[cm]?js|ts)$/.test(path) && !/test/i.test(path))
    .sort((a, b) => a.length - b.length);
  const file =
    code.find((path) => /agent[^/]*$/i.test(path)) ??
    code.find((path) => /(main|app|bot)\.\w+$/.test(path)) ??
    code[0] ??
    'agent.py';
  const ending = file.slice(file.lastIndexOf('.') + 1);
  const program = { py: 'python', ts: 'tsx' }[ending] ?? 'node';
  return `Found no prompt or skill of an agent. Name one with --target FILE, or --target FILE#CONSTANT for a string in code.
To run your own agent, save this as agent.eval.yaml:

  target: ${file}
  depends_on: ["**/*.${ending}"]
  host: {command: ${program} ${file}}
  cases:
    - name: first
      input: A request that needs a tool
      steps: {contains: [your_tool]}

The command reads {"input": "…"} as JSON on standard input, and prints
{"output": "…", "steps": [{"tool": "…", "input": {}, "result": "…"}]}. See docs/hosts.md in stepgate.`;
}
