import type { Revision } from '../git/revision.js';
import type { Loader } from './loader.js';
import { readOwnSuite } from './read-own-suite.js';
import type { SettingsLayer } from './settings-layer.js';
import type { Suite } from './suite.js';
import { recogniseTimbal } from './timbal-dialect.js';

export interface SuiteFile {
  path: string;
  text: string;
  /** The file's entry of `suites:`, which fills what the file does not set. */
  entry?: SettingsLayer;
}

/** A file whose name alone does not settle its format. */
export interface Candidate {
  revision: Revision;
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
  recognises?(candidate: Candidate): Recognition | Promise<Recognition>;
  /** Reports to the loader. The result is dropped when any problem is an error. */
  read(loader: Loader, file: SuiteFile): Promise<Suite | undefined>;
}

/** Also the format of a listed file that no other format claims. */
export const OWN_FORMAT: SuiteFormat = {
  name: 'stepgate',
  claims: (path) => path.endsWith('.eval.yaml') || path.endsWith('.eval.yml'),
  read: readOwnSuite,
};

/** The first that claims and recognises a file reads it. */
export const FORMATS: readonly SuiteFormat[] = [
  {
    name: 'timbal',
    claims: (path, isListed) =>
      isListed ? /\.ya?ml$/.test(path) : /(^|\/)eval[^/]*\.yaml$|eval\.yaml$/.test(path),
    recognises: recogniseTimbal,
    read: async (...args) => (await import('./timbal/read-timbal.js')).readTimbalSuite(...args),
  },
  OWN_FORMAT,
];
