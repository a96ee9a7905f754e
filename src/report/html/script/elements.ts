/** Browser code that builds elements. A string child always becomes a text node. */
export const ELEMENTS = String.raw`
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const MOST_SHOWN = 2000;

const byId = (id) => document.getElementById(id);
const number = (amount) => amount.toLocaleString('en-US');

function printable(text) {
  const spell = (unit) => '\\u' + unit.charCodeAt(0).toString(16).padStart(4, '0');
  return text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, spell);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) {
    if (child) element.append(typeof child === 'string' ? printable(child) : child);
  }
  return element;
}

const el = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const muted = (text) => el('p', { class: 'muted' }, text);
const bullets = (items) => items.length > 0 && el('ul', {}, items.map((item) => el('li', {}, item)));
const part = (title, ...content) => el('div', { class: 'part' }, el('h4', {}, title), content);
const tick = (passed) =>
  el('span', { class: passed ? 'good' : 'bad', role: 'img', 'aria-label': passed ? 'passed' : 'failed' },
    passed ? '✓' : '✗');

/** Text or JSON. A long one waits for a click, so that it cannot bury the page. */
function block(value, kind = 'code') {
  const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
  if (text === '') return muted('Empty.');
  if (text.length <= MOST_SHOWN) return el('pre', { class: kind }, text);
  const start = text.slice(0, MOST_SHOWN).replace(/[\ud800-\udbff]$/, '');
  const shown = el('pre', { class: kind, tabindex: -1 }, start + '…');
  const more = el('button', { type: 'button' }, 'Show all ' + number(text.length) + ' characters');
  more.addEventListener('click', () => {
    shown.textContent = printable(text);
    shown.focus({ preventScroll: true });
    more.remove();
  });
  return [shown, more];
}

/** Builds its content when it is first opened. */
function fold(attributes, summary, build, isOpen = false) {
  const details = el('details', attributes, el('summary', {}, summary));
  const complete = () => details.children.length === 1 && details.append(el('div', { class: 'body' }, build()));
  details.addEventListener('toggle', complete);
  details.open = isOpen;
  if (isOpen) complete();
  return details;
}

/** A radio button, so that a row of them is one tab stop. */
function choice(group, label, isChosen, onChoose) {
  const input = el('input', { type: 'radio', name: group });
  input.checked = isChosen;
  input.addEventListener('change', onChoose);
  return el('label', {}, input, el('span', {}, label));
}
`;
