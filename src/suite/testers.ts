import { plainName, typosBetween } from './likely-name.js';
import { toModelSpec } from './model-spec.js';
import type { SettingsLayer } from './settings-layer.js';
import type { Tester } from './suite.js';
import type { At, WrittenFile } from './written-file.js';

const PLACEHOLDERS = ['input', 'output', 'tool_steps', 'expected_output', 'rubric'];
const EVIDENCE = ['output', 'tool_steps'];

export function toTesters({ file, written }: SettingsLayer): Record<string, Tester> {
  return Object.fromEntries(
    Object.entries(written.testers).map(([name, tester]) => {
      checkPrompt(file, ['testers', name, 'prompt'], name, tester.prompt);
      return [name, { ...tester, model: toModelSpec(tester.model) }];
    }),
  );
}

/** Only a near miss counts, so that `{score}` or `{output_format}` stays the author's own text. */
function placeholderMeant(written: string): string | undefined {
  return PLACEHOLDERS.find(
    (name) => typosBetween(plainName(written), plainName(name)) <= (name.length > 8 ? 2 : 1),
  );
}

function checkPrompt(file: WrittenFile, at: At, tester: string, prompt: string): void {
  let hasEvidence = false;
  for (const [line, text] of prompt.split('\n').entries()) {
    for (const [braced, name = ''] of text.matchAll(/\{([\w -]{1,30})\}/g)) {
      const meant = placeholderMeant(name);
      if (!meant) continue;
      hasEvidence ||= EVIDENCE.includes(meant);
      if (meant !== name)
        file.error(at, `"${braced}" is not a placeholder. Did you mean "{${meant}}"?`, line);
    }
  }
  if (hasEvidence) return;
  file.error(
    at,
    `The Tester "${tester}" sees nothing that the agent did. Put {output} or {tool_steps} in its prompt.`,
  );
}
