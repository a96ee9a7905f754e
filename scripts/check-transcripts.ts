// Reads public transcripts and checks the readers against facts that the readers do not use.
// Usage: tsx scripts/check-transcripts.ts DIR
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { detectTranscriptFormat, readTranscript } from '../src/hosts/transcripts/read-transcript.js';

interface TauMessage {
  role: string;
  name?: string;
  content: string | null;
  tool_calls?: { id: string }[];
}

/** In tau-bench every call is answered before the next, so the nth tool message belongs to the nth call. */
function checkTauBench(file: string): boolean {
  const runs: { traj: TauMessage[] }[] = JSON.parse(readFileSync(file, 'utf8'));
  const totals = { right: 0, reusing: 0, steps: 0 };
  for (const { traj } of runs) {
    // The reader is not shown the names, which leaves it only the ids.
    const text = JSON.stringify(traj.map((message) => ({ ...message, name: undefined })));
    const turns = readTranscript('openai', text)?.conversation?.turns ?? [];
    const read = turns.flatMap(({ steps }) => steps.map(({ tool, result }) => [tool, result]));
    const expected = traj.filter(({ role }) => role === 'tool').map(({ name, content }) => [name, content]);
    const ids = traj.flatMap(({ tool_calls: calls }) => (calls ?? []).map(({ id }) => id));
    const hasEveryTurn = turns.length === traj.filter(({ role }) => role === 'user').length;
    if (hasEveryTurn && isDeepStrictEqual(read, expected) && detectTranscriptFormat(text) === 'openai') {
      totals.right++;
    }
    if (new Set(ids).size < ids.length) totals.reusing++;
    totals.steps += read.length;
  }
  console.log(
    `tau-bench: ${totals.right} of ${runs.length} transcripts have each result on the right call ` +
      `(${totals.steps} steps; ${totals.reusing} transcripts reuse a call id)`,
  );
  return runs.length > 0 && totals.right === runs.length;
}

function checkOtel(file: string): boolean {
  const text = readFileSync(file, 'utf8');
  const named = [...text.matchAll(/"name":\s*"execute_tool ([^"]+)"/g)].map((found) => found[1]);
  const { steps = [], output = '', usage } = readTranscript('otel', text) ?? {};
  const tools = steps.map(({ tool }) => tool);
  console.log(
    `OpenTelemetry: ${steps.length} of ${named.length} tool spans (${tools.join(', ')}), ` +
      `an answer of ${output.length} characters, usage ${JSON.stringify(usage)}`,
  );
  const isComplete = steps.length > 0 && steps.every(({ input, result }) => input && result !== undefined);
  return (
    isComplete && isDeepStrictEqual(tools.sort(), named.sort()) && detectTranscriptFormat(text) === 'otel'
  );
}

const folder = process.argv[2];
if (folder === undefined) {
  console.error('Name the folder with tau-bench-airline-trajectories.json and otel-tempo-export.json.');
  process.exitCode = 2;
} else {
  const results = [
    checkTauBench(join(folder, 'tau-bench-airline-trajectories.json')),
    checkOtel(join(folder, 'otel-tempo-export.json')),
  ];
  process.exitCode = results.every(Boolean) ? 0 : 1;
}
