import type { Report } from '../gate/report.js';
import type { GateEvent } from '../github/event.js';
import type { Scrubbed } from '../scrub/scrubbed.js';

const FORK =
  'This pull request comes from a fork, so GitHub withheld the API key and the change was not evaluated. ' +
  'A maintainer can review it and push it to a branch of this repository.';
const DEPENDABOT =
  "Dependabot's pull requests see only Dependabot secrets, so there was no API key and the change was not " +
  'evaluated. A maintainer can add the key as a Dependabot secret, then re-run the job.';

/**
 * Says why a pull request had no key. `without_key: flag` counts on a later run that has one,
 * so it excuses no other event: a merge queue or a release with no key is an ERROR.
 */
export function explainMissingKey(report: Scrubbed<Report>, event: GateEvent): Scrubbed<Report> {
  const { stop, verdict, reasons } = report;
  if (stop?.kind !== 'no-key') return report;
  if (event.name !== 'pull_request') return verdict === 'FLAG' ? { ...report, verdict: 'ERROR' } : report;
  if (!event.isFork && !event.isDependabot) return report;
  const message = event.isFork ? FORK : DEPENDABOT;
  return {
    ...report,
    stop: { ...stop, message },
    reasons: reasons.map((reason) => (reason === stop.message ? message : reason)),
  };
}
