import { asText } from '../../core/json.js';
import { listOf } from '../../core/wording.js';
import { alsoOnLines } from '../../suite/fold-repeats.js';
import { plainName } from '../../suite/likely-name.js';
import { type At, itemsAt, type WrittenFile } from '../../suite/written-file.js';
import { toBoolean } from '../outside-file.js';

export interface SkillNames {
  /** Every name that the file's skill goes by, its folder's first. */
  own: string[];
  /** Those of all the repository's skills. */
  all(): Promise<string[]>;
  /** Gathers the written names that fit none, for `warnOfUnknown`. */
  unknown: { name: string; at: At }[];
}

const NO_SKILL = /^(|null|none|false)$/i;

/** A plugin's skill may be written `plugin:name`. */
const isAmong = (names: string[], written: string): boolean =>
  names.map(plainName).includes(plainName(written.replace(/^.*:/, '')));

function noSuchSkill(written: string[], { own }: SkillNames): string {
  const quoted = [...new Set(written)].map((name) => `"${name}"`);
  const fault =
    quoted.length === 1
      ? 'is no skill of this repository, so it is'
      : 'are no skills of this repository, so they are';
  return `${listOf(quoted)} ${fault} not checked. Write "${own[0]}" for this file's skill, or add "should_trigger": false.`;
}

export function warnOfUnknown(file: WrittenFile, names: SkillNames): void {
  const [first, ...more] = names.unknown;
  if (!first) return;
  const message = noSuchSkill(
    names.unknown.map(({ name }) => name),
    names,
  );
  file.warn(first.at, message + alsoOnLines(more.map(({ at }) => file.lineAt(at))));
}

/** Whether the file's skill should be activated, from a case's `should_trigger` or else its `expected_skill`. */
export async function toTrigger(
  file: WrittenFile,
  names: SkillNames,
  keys: { stated?: At; expected?: At },
  hasChecks: boolean,
): Promise<boolean | undefined> {
  const stated = (keys.stated && file.valueAt(keys.stated)) ?? null;
  if (keys.stated && stated !== null) {
    const message = `"should_trigger" must be true or false, but is ${JSON.stringify(stated)}.`;
    return toBoolean(stated) ?? file.error(keys.stated, message) ?? true;
  }
  const at = keys.expected;
  if (!at) return undefined;
  const skills = itemsAt(at, file.valueAt(at) ?? null)
    .map(([, item]) => asText(item).trim())
    .filter((skill) => !NO_SKILL.test(skill));
  const others = skills.filter((skill) => !isAmong(names.own, skill));
  const known = others.length > 0 ? await names.all() : [];
  const unknown = others.filter((skill) => !isAmong(known, skill));
  const isOwn = skills.length > others.length;
  // An unknown name may be a slip for this skill's own, so it cannot mean "must not trigger".
  const isOpen = !isOwn && unknown.length > 0;
  if (isOpen && !hasChecks) return file.error(at, noSuchSkill(unknown, names)) ?? true;
  for (const name of others) {
    if (unknown.includes(name)) names.unknown.push({ name, at });
    else file.warn(at, `"${name}" is another skill. Only the activation of this file's skill is checked.`);
  }
  return isOpen ? undefined : isOwn;
}
