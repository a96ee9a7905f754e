import { TrialError } from '../../core/errors.js';
import { type JsonObject, mapLeaves, objectAt, objectsIn, stringAt } from '../../core/json.js';
import type { Tool } from '../tool.js';
import type { AgentRequest } from './server.js';

function nameOf(tool: JsonObject): string {
  const { name } = objectAt(tool.function ?? tool.custom ?? tool);
  return stringAt(name ?? tool.server_label ?? tool.mcp_server_name ?? tool.type);
}

/** The request's tools that a mock can answer. Throws when the model could use any other that is not meant to be real. */
export function offeredTools({ api, body }: AgentRequest, isReal: (name: string) => boolean): Tool[] {
  const unsupported = api.unsupportedIn(body);
  if (unsupported) {
    throw new TrialError(
      `The agent's request sets "${unsupported}", with which calls could get past the gateway. Leave that out, or use "host: {command: …}".`,
      false,
    );
  }
  const tools = objectsIn(body.tools).flatMap((tool) =>
    tool.type === 'namespace' ? objectsIn(tool.tools) : [tool],
  );
  const isMockable = ({ type }: JsonObject): boolean => api.mockableTools.test(stringAt(type));
  const others = [...tools.filter((tool) => !isMockable(tool)), ...objectsIn(body.mcp_servers)];
  const unlisted = others.map(nameOf).find((name) => !isReal(name));
  if (unlisted !== undefined) {
    throw new TrialError(
      `The agent offers "${unlisted}", which is no function tool, so a mock cannot stand in for it. Name it under "real_tools" to let it run.`,
      false,
    );
  }
  return tools.filter(isMockable).map((tool) => {
    const { parameters, input_schema } = objectAt(tool.function ?? tool);
    return {
      definition: { name: nameOf(tool), description: '', parameters: objectAt(parameters ?? input_schema) },
    };
  });
}

const ANY_TOOL = /^(required|any)$/;

/**
 * A request as it is sent again after a mocked call. The call that it forced has been made, and the model would have
 * to make it for ever. It may still be made to call some tool, when a real one can end that.
 */
export function withoutForcing(request: JsonObject, offersReal: boolean): JsonObject {
  const { tool_choice: choice } = request;
  if (!choice) return request;
  const { type, name: _forced, ...limits } = objectAt(choice);
  if (type === 'function' || type === 'custom') return { ...request, tool_choice: 'auto' };
  if (type === 'tool') return { ...request, tool_choice: { ...limits, type: 'auto' } };
  if (offersReal) return request;
  return {
    ...request,
    tool_choice: mapLeaves(choice, (leaf, key) =>
      key !== 'name' && ANY_TOOL.test(stringAt(leaf)) ? 'auto' : leaf,
    ),
  };
}
