import { type Draft, draftsOf, OUT_OF_SCOPE } from '../analyses/smoke/drafts.js';
import { count } from '../core/wording.js';
import type { Suite } from '../suite/suite.js';
import type { Target } from '../target/target.js';
import { exampleRequests } from './example-requests.js';
import { withAgent } from './gateway-settings.js';
import { EXISTS, freePath } from './new-files.js';
import {
  chooseTarget,
  type NewFile,
  type Project,
  type Proposal,
  type TriedSuite,
  trySuite,
} from './project.js';
import {
  ANY_CHECK,
  caseNames,
  SUITE_ENDING,
  type SuiteSite,
  siteOf,
  suitesOf,
  suiteText,
  trySite,
} from './suite-site.js';

export const GAP_ENDING = `${SUITE_ENDING}.todo`;

const COMMENT = 'Starter cases, not yet run. Correct them, and add the requests that matter to you.';
const GAP_COMMENT = `TO DO: this file does not run yet, since its target quotes no request to start from.
Fill in "input" with what a user would type, and "expected_output" with what a good reply does.
Then remove ".todo" from the file's name.`;

function stepCheckExample({ target: { tools, host } }: Suite): string {
  const hasTools = tools.length > 0 || host.traits.ownsTools;
  const name = tools[0]?.name ?? 'search_kb';
  const offer = `#
# A step check needs its tool, which is offered and mocked like this:
# tools:
#   - {name: search_kb, description: Search the help centre., result: What the tool returns.}
`;
  return `# A case that checks a tool step:
#   - name: looks-it-up
#     input: A request that needs the tool
${hasTools ? `#     tool_results: {${name}: What the tool returns.}\n` : ''}#     steps:
#       contains: [${name}]
${hasTools ? '' : offer}`;
}

/** Only what a user would say: the target's own examples, or else nothing. */
export function starterDrafts(target: Target): Draft[] {
  const drafts = draftsOf(target, exampleRequests(target));
  return drafts.length > 0 && target.type === 'skill' ? [...drafts, OUT_OF_SCOPE] : drafts;
}

export function isGap({ path }: NewFile): boolean {
  return path.endsWith(GAP_ENDING);
}

export function isSuiteOrGap(file: NewFile): boolean {
  return file.path.endsWith(SUITE_ENDING) || isGap(file);
}

/** A suite with blanks. Its ending keeps it from being loaded, so its target still counts as having no cases. */
function gapFile(project: Project, site: SuiteSite, { suite, variant }: TriedSuite): NewFile {
  const isSkill = variant.target.type === 'skill';
  const blank = { name: 'first', input: '', ...(isSkill && { should_trigger: true }), expected_output: '' };
  return {
    path: site.stem + GAP_ENDING,
    text: suiteText(project, site, GAP_COMMENT, [blank]) + stepCheckExample(suite),
    about: 'TO DO: needs a request',
  };
}

/** `taken` holds the paths of files that are not written yet. */
export async function starterSuite(project: Project, site: SuiteSite, taken?: Set<string>): Promise<NewFile> {
  const tried = await trySite(project, site);
  const { target } = tried.variant;
  const given = project.flags.input?.map((input) => ({
    input,
    expected: ANY_CHECK.expected_output,
    isInScope: true,
  }));
  const drafts = await project.scrubber.scrub(given ?? starterDrafts(target));
  if (drafts.length === 0) return gapFile(project, site, tried);
  const names = given ? caseNames(drafts.map(({ input }) => input)) : [];
  const isSkill = target.type === 'skill';
  const cases = drafts.map(({ input, expected, isInScope }, index) => ({
    name: names[index] ?? `starter-${index + 1}`,
    input,
    ...(isSkill && { should_trigger: isInScope }),
    ...((isInScope || !isSkill) && { expected_output: expected }),
  }));
  const file = {
    path: freePath(project.repository.root, site.stem, SUITE_ENDING, taken),
    text: suiteText(project, site, COMMENT, cases),
    about: count(cases.length, 'starter case'),
  };
  const { suite } = await trySuite(project, file);
  const { tools } = suite.target;
  return {
    ...file,
    text: file.text + stepCheckExample(suite),
    about: tools.length > 0 ? `${file.about}, ${count(tools.length, 'tool')}` : file.about,
  };
}

/** For `--target` or `--input`. New inputs get a file of their own even when the target has cases. */
export async function proposeOneSuite(project: Project): Promise<Proposal> {
  const target = await chooseTarget(project);
  const suites = suitesOf(project, target);
  const inputs = suites.flatMap(({ suite }) => suite?.cases ?? []).map(({ spec }) => spec.turns[0]?.input);
  const given = await project.scrubber.scrub(project.flags.input ?? []);
  if (suites.length > 0 && given.every((input) => inputs.includes(input))) {
    return { left: suites.map(({ source }) => ({ path: source.path, why: EXISTS })) };
  }
  const site = await withAgent(project, await siteOf(project, target), target);
  return { files: [await starterSuite(project, site)], notes: [site.note ?? false] };
}
