/** Slots that are won back for each reply, after a rate limit. */
const RECOVERY = 0.25;

/** A first-come queue for slots, which shrinks and pauses under a rate limit and grows back. */
export class Throttle {
  private readonly waiting = new Set<() => void>();
  private limit: number;
  private running = 0;
  private pause: { until: number; timer: NodeJS.Timeout } | undefined;
  /** Rises with each cut, so that a burst of refusals to requests sent together cuts once. */
  private epoch = 0;

  constructor(private readonly most: number) {
    this.limit = most;
  }

  /** Resolves to the ticket that `slowDown` takes. */
  acquire(signal: AbortSignal): Promise<number> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const take = (): void => {
        this.running++;
        resolve(this.epoch);
      };
      if (this.waiting.size === 0 && this.hasRoom()) return take();
      const abort = (): void => {
        this.waiting.delete(start);
        reject(signal.reason);
      };
      const start = (): void => {
        signal.removeEventListener('abort', abort);
        take();
      };
      signal.addEventListener('abort', abort);
      this.waiting.add(start);
    });
  }

  release(): void {
    this.running--;
    this.drain();
  }

  slowDown(ticket: number, pauseMs: number): void {
    if (ticket === this.epoch) {
      this.epoch++;
      this.limit = Math.max(1, Math.min(this.limit, this.running) / 2);
    }
    const until = performance.now() + pauseMs;
    if (this.pause && this.pause.until >= until) return;
    clearTimeout(this.pause?.timer);
    const timer = setTimeout(() => {
      this.pause = undefined;
      this.drain();
    }, pauseMs);
    this.pause = { until, timer };
  }

  speedUp(): void {
    this.limit = Math.min(this.most, this.limit + RECOVERY);
  }

  close(): void {
    clearTimeout(this.pause?.timer);
  }

  private hasRoom(): boolean {
    return !this.pause && this.running + 1 <= this.limit;
  }

  private drain(): void {
    for (const start of this.waiting) {
      if (!this.hasRoom()) return;
      this.waiting.delete(start);
      start();
    }
  }
}
