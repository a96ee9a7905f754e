import { createHash } from 'node:crypto';
import type { Finding, Kind, TextRange } from './finding.js';
import { unescaped } from './readings.js';

const PLACEHOLDER = /\{redacted-(?:secret|email|phone|card|iban|id|ip|custom)-[\da-f]{4}(?:[\da-f]{4})?\}/g;
/** When findings overlap, the first of these names the whole. */
const RANK: readonly Kind[] = ['secret', 'iban', 'email', 'id', 'card', 'ip', 'phone', 'custom'];
const UNGUESSABLE_LENGTH = 24;

/** A value that could be enumerated gets only 16 bits, so that very many guesses fit its placeholder. */
function placeholderFor(kind: Kind, written: string): string {
  const value = unescaped(written);
  const digits = kind === 'secret' && value.length >= UNGUESSABLE_LENGTH ? 8 : 4;
  return `{redacted-${kind}-${createHash('sha256').update(value).digest('hex').slice(0, digits)}}`;
}

/** The same length of text with NULs for placeholders, so that no rule reads one as a value. */
export function maskPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, (found) => '\0'.repeat(found.length));
}

function merged(findings: readonly Finding[]): Finding[] {
  const result: Finding[] = [];
  for (const finding of findings.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (!last || finding.start >= last.end) {
      result.push({ ...finding });
      continue;
    }
    last.end = Math.max(last.end, finding.end);
    if (RANK.indexOf(finding.kind) < RANK.indexOf(last.kind)) last.kind = finding.kind;
  }
  return result;
}

/** Replaces what was found. Placeholders that are already there stay as they are. */
export function redact(text: string, findings: readonly Finding[]): string {
  let result = '';
  let from = 0;
  for (const { start, end, kind } of outsidePlaceholders(text, merged(findings))) {
    result += text.slice(from, start) + placeholderFor(kind, text.slice(start, end));
    from = end;
  }
  return result + text.slice(from);
}

function* outsidePlaceholders(text: string, findings: readonly Finding[]): Generator<Finding> {
  const kept: TextRange[] = [...text.matchAll(PLACEHOLDER)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  let next = 0;
  for (const finding of findings) {
    let { start } = finding;
    for (let span = kept[next]; span && span.start < finding.end; span = kept[++next]) {
      if (span.start > start) yield { ...finding, start, end: span.start };
      start = Math.max(start, span.end);
      if (span.end > finding.end) break;
    }
    if (start < finding.end) yield { ...finding, start };
  }
}
