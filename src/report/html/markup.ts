import { plainText } from '../../core/escape.js';
import { codeRuns } from './browser/data.js';

/** HTML that we wrote. Any other value that reaches a template is text. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === null || content === undefined) return '';
  return plainText(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}

/** Escapes every value. Put one only between tags, or in a double-quoted attribute that is no URL. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(''));
}

export function list(items: readonly Content[]): Markup {
  return items.length === 0 ? html`` : html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** A sentence of ours, with its code spans as code. */
export function sentence(text: string): Markup {
  return html`${codeRuns(text).map((run, index) => (index % 2 ? html`<code>${run}</code>` : run))}`;
}
