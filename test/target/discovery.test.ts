import { describe, expect, it } from 'vitest';
import { chooseCatalog } from '../../src/target/catalog.js';
import { findTargets, targetAt } from '../../src/target/find-targets.js';
import { revisionOf, skillText, specOf } from './targets.js';

describe('chooseCatalog', () => {
  const skills = (descriptions: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(descriptions).map(([name, text]) => [`s/${name}/SKILL.md`, skillText(name, text)]),
    );
  const filler = (text: string) =>
    Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`a${n}`, `${text} ${n}`]));

  it.each([
    ['Use to fill PDF forms', 'Use to merge PDF files', 'Use to deploy service'],
    ['查询订单的退款进度', '处理客户退款申请', '生成每周天气报告'],
  ])('finds the skill nearest to %s', async (own, near, far) => {
    const revision = await revisionOf({
      ...skills({ ...filler(far), own, zed: near }),
      'elsewhere/x/SKILL.md': skillText('x', own),
    });
    const catalog = await chooseCatalog(revision, specOf('s/own/SKILL.md'), undefined, 's');
    expect(catalog).toHaveLength(10);
    expect(catalog).toContain('s/zed/SKILL.md');
    expect(catalog).not.toContain('s/own/SKILL.md');
    expect(catalog).not.toContain('elsewhere/x/SKILL.md');
  });

  it('takes globs of files or folders, and offers nothing beside a prompt', async () => {
    const revision = await revisionOf({ ...skills({ a: 'A', b: 'B', c: 'C' }), 'p.md': 'P' });
    const choose = (globs: string[]) => chooseCatalog(revision, specOf('s/a/SKILL.md'), globs, '');
    expect(await choose(['s/*/SKILL.md'])).toEqual(['s/b/SKILL.md', 's/c/SKILL.md']);
    expect(await choose(['s/*', '!s/b'])).toEqual(['s/c/SKILL.md']);
    expect(await choose([])).toEqual([]);
    expect(await chooseCatalog(revision, specOf('p.md'), undefined, '')).toEqual([]);
  });
});

describe('targets without a suite', () => {
  const targets = {
    '.claude/agents/review.md': 'agent',
    '.claude/commands/git/commit.md': 'command',
    'AGENTS.md': 'instructions',
    'app/prompts/support.txt': 'prompt',
    'app/x.prompt.md': 'prompt',
    'skills/evals/SKILL.md': 'skill',
    'skills/pdf/SKILL.md': 'skill',
  };
  const others = [
    'app/prompts/README.md',
    'app/prompts/index.ts',
    'app/prompts/support.eval.yaml',
    'node_modules/x/SKILL.md',
    'skills/pdf/evals/evals.json',
    'skills/pdf/evals/files/SKILL.md',
    'skills/pdf/eval_queries.json',
  ];
  const revision = () =>
    revisionOf({
      ...Object.fromEntries([...Object.keys(targets), ...others].map((path) => [path, skillText('a', 'b')])),
      'skills/pdf/agents/grader.md': skillText('a', 'b'),
      'docs/agents/notes.md': 'No frontmatter',
    });

  it('finds each once, with its type', async () => {
    const head = await revision();
    const expected = Object.entries(targets).map(([path, type]) => specOf(path, { type: type as never }));
    expect(await findTargets(head, '')).toEqual(expected);
    expect(await findTargets(head, 'app')).toEqual(expected.slice(3, 5));
  });

  it('gives a resource, even a deleted one, to its skill', async () => {
    const head = await revision();
    for (const path of ['skills/pdf/agents/grader.md', 'skills/pdf/deleted.md']) {
      expect(await targetAt(head, path)).toEqual(specOf('skills/pdf/SKILL.md', { type: 'skill' }));
    }
    for (const path of [...others, 'docs/agents/notes.md', 'app/prompts/deleted.md']) {
      expect(await targetAt(head, path), path).toBeUndefined();
    }
  });
});
