import { groupBy } from '../../core/collections.js';
import type { CaseReport } from '../../schema/case-report.js';
import { caseName, type Entry } from '../case-facts.js';
import { html, type Markup } from './markup.js';

/** Each case's address, after the `#`. browser/address.ts reads it. */
export type Links = ReadonlyMap<CaseReport, string>;

const MOST_LINKS = 8;

/** What tells cases apart, in the order that it is tried. */
const FIELDS: [key: string, read: (entry: Entry) => string][] = [
  ['case', caseName],
  ['suite', ({ result }) => result.suite],
  ['target', ({ target }) => target.tool],
];

/** A link names its case, so that it holds in the next run too, and says more only where names are shared. */
export function linksOf(ordered: readonly Entry[]): Links {
  const links = new Map<CaseReport, string>();
  function tellApart(alike: readonly Entry[], known: Record<string, string>, depth: number): void {
    const field = FIELDS[depth];
    if (field && (depth === 0 || alike.length > 1)) {
      const [key, read] = field;
      for (const [value, own] of groupBy(alike, read)) tellApart(own, { ...known, [key]: value }, depth + 1);
      return;
    }
    for (const [index, { result }] of alike.entries())
      links.set(result, String(new URLSearchParams(index > 0 ? { ...known, nth: `${index + 1}` } : known)));
  }
  tellApart(ordered, {}, 0);
  return links;
}

/** The first few of these cases, each a link. */
export function caseLinks(entries: readonly Entry[], links: Links, most = MOST_LINKS): Markup {
  const shown = entries
    .slice(0, most)
    .map(
      (entry, index) =>
        html`${index > 0 && ', '}<a href="#${links.get(entry.result)}">${caseName(entry)}</a>`,
    );
  return html`${shown}${entries.length > most && ` and ${entries.length - most} more`}`;
}
