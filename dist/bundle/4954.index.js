export const id = 4954;
export const ids = [4954];
export const modules = {

/***/ 12575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37711);
/* harmony import */ var _gate_validate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5177);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47479);





function describe({ suites, problems }) {
    const errors = problems.filter(_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ).length;
    const cases = suites.reduce((sum, suite) => sum + suite.cases, 0);
    const totals = [(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(suites.length, 'suite'), (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(cases, 'case'), (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(errors, 'error')];
    return [
        ...suites.map((suite) => (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)(`${suite.path}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(suite.cases, 'case')} for ${suite.target}`)),
        ...problems.map((problem) => (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)(`${problem.severity}: ${(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .formatProblem */ .Vw)(problem)}`)),
        `${totals.join(', ')}, ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(problems.length - errors, 'warning')}.`,
        ...(suites.length + errors === 0
            ? [
                "Suites are looked for in this folder and below. Run this from the repository's root, or write one with `stepgate init`.",
            ]
            : []),
    ].join('\n');
}
async function validate(flags, io) {
    const validation = await (0,_gate_validate_js__WEBPACK_IMPORTED_MODULE_0__/* .validateWorkingTree */ ._)(io.cwd, { endpoint: (0,_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X5)(io), env: io.env });
    io.stdout.write(`${flags.json ? (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainJson */ .RU)(validation) : describe(validation)}\n`);
    return validation.problems.some(_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ) ? 2 : 0;
}


/***/ }),

/***/ 5177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ validateWorkingTree)
/* harmony export */ });
/* unused harmony export validateRevision */
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(652);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8249);
/* harmony import */ var _suite_load_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45227);
/* harmony import */ var _target_catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95211);
/* harmony import */ var _plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4431);
/* harmony import */ var _plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32839);
/* harmony import */ var _run_scrubber_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96103);







/** Loads every suite and its target, and calls no model. */
async function validateRevision(revision, directory) {
    const { config, problems: ofConfig } = await (0,_suite_load_config_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z)(revision, directory);
    const found = await (0,_plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_4__/* .loadSuites */ ._k)(revision, config, directory);
    const loaded = found.flatMap(({ suite }) => suite ?? []);
    const ofTargets = await Promise.all(loaded.map(async (suite) => {
        const catalog = await (0,_target_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .chooseCatalog */ .t)(revision, suite.subject, suite.settings.catalog, directory);
        const { examinee, fault } = await (0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .loadExaminee */ .xt)(revision, suite.subject, undefined, catalog, {
            directory,
            isIgnored: () => false,
        });
        return examinee?.subject.warnings ?? (0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .targetProblems */ .Ke)(suite, fault);
    }));
    const problems = (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctProblems */ .Jk)([
        ...ofConfig,
        ...found.flatMap((item) => item.problems),
        ...ofTargets.flat(),
    ]);
    return {
        suites: loaded.map(({ path, subject, cases }) => ({
            path,
            target: (0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(subject),
            cases: cases.length,
        })),
        problems,
        policy: config.policy,
    };
}
async function validateWorkingTree(cwd, run) {
    const repository = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .openRepository */ .h)(cwd, run.env);
    try {
        const { policy, ...found } = await validateRevision(await repository.workingTree(), repository.prefix);
        return await (0,_run_scrubber_js__WEBPACK_IMPORTED_MODULE_5__/* .scrubberFor */ .u)(run, policy).scrub(found);
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 83468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ hasExamName),
/* harmony export */   Gl: () => (/* binding */ TABLE_FILE),
/* harmony export */   mp: () => (/* binding */ TRIGGER_FILE)
/* harmony export */ });
const TRIGGER_FILE = /(^|\/)(eval[-_]queries|trigger[-_](evals?|queries))\.json$/;
const TABLE_FILE = /(\.eval|(^|\/)evals)\.(csv|tsv|jsonl)$/;
const OTHER_EXAM_FILE = /\.eval\.ya?ml$|(^|\/)(stepgate\.ya?ml|evals\.(json|ya?ml))$/;
/** A file that holds cases or policy wherever it lies, so that no agent may read it. */
function hasExamName(path) {
    return OTHER_EXAM_FILE.test(path) || TRIGGER_FILE.test(path) || TABLE_FILE.test(path);
}


/***/ }),

/***/ 45227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ defaultConfig),
  Z: () => (/* binding */ loadConfig)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/suite/find-suites.ts
var find_suites = __webpack_require__(40823);
// EXTERNAL MODULE: ./src/suite/loader.ts
var suite_loader = __webpack_require__(57425);
// EXTERNAL MODULE: ./src/suite/model-spec.ts
var model_spec = __webpack_require__(20113);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(56236);
// EXTERNAL MODULE: ./src/suite/schema/suite.ts + 1 modules
var suite = __webpack_require__(82531);
// EXTERNAL MODULE: ./src/suite/schema/values.ts
var values = __webpack_require__(80046);
;// CONCATENATED MODULE: ./src/suite/schema/config.ts



const gate = (0,values/* map */.Tj)({
    threshold: schemas/* number */.aig().min(0).max(5).default(4).describe('The lowest passing score, from 0 to 5.'),
    min_pass_rate: schemas/* number */.aig()
        .gt(0)
        .lt(1)
        .default(0.5)
        .describe('A case shown to pass less often than this is failing.'),
    false_alarm: schemas/* number */.aig().gt(0).lt(1).default(0.01).describe('The most that chance alone may fail one run.'),
    max_trials: values/* whole */.WQ.min(1).default(30).describe('The most trials for one case and side.'),
    screen_trials: values/* whole */.WQ
        .min(1)
        .optional()
        .describe('Head trials that every case gets. Unset, it follows the size of the run.'),
    already_failing: schemas/* enum */.k5n(['fail', 'flag', 'ignore'])
        .optional()
        .describe('When the baseline fails a case too. Unset, it is flag for benchmarks and fail for the rest.'),
    changed_expectations: schemas/* enum */.k5n(['flag', 'fail'])
        .default('flag')
        .describe('When a pull request edits or removes a case that it would have regressed.'),
    without_key: schemas/* enum */.k5n(['error', 'flag']).default('error').describe('When there is no API key, as on a fork.'),
    fail_on: schemas/* enum */.k5n(['fail', 'flag']).default('fail').describe('The mildest verdict that fails the job.'),
});
const budget = (0,values/* map */.Tj)({
    requests: values/* whole */.WQ.min(1).default(10_000).describe('Model requests in one run.'),
    tokens: values/* whole */.WQ.min(1).default(20_000_000).describe('Tokens in one run.'),
    minutes: schemas/* number */.aig().positive().default(60).describe('The time that one run may take.'),
    blame_trials_per_case: values/* whole */.WQ.min(0).default(40).describe('Trials to find the line to blame for one case.'),
    blame_trials_per_run: values/* whole */.WQ.min(0).default(200).describe('Trials to find lines to blame in one run.'),
});
const scrub = (0,values/* map */.Tj)({
    patterns: (0,values/* oneOrMore */.h9)(values/* text */.Qq, 0).default([]).describe('Regular expressions for more text to remove.'),
    allow: (0,values/* oneOrMore */.h9)(values/* text */.Qq, 0).default([]).describe('Values, or globs of values, that are safe to show.'),
});
const variable = schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/, "Give a variable's name alone, such as DATABASE_URL.");
const configSchema = (0,values/* map */.Tj)({
    ...values/* headerKeys */.Mb,
    model: values/* model */.ge.optional().describe('The model under test.'),
    judge: values/* model */.ge.optional().describe("The model that judges. Unset, it is the baseline's model."),
    control: schemas/* boolean */.zMY().default(true).describe('Whether each case also runs without the target.'),
    gate: gate.prefault({}).describe('How results become a verdict.'),
    budget: budget.prefault({}).describe('What a run may spend.'),
    scrub: scrub.prefault({}).describe('What is removed from everything that is stored or published.'),
    ignore: (0,values/* oneOrMore */.h9)(values/* words */.aL, 0).default([]).describe('Globs of files whose change runs nothing.'),
    env: (0,values/* oneOrMore */.h9)(variable, 0).default([]).describe('Names of the variables that a child process may see.'),
    suites: schemas/* array */.YOg((0,values/* map */.Tj)({ cases: values/* words */.aL.describe('The file of cases.'), ...suite/* suiteSettings */._.shape }))
        .default([])
        .describe('Settings for files of cases that cannot name their own subject.'),
}).meta({ title: 'stepgate.yaml', ...values/* ANCHOR_KEYS */.nj });

// EXTERNAL MODULE: ./src/suite/validate.ts
var validate = __webpack_require__(94708);
;// CONCATENATED MODULE: ./src/suite/load-config.ts








const CONFIG_NAMES = ['stepgate.yaml', 'stepgate.yml'];
const SECTIONS = ['gate', 'budget', 'scrub', 'ignore', 'env', 'suites'];
/** `directory` is from the repository root, which is `''`. */
function defaultConfig(directory) {
    return { ...toConfig(configSchema.parse({}), external_node_path_.posix.join(directory, CONFIG_NAMES[0])), exists: false };
}
/** Never throws for bad input. Whatever is absent or unreadable takes its default. */
async function loadConfig(revision, directory) {
    const { config, problems } = await findConfig(revision, directory);
    return { config, problems: [...problems, ...(await (0,find_suites/* findIdleCases */.D)(revision, config, directory))] };
}
async function findConfig(revision, directory) {
    const present = [];
    for (const path of CONFIG_NAMES.map((name) => external_node_path_.posix.join(directory, name))) {
        if ((await revision.resolve(path)) !== undefined)
            present.push(path);
    }
    const [path, second] = present;
    if (path === undefined)
        return { config: defaultConfig(directory), problems: [] };
    const loader = new suite_loader/* Loader */.aH(revision);
    if (second)
        loader.problems.push({
            severity: 'error',
            path: second,
            message: `"${path}" exists too. Keep one of them.`,
        });
    const config = (await readConfig(loader, path)) ?? { ...defaultConfig(directory), path, exists: true };
    return { config, problems: loader.sortedProblems() };
}
async function readConfig(loader, path) {
    const content = await loader.content(path);
    if ('fault' in content) {
        loader.problems.push({ severity: 'error', path, message: `This ${content.fault}` });
        return undefined;
    }
    const file = loader.ownFile(path, content.text);
    // A section whose lines are all commented out.
    for (const key of SECTIONS)
        if ((0,json/* isObject */.Gv)(file.value) && file.value[key] === null)
            delete file.value[key];
    const written = (0,validate/* validate */.t)(file, configSchema);
    if (!written || !file.isReadable)
        return undefined;
    const config = toConfig(written, path);
    const { gate, scrub } = config.policy;
    if ((gate.screenTrials ?? 0) > gate.maxTrials) {
        file.error(['gate', 'screen_trials'], `"screen_trials" must be at most "max_trials", which is ${gate.maxTrials}.`);
        gate.screenTrials = undefined;
    }
    const patterns = [];
    for (const [index, pattern] of scrub.patterns.entries()) {
        if (await loader.checkRegex(file, ['scrub', 'patterns', index], pattern))
            patterns.push(pattern);
    }
    scrub.patterns = patterns;
    config.policy.ignore = await loader.globs(file, ['ignore'], written.ignore);
    config.suites = toEntries(file, written.suites);
    return config;
}
function toConfig({ gate, budget, scrub, ...written }, path) {
    return {
        path,
        exists: true,
        model: (0,model_spec/* toModelSpec */.G)(written.model),
        judge: (0,model_spec/* toModelSpec */.G)(written.judge),
        control: written.control,
        policy: {
            gate: {
                threshold: gate.threshold,
                minPassRate: gate.min_pass_rate,
                falseAlarm: gate.false_alarm,
                maxTrials: gate.max_trials,
                screenTrials: gate.screen_trials,
                alreadyFailing: gate.already_failing,
                changedExpectations: gate.changed_expectations,
                withoutKey: gate.without_key,
                failOn: gate.fail_on,
            },
            budget: {
                requests: budget.requests,
                tokens: budget.tokens,
                minutes: budget.minutes,
                blameTrialsPerCase: budget.blame_trials_per_case,
                blameTrialsPerRun: budget.blame_trials_per_run,
            },
            scrub: { patterns: (0,values/* toList */.st)(scrub.patterns), allow: (0,values/* toList */.st)(scrub.allow) },
            ignore: [],
            env: (0,values/* toList */.st)(written.env),
        },
        suites: [],
    };
}
function toEntries(file, written) {
    const entries = new Map();
    for (const [index, entry] of written.entries()) {
        const at = ['suites', index];
        const cases = (0,suite_loader/* rootPath */.wA)(file, [...at, 'cases'], entry.cases);
        if (cases === undefined)
            continue;
        const first = entries.get(cases);
        const { cases: _path, ...settings } = file.valueAt(at);
        if (first)
            file.error(at, `"${cases}" is already listed on line ${first.line}. Keep one entry.`);
        else
            entries.set(cases, { cases, line: file.lineAt(at), settings, place: file.placeAt(at) });
    }
    return [...entries.values()];
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56236);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
