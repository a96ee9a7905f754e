import { plainLine, plainText } from '../core/escape.js';
import { listOf } from '../core/wording.js';
import type { ModelNeeds } from './model-needs.js';
import { type Project, type Proposal, shownPath } from './project.js';
import { isGap } from './starter-suite.js';
import { SUITE_ENDING } from './suite-site.js';
import { PLACEHOLDER_ACTION, workflowNames } from './workflow.js';

/** What `init` did. `files` holds those that were written. */
export interface Summary extends Required<Proposal> {
  needs: ModelNeeds;
  /** It found files of cases for `suites:` to list. */
  hasEntries: boolean;
}

const MOST_LISTED = 15;

function section(title: string, rows: [string, string][]): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, MOST_LISTED);
  const width = Math.min(64, Math.max(...shown.map(([path]) => path.length)));
  const lines = shown.map(([path, about]) => `  ${plainLine(path).padEnd(width)}  ${plainLine(about)}`);
  const more = rows.length > shown.length ? [`  and ${rows.length - shown.length} more`] : [];
  return [[title, ...lines, ...more].join('\n')];
}

/** What to do about cases before a first run. */
function casesStep({ suites }: Project, { files, hasEntries }: Summary): string {
  if (files.some(({ path }) => path.endsWith(SUITE_ENDING))) return 'Read and correct the new cases';
  const hasCases = suites.length > 0 || hasEntries || files.some(isGap);
  return hasCases ? 'Check your cases with `stepgate validate`' : 'Add a case';
}

function nextSteps(project: Project, summary: Summary): string[] {
  const { config, flags, directory } = project;
  const { files, needs } = summary;
  const { path, job } = workflowNames(directory);
  const pointAction = flags.action
    ? 'Add'
    : `Replace ${PLACEHOLDER_ACTION} in the workflow with your copy of stepgate.\n     Add`;
  const keys = listOf(needs.vendors.map(({ variables }) => variables.apiKey));
  const urls = listOf(needs.vendors.map(({ variables }) => variables.baseUrl));
  const secrets = needs.vendors.length > 1 ? 'secrets' : 'secret';
  return [
    needs.lacksModel &&
      `A model is needed, and none is built in: set "model" in ${shownPath(project, config.path)}.`,
    files.some(isGap) &&
      'Fill in each .todo file and remove that ending, or delete it. Until then, its target has no cases.',
    `${casesStep(project, summary)}, set ${keys} (or ${urls}), and try \`stepgate run --all\`.`,
    files.some((file) => file.path === path)
      ? `${pointAction} the repository ${secrets} ${keys}, open a pull request, and make the job \`${job}\` a required check.`
      : files.length > 0 && 'Commit the new files.',
  ].filter((step) => step !== false);
}

export function renderSummary(project: Project, summary: Summary): string {
  const wrote = summary.files.map(({ path, about }): [string, string] => [shownPath(project, path), about]);
  const left = summary.left.map(({ path, why }): [string, string] => [shownPath(project, path), why]);
  const steps = nextSteps(project, summary).map((step, index) => `  ${index + 1}. ${plainText(step)}`);
  const parts = [
    ...(wrote.length > 0 ? section('Wrote', wrote) : ['Wrote nothing.']),
    ...section('Left as it is', left),
    ...summary.notes.filter((note) => note !== false).map(plainText),
    ['Next', ...steps].join('\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}
