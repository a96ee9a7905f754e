import { oneOrMore, toList, words } from '../../suite/schema/values.js';
import type { Host } from '../host.js';
import { type GatewayOptions, openGateway } from './session.js';

const schema = {
  run: words
    .optional()
    .describe('A command that runs your agent, unchanged, with its model calls led through stepgate.'),
  real_tools: oneOrMore(words, 0)
    .optional()
    .describe("Globs of that agent's tools that really run when no mock answers, such as hand-offs."),
};

/** Runs an agent that knows nothing of stepgate, and stands between it and the model. */
export const GATEWAY_HOST: Host<GatewayOptions, typeof schema> = {
  kind: 'run',
  traits: { runsCode: true, ownsTools: true, ownsModel: true, readsTarget: true, usesGateway: true },
  schema,
  read: ({ run = '', real_tools }) => ({ command: run, realTools: toList(real_tools) }),
  open: openGateway,
};
