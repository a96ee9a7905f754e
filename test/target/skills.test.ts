import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import { skillText } from './targets.js';

const FOLDER = join(import.meta.dirname, '../../fixtures/skills');
const FILES: Record<string, string> = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(FOLDER, path)).isFile())
    .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(FOLDER, path), 'utf8')]),
);
const COMMIT = 'skills/commit-message/SKILL.md';
const WRAPPER = 'commands/incident-report.md';
const INCIDENT_SUITE = 'skills/incident-report/incident-report.eval.yaml';
const TOPICS = ['release notes', 'changelog', 'commit message', 'incident'];

/** A test double: it activates the first skill whose description has the request's topic. */
const model: Script = ({ system, input, results }) => {
  const [activation, next] = results;
  if (activation === undefined) {
    const topic = TOPICS.find((words) => input.includes(words));
    const skills = [...system.matchAll(/<name>(.*)<\/name>\n<description>(.*)</g)];
    const name = topic && skills.find((skill) => skill[2]!.includes(topic))?.[1];
    return name ? call('activate_skill', { name }) : 'I cannot say.';
  }
  if (next !== undefined) return next;
  if (activation.includes('style.md')) return call('read_file', { path: 'references/style.md' });
  return activation.includes('git diff') ? call('shell', { command: 'git diff --staged' }) : activation;
};

const open = (more = {}, script = model) =>
  createGate({ ...FILES, 'stepgate.yaml': 'model: scripted', ...more }, script);
const edit = (path: string, from: string, to: string) => ({ [path]: FILES[path]!.replace(from, to) });

describe('triggering', () => {
  it('passes the fixture as it is', async () => {
    const { statuses } = await (await open()).run(['--all']);
    expect(Object.values(statuses)).toEqual(Array(7).fill('passed'));
  });

  it('blames the description that steals from another skill', async () => {
    const gate = await open();
    gate.write(edit(COMMIT, 'a git commit message', 'a git commit message or changelog'));
    const { cases, exitCode } = await gate.run();
    expect(exitCode).toBe(1);
    expect(cases['changelog-entry']).toMatchObject({
      status: 'regressed',
      blame: [{ path: COMMIT, startLine: 3, endLine: 3 }],
    });
    expect(cases['staged-change']!.status).toBe('passed');
  });

  it('blames a new skill that steals', async () => {
    const gate = await open();
    gate.write({ 'skills/docs/SKILL.md': skillText('docs', 'Write any changelog.') });
    const stolen = (await gate.run()).cases['changelog-entry']!;
    expect(stolen.status).toBe('regressed');
    expect(stolen.blame.map(({ path }) => path)).toContain('skills/docs/SKILL.md');
  });

  it("runs only the other skills' cases that activate it when only a body changes", async () => {
    const gate = await open();
    gate.write(edit(COMMIT, '50 characters', '60 characters'));
    expect(Object.keys((await gate.run()).cases).sort()).toEqual(['notes-ignore-commits', 'staged-change']);
  });

  it('never takes a timeout for silence', async () => {
    const suite = yaml({
      control: false,
      timeout_seconds: 0.05,
      cases: [{ name: 'quiet', input: 'Hi', should_trigger: false }],
    });
    const gate = await open({ [INCIDENT_SUITE]: suite }, () => () => {});
    const { exitCode, stdout } = await gate.run(['--base', 'none', '--case', 'quiet']);
    expect(exitCode).toBe(2);
    expect(stdout).toContain('timed out');
  });

  it('reports namesakes, and the line that stops a skill loading', async () => {
    const gate = await open({
      'old/release-notes/SKILL.md': skillText('release-notes', 'Old.'),
      [COMMIT]: skillText('commit-message', '[a, b]'),
    });
    const { problems } = JSON.parse((await gate.command(['validate', '--json'])).stdout);
    expect(problems).toContainEqual(expect.objectContaining({ severity: 'error', path: COMMIT, line: 3 }));
    expect(JSON.stringify(problems)).toContain('Two skills are named');
  });
});

describe('surfaces', () => {
  it('regresses when the wrapper is deleted', async () => {
    const gate = await open();
    gate.write({ [WRAPPER]: null });
    const { cases } = await gate.run();
    expect(cases['checkout-outage']).toMatchObject({ status: 'regressed', scores: { triggering: 0 } });
    expect(cases['checkout-outage']!.blame[0]!.path).toBe(WRAPPER);
  });

  it('fails Triggering with no wrapper, and asks no model', async () => {
    const suite = yaml({
      surface: 'slash',
      cases: [{ name: 'plain', input: 'Hi', output: { not_contains: 'x' } }],
    });
    const gate = await open({ [WRAPPER]: null, [INCIDENT_SUITE]: suite });
    const { cases, requests, exitCode } = await gate.run(['--base', 'none', '--case', 'plain']);
    expect([exitCode, requests.length]).toEqual([1, 0]);
    expect(cases.plain!.explanations.join()).toContain(WRAPPER);
    expect(cases.plain!.scores.triggering).toBe(0);
  });

  it('offers and invokes a skill as plugin:name', async () => {
    const cases = [
      { name: 'plugin-chosen', input: 'Write up the incident', should_trigger: true },
      {
        name: 'plugin-typed',
        input: '/shipping:incident-report DNS',
        should_trigger: true,
        limits: { steps: 9 },
      },
    ];
    const gate = await open({ [INCIDENT_SUITE]: yaml({ surface: 'plugin', control: false, cases }) });
    const { statuses, requests } = await gate.run(['--base', 'none', '--case', 'plugin-*']);
    expect(statuses).toEqual({ 'plugin-chosen': 'passed', 'plugin-typed': 'passed' });
    expect(requests[0]!.system).toContain('<name>shipping:incident-report</name>');
    expect(requests.some(({ input }) => /four headings.*ARGUMENTS: DNS$/s.test(input))).toBe(true);
  });
});
