// A file may name several prompts or targets. Each target is read as a suite of its own.

/** One of a file's several prompts or targets, in a form that can be looked for on the other side. */
export interface Member {
  name: string;
  index: number;
  /** How many there are. */
  of: number;
}

export function membersNamed(names: readonly string[]): Member[] {
  return names.map((name, index) => ({ name, index, of: names.length }));
}

/** By its name. An edit may have changed that, so then by its place, if none was added or removed. */
export function findMember<T extends { name: string }>(
  items: readonly T[],
  { name, index, of }: Member,
): T | undefined {
  return items.find((item) => item.name === name) ?? (items.length === of ? items[index] : undefined);
}

/** A case's name is its own in the whole file, since reports, marks and history go by file and name. */
export function nameWithTarget(name: string, target: string | undefined): string {
  return target === undefined ? name : `${name} [${target}]`;
}

/** Whether a case of this name may be this target's. A name that ends in no target may be any's. */
export function isOfTarget(caseName: string, member: Member | undefined): boolean {
  return !member || !caseName.endsWith(']') || caseName.endsWith(nameWithTarget('', member.name));
}
