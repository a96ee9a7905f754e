import { findAddresses } from './addresses.js';
import { findAssignments } from './assignments.js';
import { findCommandPasswords } from './commands.js';
import type { Finding, Passage } from './finding.js';
import { findWithGitleaks } from './gitleaks.js';
import { findKeys } from './keys.js';
import { heldSecretFinder } from './known-values.js';
import { findPersonalNumbers } from './personal-numbers.js';
import { maskPlaceholders } from './placeholder.js';
import { allowList, loadPatternFinder } from './policy.js';
import { isInsideEscape, normalised, otherReadings, unescaped } from './readings.js';
import type { ScrubPolicy } from './scrubbed.js';
import { findWithSecretlint } from './secretlint.js';

/** Gives the findings of each passage, in order. They never depend on the other passages. */
export type Detector = (passages: readonly Passage[]) => Promise<Finding[][]>;

function withoutAllowed(allow: readonly string[]): (text: string, findings: Finding[]) => Finding[] {
  const isAllowed = allowList([...allow, ...allow.map(normalised)]);
  return (text, findings) =>
    findings.filter(({ start, end }) => !isAllowed(unescaped(text.slice(start, end))));
}

/** Scans each passage in its other readings too, all in one batch. */
function inEveryReading(detect: Detector): Detector {
  return async (passages) => {
    const groups = passages.map(({ text, label }) => {
      const written = { text: maskPlaceholders(text), label };
      return { written, others: otherReadings(written) };
    });
    const batch = [...groups.map(({ written }) => written), ...groups.flatMap(({ others }) => others)];
    const found = new Map((await detect(batch)).map((findings, index) => [batch[index], findings]));
    return groups.map(({ written, others }) => {
      const asRead = others.flatMap((reading) => reading.toWritten(found.get(reading) ?? []));
      const ends = new Set(asRead.map(({ end }) => end));
      // Where both readings end alike, the one that knew the escapes has the true start.
      const isMisread = ({ start, end, kind }: Finding): boolean =>
        ends.has(end) && (kind === 'email' || isInsideEscape(written.text, start));
      return [...asRead, ...(found.get(written) ?? []).filter((finding) => !isMisread(finding))];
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
