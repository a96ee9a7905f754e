import type { Json, JsonObject } from '../core/json.js';
import type { SubjectSpec } from '../suite/suite.js';

export function textOf(value: Json | undefined): string {
  return value === undefined || typeof value === 'object' ? '' : String(value).trim();
}

/** A list, or names between commas or spaces. A rule in brackets, as in `Bash(git add:*)`, is dropped. */
export function namesIn(value: Json | undefined): string[] {
  const items = Array.isArray(value) ? value : [value];
  return items.flatMap(
    (item) =>
      textOf(item)
        .replace(/\([^)]*\)/g, '')
        .match(/[^\s,]+/g) ?? [],
  );
}

/** A real host acts on further keys, such as `allowed-tools`, which the built-in one never reads. */
export function settingsSeenBy({ host }: SubjectSpec, fields: JsonObject): unknown {
  const { metadata: _metadata, license: _license, ...settings } = fields;
  return host.kind === 'built-in' ? null : settings;
}
