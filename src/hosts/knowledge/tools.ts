import type { Json, JsonObject } from '../../core/json.js';
import { compileGlobs } from '../../core/patterns.js';
import { count } from '../../core/wording.js';
import type { Revision } from '../../git/revision.js';
import {
  type CanonicalTool,
  definitionOf,
  LIST_KNOWLEDGE,
  READ_KNOWLEDGE,
  SEARCH_KNOWLEDGE,
} from '../../suite/canonical-tools.js';
import type { Target } from '../../target/target.js';
import { type Answer, malformed, needsText, type Tool } from '../tool.js';
import { articlesOf, searchOf } from './search.js';

type Answerer = (revision: Revision, folder: string, input: JsonObject) => Promise<Answer>;

const PASSAGES = { usual: 5, most: 20 };
const FILES = { usual: 100, most: 1000 };
/** More at once would overflow most models' context, which would end the trial as an error. */
const LONGEST_READ = 100_000;
const LONGEST_PATTERN = 500;

const needsNumber = (name: string): Answer =>
  malformed(`The argument "${name}" must be a whole number, 1 or more.`);

/** Undefined for anything else. Small models often quote their numbers. */
function positive(value: Json | undefined, absent: number): number | undefined {
  if (value === undefined || value === null) return absent;
  const number = typeof value === 'string' ? Number(value) : value;
  return typeof number === 'number' && Number.isInteger(number) && number >= 1 ? number : undefined;
}

const search: Answerer = async (revision, folder, input) => {
  const question = input.question ?? '';
  const keywords = [input.keywords ?? []].flat();
  const most = positive(input.max_results, PASSAGES.usual);
  if (typeof question !== 'string') return needsText('question');
  if (keywords.some((word) => typeof word === 'object'))
    return malformed('The argument "keywords" must be a list of strings.');
  if (most === undefined) return needsNumber('max_results');
  const query = [question, ...keywords].join(' ').trim();
  if (query === '') return malformed('Say what to search for in "question" or "keywords".');
  const found = (await searchOf(revision, folder))(query, Math.min(most, PASSAGES.most));
  const passages = found.map(({ article, lineStart, lineEnd, text }) => ({
    knowledge_node_id: article.id,
    path: article.path,
    line_start: lineStart,
    line_end: lineEnd,
    text,
  }));
  return { result: { passages }, files: found.map(({ article }) => article.realPath) };
};

function pathMatcher(written: string): (path: string) => boolean {
  const pattern = written
    .trim()
    .replace(/^\.?\//, '')
    .toLowerCase();
  const isGlob = /[*?[{]/.test(pattern);
  const fits = isGlob
    ? compileGlobs([pattern, `**/${pattern}`, `**/${pattern}/**`], { dot: true })
    : undefined;
  return (path) => path.toLowerCase().includes(pattern) || fits?.(path.toLowerCase()) === true;
}

const list: Answerer = async (revision, folder, input) => {
  const pattern = input.pattern ?? '';
  const most = positive(input.max_results, FILES.usual);
  if (typeof pattern !== 'string') return needsText('pattern');
  if (pattern.length > LONGEST_PATTERN)
    return malformed(`"pattern" may have up to ${LONGEST_PATTERN} characters.`);
  if (most === undefined) return needsNumber('max_results');
  const fits = pathMatcher(pattern);
  const found = (await articlesOf(revision, folder)).filter(({ path }) => fits(path));
  const files = found
    .slice(0, Math.min(most, FILES.most))
    .map(({ id, path, lines }) => ({ knowledge_node_id: id, path, lines: lines.length }));
  return { result: { files, total: found.length } };
};

const read: Answerer = async (revision, folder, input) => {
  const id = input.knowledge_node_id;
  const start = positive(input.line_start, 1);
  const end = positive(input.line_end, Infinity);
  if (typeof id !== 'string') return needsText('knowledge_node_id');
  if (start === undefined) return needsNumber('line_start');
  if (end === undefined) return needsNumber('line_end');
  if (end < start) return malformed('"line_end" must not be less than "line_start".');
  const article = (await articlesOf(revision, folder)).find((candidate) => candidate.id === id);
  if (!article)
    return { error: `No file has the id "${id}". Take an id from a search or from ${LIST_KNOWLEDGE.name}.` };
  const { path, lines } = article;
  const length = `"${path}" has ${count(lines.length, 'line')}.`;
  if (start > lines.length) return { error: `There is no line ${start}. ${length}` };
  const text = lines.slice(start - 1, end).join('\n');
  if (text.length > LONGEST_READ)
    return { error: `That is too much to read at once. Search, or ask for fewer lines. ${length}` };
  const range = { line_start: start, line_end: Math.min(end, lines.length) };
  return {
    result: { knowledge_node_id: id, path, ...range, lines: lines.length, text },
    files: [article.realPath],
  };
};

const ANSWERERS: [CanonicalTool, Answerer][] = [
  [SEARCH_KNOWLEDGE, search],
  [LIST_KNOWLEDGE, list],
  [READ_KNOWLEDGE, read],
];

/**
 * The tools over the target's `knowledge` folder at its own revision, or none without one. Each carries
 * the suite's definition where it has one. No file is read until a tool is called.
 */
export function knowledgeTools({ spec, revision }: Target): Tool[] {
  const folder = spec.knowledge;
  if (folder === undefined) return [];
  return ANSWERERS.map(([tool, answer]) => ({
    definition: spec.tools.find(({ name }) => name === tool.name) ?? definitionOf(tool),
    answer: (input) => answer(revision, folder, input),
  }));
}
