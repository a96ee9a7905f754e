import { expect, test } from 'vitest';
import { readTranscript } from '../../../src/hosts/transcripts/read-transcript.js';

const SKILL = '---\nname: notes\ndescription: Writes notes.\n---\nBe brief.\n';

test.each([
  ['cat SKILL.md', 0, SKILL, ['notes'], 0],
  ['cd ~/.agents/skills/notes && sed -n 1,200p ./SKILL.md', 0, SKILL, ['notes'], 0],
  ['cat ~/.agents/skills/notes/SKILL.md && ls missing', 2, SKILL, ['notes'], 1],
  ['cat ~/.agents/skills/notes/SKILL.md', 1, 'No such file or directory', [], 1],
  ['cat drafts/SKILL.md', 0, SKILL, [], 1],
  ['cd skills', 0, '', [], 1],
])('Codex runs "%s" and it exits with %i', (command, code, output, skills, steps) => {
  const item = {
    id: 'item_0',
    type: 'command_execution',
    command: `/bin/bash -c '${command}'`,
    aggregated_output: output,
    exit_code: code,
  };
  const events = [{ type: 'item.completed', item }, { type: 'turn.completed' }];
  const transcript = readTranscript('codex', events.map((event) => JSON.stringify(event)).join('\n'));
  expect([transcript?.skills, transcript?.steps.length]).toEqual([skills, steps]);
});
