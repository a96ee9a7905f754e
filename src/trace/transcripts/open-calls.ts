import type { Step } from '../trace.js';

/**
 * Calls that await their result. Models reuse ids, so a result belongs to the latest message that has
 * an unanswered call with its id, and within that message to the first such call.
 */
export class OpenCalls {
  private readonly waiting = new Map<string, { message: unknown; steps: Step[] }>();

  add(id: string, message: unknown, step: Step): void {
    const known = this.waiting.get(id);
    if (known && known.message === message) known.steps.push(step);
    else this.waiting.set(id, { message, steps: [step] });
  }

  /** `tool` tells apart calls of one message that share an id. */
  take(id: string, tool?: string): Step | undefined {
    const steps = this.waiting.get(id)?.steps ?? [];
    const named = tool ? steps.findIndex((step) => step.tool === tool) : -1;
    return steps.splice(Math.max(0, named), 1)[0];
  }
}
