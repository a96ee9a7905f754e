export const id = 3672;
export const ids = [3672];
export const modules = {

/***/ 6550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ withOutput),
/* harmony export */   g: () => (/* binding */ OutputTail)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

const KEPT_BYTES = 16_384;
const SHOWN_LINES = 20;
/** The end of what a process printed, in constant memory. */
class OutputTail {
    kept = Buffer.alloc(0);
    isCut = false;
    add(chunk) {
        const joined = Buffer.concat([this.kept, chunk]);
        this.isCut ||= joined.length > KEPT_BYTES;
        this.kept = joined.subarray(-KEPT_BYTES);
    }
    /** Whole lines only, since the scrubber would not recognise half of a secret. */
    text() {
        const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.kept.toString('utf8')).trimEnd().split(/\r?\n/);
        return lines
            .slice(this.isCut ? 1 : 0)
            .slice(-SHOWN_LINES)
            .join('\n');
    }
}
/** A sentence, and then the output that explains it, if there is any. */
function withOutput(sentence, output) {
    return output.trim() === '' ? sentence : `${sentence} Its output ends:\n${output}`;
}


/***/ }),

/***/ 53672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Renderer: () => (/* binding */ Renderer)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86153);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);
/* harmony import */ var _process_output_tail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6550);




/** Runs each subject's `render` command, once for each distinct set of variables. */
class Renderer {
    checkouts;
    prompts = new WeakMap();
    constructor(checkouts) {
        this.checkouts = checkouts;
    }
    promptFor(request, command) {
        const known = this.prompts.get(request.subject) ?? new Map();
        const vars = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)(request.exam.vars);
        const prompt = known.get(vars) ??
            this.render(request, command, vars).catch((error) => {
                // A timeout may pass, so the trial's next attempt renders again.
                if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CrashError */ .id || error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SideError */ .YH))
                    known.delete(vars);
                throw error;
            });
        this.prompts.set(request.subject, known.set(vars, prompt));
        return prompt;
    }
    async render({ subject, settings }, command, vars) {
        const label = `The render command "${command}"`;
        const { exitCode, stdout, stderr } = await this.checkouts.withCopy(subject, (copy) => copy.run(command, { role: 'tool', label, input: `${vars}\n`, timeoutSeconds: settings.timeoutSeconds }));
        const prompt = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(stdout);
        if (exitCode === 0 && prompt.trim() !== '')
            return prompt;
        const fault = exitCode === 0
            ? 'printed nothing. Print the prompt to standard output.'
            : `exited with code ${exitCode}.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CrashError */ .id((0,_process_output_tail_js__WEBPACK_IMPORTED_MODULE_2__/* .withOutput */ .W)(`${label} ${fault}`, stderr), false);
    }
}


/***/ })

};
