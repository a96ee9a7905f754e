export const id = 441;
export const ids = [441];
export const modules = {

/***/ 62316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   fe: () => (/* binding */ toSteps),
/* harmony export */   s$: () => (/* binding */ checkArgument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56236);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79942);



const stepList = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    tool: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1),
    input: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    batch: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
}));
/** A caller without types must not get a pass from a misspelt key. */
function checkArgument(name, schema, value) {
    const { error } = schema.safeParse(value);
    if (!error)
        return;
    const faults = error.issues.map(({ path, message }) => `${[name, ...path].join('.')}: ${message}.`);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(faults.join('\n'));
}
/** The value as JSON has it, so a date is its text. A bigint is read as its digits would be. */
function toJson(value) {
    const text = JSON.stringify(value, (_key, item) => typeof item === 'bigint' ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(String(item)) : item);
    return text === undefined ? undefined : JSON.parse(text);
}
function toSteps(name, given) {
    const steps = toJson(given);
    checkArgument(name, stepList, steps);
    return steps;
}


/***/ }),

/***/ 69441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffSteps: () => (/* binding */ diffSteps),
/* harmony export */   matchSteps: () => (/* binding */ matchSteps),
/* harmony export */   matchValue: () => (/* binding */ matchValue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56236);
/* harmony import */ var _checks_steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30919);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83179);
/* harmony import */ var _diff_step_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54416);
/* harmony import */ var _match_expectation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99372);
/* harmony import */ var _match_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84965);
/* harmony import */ var _match_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14547);
/* harmony import */ var _suite_loader_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80220);
/* harmony import */ var _suite_matchers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78664);
/* harmony import */ var _suite_read_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91010);
/* harmony import */ var _suite_schema_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27909);
/* harmony import */ var _suite_validate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9013);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(62316);













function refuseSemantic() {
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('"semantic" needs a judge. Put it in a suite, and run that with gate().');
}
/** Reads an expectation as a suite's are read, so that it means the same and gets the same errors. */
async function read(written, convert) {
    // Matchers name no files, so the revision is never read.
    const loader = new _suite_loader_js__WEBPACK_IMPORTED_MODULE_6__/* .Loader */ .a({});
    const converted = await convert(loader, (0,_suite_read_json_js__WEBPACK_IMPORTED_MODULE_8__/* .readJson */ .V)('expected', JSON.stringify((0,_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .toJson */ .aB)(written)), loader.problems));
    const errors = loader.sortedProblems().filter(_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ);
    if (errors.length === 0 && converted !== undefined)
        return converted;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(errors.map(({ message }) => message).join('\n'));
}
async function contextFor(matchers) {
    if (matchers.some(({ semantic }) => semantic !== undefined))
        refuseSemantic();
    return { engines: await (0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_3__/* .loadEngines */ .Os)(matchers), judge: refuseSemantic, earlier: [] };
}
function matchOf(misses) {
    return { passed: misses.length === 0, explanations: [...new Set(misses)] };
}
async function matchSteps(steps, expected) {
    const taken = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .toSteps */ .fe)('steps', steps);
    const offer = { names: new Set(taken.map(({ tool }) => tool)), isComplete: false };
    const all = await read({ steps: expected ?? null }, async (loader, file) => {
        const written = (0,_suite_validate_js__WEBPACK_IMPORTED_MODULE_10__/* .validate */ .t)(file, (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_9__/* .map */ .Tj)({ steps: _checks_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsSchema */ .tx }));
        const context = { loader, file, tools: new Set(), offer };
        return written && (0,_checks_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .readSteps */ .I$)(written, [], { ...context, ignore: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_9__/* .toList */ .st)(written.steps.ignore) });
    });
    if (all.length === 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('"ignore" alone checks nothing. Add "equals".');
    const expectations = all.map((check) => (check.kind === 'steps' ? check : refuseSemantic()));
    const context = await contextFor(expectations.flatMap(({ patterns }) => patterns.flatMap(_match_expectation_js__WEBPACK_IMPORTED_MODULE_3__/* .matchersOf */ .z6)));
    const findings = expectations.flatMap((expectation) => (0,_match_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .matchSteps */ .J)(expectation, [taken], context));
    return matchOf(findings.flatMap(({ misses }) => misses));
}
async function matchValue(value, expected) {
    if ((0,_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .toJson */ .aB)(expected) === undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('Give a literal or a map of matchers to expect.');
    const matcher = await read({ expected }, async (loader, file) => {
        const written = (0,_suite_validate_js__WEBPACK_IMPORTED_MODULE_10__/* .validate */ .t)(file, _suite_schema_values_js__WEBPACK_IMPORTED_MODULE_9__/* .argumentMatchers */ .b1)?.expected;
        return written === undefined ? undefined : (0,_suite_matchers_js__WEBPACK_IMPORTED_MODULE_7__/* .toMatcher */ .WV)(loader, file, ['expected'], written);
    });
    if (matcher.from !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('"from" needs earlier steps. Use matchSteps().');
    return matchOf((0,_match_value_js__WEBPACK_IMPORTED_MODULE_5__/* .valueMisses */ .Ac)('the value', matcher, (0,_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .toJson */ .aB)(value), await contextFor([matcher])));
}
const globs = zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP().min(1)).optional();
function traceOf(steps) {
    return { turns: [{ input: '', steps, output: '' }], skills: null, usage: null, seconds: 0 };
}
async function diffSteps(base, head, options) {
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .checkArgument */ .s$)('options', zod__WEBPACK_IMPORTED_MODULE_12__/* .strictObject */ .rej({ ignore: globs, ignoreArguments: globs }), options);
    const { ignore: ignoreTools = [], ignoreArguments = [] } = options;
    const filter = { ignoreTools, ignoreArguments };
    return (0,_diff_step_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffSteps */ .F)(traceOf((0,_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .toSteps */ .fe)('base', base)), traceOf((0,_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .toSteps */ .fe)('head', head)), filter);
}


/***/ })

};
