import type { Json } from '../../core/json.js';

/** One case as a table or a line of JSON holds it. */
export interface Row {
  line: number;
  /** `line` is the heading's. */
  cells: { heading: string; line: number; value: Json }[];
}

export type Report = (line: number, message: string, severity?: 'warning') => void;
