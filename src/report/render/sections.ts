// What a comment is made of.

import { tableLines } from './markdown.js';

/** Whole Markdown blocks, so that leaving one out never opens a fence or a tag. */
export interface Item {
  full: string;
  /** Stands in when `full` has no room. */
  brief?: string;
}

export interface Section {
  /** What one item is, for saying how many were left out. */
  noun: string;
  opening: string;
  items: Item[];
  separator: string;
  closing?: string;
  /** Gets only the room that the other sections leave. */
  minor?: boolean;
}

export function titled(title: string, noun: string, items: Item[], separator = '\n'): Section {
  return { noun, opening: title && `### ${title}\n\n`, items, separator };
}

/** `summary` is HTML, so it holds our own words only. */
export function collapsed(summary: string, noun: string, items: Item[], separator = '\n'): Section {
  const opening = `<details><summary>${summary}</summary>\n\n`;
  return { noun, opening, items, separator, closing: '\n\n</details>', minor: true };
}

export function collapsedTable(summary: string, noun: string, header: string[], rows: string[][]): Section {
  const [titles, rule, ...lines] = tableLines([header, ...rows]);
  const items = lines.map((full) => ({ full }));
  const section = collapsed(summary, noun, items);
  return { ...section, opening: `${section.opening}${titles}\n${rule}\n` };
}
