import { posix } from 'node:path';
import { parse, stringify } from 'yaml';
import { groupBy } from '../core/collections.js';
import type { Io } from '../core/environment.js';
import { digest, type Json, type JsonObject, objectAt } from '../core/json.js';
import { globMatcher } from '../core/patterns.js';
import { count, listOf, nameFrom } from '../core/wording.js';
import { labelOf } from '../plan/variants.js';
import { goesBy, type Step } from '../schema/trace.js';
import type { Suite } from '../suite/suite.js';
import { offerOf } from '../suite/tool-names.js';
import { type Conversation, readConversations } from './conversation.js';
import { describeAgent, withAgent } from './gateway-settings.js';
import { EXISTS, freePath, obstacleAt } from './new-files.js';
import { chooseTarget, type NewFile, type Project, type Proposal, textAt, trySuite } from './project.js';
import { inferTools, recordedCase, statefulTools, toolResultsOf } from './recorded-case.js';
import { findSdkAgents } from './sdk-agents.js';
import { simulatedCase } from './simulated-case.js';
import { isRedacted } from './step-checks.js';
import { caseNames, SUITE_ENDING, type SuiteSite, siteOf, suiteText, trySite } from './suite-site.js';

const MOCKS = 'A mock answers only the arguments under its "when".';
const COMMENTS = {
  scripted: `From a recorded conversation. It demands the calls that were made, right or wrong: keep those that matter.\n${MOCKS}`,
  simulated: `From a recorded conversation. It demands the changes that were made, right or wrong, and bans the others.
A tool's name is all that tells whether it changes anything, so read the checks. ${MOCKS}`,
};

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The file that holds one of these texts, apart from white space. */
async function fileHolding(project: Project, texts: readonly string[]): Promise<string | undefined> {
  const wanted = new Set(texts.map(squeezed));
  const prose = (await project.revision.list(project.directory)).filter((path) => /\.(md|txt)$/i.test(path));
  for (const path of new Set([...project.targets.map(labelOf), ...prose])) {
    if (wanted.has(squeezed(await textAt(project, path)))) return path;
  }
  return undefined;
}

/** `taken` holds the paths of the prompts that this call already writes. */
async function targetOf(
  project: Project,
  raw: string,
  system: string,
  taken: ReadonlySet<string>,
): Promise<[string, NewFile[]]> {
  const { flags, repository, directory } = project;
  if (flags.target !== undefined || raw.trim() === '') return [await chooseTarget(project), []];
  const existing = await fileHolding(project, [raw, system]);
  if (existing) return [existing, []];
  const path = freePath(repository.root, posix.join(directory, 'prompts/system'), '.md', taken);
  return [path, [{ path, text: `${system.trimEnd()}\n`, about: 'the recorded system prompt' }]];
}

const stepsIn = ({ turns }: Conversation): Step[] => turns.flatMap((turn) => turn.steps);
const nameOf = (tool: Json): Json | undefined => objectAt(objectAt(tool).function ?? tool).name;

/** The definitions that the target lacks. */
function missingTools(
  { target }: Suite,
  conversations: readonly Conversation[],
): Record<'recorded' | 'inferred', JsonObject[]> {
  // An agent that runs itself, or an MCP server, brings its own tools.
  if (!offerOf(target).isComplete) return { recorded: [], inferred: [] };
  const known = new Set<Json | undefined>(target.tools.map(({ name }) => name));
  const recorded: JsonObject[] = [];
  for (const tool of conversations.flatMap(({ tools }) => tools)) {
    if (nameOf(tool) && !known.has(nameOf(tool))) recorded.push(tool);
    known.add(nameOf(tool) || undefined);
  }
  return {
    recorded,
    inferred: inferTools(conversations.flatMap(stepsIn).filter(({ tool }) => !known.has(tool))),
  };
}

function toolsFile(
  { repository }: Project,
  folder: string,
  tools: JsonObject[],
  taken: ReadonlySet<string>,
): NewFile {
  return {
    path: freePath(repository.root, posix.join(folder, 'recorded'), '.tools.yaml', taken),
    text: stringify(tools, { lineWidth: 0, aliasDuplicateObjects: false }),
    about: `${count(tools.length, 'tool')}, which the cases share`,
  };
}

/** A mock would answer in place of a tool that must really run, such as a hand-off. */
function realToolMatcher({ settings, lines = '' }: SuiteSite): (tool: string) => boolean {
  const { host } = { ...settings, ...objectAt(parse(lines)) };
  return globMatcher([objectAt(host).real_tools ?? []].flat().map(String));
}

/** For new cases that leave out the repository's agent. */
async function unrunAgentNote(
  project: Project,
  { target }: Suite,
  chosen: string,
): Promise<string | undefined> {
  const agents = await findSdkAgents(project);
  const agent = agents.find(({ prompts }) => prompts.includes(chosen)) ?? agents.find(({ doubt }) => !doubt);
  if (!agent || target.host.traits.ownsTools) return undefined;
  return `${describeAgent(project, agent)}. The new cases do not run it, so they miss an edit to its code or tools.
To run it, give them "host: {run: COMMAND}" and the prompt that it loads as "target". See docs/gateway.md in stepgate.`;
}

interface TargetFiles {
  files: NewFile[];
  /** Whether the cases run the repository's agent, if it has one. */
  note?: string;
  /** The names of the tools whose definitions were guessed. */
  inferred: string[];
}

/** A suite for each of one target's conversations. It is named by its conversation, so a repeat finds it and adds nothing. */
async function filesFor(
  project: Project,
  [chosen, prompts]: [string, NewFile[]],
  conversations: readonly Conversation[],
  taken: ReadonlySet<string>,
): Promise<TargetFiles> {
  const { flags, repository } = project;
  const site = await withAgent(project, await siteOf(project, chosen), chosen);
  const tried = await trySite(project, site, undefined, prompts);
  const folder = posix.dirname(site.stem);
  const { recorded, inferred } = missingTools(tried.suite, conversations);
  const added = [...recorded, ...inferred];
  const shared =
    conversations.length > 1 && added.length > 0 ? [toolsFile(project, folder, added, taken)] : [];
  const listed = shared.length > 0 ? shared.map(({ path }) => posix.basename(path)) : added;
  if (listed.length > 0) site.settings.tools = [site.settings.tools ?? [], listed].flat();

  const tools = [
    ...new Set([
      ...tried.suite.target.tools.map(({ name }) => name),
      ...conversations.flatMap(({ tools }) => tools.map((tool) => String(nameOf(tool)))),
      ...conversations.flatMap(stepsIn).map(({ tool }) => tool),
    ]),
  ];
  const isReal = realToolMatcher(site);
  const own = tried.variant.target.skills?.own.name;
  const names = caseNames(conversations.map(({ turns }) => turns[0]?.input ?? ''));
  const suites = conversations.map((conversation, index): NewFile => {
    const { turns, skills } = conversation;
    const name = names[index] as string;
    const written = flags.simulate
      ? simulatedCase(name, conversation, tools)
      : recordedCase(name, conversation);
    if (own && skills?.some((skill) => goesBy(skill, own))) written.should_trigger = true;
    Object.assign(written, toolResultsOf(stepsIn(conversation).filter(({ tool }) => !isReal(tool))));
    const calls = stepsIn(conversation).length;
    // With a simulated user, any of the calls may come in one turn.
    const busiest = flags.simulate ? calls : Math.max(...turns.map((turn) => turn.steps.length));
    const settings = {
      ...site.settings,
      ...(busiest >= tried.suite.settings.maxSteps && { max_steps: busiest + 1 }),
    };
    const id = digest(chosen, turns, ...(flags.simulate ? ['simulated'] : [])).slice(0, 6);
    const course = flags.simulate ? 'a simulated user' : count(turns.length, 'turn');
    return {
      path: posix.join(folder, `${nameFrom(turns[0]?.input ?? '')}-${id}${SUITE_ENDING}`),
      text: suiteText(project, { ...site, settings }, COMMENTS[flags.simulate ? 'simulated' : 'scripted'], [
        written,
      ]),
      about: `1 case of ${course} and ${count(calls, 'call')}`,
    };
  });
  for (const suite of suites) await trySuite(project, suite, [...prompts, ...shared]);
  const isRepeat = suites.every(({ path }) => obstacleAt(repository.root, path) === EXISTS);
  return {
    files: [...prompts, ...(isRepeat ? [] : shared), ...suites],
    note: site.note ?? (await unrunAgentNote(project, tried.suite, chosen)),
    inferred: inferred.map(({ name }) => String(name)),
  };
}

/** For `--from`. Conversations that were held under one system prompt share a target. */
export async function proposeRecorded(project: Project, io: Io): Promise<Proposal> {
  const { flags, scrubber } = project;
  const all = await readConversations(io.cwd, flags);
  const files: NewFile[] = [];
  const inferred = new Set<string>();
  const agentNotes = new Set<string>();
  const stateful = new Set<string>();
  for (const group of groupBy(all, ({ system }) =>
    flags.target === undefined ? squeezed(system) : '',
  ).values()) {
    // Scrubbed one by one, so that a file's name does not depend on the other conversations.
    const scrubbed = await Promise.all(group.map((conversation) => scrubber.scrub(conversation)));
    const conversations = [...groupBy(scrubbed, ({ turns }) => digest(turns)).values()].map(
      ([first]) => first,
    );
    const taken = new Set(files.map(({ path }) => path));
    const target = await targetOf(project, group[0].system, scrubbed[0]?.system ?? '', taken);
    const made = await filesFor(project, target, conversations, taken);
    files.push(...made.files);
    if (made.note) agentNotes.add(made.note);
    for (const tool of made.inferred) inferred.add(tool);
    for (const tool of conversations.map(stepsIn).flatMap(statefulTools)) stateful.add(tool);
  }
  const notes = [
    ...agentNotes,
    inferred.size > 0 &&
      `Inferred from the calls: ${listOf([...inferred])}. Put your real definitions under "tools".`,
    stateful.size > 0 &&
      `${listOf([...stateful])} gave one call different results with no other tool between. Its mock keeps the earlier one.`,
    files.some(({ text }) => isRedacted(text)) &&
      'Secrets and contact details were replaced. Names and addresses are not: read it before you commit it.',
  ];
  return { files, notes };
}
