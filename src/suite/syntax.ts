import type { z } from 'zod';
import type { JsonObject } from '../core/json.js';
import type { FileSource, Revision } from '../git/revision.js';
import type { Loader } from './loader.js';
import type { Member } from './members.js';
import type { Keys, SettingsLayer, Vocabulary } from './schema/settings.js';
import type { Check, HostTraits, Suite } from './suite.js';
import type { ToolOffer } from './tool-names.js';
import type { At, WrittenFile } from './written-file.js';

/** All that a suite can be written with: the registry, as far as reading needs it. */
export interface Syntax extends Vocabulary {
  hosts: readonly HostSyntax[];
  checks: readonly CheckSyntax[];
}

export interface SuiteFile {
  syntax: Syntax;
  path: string;
  text: string;
  /** The file's entry of `suites:`, which fills what the file does not set. */
  entry?: SettingsLayer;
  /** The config's own `host`, for a file whose format, text and entry name none. */
  defaults?: SettingsLayer;
  /** Which of the file's targets to read, when it has several. */
  member?: Member;
}

/** A file whose name alone does not settle its format. */
export interface UnknownFile {
  revision: FileSource;
  path: string;
  text: string;
  isListed: boolean;
}

/** A hint is for a file of cases that cannot run as it stands: it says what to add. */
export type Recognition = boolean | { hint: string };

export interface SuiteFormat {
  name: string;
  /** Whether a file may be of this format, by its path. One that `suites:` lists needs less of a name. */
  claims(path: string, isListed: boolean): boolean;
  /** Decides by content, where other tools use the same names. */
  recognises?(candidate: UnknownFile): Recognition | Promise<Recognition>;
  /** Reports to the loader. The result is dropped when any problem is an error. */
  read(loader: Loader, file: SuiteFile): Promise<Suite | undefined>;
  /** The names of a file's targets, where it may have several. Each is read as a suite of its own. */
  targets?(loader: Loader, file: SuiteFile): Promise<string[]>;
  /** Its files run as they are, but only once `suites:` lists them. */
  needsOnlyEntry?: boolean;
  /** For `accept`: the way to each case, in order, where a case is a YAML or JSON map that takes `known_failing`. */
  casesIn?(file: WrittenFile): At[];
  /** For `init`: what it takes to run those of its files that `recognises` has a hint for. */
  agents?: AgentFinder;
}

/** For a format whose cases run on an agent of the user's, and not on a prompt. */
export interface AgentFinder {
  /** The agents below a folder, each starting with its path. */
  find(revision: Revision, directory: string): Promise<string[]>;
  /** The `host` of an entry of `suites:`. Without an agent, it holds a blank to fill. */
  hostFor(agent: string | undefined): JsonObject;
  /** What else the user must do. */
  advice: string;
}

/** What a schema's keys were read as. */
export type Written<Schema extends Keys> = z.output<z.ZodObject<Schema>>;

/** How a suite names a host: as `host: KIND`, or as `host: {KIND: …}`. */
export interface HostSyntax<Options = unknown, Schema extends Keys = Keys> {
  kind: string;
  traits: HostTraits;
  /** The keys that it adds to `host`, all optional. One is its kind. Without any, its name is enough. */
  schema?: Schema;
  /** Its name alone is enough too, and `read` is then given no keys. */
  hasDefaults?: boolean;
  /** What it adds to its HostSpec. Undefined after reporting a problem. */
  read?(written: Written<Schema>, file: WrittenFile): Options | undefined;
}

/** How a case or a turn of our own format writes a kind of check. Other formats make their checks themselves. */
export interface CheckSyntax<Schema extends Keys = Keys> {
  /** The keys that it adds, all optional. */
  schema?: Schema;
  /** The checks that those keys state. `at` is the case or the turn. Problems go to the context's file. */
  read?(written: Written<Schema>, at: At, context: CaseContext): Check[] | Promise<Check[]>;
}

/** What a case is read against. */
export interface CaseContext {
  loader: Loader;
  file: WrittenFile;
  /** Undefined when their definitions had errors. */
  testers?: string[];
  /** Tools that are defined or mocked. Empty when the host brings its own. */
  tools: ReadonlySet<string>;
  offer: ToolOffer;
  /** Globs of the tools that `steps.equals` and `steps.only` leave out. */
  ignore: string[];
}
