import { labelOf } from '../plan/variants.js';
import { describeAgent, gatewaySettings } from './gateway-settings.js';
import { type Project, shownPath } from './project.js';
import { findSdkAgents, type SdkAgent } from './sdk-agents.js';

/** For an agent that gets no suite, since its prompt was not found or it may not run as it is. */
async function sdkAgentAdvice(project: Project, agent: SdkAgent): Promise<string> {
  const [target = agent.entry] = agent.prompts;
  const { lines, toCheck } = await gatewaySettings(project, agent, target);
  const lack = agent.doubt ? ', so no suite runs it' : ', but its prompt was not found';
  const when = agent.doubt ? 'Once "run" names a command that answers one message' : 'To run it';
  const suite = `target: ${shownPath(project, target)}
${lines}cases:
  - name: first
    input: A request that needs a tool
    tool_results: {your_tool: What the tool returns.}
    steps: {contains: [your_tool]}`;
  return `${describeAgent(project, agent)}${lack}.
${when}, save this as agent.eval.yaml:

${suite.replace(/^/gm, '  ')}

${toCheck}`;
}

/** For a repository with no suite yet, whose agent got none. */
export async function agentAdvice(project: Project): Promise<string | false> {
  const hasPrompt = project.targets.some(({ type }) => type !== 'instructions');
  const [agent] = await findSdkAgents(project);
  if (!agent) return !hasPrompt && anyAgentAdvice(project);
  const targets = project.targets.map(labelOf);
  const hasStarter = agent.prompts.some((prompt) => !agent.doubt || targets.includes(prompt));
  // Beside other prompts, code that merely uses an SDK is not worth a word.
  return !hasStarter && !(agent.doubt && hasPrompt) && sdkAgentAdvice(project, agent);
}

/** For a repository whose prompt is somewhere in its code. */
async function anyAgentAdvice(project: Project): Promise<string> {
  const code = (await project.revision.list(project.directory))
    .map((path) => shownPath(project, path))
    .filter((path) => /^[\w./-]+\.(py|[cm]?js|ts)$/.test(path) && !/test/i.test(path))
    .sort((a, b) => a.length - b.length);
  const file =
    code.find((path) => /agent[^/]*$/i.test(path)) ??
    code.find((path) => /(main|app|bot)\.\w+$/.test(path)) ??
    code[0] ??
    'agent.py';
  const ending = file.slice(file.lastIndexOf('.') + 1);
  const program = { py: 'python', ts: 'tsx' }[ending] ?? 'node';
  return `Found no prompt or skill of an agent. Name one with --target FILE, or --target FILE#CONSTANT for a string in code.
To run your own agent, save this as agent.eval.yaml:

  target: ${file}
  depends_on: ["**/*.${ending}"]
  host: {command: ${program} ${file}}
  cases:
    - name: first
      input: A request that needs a tool
      steps: {contains: [your_tool]}

The command reads {"input": "…"} as JSON on standard input, and prints
{"output": "…", "steps": [{"tool": "…", "input": {}, "result": "…"}]}. See docs/command-host.md in stepgate.`;
}
