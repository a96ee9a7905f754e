import type { Revision } from '../git/revision.js';

/** Remembers what was read from a revision, by key, for as long as that revision is in use. */
export function perRevision<Value>(
  read: (revision: Revision, key: string) => Promise<Value>,
): (revision: Revision, key: string) => Promise<Value> {
  const revisions = new WeakMap<Revision, Map<string, Promise<Value>>>();
  return (revision, key) => {
    const known = revisions.get(revision) ?? new Map<string, Promise<Value>>();
    const value = known.get(key) ?? read(revision, key);
    revisions.set(revision, known.set(key, value));
    return value;
  };
}
