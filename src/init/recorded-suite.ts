import { posix } from 'node:path';
import type { Io } from '../core/environment.js';
import { digest, type Json, objectAt } from '../core/json.js';
import { count, listOf } from '../core/wording.js';
import { labelOf } from '../plan/variants.js';
import { goesBy } from '../schema/trace.js';
import { offerOf } from '../suite/tool-names.js';
import { freePath } from './new-files.js';
import { chooseTarget, type NewFile, type Project, type Proposal, textAt, trySuite } from './project.js';
import { inferTools, recordedCase, statefulTools } from './recorded-case.js';
import { readRecording } from './recording.js';
import { caseName, isRedacted } from './step-checks.js';
import { SUITE_ENDING, siteOf, suiteText, trySite } from './suite-site.js';

const COMMENT = `From a recorded conversation. It demands the calls that were made, right or wrong: keep those that matter.
A mock answers only the arguments under its "when".`;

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

async function targetOf(project: Project, raw: string, system: string): Promise<[string, NewFile[]]> {
  if (project.flags.target !== undefined || system.trim() === '') return [await chooseTarget(project), []];
  const existing = await fileHolding(project, [raw, system]);
  if (existing) return [existing, []];
  const path = freePath(project.repository.root, posix.join(project.directory, 'prompts/system'), '.md');
  return [path, [{ path, text: `${system.trimEnd()}\n`, about: 'the recorded system prompt' }]];
}

/** For `--from`. The file is named by the conversation, so a repeat finds it and adds nothing. */
export async function proposeRecorded(project: Project, io: Io): Promise<Proposal> {
  const raw = await readRecording(io.cwd, project.flags);
  const recording = await project.scrubber.scrub(raw);
  const { turns } = recording;
  const [chosen, prompts] = await targetOf(project, raw.system, recording.system);
  const site = await siteOf(project, chosen);
  const probe = await trySite(project, site, undefined, prompts);
  const { target, settings } = probe.suite;

  const steps = turns.flatMap((turn) => turn.steps);
  const nameOf = (tool: Json): Json | undefined => objectAt(objectAt(tool).function ?? tool).name;
  const known = new Set<Json | undefined>(target.tools.map(({ name }) => name));
  const recorded = recording.tools.filter((tool) => nameOf(tool) && !known.has(nameOf(tool)));
  for (const tool of recorded) known.add(nameOf(tool));
  const inferred = inferTools(steps.filter(({ tool }) => !known.has(tool)));
  // An agent that runs itself, or an MCP server, brings its own tools.
  const added = offerOf(target).isComplete ? [...recorded, ...inferred] : [];
  if (added.length > 0) site.settings.tools = [site.settings.tools ?? [], added].flat();
  const busiest = Math.max(...turns.map((turn) => turn.steps.length));
  if (busiest >= settings.maxSteps) site.settings.max_steps = busiest + 1;

  const name = caseName(turns[0]?.input ?? '');
  const own = probe.variant.target.skills?.own.name;
  const hasFired = own && recording.skills?.some((skill) => goesBy(skill, own));
  const written = { ...recordedCase(name, recording), ...(hasFired && { should_trigger: true }) };
  const folder = posix.dirname(site.stem);
  const file = {
    path: posix.join(folder, `${name}-${digest(chosen, turns).slice(0, 6)}${SUITE_ENDING}`),
    text: suiteText(project, site, COMMENT, [written]),
    about: `1 case of ${count(turns.length, 'turn')} and ${count(steps.length, 'call')}`,
  };
  await trySuite(project, file, prompts);

  const stateful = statefulTools(steps);
  const guessed = inferred.filter((tool) => added.includes(tool)).map((tool) => String(tool.name));
  const notes = [
    guessed.length > 0 &&
      `Inferred from the calls: ${listOf(guessed)}. Put your real definitions under "tools".`,
    stateful.length > 0 && `${listOf(stateful)} gave one call different results. Its mock gives the first.`,
    isRedacted(file.text) &&
      'Secrets and contact details were replaced. Names and addresses are not: read it before you commit it.',
  ];
  return { files: [...prompts, file], notes };
}
