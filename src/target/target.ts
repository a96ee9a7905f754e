import type { Problem } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import type { FileChange, Revision } from '../git/revision.js';
import type { TargetType } from '../schema/report.js';
import type { ModelSpec } from '../suite/config.js';
import type { CaseSpec, TargetSpec, TemplateRef } from '../suite/suite.js';
import type { Permissions } from './frontmatter.js';
import type { Skill } from './skill.js';
import type { Plugin } from './skill-files.js';

/** What a target says, as its type's loader reads it. */
interface TargetBody {
  /** How reports name the target: its path, `path#CONSTANT` or its command. */
  label: string;
  name: string;
  /** The text that the model is given. Empty when only running a command yields it. */
  instructions: string;
  /** Set for a skill. `others` are those on offer beside it, each under a name of its own. */
  skills?: { own: Skill; others: Skill[]; plugin: Plugin };
  /** What its frontmatter lets a real host do, and its wrapper's. */
  permissions?: Permissions[];
  agent?: Agent;
  /** A slash command itself, or the `commands/<name>.md` wrapper of a skill or agent. */
  command?: SlashCommand;
  /** Set for a `.prompt.yml` file. */
  chat?: ChatPrompt;
  /** Set for another tool's template. */
  template?: Template;
  /** The model that the target's own file names. */
  model?: ModelSpec;
}

/** One side's target, read from its revision without running anything. */
export interface Target extends TargetBody {
  spec: TargetSpec;
  revision: Revision;
  type: TargetType;
  description: string;
  /** Every file that it was built from or that the agent may read, symlinks and their targets alike. */
  files: string[];
  /** As it was loaded with. */
  caseFiles?: LoadOptions['caseFiles'];
  /** The real paths of the files whose text every conversation opens with. A skill or command has none. */
  promptFiles: string[];
  /** Equal when the model can see no difference. Leaves out the model's name and the other skills. */
  fingerprint: string;
  /** The part of `fingerprint` that the model sees before the target is activated. */
  triggerFingerprint: string;
  /** Covers the names and descriptions of the other skills on offer. */
  catalogFingerprint: string;
  /**
   * Covers the rest of what the agent can reach: the other skills' contents, ignored files, and `caseFiles`.
   * It keys a trial, but a difference in it does not by itself run a suite.
   */
  reachFingerprint: string;
  /** Covers all that a trial without the target can see, so that editing the target keeps its control. */
  controlFingerprint: string;
  /** What those digests were made from, for the keys of older recordings. */
  content: Pick<TargetContent, 'visible' | 'visibleToControl'> &
    Record<'code' | 'knowledge', [string, string][]>;
  /** A trial runs the repository's own code. */
  runsCode: boolean;
  /** The case can be run without the target. */
  hasControl: boolean;
  warnings: Problem[];
}

export interface LoadOptions {
  /** The prompt files that a case of either side names, each with the place where this side reads it. */
  caseFiles?: ReadonlyMap<string, [Revision, string]>;
  /** Resource files whose change runs nothing. The agent may still read them. */
  isIgnored(path: string): boolean;
  /** Where commands run, from the repository root. The default is the root. */
  directory?: string;
  /** From the baseline to the head. It tells a script that is new from one that set-up builds. */
  changes?: readonly FileChange[];
}

/** What every loader of a target reads from. */
export interface LoadContext {
  revision: Revision;
  spec: TargetSpec;
  /** The `SKILL.md` paths of the skills to offer beside a skill. */
  catalog: readonly string[];
  options: LoadOptions;
  templates: readonly TemplateReader[];
}

/** The part of a target that depends on its type. */
export interface TargetContent extends TargetBody, Partial<Pick<Target, 'description' | 'warnings'>> {
  /** The files that it was built from or that the agent may read, before symlinks are followed. */
  paths: string[];
  /** Plain data for what the model can see of the target. Version 1 recordings hash it, so its shape is frozen. */
  visible: unknown;
  /** The rest of what the model can see. */
  alsoVisible?: unknown;
  /** What of the target still shapes a trial without it. */
  visibleToControl?: unknown;
}

export interface Agent {
  /** As the frontmatter names them. Unset allows every tool. */
  tools?: string[];
  disallowedTools: string[];
  preloaded: Skill[];
}

export interface PromptMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** The messages that a case is sent as. The last is the user's. */
export type Template = (caseSpec: CaseSpec, model: ModelSpec | undefined) => Promise<PromptMessage[]>;

/** Loads the templates of one format. */
export interface TemplateReader {
  format: string;
  /** As `loadTarget` does, it gives undefined for a prompt that is not there and rejects for a broken one. */
  load(revision: Revision, ref: TemplateRef, options: LoadOptions): Promise<TargetContent | undefined>;
}

/** What a `.prompt.yml` file sends. */
export interface ChatPrompt {
  /** The start of the conversation, without `turn`. */
  opening: PromptMessage[];
  /** The file's last message, when it is the user's. It replaces the case's first input. */
  turn?: string;
  parameters: { maxTokens?: number | null; temperature?: number | null; topP?: number | null };
  /** As the Responses API words it. */
  format?: JsonObject;
}

/** What typing `/name` expands to. */
export interface SlashCommand {
  realPath: string;
  name: string;
  body: string;
  /** Names for the arguments, by position. */
  argumentNames: string[];
  /** The repository's files that the body mentions. */
  references: { mention: string; realPath: string; text: string }[];
}

/** One side of a suite: its target, and the model that it runs on. */
export interface Variant {
  target: Target;
  model?: ModelSpec;
}
