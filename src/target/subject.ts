import type { Problem } from '../core/problem.js';
import type { Revision } from '../git/revision.js';
import type { SubjectSpec, TargetType } from '../suite/suite.js';

/** One side's target, read from its revision without running anything. */
export interface Subject {
  spec: SubjectSpec;
  revision: Revision;
  type: TargetType;
  /** How reports name the target: its path, `path#CONSTANT` or its command. */
  label: string;
  name: string;
  description: string;
  /** The text that the model is given. Empty when only running a command yields it. */
  instructions: string;
  /** Every file that it was built from or that the agent may read, symlinks and their targets alike. */
  files: string[];
  /** Equal when the model can see no difference. Leaves out the model's name and the other skills. */
  fingerprint: string;
  /** Covers the names and descriptions of the other skills on offer. */
  catalogFingerprint: string;
  /** A trial runs the repository's own code. */
  runsCode: boolean;
  /** The case can be run without the target. */
  hasControl: boolean;
  warnings: Problem[];
}
