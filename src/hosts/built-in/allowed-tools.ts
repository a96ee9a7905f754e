import type { Agent } from '../../target/target.js';

/** What other hosts call each built-in tool, in lower case. */
const ALIASES = new Map([
  ['read_file', ['read']],
  ['list_files', ['glob', 'grep', 'ls', 'search']],
  ['write_file', ['write', 'edit', 'multiedit']],
  ['shell', ['bash', 'powershell', 'execute']],
]);

/** A suite's tools belong to no named server, so an entry for a whole server covers them all. */
function covers(entry: string, tool: string): boolean {
  if (entry === '*' || entry === tool) return true;
  const aliases = ALIASES.get(tool);
  if (aliases) return aliases.includes(entry.toLowerCase());
  const [, server, name = '*'] = /^(mcp__.+?)(?:__(.+))?$/.exec(entry) ?? /^([^/]+)\/(.+)$/.exec(entry) ?? [];
  if (server === undefined) return false;
  return tool.startsWith('mcp__')
    ? name === '*' && tool.startsWith(`${server}__`)
    : name === '*' || name === tool;
}

/**
 * Whether a subagent's `tools` and `disallowedTools` let it have this one. One built-in tool stands for several of
 * another host's, so a ban on `Edit` leaves a listed `Write`.
 */
export function isAllowed({ tools = ['*'], disallowedTools }: Agent, tool: string): boolean {
  const aliasIn = (entry: string): string | undefined =>
    ALIASES.get(tool)?.find((alias) => alias === entry.toLowerCase());
  const bans = disallowedTools.filter((entry) => covers(entry, tool)).map(aliasIn);
  const grants = tools.filter((entry) => covers(entry, tool)).map(aliasIn);
  return grants.some((grant) => bans.every((ban) => grant && ban && grant !== ban));
}
