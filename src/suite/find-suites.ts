import { posix } from 'node:path';
import type { Revision } from '../git/revision.js';
import type { Config, SuiteEntry } from './config.js';
import { FORMATS, OWN_FORMAT } from './formats.js';

export interface SuiteSource {
  path: string;
  format: string;
  entry?: SuiteEntry;
}

const INSTALLED = /(^|\/)node_modules\//;

/** The suites below a folder and those that the config lists, sorted by path. Reads no file. */
export async function findSuites(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<SuiteSource[]> {
  const prefix = posix.join(directory, './').replace(/^\.\/$/, '');
  const sources = new Map<string, SuiteSource>();
  for (const path of await revision.paths()) {
    const format = path.startsWith(prefix) && formatOf(path);
    if (format && !INSTALLED.test(path)) sources.set(path, { path, format });
  }
  for (const entry of config.suites) {
    sources.set(entry.cases, { path: entry.cases, format: formatOf(entry.cases) ?? OWN_FORMAT.name, entry });
  }
  return [...sources.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

function formatOf(path: string): string | undefined {
  return FORMATS.find((format) => format.claims(path))?.name;
}
