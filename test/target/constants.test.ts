// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code
import { expect, it } from 'vitest';
import { loadTarget } from '../../src/target/load-target.js';
import { revisionOf, specOf } from './targets.js';

async function read(path: string, source: string, name = 'S') {
  const spec = specOf([], { ref: { kind: 'constant', path, name } });
  return (await loadTarget(await revisionOf({ [path]: source }), spec, []))?.instructions;
}

it.each([
  [
    'a.ts',
    '// const S = "no"\nconst t = `const S = "no"`, r = /"/;\nexport const S: string = "a\\n" + \'\\u{1F600}\' as const',
    'a\n😀',
  ],
  ['a.tsx', "const N = 3; const v = <p>it's</p>;\nlet S = ` ${N} \\${x} `.trim()", '3 ${x}'],
  ['a.js', 'const S = ["a", /* b */ String.raw`\\n`,].join("-")', 'a-\\n'],
  ['a.mjs', 'function f() { const S = "no" }\nconst S = dedent`\n  a\n    b\n`', 'a\n  b'],
  ['a.ts', 'const O = { f: f(), "a": { b: "x" } } as const;\nconst S = O.a.b', 'x'],
  ['a.py', '# S = "no"\nD = """\nS = "no"\n"""\nS: str = ("a\\d\\n" # c\n  r\'\\n\')\n', 'a\\d\n\\n'],
  [
    'a.py',
    'A = u"x"\nS = textwrap.dedent(f"""\\\n    {A} {{y}}\n      z\n    """).strip()\ndef f():\n  S = 1\n',
    'x {y}\n  z',
  ],
  [
    'a.py',
    'class K:\n  A = "a"\n  B = A + "b"\nD = {"k": K.B}\nS = "-".join([D["k"], \'\'\'c\'\'\'])',
    'ab-c',
  ],
  ['a.py', 'T = "x"', undefined],
])('reads %s: %j', async (path, source, value) => {
  expect(await read(path, source)).toBe(value);
});

it('reads a member', async () => {
  expect(await read('a.ts', 'export const A = { b: "x" }', 'A.b')).toBe('x');
});

it.each([
  ['a.ts', '\nconst S = `a ${today()}`'],
  ['a.ts', 'let S = "a";\nS += "b"'],
  ['a.ts', 'const L = ["a"];\nL.push("b");\nconst S = L.join("")'],
  ['a.ts', '\nconst S = T, T = S'],
  ['a.ts', '\nconst S = "a" || "b"'],
  ['a.py', 'S = "a"\nif x: S = "b"\n'],
  ['a.py', 'S = "a"\nS += "b"\n'],
  ['a.py', '\nS = "a {}".format(b)\n'],
  ['a.py', '\nS = "a" if b else "c"\n'],
])('points to render for %s: %j', async (path, source) => {
  await expect(read(path, source)).rejects.toMatchObject({
    problems: [{ path, line: 2, message: expect.stringContaining('{render') }],
  });
});
