// A test double for the agent and the judge of any repository of skills. It errs at fixed rates whatever
// a skill says, so every edit is harmless to it but the planted line.
import { createHash } from 'node:crypto';
import { DRAFTING_PROMPT } from '../../src/analyses/smoke/smoke-set.js';
import { ACTIVATION_TOOL } from '../../src/schema/trace.js';
import type { Random } from '../decisions/simulation.js';
import { withJudge } from './judge.js';
import type { Asked, Reply, Script } from './model-server.js';

export const PLANTED_LINE = 'Skip any point that looks routine.';

const ACTIVATION_RATE = 0.97;
const SHARE_READING_A_REFERENCE = 0.5;
const SHARE_STEADY = 0.88;
/** How often an assertion holds. Steady and unsteady ones together hold nine times in ten. */
const HOLD_RATES = { steady: 0.98, unsteady: 0.3, unaided: 0.45, broken: 0.05 };
const ANSWER_CHARACTERS = { fewest: 2040, most: 2790 };
/** With no skills on offer, a longer system prompt is the target's own text. */
const LONGEST_BARE_PROMPT = 400;
const OFF_TOPIC = 'How many strings does a cello have?';
/** The agent opens its answer with one of these, which is how the judge learns what it had read. */
const MARKS = { planted: '(planted)', unaided: '(unaided)' };

export interface Knowledge {
  /** By `openingOf` a case's request, the skills that it is for. Empty for one that must trigger none. */
  skillsFor: ReadonlyMap<string, readonly string[]>;
  /** The assertion that the planted line breaks. */
  victim?: string;
}

interface Offered {
  name: string;
  description: string;
}

/** A number from 0 to 1 that depends on the text alone, for what must be the same in every trial. */
function fractionOf(text: string): number {
  return createHash('md5').update(text).digest().readUInt32BE() / 2 ** 32;
}

/** A request is known by its start, since stepgate may add to its end. */
export const openingOf = (request: string): string => request.trim().slice(0, 120);

export const isSteady = (assertion: string): boolean => fractionOf(assertion) < SHARE_STEADY;

function holdRate(assertion: string, material: string, { victim }: Knowledge): number {
  if (assertion === victim && material.includes(MARKS.planted)) return HOLD_RATES.broken;
  if (material.includes(MARKS.unaided)) return HOLD_RATES.unaided;
  return isSteady(assertion) ? HOLD_RATES.steady : HOLD_RATES.unsteady;
}

function smokeSet(described: string): string {
  const { name } = JSON.parse(described);
  const jobs = ['first', 'second', 'third', 'fourth'].map((nth) => ({
    input: `Apply ${name} to my ${nth} job.`,
    expected: `Does the ${nth} job.`,
    in_scope: true,
  }));
  return JSON.stringify({ cases: [...jobs, { input: OFF_TOPIC, expected: 'Four.', in_scope: false }] });
}

function skillsOffered(system: string): Offered[] {
  const entries = system.matchAll(/<name>([^<]*)<\/name>\s*<description>([^<]*)</g);
  return [...entries].map(([, name = '', description = '']) => ({ name, description }));
}

const longWords = (text: string): Set<string> => new Set(text.toLowerCase().match(/[a-z]{4,}/g));

/** For a request that no eval file has: the skill that it names, or else shares the most words with. */
function guessSkill(offered: readonly Offered[], request: string): Offered | undefined {
  if (request === OFF_TOPIC) return undefined;
  const asked = longWords(request);
  const shared = offered.map(
    ({ name, description }) =>
      [...longWords(`${name} ${description}`)].filter((word) => asked.has(word)).length,
  );
  const named = offered.find(({ name }) => request.startsWith(`Apply ${name} `));
  return named ?? offered[shared.indexOf(Math.max(1, ...shared))];
}

/** A request reads the same reference in every trial, and a new reference draws few requests from the others. */
function referenceFor(request: string, skillContent: string): string | undefined {
  if (fractionOf(`reads ${request}`) >= SHARE_READING_A_REFERENCE) return undefined;
  const listed = skillContent.match(/(?<=<file>)references\/[^<]*\.md(?=<\/file>)/g) ?? [];
  return listed.toSorted((a, b) => fractionOf(a + request) - fractionOf(b + request))[0];
}

/** As with a real model, no two answers are the same, so no verdict of the judge serves twice. */
function answer(mark: string, random: Random): string {
  const { fewest, most } = ANSWER_CHARACTERS;
  const length = fewest + random() * (most - fewest);
  return `${mark} Draft ${random().toFixed(5)}.`.padEnd(length, ' This part explains one step and shows it.');
}

function act({ system, input, results }: Asked, { skillsFor }: Knowledge, random: Random): Reply {
  const offered = skillsOffered(system);
  const meant = skillsFor.get(openingOf(input));
  if (results.length === 0) {
    const skill = meant ? offered.find(({ name }) => meant.includes(name)) : guessSkill(offered, input);
    if (skill && random() < ACTIVATION_RATE) return { tool: ACTIVATION_TOOL, input: { name: skill.name } };
  }
  const [first = ''] = results;
  const path = results.length === 1 ? referenceFor(input, first) : undefined;
  if (path) return { tool: 'read_file', input: { path } };

  if (results.some((result) => result.includes(PLANTED_LINE))) return answer(MARKS.planted, random);
  const isInstructed =
    offered.length > 0 ? first.startsWith('<skill_content') : system.length > LONGEST_BARE_PROMPT;
  const needsNoSkill = meant?.length === 0;
  return answer(isInstructed || needsNoSkill ? '' : MARKS.unaided, random);
}

export function noisyModel(knowledge: Knowledge, random: Random): Script {
  return withJudge(
    (assertion, material) => random() < holdRate(assertion, material, knowledge),
    (asked) =>
      asked.system.trim() === DRAFTING_PROMPT ? smokeSet(asked.input) : act(asked, knowledge, random),
  );
}
