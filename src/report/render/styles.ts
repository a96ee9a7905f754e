import { plainText } from '../../core/escape.js';

const STYLES = { bold: '1', dim: '2', red: '31', green: '32', yellow: '33', magenta: '35' } as const;
export type Style = keyof typeof STYLES;

/** A line for a terminal. Text is escaped once its line is whole, and coloured only after that. */
export interface Line {
  text: string;
  style?: Style;
}

export function printed({ text, style }: Line, color: boolean): string {
  return color && style ? `\u001b[${STYLES[style]}m${plainText(text)}\u001b[0m` : plainText(text);
}
