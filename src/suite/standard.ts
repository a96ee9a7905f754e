import { findCanonical } from './canonical-tools.js';
import type { StandardCheck } from './check.js';
import { type Requirement, readSections } from './standard-sections.js';
import { readToolLine, type ToolMention } from './standard-tools.js';
import { nearTool, notOfferedProblem, resolveToolName, type ToolOffer } from './tool-names.js';
import type { At, WrittenFile } from './written-file.js';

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
