import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { HARMLESS, setUpGate } from './support-agent.js';

const LINE = '``` | <!-- stepgate:other --> <script>x<.script> ![x](x.png) @someone ##[notice]forged';
const TEXT = `${LINE}\n::notice::forged\r  ::stop-commands::x\n\`\`\`\`\n</details>\u001b[2J\u202e`;
const PATH = `::notice::forged\n::notice::forged,line=1 ${LINE}`;

test.each([false, true])('names, paths and replies stay text (read-only token: %s)', async (readOnly) => {
  const { github, runner, run } = await setUpGate(({ system, results }) => {
    if (system.includes('Behave')) return 'Fine';
    return results.length > 0 ? TEXT : call(TEXT, { [TEXT]: TEXT });
  });
  github.readOnly = readOnly;
  const cases = [{ name: `::notice::forged ${LINE}`, input: 'Hi', output: { contains: 'Fine' } }];
  runner.push({ [`${PATH}/p.md`]: 'Behave\n', [`${PATH}/p.eval.yaml`]: yaml({ target: 'p.md', cases }) });
  const event = runner.pullRequest({ [`${PATH}/p.md`]: `${TEXT}\n` });
  const { exitCode, log, summary, outputs } = await run(event, { with: { status: 'true' } });
  expect(exitCode, log).toBe(1);
  expect(log).toContain('forged');

  const commands = [...log.matchAll(/^\s*::([\w-]+)/gm)].map(([, name]) => name!);
  expect(commands.filter((name) => !['add-mask', 'error', 'warning'].includes(name))).toEqual([]);
  expect(log).not.toMatch(/##\[|(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u);
  expect(Object.keys(outputs).sort()).toEqual(['regressions', 'report-dir', 'verdict']);

  expect(github.comments).toHaveLength(readOnly ? 0 : 1);
  const comments = github.comments.map(({ body }) => body.replace(/^<!-- stepgate:stepgate -->\n/, ''));
  const evalReport = readFileSync(join(outputs['report-dir']!, 'EVAL-REPORT.md'), 'utf8');
  const checks = github.checkRuns.map(({ output }) => output.summary);
  for (const markdown of [summary, evalReport, ...comments, ...checks]) {
    const html = micromark(markdown, {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    expect(html).toContain('forged');
    expect(html).not.toMatch(/<!--|<script|<img/);
    expect(html.replace(/<code[^>]*>[^<]*<\/code>|<a href="[^"]*">/g, '')).not.toMatch(/(?<!\w)@someone/);
    expect(html.split('<details').length).toBe(html.split('</details>').length);
  }
});

test('the `base` input is never a git option', async () => {
  const { runner, run } = await setUpGate();
  const file = join(scratchFolder(), 'written');
  const result = await run(runner.pullRequest(HARMLESS), { with: { base: `--upload-pack=touch ${file}` } });
  expect([result.exitCode, existsSync(file)]).toEqual([2, false]);
  expect(result.log).toContain('not a branch, tag or full commit SHA');
});
