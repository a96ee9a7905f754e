import { plainLine, plainText } from '../../report/escape.js';
import type { Proposal } from './new-files.js';
import { type Project, shownPath } from './project.js';
import { PLACEHOLDER_ACTION, workflowNames } from './workflow.js';

const MOST_LISTED = 15;

function section(title: string, rows: [string, string][]): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, MOST_LISTED);
  const width = Math.min(64, Math.max(...shown.map(([path]) => path.length)));
  const lines = shown.map(([path, about]) => `  ${plainLine(path).padEnd(width)}  ${plainLine(about)}`);
  const more = rows.length > shown.length ? [`  and ${rows.length - shown.length} more`] : [];
  return [[title, ...lines, ...more].join('\n')];
}

function nextSteps(project: Project, { files }: Proposal): string[] {
  const { config, flags, directory, suites } = project;
  const { path, job } = workflowNames(directory);
  const hasModel =
    config.model ?? (config.exists ? suites.some(({ suite }) => suite?.subject.model) : flags.model);
  const wroteCases = files.some((file) => file.path.endsWith('.eval.yaml'));
  const prepare = wroteCases
    ? 'Read and correct the new cases'
    : suites.length > 0
      ? 'Check your cases'
      : 'Add a case';
  const pointAction = flags.action
    ? 'Add'
    : `Replace ${PLACEHOLDER_ACTION} in the workflow with your copy of stepgate.\n     Add`;
  return [
    !hasModel &&
      `A model is needed, and none is built in: set "model" in ${shownPath(project, config.path)}.`,
    `${prepare}, set OPENAI_API_KEY (or OPENAI_BASE_URL), and try \`stepgate run --all\`.`,
    files.some((file) => file.path === path)
      ? `${pointAction} the repository secret OPENAI_API_KEY, open a pull request, and make the job \`${job}\` a required check.`
      : files.length > 0 && 'Commit the new files.',
  ].filter((step) => step !== false);
}

/** `done` holds the files that were written. */
export function summarise(project: Project, done: Proposal): string {
  const wrote = done.files.map(({ path, about }): [string, string] => [shownPath(project, path), about]);
  const left = done.left.map(({ path, why }): [string, string] => [shownPath(project, path), why]);
  const steps = nextSteps(project, done).map((step, index) => `  ${index + 1}. ${plainText(step)}`);
  const parts = [
    ...(wrote.length > 0 ? section('Wrote', wrote) : ['Wrote nothing.']),
    ...section('Left as it is', left),
    ...done.notes.map((note) => plainText(note)),
    ['Next', ...steps].join('\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}
