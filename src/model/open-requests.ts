/**
 * Gives each open request a signal of its own. Thousands may share one caller's signal,
 * and a listener for each on that one would take quadratic time.
 */
export class OpenRequests {
  private readonly all = new Set<AbortController>();
  private readonly bySignal = new WeakMap<AbortSignal, Set<AbortController>>();

  get size(): number {
    return this.all.size;
  }

  add(callerSignal: AbortSignal | undefined): { signal: AbortSignal; remove(): void } {
    const controller = new AbortController();
    const group = callerSignal && this.groupOf(callerSignal);
    this.all.add(controller);
    group?.add(controller);
    return {
      signal: controller.signal,
      remove: () => {
        this.all.delete(controller);
        group?.delete(controller);
      },
    };
  }

  abortAll(reason: unknown): void {
    for (const controller of this.all) controller.abort(reason);
  }

  private groupOf(signal: AbortSignal): Set<AbortController> {
    const known = this.bySignal.get(signal);
    if (known) return known;
    const group = new Set<AbortController>();
    this.bySignal.set(signal, group);
    signal.addEventListener('abort', () => {
      for (const controller of group) controller.abort(signal.reason);
    });
    return group;
  }
}
