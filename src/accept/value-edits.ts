// The few edits that turn one JSON value into another.
import { isDeepStrictEqual } from 'node:util';
import { diffArrays } from 'diff';
import { isObject, type Json } from '../core/json.js';
import type { At } from '../suite/written-file.js';

export type Edit = { op: 'set' | 'add'; at: At; value: Json } | { op: 'remove'; at: At };

export const hasParts = (value: Json | undefined): boolean =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0;

/** In the order in which they apply. No map or list is ever left empty on the way. */
export function editsBetween(at: At, before: Json | undefined, after: Json): Edit[] {
  if (before === undefined) return [{ op: 'add', at, value: after }];
  if (isDeepStrictEqual(before, after)) return [];
  if (hasParts(before) && hasParts(after)) {
    if (Array.isArray(before) && Array.isArray(after)) return listEdits(at, before, after);
    if (isObject(before) && isObject(after)) {
      const old = new Map(Object.entries(before));
      const gone = [...old.keys()].filter((key) => !Object.hasOwn(after, key));
      return [
        ...Object.entries(after).flatMap(([key, value]) => editsBetween([...at, key], old.get(key), value)),
        ...gone.map((key): Edit => ({ op: 'remove', at: [...at, key] })),
      ];
    }
  }
  return [{ op: 'set', at, value: after }];
}

function listEdits(at: At, before: Json[], after: Json[]): Edit[] {
  const edits: Edit[] = [];
  let index = 0;
  let outgoing: Json[] = [];
  const removeOutgoing = (): void => {
    for (const _item of outgoing.splice(0)) edits.push({ op: 'remove', at: [...at, index] });
  };
  for (const { added, removed, value } of diffArrays(before, after, { comparator: isDeepStrictEqual })) {
    if (removed) outgoing = [...value];
    else if (added) {
      for (const item of value) edits.push(...editsBetween([...at, index++], outgoing.shift(), item));
    } else {
      removeOutgoing();
      index += value.length;
    }
  }
  removeOutgoing();
  return edits;
}
