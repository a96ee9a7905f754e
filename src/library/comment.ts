import type { Report } from '../gate/report.js';
import { reportSchema } from '../gate/report-schema.js';
import { renderComment as render } from '../report/comment.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { checkArgument } from './arguments.js';
import type { CommentOptions } from './types.js';

export function renderComment(report: Report, options: CommentOptions): string {
  checkArgument('report', reportSchema, report);
  const { name = 'stepgate', maxBytes = 60_000, repositoryUrl, runUrl } = options;
  // Every report was scrubbed when it was made. Doing it again, without its policy, would remove allowed values.
  return render(report as Scrubbed<Report>, { name, maxBytes, repositoryUrl, runUrl });
}
