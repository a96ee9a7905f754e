import { markdownTable } from 'markdown-table';

/** One part of the benchmark: what it measured, and the rows that missed their targets. */
export interface Table {
  title: string;
  rows: string[][];
  missed: string[];
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(share < 0.01 ? 2 : 1)}%`;
}

export function formatTable({ title, rows }: Table): string {
  return `${title}\n\n${markdownTable(rows, { alignDelimiters: false })}\n`;
}
