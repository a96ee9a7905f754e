import { BUILT_IN } from '../../suite/suite.js';
import type { Host } from '../host.js';
import { knowledgeTools } from '../knowledge/tools.js';
import { openToolLoop } from './session.js';

/** Our own tool loop, which runs nothing of the repository's unless the target is an MCP server. */
export const BUILT_IN_HOST: Host = {
  ...BUILT_IN,
  async open(trial) {
    const { ref } = trial.target.spec;
    const tools = knowledgeTools(trial.target);
    if (ref.kind !== 'mcp') return openToolLoop(trial, tools);
    // The MCP SDK is heavy, and few suites need it.
    const { openWithServer } = await import('../mcp/session.js');
    return openWithServer(trial, ref, tools);
  },
};
