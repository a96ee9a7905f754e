import type { Report, RunUsage } from './report.js';

export const COVERAGE_VERSION = 1;

export type GuardStatus = 'guarded' | 'unguarded' | 'undecided';

export interface InstructionCoverage {
  /** From the repository root. */
  path: string;
  startLine: number;
  endLine: number;
  text: string;
  status: GuardStatus;
  /** Case names. */
  guardedBy: string[];
}

/** A whole file, in order: its instructions, and the text between them. */
export interface FileCoverage {
  path: string;
  parts: (InstructionCoverage | string)[];
}

/** What came of `--draft`. Each unguarded instruction counts once. */
export interface DraftTally {
  kept: number;
  dropped: number;
  /** A stop or an error came first. */
  unreached: number;
  /** The new suite, from the repository root. */
  path?: string;
}

export interface TargetCoverage {
  tool: string;
  files: FileCoverage[];
  notes: string[];
  drafts?: DraftTally;
}

/** What `stepgate coverage` found. */
export interface Coverage extends Pick<Report, 'notes' | 'stop'> {
  targets: TargetCoverage[];
  /** Why cases could not be evaluated, apart from a stop. */
  errors: string[];
  usage: Omit<RunUsage, 'seconds'>;
}

export function instructionsOf(files: readonly FileCoverage[]): InstructionCoverage[] {
  return files.flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string'));
}

/** What `--json` prints. */
export function coverageJson({ targets, ...rest }: Coverage): object {
  return {
    schemaVersion: COVERAGE_VERSION,
    targets: targets.map(({ files, ...target }) => ({ ...target, instructions: instructionsOf(files) })),
    ...rest,
  };
}
