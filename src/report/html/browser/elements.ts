import { type Case, codeRuns, type Rate } from './data.js';

/** A string always becomes a text node, and what is falsy is left out. */
export type Child = Node | string | false | null | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean>;

const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const MOST_SHOWN = 2000;
const CHART_MARGIN = 8;

export const number = (amount: number) => amount.toLocaleString('en-US');

function printable(text: string): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, spell);
}

export function append(parent: Element, child: Child): void {
  if (!child) return;
  if (typeof child === 'string') parent.append(printable(child));
  else if (child instanceof Node) parent.append(child);
  else for (const item of child) append(parent, item);
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  append(element, children);
  return element;
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export const muted = (text: Child) => el('p', { class: 'muted' }, text);

/** A sentence of ours, with its code spans as code. */
export function sentence(text: string): Child {
  return codeRuns(text).map((run, index) => (index % 2 ? el('code', {}, run) : run));
}

/** Why a case missed may quote the model, so it stays as it is. Why it could not run is in our words. */
export function explanation({ verdict }: Case, text: string): Child {
  return verdict === 'ERROR' ? sentence(text) : text;
}

export function part(title: string, ...content: Child[]): Child {
  return el('div', { class: 'part' }, el('h4', {}, title), content);
}

export function bullets(texts: Child[]): Child {
  const items = texts.filter(Boolean).map((text) => el('li', {}, text));
  return items.length > 0 && el('ul', {}, items);
}

export function tick(passed: boolean): Child {
  const attributes = {
    class: passed ? 'good' : 'bad',
    role: 'img',
    'aria-label': passed ? 'passed' : 'failed',
  };
  return el('span', attributes, passed ? '✓' : '✗');
}

/** Text or JSON. A long one waits for a click, so that it cannot bury the page. */
export function block(value: unknown, kind = 'code'): Child {
  const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
  if (text === '') return muted('Empty.');
  if (text.length <= MOST_SHOWN) return el('pre', { class: kind }, text);
  const start = text.slice(0, MOST_SHOWN).replace(/[\ud800-\udbff]$/, '');
  const shown = el('pre', { class: kind, tabindex: -1 }, `${start}…`);
  const more = el('button', { type: 'button' }, `Show all ${number(text.length)} characters`);
  more.addEventListener('click', () => {
    shown.textContent = printable(text);
    shown.focus({ preventScroll: true });
    more.remove();
  });
  return [shown, more];
}

/** Builds its content when it is first opened. */
export function fold(attributes: Attributes, summary: Child, build: () => Child, isOpen = false) {
  const details = el('details', attributes, el('summary', {}, summary));
  const complete = () => {
    if (details.children.length === 1) details.append(el('div', { class: 'body' }, build()));
  };
  details.addEventListener('toggle', complete);
  details.open = isOpen;
  if (isOpen) complete();
  return details;
}

/** A radio button, so that a row of them is one tab stop. */
export function choice(group: string, label: Child, isChosen: boolean, onChoose: () => void): Child {
  const input = el('input', { type: 'radio', name: group });
  input.checked = isChosen;
  input.addEventListener('change', onChoose);
  return el('label', {}, input, el('span', {}, label));
}

const xOf = (percent: number) => CHART_MARGIN + percent * 1.84;
export const tallyOf = (rate: Rate | null) => (rate ? `${rate.passed}/${rate.trials}` : 'n/a');
export const rateText = (rate: Rate) =>
  `${tallyOf(rate)} ${rate.ofChecks ? 'checks held' : 'passed'}, 95% interval ${rate.low} to ${rate.high}%`;

/** The sides differ in shape, line and place, not only in colour. */
function interval(side: 'base' | 'head', from: number, at: number, to: number, y: number): Child {
  const marker =
    side === 'base'
      ? svg('circle', { cx: at, cy: y, r: 4 })
      : svg('path', { d: `M${at} ${y - 5}l5 5-5 5-5-5z` });
  return svg('g', { class: side }, svg('line', { x1: from, x2: to, y1: y, y2: y }), marker);
}

export function rateChart(rates: Case['rates']): Child {
  const sides = (['base', 'head'] as const).flatMap((side) => (rates[side] ? { side, ...rates[side] } : []));
  const label = sides.map((rate) => `${rate.side} ${rateText(rate)}`).join('; ') || 'no trials';
  return svg(
    'svg',
    { class: 'chart', viewBox: '0 0 200 36', role: 'img', 'aria-label': label },
    svg('title', {}, label),
    [0, 50, 100].map((at) => svg('line', { class: 'grid', x1: xOf(at), x2: xOf(at), y1: 0, y2: 36 })),
    sides.map(({ side, passed, trials, low, high }) => {
      const percent = Math.round((100 * passed) / trials);
      return interval(side, xOf(low), xOf(percent), xOf(high), side === 'base' ? 10 : 26);
    }),
  );
}

export function chartKey(): Child {
  const sample = (side: 'base' | 'head') =>
    svg('svg', { class: 'sample', viewBox: '0 0 34 12', 'aria-hidden': true }, interval(side, 0, 17, 34, 6));
  return ['Pass rate and 95% interval:', sample('base'), 'base', sample('head'), 'head'];
}
