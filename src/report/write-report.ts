import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import type { Report } from '../gate/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { type FilesContext, renderReportFiles } from './report-files.js';

/** Creates the folder if need be, replaces an earlier report in it and leaves its other files alone. */
export async function writeReport(
  folder: string,
  report: Scrubbed<Report>,
  context: FilesContext,
): Promise<void> {
  const files = await renderReportFiles(report, context);
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, text] of files) {
      const path = join(folder, name);
      // The folder may lie in a checkout, where a link of this name would send the text elsewhere.
      await rm(path, { force: true });
      await writeFile(path, text, { flag: 'wx' });
    }
  } catch (error) {
    throw new InputError(
      `Cannot write the report to '${folder}': ${messageOf(error)}. Name a folder that you can write to.`,
    );
  }
}
