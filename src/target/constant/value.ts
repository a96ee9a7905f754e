import type { SyntaxNode } from '@lezer/common';

/** Members are read on demand, so a computed one spoils only itself. */
type Members = { member(name: string): Value | undefined };
export type Value = string | Value[] | Members;

/** Only running the file would give this node's value. */
export class Computed extends Error {
  constructor(readonly node: SyntaxNode) {
    super('computed');
  }
}

/** Far more than any model reads. It stops constants that double one another. */
const LONGEST = 16_000_000;

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith('Comment')) children.push(child);
  }
  return children;
}

/** What stands between brackets and commas. */
export function itemsOf(node: SyntaxNode): SyntaxNode[] {
  return childrenOf(node).filter(({ name }) => !/^[()[\]{},]$/.test(name));
}

export function memberOf(value: Value | undefined, name: string): Value | undefined {
  return typeof value === 'object' && !Array.isArray(value) ? value.member(name) : undefined;
}

export function computed(node: SyntaxNode): never {
  throw new Computed(node);
}

/** What reading constants needs in every language. */
export abstract class ConstantReader {
  private readonly known = new Map<number, Value | undefined>();

  constructor(readonly source: string) {}

  /** A top-level name. Undefined when the file does not define it. */
  abstract lookUp(name: string): Value | undefined;
  protected abstract evaluate(node: SyntaxNode): Value;

  protected textOf(node: SyntaxNode): string {
    return this.source.slice(node.from, node.to);
  }

  /** Evaluates a definition once. One that has a syntax error or refers to itself is computed. */
  protected define(node: SyntaxNode): Value {
    if (this.known.has(node.from)) return this.known.get(node.from) ?? computed(node);
    this.known.set(node.from, undefined);
    const value = this.evaluate(node);
    if (typeof value === 'string') {
      node.cursor().iterate((inner) => void (inner.type.isError && computed(inner.node)));
      if (value.length > LONGEST) computed(node);
    }
    this.known.set(node.from, value);
    return value;
  }

  protected string(node: SyntaxNode): string {
    const value = this.evaluate(node);
    return typeof value === 'string' ? value : computed(node);
  }

  protected join(list: SyntaxNode, separator: string): string {
    const items = this.evaluate(list);
    const isText = Array.isArray(items) && items.every((item) => typeof item === 'string');
    return isText ? items.join(separator) : computed(list);
  }

  /** The text from `from` to `to`, with each hole filled and what lies between decoded. */
  protected interpolate(
    [from, to]: [number, number],
    holes: SyntaxNode[],
    decode: (text: string) => string,
    fill: (hole: SyntaxNode) => string,
  ): string {
    const starts = [from, ...holes.map((hole) => hole.to)];
    return starts
      .map((start, index) => {
        const hole = holes[index];
        return decode(this.source.slice(start, hole?.from ?? to)) + (hole ? fill(hole) : '');
      })
      .join('');
  }
}
