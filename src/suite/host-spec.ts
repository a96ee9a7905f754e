import type { SettingsLayer } from './settings-layer.js';
import type { HostSpec } from './suite.js';
import { rootPath } from './written-file.js';

/** A file and a name, as in `agent.py::agent`. */
export const TIMBAL_RUNNABLE = /^(.+)::([^:\s]+)$/;
const KINDS = ['command', 'timbal', 'claude-code', 'codex'] as const;

/** Undefined after reporting a problem. */
export function toHost({ file, written: { host } }: SettingsLayer): HostSpec | undefined {
  if (host === 'built-in') return { kind: host };
  if (typeof host === 'string') return { kind: host, args: [] };
  const [kind, second] = KINDS.filter((key) => host[key] !== undefined);
  if (kind === undefined) return file.lacks(['host'], `"host" needs one of: ${KINDS.join(', ')}.`);
  if (second) return file.error(['host', second], `"host" has both "${kind}" and "${second}". Keep one.`);
  if (kind === 'command') return { kind, command: host.command ?? '', format: host.format };
  if (file.valueAt(['host', 'format']) !== undefined)
    file.error(['host', 'format'], '"format" goes only with "command".');
  if (kind !== 'timbal') return { kind, args: host[kind]?.args ?? [] };
  const at = ['host', kind];
  const [, source, name] = TIMBAL_RUNNABLE.exec(host.timbal ?? '') ?? [];
  if (!source || !name)
    return file.error(at, `"timbal" must look like "agent.py::agent", but is "${host.timbal}".`);
  const path = rootPath(file, at, source);
  return path === undefined ? undefined : { kind, path, name };
}
