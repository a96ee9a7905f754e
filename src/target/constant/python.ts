import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { dedentPython, stripPython, unescapePython } from './strings.js';
import { ConstantReader, childrenOf, computed, itemsOf, memberOf, type Value } from './value.js';

const MUTATION = /\.(append|extend|insert|pop|remove|clear|update|sort|reverse)$/;

export class PythonReader extends ConstantReader {
  private readonly module: SyntaxNode;
  /** Each `global` name, assigned member and changed list, anywhere in the file. */
  private readonly changed: SyntaxNode[] = [];

  constructor(source: string) {
    super(source);
    const tree = parser.parse(source);
    this.module = tree.topNode;
    tree.iterate({
      enter: ({ node }) => {
        if (node.name === 'ScopeStatement') this.changed.push(...node.getChildren('VariableName'));
        if (node.name !== 'MemberExpression') return;
        const isAssigned = ['AssignOp', 'UpdateOp'].includes(node.nextSibling?.name ?? '');
        if (isAssigned || MUTATION.test(this.textOf(node))) this.changed.push(node);
      },
    });
  }

  lookUp(name: string): Value | undefined {
    const value = this.lookIn(this.module, name);
    const change = this.changed.find((node) => this.textOf(node).split(/[.[]/)[0] === name);
    return change && value !== undefined ? computed(change) : value;
  }

  /** The statements of a scope that bind a name, those under `if` or `try` included. */
  private bindings(scope: SyntaxNode, name: string): SyntaxNode[] {
    return childrenOf(scope).flatMap((node) => {
      const parts = childrenOf(node);
      const isName = (part: SyntaxNode): boolean =>
        part.name === 'VariableName' && this.textOf(part) === name;
      if (/^(Class|Function)Definition$/.test(node.name)) return parts.some(isName) ? [node] : [];
      if (!/^(Assign|Update)Statement$/.test(node.name)) return this.bindings(node, name);
      const operator = parts.findLastIndex((part) => /^(Assign|Update)Op$/.test(part.name));
      return parts.slice(0, Math.max(0, operator)).some(isName) ? [node] : [];
    });
  }

  private lookIn(scope: SyntaxNode, name: string): Value | undefined {
    const [statement, again] = this.bindings(scope, name);
    if (!statement) return undefined;
    if (again) computed(again);
    const owner = statement.parent?.name === 'DecoratedStatement' ? statement.parent : statement;
    if (owner.parent?.name !== scope.name || owner.parent.from !== scope.from) computed(statement);
    const parts = childrenOf(statement);
    const last = parts.at(-1) ?? statement;
    if (statement.name === 'ClassDefinition') return { member: (member) => this.lookIn(last, member) };
    const isPlain = parts.at(-2)?.name === 'AssignOp' && !parts.some((part) => part.name === ',');
    return isPlain ? this.define(last) : computed(statement);
  }

  /** A class body sees its own names first. */
  private variable(node: SyntaxNode): Value | undefined {
    let scope = node.parent;
    while (scope && scope.name !== 'Body') scope = scope.parent;
    return (scope && this.lookIn(scope, this.textOf(node))) ?? this.lookUp(this.textOf(node));
  }

  protected evaluate(node: SyntaxNode): Value {
    const [first = node, second = node, third = node] = childrenOf(node);
    switch (node.name) {
      case 'String':
      case 'FormatString':
        return this.literal(node);
      case 'ContinuedString':
        return childrenOf(node)
          .map((part) => this.string(part))
          .join('');
      case 'VariableName':
        return this.variable(node) ?? computed(node);
      case 'ParenthesizedExpression':
        return this.evaluate(second);
      case 'BinaryExpression':
        return this.textOf(second) === '+' ? this.string(first) + this.string(third) : computed(node);
      case 'ArrayExpression':
      case 'TupleExpression':
        return itemsOf(node).map((item) => this.evaluate(item));
      case 'DictionaryExpression':
        return { member: (name) => this.entry(node, name) };
      case 'MemberExpression': {
        const [key, more] = second.name === 'Subscript' ? itemsOf(second) : node.getChildren('PropertyName');
        if (!key || more) return computed(node);
        const name = key.name === 'PropertyName' ? this.textOf(key) : this.string(key);
        return memberOf(this.evaluate(first), name) ?? computed(node);
      }
      case 'CallExpression':
        return this.call(first, itemsOf(second)) ?? computed(node);
      default:
        return computed(node);
    }
  }

  private literal(node: SyntaxNode): string {
    const [opening = '', prefix = '', quote = ''] = /^([a-z]*)("""|'''|"|')/i.exec(this.textOf(node)) ?? [];
    const isClosed =
      node.to - node.from >= opening.length + quote.length && this.textOf(node).endsWith(quote);
    if (!isClosed) computed(node);
    const decode = (written: string): string => {
      const text = /f/i.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written;
      if (/r/i.test(prefix)) return text;
      // Characters by name would need Unicode's whole table.
      return text.replaceAll('\\\\', '').includes('\\N{') ? computed(node) : unescapePython(text);
    };
    const range: [number, number] = [node.from + opening.length, node.to - quote.length];
    return this.interpolate(range, node.getChildren('FormatReplacement'), decode, (hole) => {
      const [value, format] = itemsOf(hole);
      return value && !format ? this.string(value) : computed(hole);
    });
  }

  private entry(dictionary: SyntaxNode, name: string): Value | undefined {
    const items = itemsOf(dictionary);
    for (let end = items.length; end > 0; end -= 3) {
      const [key, colon, value] = items.slice(Math.max(0, end - 3), end);
      if (!key || colon?.name !== ':' || !value) return computed(dictionary);
      if (this.string(key) === name) return this.define(value);
    }
    return undefined;
  }

  private call(callee: SyntaxNode, [argument, ...more]: SyntaxNode[]): Value | undefined {
    if (more.length > 0) return undefined;
    if (argument && /^(textwrap\.)?dedent$/.test(this.textOf(callee)))
      return dedentPython(this.string(argument));
    const [receiver, , property] = callee.name === 'MemberExpression' ? childrenOf(callee) : [];
    if (!receiver || property?.name !== 'PropertyName') return undefined;
    const method = this.textOf(property);
    if (method === 'join' && argument) return this.join(argument, this.string(receiver));
    if (!/^[lr]?strip$/.test(method)) return undefined;
    return stripPython(this.string(receiver), method, argument && this.string(argument));
  }
}
