import { count } from '../../core/wording.js';
import { paragraphs } from './markdown.js';
import type { Section } from './sections.js';

interface Filled {
  section: Section;
  shown: string[];
}

const FEW = 5;

function bytes(text: string): number {
  return Buffer.byteLength(text);
}

function textOf({ section, shown }: Filled): string {
  return shown.length === 0
    ? ''
    : `\n\n${section.opening}${shown.join(section.separator)}${section.closing ?? ''}`;
}

/** Spends the room on the first finding, then a few of each kind, then the rest; names before detail. */
function fill(sections: readonly Section[], budget: number): Filled[] {
  let room = budget;
  const spend = (cost: number): boolean => {
    if (cost > room) return false;
    room -= cost;
    return true;
  };
  const name = ({ section, shown }: Filled, most: number): void => {
    for (const { full, brief = full } of section.items.slice(shown.length, most)) {
      const added = shown.length === 0 ? textOf({ section, shown: [brief] }) : section.separator + brief;
      if (!spend(bytes(added))) return;
      shown.push(brief);
    }
  };
  const detail = ({ section, shown }: Filled, most: number): void => {
    for (const [index, text] of shown.slice(0, most).entries()) {
      const full = section.items[index]?.full ?? text;
      if (full !== text && spend(bytes(full) - bytes(text))) shown[index] = full;
    }
  };
  const filled = sections.map((section): Filled => ({ section, shown: [] }));
  const major = filled.filter(({ section }) => !section.minor);
  const minor = filled.filter(({ section }) => section.minor);
  const rounds: [Filled[], number][] = [
    [major.slice(0, 2), 1],
    [major, FEW],
    [major, Infinity],
    [minor, FEW],
    [minor, Infinity],
  ];
  for (const [round, most] of rounds) {
    for (const one of round) name(one, most);
    for (const one of round) detail(one, most);
  }
  return filled;
}

function leftOut(filled: readonly Filled[]): string {
  const missing = new Map<string, number>();
  let shortened = 0;
  for (const { section, shown } of filled) {
    const amount = section.items.length - shown.length;
    if (amount > 0) missing.set(section.noun, (missing.get(section.noun) ?? 0) + amount);
    shortened += shown.filter((text, index) => text !== section.items[index]?.full).length;
  }
  const parts = [...missing].map(([noun, amount]) => count(amount, noun));
  return [...parts, ...(shortened > 0 ? [`the detail of ${count(shortened, 'finding')}`] : [])].join(', ');
}

/**
 * The header and as much of the sections as fits in `maxBytes` of UTF-8, with a last line on what was
 * left out. `headers` are ever shorter forms of one header; `pointer` says where the rest is.
 */
export function fit(
  headers: readonly string[],
  all: readonly Section[],
  pointer: string,
  maxBytes: number,
): string {
  const sections = all.filter(({ items }) => items.length > 0);
  const whole = sections.map((section) => textOf({ section, shown: section.items.map(({ full }) => full) }));
  const everything = `${headers[0] ?? ''}${whole.join('')}\n`;
  if (bytes(everything) <= maxBytes) return everything;

  const notice = (what: string): string => `_Left out to fit: ${what || 'some detail'}._ ${pointer}\n`;
  const longest = `${leftOut(fill(sections, 0))}, the detail of 1,000,000 findings`;
  const room = maxBytes - bytes(`${headers[0] ?? ''}\n\n${notice(longest)}`);
  if (room >= 0) {
    const filled = fill(sections, room);
    return paragraphs(`${headers[0] ?? ''}${filled.map(textOf).join('')}`, notice(leftOut(filled)));
  }
  const last = [...headers.map((header) => paragraphs(header, '_Left out to fit: the rest._\n')), ...headers];
  return last.find((text) => bytes(text) <= maxBytes) ?? '';
}
