import type { Loader } from './loader.js';
import { readOwnSuite } from './read-own-suite.js';
import type { SettingsLayer } from './settings-layer.js';
import type { Suite } from './suite.js';

export interface SuiteFile {
  path: string;
  text: string;
  /** The file's entry of `suites:`, which fills what the file does not set. */
  entry?: SettingsLayer;
}

export interface SuiteFormat {
  name: string;
  /** Whether a file is a suite of this format, by its path alone. */
  claims(path: string): boolean;
  /** Reports to the loader. The result is dropped when any problem is an error. */
  read(loader: Loader, file: SuiteFile): Promise<Suite | undefined>;
}

/** Also the format of a listed file that no other format claims. */
export const OWN_FORMAT: SuiteFormat = {
  name: 'stepgate',
  claims: (path) => path.endsWith('.eval.yaml') || path.endsWith('.eval.yml'),
  read: readOwnSuite,
};

/** The first that claims a path reads it. */
export const FORMATS: readonly SuiteFormat[] = [OWN_FORMAT];
