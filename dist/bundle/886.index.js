export const id = 886;
export const ids = [886];
export const modules = {

/***/ 31886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JavaScriptReader: () => (/* binding */ JavaScriptReader)
/* harmony export */ });
/* harmony import */ var _lezer_javascript__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37096);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84363);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25060);



const MUTATION = /\.(push|unshift|pop|shift|splice|sort|reverse|fill)$/;
class JavaScriptReader extends _value_js__WEBPACK_IMPORTED_MODULE_2__/* .ConstantReader */ .OF {
    definitions = new Map();
    /** What is assigned to or changed, anywhere in the file. */
    changed = [];
    constructor(source, path) {
        super(source);
        const dialect = /\.tsx$/i.test(path) ? 'ts jsx' : /ts$/i.test(path) ? 'ts' : 'jsx';
        const tree = _lezer_javascript__WEBPACK_IMPORTED_MODULE_0__/* .parser */ .K.configure({ dialect }).parse(source);
        for (const statement of (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(tree.topNode)) {
            const isExport = statement.name === 'ExportDeclaration';
            const declaration = isExport ? statement.getChild('VariableDeclaration') : statement;
            if (declaration?.name === 'VariableDeclaration')
                this.declare(declaration);
        }
        tree.iterate({ enter: ({ node }) => this.noteChange(node) });
    }
    lookUp(name) {
        const definition = this.definitions.get(name);
        if (!definition)
            return undefined;
        const value = this.define(definition.value ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(definition.name));
        if (definition.isConst && typeof value === 'string')
            return value;
        const change = this.changed.find((node) => this.textOf(node).split(/[.[]/)[0] === name);
        return change ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(change) : value;
    }
    declare(declaration) {
        const parts = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(declaration).filter(({ name }) => name !== 'TypeAnnotation');
        for (const [index, name] of parts.entries()) {
            if (name.name !== 'VariableDefinition')
                continue;
            const value = parts[index + 1]?.name === 'Equals' ? parts[index + 2] : undefined;
            this.definitions.set(this.textOf(name), { name, value, isConst: parts[0]?.name === 'const' });
        }
    }
    noteChange(node) {
        const isUpdate = node.name === 'PostfixExpression' && node.lastChild?.name === 'ArithOp';
        const isMutation = node.name === 'MemberExpression' && MUTATION.test(this.textOf(node));
        const isChange = isUpdate || isMutation || node.name === 'AssignmentExpression';
        if (isChange && node.firstChild)
            this.changed.push(node.firstChild);
    }
    evaluate(node) {
        const [first = node, second = node, third = node] = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(node);
        switch (node.name) {
            case 'String':
                return (0,_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .unescapeJavaScript */ .c2)(this.textOf(node).slice(1, -1));
            case 'TemplateString':
                return this.template(node, _strings_js__WEBPACK_IMPORTED_MODULE_1__/* .unescapeJavaScript */ .c2);
            case 'TaggedTemplateExpression':
                if (this.textOf(first) === 'String.raw')
                    return this.template(second, (raw) => raw);
                return this.textOf(first) === 'dedent' ? (0,_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .dedentJavaScript */ .SQ)(this.string(second)) : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(node);
            case 'VariableName':
                return this.lookUp(this.textOf(node)) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(node);
            case 'ParenthesizedExpression':
                return this.evaluate(second);
            case 'BinaryExpression':
                if (['as', 'satisfies'].includes(second.name))
                    return this.evaluate(first);
                return this.textOf(second) === '+' ? this.string(first) + this.string(third) : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(node);
            case 'ArrayExpression':
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(node).map((item) => this.evaluate(item));
            case 'ObjectExpression':
                return { member: (name) => this.property(node, name) };
            case 'MemberExpression': {
                const name = third.name === 'PropertyName' ? this.textOf(third) : this.string(third);
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(this.evaluate(first), name) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(node);
            }
            case 'CallExpression':
                return this.call(first, (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(second)) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(node);
            default:
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(node);
        }
    }
    template(node, decode) {
        return this.interpolate([node.from + 1, node.to - 1], node.getChildren('Interpolation'), decode, (hole) => this.printed((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(hole)[1] ?? hole));
    }
    /** A template may also hold a whole number, or a constant that is one. */
    printed(node) {
        const definition = node.name === 'VariableName' ? this.definitions.get(this.textOf(node)) : undefined;
        const text = this.textOf((definition?.isConst && definition.value) || node);
        return /^(0|[1-9]\d{0,14})$/.test(text) ? text : this.string(node);
    }
    /** The last entry wins, so a later spread or computed key could replace it. */
    property(object, name) {
        for (const entry of object.getChildren('Property').reverse()) {
            const [key = entry, colon, value] = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(entry);
            if (key.name === 'Spread' || key.name === '[')
                (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(entry);
            if ((key.name === 'String' ? this.string(key) : this.textOf(key)) !== name)
                continue;
            if (!colon)
                return this.lookUp(name) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(entry);
            return colon.name === ':' && value ? this.define(value) : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .computed */ .EW)(entry);
        }
        return undefined;
    }
    call(callee, [argument, ...more]) {
        if (more.length > 0)
            return undefined;
        if (argument && this.textOf(callee) === 'dedent')
            return (0,_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .dedentJavaScript */ .SQ)(this.string(argument));
        if (argument && this.textOf(callee) === 'Object.freeze')
            return this.evaluate(argument);
        const [receiver, , property] = callee.name === 'MemberExpression' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(callee) : [];
        if (!receiver || property?.name !== 'PropertyName')
            return undefined;
        const method = this.textOf(property);
        if (method === 'join')
            return this.join(receiver, argument ? this.string(argument) : ',');
        const isTrim = method === 'trim' || method === 'trimStart' || method === 'trimEnd';
        return isTrim ? this.string(receiver)[method]() : undefined;
    }
}


/***/ }),

/***/ 84363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ dedentPython),
/* harmony export */   Nr: () => (/* binding */ unescapePython),
/* harmony export */   SQ: () => (/* binding */ dedentJavaScript),
/* harmony export */   c2: () => (/* binding */ unescapeJavaScript),
/* harmony export */   dL: () => (/* binding */ stripPython)
/* harmony export */ });
// What JavaScript and Python do to a string's text.
const CONTROLS = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', '\n': '' };
const character = (digits, radix) => String.fromCodePoint(Math.min(Number.parseInt(digits, radix), 0x10ffff));
function unescapeJavaScript(text) {
    return text.replace(/\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]+\})|([0-3][0-7]{0,2})|(.))/gs, (_escape, hex, octal, other = '') => {
        if (hex)
            return character(hex.replace(/[xu{}]/g, ''), 16);
        return octal ? character(octal, 8) : (CONTROLS[other] ?? other);
    });
}
/** Python keeps the backslash of an escape that it does not know. */
function unescapePython(text) {
    return text.replace(/\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|([0-7]{1,3})|(.))/gs, (whole, hex, octal, other = '') => {
        if (hex)
            return character(hex.slice(1), 16);
        if (octal)
            return character(octal, 8);
        if (other === 'a')
            return '\x07';
        return CONTROLS[other] ?? (`\\'"`.includes(other) ? other : whole);
    });
}
function withoutMargin(text, indents) {
    let margin = indents[0] ?? '';
    for (const indent of indents)
        while (!indent.startsWith(margin))
            margin = margin.slice(0, -1);
    return text
        .split('\n')
        .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line))
        .join('\n');
}
/** As the `dedent` package: lines with no indentation do not count, and the ends are trimmed. */
function dedentJavaScript(text) {
    return withoutMargin(text, text.match(/^[ \t]+(?=\S)/gm) ?? []).trim();
}
/** As `textwrap.dedent`. */
function dedentPython(text) {
    return withoutMargin(text.replace(/^[ \t]+$/gm, ''), text.match(/^[ \t]*(?=\S)/gm) ?? []);
}
/** As `str.strip`, `lstrip` and `rstrip`. Without characters, it strips white space. */
function stripPython(text, method, characters) {
    const letters = [...text];
    const isKept = (letter) => !(characters?.includes(letter) ?? /\s/.test(letter));
    const first = letters.findIndex(isKept);
    if (first < 0)
        return '';
    const end = method === 'lstrip' ? undefined : letters.findLastIndex(isKept) + 1;
    return letters.slice(method === 'rstrip' ? 0 : first, end).join('');
}


/***/ })

};
