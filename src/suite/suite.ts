import type { Json, JsonObject } from '../core/json.js';
import type { MockConditions } from '../match/mock.js';
import type { TargetType } from '../schema/report.js';
import type { Message } from '../schema/trace.js';
import type { ModelSpec } from './config.js';
import type { Member } from './members.js';

/** A prompt that another tool's file names, and whose format reads and renders it. */
export interface TemplateRef {
  kind: 'template';
  format: string;
  label: string;
  /** The file that names it. */
  path: string;
  /** The files that hold it. */
  paths: string[];
  prompt: Member;
  /** Shared variables that are part of the prompt, though only the cases' own values name them. */
  varNames: string[];
  /** Files that are part of the prompt, though single cases name them. */
  varFiles: string[];
}

export type TargetRef =
  | TemplateRef
  /** Joined in order. A skill is its `SKILL.md`. */
  | { kind: 'files'; paths: string[] }
  | { kind: 'constant'; path: string; name: string }
  | { kind: 'render'; command: string }
  /** A server that speaks over stdio or, with `url`, over HTTP. `tool` narrows the target to one tool. */
  | { kind: 'mcp'; command: string; url?: string; tool?: string };

/** What the planner must know of a host without running it. */
export interface HostTraits {
  /** A trial starts programs in a checkout, so it depends on the whole tree and is refused to a fork. */
  runsCode: boolean;
  /** The agent has tools that the suite does not list. */
  ownsTools: boolean;
  /** The agent calls a model by itself, so none need be named. */
  ownsModel: boolean;
  /** Those calls pass through our model client. Without it, the agent's usage is charged afterwards. */
  usesGateway?: true;
  /** The agent reads the target from the checkout, so its control runs with those files emptied. */
  readsTarget: boolean;
}

/** A suite's `host`. Each host adds its own options, as plain data. */
export interface HostSpec {
  kind: string;
  traits: HostTraits;
  /** A shell command that it runs. The files that this names count as part of the target. */
  command?: string;
  /** The agent's own file, which is also the target unless the suite names one. */
  path?: string;
}

/** Whether the agent's model calls are out of our sight, so that they can be neither counted nor shared one by one. */
export function callsModelDirectly({ traits }: HostSpec): boolean {
  return traits.ownsModel && !traits.usesGateway;
}

export const BUILT_IN: HostSpec = {
  kind: 'built-in',
  traits: { runsCode: false, ownsTools: false, ownsModel: false, readsTarget: false },
};

/** One thing that a case expects. Each kind adds its own fields, as plain data. */
export interface Check {
  kind: string;
}

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: JsonObject;
  strict?: boolean;
}

/** What a suite says of its target. Each side takes it from its own revision. */
export interface TargetSpec {
  ref: TargetRef;
  /** Inferred from the target when unset. */
  type?: TargetType;
  tools: ToolDefinition[];
  /** A folder that the knowledge-base tools search. */
  knowledge?: string;
  model?: ModelSpec;
  host: HostSpec;
  /** Run once in each side's checkout. */
  setup?: string;
}

/** An answer to a tool call. The first whose conditions hold is used. */
export interface Mock extends MockConditions {
  result?: Json;
  error?: string;
}

export interface Tester {
  purpose?: string;
  model?: ModelSpec;
  prompt: string;
  /** The top score. */
  scale: number;
  /** With these it replies in free text, and its prompts take `{{completion}}` and the case's `{{vars}}`. */
  choices?: Choice[];
  /** Goes with `choices`. */
  system?: string;
}

/** A reply that a Tester may give. It passes when its score is above 0. */
export interface Choice {
  choice: string;
  score: number;
}

/** What a suite's cases share. Both sides take it from the head. */
export interface CaseSettings {
  surface: 'auto' | 'plugin' | 'slash';
  /** By tool name. */
  mocks: Record<string, Mock[]>;
  testers: Record<string, Tester>;
  judge?: ModelSpec;
  /** Set only for a case that has a `user`, and only when a file names a simulator or a judge. */
  simulator?: ModelSpec;
  /** Globs of the skills to offer beside the target. */
  catalog?: string[];
  /** Arguments that diffs leave out: globs of `argument` or `tool.argument`. */
  ignoreArguments: string[];
  /** Tool calls in one turn before the built-in host stops the agent. */
  maxSteps: number;
  timeoutSeconds: number;
}

export interface CaseTurn {
  input: string;
  /** On this turn's steps and output alone. */
  checks: Check[];
}

/** The highest `max_turns`. */
export const MOST_TURNS = 100;

/** A user whom a model plays, once the written turns are over. */
export interface UserSpec {
  goal: string;
  /** The written turns count toward it. */
  maxTurns: number;
}

/** All of a case that can change a trial's outcome. */
export interface CaseSpec {
  history: Message[];
  vars: Record<string, string>;
  /** The workspace: text by path. */
  files: Record<string, string>;
  /** Tried before the suite's. */
  mocks: Record<string, Mock[]>;
  /** At least one. */
  turns: CaseTurn[];
  user?: UserSpec;
  /** On all the steps and the last output. */
  checks: Check[];
  /** The checks are another tool's, so their text is neither normalised nor filled when grading. */
  matchesAsWritten?: boolean;
  shouldTrigger?: boolean;
  limits?: { steps?: number; tokens?: number; seconds?: number };
  verify?: string;
  /** Globs of tools that diffs leave out. */
  ignoreTools: string[];
  /** Keyword arguments for the agent, beside the prompt, or what fills a template. */
  params?: JsonObject;
  /** `path::name`, from the repository root, when this case runs another agent than its suite's. */
  runnable?: string;
  /** The `files` that are sent with the prompt, in order. A binary one is stored as a data URL. */
  attachments?: string[];
  /** Variables that the case sets for the agent's process. */
  env?: Record<string, string>;
}

/** Of a case that brings a prompt of its own to the target: that prompt, and the test that the rest of the case is. */
export interface OwnPrompt {
  /** Each as the path of its file, or as its text. */
  sources: string[];
  /** A digest of its other inputs. */
  request: string;
  /** Digests of them as written, since a check may quote the prompt once its variables are filled. */
  expectations: string[];
}

export interface Case {
  name: string;
  description?: string;
  line: number;
  tags: string[];
  knownFailing?: string;
  /** One miss of a deterministic check on the head is FAIL. */
  isCritical?: boolean;
  spec: CaseSpec;
  ownPrompt?: OwnPrompt;
  /** A Timbal test's `input`, `expected_steps` and `expected_output`, as summary.json shows them. */
  origin?: JsonObject;
}

export interface Suite {
  path: string;
  format: string;
  description?: string;
  /** The line of `target`, when this file names it. */
  targetLine?: number;
  /** Written to measure, not to pass, so it is judged by assertion and its debt does not block. */
  isBenchmark: boolean;
  target: TargetSpec;
  settings: CaseSettings;
  control?: boolean;
  /** Globs of other files whose change runs the suite. */
  dependsOn: string[];
  /** The files that were read to build this, itself included. */
  files: string[];
  cases: Case[];
}

/** The files that a target names. None when a command or a server gives its text. */
export function targetPaths(target: TargetRef | undefined): string[] {
  if (target?.kind === 'files' || target?.kind === 'template') return target.paths;
  return target?.kind === 'constant' ? [target.path] : [];
}

/** The checks on the whole case, and then those on its turns. */
export function checksOf({ checks, turns }: Pick<CaseSpec, 'checks' | 'turns'>): Check[] {
  return [...checks, ...turns.flatMap((turn) => turn.checks)];
}

/** One form of a case, with the settings that it is run under. */
export interface CaseVersion {
  case: Case;
  settings: CaseSettings;
}
