import { findAddresses } from './addresses.js';
import { findAssignments } from './assignments.js';
import { findCommandPasswords } from './commands.js';
import { type Finding, isInsideEscape, type Passage, spanMapper, unescaped } from './finding.js';
import { findWithGitleaks } from './gitleaks.js';
import { findKeys } from './keys.js';
import { heldSecretFinder } from './known-values.js';
import { normalised, normalSpanMapper } from './normal-form.js';
import { findPersonalNumbers } from './personal-numbers.js';
import { maskPlaceholders } from './placeholder.js';
import { allowList, loadPatternFinder } from './policy.js';
import type { ScrubPolicy } from './scrubbed.js';
import { findWithSecretlint } from './secretlint.js';

/** Gives the findings of each passage, in order. They never depend on the other passages. */
export type Detector = (passages: readonly Passage[]) => Promise<Finding[][]>;

function withoutAllowed(allow: readonly string[]): (text: string, findings: Finding[]) => Finding[] {
  const isAllowed = allowList([...allow, ...allow.map(normalised)]);
  return (text, findings) =>
    findings.filter(({ start, end }) => !isAllowed(unescaped(text.slice(start, end))));
}

/**
 * Also scans each passage with its escapes read, and then in its normal form, so that `\n`, `%40` and a
 * no-break space hide nothing. Findings are carried back to the text as written.
 */
function inEveryReading(detect: Detector): Detector {
  return async (passages) => {
    const views: Passage[] = passages.map(({ text, label }) => ({ text: maskPlaceholders(text), label }));
    const readings = views.map(({ text, label }) => {
      const plain = unescaped(text);
      const normal = { text: normalised(plain), label: normalised(label) };
      return {
        plain: plain === text ? -1 : views.push({ text: plain, label }) - 1,
        normal: normal.text === plain && normal.label === label ? -1 : views.push(normal) - 1,
      };
    });
    const found = await detect(views);
    return readings.map(({ plain, normal }, index) => {
      const { text } = views[index] as Passage;
      const asWritten = found[index] ?? [];
      const asRead = found[plain] ?? [];
      const asNormal = found[normal] ?? [];
      if (asRead.length + asNormal.length === 0) return asWritten;
      const mapped = [
        ...asRead.map(spanMapper(text)),
        ...(asNormal.length > 0 ? asNormal.map(normalSpanMapper(text)) : []),
      ];
      const ends = new Set(mapped.map(({ end }) => end));
      // Where both readings end alike, the one that knew the escapes has the true start.
      const isMisread = ({ start, end, kind }: Finding): boolean =>
        ends.has(end) && (kind === 'email' || isInsideEscape(text, start));
      return [...mapped, ...asWritten.filter((finding) => !isMisread(finding))];
    });
  };
}

/** Everything that runs in this process. RE2 and secretlint are loaded only when some text calls for them. */
export function localDetector(secrets: readonly string[], { patterns, allow }: ScrubPolicy): Detector {
  const findHeld = heldSecretFinder(secrets);
  const unlessAllowed = withoutAllowed(allow);
  let patternFinder: ReturnType<typeof loadPatternFinder> | undefined;

  return inEveryReading(async (passages) => {
    const texts = passages.map(({ text }) => text);
    if (patterns.length > 0) patternFinder ??= loadPatternFinder(patterns);
    const custom = (await patternFinder)?.(texts);
    const linted = await findWithSecretlint(texts);
    return passages.map((passage, index) => {
      const { text } = passage;
      const found = findKeys(passage).concat(
        linted.get(text) ?? [],
        findAssignments(passage),
        findCommandPasswords(text),
        findAddresses(passage),
        findPersonalNumbers(passage),
        custom?.[index] ?? [],
      );
      return findHeld(text).concat(unlessAllowed(text, found));
    });
  });
}

export function gitleaksDetector(program: string, { allow }: ScrubPolicy): Detector {
  const unlessAllowed = withoutAllowed(allow);
  return inEveryReading(async (passages) => {
    const texts = passages.map(({ text }) => text);
    const found = await findWithGitleaks(program, texts);
    return texts.map((text, index) => unlessAllowed(text, found[index] ?? []));
  });
}
