import { getOrAdd } from '../core/collections.js';
import { type Finding, type Kind, occurrences } from './finding.js';
import { normalised, otherReadings, unescaped } from './readings.js';

/** A shorter value is a stand-in such as `none`, and removing it would mangle ordinary words. */
const SHORTEST_SECRET = 8;

/** For each of three alignments, the base64 characters that the secret alone decides. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [0, 1, 2].flatMap((shift) => {
    const padded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    const start = Math.ceil((shift * 4) / 3);
    const core = padded.slice(start, Math.floor(((shift + bytes.length) * 4) / 3));
    const forms = [core, padded.slice(start), padded.slice(start).replace(/=+$/, '')];
    return forms.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
  });
}

function formsOf(secret: string): string[] {
  const form = new URLSearchParams({ s: secret }).toString().slice(2);
  const inUrl = [form, form.replaceAll('+', '%20'), encodeURIComponent(Buffer.from(secret).toString())];
  const hex = Buffer.from(secret).toString('hex');
  const plain = [secret, JSON.stringify(secret).slice(1, -1), ...inUrl];
  return [...plain, ...plain.map(unescaped), ...base64Forms(secret), hex, hex.toUpperCase()];
}

/** Finds the values that this run holds, as they are or encoded. */
export function heldSecretFinder(secrets: readonly string[]): (text: string) => Finding[] {
  const held = secrets.map((secret) => secret.trim()).filter((secret) => secret.length >= SHORTEST_SECRET);
  const forms = [...new Set(held.flatMap(formsOf))];
  return (text) =>
    forms.flatMap((form) => occurrences(text, form)).map((span) => ({ ...span, kind: 'secret' }));
}

const SHORTEST_ECHO = 4;
/** The length of a card's code, which alone may be shorter. */
const OPENING = 3;
/** A shorter value, or a number, counts only as a whole word. */
const DISTINCT_LENGTH = 8;
const WORD_CHARACTER = /[A-Za-z\d]/;

/** The values that context gave away in one trial, to be found again wherever it repeats them. */
export class Echoes {
  private readonly kinds = new Map<string, Kind>();
  /** Indexed by opening, so that the search does not slow down with the number of values. */
  private readonly lengths = new Map<string, Set<number>>();

  remember(text: string, findings: readonly Finding[]): void {
    for (const { start, end, kind, byContext } of findings) {
      const value = byContext ? normalised(unescaped(text.slice(start, end))) : '';
      if (value.length < (kind === 'card' ? OPENING : SHORTEST_ECHO)) continue;
      if (kind !== 'custom' || !this.kinds.has(value)) this.kinds.set(value, kind);
      getOrAdd(this.lengths, value.slice(0, OPENING), () => new Set<number>()).add(value.length);
    }
  }

  find(text: string): Finding[] {
    if (this.kinds.size === 0) return [];
    const others = otherReadings({ text, label: '' });
    return this.search(text).concat(
      others.flatMap((reading) => reading.toWritten(this.search(reading.text))),
    );
  }

  private search(text: string): Finding[] {
    const found: Finding[] = [];
    for (let start = 0; start + OPENING <= text.length; start++) {
      let longest: Finding | undefined;
      for (const length of this.lengths.get(text.slice(start, start + OPENING)) ?? []) {
        const end = start + length;
        const value = text.slice(start, end);
        const kind = end <= text.length && end > (longest?.end ?? 0) && this.kinds.get(value);
        if (!kind) continue;
        const isInsideWord = WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end));
        if (!isInsideWord || (length >= DISTINCT_LENGTH && /\D/.test(value))) longest = { kind, start, end };
      }
      if (!longest) continue;
      found.push(longest);
      start = longest.end - 1;
    }
    return found;
  }
}
