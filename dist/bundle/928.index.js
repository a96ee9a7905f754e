export const id = 928;
export const ids = [928];
export const modules = {

/***/ 42827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Uw: () => (/* binding */ asksJudge),
/* harmony export */   VW: () => (/* binding */ oriented),
/* harmony export */   ir: () => (/* binding */ describeScore),
/* harmony export */   lV: () => (/* binding */ stepNumbers),
/* harmony export */   pk: () => (/* binding */ judgedResult),
/* harmony export */   u_: () => (/* binding */ numberedSteps)
/* harmony export */ });
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29602);

/** The scope's steps, each with its number in the whole trace, from 1. */
function numberedSteps({ steps, offset }) {
    return steps.flat().map((step, index) => ({ number: offset + index + 1, step }));
}
function stepNumbers(scope) {
    return numberedSteps(scope).map(({ number }) => number);
}
function resultOf(id, dimension, finding) {
    const { label, misses, fault, judged } = finding;
    const passed = misses.length === 0;
    const result = { id, label, dimension, passed, explanations: misses };
    return { ...result, ...(fault && !passed && { fault }), ...(judged && { judged }) };
}
/** A check that the judge's score decides alone. The finding's misses count only if it does not hold. */
function judgedResult(id, dimension, finding, judgement) {
    const { holds, score, reason } = judgement;
    const misses = holds ? [] : [...finding.misses, describeScore(judgement)];
    return resultOf(id, dimension, { ...finding, misses, judged: { score, reason } });
}
/** A higher score is always the better one, so that of a statement which must not hold is turned round. */
function oriented({ score, reason }, isNegated) {
    return { score: isNegated ? _schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .TOP_SCORE */ .bd - score : score, reason };
}
function describeScore({ score, reason }) {
    // Rounded down, so that a miss never reads as the passing score.
    return `The judge gave ${Math.floor(score * 100 + 1e-6) / 100} of ${_schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .TOP_SCORE */ .bd}${reason ? `: ${reason}` : '.'}`;
}
function asksJudge(matchers) {
    return matchers.some(({ semantic }) => semantic !== undefined);
}


/***/ }),

/***/ 30919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ readSteps),
/* harmony export */   M9: () => (/* binding */ ignoredTools),
/* harmony export */   l1: () => (/* binding */ STEPS_CHECK),
/* harmony export */   tx: () => (/* binding */ stepsSchema)
/* harmony export */ });
/* harmony import */ var _match_expectation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99372);
/* harmony import */ var _match_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84965);
/* harmony import */ var _suite_matchers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78664);
/* harmony import */ var _suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27909);
/* harmony import */ var _suite_tool_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88416);
/* harmony import */ var _suite_written_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98699);
/* harmony import */ var _check_kind_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42827);







const stepsSchema = (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .map */ .Tj)({
    contains: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMore */ .h9)(_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenStep */ .yn).optional().describe('These calls happened, in any order.'),
    not_contains: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMore */ .h9)(_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenStep */ .yn).optional().describe('None of these calls happened.'),
    contains_ordered: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMore */ .h9)(_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenStep */ .yn)
        .optional()
        .describe('These calls happened in this order, perhaps among others.'),
    equals: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMore */ .h9)(_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenStep */ .yn, 0)
        .optional()
        .describe('Exactly these calls, in this order. An empty list means no calls.'),
    only: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMore */ .h9)(_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenStep */ .yn).optional().describe('Every call is one of these. None of them is required.'),
    semantic: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMore */ .h9)(_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL).optional().describe('Statements about the steps, for the judge.'),
    ignore: (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMore */ .h9)(_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL, 0)
        .optional()
        .describe('Globs of tools that "equals", "only" and diffs leave out.'),
});
const STEP_MODES = ['contains', 'not_contains', 'contains_ordered', 'equals', 'only'];
/** These say what may not happen, and so expect no call. */
const LIMITING_MODES = ['not_contains', 'only'];
const schema = { steps: stepsSchema.optional().describe('Checks on tool calls.') };
/** The globs under a case's or a turn's `steps.ignore`. */
function ignoredTools(written, at, context) {
    const { steps } = written;
    return (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toList */ .st)(steps?.ignore).map((glob) => (0,_suite_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .toolName */ .Uf)(context, [...at, 'steps', 'ignore'], glob));
}
async function readSteps({ steps }, at, context) {
    const { file, ignore } = context;
    const checks = [];
    (0,_suite_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .requireKeys */ .A5)(file, [...at, 'steps'], steps);
    for (const mode of STEP_MODES) {
        if (steps?.[mode] === undefined)
            continue;
        const patterns = [];
        for (const [stepAt, step] of (0,_suite_written_file_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsAt */ .Ct)([...at, 'steps', mode], steps[mode])) {
            const pattern = await (0,_suite_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .toStepPattern */ .Cq)(context, stepAt, step);
            const isBan = mode === 'not_contains';
            if (LIMITING_MODES.includes(mode) && pattern.times !== undefined) {
                file.error([...stepAt, 'times'], `"times" has no meaning under "${mode}". Move the step to "contains".`);
            }
            warnOfNames(context, stepAt, pattern, isBan || pattern.times === 0);
            patterns.push(pattern);
        }
        checks.push({ kind: 'steps', mode, patterns, ignore });
    }
    const judged = (0,_suite_schema_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toList */ .st)(steps?.semantic).map((statement) => ({ kind: 'steps-semantic', statement }));
    return [...checks, ...judged];
}
function warnOfNames(context, at, pattern, isBan) {
    const { file, offer } = context;
    const names = (0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_0__/* .namesListedIn */ .lW)(pattern.name);
    if (names.length > 1)
        (0,_suite_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .warnOnce */ .mc)(file, at, `"${pattern.name.trim()}" is one text, and not a list. Write [${names.join(', ')}].`);
    if (isBan) {
        const problems = [
            ...names.map((name) => (0,_suite_tool_names_js__WEBPACK_IMPORTED_MODULE_4__/* .idleBanProblem */ .rQ)(offer, name)),
            ...(0,_suite_tool_names_js__WEBPACK_IMPORTED_MODULE_4__/* .idleArgumentProblems */ .ik)(offer, pattern),
        ];
        for (const problem of problems)
            if (problem)
                (0,_suite_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .warnOnce */ .mc)(file, at, problem);
        return;
    }
    warnOfTypo(context, [...at, 'name'], pattern.name);
    const problem = (0,_suite_tool_names_js__WEBPACK_IMPORTED_MODULE_4__/* .notOfferedProblem */ .ch)(offer, pattern.name);
    if (problem)
        file.warn(at, problem);
}
function warnOfTypo({ file, tools }, at, name) {
    if (tools.has(name) || /[*?[{]/.test(name))
        return;
    const likely = (0,_suite_tool_names_js__WEBPACK_IMPORTED_MODULE_4__/* .nearTool */ .LX)(name, tools);
    if (likely)
        file.warn(at, `This suite defines no tool "${name}". Did you mean "${likely}"?`);
}
function stepResults(expectation, { scope, engines, ask }) {
    const { mode, patterns } = expectation;
    const deciding = new Map();
    // Under `only` every call must fit, so the worst decides. Elsewhere one call need only fit.
    const outranks = ({ score }, other) => mode === 'only' ? score < other.score : score > other.score;
    const judge = (statement, value, of) => {
        const judgement = ask({ kind: 'value', statement, turn: scope.turn, value: { of, value } });
        const known = deciding.get(statement);
        if (!known || outranks(judgement, known))
            deciding.set(statement, judgement);
        return judgement.holds;
    };
    /** A call must fit every statement. */
    const decisive = (expected) => expected
        .flatMap(_match_expectation_js__WEBPACK_IMPORTED_MODULE_0__/* .matchersOf */ .z6)
        .flatMap(({ semantic }) => (semantic === undefined ? [] : (deciding.get(semantic) ?? [])))
        .sort((a, b) => a.score - b.score)[0];
    const findings = (0,_match_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .matchSteps */ .J)(expectation, scope.steps, { engines, judge, earlier: scope.earlier });
    const isBan = mode === 'not_contains';
    return findings.map((finding, index) => {
        const id = `steps.${mode}`;
        const result = (0,_check_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .resultOf */ .Bg)(id, 'toolCorrectness', finding);
        const own = findings.length === patterns.length ? patterns.slice(index, index + 1) : patterns;
        const judgement = decisive(own);
        // When the two disagree, something else decided the check, such as the order of the steps.
        if (!judgement || (judgement.holds !== isBan) !== result.passed)
            return result;
        const misses = result.passed ? [] : [...finding.misses, (0,_check_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .describeScore */ .ir)(judgement)];
        return (0,_check_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .resultOf */ .Bg)(id, 'toolCorrectness', { ...finding, misses, judged: (0,_check_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .oriented */ .VW)(judgement, isBan) });
    });
}
const STEPS_CHECK = {
    kind: 'steps',
    schema,
    read: readSteps,
    takesVariables: true,
    needsJudge: ({ patterns }) => (0,_check_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .asksJudge */ .Uw)(patterns.flatMap(_match_expectation_js__WEBPACK_IMPORTED_MODULE_0__/* .matchersOf */ .z6)),
    estimate: ({ mode, patterns }) => (LIMITING_MODES.includes(mode) ? 0 : patterns.length),
    matchers: ({ patterns }) => patterns.flatMap(_match_expectation_js__WEBPACK_IMPORTED_MODULE_0__/* .matchersOf */ .z6),
    grade: stepResults,
};


/***/ }),

/***/ 8594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ anySignal),
/* harmony export */   eu: () => (/* binding */ allSettledOrThrow),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   rU: () => (/* binding */ readAtMost)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83179);


/** Like Promise.all, but waits for every one, so that no trial outlives the decision that asked for it. */
async function allSettledOrThrow(pending) {
    await Promise.allSettled(pending);
    return Promise.all(pending);
}
/** The expected failure that the work ended in, if any. A bug is thrown on. */
async function failureOf(work) {
    try {
        await work;
        return undefined;
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StepgateError */ .Iu)
            return error;
        throw error;
    }
}
/** `AbortSignal.any`, which Node 20 gained late. Any number of requests and sockets may listen to it. */
function anySignal(...signals) {
    const joined = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, joined.signal);
    for (const signal of signals) {
        if (signal.aborted)
            joined.abort(signal.reason);
        else
            signal.addEventListener('abort', () => joined.abort(signal.reason), { signal: joined.signal });
    }
    return joined.signal;
}
/** All of a stream, or undefined as soon as it passes `mostBytes`. */
async function readAtMost(stream, mostBytes) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of stream) {
        bytes += chunk.length;
        if (bytes > mostBytes)
            return undefined;
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}


/***/ }),

/***/ 44763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   PD: () => (/* binding */ getOrAdd),
/* harmony export */   QC: () => (/* binding */ memoised),
/* harmony export */   cz: () => (/* binding */ sum)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function sum(values) {
    return values.reduce((total, value) => total + value, 0);
}
/** `Map.prototype.getOrInsertComputed`, which Node 20 lacks. */
function getOrAdd(map, key, make) {
    const known = map.get(key);
    if (known !== undefined)
        return known;
    const made = make();
    map.set(key, made);
    return made;
}
/** Computes once for each object, and forgets the result with the object. */
function memoised(compute) {
    const known = new WeakMap();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}


/***/ }),

/***/ 83179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ StepgateError),
/* harmony export */   JC: () => (/* binding */ SimulatorError),
/* harmony export */   Jk: () => (/* binding */ distinctProblems),
/* harmony export */   Tj: () => (/* binding */ StopError),
/* harmony export */   Vw: () => (/* binding */ formatProblem),
/* harmony export */   YH: () => (/* binding */ SideError),
/* harmony export */   ZD: () => (/* binding */ TrialError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dz: () => (/* binding */ InputError),
/* harmony export */   fk: () => (/* binding */ RefusedError),
/* harmony export */   i4: () => (/* binding */ UnrecordedError),
/* harmony export */   id: () => (/* binding */ CrashError)
/* harmony export */ });
function formatProblem({ path, line, message }) {
    return `${path}${line === undefined ? '' : `:${line}`}: ${message}`;
}
function isError(problem) {
    return problem.severity === 'error';
}
function distinctProblems(problems) {
    return [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
}
/** An expected stop, whose message is written for the user. Anything else that is thrown is a bug. */
class StepgateError extends Error {
}
/** A bad flag, input, ref or file. */
class InputError extends StepgateError {
    problems;
    constructor(cause) {
        super(typeof cause === 'string' ? cause : cause.map(formatProblem).join('\n'));
        this.problems = typeof cause === 'string' ? [] : cause;
    }
}
/** One trial could not be evaluated. It is neither a pass nor a failure, and may be tried again. */
class TrialError extends StepgateError {
    retryable;
    constructor(message, retryable = true) {
        super(message);
        this.retryable = retryable;
    }
}
/** The user's own agent ended without giving a transcript. */
class CrashError extends TrialError {
}
/** The model that plays the user gave no usable message. It says nothing about the agent. */
class SimulatorError extends TrialError {
}
/** The endpoint will not take this request, however often it is sent. */
class RefusedError extends TrialError {
}
/** The recording that is being replayed lacks this trial. */
class UnrecordedError extends TrialError {
}
/** One side cannot run at all: its model is unknown or retired, or its set-up is broken. */
class SideError extends StepgateError {
}
/** Nothing more can be evaluated, so the whole run stops at once. */
class StopError extends StepgateError {
    kind;
    constructor(kind, message) {
        super(message);
        this.kind = kind;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 79942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isLongNumber),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Lh: () => (/* binding */ mapLeaves),
/* harmony export */   Nv: () => (/* binding */ digestOfText),
/* harmony export */   Pb: () => (/* binding */ withNumericBounds),
/* harmony export */   Qv: () => (/* binding */ objectsIn),
/* harmony export */   Y2: () => (/* binding */ parseToRelay),
/* harmony export */   bX: () => (/* binding */ stringAt),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   fl: () => (/* binding */ parseRounded),
/* harmony export */   lJ: () => (/* binding */ objectAt),
/* harmony export */   nu: () => (/* binding */ withRelayedNumbers),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Whether this spells a whole number with more digits than a `number` holds. Readers keep it as text. */
function isLongNumber(text) {
    return /^[-+]?\d{16,}$/.test(text) && !Number.isSafeInteger(Number(text));
}
/** As `parseJson`, but a long number is rounded. For where its type matters more than its digits. */
function parseRounded(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
const MAY_HOLD_LONG_NUMBER = /(?:^|[\s:,[])-?\d{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** A reviver is not shown a number's source on Node 20, so long numbers are put in quotes beforehand. */
function parseWithDigits(text, prefix) {
    const value = parseRounded(text);
    if (value === undefined || !MAY_HOLD_LONG_NUMBER.test(text))
        return value;
    // One that is written back the same stays a number, so that what we stored reads as it was.
    const losesDigits = (token) => isLongNumber(token) && String(Number(token)) !== token;
    return parseRounded(text.replace(STRING_OR_NUMBER, (token) => (losesDigits(token) ? `"${prefix}${token}"` : token)));
}
/** The parsed value, or undefined when the text is not JSON. A long number keeps its digits, as text. */
const parseJson = (text) => parseWithDigits(text, '');
/** For JSON that is only passed on. Its long numbers are marked, for `withRelayedNumbers` to write back. */
const parseToRelay = (text) => parseWithDigits(text, '\\u0000#');
const withRelayedNumbers = (json) => json.replace(/(?<!\\)"\\u0000#(-?\d+)"/g, '$1');
/** A copy with each scalar changed. `key` is the one that holds it. */
function mapLeaves(value, change, key = '') {
    if (Array.isArray(value))
        return value.map((item) => mapLeaves(item, change));
    if (!isObject(value))
        return change(value, key);
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapLeaves(item, change, name)]));
}
const BOUND = /^(?:(?:exclusiveM|m)(?:ax|in)imum|max(?:Length|Items))$/;
/** A JSON Schema whose long bounds, such as that of a 64-bit id, are numbers again, as they must be. */
function withNumericBounds(schema) {
    return mapLeaves(schema, (leaf, key) => typeof leaf === 'string' && BOUND.test(key) && isLongNumber(leaf) ? Number(leaf) : leaf);
}
function withSortedKeys(_key, value) {
    if (!isObject(value))
        return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
/** JSON with sorted keys, so that equal values give equal text. */
function canonicalJson(value) {
    return JSON.stringify(value, withSortedKeys);
}
/** A string as it is, and anything else as JSON. */
function asText(value) {
    return typeof value === 'string' ? value : JSON.stringify(value);
}
function digestOfText(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 32);
}
/** Names plain data by its content. The order of object keys does not matter. */
function digest(...parts) {
    return digestOfText(canonicalJson(parts));
}
const objectsIn = (value) => Array.isArray(value) ? value.filter(isObject) : [];
const objectAt = (value) => (isObject(value) ? value : {});
const stringAt = (value) => (typeof value === 'string' ? value : '');


/***/ }),

/***/ 37888:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 1024 * 1024;
/** Bounds on untrusted input, set well above real use. */
const LIMITS = {
    fileBytes: 32 * MIB,
    nesting: 64,
    yamlAliases: 10_000,
    casesPerSuite: 50_000,
    stepsPerTrial: 1_000,
    hostOutputBytes: 64 * MIB,
};


/***/ }),

/***/ 95955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ SLOW_REGEX_ADVICE),
/* harmony export */   bz: () => (/* binding */ NATIVE_REGEX_MILLISECONDS),
/* harmony export */   dn: () => (/* binding */ withinTime),
/* harmony export */   fU: () => (/* binding */ globMatcher),
/* harmony export */   tI: () => (/* binding */ compileGlobs),
/* harmony export */   ts: () => (/* binding */ nativeRegex)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83179);



/** RE2 runs users' patterns in linear time. What it lacks, such as look-around, runs natively for this long. */
const NATIVE_REGEX_MILLISECONDS = 1000;
const SLOW_REGEX_ADVICE = 'Remove its nested repeats, or write it without look-around and back-references.';
const TEXT_ANCHORS = { '\\A': '(?<![^])', '\\Z': '(?![^])', '\\z': '(?![^])' };
/** Also reads the leading flags, named groups and anchors that RE2 and Python users write. */
function nativeRegex(pattern, moreFlags = '') {
    const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
    const source = pattern
        .slice(prefix.length)
        .replace(/\\.|\(\?P<|\(\?P=(\w+)\)/gs, (token, group) => {
        if (group)
            return `\\k<${group}>`;
        return token === '(?P<' ? '(?<' : (TEXT_ANCHORS[token] ?? token);
    });
    let fault = '';
    // Unicode mode refuses harmless escapes such as `\-`, but without it `\p{L}` would silently mean "p{L}".
    for (const mode of /\\p\{/i.test(source) ? ['u'] : ['u', '']) {
        try {
            return new RegExp(source, flags + moreFlags + mode);
        }
        catch (error) {
            fault = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split(': ').at(-1) ?? '';
        }
    }
    return { fault };
}
let sandbox;
/** The work's result, or undefined when it runs out of time. */
function withinTime(milliseconds, work) {
    sandbox ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), globals: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({}) };
    try {
        return sandbox.script.runInContext(Object.assign(sandbox.globals, { work }), { timeout: milliseconds });
    }
    catch {
        return undefined;
    }
}
/** Within both, backtracking is too slight to be worth a timer. */
const FEW_CHOICES = 3;
const SHORT_TEXT = 256;
/** picomatch under a time limit, since its expressions backtrack. */
function compileGlobs(globs, options) {
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(globs, options);
    const isSimple = globs.every((glob) => (glob.match(/\*+|[(,|+]/g)?.length ?? 0) <= FEW_CHOICES);
    return (text) => {
        if (isSimple && text.length <= SHORT_TEXT)
            return matches(text);
        const found = withinTime(NATIVE_REGEX_MILLISECONDS, () => matches(text));
        if (found !== undefined)
            return found;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Matching ${globs.join(', ')} did not finish in ${NATIVE_REGEX_MILLISECONDS} ms. Use fewer wildcards.`);
    };
}
/** Matches a path that some glob covers and that no `!glob` takes out. */
function globMatcher(globs) {
    const included = globs.filter((glob) => glob !== '' && !glob.startsWith('!'));
    if (included.length === 0)
        return () => false;
    const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const isIncluded = compileGlobs(included, { dot: true });
    const isExcluded = compileGlobs(excluded.filter(Boolean), { dot: true });
    return (path) => isIncluded(path) && !isExcluded(path);
}


/***/ }),

/***/ 54843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   T4: () => (/* binding */ isCodePage),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37333);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27775);


const SNIFF_BYTES = 8000;
/**
 * A file's text however it was saved, with no byte order mark and with LF line ends.
 * It feeds the keys of recordings, so what a file decodes to must never change.
 */
function decodeText(bytes) {
    return decode(bytes, encodingOf(bytes))
        .replace(/^\uFEFF+/, '')
        .replace(/\r\n?/g, '\n');
}
/** True when the bytes are text in none of the encodings that `decodeText` reads. */
function isBinary(bytes) {
    const start = bytes.subarray(0, SNIFF_BYTES);
    return start.includes(0) && decode(start, encodingOf(bytes)).includes('\0');
}
/** True when `decodeText` takes Windows-1252 for want of better. Any other code page is then garbled. */
function isCodePage(bytes) {
    return encodingOf(bytes) === 'windows-1252';
}
function decode(bytes, encoding) {
    // Not Node's TextDecoder, which in some versions reads Windows-1252 as Latin-1.
    if (!encoding.startsWith('utf-16'))
        return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .legacyHookDecode */ .Jv)(bytes, encoding);
    // The standard's decoder would put U+FFFD for a stray last byte or half a surrogate pair.
    const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
    return (encoding === 'utf-16le' ? whole : Buffer.from(whole).swap16()).toString('utf16le');
}
/** Not a statistical detector: chardet and jschardet both misread short files. */
function encodingOf(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .getBOMEncoding */ .s)(bytes) ?? unmarkedUtf16(bytes) ?? ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf-8' : 'windows-1252');
}
/** Without a mark, UTF-16 shows as zero bytes on one side of its ASCII characters, and no control codes. */
function unmarkedUtf16(bytes) {
    const start = bytes.subarray(0, SNIFF_BYTES);
    if (bytes.length % 2 === 1 || !start.includes(0))
        return undefined;
    return ['utf-16le', 'utf-16be'].find((encoding) => {
        let ascii = 0;
        let zeroLow = 0;
        for (let at = 0; at < start.length; at += 2) {
            const unit = encoding === 'utf-16le' ? start.readUInt16LE(at) : start.readUInt16BE(at);
            if (unit < 9 || (unit > 13 && unit < 27))
                return false;
            if (unit < 0x80)
                ascii++;
            else if (unit % 0x100 === 0)
                zeroLow++;
        }
        return ascii > 2 * zeroLow && ascii >= start.length / 20;
    });
}


/***/ }),

/***/ 38502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ firstFree),
/* harmony export */   Ov: () => (/* binding */ nameFrom),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   vP: () => (/* binding */ figure)
/* harmony export */ });
/** "12,345". */
function figure(amount) {
    return amount.toLocaleString('en-US');
}
/** "1 case", "2 cases". */
function count(amount, noun, plural = `${noun}s`) {
    return `${figure(amount)} ${amount === 1 ? noun : plural}`;
}
/** "a", "a and b", "a, b and 3 more". */
function listOf(items, most = 3) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : [...items];
    const last = shown.pop() ?? '';
    return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}
/** The name, or else the first of `name-2`, `name-3` and so on that is not taken. */
function firstFree(name, isTaken) {
    let tried = name;
    for (let serial = 2; isTaken(tried); serial++)
        tried = `${name}-${serial}`;
    return tried;
}
/** A name from the first words of a text. */
function nameFrom(input) {
    const words = input.replace(/\{redacted-[^}]*\}|['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? ['case'];
    return [...words.slice(0, 6).join('-').toLowerCase()].slice(0, 40).join('').replace(/-$/, '');
}


/***/ }),

/***/ 54416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ diffSteps),
/* harmony export */   r: () => (/* binding */ activationsOf)
/* harmony export */ });
/* harmony import */ var _match_expectation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99372);
/* harmony import */ var _schema_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8127);
/* harmony import */ var _step_view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33698);



/** Lines up one turn's steps in the head's order, with each removed step where it used to be. */
function alignSteps(baseSteps, headSteps) {
    const head = inOrderOf(headSteps, baseSteps);
    const base = inOrderOf(baseSteps, head);
    const rows = alignInOrder(base, head);
    const left = rows.flatMap((row) => (row.base && !row.head ? [row.base] : []));
    const arrived = rows.flatMap((row) => (row.head && !row.base ? [row.head] : []));
    const origins = partnersOf(arrived, left);
    const moved = new Set(origins.values());
    return rows.flatMap((row) => {
        if (!row.head)
            return row.base && moved.has(row.base) ? [] : [row];
        const origin = origins.get(row.head);
        return [origin ? { base: origin, head: row.head, moved: true } : row];
    });
}
/** Pairs steps regardless of order: identical ones first, then calls of the same tool. */
function partnersOf(steps, others) {
    const partners = new Map();
    const free = [...others];
    for (const keyOf of [(view) => view.signature, (view) => view.step.tool]) {
        for (const view of steps) {
            const index = partners.has(view) ? -1 : free.findIndex((other) => keyOf(other) === keyOf(view));
            const [partner] = index < 0 ? [] : free.splice(index, 1);
            if (partner)
                partners.set(view, partner);
        }
    }
    return partners;
}
/** The order of parallel calls means nothing, so each batch takes the order of the other side. */
function inOrderOf(steps, others) {
    const partners = partnersOf(steps, others);
    const places = new Map(others.map((view, index) => [view, index]));
    const placeOf = (view) => places.get(partners.get(view)) ?? others.length;
    return steps.toSorted((a, b) => a.rank - b.rank || placeOf(a) - placeOf(b));
}
/** The heaviest pairing that keeps both orders. */
function alignInOrder(base, head) {
    const weigh = weigher(base, head);
    const width = head.length + 1;
    const totals = new Float64Array((base.length + 1) * width);
    const best = (b, h) => totals[b * width + h] ?? 0;
    const paired = (b, h) => weigh(base[b], head[h]) + best(b + 1, h + 1);
    for (let b = base.length - 1; b >= 0; b--) {
        for (let h = head.length - 1; h >= 0; h--) {
            totals[b * width + h] = Math.max(paired(b, h), best(b + 1, h), best(b, h + 1));
        }
    }
    const rows = [];
    for (let b = 0, h = 0; b < base.length || h < head.length;) {
        if (paired(b, h) === best(b, h))
            rows.push({ base: base[b++], head: head[h++] });
        else if (b < base.length && best(b + 1, h) === best(b, h))
            rows.push({ base: base[b++] });
        else
            rows.push({ head: head[h++] });
    }
    return rows;
}
/** Identical steps outweigh all else. A step whose twin is elsewhere has moved, so it is not paired as changed. */
function weigher(base, head) {
    const surplus = new Map();
    for (const { signature } of base)
        surplus.set(signature, (surplus.get(signature) ?? 0) + 1);
    for (const { signature } of head)
        surplus.set(signature, (surplus.get(signature) ?? 0) - 1);
    return (before, after) => {
        if (!before || !after || before.step.tool !== after.step.tool)
            return -Infinity;
        if (before.signature === after.signature)
            return 2 * base.length + 1;
        if ((surplus.get(before.signature) ?? 0) <= 0 || (surplus.get(after.signature) ?? 0) >= 0)
            return -Infinity;
        return 1 + 1 / (1 + (0,_step_view_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentChanges */ .f2)(before, after).length);
    };
}
/** How the head's steps differ from the base's, turn by turn. With no base, every row is `same`. */
function diffSteps(base, head, filter) {
    const [baseTurns, headTurns] = [base ? (0,_step_view_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsByTurn */ .O7)(base, filter) : [], (0,_step_view_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsByTurn */ .O7)(head, filter)];
    const turns = Math.max(baseTurns.length, headTurns.length);
    const rows = Array.from({ length: turns }, (_, index) => {
        const after = (0,_step_view_js__WEBPACK_IMPORTED_MODULE_2__/* .viewsOf */ .W6)(headTurns[index] ?? [], filter);
        const changes = base
            ? alignSteps((0,_step_view_js__WEBPACK_IMPORTED_MODULE_2__/* .viewsOf */ .W6)(baseTurns[index] ?? [], filter), after).flatMap(changeOf)
            : after.map(({ step }) => rowOf('same', step));
        return turns > 1 ? changes.map((change) => ({ ...change, turn: index + 1 })) : changes;
    });
    return [...(base ? activationChanges(base, head, filter) : []), ...rows.flat()];
}
/** The skills that a trace activated. Null when they were not observed, or the filter leaves them out. */
function activationsOf({ skills }, filter) {
    return (0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_0__/* .anyNameMatches */ .fm)(filter.ignoreTools, _schema_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIVATION_TOOL */ .uc) ? null : skills && [...new Set(skills)];
}
function activationChanges(base, head, filter) {
    const [before, after] = [activationsOf(base, filter), activationsOf(head, filter)];
    if (!before || !after)
        return [];
    const rows = (op, names, others) => names
        .filter((name) => !others.includes(name))
        .map((name) => ({ op, tool: _schema_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIVATION_TOOL */ .uc, input: { name } }));
    return [...rows('removed', before, after), ...rows('added', after, before)];
}
function changeOf({ base, head, moved }) {
    if (!head)
        return base ? [rowOf('removed', base.step)] : [];
    if (!base)
        return [rowOf('added', head.step)];
    const changes = (0,_step_view_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentChanges */ .f2)(base, head);
    if (changes.length === 0)
        return [rowOf(moved ? 'moved' : 'same', head.step)];
    return [{ ...rowOf(moved ? 'moved' : 'changed', head.step), changes }];
}
function rowOf(op, { tool, input }) {
    return { op, tool, ...(input && { input }) };
}


/***/ }),

/***/ 33698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O7: () => (/* binding */ stepsByTurn),
/* harmony export */   W6: () => (/* binding */ viewsOf),
/* harmony export */   f2: () => (/* binding */ argumentChanges)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79942);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37888);
/* harmony import */ var _match_expectation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99372);
/* harmony import */ var _match_step_fit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97700);




const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi;
const TIMESTAMP = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?|\d{8}T\d{6}Z?/g;
const CALL_ID = /\b(?:call|req|request|toolu|msg|resp|run|trace|chatcmpl)[_-](?=[a-z]*[A-Z\d])(?=\d*[A-Za-z])[A-Za-z\d]{6,}\b/g;
const LONG_TOKEN = /[A-Za-z\d]{16,}/g;
const ID_KEY = /(?:^|[._-])(?:(?:call|request|trace|span|correlation)[_-]?id|idempotency[_-]?key|nonce)$/i;
const TIME_KEY = /(?:^|[._-])(?:ts|at|now|epoch)(?:_ms)?$|[a-z]At$|[Tt]ime(?:stamp)?(?:_?[Mm]s)?$/;
const EPOCH = /^[12]\d{9}(?:\d{3})?(?:\.\d+)?$/;
/** An argument's value as comparable text, with generated ids and timestamps blanked. */
function withoutNoise(key, value) {
    if (Array.isArray(value))
        return `[${value.map((item) => withoutNoise(key, item)).join()}]`;
    if (typeof value !== 'string' && typeof value !== 'number')
        return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(value);
    if (TIME_KEY.test(key) && EPOCH.test(String(value)))
        return '"<time>"';
    if (typeof value === 'number')
        return String(value);
    // A short number under `request_id` is more likely a ticket than a generated id.
    if (ID_KEY.test(key) && !/^\d{1,9}$/.test(value))
        return '"<id>"';
    return JSON.stringify(value
        .replace(UUID, '<id>')
        .replace(TIMESTAMP, '<time>')
        .replace(CALL_ID, '<id>')
        .replace(LONG_TOKEN, (token) => (looksRandom(token) ? '<id>' : token)));
}
/** Random text keeps switching between digits, capitals and small letters. Names and serial numbers do not. */
function looksRandom(token) {
    if (/^[\da-f]+$/i.test(token))
        return /\d/.test(token) && /[a-f]/i.test(token);
    const runs = token.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g) ?? [];
    return runs.length * 3 >= token.length || runs.filter((run) => /\d/.test(run)).length >= 4;
}
/** The steps of each turn that is compared by itself. */
function stepsByTurn({ turns }, { joinsTurnsFrom }) {
    const steps = turns.map((turn) => turn.steps);
    if (joinsTurnsFrom === undefined || steps.length <= joinsTurnsFrom)
        return steps;
    // Two turns may use the same number for their batches.
    const batches = steps.slice(joinsTurnsFrom).flatMap(_match_step_fit_js__WEBPACK_IMPORTED_MODULE_3__/* .batchesOf */ .cS);
    const joined = batches.flatMap((calls, batch) => calls.map((step) => ({ ...step, batch })));
    return [...steps.slice(0, joinsTurnsFrom), joined];
}
function viewsOf(steps, filter) {
    const kept = steps.filter(({ tool }) => !(0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .anyNameMatches */ .fm)(filter.ignoreTools, tool));
    return (0,_match_step_fit_js__WEBPACK_IMPORTED_MODULE_3__/* .batchesOf */ .cS)(kept).flatMap((batch, rank) => batch.map((step) => {
        const values = valuesOf(step, filter);
        const texts = values && [...values].map(([key, { text }]) => `${key}=${text}`).sort();
        return { step, rank, values, signature: JSON.stringify([step.tool, texts]) };
    }));
}
function argumentChanges(base, head) {
    if (!base.values || !head.values)
        return [];
    const changes = [];
    for (const key of new Set([...base.values.keys(), ...head.values.keys()])) {
        const [before, after] = [base.values.get(key), head.values.get(key)];
        if (before?.text === after?.text)
            continue;
        changes.push({ key, ...(before && { base: before.raw }), ...(after && { head: after.raw }) });
    }
    return changes;
}
function valuesOf({ tool, input }, { ignoreArguments: ignored, keepsNoise }) {
    if (!input)
        return undefined;
    const values = new Map();
    // Without the test for a dot, `search*` would hide every argument of a tool named `search_kb`.
    const withTool = ignored.filter((glob) => glob.includes('.'));
    const visit = (key, raw, depth) => {
        if ((0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .anyNameMatches */ .fm)(ignored, key) || (0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .anyNameMatches */ .fm)(withTool, `${tool}.${key}`))
            return;
        const inner = depth < _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting ? partsOf(raw) : [];
        if (inner.length === 0)
            values.set(key, { raw, text: keepsNoise ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(raw) : withoutNoise(key, raw) });
        for (const [name, value] of inner)
            visit(`${key}.${name}`, value, depth + 1);
    };
    for (const [key, value] of Object.entries(input))
        visit(key, value, 1);
    return values;
}
/** A list of scalars reads best whole, so it has no parts. */
function partsOf(value) {
    const isStructure = (item) => typeof item === 'object' && item !== null;
    if (!isStructure(value) || (Array.isArray(value) && !value.some(isStructure)))
        return [];
    return Object.entries(value);
}


/***/ }),

/***/ 27274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ MissingObjectError),
/* harmony export */   n: () => (/* binding */ ObjectReader)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70370);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);


/** The clone is at fault and not the file, so this ends the run, and never passes for a broken baseline. */
class MissingObjectError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StepgateError */ .Iu {
}
const FOUND = /^[\da-f]{40,} \w+ (\d+)\n$/;
/** Reads objects through one `git cat-file --batch`, which holds Node open only while a read waits. */
class ObjectReader {
    git;
    /** A partial clone fetches what it lacks as it is read, with these git settings. */
    fetchSettings = {};
    batch;
    constructor(git) {
        this.git = git;
    }
    /** `path` names the file in an error. */
    async read(id, path, maxBytes) {
        if (!this.batch?.isOpen)
            this.batch = new Batch(this.git.start(['cat-file', '--batch'], this.fetchSettings));
        const missing = (cause) => {
            throw new MissingObjectError(`${path}: this clone lacks the file's content (${cause}). A partial clone must be able to reach its ` +
                'remote, in a workflow with `github-token` and `contents: read`. Otherwise clone again with no filter.');
        };
        const object = await this.batch
            .request(id, maxBytes)
            .catch((error) => missing((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)));
        return object ?? missing(`object ${id}`);
    }
    /** Reads that are under way still finish. */
    async close() {
        await this.batch?.close();
    }
}
class Batch {
    child;
    isOpen = true;
    /** Git replies in the order of the requests. */
    inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(1);
    waiting = 0;
    chunks;
    unread = Buffer.alloc(0);
    /** Gives the reason. */
    exited;
    constructor(child) {
        this.child = child;
        this.chunks = child.stdout[Symbol.asyncIterator]();
        let stderr = '';
        child.stderr.on('data', (chunk) => {
            stderr = `${stderr}${chunk}`.slice(-2000);
        });
        this.exited = new Promise((resolve) => {
            child.on('error', (error) => resolve(error.message));
            child.on('close', () => resolve(stderr.trim() || 'it was ended'));
        }).finally(() => {
            this.isOpen = false;
        });
    }
    /** Undefined when the repository lacks the object. */
    async request(id, maxBytes) {
        if (this.waiting++ === 0)
            this.holdNode('ref');
        this.child.stdin.write(`${id}\n`);
        try {
            return await this.inTurn(() => this.readReply(maxBytes));
        }
        finally {
            if (--this.waiting === 0 && this.isOpen)
                this.holdNode('unref');
        }
    }
    async close() {
        if (this.isOpen)
            this.holdNode('ref');
        this.isOpen = false;
        this.child.stdin.end();
        await this.exited;
    }
    holdNode(method) {
        const { stdin, stdout, stderr } = this.child;
        this.child[method]();
        for (const pipe of [stdin, stdout, stderr])
            pipe[method]();
    }
    /** A reply is `ID missing\n`, or `ID TYPE SIZE\n`, the content and `\n`. */
    async readReply(maxBytes) {
        let header = '';
        while (!header.endsWith('\n'))
            header += await this.take((bytes) => bytes.indexOf('\n') + 1 || bytes.length);
        const digits = FOUND.exec(header)?.[1];
        if (digits === undefined)
            return undefined;
        const size = Number(digits);
        const content = size <= maxBytes ? Buffer.allocUnsafe(size) : undefined;
        for (let received = 0; received <= size;) {
            const piece = await this.take(() => size + 1 - received);
            content?.set(piece.subarray(0, size - received), received);
            received += piece.length;
        }
        return { size, content };
    }
    /** Waits for output, and takes at most `lengthIn` of what has come. */
    async take(lengthIn) {
        if (this.unread.length === 0) {
            const { done, value } = await this.chunks.next();
            if (done)
                throw new Error(`git stopped reading objects: ${await this.exited}`);
            this.unread = value;
        }
        const piece = this.unread.subarray(0, lengthIn(this.unread));
        this.unread = this.unread.subarray(piece.length);
        return piece;
    }
}


/***/ }),

/***/ 43159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   pL: () => (/* binding */ isSafePath),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path as a user wrote it, from the root. A leading `/` is the root. Undefined when it escapes. */
function resolvePath(fromFolder, written) {
    const joined = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(written.startsWith('/') ? '' : fromFolder, `./${written}`).replace(/\/$/, '');
    if (joined === '..' || joined.startsWith('../'))
        return undefined;
    return joined === '.' ? '' : joined;
}
/** `''` at the root. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function childOf(folder, name) {
    return folder === '' ? name : `${folder}/${name}`;
}
/** Both are from the repository root. */
function pathFrom(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`);
}
/** Git refuses to check out `.`, `..` and `.git`, but a tree object can hold them. */
function isSafePath(path) {
    return !/(?:^|[/\\])(?:\.{0,2}|\.git)(?:[/\\]|$)/i.test(path);
}
/** The folders above a path, nearest first. The last is the root, `''`. */
function foldersAbove(path) {
    const names = path.split('/');
    return names.map((_name, index) => names.slice(0, names.length - 1 - index).join('/'));
}


/***/ }),

/***/ 10025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GT: () => (/* binding */ describeConditions),
/* harmony export */   LT: () => (/* binding */ describeCalls),
/* harmony export */   OT: () => (/* binding */ describeMatcher),
/* harmony export */   Qs: () => (/* binding */ describePattern),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38502);

/** Text is neither escaped nor shortened, so that the scrubber still recognises a secret in it. */
function quote(value) {
    return typeof value === 'string' ? `'${value}'` : JSON.stringify(value);
}
/** Completes a sentence about a value: "contains 'refund' and is at most 5". */
function describeMatcher(matcher) {
    const { equals, contains, containsAny, notContains, regex, notRegex, min, max, schema, from, semantic } = matcher;
    const parts = [
        equals !== undefined && `equals ${quote(equals)}`,
        contains && `contains ${contains.map(quote).join(' and ')}`,
        containsAny && `contains ${containsAny.map(quote).join(' or ')}`,
        notContains && `does not contain ${notContains.map(quote).join(' or ')}`,
        regex !== undefined && `matches /${regex}/`,
        notRegex !== undefined && `does not match /${notRegex}/`,
        min !== undefined && `is at least ${min}`,
        max !== undefined && `is at most ${max}`,
        schema && 'fits the schema',
        from !== undefined && `comes from an earlier result of '${from}'`,
        semantic !== undefined && `satisfies '${semantic}'`,
    ];
    return parts.filter(Boolean).join(' and ') || 'is present';
}
/** " where query contains 'refund'", or nothing for a pattern that only names a tool. */
function describeConditions({ input = {}, exact, result }) {
    const parts = Object.entries(input).map(([key, matcher]) => `${key} ${describeMatcher(matcher)}`);
    if (exact)
        parts.push(parts.length > 0 ? 'there is no other argument' : 'there is no argument');
    if (result)
        parts.push(`the result ${describeMatcher(result)}`);
    return parts.length > 0 ? ` where ${parts.join(' and ')}` : '';
}
function describePattern(pattern) {
    const times = pattern.times === undefined ? '' : ` exactly ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pattern.times, 'time')}`;
    return `${pattern.name}${times}${describeConditions(pattern)}`;
}
function describeCalls(steps) {
    return steps.length > 0
        ? `Tools called: ${steps.map(({ tool }) => tool).join(', ')}.`
        : 'No tool was called.';
}


/***/ }),

/***/ 99372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ nameMatches),
/* harmony export */   Kc: () => (/* binding */ loaded),
/* harmony export */   Os: () => (/* binding */ loadEngines),
/* harmony export */   aC: () => (/* binding */ NotRecordedError),
/* harmony export */   fm: () => (/* binding */ anyNameMatches),
/* harmony export */   lW: () => (/* binding */ namesListedIn),
/* harmony export */   z6: () => (/* binding */ matchersOf)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44763);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95955);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8441);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25119);





function matchersOf({ input = {}, result }) {
    return [...Object.values(input), ...(result ? [result] : [])];
}
/** The trace does not record what a check asks about, so the check neither passes nor fails. */
class NotRecordedError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TrialError */ .ZD {
    constructor(message) {
        super(message, false);
    }
}
/** Loads only what these matchers need, after which matching is synchronous. */
async function loadEngines(matchers) {
    return {
        regex: matchers.some(({ regex, notRegex }) => (regex ?? notRegex) !== undefined)
            ? await (0,_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRegexEngine */ .c)()
            : undefined,
        schema: matchers.some(({ schema }) => schema !== undefined) ? await (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSchemaEngine */ .E)() : undefined,
    };
}
function loaded(engine) {
    if (!engine)
        throw new Error('A matcher was used without loadEngines.');
    return engine;
}
const compiled = new Map();
/** A glob over a tool's or an argument's name, where `*` crosses dots and slashes too. */
function nameMatches(glob, name) {
    if (glob === name)
        return true;
    if (!/[*?[{]/.test(glob))
        return false;
    const matches = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrAdd */ .PD)(compiled, glob, () => (0,_core_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .compileGlobs */ .tI)([glob], { dot: true, bash: true, nonegate: true }));
    return matches(name);
}
/** The names in a list that was written without its brackets, which YAML reads as one text. */
function namesListedIn(written) {
    const names = written.includes('{') ? [written] : written.split(/[,，、\n]/);
    return names.map((name) => name.trim()).filter(Boolean);
}
function anyNameMatches(globs, name) {
    return globs.some((glob) => nameMatches(glob, name));
}


/***/ }),

/***/ 58064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ escapeRegex),
/* harmony export */   w: () => (/* binding */ textPattern)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44763);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50487);


/** A character's code, a class of marks or spaces, or the range of ASCII. */
const NAMES_CHARACTERS = /\\[ux]|\\[pP]\{?[CMPZ]|\[:\^?ascii:\]|\{ASCII\}|[ !]-~/;
const ESCAPE_OR_CLASS = /\\.|\[(?:\\.|[^\]\\])*\]/gs;
const NOT_ASCII = /[^\0-\x7f]/gu;
const APART_FROM_WORDS = /(?<![\p{L}\p{N}])[^\0-\x7f](?![\p{L}\p{N}])/gu;
const escapeRegex = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
/** Whether the pattern is about characters that the normal form would take away, as `^[^—]*$` is. */
function isAboutTypography(pattern) {
    const singledOut = [
        ...(pattern.match(ESCAPE_OR_CLASS) ?? []),
        ...(pattern.replace(ESCAPE_OR_CLASS, ' ').match(APART_FROM_WORDS) ?? []),
    ];
    return NAMES_CHARACTERS.test(pattern) || singledOut.some((part) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .normalText */ .RG)(part) !== part);
}
function normalPattern(pattern) {
    return pattern.replace(NOT_ASCII, (character) => {
        const normal = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .normalText */ .RG)(character);
        return normal === character ? character : `(?:${escapeRegex(normal)})`;
    });
}
const prepared = new Map();
/** A regular expression that sees text in its normal form. */
function textPattern(engine, written) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrAdd */ .PD)(prepared, written, () => prepare(engine, (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBlockEnd */ .ff)(written).normalize()));
}
function prepare(engine, pattern) {
    if (isAboutTypography(pattern)) {
        const exact = engine(pattern);
        return { test: (text) => exact.test(text.normalize()) };
    }
    const normal = engine(normalPattern(pattern));
    return { test: (text) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(text).some((reading) => normal.test(reading)) };
}


/***/ }),

/***/ 8441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ regexProblem),
/* harmony export */   c: () => (/* binding */ loadRegexEngine)
/* harmony export */ });
/* harmony import */ var _core_async_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8594);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44763);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83179);
/* harmony import */ var _core_patterns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95955);




const compiled = new Map();
/** RE2, which runs in linear time. What it lacks, such as look-around, runs natively under a time limit. */
async function loadRegexEngine() {
    const { RE2JS } = await __webpack_require__.e(/* import() */ 856).then(__webpack_require__.bind(__webpack_require__, 2856));
    return (pattern) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrAdd */ .PD)(compiled, pattern, () => {
        try {
            return RE2JS.compile(pattern);
        }
        catch {
            return timeLimited(pattern);
        }
    });
}
/** A sentence on why the pattern cannot be used, or undefined when it can. */
async function regexProblem(pattern) {
    const failure = await (0,_core_async_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g5)(loadRegexEngine().then((compile) => compile(pattern)));
    return failure?.message;
}
function timeLimited(pattern) {
    const regex = (0,_core_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .nativeRegex */ .ts)(pattern);
    if ('fault' in regex)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TrialError */ .ZD(`'${pattern}' is not a valid regular expression: ${regex.fault}.`, false);
    return {
        test(text) {
            const matches = (0,_core_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .withinTime */ .dn)(_core_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .NATIVE_REGEX_MILLISECONDS */ .bz, () => regex.test(text));
            if (matches !== undefined)
                return matches;
            const fault = `The regular expression '${pattern}' did not finish in ${_core_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .NATIVE_REGEX_MILLISECONDS */ .bz} ms.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TrialError */ .ZD(`${fault} ${_core_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .SLOW_REGEX_ADVICE */ .Lv}`, false);
        },
    };
}


/***/ }),

/***/ 25119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ loadSchemaEngine),
/* harmony export */   Z: () => (/* binding */ schemaProblem)
/* harmony export */ });
/* harmony import */ var _core_async_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8594);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8441);


let engine;
function loadSchemaEngine() {
    engine ??= Promise.all(/* import() */[__webpack_require__.e(238), __webpack_require__.e(998)]).then(__webpack_require__.bind(__webpack_require__, 66998)).then(async (ajv) => ajv.createSchemaEngine(await (0,_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRegexEngine */ .c)()));
    return engine;
}
/** A sentence on why the schema cannot be used, or undefined when it can. */
async function schemaProblem(schema) {
    const failure = await (0,_core_async_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g5)(loadSchemaEngine().then((compile) => compile(schema)));
    return failure?.message;
}


/***/ }),

/***/ 97700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OQ: () => (/* binding */ closestMiss),
/* harmony export */   Zo: () => (/* binding */ fitOf),
/* harmony export */   cS: () => (/* binding */ batchesOf),
/* harmony export */   ok: () => (/* binding */ notRecorded),
/* harmony export */   p9: () => (/* binding */ callsOf)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44763);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10025);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99372);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14547);




/** One turn's steps in groups that were called in parallel. A step with no batch stands alone. */
function batchesOf(steps) {
    return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(steps, (step) => step.batch ?? Symbol()).values()];
}
function callsOf(turns) {
    const calls = [];
    for (const batch of turns.flatMap(batchesOf)) {
        const after = calls.length;
        for (const step of batch)
            calls.push({ step, number: calls.length + 1, after });
    }
    return calls;
}
function fitOf(pattern, calls, context) {
    const fit = { pattern, matches: [], near: [] };
    const steps = calls.map(({ step }) => step);
    for (const call of calls) {
        if (!(0,_expectation_js__WEBPACK_IMPORTED_MODULE_0__/* .nameMatches */ .F5)(pattern.name, call.step.tool))
            continue;
        const earlier = [...context.earlier, ...steps.slice(0, call.after)];
        const judge = (statement, value, what) => context.judge(statement, value, `${what} of a call to ${call.step.tool}`);
        const inCall = { ...context, earlier, judge };
        const ofInput = inputMisses(pattern, call.step, inCall);
        const misses = [...ofInput, ...resultMisses(pattern, call.step, inCall, ofInput.length > 0)];
        if (misses.length > 0)
            fit.near.push({ call, misses, fault: ofInput.length > 0 ? 'arguments' : 'result' });
        else
            fit.matches.push(call);
    }
    fit.near.sort((a, b) => a.misses.length - b.misses.length);
    return fit;
}
/** Why the call that came nearest to the pattern missed it. Empty when its tool never missed. */
function closestMiss([closest]) {
    if (!closest)
        return [];
    return closest.misses.map((miss) => `Step ${closest.call.number} (${closest.call.step.tool}): ${miss}`);
}
function inputMisses({ input = {}, exact }, step, context) {
    const names = Object.keys(input);
    if (names.length === 0 && !exact)
        return [];
    if (step.fault === 'malformed-arguments')
        return ['Its arguments are not a JSON object.'];
    if (!step.input)
        throw notRecorded('arguments', step);
    const others = exact ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .otherArguments */ .zE)(names, step.input) : [];
    return [
        ...(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentMisses */ .EI)(input, step.input, context),
        ...others.map(([name, value]) => `Expected no argument '${name}', but got ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(value)}.`),
    ];
}
function resultMisses({ result }, step, context, hasMissed) {
    if (!result || (hasMissed && step.fault === 'malformed-arguments'))
        return [];
    if (step.result !== undefined)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueMisses */ .Ac)('the result', result, step.result, context);
    if (step.error !== undefined)
        return [`Expected a result, but the call failed: ${step.error}`];
    if (!hasMissed)
        throw notRecorded('result', step);
    return [];
}
function notRecorded(part, { tool }) {
    return new _expectation_js__WEBPACK_IMPORTED_MODULE_0__/* .NotRecordedError */ .aC(`The transcript does not record the ${part} of '${tool}', so the check cannot be evaluated. ` +
        `Have the host report the ${part}, or check the tool's name alone.`);
}


/***/ }),

/***/ 84965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ matchSteps)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44763);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79942);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38502);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10025);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99372);
/* harmony import */ var _step_fit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97700);






/**
 * Compares the steps of one or more turns with an expectation. Gives a finding for each expected step under
 * `contains` and `not_contains`, and one in all under the other modes.
 */
function matchSteps({ mode, patterns, ignore }, turns, context) {
    const calls = (0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p9)(turns);
    const fits = patterns.map((pattern) => (0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .fitOf */ .Zo)(mode === 'not_contains' ? banOf(pattern) : pattern, calls, context));
    const finding = (label, misses, short) => {
        if (misses.length === 0)
            return { label, misses };
        const fault = short?.near[0]?.fault ?? 'choice';
        return { label, misses: [...misses, (0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describeCalls */ .LT)(turns.flat())], fault };
    };
    const sequence = patterns.map(_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describePattern */ .Qs).join(', then ');
    switch (mode) {
        case 'contains': {
            const pairing = new Pairing();
            return fits.map((fit) => {
                const short = fit.pattern.times === undefined || isShort(fit) ? fit : undefined;
                return finding(`calls ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describePattern */ .Qs)(fit.pattern)}`, presenceMisses(fit, pairing), short);
            });
        }
        case 'not_contains':
            return fits.map(banFinding);
        case 'contains_ordered':
            return [finding(`calls ${sequence}`, orderedMisses(fits, calls), fits.find(isShort))];
        case 'equals': {
            const label = sequence ? `calls only ${sequence}` : 'calls no tool';
            return [finding(label, exactMisses(fits, unignored(calls, patterns, ignore)), fits.find(isShort))];
        }
        case 'only':
            return [onlyFinding(fits, unignored(calls, patterns, ignore))];
    }
}
/** A tool that is expected by name is never ignored. */
function unignored(calls, patterns, ignore) {
    const named = new Set(patterns.map(({ name }) => name));
    return calls.filter(({ step }) => named.has(step.tool) || !(0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .anyNameMatches */ .fm)(ignore, step.tool));
}
/** Every call must fit an allowed step. Of each tool's calls that do not, the first is explained. */
function onlyFinding(fits, calls) {
    const label = `calls nothing but ${fits.map(({ pattern }) => (0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describePattern */ .Qs)(pattern)).join(', or ')}`;
    const allowed = new Set(fits.flatMap(({ matches }) => matches));
    const strays = calls.filter((call) => !allowed.has(call));
    const near = fits.flatMap((fit) => fit.near).sort((a, b) => a.misses.length - b.misses.length);
    const nearTo = (stray) => near.filter(({ call }) => call === stray);
    const misses = [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(strays, ({ step }) => step.tool)].flatMap(([tool, [first]]) => {
        const closest = (0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .closestMiss */ .OQ)(nearTo(first));
        return closest.length > 0
            ? closest
            : [`Step ${first.number}: '${tool}' is not one of the allowed tools.`];
    });
    return { label, misses, ...(strays[0] && { fault: nearTo(strays[0])[0]?.fault ?? 'choice' }) };
}
/** A ban on `a, b` is on both. As one name it would hold whatever the agent did. */
function banOf(pattern) {
    const names = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .namesListedIn */ .lW)(pattern.name);
    return { ...pattern, name: names.length > 1 ? `{${names.join()}}` : (names[0] ?? pattern.name) };
}
function timesOf({ pattern }) {
    return pattern.times ?? 1;
}
function isShort(fit) {
    return fit.matches.length < timesOf(fit);
}
function banFinding({ pattern, matches }) {
    const { input, exact, result, times } = pattern;
    const label = `does not call ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describePattern */ .Qs)(pattern)}`;
    if (!matches[0] || (times && matches.length !== times))
        return { label, misses: [] };
    const { number, step } = matches[0];
    const misses = [`Step found with tool '${step.tool}'${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describeConditions */ .GT)(pattern)}.`];
    if ((input || exact) && step.input)
        misses.push(`Step ${number} had the arguments ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(step.input)}.`);
    if (exact || Object.keys(input ?? {}).length > 0)
        return { label, misses, fault: 'arguments' };
    return { label, misses, fault: result ? 'result' : 'choice' };
}
function presenceMisses(fit, pairing) {
    const { pattern, matches, near } = fit;
    // A count claims no step, or "twice, and once with this argument" could never hold.
    if (pattern.times !== undefined)
        return countMisses(fit, pattern.times);
    if (matches.length === 0)
        return absenceOf(fit);
    if (pairing.add(matches))
        return [];
    return [
        `No further step found with tool '${pattern.name}'${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describeConditions */ .GT)(pattern)}: ` +
            'each one that matches is needed for another expected step.',
        ...(0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .closestMiss */ .OQ)(near),
    ];
}
/** Why the calls do not hold the expected steps in order, with others allowed between them. */
function orderedMisses(fits, calls) {
    const sequence = unrolled(fits, calls);
    let next = 0;
    // Giving each batch as many of the next steps as it can hold never rules out a later match.
    for (const batch of batchesIn(calls)) {
        const pairing = new Pairing();
        while (pairing.add(within(batch, sequence[next])))
            next++;
    }
    const stuck = sequence[next];
    if (!stuck)
        return fits.flatMap((fit) => (fit.pattern.times === undefined ? [] : totalMisses(fit, fits)));
    if (stuck.matches.length === 0)
        return absenceOf(stuck);
    const { pattern } = stuck;
    return [
        `Expected step '${pattern.name}'${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describeConditions */ .GT)(pattern)} not found in the correct order.`,
        `It should come after '${sequence[next - 1]?.pattern.name}'.`,
        ...(0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .closestMiss */ .OQ)(stuck.near),
    ];
}
/** Why the calls are not exactly the expected steps. */
function exactMisses(fits, calls) {
    const sequence = unrolled(fits, calls);
    const expected = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(fits.map(timesOf));
    const misses = expected === calls.length ? [] : [`Expected ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(expected, 'step')}, but got ${calls.length}.`];
    let next = 0;
    for (const batch of batchesIn(calls)) {
        const pairing = new Pairing();
        const [unpaired] = sequence
            .slice(next, next + batch.length)
            .filter((fit) => !pairing.add(within(batch, fit)));
        const spare = batch.filter((call) => !pairing.isTaken(call));
        next += batch.length;
        if (!spare[0])
            continue;
        const { number, step } = spare[0];
        if (!unpaired)
            return [...misses, `Step ${number}: expected no more steps, but got '${step.tool}'.`];
        const near = (0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .closestMiss */ .OQ)(unpaired.near.filter(({ call }) => spare.includes(call)));
        if (near.length > 0)
            return [...misses, ...near];
        return [...misses, `Step ${number}: expected tool '${unpaired.pattern.name}', but got '${step.tool}'.`];
    }
    const missing = sequence[next];
    return missing ? [...misses, `The run ended before the expected step '${missing.pattern.name}'.`] : misses;
}
function absenceOf({ pattern, near }) {
    const conditions = near.length > 0 ? (0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describeConditions */ .GT)(pattern) : '';
    return [`No step found with tool '${pattern.name}'${conditions}.`, ...(0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .closestMiss */ .OQ)(near)];
}
function countMisses(fit, times) {
    const { pattern, matches, near } = fit;
    if (matches.length === times)
        return [];
    if (matches.length === 0)
        return absenceOf(fit);
    const wanted = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(times, 'step')} with tool '${pattern.name}'${(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describeConditions */ .GT)(pattern)}`;
    return [
        `Expected exactly ${wanted}, but found ${matches.length}.`,
        ...(matches.length < times ? (0,_step_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .closestMiss */ .OQ)(near) : []),
    ];
}
/** A step that is listed in several places is expected as often as they add up to. */
function totalMisses(fit, fits) {
    const identity = ({ pattern }) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)({ ...pattern, times: undefined });
    const alike = fits.filter((other) => identity(other) === identity(fit));
    return countMisses(fit, (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(alike.map(timesOf)));
}
/** Each expected step as often as it is expected, but never far more often than there are calls. */
function unrolled(fits, calls) {
    return fits.flatMap((fit) => Array(Math.min(timesOf(fit), calls.length + 1)).fill(fit));
}
function within(batch, fit) {
    return batch.filter((call) => fit?.matches.includes(call));
}
function batchesIn(calls) {
    return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(calls, ({ after }) => after).values()];
}
/** A one-to-one pairing that stays maximal as it grows: earlier pairs move aside to make room. */
class Pairing {
    holders = new Map();
    /** Pairs one more seeker with one of the items that it accepts. False, with no change, when it cannot. */
    add(accepted) {
        return this.place(accepted, new Set());
    }
    isTaken(item) {
        return this.holders.has(item);
    }
    place(accepted, tried) {
        const free = accepted.filter((item) => !this.holders.has(item));
        for (const item of free.length > 0 ? free : accepted) {
            if (tried.has(item))
                continue;
            tried.add(item);
            const holder = this.holders.get(item);
            if (!holder || this.place(holder, tried)) {
                this.holders.set(item, accepted);
                return true;
            }
        }
        return false;
    }
}


/***/ }),

/***/ 50487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ normalText),
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   am: () => (/* binding */ isSameValue),
/* harmony export */   cZ: () => (/* binding */ isSameText),
/* harmony export */   ff: () => (/* binding */ withoutBlockEnd),
/* harmony export */   gD: () => (/* binding */ holdsPhrase)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79942);
// The one normal form of text. It is applied when matching, so suites and reports keep what was written.

const NOT_ASCII = /[^\0-\x7f]/;
const WORDLIKE = /[\p{L}\p{N}]/u;
const ZERO_WIDTH_SPACE = '\u200b';
const LOOK_ALIKES = [
    [/\p{Default_Ignorable_Code_Point}/gu, ''],
    [/[‘’‚‛ʼ´′]/g, "'"],
    [/[“”„‟«»″]/g, '"'],
    [/[\u2010-\u2015\u2212]/g, '-'],
    [/[\u0085\u2028\u2029]/g, '\n'],
];
/** Text without the differences that typography makes. Letter case and layout stay. */
function normalText(text) {
    if (!NOT_ASCII.test(text))
        return text;
    const plain = LOOK_ALIKES.reduce((rest, [pattern, mark]) => rest.replace(pattern, mark), text);
    // Powers, fractions and symbols are left out, or 10² would be 102, and Acme™ another word.
    return plain.replace(/[^\p{No}\p{So}]+/gu, (run) => run.normalize('NFKC'));
}
/** The normal forms of an agent's text. A zero-width space may stand inside a word, or between two. */
function readingsOf(text) {
    const spaced = text.includes(ZERO_WIDTH_SPACE) ? [text.replaceAll(ZERO_WIDTH_SPACE, ' ')] : [];
    return [text, ...spaced].map(normalText);
}
/** Without the line break that ends a YAML block. One that a pattern escapes, or offers as a choice, stays. */
function withoutBlockEnd(text) {
    return text.endsWith('\n') ? text.replace(/(?<=[^\s\\|])\n$/, '') : text;
}
/** For text with no letter or digit, such as a banned dash, which is about those very characters. */
function asMarks(text) {
    return text.normalize().replace(/[\ufe0e\ufe0f]/g, '');
}
function caseless(text) {
    const lower = text.toLowerCase();
    return NOT_ASCII.test(lower) ? lower.replaceAll('ς', 'σ').replaceAll('i\u0307', 'i') : lower;
}
const onOneLine = (text) => text.replace(/\s{2,}|[^\S ]/g, ' ');
/** Whether the text holds the phrase, in any letter case and however its lines are wrapped. */
function holdsPhrase(text, written) {
    const phrase = withoutBlockEnd(written);
    if (!WORDLIKE.test(phrase))
        return asMarks(text).includes(asMarks(phrase));
    // A phrase that starts with a line break asks for the start of a line.
    const fold = phrase.startsWith('\n') ? caseless : (part) => onOneLine(caseless(part));
    const wanted = fold(normalText(phrase));
    return readingsOf(text).some((reading) => fold(reading).includes(wanted));
}
/** Layout counts here, since it does in code and in files. */
function wholeForm(text) {
    const lines = withoutBlockEnd(text.replaceAll('\r\n', '\n'));
    return WORDLIKE.test(lines) ? normalText(lines) : asMarks(lines);
}
function isSameText(expected, text) {
    if (expected === text)
        return true;
    const wanted = wholeForm(expected);
    return [text, text.replaceAll(ZERO_WIDTH_SPACE, ' ')].some((reading) => wholeForm(reading) === wanted);
}
/** Whether two values are equal once each text in them is in its normal form. */
function isSameValue(expected, value, formOf = wholeForm) {
    const normal = (leaf) => {
        if (typeof leaf === 'string')
            return formOf(leaf);
        // 1e18 is read as a number, and the same written out in full as text.
        return typeof leaf === 'number' && Math.abs(leaf) > Number.MAX_SAFE_INTEGER ? String(leaf) : leaf;
    };
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapLeaves */ .Lh)(expected, normal)) === (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapLeaves */ .Lh)(value, normal));
}


/***/ }),

/***/ 14547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ valueMisses),
/* harmony export */   EI: () => (/* binding */ argumentMisses),
/* harmony export */   Ut: () => (/* binding */ childAt),
/* harmony export */   jI: () => (/* binding */ cameFrom),
/* harmony export */   tj: () => (/* binding */ argumentAt),
/* harmony export */   wf: () => (/* binding */ leavesOf),
/* harmony export */   yb: () => (/* binding */ conditionsOf),
/* harmony export */   zE: () => (/* binding */ otherArguments)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79942);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10025);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99372);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58064);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50487);





/** Splits a matcher into those that each test one thing. Every text under `contains` is one. */
function conditionsOf(matcher) {
    return Object.entries(matcher).flatMap(([name, operand]) => {
        if (operand === undefined)
            return [];
        if (name !== 'contains' && name !== 'notContains')
            return [{ [name]: operand }];
        return operand.map((text) => ({ [name]: [text] }));
    });
}
/**
 * One sentence for each condition that the value misses, so none when it matches.
 * `what` names the value, as in "the output"; an undefined value is missing, and meets nothing.
 */
function valueMisses(what, matcher, value, context) {
    const miss = (condition, found) => `Expected that ${what} ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_4__/* .describeMatcher */ .OT)(condition)}, but ${found}.`;
    if (value === undefined)
        return [miss(matcher, 'it is missing')];
    const { semantic, schema, ...plain } = matcher;
    const misses = conditionsOf(plain)
        .filter((condition) => !holds(condition, value, context))
        .map((condition) => miss(condition, `got ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(value)}`));
    const faults = schema ? schemaFaults(schema, value, context) : [];
    if (faults.length > 0)
        misses.push(miss({ schema }, `got ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(value)}: ${faults.join('; ')}`));
    // A judge costs a request, so it is asked only about a value that meets everything else.
    if (semantic !== undefined && misses.length === 0 && !context.judge(semantic, value, what)) {
        misses.push(miss({ semantic }, `got ${(0,_describe_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(value)}`));
    }
    return misses;
}
function holds(condition, value, { engines, earlier, asWritten }) {
    const { equals, contains, containsAny, notContains, regex, notRegex, min, max, from } = condition;
    const matches = (pattern) => {
        const engine = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .loaded */ .Kc)(engines.regex);
        return (asWritten ? engine(pattern) : (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .textPattern */ .w)(engine, pattern)).test((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value));
    };
    if (equals !== undefined)
        return asWritten ? equals === value : isEqual(equals, value);
    if (contains)
        return contains.every(searchIn(value, asWritten));
    if (containsAny)
        return containsAny.some(searchIn(value, asWritten));
    if (notContains)
        return !notContains.some(searchIn(value, asWritten));
    if (regex !== undefined)
        return matches(regex);
    if (notRegex !== undefined)
        return !matches(notRegex);
    if (min !== undefined)
        return numberIn(value) >= min;
    if (max !== undefined)
        return numberIn(value) <= max;
    if (from !== undefined)
        return cameFrom(from, value, earlier);
    throw new Error(`Unknown matcher ${JSON.stringify(condition)}.`);
}
/** Text equals the value that it spells: YAML reads `id: 7` as a number, and a model may send "7". */
function isEqual(expected, value) {
    if (typeof expected === 'string') {
        // Curly quotes make no JSON, however alike they look.
        const isBrokenJson = typeof value === 'string' && /^[[{]/.test(expected) && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(expected) && !(0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(value);
        if (typeof value !== 'object')
            return !isBrokenJson && (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameText */ .cZ)(expected, String(value));
        // A variable that holds a list or a map is filled in as JSON.
        return value !== null && (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameValue */ .am)((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(expected) ?? null, value);
    }
    const actual = typeof value === 'string' ? jsonIn(typeof expected === 'object' ? value : (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .normalText */ .RG)(value)) : value;
    return actual !== undefined && (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameValue */ .am)(expected, actual);
}
function holdsAsWritten(text, phrase) {
    return text.normalize().toLowerCase().includes(phrase.normalize().toLowerCase());
}
function searchIn(value, asWritten = false) {
    const isIn = asWritten ? holdsAsWritten : _text_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsPhrase */ .gD;
    // JSON escapes quotes, line breaks and often all but ASCII, so the strings inside it are searched as well.
    const isEscaped = !asWritten && typeof value === 'string' && value.includes('\\');
    const inner = isEscaped ? jsonIn(value) : value;
    const isNested = inner !== undefined && (isEscaped || typeof inner === 'object');
    const texts = [(0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value), ...(isNested ? leavesOf(inner, false) : [])];
    return (phrase) => texts.some((text) => isIn(text, phrase));
}
function numberIn(value) {
    if (typeof value === 'number')
        return value;
    const text = typeof value === 'string' ? (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .normalText */ .RG)(value).trim() : '';
    return text === '' ? Number.NaN : Number(text);
}
/** The JSON that a text is, or else that its first fenced block of JSON holds. */
function jsonIn(text, parse = _core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF) {
    const whole = parse(text);
    if (whole !== undefined)
        return whole;
    const blocks = text.split(/`{3,}/).filter((_part, index) => index % 2 === 1);
    if (blocks.length === 0)
        return undefined;
    // A string in the JSON may hold a fence itself.
    const outermost = text.slice(text.indexOf('```'), text.lastIndexOf('```')).replace(/^`+/, '');
    return [outermost, ...blocks]
        .map((block) => parse(block.replace(/^json\w*/i, '')))
        .find((parsed) => parsed !== undefined);
}
/** Text is tested as the JSON that it spells, unless the schema is about text. */
function schemaFaults(schema, value, { engines }) {
    const faultsOf = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .loaded */ .Kc)(engines.schema)(schema);
    if (typeof value !== 'string')
        return faultsOf(value);
    const parsed = jsonIn(value);
    // A schema without a type, such as `{required: [id]}`, would accept any prose or number.
    const implies = (keywords) => !schema.type && keywords.some((key) => key in schema);
    const wantsStructure = implies(['properties', 'required', 'items']);
    if (parsed === undefined) {
        const faults = wantsStructure ? ['must be JSON'] : faultsOf(value);
        return faults.length > 0 && schema.type === 'object' ? ['it is not JSON'] : faults;
    }
    const isStructure = typeof parsed === 'object' && parsed !== null;
    const rounded = /\d{16}/.test(value) ? jsonIn(value, _core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRounded */ .fl) : undefined;
    if (wantsStructure)
        return isStructure ? faultsOf(parsed, { rounded }) : ['must be a JSON object or list'];
    // A postcode such as "12345" is JSON by accident.
    const wantsText = schema.type === 'string' || implies(['pattern', 'minLength', 'maxLength']);
    if (wantsText && typeof (rounded ?? parsed) !== 'string')
        return faultsOf(value);
    const faults = faultsOf(parsed, { rounded });
    const mayBeText = Array.isArray(schema.type) || ['enum', 'const', 'anyOf', 'oneOf'].some((key) => key in schema);
    return faults.length > 0 && !isStructure && mayBeText && faultsOf(value).length === 0 ? [] : faults;
}
/** One sentence for each condition that the arguments miss. */
function argumentMisses(expected, input, context) {
    return Object.entries(expected).flatMap(([key, matcher]) => valueMisses(`argument '${key}'`, matcher, argumentAt(input, key), context));
}
/**
 * The arguments that these names do not reach, by dotted name. A name covers all that is inside its value.
 * A null is no argument, since a strict schema has the model send one for each that it leaves out.
 */
function otherArguments(names, value) {
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([key, child]) => {
        if (child === null || names.includes(key))
            return [];
        const inner = names
            .filter((name) => name.startsWith(`${key}.`))
            .map((name) => name.slice(key.length + 1));
        if (inner.length === 0 || typeof child !== 'object')
            return [[key, child]];
        return otherArguments(inner, child).map(([name, other]) => [`${key}.${name}`, other]);
    });
}
/** Follows a dotted name through objects and lists. At each level, the longest literal key wins. */
function argumentAt(value, name) {
    for (let end = name.length; end > 0; end = name.lastIndexOf('.', end - 1)) {
        const child = childAt(value, name.slice(0, end));
        if (child === undefined)
            continue;
        const found = end === name.length ? child : argumentAt(child, name.slice(end + 1));
        if (found !== undefined)
            return found;
    }
    return undefined;
}
/** An own key of an object, or a position in a list. */
function childAt(value, key) {
    if (Array.isArray(value))
        return /^\d+$/.test(key) ? value[Number(key)] : undefined;
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
// Scripts written without spaces are left out, since a value may touch them and still be whole.
const WORD = String.raw `(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{N}_]`;
const RUNS_IN = new RegExp(`${WORD}[-.@]?$`, 'u');
const RUNS_ON = new RegExp(`^[-.@]?${WORD}`, 'u');
/** Whether every part of the value stands whole in a result of the tool: 7 is not in "17" or "doc-7". */
function cameFrom(tool, value, earlier) {
    const texts = earlier
        .filter((step) => (0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .nameMatches */ .F5)(tool, step.tool))
        .flatMap(({ result }) => (result === undefined ? [] : leavesOf(result, true)))
        .flatMap((text) => {
        const parsed = /^\s*[[{"]/.test(text) ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text) : undefined;
        return parsed === undefined ? [text] : [text, ...leavesOf(parsed, true)];
    });
    const parts = leavesOf(value, false);
    // As written first: a dash that ends a word would, as a hyphen, join it to the next.
    const isIn = (text, part) => holdsWhole(text, part) || holdsWhole((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .normalText */ .RG)(text), (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .normalText */ .RG)(part));
    return parts.length > 0 && parts.every((part) => texts.some((text) => isIn(text, part)));
}
/** Every scalar inside a value, as text. */
function leavesOf(value, withKeys) {
    const leaves = [];
    const pending = [value];
    for (const item of pending) {
        if (typeof item !== 'object' || item === null)
            leaves.push(String(item));
        else {
            for (const [key, inner] of Object.entries(item)) {
                if (withKeys && !Array.isArray(item))
                    leaves.push(key);
                pending.push(inner);
            }
        }
    }
    return leaves;
}
function holdsWhole(text, part) {
    if (part.trim() === '')
        return false;
    for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + 1)) {
        const end = start + part.length;
        const before = text.slice(Math.max(0, start - 3), start);
        if (!RUNS_IN.test(before) && !RUNS_ON.test(text.slice(end, end + 3)))
            return true;
    }
    return false;
}


/***/ }),

/***/ 8127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ jsonObjectSchema),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   GG: () => (/* binding */ totalUsage),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   K9: () => (/* binding */ goesBy),
/* harmony export */   Og: () => (/* binding */ jsonSchema),
/* harmony export */   R4: () => (/* binding */ traceSchema),
/* harmony export */   Rl: () => (/* binding */ sumUsage),
/* harmony export */   ht: () => (/* binding */ usageSchema),
/* harmony export */   jH: () => (/* binding */ outputOf),
/* harmony export */   mI: () => (/* binding */ usageFrom),
/* harmony export */   uc: () => (/* binding */ ACTIVATION_TOOL)
/* harmony export */ });
/* unused harmony exports metersSchema, stepSchema, spanSchema, turnSchema, haltSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56236);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44763);


/** Keeps the fields of a later release when parsing, and still refuses a misspelt one when compiling. */
const object = zod__WEBPACK_IMPORTED_MODULE_0__/* .looseObject */ ._H3;
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const jsonSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J();
const jsonObjectSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(text, jsonSchema);
const usageSchema = object({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('Tokens sent.'),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('Tokens received, thinking included.'),
    cachedInputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
        .optional()
        .describe('Of those sent, read from a prompt cache. Absent if none.'),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
        .optional()
        .describe('Of those sent, written to a prompt cache. Absent if none.'),
});
const metersSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig());
const meters = metersSchema.optional().describe("An agent framework's counts, by model:metric.");
/** One tool call and what came back. */
const stepSchema = object({
    tool: text.describe("The tool's name."),
    input: jsonObjectSchema.optional().describe('The arguments. Absent when they were not recorded.'),
    inputText: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(text, text)
        .optional()
        .describe("Python's text of arguments that JSON alters, such as 5.0."),
    result: jsonSchema.optional().describe('What the tool returned.'),
    error: text.optional().describe('Why the tool failed.'),
    fault: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['no-mock', 'unknown-tool', 'malformed-arguments', 'forbidden-arguments'])
        .optional()
        .describe('Why the built-in host could not answer the call.'),
    batch: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional().describe('Steps of one turn that share it were called in parallel.'),
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional().describe('How long the call took.'),
    meters,
});
/** A timed piece of work, as an agent framework traces it. */
const spanSchema = object({
    name: text.describe('A tool, a model call or a sub-agent.'),
    input: jsonObjectSchema.optional().describe('What it was given.'),
    output: jsonSchema.optional().describe('What it returned.'),
    error: text.optional().describe('Why it failed.'),
    start: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('Milliseconds, on any one clock.'),
    end: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('Milliseconds, on the same clock.'),
    meters,
    get children() {
        return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(spanSchema).describe('The spans inside it.');
    },
}).meta({ id: 'span' });
/** One user message and all that the agent did in reply. */
const turnSchema = object({
    input: text.describe("The user's message."),
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(stepSchema).describe('The tool calls, in order.'),
    output: text.describe('The answer.'),
});
/** The agent's own failure to finish. It fails the trial, unlike an error of the machinery. */
const haltSchema = object({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['step-limit', 'cut-off', 'crash', 'no-entry'])
        .describe('With no-entry, the target cannot be invoked as its suite says, so nothing ran.'),
    message: text,
    error: object({ type: text, message: text, traceback: text }).optional().describe('What the agent raised.'),
});
/** What an agent did in one trial, in one shape for every host. */
const traceSchema = object({
    turns: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(turnSchema)
        .describe("Fewer than the case's only when the agent halted or was stopped, and more when it has a simulated user."),
    skills: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text)
        .nullable()
        .describe('Skills activated, in order. Null when the host cannot see them.'),
    seen: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text)
        .optional()
        .describe("The repository's files whose text the model was sent, sorted. Absent when the host cannot tell."),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(text, text).optional().describe('Files that the agent wrote, by workspace path.'),
    usage: usageSchema.nullable().describe('Null when none was reported.'),
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('How long the trial took.'),
    meters,
    spans: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(spanSchema).optional().describe('Timed work in order of start, when the host traces it.'),
    input: jsonObjectSchema.optional().describe("The agent's keyword arguments after its own hooks ran."),
    halt: haltSchema.optional().describe("The agent's own failure to finish."),
    stoppedAtTrigger: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .optional()
        .describe('The trial was ended once the target was activated, since its case checks nothing else.'),
    verify: object({ exitCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), output: text })
        .optional()
        .describe("The outcome of the case's verify command."),
});
function stepsOf(trace) {
    return trace.turns.flatMap((turn) => turn.steps);
}
function outputOf(trace) {
    return trace.turns.at(-1)?.output ?? '';
}
/** The built-in host's tool that loads a skill. A step diff shows any host's activations under this name. */
const ACTIVATION_TOOL = 'activate_skill';
/** A plugin's skill or command goes by `plugin:name` too. */
function goesBy(activated, name) {
    return activated === name || activated.endsWith(`:${name}`);
}
/** Builds a usage count by count. A cache count of zero is left out. */
function usageFrom(countOf) {
    const cachedInputTokens = countOf('cachedInputTokens');
    const cacheWriteTokens = countOf('cacheWriteTokens');
    return {
        inputTokens: countOf('inputTokens'),
        outputTokens: countOf('outputTokens'),
        ...(cachedInputTokens > 0 && { cachedInputTokens }),
        ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
    };
}
function sumUsage(parts) {
    return usageFrom((key) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(parts.map((part) => part[key] ?? 0)));
}
/** Null when any part is, since part of a total would pass for all of it. */
function totalUsage(parts) {
    return parts.length > 0 && parts.every((part) => part !== null) ? sumUsage(parts) : null;
}


/***/ }),

/***/ 29602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ verdictSchema),
/* harmony export */   CG: () => (/* binding */ ratio),
/* harmony export */   Sf: () => (/* binding */ tallySchema),
/* harmony export */   WI: () => (/* binding */ trialSchema),
/* harmony export */   bd: () => (/* binding */ TOP_SCORE),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   jL: () => (/* binding */ scoresSchema),
/* harmony export */   xJ: () => (/* binding */ severityOf)
/* harmony export */ });
/* unused harmony exports dimensionSchema, checkResultSchema, gradeSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56236);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8127);


const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int().min(0);
const TOP_SCORE = 5;
const dimensionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
    'triggering',
    'taskCompletion',
    'toolCorrectness',
    'efficiency',
    'scopeFit',
]);
const checkResultSchema = (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    id: text.describe('Names the same check in every trial of a case, as in steps.contains[0].'),
    label: text.describe('What was expected, in a few words.'),
    dimension: dimensionSchema.describe('The score that it counts towards.'),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    // Never shortened where they are made, since they are not yet scrubbed.
    explanations: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text).describe('What was expected and what happened.'),
    fault: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['choice', 'arguments', 'result']).optional().describe('Where a missed step went wrong.'),
    judged: (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ score: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), reason: text })
        .optional()
        .describe("The judge's score, from 0 to 5, and its reason."),
    timbal: (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({ section: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['input', 'steps', 'output', 'execution']), validations: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })
        .optional()
        .describe("What a Timbal validator adds to summary.json's counts."),
});
const gradeSchema = (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('Whether every check held.'),
    checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(checkResultSchema),
    scopeFit: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable().describe('From -2 to 2. Null when no judge looked.'),
    notes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text).describe('Advice that fails nothing.'),
});
const trialSchema = (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    trace: _trace_js__WEBPACK_IMPORTED_MODULE_0__/* .traceSchema */ .R4.describe('What the agent did.'),
    grade: gradeSchema.describe('How that met the checks.'),
    requests: text.optional().describe('Equal for two trials whose agent sent the same requests.'),
    crashes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text).optional().describe('Why each earlier start of this trial crashed or timed out.'),
    shortened: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['cut', 'outline'])
        .optional()
        .describe('In a large report: long texts are cut, and an outline has only their starts.'),
}).meta({ id: 'trial' });
const tallySchema = (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    passed: count.describe('Trials that passed.'),
    trials: count.describe('Trials that finished.'),
}).meta({ id: 'tally' });
const score = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable();
const scoresSchema = (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)({
    triggering: score.describe('0 to 5: the skill fired, or stayed silent, as it should.'),
    taskCompletion: score.describe('0 to 5: output checks and judged assertions.'),
    toolCorrectness: score.describe('0 to 5: step checks.'),
    efficiency: score.describe('0 to 5: steps and tokens.'),
    scopeFit: score.describe('-2, much less than asked, to 2, much more.'),
    regression: score.describe('0 if regressed, else 5.'),
}).meta({ id: 'scores' });
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['PASS', 'FLAG', 'FAIL', 'ERROR']);
const SEVERITY = ['PASS', 'FLAG', 'ERROR', 'FAIL'];
/** FAIL outranks ERROR, which outranks FLAG. */
function severityOf(verdict) {
    return SEVERITY.indexOf(verdict);
}
function worstOf(verdicts) {
    return verdicts.reduce((worst, next) => (severityOf(next) > severityOf(worst) ? next : worst), 'PASS');
}
function ratio({ passed, trials }) {
    return `${passed}/${trials}`;
}


/***/ }),

/***/ 81283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ definitionOf),
/* harmony export */   Gp: () => (/* binding */ LIST_KNOWLEDGE),
/* harmony export */   Hd: () => (/* binding */ CANONICAL_TOOLS),
/* harmony export */   Oc: () => (/* binding */ findCanonical),
/* harmony export */   Q8: () => (/* binding */ SEARCH_KNOWLEDGE),
/* harmony export */   mR: () => (/* binding */ READ_KNOWLEDGE),
/* harmony export */   t3: () => (/* binding */ KNOWLEDGE_TOOLS)
/* harmony export */ });
const PREFIX = 'consultant_';
const text = (description) => ({ type: 'string', description });
const whole = (description) => ({ type: 'integer', minimum: 1, description });
const texts = (description) => ({
    type: 'array',
    items: { type: 'string' },
    description,
});
const takes = (properties, ...required) => ({
    type: 'object',
    properties,
    required,
});
const SEARCH_ARGUMENTS = {
    question: text('What you want to find out, as a full question.'),
    keywords: texts('Words that a good source would hold, in the language of that source.'),
    max_results: whole('The most results to return.'),
};
const SEARCH_KNOWLEDGE = {
    name: 'consultant_retrieve_context_objs',
    english: 'Search Knowledge Base',
    chinese: '搜尋知識庫',
    description: "Search the knowledge base. Returns the best passages, each with its file's id and its line range.",
    parameters: takes(SEARCH_ARGUMENTS, 'question'),
};
const LIST_KNOWLEDGE = {
    name: 'consultant_list_kb_files',
    english: 'List Knowledge Base Files',
    chinese: '列出知識庫檔案',
    description: 'List the files of the knowledge base, each with its id and its number of lines.',
    parameters: takes({
        pattern: text('Part of a file name or path, or a glob such as "policies/*.md". Leave it out for every file.'),
        max_results: whole('The most files to return.'),
    }),
};
const READ_KNOWLEDGE = {
    name: 'consultant_get_context_obj_lines',
    english: 'Read Knowledge Base File Lines',
    chinese: '讀取知識庫檔案行數',
    description: 'Read a range of lines from one file of the knowledge base.',
    parameters: takes({
        knowledge_node_id: text("The file's id, from a search or a file list."),
        line_start: whole('The first line to read, from 1.'),
        line_end: whole('The last line to read.'),
    }, 'knowledge_node_id'),
};
/** On offer wherever a suite sets `knowledge`. */
const KNOWLEDGE_TOOLS = [SEARCH_KNOWLEDGE, LIST_KNOWLEDGE, READ_KNOWLEDGE];
const CANONICAL_TOOLS = [
    ...KNOWLEDGE_TOOLS,
    {
        name: 'consultant_search_web',
        english: 'Search Web',
        chinese: '搜尋網頁',
        description: 'Search the public web. Returns titles, addresses and short extracts.',
        parameters: takes(SEARCH_ARGUMENTS, 'question'),
    },
    {
        name: 'consultant_fetch_web_content',
        english: 'Fetch Web Page Content',
        chinese: '讀取網頁內容',
        description: 'Open a web page and return its text.',
        parameters: takes({ url: text("The page's full address.") }, 'url'),
    },
    {
        name: 'consultant_call_agent',
        english: 'Call Agent',
        chinese: '呼叫其他 Agent',
        description: 'Hand a request to a specialist agent and return its reply.',
        parameters: takes({
            agent_name: text('The specialist to ask.'),
            query: text('The request with its context. The specialist cannot see this conversation.'),
        }, 'agent_name', 'query'),
    },
    {
        name: 'consultant_request_form',
        english: 'Request Form',
        chinese: '要求填寫表單',
        description: 'Show the user a form and return what they filled in.',
        parameters: takes({ title: text('What the form is for.'), fields: texts('The label of each field.') }, 'title', 'fields'),
    },
    {
        name: 'consultant_payment',
        english: 'Payment',
        chinese: '建立付款',
        description: 'Create a payment request for the user to approve.',
        parameters: takes({
            amount: {
                type: 'number',
                description: 'How much to charge, in whole units of the currency: 12.5, not 1250.',
            },
            currency: text('A three-letter currency code.'),
            description: text('What the payment is for.'),
        }, 'amount', 'currency'),
    },
    {
        name: 'consultant_memory',
        english: 'Memory',
        chinese: '記住使用者資訊',
        description: 'Save a fact about the user for later conversations.',
        parameters: takes({ content: text('The fact, as one sentence.') }, 'content'),
    },
    {
        name: 'consultant_http_request',
        english: 'HTTP Request',
        chinese: '呼叫 HTTP API',
        description: 'Send a request to an HTTP API and return its response.',
        parameters: takes({
            method: { type: 'string', enum: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] },
            url: text('The full address, with its query.'),
            headers: { type: 'object', additionalProperties: { type: 'string' } },
            body: text('The request body.'),
        }, 'method', 'url'),
    },
    {
        name: 'consultant_generate_image',
        english: 'Generate Image',
        chinese: '產生圖片',
        description: 'Make an image from a description and return its address.',
        parameters: takes({ prompt: text('What the image shows, and in what style.') }, 'prompt'),
    },
];
const compact = (name) => name.toLowerCase().replace(/\s+/g, '');
/** The canonical tool that a name stands for. A display name may have any letter case. */
function findCanonical(name) {
    const display = compact(name);
    for (const tool of CANONICAL_TOOLS) {
        if (tool.name === name)
            return { tool, form: 'type' };
        if (tool.name === PREFIX + name)
            return { tool, form: 'short' };
        if (compact(tool.english) === display || compact(tool.chinese) === display)
            return { tool, form: 'display' };
    }
    return undefined;
}
function definitionOf({ name, description, parameters }) {
    return { name, description, parameters };
}


/***/ }),

/***/ 70641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ alsoOnLines),
/* harmony export */   i: () => (/* binding */ foldRepeats)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44763);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38502);



/** Names the further lines that a message holds for. Empty when there are none. */
function alsoOnLines(lines) {
    if (lines.length === 0)
        return '';
    return ` The same holds on ${lines.length === 1 ? 'line' : 'lines'} ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(lines.map(String), 5)}.`;
}
/** A warning that a file repeats is said once. Each error keeps its line, since each must be corrected. */
function foldRepeats(problems) {
    const keyOf = ({ path, message }) => `${path}\n${message}`;
    const warnings = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(problems.filter((problem) => !(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem)), keyOf);
    return problems.flatMap((problem) => {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem))
            return [problem];
        const [first, ...repeats] = warnings.get(keyOf(problem)) ?? [];
        const also = alsoOnLines(repeats.flatMap(({ line }) => line ?? []));
        return problem === first ? [{ ...problem, message: problem.message + also }] : [];
    });
}


/***/ }),

/***/ 28655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   k3: () => (/* binding */ typosBetween),
/* harmony export */   mP: () => (/* binding */ likelyName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const plainName = (name) => name.toLowerCase().replace(/[-_ ]/g, '');
/** Edits from one name to the other, where swapping two neighbours is one. */
function typosBetween(a, b) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    if (edits !== 2 || a.length !== b.length)
        return edits;
    const at = a.split('').findIndex((letter, index) => letter !== b[index]);
    return `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}` === b ? 1 : 2;
}
/** The known name that was probably meant. */
function likelyName(written, known) {
    const name = plainName(written);
    const [nearest] = known
        .map((candidate) => ({ candidate, typos: typosBetween(name, plainName(candidate)) }))
        .sort((a, b) => a.typos - b.typos);
    if (nearest && nearest.typos <= Math.max(1, Math.floor(name.length / 3)))
        return nearest.candidate;
    if (name.length < 4)
        return undefined;
    return known.find((other) => plainName(other).startsWith(name) || name.startsWith(plainName(other)));
}
/** "Did you mean …?", or else the choices. */
function suggest(written, known) {
    const likely = likelyName(written, known);
    return likely ? `Did you mean "${likely}"?` : `Use one of: ${known.join(', ')}.`;
}


/***/ }),

/***/ 80220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Loader),
/* harmony export */   c: () => (/* binding */ readContent)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79942);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37888);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54843);
/* harmony import */ var _git_object_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27274);
/* harmony import */ var _match_regex_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8441);
/* harmony import */ var _fold_repeats_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70641);
/* harmony import */ var _read_yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13567);
/* harmony import */ var _schema_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27909);
/* harmony import */ var _written_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98699);










/** Reads the files that make up one suite or config, and gathers what is wrong with them. */
class Loader {
    revision;
    problems = [];
    /** Paths and globs that the suite is about, as far as they could be made out. */
    concerns = new Set();
    /** The target's files are among the concerns. */
    knowsTarget = false;
    contents = new Map();
    constructor(revision) {
        this.revision = revision;
    }
    filesRead() {
        return [...this.contents.keys()];
    }
    /** Each problem once, in reading order. */
    sortedProblems() {
        const sorted = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctProblems */ .Jk)(this.problems).sort((a, b) => a.path.localeCompare(b.path, 'en') || (a.line ?? 0) - (b.line ?? 0));
        return (0,_fold_repeats_js__WEBPACK_IMPORTED_MODULE_6__/* .foldRepeats */ .i)(sorted);
    }
    /** Reports what is wrong with a file as a whole. */
    fileError(path, message) {
        this.problems.push({ severity: 'error', path, message });
    }
    async content(path) {
        const content = this.contents.get(path) ?? (await readContent(this.revision, path));
        this.contents.set(path, content);
        this.concerns.add(path);
        if ('text' in content && content.warning)
            this.problems.push(content.warning);
        return content;
    }
    /** The text of the file that `file` names at `at`. */
    async text(file, at, path) {
        if (path === undefined)
            return undefined;
        const content = await this.content(path);
        return 'text' in content ? content.text : file.error(at, `"${path}" ${content.fault}`);
    }
    /** The files below a folder, which then concerns the suite as a whole, or else the path itself. */
    async filesAt(path) {
        const below = await this.revision.list(path);
        if (below.length === 0)
            return [path];
        this.concerns.add((0,_written_file_js__WEBPACK_IMPORTED_MODULE_9__/* .allBelow */ .ZW)(path));
        return below;
    }
    /** One of our own formats: without its `x-` keys, and silent after saying that its version is too new. */
    ownFile(path, text) {
        const file = (0,_read_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .readYaml */ .g)(path, text, this.problems);
        file.value ??= {};
        if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(file.value))
            return file;
        for (const key of Object.keys(file.value))
            if (key.startsWith('x-'))
                delete file.value[key];
        const version = typeof file.value.version === 'object' ? Number.NaN : Number(file.value.version);
        if (version === _schema_values_js__WEBPACK_IMPORTED_MODULE_8__/* .FILE_VERSION */ .sb)
            file.value.version = version;
        if (!(version > _schema_values_js__WEBPACK_IMPORTED_MODULE_8__/* .FILE_VERSION */ .sb))
            return file;
        file.error(['version'], `This file is version ${version}, and this stepgate reads version ${_schema_values_js__WEBPACK_IMPORTED_MODULE_8__/* .FILE_VERSION */ .sb}. Upgrade stepgate.`);
        return new _written_file_js__WEBPACK_IMPORTED_MODULE_9__/* .WrittenFile */ .iF(path, file.value, file.place, null);
    }
    /** Whether the pattern can be used. */
    async checkRegex(file, at, pattern) {
        const problem = await (0,_match_regex_js__WEBPACK_IMPORTED_MODULE_5__/* .regexProblem */ .H)(pattern);
        if (problem)
            file.error(at, problem);
        return !problem;
    }
}
function codePageWarning(path, text) {
    const index = text.search(/\P{ASCII}/u);
    const [sample] = /\P{ASCII}{1,12}/u.exec(text) ?? [];
    const message = `This file is not UTF-8, so it is read as Windows-1252, which gives "${sample}" here. Any other encoding is garbled by that, so save it as UTF-8 (in Excel, "CSV UTF-8").`;
    return { severity: 'warning', path, line: text.slice(0, index).split('\n').length, message };
}
async function readContent(revision, path) {
    try {
        const bytes = await revision.read(path);
        if (!bytes)
            return { fault: 'is not a file in the repository. Check the path, and that git does not ignore it.' };
        if (bytes.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.fileBytes)
            return { fault: `is over ${_core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.fileBytes / 2 ** 20} MiB. Split it.` };
        if ((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isBinary */ .Go)(bytes))
            return { fault: 'is a binary file. Only text can be used here.' };
        const text = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes);
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isCodePage */ .T4)(bytes) ? { text, warning: codePageWarning(path, text) } : { text };
    }
    catch (error) {
        if (error instanceof _git_object_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .MissingObjectError */ .S)
            throw error;
        return { fault: `cannot be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}` };
    }
}


/***/ }),

/***/ 78664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ requireKeys),
/* harmony export */   Cq: () => (/* binding */ toStepPattern),
/* harmony export */   Uf: () => (/* binding */ toolName),
/* harmony export */   WV: () => (/* binding */ toMatcher),
/* harmony export */   e6: () => (/* binding */ toArgumentMatchers),
/* harmony export */   ev: () => (/* binding */ resolveSource),
/* harmony export */   mc: () => (/* binding */ warnOnce)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44763);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79942);
/* harmony import */ var _match_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25119);
/* harmony import */ var _schema_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27909);
/* harmony import */ var _tool_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88416);





/** Reports a map with nothing in it. */
function requireKeys(file, at, written) {
    if (written && Object.keys(written).length === 0) {
        file.lacks(at, `"${at.at(-1)}" is empty, so it checks nothing. Fill it in, or remove it.`);
    }
}
async function toMatcher(loader, file, at, written) {
    warnOfLostDigits(file, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(written) ? [...at, 'equals'] : at);
    warnOfCurlyQuotes(file, at);
    if (typeof written !== 'object' || written === null || Array.isArray(written))
        return { equals: written };
    const { contains, contains_any: containsAny, not_contains: notContains, ...rest } = written;
    requireKeys(file, at, written);
    requireKeys(file, [...at, 'schema'], rest.schema);
    const badSchema = rest.schema && (await (0,_match_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaProblem */ .Z)(rest.schema));
    if (badSchema)
        file.error([...at, 'schema'], badSchema);
    if (rest.regex !== undefined)
        await loader.checkRegex(file, [...at, 'regex'], rest.regex);
    if ((rest.min ?? -Infinity) > (rest.max ?? Infinity)) {
        file.error([...at, 'min'], `"min" is ${rest.min} and "max" is ${rest.max}, so no value can match.`);
    }
    return {
        ...rest,
        ...(contains && { contains: (0,_schema_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(contains) }),
        ...(containsAny && { containsAny: (0,_schema_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(containsAny) }),
        ...(notContains && { notContains: (0,_schema_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(notContains) }),
    };
}
/** A postcode or a phone number would never equal the text that the agent sends. */
function warnOfLostDigits(file, at) {
    const value = file.valueAt(at);
    const spelling = typeof value === 'number' ? file.placeAt(at)?.text : undefined;
    if (spelling && /^[0+]\d+$/.test(spelling))
        file.warn(at, `${spelling} is read as the number ${value}. If it is text, put it in quotes.`);
}
/** An editor's curly quotes quote nothing, so the check would look for them too. */
function warnOfCurlyQuotes(file, at) {
    const { inCurlyQuotes, keys, items } = file.placeAt(at) ?? {};
    if (inCurlyQuotes) {
        const message = `The curly quotes in ${file.valueAt(at)} are part of the text that is looked for. Use straight quotes.`;
        warnOnce(file, at, message);
    }
    for (const key of keys?.keys() ?? items?.keys() ?? []) {
        if (key !== 'semantic' && key !== 'schema')
            warnOfCurlyQuotes(file, [...at, key]);
    }
}
const warningsOf = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoised */ .QC)((_file) => new Set());
/** For a slip that many cases may repeat. It is said where it first stands. */
function warnOnce(file, at, message) {
    if (!warningsOf(file).has(message))
        file.warn(at, message);
    warningsOf(file).add(message);
}
async function toArgumentMatchers(loader, file, at, written) {
    requireKeys(file, at, written);
    const matchers = [];
    for (const [name, matcher] of Object.entries(written)) {
        matchers.push([name, await toMatcher(loader, file, [...at, name], matcher)]);
    }
    return Object.fromEntries(matchers);
}
async function toStepPattern(context, at, step) {
    const { loader, file } = context;
    const { name, input, exact, result, times } = typeof step === 'string' ? { name: step } : step;
    const pattern = { name: toolName(context, [...at, 'name'], name) };
    if (input)
        pattern.input = await toArgumentMatchers(loader, file, [...at, 'input'], input);
    for (const [argument, matcher] of Object.entries(pattern.input ?? {})) {
        resolveSource(context, [...at, 'input', argument], matcher);
    }
    if (exact)
        pattern.exact = true;
    if (result !== undefined)
        pattern.result = await toMatcher(loader, file, [...at, 'result'], result);
    if (pattern.result)
        resolveSource(context, [...at, 'result'], pattern.result);
    if (times !== undefined)
        pattern.times = times;
    return pattern;
}
function toolName({ file, offer }, at, written) {
    return (0,_tool_names_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveToolName */ .WF)(offer, written, (message) => file.warn(at, message));
}
/** Gives `from` the name that its tool's steps will carry. */
function resolveSource(context, at, matcher) {
    if (matcher.from)
        matcher.from = toolName(context, [...at, 'from'], matcher.from);
}


/***/ }),

/***/ 91010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79942);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37888);
/* harmony import */ var _written_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98699);




const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]\n]|[^\s,:{}[\]"]+/g;
/** Slips that the parser's own words do not name. */
const SLIPS = [
    [/^\s*$/, 'it is empty.'],
    [/^```/m, 'it has a Markdown code fence. Remove it.'],
    [/^[ \t]*\/[/*]/m, 'it has a comment, which JSON does not allow. Remove it.'],
    [/,\s*[}\]],?$/m, 'it has a comma before a closing bracket. Remove it.'],
];
/** Strict JSON, with the line of every value. Many times quicker than reading it as YAML. */
function readJson(path, text, problems, firstLine = 1) {
    let line = firstLine;
    const report = (message) => void problems.push({ severity: 'error', path, line, message });
    const tokens = text.matchAll(TOKEN);
    let hasProtoKey = false;
    function next() {
        let token = tokens.next().value?.[0];
        for (; token === '\n'; token = tokens.next().value?.[0])
            line++;
        return token ?? '';
    }
    function build(token, place, depth) {
        if (depth > _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting)
            throw new Error(`it nests more than ${_core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting} levels deep`);
        if (token === '{')
            return buildObject(place, depth);
        if (token !== '[')
            return scalar(token, place);
        const values = [];
        place.items = [];
        for (let item = next(); item !== ']'; item = next()) {
            const child = { line };
            place.items.push(child);
            values.push(build(item, child, depth + 1));
        }
        return values;
    }
    function buildObject(place, depth) {
        const object = {};
        place.keys = new Map();
        for (let token = next(); token !== '}'; token = next()) {
            const name = JSON.parse(token);
            const key = (0,_written_file_js__WEBPACK_IMPORTED_MODULE_3__/* .storedKey */ .P5)(name);
            hasProtoKey ||= key !== name;
            const child = { line };
            const first = place.keys.get(key);
            if (first)
                report(`The key "${name}" is already set on line ${first.line}. Keep one.`);
            place.keys.set(key, child);
            object[key] = build(next(), child, depth + 1);
        }
        return object;
    }
    try {
        JSON.parse(text);
        const first = next();
        const place = { line };
        const value = build(first, place, 0);
        return new _written_file_js__WEBPACK_IMPORTED_MODULE_3__/* .WrittenFile */ .iF(path, value, place, problems, hasProtoKey);
    }
    catch (error) {
        const [where = '', position] = /(?: in JSON)? at position (\d+).*/.exec((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ?? [];
        if (position)
            line = firstLine + text.slice(0, Number(position)).split('\n').length - 1;
        const slip = SLIPS.find(([pattern]) => pattern.test(text))?.[1];
        const reason = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(where, '').replace(/\s+/g, ' ');
        report(`This is not readable JSON: ${slip ?? `${reason}. Check its commas, quotes and brackets.`}`);
        return new _written_file_js__WEBPACK_IMPORTED_MODULE_3__/* .WrittenFile */ .iF(path, null, { line }, null);
    }
}
function scalar(token, place) {
    const value = JSON.parse(token);
    if (typeof value !== 'number')
        return value;
    place.text = token;
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isLongNumber */ .AQ)(token) || !Number.isFinite(value) ? token : value;
}


/***/ }),

/***/ 13567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83179);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79942);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37888);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38502);
/* harmony import */ var _written_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98699);






const QUOTE_IT = 'Put text that holds ": " or starts with a symbol in quotes.';
const ADVICE = {
    BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
    BAD_SCALAR_START: QUOTE_IT,
    TAG_RESOLVE_FAILED: QUOTE_IT,
    BAD_DQ_ESCAPE: 'Put text with backslashes in single quotes.',
};
/** Slips that the parser notices only on later lines, or in words that do not name them. */
const SLIPS = [
    [/^```/m, 'This line is a Markdown code fence. Remove it, and its partner.'],
    [/^ *\t+ *[^\s#"]/m, 'This line is indented with a tab. YAML takes only spaces.'],
    [/^[ -]*(?:\w+:)?\u00a0/m, 'This line has a no-break space where YAML needs a plain one. Type it again.'],
];
/** Syntax errors in plain words, one a line. */
function explainYamlErrors(errors, text, lines) {
    const messages = new Map();
    if (errors.length === 0)
        return messages;
    for (const [pattern, message] of SLIPS) {
        const offset = text.search(pattern);
        if (offset >= 0)
            messages.set(lines.linePos(offset).line, message);
    }
    for (const { code, message, pos } of errors) {
        const { line } = lines.linePos(pos[0]);
        if (messages.has(line))
            continue;
        if (code === 'MULTIPLE_DOCS')
            messages.set(line, 'A second YAML document starts here. Remove the "---" line.');
        else if (code === 'RESOURCE_EXHAUSTION')
            messages.set(line, `This nests more than ${_core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.nesting} levels deep. Flatten it.`);
        else
            messages.set(line, `This is not valid YAML: ${message}. ${ADVICE[code] ?? ''}`.trim());
    }
    return messages;
}
/** The closing one is missing where a comma in a list cut the text short. */
const IN_CURLY_QUOTES = /^(?:[“„”][^“”]*[“”]?|[‘’].*[‘’])$/s;
const MOST_ALIASED_VALUES = 2_000_000;
// The library's own check for duplicate keys, and its alias look-up, take quadratic time.
const PARSE_OPTIONS = { prettyErrors: false, uniqueKeys: false, schema: 'core' };
/** Parses YAML or JSON. After a syntax error the file holds what could be made out, and reports no more. */
function readYaml(path, text, problems) {
    const report = (line, message) => void problems.push({ severity: 'error', path, line, message });
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const builder = new Builder(lines, report);
    const place = { line: 1 };
    try {
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { ...PARSE_OPTIONS, lineCounter: lines });
        const unknownTags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
        const errors = [...document.errors, ...unknownTags];
        for (const [line, message] of explainYamlErrors(errors, text, lines))
            report(line, message);
        if (errors.length > 0)
            builder.report = () => { };
        const value = builder.build(document.contents, place, 0);
        for (const [line, comment] of errors.length > 0 ? [] : builder.cutTexts) {
            const message = `"#${comment}" is a YAML comment, so the text ends before it. Put the whole text in quotes, or a space after "#".`;
            problems.push({ severity: 'warning', path, line, message });
        }
        return new _written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .WrittenFile */ .iF(path, value, place, errors.length > 0 ? null : problems, builder.hasProtoKey);
    }
    catch (error) {
        report(builder.line, `This file cannot be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`);
        return new _written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .WrittenFile */ .iF(path, null, place, null);
    }
}
/** Turns nodes into plain data, and fills a tree of places beside it. Each alias gets its own copy. */
class Builder {
    lines;
    report;
    line = 1;
    hasProtoKey = false;
    /** By line, the comments that look like the rest of a text, as in `Refund order #7`. */
    cutTexts = new Map();
    anchors = new Map();
    targets = new Map();
    aliases = 0;
    openAliases = 0;
    aliasedValues = 0;
    constructor(lines, report) {
        this.lines = lines;
        this.report = report;
    }
    build(node, place, depth) {
        this.line = place.line;
        if (depth > _core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.nesting)
            throw new Error(`it nests more than ${_core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.nesting} levels deep`);
        if (this.openAliases > 0 && ++this.aliasedValues > MOST_ALIASED_VALUES) {
            throw new Error(`its aliases repeat more than ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(MOST_ALIASED_VALUES, 'value')}`);
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            if (++this.aliases > _core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.yamlAliases) {
                throw new Error(`it uses more than ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(_core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.yamlAliases, 'alias', 'aliases')}`);
            }
            if (!this.targets.has(node))
                this.targets.set(node, this.anchors.get(node.source));
            const target = this.targets.get(node);
            if (!target) {
                this.report(place.line, `No anchor "&${node.source}" comes before this alias. If it is text, put it in quotes.`);
                place.unreadable = true;
            }
            this.openAliases++;
            const value = this.build(target, place, depth + 1);
            this.openAliases--;
            return value;
        }
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            return null;
        if (node.anchor && this.openAliases === 0)
            this.anchors.set(node.anchor, node);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
            return this.buildScalar(node, place);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
            return this.buildMap(node, place, depth);
        const items = node.items.map((item) => ({ line: this.lineOf(item, place) }));
        place.items = items;
        return items.map((item, index) => this.build(node.items[index], item, depth + 1));
    }
    buildScalar(node, place) {
        const { type, value, comment } = node;
        if (type === 'BLOCK_LITERAL')
            place.blockLine = this.lineOf(node, place) + 1;
        if (type === 'PLAIN' && typeof value === 'string' && IN_CURLY_QUOTES.test(value))
            place.inCurlyQuotes = true;
        const cut = type === 'PLAIN' && typeof value === 'string' && comment && /^\d.*/.exec(comment);
        if (cut)
            this.cutTexts.set(this.lineOf(node, place), cut[0]);
        return scalarValue(node, place);
    }
    buildMap(node, place, depth) {
        const object = {};
        const keys = new Map();
        const merges = [];
        place.keys = keys;
        for (const pair of node.items) {
            const child = { line: this.lineOf(pair.key, place) };
            const keyPlace = { line: child.line };
            const written = this.build(pair.key, keyPlace, depth + 1);
            const value = this.build(pair.value, child, depth + 1);
            if (typeof written === 'object' && written !== null) {
                this.report(child.line, 'A key must be text. Put text that starts with "{" or "[" in quotes.');
                place.unreadable = true;
                continue;
            }
            const name = keyPlace.text ?? String(written);
            const key = (0,_written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .storedKey */ .P5)(name);
            this.hasProtoKey ||= key === _written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .PROTO_KEY */ .bZ;
            const first = keys.get(key);
            if (key === '<<' && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.key) && pair.key.type === 'PLAIN')
                merges.push([value, child]);
            else if (first)
                this.report(child.line, `The key "${name}" is already set on line ${first.line}. Keep one.`);
            else {
                object[key] = value;
                keys.set(key, child);
            }
        }
        for (const [value, at] of merges) {
            for (const [index, source] of (Array.isArray(value) ? value : [value]).entries()) {
                if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(source) && !at.unreadable)
                    this.report(at.line, '"<<" takes a map or a list of maps to merge.');
                for (const [key, child] of (at.items?.[index] ?? at).keys ?? []) {
                    if (keys.has(key))
                        continue;
                    object[key] = source[key] ?? null;
                    keys.set(key, child);
                }
            }
        }
        return object;
    }
    lineOf(node, parent) {
        const offset = node?.range?.[0];
        return offset === undefined ? parent.line : this.lines.linePos(offset).line;
    }
}
function scalarValue({ value, source = '' }, place) {
    if (value === null || typeof value === 'string')
        return value;
    if (typeof value !== 'number' && typeof value !== 'boolean')
        return source;
    place.text = source;
    return typeof value === 'number' && ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isLongNumber */ .AQ)(source) || !Number.isFinite(value)) ? source : value;
}


/***/ }),

/***/ 27909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ anyText),
/* harmony export */   Le: () => (/* binding */ stepKeys),
/* harmony export */   Mb: () => (/* binding */ headerKeys),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Tj: () => (/* binding */ map),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   b1: () => (/* binding */ argumentMatchers),
/* harmony export */   f: () => (/* binding */ vars),
/* harmony export */   h9: () => (/* binding */ oneOrMore),
/* harmony export */   jA: () => (/* binding */ conditions),
/* harmony export */   nj: () => (/* binding */ ANCHOR_KEYS),
/* harmony export */   sb: () => (/* binding */ FILE_VERSION),
/* harmony export */   st: () => (/* binding */ toList),
/* harmony export */   yn: () => (/* binding */ writtenStep)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56236);
/* harmony import */ var _schema_trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8127);


// These schemas describe files as they are written, so JSON Schemas can be generated from them.
// Keep transforms out, and give the branches of a union different kinds: errors rely on that.
const FILE_VERSION = 1;
const SCALARS = { type: ['string', 'number', 'boolean'] };
/** `validate` turns a number or boolean into its text as written. */
const anyText = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().meta(SCALARS);
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).meta(SCALARS);
const words = text.regex(/\S/, 'Fill it in, or remove it.').meta(SCALARS);
const whole = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().int();
/** A map that takes no other keys. Its error carries the known ones, for `validate` to suggest from. */
function map(shape) {
    const known = Object.keys(shape).join(' ');
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: ({ code }) => (code === 'unrecognized_keys' ? known : undefined),
    });
}
function oneOrMore(item, least = 1) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item).min(least), item]);
}
function toList(written) {
    if (written === undefined)
        return [];
    return Array.isArray(written) ? written : [written];
}
const ANCHOR_KEYS = { patternProperties: { '^x-': { description: 'Holds YAML anchors.' } } };
const headerKeys = {
    $schema: text.optional().describe('A JSON Schema for editors. stepgate does not read it.'),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(FILE_VERSION).optional().describe('The version of this file format.'),
};
const vars = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([anyText, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_schema_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonSchema */ .Og), _schema_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonObjectSchema */ .$g]));
const conditions = map({
    equals: _schema_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonSchema */ .Og.optional().describe('The whole value. Write an object literal here.'),
    contains: oneOrMore(text).optional().describe('Holds every one of these, in any letter case.'),
    contains_any: oneOrMore(text).optional().describe('Holds at least one of these, in any letter case.'),
    not_contains: oneOrMore(text).optional().describe('Holds none of these, in any letter case.'),
    regex: text.optional().describe('Matches this regular expression.'),
    min: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional().describe('Is a number no less than this.'),
    max: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional().describe('Is a number no more than this.'),
    schema: _schema_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonObjectSchema */ .$g.optional().describe('Is valid under this JSON Schema.'),
    from: words.optional().describe('Came from an earlier result of this tool.'),
    semantic: words.optional().describe('A statement about the value, for the judge.'),
});
const matcher = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([conditions, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_1__/* ["null"] */ .chJ(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_schema_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonSchema */ .Og)]);
const resultMatcher = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([conditions, text, zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_schema_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonSchema */ .Og)]);
const argumentMatchers = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), matcher);
/** A step as a map, where a name alone does not say enough. */
const stepKeys = {
    name: words.describe("A tool's name, or a glob."),
    input: argumentMatchers.optional().describe('Matchers by argument. A dotted name reaches a nested one.'),
    exact: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('The call has no argument but those under "input".'),
    result: resultMatcher.optional().describe("Matchers on the tool's result."),
    times: whole.min(0).optional().describe('Exactly this many matching calls.'),
};
const writtenStep = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([words, map(stepKeys)]);


/***/ }),

/***/ 88416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HN: () => (/* binding */ idleWaitProblem),
/* harmony export */   LX: () => (/* binding */ nearTool),
/* harmony export */   U6: () => (/* binding */ mayBeOffered),
/* harmony export */   WF: () => (/* binding */ resolveToolName),
/* harmony export */   _x: () => (/* binding */ displayNameWarning),
/* harmony export */   ch: () => (/* binding */ notOfferedProblem),
/* harmony export */   ik: () => (/* binding */ idleArgumentProblems),
/* harmony export */   rQ: () => (/* binding */ idleBanProblem),
/* harmony export */   yS: () => (/* binding */ offerOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79942);
/* harmony import */ var _match_expectation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99372);
/* harmony import */ var _schema_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8127);
/* harmony import */ var _canonical_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81283);
/* harmony import */ var _likely_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28655);





function offerOf({ tools, knowledge, host, ref }) {
    const offered = [...tools, ...(knowledge === undefined ? [] : _canonical_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .KNOWLEDGE_TOOLS */ .t3)];
    return {
        names: new Set(offered.map((tool) => tool.name)),
        isComplete: !host.traits.ownsTools && ref.kind !== 'mcp',
        parameters: new Map(offered.map((tool) => [tool.name, tool.parameters])),
    };
}
function displayNameWarning(written, type) {
    return `"${written}" is a display name, read as "${type}". Write the canonical type instead.`;
}
/** The name that steps will carry. A tool of the user's own keeps its name, even one like `search_web`. */
function resolveToolName(offer, written, warn) {
    const found = offer.names.has(written) ? undefined : (0,_canonical_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .findCanonical */ .Oc)(written);
    if (!found)
        return written;
    const { name } = found.tool;
    const mayBeOwn = !offer.isComplete && !offer.names.has(name) && /^[\w-]+$/.test(written);
    if (mayBeOwn)
        return written;
    if (found.form === 'display')
        warn(displayNameWarning(written, name));
    return name;
}
/** The known tool that is one typo away. */
function nearTool(name, known) {
    return [...known].find((tool) => (0,_likely_name_js__WEBPACK_IMPORTED_MODULE_4__/* .typosBetween */ .k3)(name.toLowerCase(), tool.toLowerCase()) <= 1);
}
/** Says how to offer a canonical tool that the agent could never call. */
function notOfferedProblem(offer, name) {
    if (!offer.isComplete || offer.names.has(name))
        return undefined;
    const isNamed = (tool) => tool.name === name;
    if (!_canonical_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .CANONICAL_TOOLS */ .Hd.some(isNamed))
        return undefined;
    const advice = _canonical_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .KNOWLEDGE_TOOLS */ .t3.some(isNamed) ? 'Set "knowledge" to a folder, or add' : 'Add';
    return `This suite does not offer "${name}", so the agent cannot call it. ${advice} {name: ${name}, result: …} under "tools".`;
}
/** The built-in host's own tools. Which of them a trial gets depends on its target. */
const HOST_TOOLS = [_schema_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIVATION_TOOL */ .uc, 'list_files', 'read_file', 'shell', 'write_file'];
function knownTools({ names, isComplete, mocked = [] }) {
    return [...names, ...(isComplete ? HOST_TOOLS : mocked)];
}
/** Whether the agent may have a tool that fits this name or glob. */
function mayBeOffered(offer, name) {
    return !offer.isComplete || knownTools(offer).some((tool) => (0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .nameMatches */ .F5)(name, tool));
}
/** A name that holds a variable is not known until a trial fills it. */
function fitsKnownTool(offer, name) {
    return name.includes('{{') || knownTools(offer).some((tool) => (0,_match_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .nameMatches */ .F5)(name, tool));
}
/** Of an agent with its own tools, only a slip can be told. */
function toolMeant(offer, name) {
    if (offer.isComplete)
        return (0,_likely_name_js__WEBPACK_IMPORTED_MODULE_4__/* .likelyName */ .mP)(name, knownTools(offer));
    // `set_address` is another tool than `get_address`.
    return nearTool(name, knownTools(offer).filter((tool) => tool[0]?.toLowerCase() === name[0]?.toLowerCase()));
}
/** Says why a mock's `after` would wait in vain. */
function idleWaitProblem(offer, name) {
    if (fitsKnownTool(offer, name))
        return undefined;
    const likely = toolMeant(offer, name);
    if (!likely && !offer.isComplete)
        return undefined;
    const advice = likely ? `Did you mean "${likely}"?` : 'Correct the name, or add the tool under "tools".';
    return `This mock waits for "${name}", but the suite defines no such tool. ${advice}`;
}
/** Says why no call could have this banned name. */
function idleBanProblem(offer, name) {
    if (fitsKnownTool(offer, name))
        return undefined;
    if (/["'`‘’“”]/.test(name))
        return `The quotes in ${name} are part of the banned name. Remove them.`;
    const likely = toolMeant(offer, name);
    if (likely)
        return `This suite defines no tool "${name}". Did you mean "${likely}"?`;
    if (!offer.isComplete)
        return undefined;
    return `The ban on "${name}" tests nothing, because the agent is offered no such tool. Correct the name, or add the tool under "tools".`;
}
/** Says which arguments of a banned call its tool does not take, since such a ban holds whatever is sent. */
function idleArgumentProblems(offer, { name, input = {} }) {
    const { properties, additionalProperties, patternProperties } = offer.parameters?.get(name) ?? {};
    const known = Object.keys((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(properties));
    if (known.length === 0 || additionalProperties || patternProperties)
        return [];
    return Object.keys(input)
        .filter((key) => !known.some((argument) => key === argument || key.startsWith(`${argument}.`)))
        .map((key) => `The ban on "${name}" depends on "${key}", which is not one of its arguments. ${(0,_likely_name_js__WEBPACK_IMPORTED_MODULE_4__/* .suggest */ .ZA)(key, known)}`);
}


/***/ }),

/***/ 9013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79942);
/* harmony import */ var _likely_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28655);
/* harmony import */ var _written_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98699);



const PLAIN_NUMBER = /^-?\d{1,15}(\.\d+)?$/;
const KINDS = {
    string: 'text',
    number: 'a number',
    int: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a map',
    record: 'a map',
};
/** Keys that are easily written a level too high, and where each belongs. */
const HOMES = new Map([
    ['exact', 'in one step, as in "steps: {contains: [{name: …, input: …, exact: true}]}"'],
    ['every_turn', `in a case's "output", beside its matchers`],
    ['real_tools', `in the suite's "host", beside "run"`],
]);
/**
 * Reports everything that the schema rejects and returns the rest, so that later checks can report too.
 * A number or boolean where text is expected becomes its text as written, and a quoted number
 * where a number is expected becomes that number.
 */
function validate(file, schema, root = []) {
    let reported = false;
    for (;;) {
        const result = schema.safeParse(file.valueAt(root));
        if (result.success)
            return file.restoreKeys(result.data);
        const faults = faultsOf(file, result.error.issues, root);
        const converted = faults.filter((fault) => convertToExpected(file, fault));
        if (converted.length > 0)
            continue;
        if (!reported)
            report(file, faults);
        reported = true;
        const rejected = faults.flatMap(({ at, issue }) => {
            if (issue?.code === 'unrecognized_keys')
                return issue.keys.map((key) => [...at, key]);
            return [file.valueAt(at) === undefined ? at.slice(0, -1) : at];
        });
        if (rejected.some((at) => at.length <= root.length))
            return undefined;
        file.remove(rejected);
    }
}
function faultsOf(file, issues, root) {
    return issues.flatMap((issue) => {
        const at = [...root, ...issue.path];
        if (issue.code === 'invalid_type')
            return [{ at, expected: [issue.expected] }];
        if (issue.code === 'invalid_value' && typeof file.valueAt(at) === 'object') {
            return [{ at, expected: issue.values.map((value) => JSON.stringify(value)) }];
        }
        if (issue.code !== 'invalid_union')
            return [{ at, issue }];
        // The branches of our unions differ in kind, so the written kind tells which was meant.
        const branches = issue.errors.map((errors) => faultsOf(file, errors, at));
        const isOtherKind = (fault) => fault.at.length === at.length && fault.expected !== undefined;
        const meant = branches.find((faults) => !faults.some(isOtherKind));
        return meant ?? [{ at, expected: branches.flat().flatMap((fault) => fault.expected ?? []) }];
    });
}
/** Rewrites the value in the file, if it can be read as the kind that is expected. */
function convertToExpected(file, { at, expected = [] }) {
    const value = file.valueAt(at);
    if (expected.includes('string') && (typeof value === 'number' || typeof value === 'boolean')) {
        file.replace(at, file.placeAt(at)?.text ?? String(value));
        return true;
    }
    if (!expected.includes('number') || typeof value !== 'string' || !PLAIN_NUMBER.test(value))
        return false;
    file.replace(at, Number(value));
    return true;
}
function report(file, faults) {
    const explained = new Set();
    for (const { at, issue } of faults) {
        if (issue?.code !== 'unrecognized_keys')
            continue;
        const known = issue.message.split(' ');
        const isMatcher = known.includes('regex');
        for (const key of issue.keys) {
            const likely = (0,_likely_name_js__WEBPACK_IMPORTED_MODULE_1__/* .likelyName */ .mP)(key, known);
            const hint = isMatcher && !likely ? ' A map is always matchers: write an object under "equals".' : '';
            const where = at.length > 0 ? ` in ${placeOf(at)}` : '';
            const home = isMatcher ? undefined : HOMES.get(key);
            const advice = home ? `It belongs ${home}.` : (0,_likely_name_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .ZA)(key, known) + hint;
            file.error([...at, key], `Unknown key "${(0,_written_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenKey */ .R7)(key)}"${where}. ${advice}`);
            // The key that was meant is then not reported as missing too.
            const keys = file.placeAt(at)?.keys;
            if (likely && !keys?.has(likely))
                keys?.set(likely, { line: file.lineAt([...at, key]), unreadable: true, damaged: true });
        }
    }
    for (const fault of faults) {
        const id = JSON.stringify(fault.at);
        if (fault.issue?.code === 'unrecognized_keys' || explained.has(id) || file.placeAt(fault.at)?.unreadable)
            continue;
        explained.add(id);
        file.error(fault.at, explain(fault, file.valueAt(fault.at)).replace(/^./, (first) => first.toUpperCase()));
    }
}
function explain({ at, issue, expected = [] }, value) {
    const place = placeOf(at);
    if (value === undefined)
        return `${placeOf(at.slice(0, -1))} needs ${place}.`;
    const found = describe(value);
    switch (issue?.code) {
        case undefined: {
            const kinds = [...new Set(expected.map((kind) => KINDS[kind] ?? kind))].join(' or ');
            if (value === null)
                return `${place} has no value. Give it ${kinds}, or remove it.`;
            const hint = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && kinds.includes('text')
                ? ' Put text that holds ": " or starts with "{" in quotes.'
                : '';
            return `${place} must be ${kinds}, but is ${found}.${hint}`;
        }
        case 'invalid_value':
            return `${place} cannot be ${found}. ${(0,_likely_name_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .ZA)(String(value), issue.values.map(String))}`;
        case 'too_big':
            return `${place} must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}, but is ${found}.`;
        case 'too_small':
            if (typeof value !== 'number')
                return `${place} is empty. Fill it in, or remove it.`;
            return `${place} must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, but is ${found}.`;
        default:
            return `${place} is ${found}. ${issue?.message}`;
    }
}
function placeOf(at) {
    const last = at.at(-1);
    if (last === undefined)
        return 'this file';
    if (typeof last === 'string')
        return `"${(0,_written_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenKey */ .R7)(last)}"`;
    return `item ${last + 1} of ${placeOf(at.slice(0, -1))}`;
}
function describe(value) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    return Array.isArray(value) ? 'a list' : 'a map';
}


/***/ }),

/***/ 98699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ itemsAt),
/* harmony export */   P5: () => (/* binding */ storedKey),
/* harmony export */   R7: () => (/* binding */ writtenKey),
/* harmony export */   ZW: () => (/* binding */ allBelow),
/* harmony export */   bZ: () => (/* binding */ PROTO_KEY),
/* harmony export */   fo: () => (/* binding */ rootGlob),
/* harmony export */   iF: () => (/* binding */ WrittenFile),
/* harmony export */   wA: () => (/* binding */ rootPath),
/* harmony export */   wh: () => (/* binding */ rootGlobs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44763);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79942);
/* harmony import */ var _git_repo_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43159);




/** Stands in for `__proto__` during validation, because zod drops that key without a word. */
const PROTO_KEY = '\0__proto__';
/** A user's file as plain data, which can say on what line any of its values stands. */
class WrittenFile {
    path;
    value;
    place;
    problems;
    hasProtoKey;
    constructor(path, value, place, 
    /** Null when the file as a whole was reported, and its value is only a guess. */
    problems, hasProtoKey = false) {
        this.path = path;
        this.value = value;
        this.place = place;
        this.problems = problems;
        this.hasProtoKey = hasProtoKey;
    }
    get isReadable() {
        return this.problems !== null;
    }
    /** `textLine` counts the lines of a text value, from 0. */
    error(at, message, textLine) {
        this.problems?.push({ severity: 'error', path: this.path, line: this.lineAt(at, textLine), message });
    }
    warn(at, message, textLine) {
        this.problems?.push({ severity: 'warning', path: this.path, line: this.lineAt(at, textLine), message });
    }
    /** Reports that something is lacking, unless an error that was already reported may be the reason. */
    lacks(at, message) {
        if (!this.placeAt(at)?.damaged)
            this.error(at, message);
    }
    /** The line of the value, or of the nearest one that holds it. */
    lineAt(at, textLine) {
        const blockLine = this.placeAt(at)?.blockLine;
        if (blockLine !== undefined && textLine !== undefined)
            return blockLine + textLine;
        return (this.trail(at).at(-1) ?? this.place).line;
    }
    placeAt(at) {
        return this.trail(at)[at.length];
    }
    valueAt(at) {
        let value = this.value;
        for (const step of at) {
            const key = storedKey(step);
            if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key))
                return undefined;
            value = value[key];
        }
        return value;
    }
    replace(at, value) {
        if (at.length === 0)
            this.value = value;
        else
            this.valueAt(at.slice(0, -1))[storedKey(at.at(-1))] = value;
    }
    /** Takes out values that were reported, so that the rest can still be checked. */
    remove(ats) {
        const positions = new Map();
        for (const at of ats) {
            for (const place of this.trail(at))
                place.damaged = true;
            const parent = this.valueAt(at.slice(0, -1));
            if ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(parent))
                delete parent[storedKey(at.at(-1))];
            if (!Array.isArray(parent))
                continue;
            const items = this.placeAt(at.slice(0, -1))?.items ?? [];
            (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrAdd */ .PD)(positions, parent, () => ({ items, gone: new Set() })).gone.add(Number(at.at(-1)));
        }
        for (const [values, { items, gone }] of positions) {
            for (const index of [...gone].sort((a, b) => b - a)) {
                values.splice(index, 1);
                items.splice(index, 1);
            }
        }
    }
    /** Validated data, with its `__proto__` keys back. */
    restoreKeys(value) {
        if (!this.hasProtoKey || typeof value !== 'object' || value === null)
            return value;
        if (Array.isArray(value))
            return value.map((item) => this.restoreKeys(item));
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [writtenKey(key), this.restoreKeys(item)]));
    }
    trail(at) {
        const places = [this.place];
        let place = this.place;
        for (const step of at) {
            place = typeof step === 'number' ? place.items?.[step] : place.keys?.get(storedKey(step));
            if (!place)
                break;
            places.push(place);
        }
        return places;
    }
}
function storedKey(step) {
    return step === '__proto__' ? PROTO_KEY : String(step);
}
function writtenKey(key) {
    return key === PROTO_KEY ? '__proto__' : key;
}
/** The items of a key that takes one value or a list, each with the way to it. */
function itemsAt(at, written) {
    return Array.isArray(written) ? written.map((item, index) => [[...at, index], item]) : [[at, written]];
}
const outside = (written) => `The path "${written}" leaves the repository. Paths start at this file's folder, or with "/" at the repository's root.`;
/** `!(a|b)` is a pattern, and no negation. */
const negationOf = (written) => (/^!(?!\()/.test(written) ? '!' : '');
/** A written path, from the root. */
function rootPath(file, at, written) {
    return (0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)((0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(file.path), written) ?? file.error(at, outside(written));
}
function rootGlob(file, at, written) {
    const negation = negationOf(written);
    const body = written.slice(negation.length).replace(/\/$/, '/**');
    const glob = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', body.startsWith('/') ? '' : escapeGlob((0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(file.path)), body);
    if (glob === '..' || glob.startsWith('../'))
        return file.error(at, outside(written));
    return negation + (glob === '.' ? '**' : glob);
}
/** Globs from the root. A folder stands for everything in it, also after `!` and with brackets in its name. */
async function rootGlobs(revision, file, root, written) {
    const globs = [];
    for (const [at, item] of itemsAt(root, written)) {
        const negation = negationOf(item);
        const path = item.includes('*')
            ? undefined
            : (0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)((0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(file.path), item.slice(negation.length));
        const isFolder = path && (await revision.list(path)).length > 0;
        const glob = isFolder ? negation + allBelow(path) : rootGlob(file, at, item);
        if (glob !== undefined)
            globs.push(glob);
    }
    return globs;
}
/** The glob of everything below a folder. */
function allBelow(folder) {
    return folder === '' ? '**' : `${escapeGlob(folder)}/**`;
}
function escapeGlob(path) {
    return path.replace(/[*?[\]{}()!|]/g, '\\$&');
}


/***/ })

};
