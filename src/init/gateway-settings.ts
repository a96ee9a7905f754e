import { stringify } from 'yaml';
import { InputError } from '../core/errors.js';
import { pathsNamedBy } from '../target/dependencies.js';
import { launchOf } from './launch.js';
import { type Project, shownPath } from './project.js';
import { findSdkAgents, type SdkAgent } from './sdk-agents.js';
import type { SuiteSite } from './suite-site.js';

/** What a suite needs to run an agent through the gateway. */
interface GatewaySettings {
  /** YAML, a key to a line. */
  lines: string;
  /** What the user must see to, in whole sentences. */
  toCheck: string;
}

const REMOVE_ADDRESS =
  'First remove the address from its code, so that the SDK reads it from OPENAI_BASE_URL or ANTHROPIC_BASE_URL.\nUntil then the agent would go round the gateway and run its real tools.';

const lineOf = (key: string, value: unknown): string =>
  `${key}: ${stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 })}`;

export async function gatewaySettings(
  project: Project,
  { entry, sources, reads, takesArgument, realTools, setsAddress }: SdkAgent,
  target: string,
): Promise<GatewaySettings> {
  const launch = await launchOf(project, entry);
  const enter =
    launch.folder === project.directory ? '' : `cd ${shownPath(project, launch.folder) || '.'} && `;
  const run = `${enter}${launch.run}${takesArgument ? ' "$STEPGATE_INPUT"' : ''}`;
  const setup = launch.setup && enter + launch.setup;
  const watched = [run, setup ?? ''].flatMap((command) => pathsNamedBy(command, project.directory));
  const isUnwatched = (path: string): boolean => path !== target && !watched.includes(path);
  // By folder, so that a module which is added later counts too.
  const globs = sources.filter(isUnwatched).map((path) => path.replace(/[^/]*(?=\.\w+$)/, '*'));
  const others = [...new Set([...globs, ...[...reads, ...launch.manifests].filter(isUnwatched)])];
  const lines = [
    others.length > 0 &&
      lineOf(
        'depends_on',
        others.map((path) => `/${path}`),
      ),
    setup && lineOf('setup', setup),
    lineOf('host', { run, ...(realTools.length > 0 && { real_tools: realTools }) }),
  ];
  const toCheck = [
    setsAddress && REMOVE_ADDRESS,
    `Check that it answers one message and exits. The message comes as plain text on standard input and in $STEPGATE_INPUT${takesArgument ? ', which is passed as its argument' : ''}.`,
    !setup && 'No manifest was found, so add a "setup" command that installs its packages.',
    launch.needs && `The workflow must install ${launch.needs} first.`,
    `Mock its tools under "tool_results": a call with no mock gets an error, unless "real_tools" names it.`,
  ];
  return { lines: lines.filter(Boolean).join(''), toCheck: toCheck.filter(Boolean).join('\n') };
}

/** The opening of a note. */
export function describeAgent(project: Project, { entry, sdk, doubt }: SdkAgent): string {
  const file = shownPath(project, entry);
  return doubt
    ? `${file} uses the "${sdk}" package, but it ${doubt}`
    : `${file} is an agent that uses the "${sdk}" package`;
}

/** A fresh site gains the agent that loads its target, as a comment if that may not run as it is. */
export async function withAgent(
  project: Project,
  site: SuiteSite,
  target: string,
): Promise<SuiteSite & { note?: string }> {
  if (site.source) return site;
  const agent = (await findSdkAgents(project)).find(({ prompts, sources }) =>
    [...prompts, ...sources].includes(target),
  );
  if (!agent) return site;
  const { lines, toCheck } = await gatewaySettings(project, agent, target);
  const found = describeAgent(project, agent);
  if (!agent.doubt) {
    // An agent's own requests define its tools.
    const { tools: _tools, ...settings } = site.settings;
    return { ...site, settings, lines, note: `${found}, so the suite of its prompt runs it.\n${toCheck}` };
  }
  if (!agent.prompts.includes(target))
    throw new InputError(
      `${found}. Its code is no prompt to test alone, so name its prompt with --target, or write the suite by hand.`,
    );
  const command =
    'To run the agent, give "run" a command that answers one message, from standard input or $STEPGATE_INPUT.';
  const advice = agent.setsAddress ? `${command}\n${REMOVE_ADDRESS}` : command;
  return {
    ...site,
    lines: `${advice}\n${lines}`.replace(/^(?=.)/gm, '# '),
    note: `${found}, so its prompt is tested alone and "host" is commented out.\n${advice}`,
  };
}
