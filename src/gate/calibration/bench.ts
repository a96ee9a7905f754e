import { digest } from '../../core/digest.js';
import type { ModelSpec } from '../../suite/config.js';
import type { CaseExam, Tester } from '../../suite/suite.js';
import { modelIdentity } from '../plan/examinees.js';
import type { Paper, PlannedSuite } from '../plan/plan.js';

/** Who judges a suite: the judge's model, and the Testers by name. */
export interface Bench {
  spec?: ModelSpec;
  testers: Record<string, Tester>;
}

export function benchOf({ base, head }: PlannedSuite, { settings }: Paper): Bench {
  return { spec: settings.judge ?? base?.model ?? head.model, testers: settings.testers };
}

/** Equal for two benches that judge this exam alike. */
export function benchFingerprint({ spec, testers }: Bench, { checks, turns }: CaseExam): string {
  const used = [...checks, ...turns.flatMap((turn) => turn.checks)].flatMap((check) => {
    const tester = check.kind === 'tester' ? testers[check.tester] : undefined;
    return tester ? [{ ...tester, model: modelIdentity(tester.model) }] : [];
  });
  // Short, or the scrubber might take it for a key.
  return digest(modelIdentity(spec), used).slice(0, 12);
}
