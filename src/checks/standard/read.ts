import { CANONICAL_TOOLS, findCanonical } from '../../suite/canonical-tools.js';
import { nearTool, notOfferedProblem, resolveToolName, type ToolOffer } from '../../suite/tool-names.js';
import type { At, WrittenFile } from '../../suite/written-file.js';
import { type Requirement, readSections } from './sections.js';

/** A plain-text standard, and the requirements that it was read as. */
export interface StandardCheck {
  kind: 'standard';
  text: string;
  /** By the name that steps carry. One with `when` is required only if that holds. */
  tools: { tool: string; when?: string }[];
  parameters: string[];
  results: string[];
  answer: string[];
  /** Requirements under any other heading, or under none. */
  other: string[];
}

interface ToolMention {
  name: string;
  /** The words before a name in brackets. */
  label?: string;
}

/** One bullet under "Required tools". */
interface ToolLine {
  mentions: ToolMention[];
  when?: string;
  /** It says more than which tools and when, such as "exactly once". */
  saysMore: boolean;
}

const NAME = '[A-Za-z_][\\w-]*(?:[./]\\w[\\w-]*)*';
const LABELLED = new RegExp(`^([^\`(（,，、]+?)\\s*[(（]\\s*(?:\`([^\`]+)\`|(${NAME}))\\s*[)）]`);
const DISPLAY_NAME = new RegExp(
  `^(?:${CANONICAL_TOOLS.flatMap(({ english, chinese }) => [english, chinese])
    .map((name) => name.replaceAll(' ', '\\s*'))
    .join('|')})(?![\\w-])`,
  'i',
);
const BARE_NAME = new RegExp(`^${NAME}`);
const VERB = /^(?:(?:must |always )?(?:call|use)s? (?:the )?|(?:必須|必须)?(?:使用|呼叫|調用|调用)\s*)/i;
const AND = /^\s*(?:[,，、]\s*(?:and\s)?|and\s|[和與与及])\s*/i;
const CONDITION = /^(?:(?:only\s+)?(?:when(?:ever)?|if)\s+|(?:僅|仅|只有)?(?:當|当|如果|若))(.+)$/is;
const OTHER_CONDITION = /^(?:unless\s|as needed|optional|可選|可选|選用|視需要)|[時时]$/i;
const LEADING_CONDITION = /^((?:only )?(?:when|if|unless)\s.+|(?:當|当|如果|若).+)[,，:：]\s*(.+)$/is;
/** These words turn a list of names into something other than "call each of them". */
const NOT_A_DEMAND =
  /\b(?:or|not|never|no|none|either|if|when|unless|optional(?:ly)?|may|avoid|forbidden)\b|n't\b|或|不|勿|禁止/i;

function conditionOf(text: string): string | undefined {
  return CONDITION.exec(text)?.[1]?.trim() ?? (OTHER_CONDITION.test(text) ? text : undefined);
}

const trimMarks = (text: string): string =>
  text.replace(/^[\s,，:：;；—–-]+|[\s.。]+$/g, '').replace(/^[(（](.*)[)）]$/s, '$1');

function leadingMention(text: string, known: ReadonlySet<string>): [ToolMention, string] | undefined {
  const isName = (word: string): boolean => known.has(word) || word.includes('_') || !!findCanonical(word);
  const [labelled, label = '', quoted, bare = ''] = LABELLED.exec(text) ?? [];
  const isLabel = labelled && !NOT_A_DEMAND.test(label) && !label.includes('_');
  if (isLabel && (quoted || isName(bare)))
    return [{ name: quoted ?? bare, label }, text.slice(labelled.length)];
  const [code, inCode] = /^`([^`]+)`/.exec(text) ?? [];
  if (code && inCode) return [{ name: inCode }, text.slice(code.length)];
  const [display] = DISPLAY_NAME.exec(text) ?? [];
  if (display) return [{ name: display }, text.slice(display.length)];
  const [word] = BARE_NAME.exec(text) ?? [];
  if (!word || NOT_A_DEMAND.test(word) || /^n\/a$/i.test(word)) return undefined;
  const rest = text.slice(word.length);
  const standsAlone = trimMarks(rest) === '' || CONDITION.test(trimMarks(rest));
  return standsAlone || isName(word) ? [{ name: word }, rest] : undefined;
}

/** Undefined when the bullet is no plain demand for tools: prose, a choice, or a ban. */
export function readToolLine(written: string, known: ReadonlySet<string>): ToolLine | undefined {
  const plain = written.replaceAll('**', '');
  const [, leading, demand = plain] = LEADING_CONDITION.exec(plain) ?? [];
  const mentions: ToolMention[] = [];
  let rest = demand;
  let next = leadingMention(rest, known) ?? leadingMention(rest.replace(VERB, ''), known);
  while (next) {
    mentions.push(next[0]);
    rest = next[1];
    const following = rest.replace(AND, '');
    next =
      following === rest || conditionOf(trimMarks(following)) ? undefined : leadingMention(following, known);
  }
  if (mentions.length === 0) return undefined;
  const remark = trimMarks(rest);
  const trailing = /^(?:or\s|或)/i.test(remark) ? undefined : conditionOf(remark);
  if (trailing ? leading : NOT_A_DEMAND.test(remark)) return undefined;
  return {
    mentions,
    when: trailing ?? (leading && conditionOf(leading)),
    saysMore: !trailing && remark !== '',
  };
}

interface Reading {
  file: WrittenFile;
  at: At;
  offer: ToolOffer;
  check: StandardCheck;
}

/** Parses a plain-text standard. Whatever is not understood goes to `other`, for the judge. */
export function toStandard(file: WrittenFile, at: At, text: string, offer: ToolOffer): StandardCheck {
  const check: StandardCheck = {
    kind: 'standard',
    text,
    tools: [],
    parameters: [],
    results: [],
    answer: [],
    other: [],
  };
  const sections = readSections(text);
  if (sections.every(({ items }) => items.length === 0)) {
    file.error(
      at,
      'This standard has nothing to check. List a requirement under a heading such as "Required tools:".',
    );
    return check;
  }
  for (const [index, { kind, heading, line, items }] of sections.entries()) {
    const isTitle = index === 0 && kind === 'other';
    if (items.length === 0 && !isTitle)
      file.warn(at, `Nothing is listed under "${heading}", so it checks nothing.`, line);
    for (const item of items) {
      if (kind === 'tools') addTools({ file, at, offer, check }, heading, item);
      // Without its heading, an item under "Forbidden tools" would read as a demand.
      else check[kind].push(kind === 'other' && heading ? `${heading}: ${item.text}` : item.text);
    }
  }
  return check;
}

function addTools(reading: Reading, heading: string, { text, line }: Requirement): void {
  const { file, at, offer, check } = reading;
  const read = readToolLine(text, offer.names);
  if (!read || read.saysMore) check.other.push(`${heading}: ${text}`);
  if (!read) {
    const advice = 'To check a tool without a model, start a bullet with its name in backticks.';
    file.warn(at, `"${text}" does not simply require a tool, so the judge decides it. ${advice}`, line);
    return;
  }
  for (const mention of read.mentions) {
    const tool = requiredTool(reading, mention, line);
    if (check.tools.some((other) => other.tool === tool && other.when === read.when)) continue;
    check.tools.push({ tool, ...(read.when && { when: read.when }) });
  }
}

function requiredTool({ file, at, offer }: Reading, { name, label = '' }: ToolMention, line: number): string {
  const warn = (message: string): void => file.warn(at, message, line);
  const tool = resolveToolName(offer, name, warn);
  const labelled = findCanonical(label)?.tool.name;
  const problem = notOfferedProblem(offer, tool);
  if (problem) file.error(at, problem, line);
  else if (labelled && labelled !== tool && tool.startsWith('consultant_'))
    warn(`"${label}" is the display name of "${labelled}", but "${tool}" is what is required here.`);
  else if (offer.isComplete && !offer.names.has(tool)) {
    const likely = nearTool(tool, offer.names);
    if (likely) warn(`This suite defines no tool "${tool}". Did you mean "${likely}"?`);
  }
  return tool;
}
