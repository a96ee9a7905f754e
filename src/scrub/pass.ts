import type { Detector } from './detectors.js';
import type { Finding, Passage } from './finding.js';
import { Echoes } from './known-values.js';
import { redact } from './placeholder.js';
import { mapText } from './structure.js';

/** One call's data. A pass replaces `value` with a copy. */
export interface Draft {
  value: unknown;
}

interface Scan extends Passage {
  findings?: Finding[];
}

const REMEMBERED_CHARACTERS = 16_000_000;

/** Applies one detector to a batch, scanning each distinct passage once. */
export class Pass {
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
    let byText = this.scans.get(label);
    if (!byText) {
      byText = new Map();
      this.scans.set(label, byText);
    }
    let scan = byText.get(text);
    if (!scan) {
      scan = { text, label, findings: undefined };
      byText.set(text, scan);
      fresh.push(scan);
      this.remembered += text.length + 64;
    }
    return scan;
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
