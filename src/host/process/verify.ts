import { posix } from 'node:path';
import type { Trace } from '../../trace/trace.js';
import type { TrialRequest } from '../host.js';
import type { Checkouts } from './checkouts.js';

/** Runs `verify` for a trial whose workspace was in memory, by laying those files over a copy of the side. */
export function verifyOnDisk(checkouts: Checkouts, request: TrialRequest, trace: Trace): Promise<Trace> {
  // An absolute path is one that the model wrote outside the workspace.
  const written = Object.entries(trace.files ?? {}).filter(([path]) => !posix.isAbsolute(path));
  return checkouts.withCopy(request.subject, async (copy) => {
    await copy.write(request.exam.files);
    await copy.write(Object.fromEntries(written));
    return { ...trace, ...(await copy.verify(request)) };
  });
}
