import { CrashError, SideError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { decodeText } from '../core/text.js';
import type { Trace } from '../schema/trace.js';
import type { Target } from '../target/target.js';
import { runBuiltIn } from './built-in/host.js';
import { missingEntry } from './built-in/missing-entry.js';
import type { Tool } from './built-in/tool.js';
import type { HostContext, Hosts, TrialRequest } from './host.js';
import type { Checkouts } from './process/checkouts.js';
import { withOutput } from './process/child.js';

/** Runs each subject's `render` command, once for each distinct set of variables. */
export class Renderer {
  private readonly prompts = new WeakMap<Target, Map<string, Promise<string>>>();

  constructor(private readonly checkouts: Checkouts) {}

  promptFor(request: TrialRequest, command: string): Promise<string> {
    const known = this.prompts.get(request.target) ?? new Map<string, Promise<string>>();
    const vars = canonicalJson(request.caseSpec.vars);
    const prompt =
      known.get(vars) ??
      this.render(request, command, vars).catch((error: unknown) => {
        // A timeout may pass, so the trial's next attempt renders again.
        if (!(error instanceof CrashError || error instanceof SideError)) known.delete(vars);
        throw error;
      });
    this.prompts.set(request.target, known.set(vars, prompt));
    return prompt;
  }

  private async render({ target, settings }: TrialRequest, command: string, vars: string): Promise<string> {
    const label = `The render command "${command}"`;
    const { exitCode, stdout, stderr } = await this.checkouts.withCopy(target, (copy) =>
      copy.run(command, { role: 'tool', label, input: `${vars}\n`, timeoutSeconds: settings.timeoutSeconds }),
    );
    const prompt = decodeText(stdout);
    if (exitCode === 0 && prompt.trim() !== '') return prompt;
    const fault =
      exitCode === 0
        ? 'printed nothing. Print the prompt to standard output.'
        : `exited with code ${exitCode}.`;
    throw new CrashError(withOutput(`${label} ${fault}`, stderr), false);
  }
}

/** Made on first use. `made` is undefined until then. */
function lazily<T>(make: () => Promise<T>): { get(): Promise<T>; made?: Promise<T> } {
  return {
    get() {
      this.made ??= make();
      return this.made;
    },
  };
}

async function extraToolsFor({ target }: TrialRequest): Promise<Tool[]> {
  if (target.spec.knowledge === undefined) return [];
  return (await import('./knowledge/tools.js')).knowledgeTools(target);
}

/** Whatever starts a process is loaded on first use, so that a built-in run pays nothing for it. */
export function createHosts(context: HostContext): Hosts {
  const checkouts = lazily(async () => new (await import('./process/checkouts.js')).Checkouts(context));
  const renderer = lazily(async () => new (await import('./hosts.js')).Renderer(await checkouts.get()));
  const mcp = lazily(
    async () => new (await import('./mcp/mcp-host.js')).McpHost(context, await checkouts.get()),
  );

  async function rendered(request: TrialRequest): Promise<TrialRequest> {
    const { target, control } = request;
    const { ref } = target.spec;
    if (ref.kind !== 'render' || control) return request;
    const instructions = await (await renderer.get()).promptFor(request, ref.command);
    return { ...request, target: { ...target, instructions } };
  }

  async function runOnBuiltIn(request: TrialRequest): Promise<Trace> {
    const { ref } = request.target.spec;
    const extraTools = await extraToolsFor(request);
    if (ref.kind === 'mcp') return (await mcp.get()).run(request, ref, extraTools);
    const trace = await runBuiltIn(context, await rendered(request), extraTools);
    if (request.caseSpec.verify === undefined) return trace;
    return (await import('./process/checkouts.js')).verifyOnDisk(await checkouts.get(), request, trace);
  }

  return {
    async run(request) {
      const { host } = request.target.spec;
      if (host.kind === 'built-in') return runOnBuiltIn(request);
      const missing = missingEntry(request);
      if (missing) return missing;
      const sides = await checkouts.get();
      switch (host.kind) {
        case 'command':
          return (await import('./command/host.js')).runCommand(context, sides, request, host);
        case 'timbal':
          return (await import('../timbal/host/host.js')).runTimbal(context, sides, request, host);
        default: {
          const { runCodingAgent } = await import('./coding-agent/host.js');
          return runCodingAgent(context, sides, await rendered(request), host);
        }
      }
    },
    async close() {
      // Checkouts that could not be made have failed their trials already.
      await (await checkouts.made?.catch(() => undefined))?.close();
    },
  };
}
