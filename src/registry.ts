// Everything that can be plugged in. A new format, host, check or provider is one more line here.

import type { CheckKind } from './checks/check-kind.js';
import {
  ASSERTION_CHECK,
  EXPECTED_OUTPUT_CHECK,
  STEPS_SEMANTIC_CHECK,
  TESTER_CHECK,
} from './checks/judged.js';
import { OUTPUT_CHECK } from './checks/output.js';
import { STANDARD_CHECK } from './checks/standard/check.js';
import { STEPS_CHECK } from './checks/steps.js';
import { memoised } from './core/collections.js';
import { InputError } from './core/errors.js';
import { PROMPT_FILE_FORMAT } from './formats/prompt-file/read-suite.js';
import { SKILL_EVALS_FORMAT } from './formats/skill-evals/read-suite.js';
import { OWN_FORMAT } from './formats/stepgate/read-suite.js';
import { CSV_FORMAT, JSONL_FORMAT } from './formats/table/read-suite.js';
import { BUILT_IN_HOST } from './hosts/built-in/host.js';
import { CLAUDE_CODE_HOST, CODEX_HOST } from './hosts/coding-agent/host.js';
import { COMMAND_HOST } from './hosts/command/host.js';
import { GATEWAY_HOST } from './hosts/gateway/host.js';
import type { Host } from './hosts/host.js';
import type { Provider } from './model/provider.js';
import { ANTHROPIC_PROVIDER } from './model/providers/anthropic/anthropic.js';
import { OPENAI_EMBEDDINGS_PROVIDER } from './model/providers/openai/embeddings.js';
import { OPENAI_CHAT_PROVIDER, OPENAI_RESPONSES_PROVIDER } from './model/providers/openai/openai.js';
import { PROMPTFOO_CHECK } from './promptfoo/checks/check.js';
import { PROMPTFOO_FORMAT } from './promptfoo/format/read-suite.js';
import { PROMPTFOO_PROMPT } from './promptfoo/format/target.js';
import type { ModelSpec } from './suite/config.js';
import { type CaseSpec, type Check, checksOf, type HostSpec } from './suite/suite.js';
import type { SuiteFormat } from './suite/syntax.js';
import type { TemplateReader } from './target/target.js';
import { TIMBAL_SPAN_CHECK } from './timbal/checks/span-check.js';
import { TIMBAL_TURN_CHECK } from './timbal/checks/turn-check.js';
import { TIMBAL_FORMAT } from './timbal/format/read-suite.js';
import { TIMBAL_HOST } from './timbal/host/host.js';

export const REGISTRY: {
  formats: readonly SuiteFormat[];
  templates: readonly TemplateReader[];
  hosts: readonly Host[];
  checks: readonly CheckKind[];
  providers: readonly Provider[];
} = {
  // The first that claims and recognises a file reads it.
  formats: [
    PROMPT_FILE_FORMAT,
    PROMPTFOO_FORMAT,
    TIMBAL_FORMAT,
    OWN_FORMAT,
    SKILL_EVALS_FORMAT,
    CSV_FORMAT,
    JSONL_FORMAT,
  ],
  templates: [PROMPTFOO_PROMPT],
  hosts: [BUILT_IN_HOST, COMMAND_HOST, TIMBAL_HOST, CLAUDE_CODE_HOST, CODEX_HOST, GATEWAY_HOST],
  // A case's checks are read in this order, which stored trials and marks depend on. Add to the end.
  checks: [
    STEPS_CHECK,
    STEPS_SEMANTIC_CHECK,
    OUTPUT_CHECK,
    EXPECTED_OUTPUT_CHECK,
    ASSERTION_CHECK,
    STANDARD_CHECK,
    TESTER_CHECK,
    TIMBAL_SPAN_CHECK,
    TIMBAL_TURN_CHECK,
    PROMPTFOO_CHECK,
  ],
  // The `api-key` and `base-url` inputs belong to the vendor of the first.
  providers: [
    OPENAI_CHAT_PROVIDER,
    OPENAI_RESPONSES_PROVIDER,
    ANTHROPIC_PROVIDER,
    OPENAI_EMBEDDINGS_PROVIDER,
  ],
};

/** Only a stored file, written by a later release, can name a kind that is not listed. */
function ofKind<T extends { kind: string }>(list: readonly T[], kind: string): T {
  const found = list.find((entry) => entry.kind === kind);
  if (found) return found;
  throw new InputError(`This stepgate does not know the kind "${kind}". Upgrade stepgate.`);
}

export function hostOf({ kind }: HostSpec): Host {
  return ofKind(REGISTRY.hosts, kind);
}

export function checkKindOf({ kind }: Check): CheckKind {
  return ofKind(REGISTRY.checks, kind);
}

/** The models that a case's checks name to judge them. */
export function judgesOf(spec: CaseSpec): ModelSpec[] {
  return checksOf(spec).flatMap((check) => checkKindOf(check).judges?.(check) ?? []);
}

/** Whether grading a trial of this case may call the suite's judge, or one of its Testers. */
export const needsJudge = memoised((spec: CaseSpec): boolean =>
  checksOf(spec).some((check) => checkKindOf(check).needsJudge(check)),
);
