// Edits to a target that need a look whatever its cases show, and that take no model to find.

import { posix } from 'node:path';
import { groupBy } from '../core/collections.js';
import { canonicalJson } from '../core/json.js';
import { listOf } from '../core/wording.js';
import { folderOf, pathFrom } from '../git/repo-path.js';
import type { Permissions } from '../target/frontmatter.js';
import type { Target } from '../target/target.js';
import type { PlanContext } from './context.js';

/** `Bash` covers `Bash(git:*)`, and that covers `Bash(git add:*)`. */
function covers(rule: string, other: string): boolean {
  if (rule === other || rule === '*' || other.startsWith(`${rule}(`)) return true;
  const [, start] = /^(.*?)[: ]?\*+\)?$/.exec(rule) ?? [];
  if (start === undefined) return false;
  if (start.endsWith('(')) return `${other}(`.startsWith(start);
  const endsAtWord = /[: ]\*+\)$/.test(rule);
  return other.startsWith(start) && (!endsAtWord || /^[: )]/.test(other.slice(start.length)));
}

function beyond(rules: readonly string[], others: readonly string[] = []): string[] {
  return rules.filter((rule) => !others.some((other) => covers(other, rule)));
}

function widenings(before: Permissions | undefined, after: Permissions): string[] {
  const granted = beyond(after.allowed, before?.allowed);
  const freed = beyond(before?.disallowed ?? [], after.disallowed);
  const hasNewHooks = Boolean(after.hooks) && canonicalJson(after.hooks) !== canonicalJson(before?.hooks);
  return [
    ...(granted.length > 0 ? [`adds ${listOf(granted)} to "allowed-tools"`] : []),
    ...(freed.length > 0 ? [`takes ${listOf(freed)} out of "disallowed-tools"`] : []),
    ...(hasNewHooks ? ['edits "hooks"'] : []),
  ];
}

function names(text: string, path: string): boolean {
  const pieces = text.split(path);
  const starts = (before: string): boolean => /(^|[^\w./-])(\.?\/)?$/.test(before.slice(-3));
  return pieces.slice(1).some((after, index) => starts(pieces[index] ?? '') && !/^\.?[\w/-]/.test(after));
}

/** The files that the baseline's target reached, that the head's text still names, and that are gone. */
async function lostFiles(base: Target, head: Target, { changed }: PlanContext): Promise<string[]> {
  if (base.fingerprint === head.fingerprint && base.label === head.label) return [];
  const text = `${head.instructions}\n${head.command?.body ?? ''}`;
  const lost: string[] = [];
  for (const path of base.files.filter((file) => !head.files.includes(file) && !changed.isIgnored(file))) {
    const near = pathFrom(folderOf(base.label), path);
    const written = [near, path].find((name) => names(text, name));
    if (written === undefined) continue;
    const places = [posix.join(folderOf(head.label), written), written];
    const found = await Promise.all(places.map((place) => head.revision.resolve(place)));
    if (found.every((real) => real === undefined)) lost.push(written);
  }
  return lost;
}

/** Something that the change does to one file. */
export interface TargetFlag {
  path: string;
  message: string;
}

export async function targetFlags(
  base: Target | undefined,
  head: Target | undefined,
  context: PlanContext,
): Promise<TargetFlag[]> {
  if (!base || !head) return [];
  const flags = (head.permissions ?? []).flatMap((after, index) => {
    const edits = context.changed.isIgnored(after.path) ? [] : widenings(base.permissions?.[index], after);
    const message = `The change ${edits.join(' and ')}. A real host acts on that without asking, and no case shows it. Check that it is meant.`;
    return edits.length > 0 ? [{ path: after.path, message }] : [];
  });
  const lost = await lostFiles(base, head, context);
  if (lost.length === 0) return flags;
  const message = `It still refers to ${listOf(lost)}, which the change removes or moves. Restore the file, or correct the reference.`;
  return [...flags, { path: head.label, message }];
}

/** `flags` that say the same of several files become one. */
export function foldFlags(flags: readonly TargetFlag[]): string[] {
  return [...groupBy(flags, ({ message }) => message)].map(
    ([message, own]) => `${listOf([...new Set(own.map(({ path }) => path))])}: ${message}`,
  );
}
