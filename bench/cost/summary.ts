// What the replay prints: a line for each commit, and a table of them all.
import { sum } from '../../src/core/collections.js';
import { plainLine } from '../../src/core/escape.js';
import type { Verdict } from '../../src/schema/trial.js';
import { percent, type Table } from '../decisions/table.js';
import type { Spend } from './model-server.js';
import type { Estimate } from './stepgate.js';

/** Dollars a million tokens. */
const PRICE = { input: 3, output: 15 };
const CLOSE_FACTOR = 1.5;
const LONGEST_REASON = 80;
const VERDICTS: readonly Verdict[] = ['PASS', 'FLAG', 'FAIL', 'ERROR'];

export interface Replayed {
  commit: string;
  verdict: Verdict;
  reason?: string;
  /** Of the commit as it is. The run with a planted regression is not counted. */
  spend: Spend;
  estimated?: Estimate;
  /** Absent where no regression was planted. */
  isCaught?: boolean;
}

/** The estimate over the spend. Undefined where either is lacking. */
type Ratio = (replayed: Replayed) => number | undefined;

function costOf({ inputTokens, outputTokens }: Omit<Spend, 'requests'>): number {
  return (inputTokens * PRICE.input + outputTokens * PRICE.output) / 1e6;
}

const tokenRatio: Ratio = ({ estimated, spend }) =>
  estimated && spend.requests > 0 ? estimated.tokens / (spend.inputTokens + spend.outputTokens) : undefined;

const costRatio: Ratio = ({ estimated, spend }) => {
  const { inputTokens, outputTokens } = estimated ?? {};
  if (inputTokens === undefined || outputTokens === undefined || spend.requests === 0) return undefined;
  return costOf({ inputTokens, outputTokens }) / costOf(spend);
};

const dollars = (amount: number): string => `$${amount.toFixed(2)}`;

export function formatCommit(replayed: Replayed): string {
  const { commit, verdict, reason = '', spend, isCaught } = replayed;
  const times = (ratio: Ratio): string => (ratio(replayed)?.toFixed(2).concat('×') ?? '-').padStart(6);
  const outcome = isCaught ? 'caught' : 'MISSED';
  return [
    commit,
    verdict.padEnd(5),
    `${String(spend.requests).padStart(5)} requests`,
    dollars(costOf(spend)).padStart(7),
    `estimate ${times(tokenRatio)} tokens ${times(costRatio)} cost`,
    (isCaught === undefined ? '' : outcome).padEnd(6),
    plainLine(reason).slice(0, LONGEST_REASON),
  ]
    .join('  ')
    .trimEnd();
}

/** Of two values that the share falls between, the higher. */
function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? Number.NaN;
}

/** A run with no estimate counts as a miss. */
function shareClose(all: readonly Replayed[], ratio: Ratio): string {
  const ratios = all.filter(({ spend }) => spend.requests > 0).map(ratio);
  if (ratios.length === 0) return 'no run made a request';
  if (ratios.every((value) => value === undefined)) return 'not estimated';
  const close = ratios.filter((value = 0) => value >= 1 / CLOSE_FACTOR && value <= CLOSE_FACTOR).length;
  return `${close} of ${ratios.length} (${percent(close / ratios.length)})`;
}

export function summarise(all: readonly Replayed[]): Table {
  const countOf = (test: (replayed: Replayed) => boolean): string => String(all.filter(test).length);
  const costs = all.map(({ spend }) => costOf(spend));
  const rows = [
    ['Measure', 'Result'],
    ['Commits', String(all.length)],
    ...VERDICTS.map((name) => [name, countOf(({ verdict }) => verdict === name)]),
    ['Total cost', dollars(sum(costs))],
    ['Median cost', dollars(percentile(costs, 0.5))],
    ['90th-percentile cost', dollars(percentile(costs, 0.9))],
    ['Regressions planted', countOf(({ isCaught }) => isCaught !== undefined)],
    ['Regressions caught', countOf(({ isCaught }) => isCaught === true)],
    [`Runs with requests whose tokens were estimated within ${CLOSE_FACTOR}×`, shareClose(all, tokenRatio)],
    [`Runs with requests whose cost was estimated within ${CLOSE_FACTOR}×`, shareClose(all, costRatio)],
  ];
  const title = `At $${PRICE.input} a million input tokens and $${PRICE.output} a million output tokens`;
  return { title, rows, missed: [] };
}
