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
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25060);


const MUTATION = /\.(push|unshift|pop|shift|splice|sort|reverse|fill)$/;
class JavaScriptReader extends _value_js__WEBPACK_IMPORTED_MODULE_1__/* .ConstantReader */ .OF {
    definitions = new Map();
    /** What is assigned to or changed, anywhere in the file. */
    changed = [];
    constructor(source, path) {
        super(source);
        const dialect = /\.tsx$/i.test(path) ? 'ts jsx' : /ts$/i.test(path) ? 'ts' : 'jsx';
        const tree = _lezer_javascript__WEBPACK_IMPORTED_MODULE_0__/* .parser */ .K.configure({ dialect }).parse(source);
        for (const statement of (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(tree.topNode)) {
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
        const value = this.define(definition.value ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(definition.name));
        if (definition.isConst && typeof value === 'string')
            return value;
        const change = this.changed.find((node) => this.textOf(node).split(/[.[]/)[0] === name);
        return change ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(change) : value;
    }
    declare(declaration) {
        const parts = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(declaration).filter(({ name }) => name !== 'TypeAnnotation');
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
        const [first = node, second = node, third = node] = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(node);
        switch (node.name) {
            case 'String':
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .unescapeJavaScript */ .c2)(this.textOf(node).slice(1, -1));
            case 'TemplateString':
                return this.template(node, _value_js__WEBPACK_IMPORTED_MODULE_1__/* .unescapeJavaScript */ .c2);
            case 'TaggedTemplateExpression':
                if (this.textOf(first) === 'String.raw')
                    return this.template(second, (raw) => raw);
                return this.textOf(first) === 'dedent' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .dedentJavaScript */ .SQ)(this.string(second)) : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(node);
            case 'VariableName':
                return this.lookUp(this.textOf(node)) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(node);
            case 'ParenthesizedExpression':
                return this.evaluate(second);
            case 'BinaryExpression':
                if (['as', 'satisfies'].includes(second.name))
                    return this.evaluate(first);
                return this.textOf(second) === '+' ? this.string(first) + this.string(third) : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(node);
            case 'ArrayExpression':
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(node).map((item) => this.evaluate(item));
            case 'ObjectExpression':
                return { member: (name) => this.property(node, name) };
            case 'MemberExpression': {
                const name = third.name === 'PropertyName' ? this.textOf(third) : this.string(third);
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(this.evaluate(first), name) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(node);
            }
            case 'CallExpression':
                return this.call(first, (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(second)) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(node);
            default:
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(node);
        }
    }
    template(node, decode) {
        return this.interpolate([node.from + 1, node.to - 1], node.getChildren('Interpolation'), decode, (hole) => this.printed((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(hole)[1] ?? hole));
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
            const [key = entry, colon, value] = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(entry);
            if (key.name === 'Spread' || key.name === '[')
                (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(entry);
            if ((key.name === 'String' ? this.string(key) : this.textOf(key)) !== name)
                continue;
            if (!colon)
                return this.lookUp(name) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(entry);
            return colon.name === ':' && value ? this.define(value) : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .computed */ .EW)(entry);
        }
        return undefined;
    }
    call(callee, [argument, ...more]) {
        if (more.length > 0)
            return undefined;
        if (argument && this.textOf(callee) === 'dedent')
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .dedentJavaScript */ .SQ)(this.string(argument));
        if (argument && this.textOf(callee) === 'Object.freeze')
            return this.evaluate(argument);
        const [receiver, , property] = callee.name === 'MemberExpression' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(callee) : [];
        if (!receiver || property?.name !== 'PropertyName')
            return undefined;
        const method = this.textOf(property);
        if (method === 'join')
            return this.join(receiver, argument ? this.string(argument) : ',');
        const isTrim = method === 'trim' || method === 'trimStart' || method === 'trimEnd';
        return isTrim ? this.string(receiver)[method]() : undefined;
    }
}


/***/ })

};
