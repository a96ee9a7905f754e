import { unescaped } from './escapes.js';
import { type Finding, occurrences } from './finding.js';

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
  const shortest = Math.min(...forms.map((form) => form.length));
  return (text) => {
    if (text.length < shortest) return [];
    const spans = forms.filter((form) => text.includes(form)).flatMap((form) => occurrences(text, form));
    return spans.map((span) => ({ ...span, kind: 'secret' }));
  };
}
