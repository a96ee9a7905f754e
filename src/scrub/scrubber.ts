import { setImmediate as nextTick } from 'node:timers/promises';
import { getOrAdd } from '../core/collections.js';
import type { Environment } from '../core/environment.js';
import { StepgateError } from '../core/errors.js';
import { type Detector, gitleaksDetector, localDetector } from './detectors.js';
import type { Finding, Passage } from './finding.js';
import { locateGitleaks } from './gitleaks.js';
import { Echoes } from './known-values.js';
import { redact } from './placeholder.js';
import type { Scrubbed, Scrubber, ScrubPolicy } from './scrubbed.js';
import { mapText } from './structure.js';

/** One call's data. A pass replaces `value` with a copy. */
interface Draft {
  value: unknown;
}

interface Scan extends Passage {
  findings?: Finding[];
}

const REMEMBERED_CHARACTERS = 16_000_000;

/** Applies one detector to a batch, scanning each distinct passage once. */
class Pass {
  /** By label, then by text. */
  private readonly scans = new Map<string, Map<string, Scan>>();
  private remembered = 0;

  constructor(
    private readonly detect: Detector,
    private readonly finished: WeakSet<object>,
  ) {}

  /** Gives the drafts that changed. With `wholly`, a text that holds a finding is removed whole. */
  async apply(drafts: readonly Draft[], wholly = false): Promise<Draft[]> {
    if (this.remembered > REMEMBERED_CHARACTERS) {
      this.scans.clear();
      this.remembered = 0;
    }
    const fresh: Scan[] = [];
    const suspects = drafts.map((draft) => {
      const scans: Scan[] = [];
      const collect = (text: string, label: string): string => {
        const scan = this.scanOf(text, label, fresh);
        if (scan.findings?.length !== 0) scans.push(scan);
        return text;
      };
      draft.value = mapText(draft.value, collect, this.finished);
      return scans;
    });
    const found = fresh.length > 0 ? await this.detect(fresh) : [];
    for (const [index, scan] of fresh.entries()) scan.findings = found[index];
    return drafts.filter((draft, index) => this.rewrite(draft, suspects[index] ?? [], wholly));
  }

  private scanOf(text: string, label: string, fresh: Scan[]): Scan {
    const byText = getOrAdd(this.scans, label, () => new Map<string, Scan>());
    return getOrAdd(byText, text, () => {
      const scan: Scan = { text, label, findings: undefined };
      fresh.push(scan);
      this.remembered += text.length + 64;
      return scan;
    });
  }

  private rewrite(draft: Draft, scans: readonly Scan[], wholly: boolean): boolean {
    if (!scans.some(({ findings }) => findings?.length)) return false;
    const echoes = new Echoes();
    for (const { text, findings = [] } of new Set(scans)) echoes.remember(text, findings);
    let changed = false;
    const clean = (text: string, label: string): string => {
      const findings = echoes.find(text).concat(this.scans.get(label)?.get(text)?.findings ?? []);
      const result = findings.length > 0 ? redact(text, findings) : text;
      if (result === text) return text;
      changed = true;
      return wholly ? redact(text, [{ kind: 'custom', start: 0, end: text.length }]) : result;
    };
    draft.value = mapText(draft.value, clean, this.finished);
    return changed;
  }
}

/** After this many, a text in which every removal uncovers another is removed whole. */
const ROUNDS = 5;

/** Scans again whatever changed, so the result is one that scrubbing leaves as it is. */
async function settle(pass: Pass, drafts: readonly Draft[]): Promise<void> {
  let open = drafts;
  for (let round = 1; open.length > 0; round++) open = await pass.apply(open, round > ROUNDS);
}

/** Another's error may quote the text that it choked on, so only our own messages are kept. */
function withoutScannedText(error: unknown): StepgateError {
  if (error instanceof StepgateError) return error;
  return new StepgateError(
    `The scrubber stopped on an unexpected ${error instanceof Error ? error.name : 'error'}.`,
  );
}

interface ScrubberOptions {
  /** The keys and tokens that this run holds. */
  secrets: readonly string[];
  policy: ScrubPolicy;
  env: Environment;
}

export function createScrubber({ secrets, policy, env }: ScrubberOptions): Scrubber {
  const finished = new WeakSet<object>();
  const local = new Pass(localDetector(secrets, policy), finished);
  const program = locateGitleaks(env.PATH ?? env.Path);
  const gitleaks = program && new Pass(gitleaksDetector(program, policy), finished);
  let waiting: Draft[] = [];
  let latest: Promise<void> = Promise.resolve();

  /** Batches run in turn, so calls pile up behind a slow one, and a failure fails all that follow. */
  async function scrubWaiting(previous: Promise<void>): Promise<void> {
    await previous;
    await nextTick();
    const drafts = waiting;
    waiting = [];
    await settle(local, drafts);
    if (gitleaks) await settle(local, await gitleaks.apply(drafts));
  }

  return {
    async scrub<T>(value: T): Promise<Scrubbed<T>> {
      const draft: Draft = { value };
      if (waiting.push(draft) === 1) latest = scrubWaiting(latest);
      await latest.catch((error: unknown) => Promise.reject(withoutScannedText(error)));
      if (typeof draft.value === 'object' && draft.value !== null) finished.add(draft.value);
      return draft.value as Scrubbed<T>;
    },
  };
}
