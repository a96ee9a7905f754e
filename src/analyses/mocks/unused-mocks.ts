import { groupBy } from '../../core/collections.js';
import type { Problem } from '../../core/errors.js';
import { isObject, type Json, parseJson } from '../../core/json.js';
import { listOf } from '../../core/wording.js';
import { withVariables } from '../../hosts/variables.js';
import { mockApplies } from '../../match/mock.js';
import type { DecidedCase } from '../../run/case-run.js';
import { type Step, stepsOf } from '../../schema/trace.js';
import { maskPlaceholders } from '../../scrub/placeholder.js';
import type { Scrubber } from '../../scrub/scrubbed.js';
import { allTrials } from '../../stats/case-trials.js';
import type { CaseSpec, HostSpec, Mock } from '../../suite/suite.js';

/** The gateway's agent has tools of its own too, but never sees a call that is mocked. */
const leavesMocksToAgent = ({ traits }: HostSpec): boolean => traits.ownsTools && !traits.usesGateway;

/** What SDKs put around a result, and the two spellings of nothing. */
const WRAPPING = new Set(['result', 'output', 'content', 'type', 'text', 'value', 'error', 'null', 'none']);

/** The same for a value, its JSON in any layout or order, and Python's text of it. */
function wordsOf(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsOf);
  if (isObject(value)) return Object.entries(value).flatMap(wordsOf);
  const parsed = typeof value === 'string' && /^\s*["[{]/.test(value) ? parseJson(value) : undefined;
  if (parsed !== undefined) return wordsOf(parsed);
  const text = maskPlaceholders(String(value)).replace(/\\+[nrt]/g, ' ');
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !WRAPPING.has(word));
}

function wasScrubbed(value: Json): boolean {
  const text = JSON.stringify(value);
  return maskPlaceholders(text) !== text;
}

const answerOf = ({ result, error }: Mock | Step): Json => error ?? result ?? '';

function couldBeFrom(mock: Mock, step: Step): boolean {
  const given = new Set(wordsOf(answerOf(mock)));
  const got = [...new Set(wordsOf(answerOf(step)))];
  if (!wasScrubbed(answerOf(step))) return got.length === given.size && got.every((word) => given.has(word));
  // Scrubbing takes words away, and parts of words.
  const text = [...given].join(' ');
  return got.every((word) => text.includes(word));
}

/** Whether the mock should have answered this call. False where that cannot be told. */
async function covers(mock: Mock, { input }: Step, { vars }: CaseSpec, scrubber: Scrubber): Promise<boolean> {
  if (mock.after) return false;
  if (!mock.when || !input) return !mock.when;
  const when = withVariables(mock.when, vars);
  try {
    // Equal values get equal placeholders.
    return await mockApplies({ when: wasScrubbed(input) ? await scrubber.scrub(when) : when }, input, []);
  } catch {
    return false;
  }
}

/** The tools that a case mocks and whose calls never got a mock. One odd call may be the SDK refusing it. */
async function bypassedTools({ source, trials }: DecidedCase, scrubber: Scrubber): Promise<string[]> {
  const { planned, version } = source;
  const sides = (['base', 'head'] as const).filter((side) => {
    const host = planned[side]?.target.spec.host;
    return host && leavesMocksToAgent(host);
  });
  // Once the head is on another host, there is nothing left to advise.
  if (!sides.includes('head')) return [];
  const answered = sides
    .flatMap((side) => allTrials(trials, side))
    .flatMap(({ trace }) => stepsOf(trace))
    .filter(({ result, error }) => (result ?? error) !== undefined);
  const { spec } = version.case;
  const written = [spec, version.settings].flatMap(({ mocks }) => Object.entries(mocks));
  const bypassed: string[] = [];
  for (const [tool, steps] of groupBy(answered, (step) => step.tool)) {
    const mocks = written.flatMap(([name, own]) => (name === tool ? own : []));
    const pairs = mocks.flatMap((mock) => steps.map((step) => ({ mock, step })));
    if (pairs.some(({ mock, step }) => couldBeFrom(mock, step))) continue;
    const covered = await Promise.all(pairs.map(({ mock, step }) => covers(mock, step, spec, scrubber)));
    if (covered.includes(true)) bypassed.push(tool);
  }
  return bypassed;
}

/** One warning for each suite whose agent ran a tool that the suite mocks. */
export async function unusedMocks(records: readonly DecidedCase[], scrubber: Scrubber): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [path, own] of groupBy(records, ({ source }) => source.planned.suite.path)) {
    const found = await Promise.all(own.map((record) => bypassedTools(record, scrubber)));
    const tools = [...new Set(found.flat())].sort().map((tool) => `"${tool}"`);
    if (tools.length === 0) continue;
    const message =
      `The mocks of ${listOf(tools)} went unused: the agent got other results, so the real ${tools.length > 1 ? 'tools' : 'tool'} ran. ` +
      'This host leaves tools to the agent. Use "host: {run: COMMAND}", which answers mocked calls itself.';
    problems.push({ severity: 'warning', path, message });
  }
  return problems;
}
