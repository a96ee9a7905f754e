import { unzipSync } from 'fflate';
import { z } from 'zod';
import { BridgeError } from './settings';

const MOST_REPORT_BYTES = 64 * 2 ** 20;
const MOST_LISTED = 20;
const MOST_CHARACTERS = 500;

const verdict = z.enum(['PASS', 'FLAG', 'FAIL', 'ERROR']);
const text = z
  .string()
  .transform((all) => (all.length > MOST_CHARACTERS ? `${all.slice(0, MOST_CHARACTERS)}…` : all));

/** The part of report.json that a chat needs. Traces are left behind. */
const schema = z.object({
  schemaVersion: z.literal(1),
  verdict,
  reasons: z.array(text),
  base: z.string().nullable(),
  head: z.string(),
  targets: z.array(
    z.object({
      tool: text,
      type: z.string(),
      verdict,
      confidence: z.string(),
      scores: z.record(z.string(), z.number().nullable()),
      passRate: z.object({ base: z.number().nullable(), head: z.number() }).optional(),
      bannedCalls: z
        .array(z.object({ tool: text, case: text }))
        .transform((all) => all.slice(0, MOST_LISTED))
        .optional(),
      recommendation: text,
      cases: z.array(
        z.object({
          name: text,
          status: z.string(),
          verdict,
          standing: z.boolean().optional(),
          evidence: text,
          explanations: z.array(text).transform((all) => all.slice(0, 3)),
          blame: z.array(z.object({ path: text, startLine: z.number(), endLine: z.number() })),
        }),
      ),
    }),
  ),
});

type Report = z.output<typeof schema>;
type Target = Report['targets'][number];
export type Verdict = Report['verdict'];

export interface Results extends Pick<Report, 'verdict' | 'reasons' | 'base' | 'head'> {
  totals: { targets: number; cases: number; findings: number };
  targets: Omit<Target, 'cases'>[];
  /** Cases that do not pass, gravest first. */
  findings: (Target['cases'][number] & { target: string })[];
}

function parseReport(archive: Uint8Array): Report {
  try {
    const files = unzipSync(archive, {
      filter: ({ name, originalSize }) => name === 'report.json' && originalSize <= MOST_REPORT_BYTES,
    });
    return schema.parse(JSON.parse(new TextDecoder().decode(files['report.json'])));
  } catch {
    throw new BridgeError('The artifact holds no report.json of version 1 and under 64 MiB. Open the run.');
  }
}

function gravest<Item extends { verdict: Verdict }>(items: Item[]): Item[] {
  return ['FAIL', 'ERROR', 'FLAG', 'PASS']
    .flatMap((wanted) => items.filter((item) => item.verdict === wanted))
    .slice(0, MOST_LISTED);
}

export function resultsIn(archive: Uint8Array): Results {
  const { verdict, reasons, base, head, targets } = parseReport(archive);
  const cases = targets.flatMap(({ tool, cases }) => cases.map((item) => ({ target: tool, ...item })));
  const findings = cases.filter((item) => item.verdict !== 'PASS');
  return {
    verdict,
    reasons: reasons.slice(0, MOST_LISTED),
    base,
    head,
    totals: { targets: targets.length, cases: cases.length, findings: findings.length },
    targets: gravest(targets).map(({ cases: _cases, ...target }) => target),
    findings: gravest(findings),
  };
}
