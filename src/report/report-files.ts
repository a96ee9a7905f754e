import type { Report } from '../gate/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { type CommentContext, renderComment } from './comment.js';
import { plainJson } from './escape.js';

export type FilesContext = Omit<CommentContext, 'maxBytes'>;
type Renderer = (report: Scrubbed<Report>, context: FilesContext) => string | Promise<string>;

// Under GitHub's 65,535, so that whoever posts the file has room for a marker.
const COMMENT_BYTES = 65_000;

const FILES: Record<string, Renderer> = {
  'report.json': (report) => `${plainJson(report)}\n`,
  'comment.md': (report, context) => renderComment(report, { ...context, maxBytes: COMMENT_BYTES }),
};

/** The text of each file of the output folder, by name. */
export async function renderReportFiles(
  report: Scrubbed<Report>,
  context: FilesContext,
): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const [name, render] of Object.entries(FILES)) files.set(name, await render(report, context));
  return files;
}
