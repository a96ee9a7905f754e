import { SideError } from '../core/errors.js';
import { runBuiltIn } from './built-in/run-trial.js';
import type { HostContext, Hosts } from './host.js';

export function createHosts(context: HostContext): Hosts {
  return {
    async run(request) {
      const { kind } = request.subject.spec.host;
      if (kind === 'built-in') return runBuiltIn(context, request);
      throw new SideError(`The ${kind} host is not supported. Remove "host" to use the built-in one.`);
    },
    async close() {},
  };
}
