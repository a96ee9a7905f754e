import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { dedentJavaScript, unescapeJavaScript } from './strings.js';
import { ConstantReader, childrenOf, computed, itemsOf, memberOf, type Value } from './value.js';

const MUTATION = /\.(push|unshift|pop|shift|splice|sort|reverse|fill)$/;

export class JavaScriptReader extends ConstantReader {
  private readonly definitions = new Map<
    string,
    { name: SyntaxNode; value?: SyntaxNode; isConst: boolean }
  >();
  /** What is assigned to or changed, anywhere in the file. */
  private readonly changed: SyntaxNode[] = [];

  constructor(source: string, path: string) {
    super(source);
    const dialect = /\.tsx$/i.test(path) ? 'ts jsx' : /ts$/i.test(path) ? 'ts' : 'jsx';
    const tree = parser.configure({ dialect }).parse(source);
    for (const statement of childrenOf(tree.topNode)) {
      const isExport = statement.name === 'ExportDeclaration';
      const declaration = isExport ? statement.getChild('VariableDeclaration') : statement;
      if (declaration?.name === 'VariableDeclaration') this.declare(declaration);
    }
    tree.iterate({ enter: ({ node }) => this.noteChange(node) });
  }

  lookUp(name: string): Value | undefined {
    const definition = this.definitions.get(name);
    if (!definition) return undefined;
    const value = this.define(definition.value ?? computed(definition.name));
    if (definition.isConst && typeof value === 'string') return value;
    const change = this.changed.find((node) => this.textOf(node).split(/[.[]/)[0] === name);
    return change ? computed(change) : value;
  }

  private declare(declaration: SyntaxNode): void {
    const parts = childrenOf(declaration).filter(({ name }) => name !== 'TypeAnnotation');
    for (const [index, name] of parts.entries()) {
      if (name.name !== 'VariableDefinition') continue;
      const value = parts[index + 1]?.name === 'Equals' ? parts[index + 2] : undefined;
      this.definitions.set(this.textOf(name), { name, value, isConst: parts[0]?.name === 'const' });
    }
  }

  private noteChange(node: SyntaxNode): void {
    const isUpdate = node.name === 'PostfixExpression' && node.lastChild?.name === 'ArithOp';
    const isMutation = node.name === 'MemberExpression' && MUTATION.test(this.textOf(node));
    const isChange = isUpdate || isMutation || node.name === 'AssignmentExpression';
    if (isChange && node.firstChild) this.changed.push(node.firstChild);
  }

  protected evaluate(node: SyntaxNode): Value {
    const [first = node, second = node, third = node] = childrenOf(node);
    switch (node.name) {
      case 'String':
        return unescapeJavaScript(this.textOf(node).slice(1, -1));
      case 'TemplateString':
        return this.template(node, unescapeJavaScript);
      case 'TaggedTemplateExpression':
        if (this.textOf(first) === 'String.raw') return this.template(second, (raw) => raw);
        return this.textOf(first) === 'dedent' ? dedentJavaScript(this.string(second)) : computed(node);
      case 'VariableName':
        return this.lookUp(this.textOf(node)) ?? computed(node);
      case 'ParenthesizedExpression':
        return this.evaluate(second);
      case 'BinaryExpression':
        if (['as', 'satisfies'].includes(second.name)) return this.evaluate(first);
        return this.textOf(second) === '+' ? this.string(first) + this.string(third) : computed(node);
      case 'ArrayExpression':
        return itemsOf(node).map((item) => this.evaluate(item));
      case 'ObjectExpression':
        return { member: (name) => this.property(node, name) };
      case 'MemberExpression': {
        const name = third.name === 'PropertyName' ? this.textOf(third) : this.string(third);
        return memberOf(this.evaluate(first), name) ?? computed(node);
      }
      case 'CallExpression':
        return this.call(first, itemsOf(second)) ?? computed(node);
      default:
        return computed(node);
    }
  }

  private template(node: SyntaxNode, decode: (text: string) => string): string {
    return this.interpolate([node.from + 1, node.to - 1], node.getChildren('Interpolation'), decode, (hole) =>
      this.printed(childrenOf(hole)[1] ?? hole),
    );
  }

  /** A template may also hold a whole number, or a constant that is one. */
  private printed(node: SyntaxNode): string {
    const definition = node.name === 'VariableName' ? this.definitions.get(this.textOf(node)) : undefined;
    const text = this.textOf((definition?.isConst && definition.value) || node);
    return /^(0|[1-9]\d{0,14})$/.test(text) ? text : this.string(node);
  }

  /** The last entry wins, so a later spread or computed key could replace it. */
  private property(object: SyntaxNode, name: string): Value | undefined {
    for (const entry of object.getChildren('Property').reverse()) {
      const [key = entry, colon, value] = childrenOf(entry);
      if (key.name === 'Spread' || key.name === '[') computed(entry);
      if ((key.name === 'String' ? this.string(key) : this.textOf(key)) !== name) continue;
      if (!colon) return this.lookUp(name) ?? computed(entry);
      return colon.name === ':' && value ? this.define(value) : computed(entry);
    }
    return undefined;
  }

  private call(callee: SyntaxNode, [argument, ...more]: SyntaxNode[]): Value | undefined {
    if (more.length > 0) return undefined;
    if (argument && this.textOf(callee) === 'dedent') return dedentJavaScript(this.string(argument));
    if (argument && this.textOf(callee) === 'Object.freeze') return this.evaluate(argument);
    const [receiver, , property] = callee.name === 'MemberExpression' ? childrenOf(callee) : [];
    if (!receiver || property?.name !== 'PropertyName') return undefined;
    const method = this.textOf(property);
    if (method === 'join') return this.join(receiver, argument ? this.string(argument) : ',');
    const isTrim = method === 'trim' || method === 'trimStart' || method === 'trimEnd';
    return isTrim ? this.string(receiver)[method]() : undefined;
  }
}
