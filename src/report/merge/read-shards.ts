import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { isObject, parseJson } from '../../core/json.js';
import { decodeText } from '../../core/text.js';
import { figure } from '../../core/wording.js';
import type { GateOptions } from '../../plan/options.js';
import { scrubberFor } from '../../run/scrubber.js';
import { type Report, reportSchema } from '../../schema/report.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { errorReport, scrubReport } from '../assemble/report.js';
import { type FoundReport, mergeReports } from './merge.js';

const REPORT = 'report.json';
/** A report is parsed from one string, and more than one copy of that must fit in memory. */
const MOST_MEBIBYTES = 256;

/** A folder's own report, or those of the folders in it, which is how artifacts are downloaded. */
async function reportFiles(folder: string, depth = 2): Promise<string[]> {
  if (folder.endsWith('.json')) return [folder];
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  if (entries.some(({ name }) => name === REPORT)) return [join(folder, REPORT)];
  const inner = depth > 0 ? entries.filter((entry) => entry.isDirectory()) : [];
  return (await Promise.all(inner.map(({ name }) => reportFiles(join(folder, name), depth - 1)))).flat();
}

async function readReport(place: string): Promise<FoundReport> {
  const mebibytes = await stat(place).then(
    ({ size }) => Math.ceil(size / 2 ** 20),
    () => 0,
  );
  if (mebibytes > MOST_MEBIBYTES) {
    throw new InputError(
      `${place} is ${figure(mebibytes)} MiB, and a report of at most ${MOST_MEBIBYTES} MiB can be merged. ` +
        'Run it again with this release, or in more shards.',
    );
  }
  const value = parseJson(await readFile(place).then(decodeText, () => ''));
  if (isObject(value) && typeof value.schemaVersion === 'number' && value.schemaVersion > 1) {
    throw new InputError(`${place} was written by a newer stepgate. Merge it with the release that ran it.`);
  }
  const issue = reportSchema.safeParse(value).error?.issues[0];
  if (!issue) return { place, report: value as unknown as Report };
  const fault =
    value === undefined ? 'it is missing, or is not JSON' : `${issue.path.join('.')}: ${issue.message}`;
  throw new InputError(`${place} is not a whole report (${fault}). Run that shard again.`);
}

interface MergeOptions extends Pick<GateOptions, 'endpoint' | 'secrets' | 'env'> {
  folders: readonly string[];
  /** The commits that the shards may have judged. Any, when unset. */
  heads?: readonly string[];
}

/** Reads and merges a run's shards. Whatever goes wrong becomes an ERROR report, so this never rejects. */
export async function mergeFolders(options: MergeOptions): Promise<Scrubbed<Report>> {
  let report: Report;
  try {
    const files = (await Promise.all(options.folders.map((folder) => reportFiles(folder)))).flat();
    const found: FoundReport[] = [];
    // In turn, so that only one file's text is held at a time.
    for (const file of files) found.push(await readReport(file));
    report = mergeReports(found);
    if (report.head && options.heads && !options.heads.includes(report.head)) {
      throw new InputError(
        `The shards judged ${report.head}, which is not this run's commit. Run them again.`,
      );
    }
  } catch (error) {
    report = errorReport(error, Date.now());
  }
  return scrubReport(report, scrubberFor(options));
}
