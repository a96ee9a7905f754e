// Runs the example on Timbal's page about tool usage validation. The page is not ours, so it is
// read from the text file that STEPGATE_TIMBAL_PAGE names, and without one there is nothing to run.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Script } from './timbal-endpoint.js';
import { timbalGate } from './timbal-gate.js';

const pagePath = process.env.STEPGATE_TIMBAL_PAGE;

function readExample() {
  const page = readFileSync(pagePath!, 'utf8');
  const listings = (name: string, end: string) =>
    [...page.matchAll(new RegExp(`^${name}\\n([^]*?\\n${end})`, 'gm'))].map((match) => match[1]!);
  const [passed, failed] = listings('summary.json', '\\}\\n') as [string, string];
  const [{ actual_output, actual_steps }] = JSON.parse(failed).tests_failed;
  const [{ tool, input }] = actual_steps;
  const files = {
    'agent.py': listings('agent.py', '\\)\\n')[0]!,
    'evals.yaml': listings('evals.yaml', '\\n')[0]!,
    'stepgate.yaml': 'suites:\n  - cases: evals.yaml\n    host: {timbal: "agent.py::agent"}\n',
  };
  // A test double, which takes the page's wrong tool whenever it is on offer.
  const script: Script = ({ body, results }) => {
    if (results.length > 0) return { text: actual_output.text };
    const hasWrongTool = body.tools.some(({ name }: any) => name === tool);
    return hasWrongTool ? { calls: [[tool, input]] } : { searches: 1, text: 'Solar grows.' };
  };
  return { files, script, tool, passed, failed };
}

describe.runIf(pagePath)("the example on Timbal's page", () => {
  test('passes unchanged on Timbal 1.3, with the first summary.json', async () => {
    const { files, script, passed } = readExample();
    const gate = await timbalGate('timbal1', files, script);
    const { report, summaryText } = await gate.run(['--all']);
    expect(report.verdict, report.reasons.join()).toBe('PASS');
    expect(summaryText).toBe(passed);
    expect(gate.endpoint.requests[0]?.body).toMatchObject({ stream: true, tools: [{ type: 'web_search' }] });
  });

  test('fails with the second summary.json once the agent has the wrong tool', async () => {
    const { files, script, tool, failed } = readExample();
    const gate = await timbalGate('timbal1', files, script);
    const definition = `def ${tool}(query: str) -> str:\n    return "3 rows"\n\n\nagent =`;
    gate.write({
      'agent.py': files['agent.py'].replace('agent =', definition).replace('()]', `(), ${tool}]`),
    });
    const { exitCode, summaryText } = await gate.run([]);
    expect([exitCode, summaryText]).toEqual([1, failed]);
  });
});
