// The script's entry: filters, pages, links and keys. Only one page of cases is ever in the document.

import { caseDetail } from './case-detail.js';
import { type Case, unpack } from './data.js';
import {
  append,
  type Child,
  chartKey,
  choice,
  el,
  fold,
  muted,
  number,
  rateChart,
  tallyOf,
} from './elements.js';

type Filter = (item: Case) => boolean;

const PAGE_SIZE = 100;

/** page.ts writes every element that is asked for. */
const byId = <E extends HTMLElement>(id: string) => document.getElementById(id) as E;

const search = byId<HTMLInputElement>('search');
const cases = unpack(JSON.parse(byId('data').textContent)) as Case[];
const searchTexts = new Map<Case, string>();
const view: { holds: Filter; page: number } = { holds: () => true, page: 0 };
const opened = new Set(cases.slice(0, 1).filter(({ verdict }) => verdict !== 'PASS'));

function searchTextOf({ name, suite, target, explanations, flags, notes, trials }: Case): string {
  const said = [...trials.base, ...trials.head]
    .flatMap(({ turns }) => turns)
    .flatMap(({ input, steps, output }) => [input, output, ...steps.map(({ tool }) => tool)]);
  return [name, suite, target, ...explanations, ...flags, ...notes, ...new Set(said)].join(' ').toLowerCase();
}

/** `term` is in lower case. */
function mentions(item: Case, term: string): boolean {
  const text = searchTexts.get(item) ?? searchTextOf(item);
  searchTexts.set(item, text);
  return text.includes(term);
}

function caseRow(item: Case): HTMLElement {
  const { base, head } = item.rates;
  const hint =
    item.explanations[0] ?? item.flags[0] ?? (item.stepsChanged ? 'Its steps changed.' : item.suite);
  const name = el('b', {}, item.name, item.request && `: ${item.request.slice(0, 80)}`);
  const summary = [
    el('span', { class: `badge ${item.verdict}` }, item.status + (item.flags.length > 0 ? ', flagged' : '')),
    el('span', { class: 'title' }, name, el('span', { class: 'muted' }, hint.slice(0, 300))),
    el('span', { class: 'tallies', 'aria-hidden': true }, `base ${tallyOf(base)}\nhead ${tallyOf(head)}`),
    rateChart(item.rates),
  ];
  const row = fold({ class: 'case', id: item.id }, summary, () => caseDetail(item), opened.has(item));
  row.addEventListener('toggle', () => (row.open ? opened.add(item) : opened.delete(item)));
  return row;
}

function showCases(page = 0): void {
  const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = cases.filter((item) => view.holds(item) && terms.every((term) => mentions(item, term)));
  const start = page * PAGE_SIZE;
  const rows = found.slice(start, start + PAGE_SIZE).map(caseRow);
  const isPaged = found.length > PAGE_SIZE;
  const range = isPaged ? `${number(start + 1)}–${number(start + rows.length)} of ` : '';
  view.page = page;
  byId('cases').replaceChildren(...(rows.length > 0 ? rows : [muted('No case matches these filters.')]));
  byId('shown').textContent = `${range}${number(found.length)} ${found.length === 1 ? 'case' : 'cases'}`;
  byId('pages').hidden = !isPaged;
  byId<HTMLButtonElement>('previous').disabled = page === 0;
  byId<HTMLButtonElement>('next').disabled = start + PAGE_SIZE >= found.length;
}

function statusChoices(): Child {
  const statuses = [...new Set(cases.map(({ status }) => status))];
  const filters: [string, Filter][] = [
    ['all', () => true],
    ...statuses.map((text): [string, Filter] => [text, (item) => item.status === text]),
    ['flagged', (item) => item.verdict === 'FLAG'],
    ['steps changed', (item) => item.stepsChanged],
  ];
  return filters.map(([label, holds], index) => {
    const total = cases.filter(holds).length;
    if (total === 0) return undefined;
    return choice('status', [`${label} `, el('b', {}, number(total))], index === 0, () => {
      view.holds = holds;
      showCases();
    });
  });
}

function focusFirstCase(within: Element | null): void {
  within?.querySelector('summary')?.focus();
}

function turnPage(step: number): void {
  showCases(view.page + step);
  focusFirstCase(byId('cases'));
}

/** Opens the case that a link names, whatever the filters hid. */
function reveal(hash: string): void {
  const item = cases.find(({ id }) => `#${id}` === hash);
  if (!item) return;
  search.value = '';
  const all = byId('statuses').querySelector('input');
  if (all) all.checked = true;
  view.holds = () => true;
  opened.add(item);
  showCases(Math.floor(cases.indexOf(item) / PAGE_SIZE));
  byId(item.id).scrollIntoView();
  focusFirstCase(byId(item.id));
}

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !['/', 'j', 'k'].includes(key) || target === search) return;
  event.preventDefault();
  const row = target instanceof Element && target.closest('.case');
  if (key === '/') search.focus();
  else if (!row) focusFirstCase(byId('cases'));
  else focusFirstCase(key === 'j' ? row.nextElementSibling : row.previousElementSibling);
}

append(byId('statuses'), statusChoices());
append(byId('key'), chartKey());
search.addEventListener('input', () => showCases());
byId('previous').addEventListener('click', () => turnPage(-1));
byId('next').addEventListener('click', () => turnPage(1));
addEventListener('keydown', onKey);
// Unlike hashchange, this also fires for a link to the case that the address already names.
addEventListener('popstate', () => reveal(location.hash));
byId('browser').hidden = false;
showCases();
reveal(location.hash);
