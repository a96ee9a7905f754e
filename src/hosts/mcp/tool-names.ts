import { digest } from '../../core/json.js';
import type { Message, Trace } from '../../schema/trace.js';
import type { Mock } from '../../suite/suite.js';
import type { TrialRequest } from '../host.js';

const LONGEST = 64;
const SUFFIX = 8;

/** MCP allows names that model APIs refuse. The model gets a safe name, and all else uses the real one. */
export class ToolNames {
  private readonly safe = new Map<string, string>();
  private readonly real = new Map<string, string>();

  constructor(names: readonly string[]) {
    const taken = new Set(names);
    for (const name of names) {
      let safe = name.replace(/[^\w-]/g, '_').slice(0, LONGEST);
      if (safe === name) continue;
      if (taken.has(safe)) safe = `${safe.slice(0, LONGEST - SUFFIX - 1)}_${digest(name).slice(0, SUFFIX)}`;
      taken.add(safe);
      this.safe.set(name, safe);
      this.real.set(safe, name);
    }
  }

  forModel(name: string): string {
    return this.safe.get(name) ?? name;
  }

  /** Mocks and history are written with real names. */
  translate<Request extends TrialRequest>(request: Request): Request {
    const { caseSpec, settings } = request;
    const mocks = (written: Record<string, Mock[]>): Record<string, Mock[]> =>
      Object.fromEntries(Object.entries(written).map(([name, list]) => [this.forModel(name), list]));
    const history = caseSpec.history.map((message): Message => {
      if (message.role !== 'assistant') return message;
      const toolCalls = message.toolCalls.map((call) => ({ ...call, name: this.forModel(call.name) }));
      return { ...message, toolCalls };
    });
    return {
      ...request,
      caseSpec: { ...caseSpec, history, mocks: mocks(caseSpec.mocks) },
      settings: { ...settings, mocks: mocks(settings.mocks) },
    };
  }

  restore(trace: Trace): Trace {
    const turns = trace.turns.map((turn) => ({
      ...turn,
      steps: turn.steps.map((step) => ({ ...step, tool: this.real.get(step.tool) ?? step.tool })),
    }));
    return { ...trace, turns };
  }
}
