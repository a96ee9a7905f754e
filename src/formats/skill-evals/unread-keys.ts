import { objectAt } from '../../core/json.js';
import { type At, type WrittenFile, writtenKey } from '../../suite/written-file.js';
import { isEmpty, plainKey } from '../outside-file.js';

/** Keys that describe. The list is of these, and not of checks, because anyone may invent a check. */
const NOTES = new Set(
  `id name evalid evalname title description summary note notes comment comments trap reason rationale why
  purpose category categories tag tags difficulty priority source author created updated version schema
  license metadata`.split(/\s+/),
);

/** Names each key of the map at `at` that holds something, and is neither one of `read` nor a note. */
export function warnOfUnread(file: WrittenFile, at: At, read: readonly unknown[], advice: string): void {
  for (const [stored, value] of Object.entries(objectAt(file.valueAt(at)))) {
    const key = writtenKey(stored);
    if (read.includes(key) || NOTES.has(plainKey(key)) || /^(_|x-)/.test(key) || isEmpty(value)) continue;
    file.warn([...at, key], `"${key}" is not read. ${advice} If it is a note, name it "_${key}".`);
  }
}
