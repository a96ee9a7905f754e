export const id = 8942;
export const ids = [8942];
export const modules = {

/***/ 14221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/gate/shards/shard.ts
var shard = __webpack_require__(42917);
// EXTERNAL MODULE: ./src/git/local-sides.ts
var local_sides = __webpack_require__(1842);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/git/repo-path.ts
var repo_path = __webpack_require__(54356);
// EXTERNAL MODULE: ./src/suite/exam-names.ts
var exam_names = __webpack_require__(83468);
;// CONCATENATED MODULE: ./src/cli/bearings.ts



const CONFIG_NAMES = ['stepgate.yaml', 'stepgate.yml'];
async function nearestConfig(head, folder) {
    for (const path of CONFIG_NAMES.map((name) => (0,repo_path/* childOf */.GG)(folder, name))) {
        if ((await head.resolve(path)) !== undefined)
            return path;
    }
    return folder === '' ? undefined : nearestConfig(head, (0,repo_path/* folderOf */.yS)(folder));
}
function wayUp(from, to) {
    const depth = (folder) => (folder === '' ? 0 : folder.split('/').length);
    return `\`cd ${'../'.repeat(depth(from) - depth(to)).slice(0, -1)}\``;
}
/**
 * A run sees only the folder that it starts in. From one that holds neither an exam nor a change it
 * would pass whatever was broken elsewhere, so that is refused. A config further up gets a hint.
 */
async function checkFolder({ head, changes }, folder) {
    if (folder === '')
        return undefined;
    const config = await nearestConfig(head, folder);
    const home = (0,repo_path/* folderOf */.yS)(config ?? '');
    if (home === folder)
        return undefined;
    const isChanged = changes.some(({ path, from }) => [path, from].some((at) => at?.startsWith(`${folder}/`)));
    if (!isChanged && !(await head.list(folder)).some(exam_names/* hasExamName */.BL) && (await head.paths()).some(exam_names/* hasExamName */.BL)) {
        throw new errors/* InputError */.dz(`stepgate looks only in the folder that it runs in, and ${folder} has no stepgate.yaml, no *.eval.yaml and no change. Run ${wayUp(folder, home)} first, or \`stepgate init\` to gate this folder.`);
    }
    return (config &&
        `${config} was not read, because this ran in ${folder}. To use it, run ${wayUp(folder, home)} first.`);
}
/** For an edit that was committed to the default branch, and so is already in the baseline. */
function sameSidesHint({ base, changes }) {
    if (!base || changes.length > 0)
        return undefined;
    return 'Nothing differs from the baseline. Add --base HEAD~1 to judge the last commit, or --all to run every suite.';
}

// EXTERNAL MODULE: ./src/cli/gate-run.ts + 1 modules
var gate_run = __webpack_require__(15614);
;// CONCATENATED MODULE: ./src/cli/commands/run.ts





async function gateOrPreview(sidesIn, flags, io) {
    const selection = {
        all: flags.all,
        shard: flags.shard === undefined ? undefined : (0,shard/* parseShard */.u)(flags.shard),
    };
    if (!flags.dryRun)
        return (0,gate_run/* gateAndDeliver */.YT)(sidesIn, flags, io, selection);
    const { previewGate } = await Promise.all(/* import() */[__webpack_require__.e(6236), __webpack_require__.e(3746), __webpack_require__.e(4006), __webpack_require__.e(8220), __webpack_require__.e(2270), __webpack_require__.e(3361), __webpack_require__.e(1866), __webpack_require__.e(1414), __webpack_require__.e(1449)]).then(__webpack_require__.bind(__webpack_require__, 85475));
    const { renderPreview } = await __webpack_require__.e(/* import() */ 5566).then(__webpack_require__.bind(__webpack_require__, 5566));
    const preview = await (0,gate_run/* withGateOptions */.S2)(sidesIn, flags, io, (options) => previewGate({ ...options, ...selection }));
    io.stdout.write(flags.json ? `${(0,report_escape/* plainJson */.RU)(preview)}\n` : renderPreview(preview));
    return preview.isOverBudget ? 2 : 0;
}
async function run(flags, io) {
    const hints = [];
    const sidesIn = async (repository) => {
        const sides = await (0,local_sides/* resolveLocalSides */.S)(repository, flags);
        hints.push(await checkFolder(sides, repository.prefix));
        if (!flags.all && flags.base === undefined)
            hints.push(sameSidesHint(sides));
        return sides;
    };
    const exitCode = await gateOrPreview(sidesIn, flags, io);
    for (const hint of hints)
        if (hint && !flags.json)
            io.stderr.write(`Hint: ${(0,report_escape/* plainLine */.h0)(hint)}\n`);
    return exitCode;
}


/***/ }),

/***/ 15614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cK: () => (/* binding */ deliver),
  YT: () => (/* binding */ gateAndDeliver),
  S2: () => (/* binding */ withGateOptions)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/local/folders.ts
var folders = __webpack_require__(48214);
// EXTERNAL MODULE: ./src/gate/local/local-run.ts
var local_run = __webpack_require__(3100);
// EXTERNAL MODULE: ./src/gate/report.ts
var gate_report = __webpack_require__(26229);
// EXTERNAL MODULE: ./src/gate/run-gate.ts
var run_gate = __webpack_require__(2064);
// EXTERNAL MODULE: ./src/report/json-pieces.ts
var json_pieces = __webpack_require__(76044);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/io.ts
var cli_io = __webpack_require__(71604);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/cli/progress.ts

const CLEAR_LINE = '\r\x1b[2K';
const REDRAW_MS = 80;
function describe({ phase, done, total, trials }) {
    const activity = {
        screening: `Screening: ${done} of ${(0,wording/* count */.U9)(total, 'case')}`,
        confirming: 'Confirming what the screen found',
        blaming: 'Looking for the lines to blame',
    };
    return `${activity[phase]} · ${(0,wording/* count */.U9)(trials, 'trial')}`;
}
/** One line that is redrawn in place. It prints nothing unless the output is a terminal. */
function progressLine(output, now) {
    if (!output.isTTY)
        return { clear: () => { } };
    let drawnAt = 0;
    return {
        show(progress) {
            if (now() - drawnAt < REDRAW_MS)
                return;
            drawnAt = now();
            output.write(`${CLEAR_LINE}${describe(progress).slice(0, (output.columns || 80) - 1)}`);
        },
        clear: () => output.write(CLEAR_LINE),
    };
}

;// CONCATENATED MODULE: ./src/cli/gate-run.ts










/** Gives `use` the gate's options for these flags, and shows its progress meanwhile. */
async function withGateOptions(sidesIn, flags, io, use) {
    const progress = progressLine(io.stderr, Date.now);
    const run = {
        ...flags,
        cwd: io.cwd,
        env: io.env,
        endpoint: (0,environment/* endpointOf */.X5)(io),
        cacheDir: flags.cache ? (flags.cacheDir ?? (0,environment/* defaultCacheFolder */.I5)(io)) : undefined,
        signal: io.signal,
        onProgress: progress.show,
    };
    return (0,local_run/* withLocalOptions */.A)(sidesIn, run, use).finally(progress.clear);
}
/** Prints the report, writes its files, and gives the exit code. */
async function deliver(report, flags, io) {
    if (flags.json)
        for (const piece of (0,json_pieces/* jsonPieces */.M)(report))
            io.stdout.write(piece);
    else
        io.stdout.write((0,terminal/* renderTerminal */.b)(report, { color: (0,cli_io/* usesColor */.c)(io) }));
    if (flags.out !== undefined) {
        const { writeReport } = await Promise.all(/* import() */[__webpack_require__.e(6236), __webpack_require__.e(3746), __webpack_require__.e(8220), __webpack_require__.e(2270), __webpack_require__.e(9370), __webpack_require__.e(1444)]).then(__webpack_require__.bind(__webpack_require__, 93472));
        const folder = (0,external_node_path_.resolve)(io.cwd, flags.out);
        (0,folders/* createIgnoredFolder */.jH)(folder);
        await writeReport(folder, report, { name: 'stepgate' });
    }
    return (0,gate_report/* exitCodeOf */.F)(report);
}
/** The gate from a command line: from two sides to an exit code. */
async function gateAndDeliver(sidesIn, flags, io, more = {}) {
    return deliver(await withGateOptions(sidesIn, flags, io, (options) => (0,run_gate/* runGate */.R)({ ...options, ...more })), flags, io);
}


/***/ }),

/***/ 71604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ usesColor)
/* harmony export */ });
function usesColor({ stdout, env }) {
    if (env.FORCE_COLOR)
        return env.FORCE_COLOR !== '0';
    return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}


/***/ }),

/***/ 48214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jH: () => (/* binding */ createIgnoredFolder),
/* harmony export */   st: () => (/* binding */ guardCache),
/* harmony export */   vO: () => (/* binding */ placeInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);



/** Follows symlinks as far as the path exists. */
function realPath(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** The folder from the repository root, or undefined when it lies outside. */
function placeInRepository(root, folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, realPath(folder));
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === '..' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
/** Makes a folder that git ignores, so that what is written there never becomes part of the head. */
function createIgnoredFolder(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore'), '*\n');
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`Cannot create ${folder}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Name a folder that you can write to.`);
    }
}
/** Refuses a cache that the head's own files could have filled with passing trials. */
async function guardCache(folder, root, head) {
    const inside = placeInRepository(root, folder);
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, folder).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
    const isLinkedOut = inside === undefined && (await head.paths()).some((path) => `${written}/`.startsWith(`${path}/`));
    if (inside === undefined && !isLinkedOut)
        return folder;
    if (isLinkedOut || (await head.list(inside ?? '')).length > 0) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`The cache folder ${folder} holds files of the revision that is being judged, which could plant ` +
            'results there. Give --cache-dir a folder outside the repository, or use --no-cache.');
    }
    createIgnoredFolder(folder);
    return folder;
}


/***/ }),

/***/ 3100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withLocalOptions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8249);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48214);



/** Gives `use` the gate's options for the repository around `cwd`, and closes it after. */
async function withLocalOptions(sidesIn, run, use) {
    const { cwd, env, endpoint, model, concurrency, signal, onProgress } = run;
    // A failure to open it is thrown from `sides`, and so becomes a report.
    const opening = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h)(cwd, env);
    const repository = await opening.catch(() => undefined);
    let resolving;
    const sides = () => {
        resolving ??= opening.then(sidesIn);
        return resolving;
    };
    const [cacheDir, recordDir, replayDir] = [run.cacheDir, run.record, run.replay].map((dir) => dir === undefined ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, dir));
    const recordings = recordDir ?? replayDir;
    try {
        return await use({
            ...{ sides, endpoint, env, model, concurrency, signal, onProgress, recordDir, replayDir },
            directory: repository?.prefix ?? '',
            caseGlob: run.case,
            cache: cacheDir
                ? async () => (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .guardCache */ .st)(cacheDir, (await opening).root, (await sides()).head)
                : undefined,
            recordingsInRepository: repository && recordings && (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .placeInRepository */ .vO)(repository.root, recordings),
        });
    }
    finally {
        await repository?.close();
    }
}


/***/ }),

/***/ 42917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);

function parseShard(text) {
    const [, index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text.trim()) ?? []).map(Number);
    if (index >= 1 && index <= count)
        return { index, count };
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`The shard is "${text}". Write it as I/N, with I from 1 to N, as in 2/4.`);
}


/***/ }),

/***/ 1842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ resolveLocalSides)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const REF_FORMAT = '--format=%(refname) %(objectname) %(symref)';
const ADVICE = 'Name the baseline with --base REF, or grade the head alone with --base none.';
/** The head defaults to the working tree, and the base to its merge base with the default branch. */
async function resolveLocalSides(repository, refs) {
    const [head, base, branch] = await Promise.all([
        refs.head === undefined ? repository.workingTree() : repository.revision(refs.head),
        refs.base === undefined || refs.base === 'none' ? null : repository.revision(refs.base),
        refs.base === undefined ? findDefaultBranch(repository) : undefined,
    ]);
    const hasNoCommits = /^0+$/.test(head.sha);
    if (refs.base !== undefined || hasNoCommits)
        return repository.sides(base, head);
    if (!branch) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Found no default branch: there is no origin/HEAD, and none of ${USUAL_BRANCHES.join(', ')}. ${ADVICE}`);
    }
    const mergeBase = branch.sha === head.sha ? head.sha : await repository.history.mergeBase(branch.sha, head.sha);
    if (mergeBase)
        return repository.sides(await repository.revision(mergeBase), head);
    const cause = (await repository.history.isShallow())
        ? 'in this shallow clone. Run `git fetch --unshallow` to get it'
        : 'because they share no history';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${refs.head ?? 'HEAD'} has no merge base with ${branch.name} ${cause}. ${ADVICE}`);
}
/** The remote's copy comes first: a pull request goes there, and the local one may be stale or ahead. */
async function findDefaultBranch({ git }) {
    const usual = [
        'refs/remotes/origin/HEAD',
        ...USUAL_BRANCHES.flatMap((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`]),
    ];
    const records = await git.records(['for-each-ref', REF_FORMAT, ...usual, 'refs/remotes/*/HEAD'], '\n');
    const found = usual.map((ref) => records.find((record) => record.startsWith(`${ref} `))).find(Boolean) ??
        records.find((record) => record.includes('/HEAD ')) ??
        (await soleBranch(git));
    if (!found)
        return undefined;
    const [ref = '', sha = '', target] = found.split(' ');
    return { name: (target || ref).replace(/^refs\/(?:heads|remotes)\//, ''), sha };
}
/** With a remote, a lone branch may be a single-branch clone of a feature, which is not its own baseline. */
async function soleBranch(git) {
    const [branches, remotes] = await Promise.all([
        git.records(['for-each-ref', '--count=2', REF_FORMAT, 'refs/heads'], '\n'),
        git.records(['remote'], '\n'),
    ]);
    return branches.length === 1 && remotes.length === 0 ? branches[0] : undefined;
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


/***/ })

};
