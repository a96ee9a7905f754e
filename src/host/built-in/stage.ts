import { isObject } from '../../core/json.js';
import type { TrialRequest } from '../host.js';
import { fillVariables } from '../variables.js';
import { skillStage } from './skill-stage.js';
import type { Stage, Tool } from './tool.js';
import type { Workspace } from './workspace.js';
import { workspaceTools } from './workspace-tools.js';

function promptStage({ subject, control, exam }: TrialRequest, workspace: Workspace): Stage {
  return {
    system: control ? '' : fillVariables(subject.instructions, exam.vars),
    tools: Object.keys(exam.files).length > 0 ? workspaceTools(workspace) : [],
    activated: () => [],
  };
}

/** A tool that the suite defines keeps that definition, and gains an extra tool's answer. */
function declaredTools({ subject }: TrialRequest, extraTools: readonly Tool[]): Tool[] {
  const extras = new Map(extraTools.map((tool) => [tool.definition.name, tool]));
  const defined = subject.spec.tools.map((definition): Tool => {
    const extra = extras.get(definition.name);
    extras.delete(definition.name);
    if (!extra) return { definition };
    const { properties } = definition.parameters;
    const hasParameters = isObject(properties) && Object.keys(properties).length > 0;
    return {
      answer: extra.answer?.bind(extra),
      definition: {
        name: definition.name,
        description: definition.description || extra.definition.description,
        parameters: hasParameters ? definition.parameters : extra.definition.parameters,
      },
    };
  });
  return [...defined, ...extras.values()];
}

/** What is the same for every case comes first, so that an endpoint can cache the start of a request. */
export function setStage(request: TrialRequest, workspace: Workspace, extraTools: readonly Tool[]): Stage {
  const { skills } = request.subject;
  const stage = skills ? skillStage(request, skills, workspace) : promptStage(request, workspace);
  const declared = declaredTools(request, extraTools);
  const taken = new Set(declared.map((tool) => tool.definition.name));
  return {
    ...stage,
    tools: [...declared, ...stage.tools.filter((tool) => !taken.has(tool.definition.name))],
  };
}
