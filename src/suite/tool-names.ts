import { type JsonObject, objectAt } from '../core/json.js';
import { nameMatches, type StepPattern } from '../match/expectation.js';
import { ACTIVATION_TOOL } from '../schema/trace.js';
import { CANONICAL_TOOLS, type CanonicalTool, findCanonical, KNOWLEDGE_TOOLS } from './canonical-tools.js';
import { likelyName, suggest, typosBetween } from './likely-name.js';
import type { TargetSpec } from './suite.js';

/** The tools that a suite's checks and mocks can mean. */
export interface ToolOffer {
  names: ReadonlySet<string>;
  /** False when the user's own agent or an MCP server brings tools that the suite does not list. */
  isComplete: boolean;
  /** The tools that the suite mocks. Of an agent's own tools, only these are known. */
  mocked?: readonly string[];
  /** The schema of each tool that the suite defines. */
  parameters?: ReadonlyMap<string, JsonObject>;
}

export function offerOf({ tools, knowledge, host, ref }: TargetSpec): ToolOffer {
  const offered = [...tools, ...(knowledge === undefined ? [] : KNOWLEDGE_TOOLS)];
  return {
    names: new Set(offered.map((tool) => tool.name)),
    isComplete: !host.traits.ownsTools && ref.kind !== 'mcp',
    parameters: new Map(offered.map((tool) => [tool.name, tool.parameters])),
  };
}

export function displayNameWarning(written: string, type: string): string {
  return `"${written}" is a display name, read as "${type}". Write the canonical type instead.`;
}

/** The name that steps will carry. A tool of the user's own keeps its name, even one like `search_web`. */
export function resolveToolName(offer: ToolOffer, written: string, warn: (message: string) => void): string {
  const found = offer.names.has(written) ? undefined : findCanonical(written);
  if (!found) return written;
  const { name } = found.tool;
  const mayBeOwn = !offer.isComplete && !offer.names.has(name) && /^[\w-]+$/.test(written);
  if (mayBeOwn) return written;
  if (found.form === 'display') warn(displayNameWarning(written, name));
  return name;
}

/** The known tool that is one typo away. */
export function nearTool(name: string, known: Iterable<string>): string | undefined {
  return [...known].find((tool) => typosBetween(name.toLowerCase(), tool.toLowerCase()) <= 1);
}

/** Says how to offer a canonical tool that the agent could never call. */
export function notOfferedProblem(offer: ToolOffer, name: string): string | undefined {
  if (!offer.isComplete || offer.names.has(name)) return undefined;
  const isNamed = (tool: CanonicalTool): boolean => tool.name === name;
  if (!CANONICAL_TOOLS.some(isNamed)) return undefined;
  const advice = KNOWLEDGE_TOOLS.some(isNamed) ? 'Set "knowledge" to a folder, or add' : 'Add';
  return `This suite does not offer "${name}", so the agent cannot call it. ${advice} {name: ${name}, result: …} under "tools".`;
}

/** The built-in host's own tools. Which of them a trial gets depends on its target. */
const HOST_TOOLS = [ACTIVATION_TOOL, 'list_files', 'read_file', 'shell', 'write_file'];

function knownTools({ names, isComplete, mocked = [] }: ToolOffer): string[] {
  return [...names, ...(isComplete ? HOST_TOOLS : mocked)];
}

/** Whether the agent may have a tool that fits this name or glob. */
export function mayBeOffered(offer: ToolOffer, name: string): boolean {
  return !offer.isComplete || knownTools(offer).some((tool) => nameMatches(name, tool));
}

/** A name that holds a variable is not known until a trial fills it. */
function fitsKnownTool(offer: ToolOffer, name: string): boolean {
  return name.includes('{{') || knownTools(offer).some((tool) => nameMatches(name, tool));
}

/** Of an agent with its own tools, only a slip can be told. */
function toolMeant(offer: ToolOffer, name: string): string | undefined {
  if (offer.isComplete) return likelyName(name, knownTools(offer));
  // `set_address` is another tool than `get_address`.
  return nearTool(
    name,
    knownTools(offer).filter((tool) => tool[0]?.toLowerCase() === name[0]?.toLowerCase()),
  );
}

/** Says why a mock's `after` would wait in vain. */
export function idleWaitProblem(offer: ToolOffer, name: string): string | undefined {
  if (fitsKnownTool(offer, name)) return undefined;
  const likely = toolMeant(offer, name);
  if (!likely && !offer.isComplete) return undefined;
  const advice = likely ? `Did you mean "${likely}"?` : 'Correct the name, or add the tool under "tools".';
  return `This mock waits for "${name}", but the suite defines no such tool. ${advice}`;
}

/** Says why no call could have this banned name. */
export function idleBanProblem(offer: ToolOffer, name: string): string | undefined {
  if (fitsKnownTool(offer, name)) return undefined;
  if (/["'`‘’“”]/.test(name)) return `The quotes in ${name} are part of the banned name. Remove them.`;
  const likely = toolMeant(offer, name);
  if (likely) return `This suite defines no tool "${name}". Did you mean "${likely}"?`;
  if (!offer.isComplete) return undefined;
  return `The ban on "${name}" tests nothing, because the agent is offered no such tool. Correct the name, or add the tool under "tools".`;
}

/** Says which arguments of a banned call its tool does not take, since such a ban holds whatever is sent. */
export function idleArgumentProblems(offer: ToolOffer, { name, input = {} }: StepPattern): string[] {
  const { properties, additionalProperties, patternProperties } = offer.parameters?.get(name) ?? {};
  const known = Object.keys(objectAt(properties));
  if (known.length === 0 || additionalProperties || patternProperties) return [];
  return Object.keys(input)
    .filter((key) => !known.some((argument) => key === argument || key.startsWith(`${argument}.`)))
    .map(
      (key) =>
        `The ban on "${name}" depends on "${key}", which is not one of its arguments. ${suggest(key, known)}`,
    );
}
