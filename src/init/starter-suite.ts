import { draftsFromExamples } from '../analyses/smoke/drafts.js';
import { InputError } from '../core/errors.js';
import { globMatcher } from '../core/patterns.js';
import { count, listOf } from '../core/wording.js';
import { labelOf } from '../plan/variants.js';
import type { TargetType } from '../schema/report.js';
import { type Suite, targetPaths } from '../suite/suite.js';
import { pathsRunBy } from '../target/dependencies.js';
import { describeAgent, gatewaySettings, withAgent } from './gateway-settings.js';
import { EXISTS, freePath, obstacleAt } from './new-files.js';
import { chooseTarget, type NewFile, type Project, type Proposal, shownPath, trySuite } from './project.js';
import { findSdkAgents, type SdkAgent } from './sdk-agents.js';
import { caseNames } from './step-checks.js';
import {
  ANY_CHECK,
  freshSite,
  SUITE_ENDING,
  type SuiteSite,
  siteOf,
  suitesOf,
  suiteText,
  trySite,
} from './suite-site.js';

/** Each one costs model calls on the pull request that adds it, and someone has to read it. */
const MOST_STARTERS = 10;
const FIRST_SERVED: readonly TargetType[] = ['prompt', 'skill', 'agent', 'command', 'instructions'];
const COMMENT = 'Starter cases, not yet run. Correct them, and add the requests that matter to you.';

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

async function starterSuite(project: Project, site: SuiteSite, taken?: Set<string>): Promise<NewFile> {
  const { target } = (await trySite(project, site)).variant;
  const given = project.flags.input?.map((input) => ({
    input,
    expected: ANY_CHECK.expected_output,
    isInScope: true,
  }));
  const drafts = await project.scrubber.scrub(given ?? draftsFromExamples(target));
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

/** Whether a suite already runs the agent, or tests its code. */
function isTested({ suites, directory }: Project, { sources }: SdkAgent): boolean {
  return suites.some(({ suite, concerns }) => {
    const paths = suite
      ? [...targetPaths(suite.target.ref), ...pathsRunBy(suite.target, directory)]
      : concerns;
    return paths.some((path) => sources.includes(path));
  });
}

async function uncoveredTargets(project: Project, covered: readonly string[]): Promise<string[]> {
  const { targets, suites, revision, config } = project;
  const isIgnored = globMatcher(config.policy.ignore);
  const real = async (path: string): Promise<string> => (await revision.resolve(path)) ?? path;
  const tested = suites.flatMap(({ suite, concerns }) => {
    if (!suite) return concerns;
    return suite.target.ref.kind === 'files' ? suite.target.ref.paths : [];
  });
  const seen = new Set(await Promise.all([...tested, ...covered].map(real)));
  const rank = (type: TargetType = 'prompt'): number => FIRST_SERVED.indexOf(type);
  const agents = (await findSdkAgents(project)).filter((agent) => !agent.doubt && !isTested(project, agent));
  const paths = [
    ...agents.flatMap(({ prompts }) => prompts),
    ...targets.toSorted((a, b) => rank(a.type) - rank(b.type)).map(labelOf),
  ];
  // CLAUDE.md is often a link to AGENTS.md, and the two are one target.
  const files = new Set(await Promise.all(paths.filter((path) => !isIgnored(path)).map(real)));
  return [...files].filter((path) => !seen.has(path));
}

/** A suite for each target with no cases. Unedited starters count towards the cap, so a repeat adds none. */
export async function proposeStarters(project: Project, covered: readonly string[]): Promise<Proposal> {
  const proposal: Required<Proposal> = { files: [], left: [], notes: [] };
  const standing = project.suites.filter(({ suite }) => suite?.cases[0]?.name === 'starter-1').length;
  const taken = new Set<string>();
  const waiting: string[] = [];
  for (const target of await uncoveredTargets(project, covered)) {
    if (standing + taken.size >= MOST_STARTERS) {
      waiting.push(shownPath(project, target));
      continue;
    }
    try {
      const site = await withAgent(project, await freshSite(project, target), target);
      const usual = `${site.stem}${SUITE_ENDING}`;
      if (obstacleAt(project.repository.root, usual) === EXISTS && !(await project.revision.resolve(usual))) {
        proposal.left.push({ path: usual, why: 'exists, but git ignores it or it is a broken link' });
        continue;
      }
      const file = await starterSuite(project, site, taken);
      if (site.note && !proposal.notes.includes(site.note)) proposal.notes.push(site.note);
      taken.add(file.path);
      proposal.files.push(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      proposal.left.push({ path: target, why: `no suite: ${error.problems[0]?.message ?? error.message}` });
    }
  }
  if (waiting.length > 0) {
    proposal.notes.push(
      `Starter suites stop at ${MOST_STARTERS}, which leaves ${count(waiting.length, 'target')} without cases: ` +
        `${listOf(waiting)}.\nAdd one with \`stepgate init --target PATH\`. Until then, an edit to it gets a smoke set and FLAG.`,
    );
  }
  return proposal;
}

/** For an agent that gets no suite, since its prompt was not found or it may not run as it is. */
async function sdkAgentAdvice(project: Project, agent: SdkAgent): Promise<string> {
  const [target = agent.entry] = agent.prompts;
  const { lines, toCheck } = await gatewaySettings(project, agent, target);
  const lack = agent.doubt ? ', so no suite runs it' : ', but its prompt was not found';
  const when = agent.doubt ? 'Once "run" names a command that answers one message' : 'To run it';
  const suite = `target: ${shownPath(project, target)}
${lines}cases:
  - name: first
    input: A request that needs a tool
    tool_results: {your_tool: What the tool returns.}
    steps: {contains: [your_tool]}`;
  return `${describeAgent(project, agent)}${lack}.
${when}, save this as agent.eval.yaml:

${suite.replace(/^/gm, '  ')}

${toCheck}`;
}

/** For a repository with no suite yet, whose agent got none. `hasPrompt`: some prompt or skill was found. */
export async function agentAdvice(project: Project, hasPrompt: boolean): Promise<string | false> {
  const [agent] = await findSdkAgents(project);
  if (!agent) return !hasPrompt && anyAgentAdvice(project);
  const targets = project.targets.map(labelOf);
  const hasStarter = agent.prompts.some((prompt) => !agent.doubt || targets.includes(prompt));
  // Beside other prompts, code that merely uses an SDK is not worth a word.
  return !hasStarter && !(agent.doubt && hasPrompt) && sdkAgentAdvice(project, agent);
}

/** For a repository whose prompt is somewhere in its code. */
async function anyAgentAdvice(project: Project): Promise<string> {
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
