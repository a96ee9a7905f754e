// Gates each scene for real, against a scripted model (a test double), and draws its comment as GitHub would.
// Usage: tsx scripts/screenshot-comment.ts [FOLDER [SCENE...]]
// With no arguments it redraws docs/images/comment.png. It needs Chromium: see install-chromium.sh.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { explainMissingKey } from '../src/action/evaluate.js';
import { usingEndpoint } from '../src/cli/demo/demo.js';
import { withLoopbackModel } from '../src/cli/demo/recording.js';
import { withGateOptions } from '../src/cli/gate-run.js';
import { withScratchRepository } from '../src/cli/scratch-repository.js';
import { runGate } from '../src/gate/gate.js';
import { resolveLocalSides } from '../src/git/local-sides.js';
import type { GateEvent } from '../src/github/event.js';
import { renderComment } from '../src/report/render/comment.js';
import type { Report } from '../src/schema/report.js';
import type { Scrubbed } from '../src/scrub/scrubbed.js';
import { launchChromium } from './chromium.js';
import { createScript, FILES, SCENES, type Scene } from './screenshot-comment.scenes.js';

const repositoryUrl = 'https://github.example/acme/shop';
const CONTEXT = {
  name: 'stepgate',
  maxBytes: 65_000,
  repositoryUrl,
  runUrl: `${repositoryUrl}/actions/runs/1`,
};
const STYLE = createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css');
const DIFF_CLASSES: Record<string, string> = { '-': 'pl-md', '+': 'pl-mi1', '!': 'pl-mc', '@': 'pl-mdr' };

function gate({ base, head, fork }: Scene): Promise<Scrubbed<Report>> {
  return withScratchRepository({ PATH: process.env.PATH }, (repository) => {
    for (const files of [{ ...FILES, ...base }, head]) {
      for (const [path, text] of Object.entries(files)) repository.write(path, text);
      repository.commit('Edit the support agent');
    }
    const { stdin, stdout, stderr } = process;
    const io = {
      cwd: repository.root,
      env: repository.env,
      stdin,
      stdout,
      stderr,
      signal: new AbortController().signal,
    };
    return withLoopbackModel(createScript(), async (url) => {
      const report = await withGateOptions(
        (opened) => resolveLocalSides(opened, { base: 'HEAD~1', head: 'HEAD' }),
        { cache: false },
        fork ? io : usingEndpoint(io, url),
        (options) => runGate({ ...options, fork: fork ? { mayRunCode: true } : undefined }),
      );
      return explainMissingKey(report, { name: 'pull_request', isFork: fork } as GateEvent);
    });
  });
}

/** GitHub colours a `diff` block on its servers, with these classes. */
function colourDiffs(html: string): string {
  return html.replace(/(?<=<code class="language-diff">)[^<]*/g, (block) =>
    block.replace(/^[-+!@].*/gm, (line) => `<span class="${DIFF_CLASSES[line.charAt(0)]}">${line}</span>`),
  );
}

function pageOf(markdown: string): string {
  const html = micromark(markdown, {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  const frame = 'font-size: 14px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px';
  return `<!doctype html><meta charset="utf-8"><style>${readFileSync(STYLE, 'utf8')}</style>
    <article class="markdown-body" style="${frame}">${colourDiffs(html)}</article>`;
}

const [folder, ...named] = process.argv.slice(2);
const names = named.length > 0 ? named : folder ? Object.keys(SCENES) : ['fail'];
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 830, height: 600 }, offline: true });
  for (const name of names) {
    const scene = SCENES[name];
    if (!scene)
      throw new Error(`There is no scene "${name}". Choose from ${Object.keys(SCENES).join(', ')}.`);
    const report = await gate(scene);
    const markdown = renderComment(report, CONTEXT);
    const path = folder ? join(folder, `${name}.png`) : 'docs/images/comment.png';
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}.md`), markdown);
      writeFileSync(join(folder, `${name}.json`), JSON.stringify(report));
    }
    await page.setContent(pageOf(markdown));
    await page.locator('article').screenshot({ path });
    console.log(`${report.verdict}\t${path}`);
  }
} finally {
  await browser.close();
}
