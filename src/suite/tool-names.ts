import { CANONICAL_TOOLS, type CanonicalTool, findCanonical, KNOWLEDGE_TOOLS } from './canonical-tools.js';
import { typosBetween } from './likely-name.js';
import type { TargetSpec } from './suite.js';

/** The tools that a suite's checks and mocks can mean. */
export interface ToolOffer {
  names: ReadonlySet<string>;
  /** False when the user's own agent or an MCP server brings tools that the suite does not list. */
  isComplete: boolean;
}

export function offerOf({ tools, knowledge, host, ref }: TargetSpec): ToolOffer {
  const offered = [...tools, ...(knowledge === undefined ? [] : KNOWLEDGE_TOOLS)];
  return {
    names: new Set(offered.map((tool) => tool.name)),
    isComplete: !host.traits.ownsTools && ref.kind !== 'mcp',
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
