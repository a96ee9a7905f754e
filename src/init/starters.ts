import { InputError } from '../core/errors.js';
import { globMatcher } from '../core/patterns.js';
import { count, listOf } from '../core/wording.js';
import { labelOf } from '../plan/variants.js';
import type { TargetType } from '../schema/report.js';
import { type Suite, targetPaths } from '../suite/suite.js';
import { pathsRunBy } from '../target/dependencies.js';
import { withAgent } from './gateway-settings.js';
import { EXISTS, obstacleAt } from './new-files.js';
import { type NewFile, type Project, type Proposal, shownPath } from './project.js';
import { findSdkAgents, type SdkAgent } from './sdk-agents.js';
import { GAP_ENDING, isGap, starterSuite } from './starter-suite.js';
import { freshSite, SUITE_ENDING } from './suite-site.js';

/** Each one costs model calls on the pull request that adds it, and someone has to read it. */
const MOST_STARTERS = 10;
const FIRST_SERVED: readonly TargetType[] = ['prompt', 'skill', 'agent', 'command', 'instructions'];
const ASIDE =
  /^[._]*(?:tests?|testing|test[-_]?data|e2e|evals?|fixtures?|mocks?|examples?|samples?|demos?|templates?|vendor(?:ed)?|third[-_]?party)_*$/i;

/** Whether it lies among tests, examples or other people's files. A skill may itself be named `testing`. */
function isAside(project: Project, target: string): boolean {
  const folders = shownPath(project, target).split('/').slice(0, -1);
  const isNamedSkill = target.endsWith('/SKILL.md') && folders.at(-2) === 'skills';
  return (isNamedSkill ? folders.slice(0, -1) : folders).some((name) => ASIDE.test(name));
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

/** A template's real prompt is often in a variable, so every file that its suite reads counts. */
function promptsOf({ target: { ref }, files }: Suite): string[] {
  return [...targetPaths(ref), ...(ref.kind === 'template' ? files : [])];
}

/** The targets that have no cases, with those that are likeliest to matter first. */
async function uncoveredTargets(project: Project, listed: readonly Suite[]): Promise<string[]> {
  const { targets, suites, revision, config } = project;
  const isIgnored = globMatcher(config.policy.ignore);
  const real = async (path: string): Promise<string> => (await revision.resolve(path)) ?? path;
  const tested = suites.flatMap(({ suite, concerns }) => (suite ? promptsOf(suite) : concerns));
  const seen = new Set(await Promise.all([...tested, ...listed.flatMap(promptsOf)].map(real)));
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

/** What an earlier `init` wrote for a target that still has no cases. */
async function writtenBefore(project: Project, stem: string): Promise<Proposal['left']> {
  const exists = (path: string): boolean => obstacleAt(project.repository.root, path) === EXISTS;
  const [suite, gap] = [stem + SUITE_ENDING, stem + GAP_ENDING];
  if (exists(suite) && !(await project.revision.resolve(suite)))
    return [{ path: suite, why: 'exists, but git ignores it or it is a broken link' }];
  return exists(gap) ? [{ path: gap, why: 'still needs a request' }] : undefined;
}

/** Files for the targets, until `room` is used. Earlier files count, so a repeat adds none. */
async function proposeFor(project: Project, targets: readonly string[], room: number): Promise<Proposal> {
  const left: Proposal['left'] = [];
  const starters: { target: string; file: NewFile; note?: string; isSpare: boolean }[] = [];
  const taken = new Set<string>();
  const settled = new Set<string>();
  for (const target of targets) {
    if (starters.filter(({ isSpare }) => !isSpare).length >= room) break;
    try {
      const site = await withAgent(project, await freshSite(project, target), target);
      const earlier = await writtenBefore(project, site.stem);
      if (earlier) {
        left.push(...earlier);
        settled.add(target);
        continue;
      }
      const file = await starterSuite(project, site, taken);
      taken.add(file.path);
      // A gap gives way to a suite, unless it holds the lines that run an agent.
      starters.push({ target, file, note: site.note, isSpare: isGap(file) && !site.lines });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      left.push({ path: target, why: `no suite: ${error.problems[0]?.message ?? error.message}` });
    }
  }
  const chosen = starters
    .toSorted((a, b) => Number(a.isSpare) - Number(b.isSpare))
    .slice(0, Math.max(0, room - settled.size));
  const listed = new Set([
    ...settled,
    ...chosen.map(({ target }) => target),
    ...left.map(({ path }) => path),
  ]);
  const waiting = targets.filter((target) => !listed.has(target)).map((path) => shownPath(project, path));
  const notes = [
    ...new Set(chosen.flatMap(({ note }) => note ?? [])),
    waiting.length > 0 &&
      `Starter suites stop at ${MOST_STARTERS}, which leaves ${count(waiting.length, 'target')} without cases: ` +
        `${listOf(waiting)}.\nAdd one with \`stepgate init --target PATH\`. Until then, an edit to it gets a smoke set and FLAG.`,
  ];
  return { files: chosen.map(({ file }) => file), left, notes };
}

/** A suite or a gap for each target with no cases. Tests and examples count only where there is nothing else. */
export async function proposeStarters(project: Project, listed: readonly Suite[]): Promise<Proposal> {
  const uncovered = await uncoveredTargets(project, listed);
  const hasOwn = [...uncovered, ...project.targets.map(labelOf)].some((target) => !isAside(project, target));
  const aside = uncovered.filter((target) => hasOwn && isAside(project, target));
  const targets = uncovered.filter((target) => !aside.includes(target));
  const earlier = project.suites.filter(({ suite }) => suite?.cases[0]?.name === 'starter-1').length;
  const { notes = [], ...proposal } = await proposeFor(project, targets, MOST_STARTERS - earlier);
  const passedOver =
    aside.length > 0 &&
    `Passed over ${count(aside.length, 'target')} among tests, examples, templates or vendored files: ` +
      `${listOf(aside.map((path) => shownPath(project, path)))}.\nTo test one, use \`stepgate init --target PATH\`.`;
  return { ...proposal, notes: [...notes, passedOver] };
}
