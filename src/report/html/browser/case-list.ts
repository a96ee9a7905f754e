// The script's entry: filters, pages, history and keys. Only one page of cases is ever in the document.

import { addressOf, viewAt, WHOLE_LIST } from './address.js';
import { caseDetail } from './case-detail.js';
import { type Case, unpack } from './data.js';
import {
  append,
  type Child,
  chartKey,
  choice,
  el,
  explanation,
  fold,
  muted,
  number,
  rateChart,
  sentence,
  tallyOf,
} from './elements.js';
import { searchCases } from './search.js';

type Filter = (item: Case) => boolean;

const PAGE_SIZE = 100;

/** page.ts writes every element that is asked for. */
const byId = <E extends HTMLElement>(id: string) => document.getElementById(id) as E;

const search = byId<HTMLInputElement>('search');
const cases = unpack(JSON.parse(byId('data').textContent)) as Case[];
const filters = new Map<string, Filter>([
  [WHOLE_LIST.status, () => true],
  ...cases.map(({ status }): [string, Filter] => [status, (item) => item.status === status]),
  ['flagged', (item) => item.verdict === 'FLAG'],
  ['steps changed', (item) => item.stepsChanged],
]);
/** In the order that they were opened. */
const opened = new Set<Case>();
let view = { ...WHOLE_LIST };
/** The cases that the filters let through, and the rows of those on this page. */
let found: Case[] = [];
let rows = new Map<Case, HTMLElement>();
/** Where `j` and `k` go on from. It outlasts the focus, which a click on text takes away. */
let cursor: Case | undefined;

/** Makes the address follow the view. Steps of one `kind` in a row, such as keystrokes, are one for Back. */
function record(kind?: 'search'): void {
  const address = addressOf(view);
  if (address === (location.hash || '#')) return;
  if (kind && history.state === kind) history.replaceState(kind, '', address);
  else history.pushState(kind, '', address);
}

function onToggle(item: Case, isOpen: boolean): void {
  // A row that is drawn open reports a toggle too.
  if (isOpen === opened.has(item)) return;
  if (isOpen) opened.add(item);
  else opened.delete(item);
  view.current = [...opened].findLast((other) => rows.has(other));
  record();
}

function hintOf(item: Case): Child {
  const [[miss], [flag]] = [item.explanations, item.flags];
  if (miss !== undefined) return explanation(item, miss.slice(0, 300));
  if (flag !== undefined) return sentence(flag.slice(0, 300));
  return item.stepsChanged ? 'Its steps changed.' : item.suite;
}

function caseRow(item: Case): HTMLElement {
  const { base, head } = item.rates;
  const name = el('b', {}, item.name, item.request && `: ${item.request.slice(0, 80)}`);
  const summary = [
    el('span', { class: `badge ${item.verdict}` }, item.status + (item.flags.length > 0 ? ', flagged' : '')),
    el('span', { class: 'title' }, name, el('span', { class: 'muted' }, hintOf(item))),
    el('span', { class: 'tallies', 'aria-hidden': true }, `base ${tallyOf(base)}\nhead ${tallyOf(head)}`),
    rateChart(item.rates),
  ];
  const row = fold({ class: 'case' }, summary, () => caseDetail(item), opened.has(item));
  row.addEventListener('toggle', () => row.isConnected && onToggle(item, row.open));
  row.addEventListener('focusin', () => {
    cursor = item;
  });
  return row;
}

function findCases(): void {
  found = searchCases(cases.filter(filters.get(view.status) ?? Boolean), view.search);
}

function showPage(page: number): void {
  view.page = Math.max(0, Math.min(page, Math.ceil(found.length / PAGE_SIZE) - 1));
  const start = view.page * PAGE_SIZE;
  rows = new Map(found.slice(start, start + PAGE_SIZE).map((item) => [item, caseRow(item)]));
  if (view.current && !rows.has(view.current)) view.current = undefined;
  cursor = undefined;
  const isPaged = found.length > PAGE_SIZE;
  const range = isPaged ? `${number(start + 1)}–${number(start + rows.size)} of ` : '';
  byId('cases').replaceChildren(
    ...(rows.size > 0 ? rows.values() : [muted('No case matches these filters.')]),
  );
  byId('shown').textContent = `${range}${number(found.length)} ${found.length === 1 ? 'case' : 'cases'}`;
  byId('missing').hidden = true;
  byId('pages').hidden = !isPaged;
  byId<HTMLButtonElement>('previous').disabled = view.page === 0;
  byId<HTMLButtonElement>('next').disabled = start + PAGE_SIZE >= found.length;
}

function filterBy(change: { search: string } | { status: string }): void {
  Object.assign(view, change);
  findCases();
  showPage(0);
  record('search' in change ? 'search' : undefined);
}

function statusChoices(): Child {
  return [...filters].map(([status, holds]) => {
    const total = cases.filter(holds).length;
    const label = [`${status} `, el('b', {}, number(total))];
    return total > 0 && choice('status', label, status === view.status, () => filterBy({ status }));
  });
}

const pageOf = (item: Case) => Math.floor(found.indexOf(item) / PAGE_SIZE);

/** Turns the page if it must. */
function focusCase(item: Case | undefined): void {
  if (!item) return;
  if (!rows.has(item)) {
    showPage(pageOf(item));
    record();
  }
  rows.get(item)?.querySelector('summary')?.focus();
  cursor = item;
}

/** Shows what the address holds. A case that it names is opened, even if its filters would hide it. */
function followAddress(): void {
  const { view: wanted, missing } = viewAt(location.hash, cases);
  const { current } = wanted;
  if (view.current && !current) opened.delete(view.current);
  view = wanted;
  if (!cases.some(filters.get(view.status) ?? (() => false))) view.status = WHOLE_LIST.status;
  findCases();
  if (current && !found.includes(current)) {
    view = { ...WHOLE_LIST, current };
    findCases();
  }
  if (current) opened.add(current);
  search.value = view.search;
  byId('statuses').replaceChildren();
  append(byId('statuses'), statusChoices());
  showPage(current ? pageOf(current) : view.page);
  if (current) {
    rows.get(current)?.scrollIntoView();
    focusCase(current);
  } else if (missing !== undefined) {
    byId('missing').replaceChildren(el('span', {}, `This report has no case "${missing}".`));
    byId('missing').hidden = false;
    byId('browser').scrollIntoView();
  }
}

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !['/', 'j', 'k'].includes(key) || target === search) return;
  event.preventDefault();
  if (key === '/') search.focus();
  else if (!cursor) focusCase(found[view.page * PAGE_SIZE]);
  else focusCase(found[found.indexOf(cursor) + (key === 'j' ? 1 : -1)]);
}

append(byId('key'), chartKey());
search.addEventListener('input', () => filterBy({ search: search.value }));
byId('previous').addEventListener('click', () => focusCase(found[(view.page - 1) * PAGE_SIZE]));
byId('next').addEventListener('click', () => focusCase(found[(view.page + 1) * PAGE_SIZE]));
addEventListener('keydown', onKey);
// Unlike hashchange, this also fires for a link to the case that the address already names.
addEventListener('popstate', followAddress);
byId('browser').hidden = false;
if (cases[0] && cases[0].verdict !== 'PASS' && !location.hash.includes('=')) opened.add(cases[0]);
followAddress();
