import type { TrialRequest } from '../host.js';
import { fillVariables } from '../variables.js';
import { skillStage } from './skill-stage.js';
import type { Stage } from './tool.js';
import type { Workspace } from './workspace.js';
import { workspaceTools } from './workspace-tools.js';

function promptStage({ subject, control, exam }: TrialRequest, workspace: Workspace): Stage {
  return {
    system: control ? '' : fillVariables(subject.instructions, exam.vars),
    tools: Object.keys(exam.files).length > 0 ? workspaceTools(workspace) : [],
    activated: () => [],
  };
}

/** What is the same for every case comes first, so that an endpoint can cache the start of a request. */
export function setStage(request: TrialRequest, workspace: Workspace): Stage {
  const { skills, spec } = request.subject;
  const stage = skills ? skillStage(request, skills, workspace) : promptStage(request, workspace);
  const taken = new Set(spec.tools.map((tool) => tool.name));
  return {
    ...stage,
    tools: [
      ...spec.tools.map((definition) => ({ definition })),
      ...stage.tools.filter((tool) => !taken.has(tool.definition.name)),
    ],
  };
}
