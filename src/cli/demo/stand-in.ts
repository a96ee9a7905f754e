import { existsSync } from 'node:fs';
import type { Edit } from './edits.js';
import type { Answer } from './loopback-model.js';
import { readRecording, replay } from './recording.js';
import { testDouble } from './test-double.js';

export interface StandIn {
  model: string;
  description: string;
  answerFor(edit: Edit): Answer;
}

/** A real model's replies when `npm run record:demo` has kept some, and else the test double. */
export function chooseStandIn(recordingPath: string): StandIn {
  if (!existsSync(recordingPath)) {
    const description = 'A scripted test double on a local server stands in for one.';
    return { model: 'test-double', description, answerFor: () => testDouble };
  }
  const { model, credit, edits } = readRecording(recordingPath);
  const description = `A local server replays replies recorded from ${credit}.`;
  return { model, description, answerFor: ({ name }) => replay(edits[name]) };
}
