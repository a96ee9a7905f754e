export const id = 372;
export const ids = [372];
export const modules = {

/***/ 60575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ mergeFolders)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-src/core/errors.ts
var errors = __webpack_require__(83179);
// EXTERNAL MODULE: ./.bundle-src/core/json.ts
var json = __webpack_require__(79942);
// EXTERNAL MODULE: ./.bundle-src/core/text.ts
var core_text = __webpack_require__(54843);
// EXTERNAL MODULE: ./.bundle-src/core/wording.ts
var wording = __webpack_require__(38502);
// EXTERNAL MODULE: ./.bundle-src/run/scrubber.ts + 13 modules
var scrubber = __webpack_require__(37588);
// EXTERNAL MODULE: ./.bundle-src/schema/report.ts + 1 modules
var report = __webpack_require__(11642);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/report.ts + 3 modules
var assemble_report = __webpack_require__(30564);
// EXTERNAL MODULE: ./.bundle-src/core/collections.ts
var collections = __webpack_require__(44763);
// EXTERNAL MODULE: ./.bundle-src/schema/trace.ts
var trace = __webpack_require__(8127);
// EXTERNAL MODULE: ./.bundle-src/stats/broad-drop.ts
var broad_drop = __webpack_require__(75412);
// EXTERNAL MODULE: ./.bundle-src/stats/e-values.ts
var e_values = __webpack_require__(82078);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/cuts.ts
var cuts = __webpack_require__(22263);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/models.ts
var assemble_models = __webpack_require__(74776);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/target-report.ts + 1 modules
var target_report = __webpack_require__(72098);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/unnoticed.ts
var unnoticed = __webpack_require__(5285);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/unseen.ts
var unseen = __webpack_require__(58242);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/verdict.ts
var verdict = __webpack_require__(41037);
// EXTERNAL MODULE: ./.bundle-src/report/case-facts.ts
var case_facts = __webpack_require__(17833);
;// CONCATENATED MODULE: ./.bundle-src/report/merge/merge.ts













const RUN_AGAIN = 'Run every shard of one commit with the same settings, and merge them all.';
/** Every shard of one run, once each and in order. Anything else could leave cases unevaluated. */
function completeSet(found) {
    const refuse = (fault) => {
        throw new errors/* InputError */.dz(`${fault} ${RUN_AGAIN}`);
    };
    const parts = found
        .map(({ place, report }) => ({
        ...report,
        place,
        shard: report.shard ?? refuse(`${place} was not run with --shard.`),
    }))
        .sort((a, b) => a.shard.index - b.shard.index);
    const [first = refuse('No report.json of a shard was found.'), ...rest] = parts;
    // A shard that stopped before it had a plan has no identity, and its own error says more.
    const planned = parts.filter(({ shard }) => shard.run !== null);
    const stranger = rest.find(({ shard }) => shard.count !== first.shard.count) ??
        planned.find(({ shard }) => shard.run !== planned[0]?.shard.run);
    if (stranger)
        refuse(`${stranger.place} and ${first.place} are shards of different runs.`);
    const byIndex = (0,collections/* groupBy */.$z)(parts, ({ shard }) => shard.index);
    const named = (index) => `${index}/${first.shard.count}`;
    for (const [index, same] of byIndex) {
        if (same.length > 1)
            refuse(`Shard ${named(index)} is repeated, in ${(0,wording/* listOf */.c3)(same.map(({ place }) => place))}.`);
    }
    const missing = Array.from({ length: first.shard.count }, (_, index) => index + 1).filter((index) => !byIndex.has(index));
    if (missing.length > 0)
        refuse(`There is no report of shard ${(0,wording/* listOf */.c3)(missing.map(named))}.`);
    return [first, ...rest];
}
/**
 * Each shard stopped its rounds on its own trials alone, and the shards are independent, so their
 * pairs may be pooled into one e-value. No shard claims a drop itself, so the budget is spent once.
 */
function poolRounds(rounds, falseAlarm) {
    const scopes = (0,broad_drop/* dropScopes */.D)(rounds, ({ suite }) => suite);
    return scopes.map(([suite, own]) => {
        const tallyOf = (side) => ({
            passed: (0,collections/* sum */.cz)(own.map((drop) => drop[side].passed)),
            trials: (0,collections/* sum */.cz)(own.map((drop) => drop[side].trials)),
        });
        const lost = (0,collections/* sum */.cz)(own.map((drop) => drop.lost));
        const won = (0,collections/* sum */.cz)(own.map((drop) => drop.won));
        const proved = (0,e_values/* signEValue */.Ed)(lost, won) >= scopes.length / falseAlarm;
        return { suite, proved, base: tallyOf('base'), head: tallyOf('head'), lost, won };
    });
}
function mergeTargets(parts, broadDrops) {
    const pieces = parts.flatMap(({ targets, shard }) => targets.map((target, index) => ({ target, basis: shard.targets[index] })));
    const merged = [...(0,collections/* groupBy */.$z)(pieces, ({ target }) => target.tool).values()].flatMap((own) => {
        const bases = own.flatMap(({ basis }) => basis ?? []);
        const targets = own.map(({ target }) => target);
        const [first] = bases;
        if (!first)
            return targets.map((target) => ({ target }));
        const basis = {
            ...(bases.find(({ change }) => change !== 'unchanged') ?? first),
            baselineFaults: [...new Set(bases.flatMap(({ baselineFaults }) => baselineFaults))],
            needsLift: bases.some(({ needsLift }) => needsLift),
            needsPass: bases.some(({ needsPass }) => needsPass),
            toolFiles: bases.flatMap(({ toolFiles }) => toolFiles),
            editedLines: bases.find(({ editedLines }) => editedLines)?.editedLines,
            edit: parts.some(cuts/* stoppedShort */.Av) ? undefined : (0,unseen/* joinEdits */.w0)(bases.map(({ edit }) => edit)),
        };
        const cases = (0,case_facts/* casesOf */.DS)({ targets });
        if (cases.length === 0 && !basis.edit)
            return [];
        cases.sort((a, b) => a.suite.localeCompare(b.suite, 'en') || a.line - b.line);
        const target = (0,target_report/* reportTarget */.E6)(basis, {
            cases,
            diffs: targets.flatMap(({ diffs }) => diffs),
            broadDrops,
            isWhole: true,
        });
        return [{ target, basis }];
    });
    const targets = parts.some(({ stop }) => stop) ? merged.map(({ target }) => target) : (0,unnoticed/* withUnnoticed */.M)(merged);
    return targets.sort((a, b) => a.tool.localeCompare(b.tool, 'en'));
}
function mergeUsage(usages) {
    const total = (key) => (0,collections/* sum */.cz)(usages.map((usage) => usage[key] ?? 0));
    return {
        requests: total('requests'),
        ...(0,trace/* usageFrom */.mI)(total),
        cost: usages.some(({ cost }) => cost !== undefined) ? total('cost') : undefined,
        trials: total('trials'),
        cachedTrials: total('cachedTrials'),
        seconds: Math.max(...usages.map(({ seconds }) => seconds)),
    };
}
/** One report from a run's shards. Throws an InputError when one is missing, repeated or mismatched. */
function mergeReports(found) {
    const parts = completeSet(found);
    const { shard, schemaVersion, base, head, headIsWorkingTree, fromFork, directory, createdAt, failOn } = parts.find((part) => part.shard.run !== null) ?? parts[0];
    const broadDrops = poolRounds(parts.flatMap((part) => part.broadDrops), shard.broadDropFalseAlarm);
    const stops = parts.flatMap(({ stop }) => stop ?? []);
    const models = parts.flatMap((part) => part.models ?? []);
    const findings = {
        base,
        targets: mergeTargets(parts, broadDrops),
        reformatted: parts.find((part) => part.reformatted)?.reformatted,
        broadDrops,
        flags: [...new Set(parts.flatMap(({ flags }) => flags))],
        // A stop that only flags must not hide one that is an error.
        stop: stops.find((stop) => (0,cuts/* verdictOfStop */.Fn)(stop, shard.withoutKey) === 'ERROR') ?? stops[0],
    };
    return {
        schemaVersion,
        ...(0,verdict/* conclude */.E)(findings, shard.withoutKey),
        ...findings,
        ...{ head, headIsWorkingTree, fromFork, directory, createdAt, failOn },
        tipLines: parts.some(({ tipLines }) => tipLines)
            ? parts.flatMap(({ tipLines }) => tipLines ?? [])
            : undefined,
        model: parts[0].model,
        models: models.length > 0 ? (0,assemble_models/* joinModels */.d7)(models) : undefined,
        usage: mergeUsage(parts.map(({ usage }) => usage)),
        problems: (0,errors/* distinctProblems */.Jk)(parts.flatMap(({ problems }) => problems)),
        notes: [...new Set(parts.flatMap(({ notes }) => notes))],
    };
}

;// CONCATENATED MODULE: ./.bundle-src/report/merge/read-shards.ts










const REPORT = 'report.json';
/** A report is parsed from one string, and more than one copy of that must fit in memory. */
const MOST_MEBIBYTES = 256;
/** A folder's own report, or those of the folders in it, which is how artifacts are downloaded. */
async function reportFiles(folder, depth = 2) {
    if (folder.endsWith('.json'))
        return [folder];
    const entries = await (0,promises_.readdir)(folder, { withFileTypes: true }).catch(() => []);
    if (entries.some(({ name }) => name === REPORT))
        return [(0,external_node_path_.join)(folder, REPORT)];
    const inner = depth > 0 ? entries.filter((entry) => entry.isDirectory()) : [];
    return (await Promise.all(inner.map(({ name }) => reportFiles((0,external_node_path_.join)(folder, name), depth - 1)))).flat();
}
async function readReport(place) {
    const mebibytes = await (0,promises_.stat)(place).then(({ size }) => Math.ceil(size / 2 ** 20), () => 0);
    if (mebibytes > MOST_MEBIBYTES) {
        throw new errors/* InputError */.dz(`${place} is ${(0,wording/* figure */.vP)(mebibytes)} MiB, and a report of at most ${MOST_MEBIBYTES} MiB can be merged. ` +
            'Run it again with this release, or in more shards.');
    }
    const value = (0,json/* parseJson */.qF)(await (0,promises_.readFile)(place).then(core_text/* decodeText */.g7, () => ''));
    if ((0,json/* isObject */.Gv)(value) && typeof value.schemaVersion === 'number' && value.schemaVersion > 1) {
        throw new errors/* InputError */.dz(`${place} was written by a newer stepgate. Merge it with the release that ran it.`);
    }
    const issue = report/* reportSchema */.Qh.safeParse(value).error?.issues[0];
    if (!issue)
        return { place, report: value };
    const fault = value === undefined ? 'it is missing, or is not JSON' : `${issue.path.join('.')}: ${issue.message}`;
    throw new errors/* InputError */.dz(`${place} is not a whole report (${fault}). Run that shard again.`);
}
/** Reads and merges a run's shards. Whatever goes wrong becomes an ERROR report, so this never rejects. */
async function mergeFolders(options) {
    let report;
    try {
        const files = (await Promise.all(options.folders.map((folder) => reportFiles(folder)))).flat();
        const found = [];
        // In turn, so that only one file's text is held at a time.
        for (const file of files)
            found.push(await readReport(file));
        report = mergeReports(found);
        if (report.head && options.heads && !options.heads.includes(report.head)) {
            throw new errors/* InputError */.dz(`The shards judged ${report.head}, which is not this run's commit. Run them again.`);
        }
    }
    catch (error) {
        report = (0,assemble_report/* errorReport */.ZV)(error, Date.now());
    }
    return (0,assemble_report/* scrubReport */.AE)(report, (0,scrubber/* scrubberFor */.u)(options));
}


/***/ }),

/***/ 46732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ MEANINGS),
/* harmony export */   bL: () => (/* binding */ renderCoveragePreview),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   nu: () => (/* binding */ trialsText),
/* harmony export */   qc: () => (/* binding */ startsOpen),
/* harmony export */   rc: () => (/* binding */ remarksOn),
/* harmony export */   ug: () => (/* binding */ guardedText),
/* harmony export */   w6: () => (/* binding */ draftsText),
/* harmony export */   zG: () => (/* binding */ renderCoverage)
/* harmony export */ });
/* harmony import */ var _core_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38603);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38502);
/* harmony import */ var _plan_estimate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80078);
/* harmony import */ var _schema_coverage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19866);
/* harmony import */ var _dry_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56525);
/* harmony import */ var _styles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52428);






const MARKS = { guarded: '✓', unguarded: '✗', undecided: '?' };
const MEANINGS = {
    guarded: 'Removing it is proved to break a case.',
    unguarded: 'No case broke without it: no case needs it, the model does it anyway, or another line says the same.',
    undecided: 'The run did not settle it.',
};
const COLORS = { guarded: 'green', unguarded: 'yellow', undecided: 'magenta' };
const WIDTH = 100;
/** As in "4 of 30 instructions are guarded, and 2 are undecided". */
function guardedText(files) {
    const instructions = (0,_schema_coverage_js__WEBPACK_IMPORTED_MODULE_3__/* .instructionsOf */ .Jk)(files);
    const having = (wanted) => instructions.filter(({ status }) => status === wanted).length;
    const be = (amount) => (amount === 1 ? 'is' : 'are');
    const [guarded, undecided] = [having('guarded'), having('undecided')];
    const rest = undecided > 0 ? `, and ${undecided} ${be(undecided)} undecided` : '';
    return `${guarded} of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(instructions.length, 'instruction')} ${be(instructions.length === 1 ? 1 : guarded)} guarded${rest}`;
}
/** Why the run is not whole, and what else it has to say. */
function remarksOn({ errors, stop, notes }) {
    const stopped = stop?.kind === 'budget'
        ? 'The budget in stepgate.yaml was spent. Run this again to go on from the cache, or raise it.'
        : stop?.message;
    return [...errors, ...(stopped === undefined ? [] : [stopped]), ...notes];
}
/** A skill's references can run to thousands of lines, so only those with a guarded instruction are shown at once. */
function startsOpen(file, index) {
    return index === 0 || (0,_schema_coverage_js__WEBPACK_IMPORTED_MODULE_3__/* .instructionsOf */ .Jk)([file]).some(({ status }) => status === 'guarded');
}
function trialsText(usage) {
    const cached = usage.cachedTrials > 0 ? ` (${usage.cachedTrials} from the cache)` : '';
    return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(usage.trials, 'trial')}${cached} · ${(0,_dry_run_js__WEBPACK_IMPORTED_MODULE_1__/* .amounts */ .q$)({ ...usage, tokens: usage.inputTokens + usage.outputTokens })}`;
}
/** A row for each instruction, and for each heading between them. */
function fileLines({ parts }) {
    const row = (mark, line, text) => `${mark} ${String(line).padStart(4)}  ${(0,_core_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plainLine */ .h0)((0,_core_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(text, WIDTH))}`;
    return parts.flatMap((part) => {
        if (typeof part === 'string')
            return (part.match(/^#+ .*/gm) ?? []).map((heading) => ({ text: row(' ', '', heading), style: 'dim' }));
        const { status, startLine, text, guardedBy } = part;
        const guards = { text: row(' ', '', `← ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(guardedBy, 5)}`), style: 'dim' };
        return [
            { text: row(MARKS[status], startLine, text), style: COLORS[status] },
            ...(guardedBy.length > 0 ? [guards] : []),
        ];
    });
}
function draftsText({ kept, dropped, unreached, path }) {
    const counts = `${kept} kept, ${dropped} dropped${unreached > 0 ? `, ${unreached} not reached` : ''}`;
    return `Drafted cases: ${counts}. ${path ? `Read them in ${path}, and commit it.` : 'No file was written.'}${dropped > 0 ? ' Give --no-cache for new drafts.' : ''}`;
}
function targetLines({ tool, files, notes, drafts }) {
    const listings = files.flatMap((file, index) => {
        const heading = files.length > 1 ? [{ text: `${file.path}: ${guardedText([file])}` }] : [];
        return startsOpen(file, index) ? [...heading, ...fileLines(file)] : heading;
    });
    return [
        { text: `${tool}${files.length > 1 ? ', in all' : ''}: ${guardedText(files)}`, style: 'bold' },
        ...listings,
        ...notes.map((text) => ({ text })),
        ...(drafts ? [{ text: draftsText(drafts) }] : []),
        { text: '' },
    ];
}
function renderCoverage(coverage, { color }) {
    const { targets, usage } = coverage;
    const used = new Set((0,_schema_coverage_js__WEBPACK_IMPORTED_MODULE_3__/* .instructionsOf */ .Jk)(targets.flatMap(({ files }) => files)).map(({ status }) => status));
    const key = Object.keys(MARKS).filter((status) => used.has(status));
    const lines = [
        ...targets.flatMap(targetLines),
        ...key.map((status) => ({ text: `${MARKS[status]} ${status}. ${MEANINGS[status]}` })),
        ...remarksOn(coverage).map((text) => ({ text, style: 'magenta' })),
        { text: trialsText(usage), style: 'dim' },
    ];
    return lines.map((line) => `${(0,_styles_js__WEBPACK_IMPORTED_MODULE_2__/* .printed */ .z)(line, color)}\n`).join('');
}
function renderCoveragePreview({ targets, drafts, estimate, budget, }) {
    const limit = (0,_plan_estimate_js__WEBPACK_IMPORTED_MODULE_0__/* .exceededLimit */ .nm)(estimate, budget);
    const lines = [
        ...targets.map((target) => `${target.tool}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(target.instructions, 'instruction')} and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(target.cases, 'case')}. ${(0,_dry_run_js__WEBPACK_IMPORTED_MODULE_1__/* .spendText */ .kJ)(target.estimate)}.`),
        ...(drafts
            ? [
                `Drafts: ${(0,_dry_run_js__WEBPACK_IMPORTED_MODULE_1__/* .spendText */ .kJ)(drafts)}, if every instruction is unguarded and one draft in three comes to a proof.`,
            ]
            : []),
        `In all: ${(0,_dry_run_js__WEBPACK_IMPORTED_MODULE_1__/* .spendText */ .kJ)(estimate)}, with an empty cache, if one case in three guards an instruction of its own.`,
        limit
            ? `That is over budget.${limit}, so some instructions may stay undecided. Each further run goes on from the cache.`
            : `The budget is ${(0,_dry_run_js__WEBPACK_IMPORTED_MODULE_1__/* .amounts */ .q$)(budget)}.`,
    ];
    return lines.map((line) => `${(0,_core_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plainLine */ .h0)(line)}\n`).join('');
}


/***/ }),

/***/ 56525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ renderPreview),
/* harmony export */   kJ: () => (/* binding */ spendText),
/* harmony export */   q$: () => (/* binding */ amounts)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38603);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38502);
/* harmony import */ var _model_cost_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29293);
/* harmony import */ var _plan_estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80078);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80014);






function amounts({ requests, tokens, cost }) {
    const own = [
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(requests, 'request'),
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(tokens, 'token'),
        ...(cost === undefined ? [] : [(0,_model_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .costText */ .r)(cost)]),
    ];
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(own);
}
function spendText({ trials, tokens, ...rest }) {
    return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(trials, 'trial')}, about ${amounts({ ...rest, tokens: Number(tokens.toPrecision(2)) })}`;
}
function budgetText({ estimate, firstLook, budget }) {
    const refusing = (0,_plan_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .exceededLimit */ .nm)(firstLook, budget);
    if (refusing)
        return `One look at each case takes ${spendText(firstLook)}. That is over budget.${refusing}, so the run would be refused.`;
    const cutting = (0,_plan_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .exceededLimit */ .nm)(estimate, budget);
    if (cutting)
        return `That is over budget.${cutting}, so the run may stop early, and would then be FLAG at best.`;
    return `The budget is ${amounts(budget)}.`;
}
function total(preview) {
    const { withoutCases, untested, reformatted, estimate } = preview;
    if (estimate.trials > 0)
        return [
            `In all: ${spendText(estimate)}, with an empty cache. Each case that regresses adds about 25 trials.`,
            budgetText(preview),
        ];
    const isTold = withoutCases.length + untested.length + reformatted.length > 0;
    return isTold ? [] : ['Nothing would run: this change affects no suite.'];
}
function baselineLines({ base, pendingPolicy }, baseRef) {
    if (base === null)
        return ['There is no baseline, so the head would be graded alone.'];
    const keys = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(pendingPolicy.map((key) => `"${key}"`), pendingPolicy.length);
    return [
        `The baseline is ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(base)} (${baseRef ?? 'the merge base with the default branch'}).`,
        ...(keys
            ? [`The edit to ${keys} takes effect only once it is merged, since policy comes from the baseline.`]
            : []),
    ];
}
/** What `run --dry-run` prints. `baseRef` is the baseline as the user named it. */
function renderPreview(preview, baseRef) {
    const lines = [
        ...baselineLines(preview, baseRef),
        ...preview.suites.flatMap(({ path, target, model, why, cases, estimate }) => [
            `${path} would run, because ${why}.`,
            `\t${target}${model === null ? '' : `, on ${model}`}`,
            `\t${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(cases.length, 'case')}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(cases.map((name) => (/[\s,]/.test(name) ? `"${name}"` : name)), 5)}`,
            `\t${spendText(estimate)}`,
        ]),
        ...preview.withoutCases.map((target) => `${target} changed and has no cases, so it would flag.`),
        ...preview.untested.map((target) => `No case would see the edit to ${target}, so it would be untested.`),
        ...preview.reformatted.map((path) => `${path} changed only in blank lines and trailing spaces, which runs nothing.`),
        ...(preview.probes.trials > 0
            ? [
                `Other skills' cases would be checked for a use of a changed skill: ${spendText(preview.probes)}. If many do use it, the run costs more than the total below.`,
            ]
            : []),
        ...preview.problems.map((problem) => `${problem.severity}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw)(problem)}`),
        ...total(preview),
    ];
    return lines.map((line) => `${line.startsWith('\t') ? '  ' : ''}${(0,_core_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plainLine */ .h0)(line)}\n`).join('');
}


/***/ }),

/***/ 52428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printed)
/* harmony export */ });
/* harmony import */ var _core_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38603);

const STYLES = { bold: '1', dim: '2', red: '31', green: '32', yellow: '33', magenta: '35' };
function printed({ text, style }, color) {
    return color && style ? `\u001b[${STYLES[style]}m${(0,_core_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text)}\u001b[0m` : (0,_core_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text);
}


/***/ }),

/***/ 59894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38603);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38502);
/* harmony import */ var _case_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17833);
/* harmony import */ var _unseen_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(10683);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45740);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25696);
/* harmony import */ var _diff_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4091);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60158);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80014);
/* harmony import */ var _styles_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52428);
/* harmony import */ var _unnoticed_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60669);












const COLORS = {
    PASS: 'green',
    FLAG: 'yellow',
    FAIL: 'red',
    ERROR: 'magenta',
};
const SIGN_COLORS = { '+': 'green', '-': 'red', '!': 'yellow' };
const MOST_BLOCKS = 50;
function oneLine(text, most = 200) {
    return (0,_core_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .plainLine */ .h0)((0,_core_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(text, most));
}
function styled(text, style = 'bold') {
    return { text, style };
}
/** Later lines sit deeper than the first, so that quoted text cannot pass for a heading of ours. */
function indented(text) {
    return (0,_core_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .clipLines */ .U_)(text, 30, 1000).map((line, index) => ({ text: `${index === 0 ? '  ' : '    '}${line}` }));
}
function diffBlock(lines) {
    return lines.map((line) => ({ text: `    ${line}`, style: SIGN_COLORS[line.charAt(0)] }));
}
function capped(blocks, noun) {
    if (blocks.length <= MOST_BLOCKS)
        return blocks;
    const rest = `… ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(blocks.length - MOST_BLOCKS, `more ${noun}`)}; --json and --out give all.`;
    return [...blocks.slice(0, MOST_BLOCKS), [styled(rest, 'dim')]];
}
function listBlock(title, texts, most = MOST_BLOCKS) {
    return texts.length === 0 ? [] : [title, ..._phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .firstOf */ .Ku(texts, most).flatMap(indented)];
}
function printBlocks(blocks, color) {
    const print = (line) => (0,_styles_js__WEBPACK_IMPORTED_MODULE_7__/* .printed */ .z)(line, color);
    const texts = blocks.filter((block) => block.length > 0).map((block) => block.map(print).join('\n'));
    return `${texts.join('\n\n')}\n`;
}
function stepsBlock({ result }) {
    const trial = (0,_diff_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .criticalSteps */ .Vd)(result);
    if (trial)
        return [{ text: `  ${trial.title}:` }, ...diffBlock(trial.lines)];
    if (!(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .hasChanges */ .ik)(result.stepDiff))
        return [];
    return [{ text: '  Steps, from base (-) to head (+):' }, ...diffBlock((0,_diff_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .stepDiffLines */ .BZ)(result.stepDiff))];
}
function namesOf(entries) {
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)(entries.map((entry) => oneLine((0,_case_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .caseName */ .cY)(entry))));
}
function caseBlock(entry, label) {
    const { result } = entry;
    const request = _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .requestOfUnnamed */ .Xt(result);
    const reasons = [..._phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .groundsOf */ .KV(result), ..._phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .firstOf */ .Ku(_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .missTexts */ .hN(result), 5)];
    const place = _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .placeText */ .Z9(oneLine(result.suite), result.line);
    return [
        styled(`${label}: ${oneLine((0,_case_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .caseName */ .cY)(entry))} (${place})`, COLORS[result.verdict]),
        ...(request ? indented(`Input: ${oneLine(request)}`) : []),
        ...indented(result.evidence),
        ...reasons.flatMap(indented),
        ...((0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE)(result) ? [] : stepsBlock(entry)),
    ];
}
function failureBlock(report, group) {
    const [lead, ...others] = group;
    const { blame, blameNote } = lead.result;
    const accept = (0,_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .acceptCommand */ .O3)(report, group);
    const likewise = `Likewise ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(others.length, 'more case')}: ${namesOf(others)}`;
    return [
        ...caseBlock(lead, _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .statusText */ .qS(lead.result)),
        ...(others.length > 0 ? indented(likewise) : []),
        ...(blame.length > 0 ? indented(_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .blameClaim */ .o3(group)) : []),
        ...(blameNote ? indented(blameNote) : []),
        ...blame.flatMap((edit) => {
            const place = _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .placeText */ .Z9(oneLine(edit.path), edit.startLine, edit.endLine);
            return [...indented(`At ${place}, ${_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .restoreAdvice */ .bv(edit)}:`), ...diffBlock((0,_diff_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .editLines */ .SA)(edit))];
        }),
        { text: `  Reproduce: ${(0,_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .reproduceCommand */ .nB)(report, lead)}`, style: 'dim' },
        ...(accept ? [styled(`  If it is intended: ${accept}`, 'dim')] : []),
    ];
}
/** A stop that the verdict's own line gives whole is not told again above it. */
function stopInVerdict({ stop, reasons: [reason] }) {
    return stop && reason === stop.message && oneLine(reason, 1000) === reason ? reason : undefined;
}
/** Messages about input, keys and endpoints carry their own remedy. */
function stopAdvice({ stop, fromFork }) {
    if (!stop || stop.kind === 'input' || stop.kind === 'endpoint')
        return [];
    return stop.kind === 'no-key' && !fromFork ? [] : [_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .STOP_ADVICE */ .Q_[stop.kind]];
}
function troubleBlocks(report, { drops, failures, errors }) {
    const { stop } = report;
    const told = stopInVerdict(report);
    const causes = errors
        .filter(([{ result }]) => !told || result.explanations[0] !== told)
        .map((group) => `${namesOf(group)}: ${group[0].result.explanations[0] ?? ''}`);
    const failureBlocks = failures.map((group) => failureBlock(report, group));
    return [
        ...drops.map((drop) => [
            styled(`A broad drop across ${oneLine(drop.suite ?? 'the whole run')}`, 'red'),
            ...indented(_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .dropText */ .$Y(drop)),
        ]),
        ...capped(failureBlocks, 'failure'),
        listBlock(styled('The run stopped early', 'magenta'), stop && !told ? [stop.message, ...stopAdvice(report)] : []),
        listBlock(styled('Not evaluated', 'magenta'), causes),
        listBlock(styled('Problems in files', 'magenta'), (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .groupProblems */ .Uh)(report)
            .filter(([problem]) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw)(problem) !== told)
            .map(([problem, ...alike]) => {
            const places = alike.map(({ path, line }) => _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .placeText */ .Z9(path, line));
            return `${problem.severity}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw)(problem)}${places.length > 0 ? `\nLikewise ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)(places, 10)}` : ''}`;
        }), Infinity),
    ];
}
function reviewBlocks(report, { falls, banned, flagged, edited, drifts, debt, all }) {
    const attributed = ({ text, names }) => `${oneLine((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)(names))}: ${text}`;
    const flags = (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .byTargets */ .Oz)(report, (target) => target.flags).map(attributed);
    const calls = banned.map((entry) => `${oneLine((0,_case_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .caseName */ .cY)(entry))} called ${oneLine(entry.call.tool)} ${_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .bannedText */ .iX(entry.call, entry.result)}`);
    const owed = (0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .debtRows */ .vn)(debt).map(({ name, label, base, head }) => `${oneLine(name)}: ${oneLine(label)} (base ${base}, head ${head})`);
    const accepted = edited.filter(({ result }) => result.status === 'expectation_changed');
    const cases = [...falls, ...flagged, ...accepted.filter(({ result }) => result.verdict === 'FLAG')].map((entry) => caseBlock(entry, (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE)(entry.result) ? 'flagged' : _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .statusText */ .qS(entry.result)));
    const edits = edited.map((entry) => `${oneLine((0,_case_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .caseName */ .cY)(entry))} was ${_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .examChangeText */ .zj(entry.result)} (${_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .statusText */ .qS(entry.result)})`);
    const changed = drifts.map((group) => [
        styled(`Steps changed, still passes: ${namesOf(group)}`),
        ...stepsBlock(group[0]),
    ]);
    const notes = (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .notesOf */ .h$)(all).map(attributed);
    return [
        listBlock(styled('Flags', 'yellow'), [...report.flags, ...flags]),
        ...capped(cases, 'flag'),
        listBlock(styled('Cases edited, removed or marked'), edits),
        ...capped(changed, 'step change'),
        listBlock(styled('Notes'), [...report.notes, ...notes], 20),
        listBlock(styled((0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .debtText */ .X)(debt)), owed, 10),
        // These can come with a PASS, so they stand next to the verdict.
        listBlock(styled('Banned calls', 'yellow'), calls),
    ];
}
function targetsBlock({ targets }) {
    return targets.flatMap((target) => {
        const scores = _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .DIMENSIONS */ .Yf.map(([key, label]) => `${label} ${_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .bothScoresText */ .AI(target, key)}`);
        const isScored = _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .DIMENSIONS */ .Yf.some(([key]) => target.scores[key] !== null);
        const size = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(target.cases.length, 'case')}${target.confidence === 'smoke-set' ? ', smoke set' : ''}${target.untested ? ', untested' : ''}`;
        // An untested edit is among the reasons, under the verdict.
        const unseen = !target.untested && (0,_unseen_text_js__WEBPACK_IMPORTED_MODULE_11__/* .unseenText */ .k)(target, oneLine);
        return [
            styled(`${target.verdict.padEnd(5)} ${oneLine(target.tool)} (${size})`, COLORS[target.verdict]),
            ...(target.cases.length > 0 && isScored ? [styled(`      ${scores.join(' · ')}`, 'dim')] : []),
            ...(target.lift ? [styled(`      Lift ${_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .liftText */ .VJ(target)}`, 'dim')] : []),
            ...(unseen ? [styled(`      ${unseen}`, 'dim')] : []),
        ];
    });
}
function unnoticedBlock(report) {
    const text = (0,_unnoticed_js__WEBPACK_IMPORTED_MODULE_8__/* .unnoticedText */ .$)(report, {
        place: ({ path, startLine, endLine }) => _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .placeText */ .Z9(oneLine(path), startLine, endLine),
        command: _core_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .plainLine */ .h0,
    });
    return text ? [{ text }] : [];
}
function verdictBlock(report, outline) {
    const { all } = outline;
    const [cause = '', ...others] = _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .firstOf */ .Ku(report.reasons, 5);
    const commit = oneLine(_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .shortSha */ .Fu(report.head));
    const head = `head ${commit}${report.headIsWorkingTree ? ' (working tree)' : ''}`;
    const facts = _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .joinFacts */ .gN(report.base ? `base ${oneLine(_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .shortSha */ .Fu(report.base))}` : commit && 'no baseline', commit && (/^0+$/.test(report.head) ? 'no commits yet' : head), all.length > 0 && _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .totalsText */ .zF(all));
    const spent = report.usage.trials + report.usage.requests > 0;
    return [
        styled(`${report.verdict}: ${oneLine(cause, 1000)}`, COLORS[report.verdict]),
        ...(stopInVerdict(report) !== undefined ? stopAdvice(report).flatMap(indented) : []),
        ...others.flatMap(indented),
        ...(report.verdict === 'FLAG' && report.failOn === 'flag'
            ? indented('A flag fails: gate.fail_on is flag.')
            : []),
        ...[(0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .passRateText */ .di)(report), (0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedText */ .GT)(outline, oneLine)].flatMap((text) => (text ? indented(text) : [])),
        ...(facts ? [{ text: `  ${facts}` }] : []),
        ...(spent ? [styled(`  ${_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .usageText */ .tx(report.usage)}`, 'dim')] : []),
    ];
}
/** The result for a terminal or a job's log. The verdict comes last, where the cursor stops. */
function renderTerminal(report, { color }) {
    const outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .outlineOf */ .W4)(report);
    const blocks = [
        targetsBlock(report),
        ...troubleBlocks(report, outline),
        ...reviewBlocks(report, outline),
        unnoticedBlock(report),
        verdictBlock(report, outline),
    ];
    return printBlocks(blocks, color);
}


/***/ }),

/***/ 55819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mx: () => (/* binding */ jsonPieces),
  oQ: () => (/* binding */ writeCoverage),
  u5: () => (/* binding */ writeReport)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-src/core/errors.ts
var errors = __webpack_require__(83179);
// EXTERNAL MODULE: ./.bundle-src/core/escape.ts
var core_escape = __webpack_require__(38603);
// EXTERNAL MODULE: ./.bundle-src/core/wording.ts
var wording = __webpack_require__(38502);
// EXTERNAL MODULE: ./.bundle-src/schema/coverage.ts
var schema_coverage = __webpack_require__(19866);
// EXTERNAL MODULE: ./.bundle-src/core/collections.ts
var collections = __webpack_require__(44763);
// EXTERNAL MODULE: ./.bundle-src/schema/trace.ts
var schema_trace = __webpack_require__(8127);
// EXTERNAL MODULE: ./.bundle-src/stats/status.ts
var stats_status = __webpack_require__(66088);
;// CONCATENATED MODULE: ./.bundle-src/timbal/summary.ts





// summary.json in the shape of Timbal's, whose field names and order other people's scripts read.
const SECTIONS = ['input', 'steps', 'output'];
const SECTION_OF = {
    triggering: 'steps',
    toolCorrectness: 'steps',
    efficiency: 'steps',
    taskCompletion: 'output',
    scopeFit: 'output',
};
function notEvaluated(item, reasons) {
    return { item, checks: [], error: { type: 'NotEvaluated', message: reasons.join('\n'), traceback: '' } };
}
function representative({ status, trials }) {
    return trials.head.find(({ grade }) => grade.passed === (0,stats_status/* isPassing */.WG)(status)) ?? trials.head[0];
}
function executionError({ trace: { halt }, grade }) {
    if (halt)
        return halt.error ?? { type: halt.kind, message: halt.message, traceback: '' };
    const failed = grade.checks.find((check) => check.timbal?.section === 'execution' && !check.passed);
    return failed ? { type: 'ToolError', message: failed.explanations.join('\n'), traceback: '' } : null;
}
function testOf(item) {
    const trial = item.status === 'error' ? undefined : representative(item);
    if (!trial)
        return notEvaluated(item, item.explanations);
    const { trace, grade } = trial;
    const error = executionError(trial);
    return { item, trace, checks: error ? [] : grade.checks, error };
}
function checksIn({ checks }, section) {
    const sectionOf = ({ timbal, dimension }) => timbal && timbal.section !== 'execution' ? timbal.section : SECTION_OF[dimension];
    return checks.filter((check) => sectionOf(check) === section);
}
/** Null when nothing in the section was checked. */
function passed(test, section) {
    const checks = checksIn(test, section);
    return checks.length > 0 ? checks.every((check) => check.passed) : null;
}
function explanations(test, section) {
    return checksIn(test, section).flatMap((check) => (check.passed ? [] : check.explanations));
}
/** A tool that the provider ran has a count in place of arguments. */
function actualStep({ tool, input, meters = {} }) {
    const calls = Object.entries(meters).find(([key]) => /_(?:requests|calls)$/.test(key))?.[1];
    return input === undefined && calls !== undefined
        ? { tool, usage_count: calls }
        : { tool, input: input ?? null };
}
function failureOf(test) {
    const { item, trace, error } = test;
    const { name, suite, origin } = item;
    const showsSteps = !origin || passed(test, 'steps') !== null;
    const output = trace ? (0,schema_trace/* outputOf */.jH)(trace) : '';
    return {
        test_name: name,
        test_path: `${external_node_path_.posix.basename(suite)}::${name}`,
        input: origin?.input ?? { prompt: trace?.turns.map(({ input }) => input) ?? [] },
        reason: error ? ['execution_error'] : SECTIONS.filter((section) => passed(test, section) === false),
        execution_error: error,
        input_passed: passed(test, 'input'),
        input_explanations: explanations(test, 'input'),
        output_passed: passed(test, 'output'),
        output_explanations: explanations(test, 'output'),
        actual_output: { text: output || 'No output generated', files: Object.keys(trace?.files ?? {}) },
        expected_output: origin?.expected_output ?? null,
        steps_passed: passed(test, 'steps'),
        steps_explanations: explanations(test, 'steps'),
        actual_steps: trace && showsSteps ? (0,schema_trace/* stepsOf */.B_)(trace).map(actualStep) : [],
        expected_steps: origin?.expected_steps ?? null,
    };
}
/** The head's results, with each case counted once however many trials it took. */
function renderSummary(report) {
    const cases = report.targets
        .flatMap(({ cases }) => cases)
        .filter(({ examChange }) => examChange !== 'removed');
    const tests = cases.map(testOf);
    // A run that broke outside any case must not read as one in which nothing failed.
    if (report.verdict === 'ERROR' && !cases.some(({ status }) => status === 'error')) {
        tests.push(notEvaluated({ name: 'run', suite: 'stepgate' }, report.reasons));
    }
    const tally = (section, outcome) => tests.filter((test) => passed(test, section) === outcome).length;
    const summary = {
        total_files: new Set(cases.map(({ suite }) => suite)).size,
        total_tests: cases.length,
        total_validations: (0,collections/* sum */.cz)(tests.flatMap(({ checks }) => checks).map(({ timbal }) => timbal?.validations ?? 1)),
        inputs_passed: tally('input', true),
        inputs_failed: tally('input', false),
        outputs_passed: tally('output', true),
        outputs_failed: tally('output', false),
        steps_passed: tally('steps', true),
        steps_failed: tally('steps', false),
        execution_errors: tests.filter(({ error }) => error).length,
        tests_failed: tests
            .filter(({ error, checks }) => error || checks.some((check) => !check.passed))
            .map(failureOf),
    };
    return `${(0,core_escape/* plainJson */.RU)(summary)}\n`;
}

// EXTERNAL MODULE: ./.bundle-src/schema/trial.ts
var trial = __webpack_require__(29602);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/banned-calls.ts
var banned_calls = __webpack_require__(7926);
// EXTERNAL MODULE: ./.bundle-src/report/case-facts.ts
var case_facts = __webpack_require__(17833);
;// CONCATENATED MODULE: ./.bundle-src/report/bound-trials.ts
// Keeps a written report in proportion. No trial is dropped, so every index, count and outcome stays, and with
// them all that a merge works out again. What goes is text, from the trials that tell a reader least.






/** A report whose trials take no more than this is written as it is. */
const ROOM = 16 * 2 ** 20;
/** So that one long trace cannot take the room of many. */
const LONGEST_TRIAL = ROOM / 16;
const LONGEST_TEXT = { cut: 2000, outline: 100 };
/** How deep a trial lies in report.json. */
const TRIAL_DEPTH = 7;
/** About the length of the value as indented JSON, found without writing it. */
function sizeOf(value, depth = TRIAL_DEPTH) {
    if (typeof value !== 'object' || value === null)
        return String(value).length + 2;
    let size = 2 * depth + 2;
    for (const [key, item] of Object.entries(value)) {
        if (item !== undefined)
            size += 2 * depth + key.length + 6 + sizeOf(item, depth + 1);
    }
    return size;
}
function mapValues(record, change) {
    return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
function clipJson(value, most) {
    if (typeof value === 'string')
        return (0,core_escape/* clip */.$Q)(value, most);
    return sizeOf(value, 0) > most ? (0,core_escape/* clip */.$Q)(JSON.stringify(value), most) : value;
}
/** A diff repeats the arguments of the trials that it was made from. */
function shortenChange({ input, changes, ...step }) {
    const cut = (value) => clipJson(value, LONGEST_TEXT.cut);
    return {
        ...step,
        input: input && mapValues(input, cut),
        changes: changes?.map(({ key, base, head }) => ({
            key,
            base: base && cut(base),
            head: head && cut(head),
        })),
    };
}
function shorten(trial, how) {
    if (trial.shortened === how || trial.shortened === 'outline')
        return trial;
    const { trace, grade } = trial;
    const { halt, verify, files } = trace;
    const most = LONGEST_TEXT[how];
    const cut = (text) => (0,core_escape/* clip */.$Q)(text, most);
    const cutJson = (value) => clipJson(value, most);
    const cutStep = ({ input, inputText: _, result, error, ...step }) => ({
        ...step,
        input: input && mapValues(input, cutJson),
        result: result && cutJson(result),
        error: error && cut(error),
    });
    const cutCheck = (check) => {
        const judged = check.judged && { ...check.judged, reason: cut(check.judged.reason) };
        const short = { ...check, judged, explanations: check.explanations.map(cut) };
        // A banned call is read from its explanation.
        return (0,banned_calls/* bannedTool */.Z)(short, trial) === (0,banned_calls/* bannedTool */.Z)(check, trial) ? short : check;
    };
    return {
        ...trial,
        shortened: how,
        trace: {
            ...trace,
            turns: trace.turns.map((turn) => ({
                ...turn,
                input: cut(turn.input),
                steps: turn.steps.map(cutStep),
                output: cut(turn.output),
            })),
            files: files && mapValues(files, cut),
            spans: undefined,
            input: undefined,
            halt: halt && {
                ...halt,
                message: cut(halt.message),
                error: halt.error && {
                    ...halt.error,
                    message: cut(halt.error.message),
                    traceback: cut(halt.error.traceback),
                },
            },
            verify: verify && { ...verify, output: cut(verify.output) },
        },
        grade: { ...grade, checks: grade.checks.map(cutCheck), notes: grade.notes.map(cut) },
    };
}
/** The trials that the comment, the page and summary.json show for a case. */
function tellingTrials(result) {
    const { base, head } = result.trials;
    return [
        (0,case_facts/* criticalTrial */.G6)(result),
        head.find(({ grade }) => grade.passed === (0,stats_status/* isPassing */.WG)(result.status)) ?? head[0],
        base.find(({ grade }) => grade.passed) ?? base[0],
    ].filter((trial) => trial !== undefined);
}
function trialsOf({ trials: { base, head, control } }) {
    return [...head, ...base, ...control];
}
function gravityOf({ verdict, status }) {
    return 2 * (0,trial/* severityOf */.xJ)(verdict) + Number(!(0,stats_status/* isPassing */.WG)(status));
}
/** What is written for each trial. All start as outlines, and the room that is left goes to the most telling. */
function chooseForms(cases) {
    const ranked = [...cases].sort((a, b) => gravityOf(b) - gravityOf(a));
    const trials = ranked.flatMap(trialsOf);
    const forms = new Map(trials.map((trial) => [trial, shorten(trial, 'outline')]));
    // Two sides may share a trial, which is then written twice.
    const copies = (0,collections/* groupBy */.$z)(trials, (trial) => trial);
    // The outlines of thousands of cases can fill the room, and what went wrong must still be shown.
    let room = Math.max(ROOM - (0,collections/* sum */.cz)(trials.map((trial) => sizeOf(forms.get(trial)))), ROOM / 2);
    const offer = (trial, form) => {
        const size = sizeOf(form);
        const growth = (size - sizeOf(forms.get(trial))) * (copies.get(trial)?.length ?? 1);
        if (size > LONGEST_TRIAL || growth > room)
            return;
        room -= growth;
        forms.set(trial, form);
    };
    const ofFindings = ranked.filter((item) => gravityOf(item) > 0).flatMap(tellingTrials);
    for (const trial of ofFindings)
        offer(trial, shorten(trial, 'cut'));
    for (const trial of new Set([...ranked.flatMap(tellingTrials), ...trials]))
        offer(trial, trial);
    return forms;
}
/** The report itself, unless its trials are too large. */
function boundTrials(report) {
    const cases = (0,case_facts/* casesOf */.DS)(report);
    if ((0,collections/* sum */.cz)(cases.flatMap(trialsOf).map((trial) => sizeOf(trial))) <= ROOM)
        return report;
    const forms = chooseForms(cases);
    const written = (trials) => trials.map((trial) => forms.get(trial) ?? trial);
    const bound = (item) => {
        const { base, head, control } = item.trials;
        const trials = { base: written(base), head: written(head), control: written(control) };
        return { ...item, stepDiff: item.stepDiff.map(shortenChange), trials };
    };
    return {
        ...report,
        targets: report.targets.map((target) => ({ ...target, cases: target.cases.map(bound) })),
    };
}

// EXTERNAL MODULE: ./.bundle-src/report/render/coverage.ts
var render_coverage = __webpack_require__(46732);
;// CONCATENATED MODULE: ./.bundle-src/report/html/browser.embed.ts
const COVERAGE_STYLES = "/* page.css */\n:root {\n  color-scheme: light dark;\n  --page: light-dark(#f6f7f9, #0e1116);\n  --card: light-dark(#fff, #171b22);\n  --inset: light-dark(#f1f3f6, #20262f);\n  --line: light-dark(#d3d8df, #363e4a);\n  --text: light-dark(#1b2028, #e5e9ef);\n  --muted: light-dark(#566070, #a0aab8);\n  --accent: light-dark(#0b5cc4, #79b4ff);\n  --good: light-dark(#14692f, #6fd68c);\n  --bad: light-dark(#b3202c, #ff9494);\n  --good-fill: light-dark(#e2f6e7, #15301f);\n  --bad-fill: light-dark(#fdeaea, #3a1b1f);\n  --warn-fill: light-dark(#fdf3d3, #352b10);\n  --mono:\n    ui-monospace,\n    SFMono-Regular,\n    Menlo,\n    Consolas,\n    monospace;\n}\n.PASS,\n.guarded {\n  --tone: var(--good);\n  --fill: var(--good-fill);\n}\n.FLAG,\n.unguarded {\n  --tone: light-dark(#7d5400, #eac35c);\n  --fill: var(--warn-fill);\n}\n.FAIL {\n  --tone: var(--bad);\n  --fill: var(--bad-fill);\n}\n.ERROR,\n.undecided {\n  --tone: light-dark(#6b35b8, #cba9ff);\n  --fill: light-dark(#f1e9fd, #2b2044);\n}\n* {\n  box-sizing: border-box;\n}\n[hidden] {\n  display: none !important;\n}\nbody {\n  margin: 0;\n  background: var(--page);\n  color: var(--text);\n  font: 15px / 1.45 system-ui, sans-serif;\n}\nmain {\n  max-width: 1280px;\n  margin: auto;\n  padding: 20px;\n  overflow-wrap: anywhere;\n  @media (max-width: 760px) {\n    padding: 10px;\n  }\n}\nh1 {\n  margin: 0;\n  font-size: 26px;\n}\nh2 {\n  margin: 24px 0 8px;\n  font-size: 18px;\n}\nh3 {\n  margin: 0;\n  font-size: 15px;\n}\nh4,\ndt {\n  color: var(--muted);\n  font-size: 12px;\n}\nh4 {\n  margin: 0 0 3px;\n}\np,\nul {\n  margin: 6px 0;\n}\nul {\n  padding-left: 20px;\n}\nli {\n  white-space: pre-wrap;\n}\na {\n  color: var(--accent);\n}\ncode,\nkbd,\n.code,\n.diff,\n.patch {\n  font: 13px / 1.5 var(--mono);\n}\nkbd {\n  padding: 0 5px;\n  border: 1px solid var(--line);\n  border-radius: 4px;\n}\npre {\n  margin: 0;\n  white-space: pre-wrap;\n}\nsummary,\nbutton,\nlabel {\n  cursor: pointer;\n}\nbutton,\n#search,\n.choices label > span {\n  padding: 5px 12px;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n  color: inherit;\n  font: inherit;\n}\nbutton:disabled {\n  opacity: 0.5;\n  cursor: default;\n}\n:focus-visible,\ninput:focus-visible + span {\n  outline: 2px solid var(--accent);\n  outline-offset: 1px;\n}\n.muted,\n.legend {\n  color: var(--muted);\n  font-size: 13px;\n  font-weight: normal;\n}\n.good {\n  color: var(--good);\n}\n.bad {\n  color: var(--bad);\n}\n.banner {\n  padding: 14px 20px;\n  border-left: 6px solid var(--tone);\n  border-radius: 8px;\n  background: var(--fill);\n  .muted {\n    margin: 2px 0;\n  }\n}\n.verdict {\n  color: var(--tone);\n}\n.card,\n#cases {\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--card);\n}\n.card {\n  margin-bottom: 10px;\n  padding: 12px 16px;\n}\n.badge {\n  padding: 2px 9px;\n  border-radius: 12px;\n  background: var(--fill);\n  color: var(--tone);\n  font-size: 12px;\n  font-weight: 600;\n  text-align: center;\n}\n.scores {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px 28px;\n  margin: 12px 0;\n}\ndd {\n  margin: 0;\n  font-weight: 600;\n}\n.cause {\n  margin: 8px 0;\n  padding: 10px 12px 6px;\n  h2 {\n    margin: 0;\n    font-size: 16px;\n  }\n}\n.hunk {\n  margin: 8px 0;\n  border: 1px solid var(--line);\n}\n.far > summary {\n  padding: 2px 8px;\n  background: var(--inset);\n  color: var(--muted);\n  font-size: 13px;\n}\n.blamed-for {\n  background: var(--warn-fill);\n  font: 14px / 1.9 system-ui, sans-serif;\n}\n.patch {\n  width: 100%;\n  border-collapse: collapse;\n  td {\n    padding: 0 6px;\n    vertical-align: top;\n    white-space: pre-wrap;\n  }\n  td:not(:last-child) {\n    width: calc(3ch + 12px);\n    color: var(--muted);\n    text-align: right;\n    white-space: pre;\n  }\n  td:nth-child(3) {\n    width: calc(1ch + 12px);\n  }\n}\n.diff {\n  overflow: hidden;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  div {\n    padding: 1px 8px;\n    white-space: pre-wrap;\n  }\n}\n.added {\n  background: var(--good-fill);\n}\n.removed {\n  background: var(--bad-fill);\n}\n.changed {\n  background: var(--warn-fill);\n}\ndel,\nins {\n  border-radius: 2px;\n  font-weight: bold;\n}\ndel {\n  background: light-dark(#f9bfc1, #74282f);\n  text-decoration: none;\n}\nins {\n  background: light-dark(#a9e5b8, #1d5a31);\n  text-decoration: none;\n}\nmark {\n  background: none;\n  color: inherit;\n}\n.tag {\n  float: right;\n  margin: 1px 0 1px 8px;\n  padding: 0 8px;\n  border-radius: 4px;\n  background: var(--text);\n  color: var(--card);\n  font-size: 12px;\n}\n/* coverage.css */\nh1 {\n  font-size: 22px;\n}\naside,\nsection {\n  margin: 12px 0;\n}\n.key {\n  display: grid;\n  grid-template-columns: max-content minmax(0, 1fr);\n  gap: 4px 12px;\n  margin: 10px 0 2px;\n  font-size: 14px;\n  dt {\n    color: inherit;\n    font-size: inherit;\n  }\n  dd {\n    font-weight: normal;\n  }\n}\nmark {\n  padding: 1px 2px;\n  border-radius: 3px;\n  background: var(--fill);\n  font-weight: normal;\n}\n.sign {\n  padding: 1px 4px;\n  margin-right: 3px;\n  border-radius: 3px;\n  background: var(--tone);\n  color: var(--card);\n  font: bold 12px / 16px var(--mono);\n  user-select: none;\n}\n.file {\n  padding: 0;\n  > summary {\n    padding: 8px 16px;\n  }\n  code {\n    font-weight: bold;\n  }\n}\n.prompt {\n  padding: 8px 0;\n  border-top: 1px solid var(--line);\n}\n.prompt > h4 {\n  margin-left: 73%;\n  padding-left: 13px;\n}\n.passage {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) 27%;\n  &:hover {\n    background: var(--page);\n  }\n}\n.lines pre {\n  display: grid;\n  grid-template-columns: 5ch minmax(0, 1fr);\n  gap: 12px;\n  padding-right: 12px;\n  font: 13px / 22px var(--mono);\n  tab-size: 4;\n  &::before {\n    color: var(--muted);\n    content: attr(data-line);\n    text-align: right;\n  }\n}\n.guards {\n  padding: 0 12px;\n  border-left: 1px solid var(--line);\n  color: var(--muted);\n  font-size: 12px;\n  line-height: 22px;\n  q {\n    display: block;\n    overflow: hidden;\n    text-overflow: ellipsis;\n    white-space: nowrap;\n  }\n  .badge {\n    display: inline-block;\n    padding: 0 8px;\n    line-height: 18px;\n    text-align: left;\n  }\n}\n@media (max-width: 760px) {\n  .key,\n  .passage {\n    display: block;\n  }\n  .prompt > h4 {\n    display: none;\n  }\n  .key dd {\n    margin: 2px 0 6px;\n  }\n  .guards {\n    margin-left: 40px;\n    border: 0;\n  }\n}\n";
const SCRIPT = "// address.ts\nvar WHOLE_LIST = { search: \"\", status: \"all\", page: 0 };\nfunction addressOf({ search: search2, status, page, current }) {\n  const fields = new URLSearchParams(current?.link);\n  if (search2 !== \"\") fields.set(\"search\", search2);\n  if (status !== WHOLE_LIST.status) fields.set(\"status\", status);\n  if (page > 0 && !current) fields.set(\"page\", String(page + 1));\n  return `#${fields}`;\n}\nfunction caseAt(fields, cases2) {\n  const fits = (key, value) => (fields.get(key) ?? value) === value;\n  const named = cases2.filter(\n    ({ name, suite, target }) => fields.get(\"case\") === name && fits(\"suite\", suite) && fits(\"target\", target)\n  );\n  return cases2.find(({ link }) => link === String(fields)) ?? named[Number(fields.get(\"nth\") ?? 1) - 1];\n}\nfunction viewAt(hash, cases2) {\n  const fields = new URLSearchParams(hash.slice(1));\n  const current = caseAt(fields, cases2);\n  const view2 = {\n    search: fields.get(\"search\") ?? \"\",\n    status: fields.get(\"status\") ?? WHOLE_LIST.status,\n    page: Math.max(0, Number.parseInt(fields.get(\"page\") ?? \"\", 10) - 1 || 0),\n    current\n  };\n  return { view: view2, missing: current ? void 0 : fields.get(\"case\") ?? void 0 };\n}\n\n// data.ts\nfunction codeRuns(sentence2) {\n  return sentence2.split(/(?<!`)`([^`\\n]+)`(?!`)/);\n}\nfunction unpack(pool) {\n  const values = [];\n  function assemble([keys, ...places]) {\n    const members = places.map((place) => values[place]);\n    if (keys === null) return members;\n    return Object.fromEntries(values[keys].map((key, index) => [key, members[index]]));\n  }\n  for (const packed of pool) values.push(Array.isArray(packed) ? assemble(packed) : packed);\n  return values.at(-1);\n}\n\n// elements.ts\nvar UNPRINTABLE = /(?![\\n\\t])[\\p{Cc}\\p{Cs}\\p{Bidi_Control}]/gu;\nvar MOST_SHOWN = 2e3;\nvar CHART_MARGIN = 8;\nvar number = (amount) => amount.toLocaleString(\"en-US\");\nfunction printable(text) {\n  const spell = (unit) => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, \"0\")}`;\n  return text.replace(/\\r\\n?/g, \"\\n\").replace(UNPRINTABLE, spell);\n}\nfunction append(parent, child) {\n  if (!child) return;\n  if (typeof child === \"string\") parent.append(printable(child));\n  else if (child instanceof Node) parent.append(child);\n  else for (const item of child) append(parent, item);\n}\nfunction fill(element, attributes, children) {\n  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));\n  append(element, children);\n  return element;\n}\nfunction el(tag, attributes, ...children) {\n  return fill(document.createElement(tag), attributes, children);\n}\nfunction svg(tag, attributes, ...children) {\n  return fill(document.createElementNS(\"http://www.w3.org/2000/svg\", tag), attributes, children);\n}\nvar muted = (text) => el(\"p\", { class: \"muted\" }, text);\nfunction sentence(text) {\n  return codeRuns(text).map((run, index) => index % 2 ? el(\"code\", {}, run) : run);\n}\nfunction explanation({ verdict }, text) {\n  return verdict === \"ERROR\" ? sentence(text) : text;\n}\nfunction part(title, ...content) {\n  return el(\"div\", { class: \"part\" }, el(\"h4\", {}, title), content);\n}\nfunction bullets(texts) {\n  const items = texts.filter(Boolean).map((text) => el(\"li\", {}, text));\n  return items.length > 0 && el(\"ul\", {}, items);\n}\nfunction tick(passed) {\n  const attributes = {\n    class: passed ? \"good\" : \"bad\",\n    role: \"img\",\n    \"aria-label\": passed ? \"passed\" : \"failed\"\n  };\n  return el(\"span\", attributes, passed ? \"\\u2713\" : \"\\u2717\");\n}\nfunction block(value, kind = \"code\") {\n  const text = typeof value === \"string\" ? value : JSON.stringify(value, null, 2);\n  if (text === \"\") return muted(\"Empty.\");\n  if (text.length <= MOST_SHOWN) return el(\"pre\", { class: kind }, text);\n  const start = text.slice(0, MOST_SHOWN).replace(/[\\ud800-\\udbff]$/, \"\");\n  const shown = el(\"pre\", { class: kind, tabindex: -1 }, `${start}\\u2026`);\n  const more = el(\"button\", { type: \"button\" }, `Show all ${number(text.length)} characters`);\n  more.addEventListener(\"click\", () => {\n    shown.textContent = printable(text);\n    shown.focus({ preventScroll: true });\n    more.remove();\n  });\n  return [shown, more];\n}\nfunction fold(attributes, summary, build, isOpen = false) {\n  const details = el(\"details\", attributes, el(\"summary\", {}, summary));\n  const complete = () => {\n    if (details.children.length === 1) details.append(el(\"div\", { class: \"body\" }, build()));\n  };\n  details.addEventListener(\"toggle\", complete);\n  details.open = isOpen;\n  if (isOpen) complete();\n  return details;\n}\nfunction choice(group, label, isChosen, onChoose) {\n  const input = el(\"input\", { type: \"radio\", name: group });\n  input.checked = isChosen;\n  input.addEventListener(\"change\", onChoose);\n  return el(\"label\", {}, input, el(\"span\", {}, label));\n}\nvar xOf = (percent) => CHART_MARGIN + percent * 1.84;\nvar tallyOf = (rate) => rate ? `${rate.passed}/${rate.trials}` : \"n/a\";\nvar rateText = (rate) => `${tallyOf(rate)} ${rate.ofChecks ? \"checks held\" : \"passed\"}, 95% interval ${rate.low} to ${rate.high}%`;\nfunction interval(side, from, at, to, y) {\n  const marker = side === \"base\" ? svg(\"circle\", { cx: at, cy: y, r: 4 }) : svg(\"path\", { d: `M${at} ${y - 5}l5 5-5 5-5-5z` });\n  return svg(\"g\", { class: side }, svg(\"line\", { x1: from, x2: to, y1: y, y2: y }), marker);\n}\nfunction rateChart(rates) {\n  const sides = [\"base\", \"head\"].flatMap((side) => rates[side] ? { side, ...rates[side] } : []);\n  const label = sides.map((rate) => `${rate.side} ${rateText(rate)}`).join(\"; \") || \"no trials\";\n  return svg(\n    \"svg\",\n    { class: \"chart\", viewBox: \"0 0 200 36\", role: \"img\", \"aria-label\": label },\n    svg(\"title\", {}, label),\n    [0, 50, 100].map((at) => svg(\"line\", { class: \"grid\", x1: xOf(at), x2: xOf(at), y1: 0, y2: 36 })),\n    sides.map(({ side, passed, trials, low, high }) => {\n      const percent = Math.round(100 * passed / trials);\n      return interval(side, xOf(low), xOf(percent), xOf(high), side === \"base\" ? 10 : 26);\n    })\n  );\n}\nfunction chartKey() {\n  const sample = (side) => svg(\"svg\", { class: \"sample\", viewBox: \"0 0 34 12\", \"aria-hidden\": true }, interval(side, 0, 17, 34, 6));\n  return [\"Pass rate and 95% interval:\", sample(\"base\"), \"base\", sample(\"head\"), \"head\"];\n}\n\n// case-detail.ts\nvar SIDES = { base: \"Base\", head: \"Head\", control: \"Control, without the target\" };\nvar LINE_KINDS = { \"+\": \"added\", \"-\": \"removed\", \"!\": \"changed\" };\nvar FAULTS = {\n  \"no-mock\": \"no mock\",\n  \"unknown-tool\": \"unknown tool\",\n  \"malformed-arguments\": \"malformed arguments\",\n  \"forbidden-arguments\": \"forbidden arguments\"\n};\nfunction stepView({ tool, input, result, error, fault }) {\n  const summary = [\n    el(\"code\", {}, tool),\n    (fault || error !== void 0) && el(\"span\", { class: \"bad\" }, ` ${FAULTS[fault ?? \"\"] ?? \"error\"}`),\n    input && el(\"span\", { class: \"muted\" }, ` ${input.slice(0, 120)}`)\n  ];\n  const recorded = (json) => json === void 0 ? muted(\"Not recorded.\") : block(JSON.parse(json));\n  return fold({ class: \"step\" }, summary, () => [\n    part(\"Tool\", block(tool)),\n    part(\"Arguments\", recorded(input)),\n    error !== void 0 && part(\"Error\", block(error)),\n    (result !== void 0 || error === void 0) && part(\"Result\", recorded(result))\n  ]);\n}\nfunction turnView({ input, steps, output }, index, turns) {\n  return [\n    part(turns.length > 1 ? `User, turn ${index + 1}` : \"User\", block(input, \"prose\")),\n    part(\"Steps\", steps.length > 0 ? steps.map(stepView) : muted(\"No tool was called.\")),\n    part(\"Answer\", block(output, \"prose answer\"))\n  ];\n}\nfunction checkView({ label, passed, explanations, judged }) {\n  const repeatsJudge = (text) => judged && text.startsWith(\"The judge gave \") && text.endsWith(judged.reason);\n  const reasons = explanations.filter((text) => !repeatsJudge(text));\n  const score = judged && muted([\"Judge: \", el(\"b\", {}, `${Number(judged.score.toFixed(2))}/5`), \" \", judged.reason]);\n  return el(\"li\", {}, tick(passed), el(\"div\", {}, label, score, reasons.map(muted)));\n}\nfunction haltView({ kind, message, error }) {\n  const traceback = error?.traceback && fold({ class: \"step\" }, error.type, () => block(error.traceback));\n  return part(`Halted: ${kind}`, block(message, \"prose halt\"), traceback);\n}\nfunction trialView({ turns, skills, files = {}, halt, verify, checks, notes, figures }) {\n  const written = Object.entries(files).map(\n    ([path, text]) => fold({ class: \"step\" }, el(\"code\", {}, path), () => block(text))\n  );\n  return el(\n    \"div\",\n    { class: \"trial\" },\n    skills && skills.length > 0 && part(\"Skills activated\", el(\"code\", {}, skills.join(\", \"))),\n    turns.map(turnView),\n    halt && haltView(halt),\n    written.length > 0 && part(\"Files written\", written),\n    verify && part(`Verify command: exit ${verify.exitCode}`, block(verify.output)),\n    checks.length > 0 && part(\"Checks\", el(\"ul\", { class: \"checks\" }, checks.map(checkView))),\n    notes.length > 0 && part(\"Notes\", bullets(notes.map(sentence))),\n    muted(figures)\n  );\n}\nfunction sideView(item, side) {\n  const trials = item.trials[side];\n  const wanted = side === \"base\" || side === \"head\" && [\"passed\", \"fixed\"].includes(item.status);\n  const critical = side === \"head\" && item.criticalMiss !== void 0 ? trials[item.criticalMiss] : void 0;\n  const first = critical ?? trials.find(({ passed }) => passed === wanted) ?? trials[0];\n  if (!first) return void 0;\n  const firstIndex = trials.indexOf(first);\n  const shown = el(\"div\", {}, trialView(first));\n  const choices = trials.map(\n    (trial, index) => choice(\n      `${side} ${item.link}`,\n      [String(index + 1), tick(trial.passed)],\n      index === firstIndex,\n      () => shown.replaceChildren(trialView(trial))\n    )\n  );\n  const top = [\n    el(\"h3\", {}, SIDES[side]),\n    item.rates[side] && muted(rateText(item.rates[side])),\n    el(\"div\", { class: \"choices\", role: \"radiogroup\", \"aria-label\": \"Trial\" }, choices)\n  ];\n  const attributes = { class: \"side\", role: \"group\", \"aria-label\": SIDES[side] };\n  return el(\"div\", attributes, el(\"div\", { class: \"side-top\" }, top), shown);\n}\nfunction diffView({ title, lines }) {\n  const rows2 = lines.map((runs) => {\n    const sign = runs[0]?.charAt(0) ?? \"\";\n    const words = runs.map(\n      (run, index) => index % 2 && run ? el(sign === \"-\" ? \"del\" : \"ins\", {}, run) : run\n    );\n    return el(\"div\", { class: LINE_KINDS[sign] ?? \"same\" }, words);\n  });\n  return part(title, el(\"div\", { class: \"diff\" }, rows2));\n}\nfunction caseDetail(item) {\n  const { explanations, flags, remarks, notes, diffs, command } = item;\n  const link = el(\"a\", { href: `#${item.link}` }, `${item.suite}:${item.line}`);\n  const sides = [\"base\", \"head\", \"control\"].map((side) => sideView(item, side));\n  const scores = item.scores.map(([name, score]) => el(\"div\", {}, el(\"dt\", {}, name), el(\"dd\", {}, score)));\n  return [\n    muted([link, ` \\xB7 ${item.target} \\xB7 ${item.evidence}`]),\n    bullets([\n      ...explanations.map((text) => explanation(item, text)),\n      ...[...flags, ...remarks, ...notes].map(sentence)\n    ]),\n    el(\"div\", { class: \"causes\" }, diffs.map(diffView)),\n    sides.some(Boolean) ? el(\"div\", { class: \"sides\" }, sides) : muted(\"No trial finished.\"),\n    el(\"dl\", { class: \"scores\" }, scores),\n    command && part(\"Run it again\", block(command))\n  ];\n}\n\n// search.ts\nvar searchTexts = /* @__PURE__ */ new Map();\nfunction searchTextOf({ name, suite, target, explanations, flags, notes, trials }) {\n  const said = [...trials.base, ...trials.head].flatMap(({ turns }) => turns).flatMap(({ input, steps, output }) => [input, output, ...steps.map(({ tool }) => tool)]);\n  return [name, suite, target, ...explanations, ...flags, ...notes, ...new Set(said)].join(\" \").toLowerCase();\n}\nfunction mentions(item, term) {\n  const text = searchTexts.get(item) ?? searchTextOf(item);\n  searchTexts.set(item, text);\n  return text.includes(term);\n}\nfunction searchCases(cases2, search2) {\n  const terms = search2.toLowerCase().split(/\\s+/).filter(Boolean);\n  const whole = terms.join(\" \");\n  const rankOf = (item) => {\n    const name = item.name.toLowerCase();\n    if (name === whole || name.endsWith(`/${whole}`)) return 0;\n    return terms.every((term) => name.includes(term)) ? 1 : 2;\n  };\n  const found2 = cases2.filter((item) => terms.every((term) => mentions(item, term)));\n  return whole === \"\" ? found2 : found2.sort((a, b) => rankOf(a) - rankOf(b));\n}\n\n// case-list.ts\nvar PAGE_SIZE = 100;\nvar byId = (id) => document.getElementById(id);\nvar search = byId(\"search\");\nvar cases = unpack(JSON.parse(byId(\"data\").textContent));\nvar filters = new Map([\n  [WHOLE_LIST.status, () => true],\n  ...cases.map(({ status }) => [status, (item) => item.status === status]),\n  [\"flagged\", (item) => item.verdict === \"FLAG\"],\n  [\"steps changed\", (item) => item.stepsChanged]\n]);\nvar opened = /* @__PURE__ */ new Set();\nvar view = { ...WHOLE_LIST };\nvar found = [];\nvar rows = /* @__PURE__ */ new Map();\nvar cursor;\nfunction record(kind) {\n  const address = addressOf(view);\n  if (address === (location.hash || \"#\")) return;\n  if (kind && history.state === kind) history.replaceState(kind, \"\", address);\n  else history.pushState(kind, \"\", address);\n}\nfunction onToggle(item, isOpen) {\n  if (isOpen === opened.has(item)) return;\n  if (isOpen) opened.add(item);\n  else opened.delete(item);\n  view.current = [...opened].findLast((other) => rows.has(other));\n  record();\n}\nfunction hintOf(item) {\n  const [[miss], [flag]] = [item.explanations, item.flags];\n  if (miss !== void 0) return explanation(item, miss.slice(0, 300));\n  if (flag !== void 0) return sentence(flag.slice(0, 300));\n  return item.stepsChanged ? \"Its steps changed.\" : item.suite;\n}\nfunction caseRow(item) {\n  const { base, head } = item.rates;\n  const name = el(\"b\", {}, item.name, item.request && `: ${item.request.slice(0, 80)}`);\n  const summary = [\n    el(\"span\", { class: `badge ${item.verdict}` }, item.status + (item.flags.length > 0 ? \", flagged\" : \"\")),\n    el(\"span\", { class: \"title\" }, name, el(\"span\", { class: \"muted\" }, hintOf(item))),\n    el(\"span\", { class: \"tallies\", \"aria-hidden\": true }, `base ${tallyOf(base)}\nhead ${tallyOf(head)}`),\n    rateChart(item.rates)\n  ];\n  const row = fold({ class: \"case\" }, summary, () => caseDetail(item), opened.has(item));\n  row.addEventListener(\"toggle\", () => row.isConnected && onToggle(item, row.open));\n  row.addEventListener(\"focusin\", () => {\n    cursor = item;\n  });\n  return row;\n}\nfunction findCases() {\n  found = searchCases(cases.filter(filters.get(view.status) ?? Boolean), view.search);\n}\nfunction showPage(page) {\n  view.page = Math.max(0, Math.min(page, Math.ceil(found.length / PAGE_SIZE) - 1));\n  const start = view.page * PAGE_SIZE;\n  rows = new Map(found.slice(start, start + PAGE_SIZE).map((item) => [item, caseRow(item)]));\n  if (view.current && !rows.has(view.current)) view.current = void 0;\n  cursor = void 0;\n  const isPaged = found.length > PAGE_SIZE;\n  const range = isPaged ? `${number(start + 1)}\\u2013${number(start + rows.size)} of ` : \"\";\n  byId(\"cases\").replaceChildren(\n    ...rows.size > 0 ? rows.values() : [muted(\"No case matches these filters.\")]\n  );\n  byId(\"shown\").textContent = `${range}${number(found.length)} ${found.length === 1 ? \"case\" : \"cases\"}`;\n  byId(\"missing\").hidden = true;\n  byId(\"pages\").hidden = !isPaged;\n  byId(\"previous\").disabled = view.page === 0;\n  byId(\"next\").disabled = start + PAGE_SIZE >= found.length;\n}\nfunction filterBy(change) {\n  Object.assign(view, change);\n  findCases();\n  showPage(0);\n  record(\"search\" in change ? \"search\" : void 0);\n}\nfunction statusChoices() {\n  return [...filters].map(([status, holds]) => {\n    const total = cases.filter(holds).length;\n    const label = [`${status} `, el(\"b\", {}, number(total))];\n    return total > 0 && choice(\"status\", label, status === view.status, () => filterBy({ status }));\n  });\n}\nvar pageOf = (item) => Math.floor(found.indexOf(item) / PAGE_SIZE);\nfunction focusCase(item) {\n  if (!item) return;\n  if (!rows.has(item)) {\n    showPage(pageOf(item));\n    record();\n  }\n  rows.get(item)?.querySelector(\"summary\")?.focus();\n  cursor = item;\n}\nfunction followAddress() {\n  const { view: wanted, missing } = viewAt(location.hash, cases);\n  const { current } = wanted;\n  if (view.current && !current) opened.delete(view.current);\n  view = wanted;\n  if (!cases.some(filters.get(view.status) ?? (() => false))) view.status = WHOLE_LIST.status;\n  findCases();\n  if (current && !found.includes(current)) {\n    view = { ...WHOLE_LIST, current };\n    findCases();\n  }\n  if (current) opened.add(current);\n  search.value = view.search;\n  byId(\"statuses\").replaceChildren();\n  append(byId(\"statuses\"), statusChoices());\n  showPage(current ? pageOf(current) : view.page);\n  if (current) {\n    rows.get(current)?.scrollIntoView();\n    focusCase(current);\n  } else if (missing !== void 0) {\n    byId(\"missing\").replaceChildren(el(\"span\", {}, `This report has no case \"${missing}\".`));\n    byId(\"missing\").hidden = false;\n    byId(\"browser\").scrollIntoView();\n  }\n}\nfunction onKey(event) {\n  const { key, target, ctrlKey, metaKey, altKey } = event;\n  if (ctrlKey || metaKey || altKey || ![\"/\", \"j\", \"k\"].includes(key) || target === search) return;\n  event.preventDefault();\n  if (key === \"/\") search.focus();\n  else if (!cursor) focusCase(found[view.page * PAGE_SIZE]);\n  else focusCase(found[found.indexOf(cursor) + (key === \"j\" ? 1 : -1)]);\n}\nappend(byId(\"key\"), chartKey());\nsearch.addEventListener(\"input\", () => filterBy({ search: search.value }));\nbyId(\"previous\").addEventListener(\"click\", () => focusCase(found[(view.page - 1) * PAGE_SIZE]));\nbyId(\"next\").addEventListener(\"click\", () => focusCase(found[(view.page + 1) * PAGE_SIZE]));\naddEventListener(\"keydown\", onKey);\naddEventListener(\"popstate\", followAddress);\nbyId(\"browser\").hidden = false;\nif (cases[0] && cases[0].verdict !== \"PASS\" && !location.hash.includes(\"=\")) opened.add(cases[0]);\nfollowAddress();\n";
const STYLES = "/* page.css */\n:root {\n  color-scheme: light dark;\n  --page: light-dark(#f6f7f9, #0e1116);\n  --card: light-dark(#fff, #171b22);\n  --inset: light-dark(#f1f3f6, #20262f);\n  --line: light-dark(#d3d8df, #363e4a);\n  --text: light-dark(#1b2028, #e5e9ef);\n  --muted: light-dark(#566070, #a0aab8);\n  --accent: light-dark(#0b5cc4, #79b4ff);\n  --good: light-dark(#14692f, #6fd68c);\n  --bad: light-dark(#b3202c, #ff9494);\n  --good-fill: light-dark(#e2f6e7, #15301f);\n  --bad-fill: light-dark(#fdeaea, #3a1b1f);\n  --warn-fill: light-dark(#fdf3d3, #352b10);\n  --mono:\n    ui-monospace,\n    SFMono-Regular,\n    Menlo,\n    Consolas,\n    monospace;\n}\n.PASS,\n.guarded {\n  --tone: var(--good);\n  --fill: var(--good-fill);\n}\n.FLAG,\n.unguarded {\n  --tone: light-dark(#7d5400, #eac35c);\n  --fill: var(--warn-fill);\n}\n.FAIL {\n  --tone: var(--bad);\n  --fill: var(--bad-fill);\n}\n.ERROR,\n.undecided {\n  --tone: light-dark(#6b35b8, #cba9ff);\n  --fill: light-dark(#f1e9fd, #2b2044);\n}\n* {\n  box-sizing: border-box;\n}\n[hidden] {\n  display: none !important;\n}\nbody {\n  margin: 0;\n  background: var(--page);\n  color: var(--text);\n  font: 15px / 1.45 system-ui, sans-serif;\n}\nmain {\n  max-width: 1280px;\n  margin: auto;\n  padding: 20px;\n  overflow-wrap: anywhere;\n  @media (max-width: 760px) {\n    padding: 10px;\n  }\n}\nh1 {\n  margin: 0;\n  font-size: 26px;\n}\nh2 {\n  margin: 24px 0 8px;\n  font-size: 18px;\n}\nh3 {\n  margin: 0;\n  font-size: 15px;\n}\nh4,\ndt {\n  color: var(--muted);\n  font-size: 12px;\n}\nh4 {\n  margin: 0 0 3px;\n}\np,\nul {\n  margin: 6px 0;\n}\nul {\n  padding-left: 20px;\n}\nli {\n  white-space: pre-wrap;\n}\na {\n  color: var(--accent);\n}\ncode,\nkbd,\n.code,\n.diff,\n.patch {\n  font: 13px / 1.5 var(--mono);\n}\nkbd {\n  padding: 0 5px;\n  border: 1px solid var(--line);\n  border-radius: 4px;\n}\npre {\n  margin: 0;\n  white-space: pre-wrap;\n}\nsummary,\nbutton,\nlabel {\n  cursor: pointer;\n}\nbutton,\n#search,\n.choices label > span {\n  padding: 5px 12px;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n  color: inherit;\n  font: inherit;\n}\nbutton:disabled {\n  opacity: 0.5;\n  cursor: default;\n}\n:focus-visible,\ninput:focus-visible + span {\n  outline: 2px solid var(--accent);\n  outline-offset: 1px;\n}\n.muted,\n.legend {\n  color: var(--muted);\n  font-size: 13px;\n  font-weight: normal;\n}\n.good {\n  color: var(--good);\n}\n.bad {\n  color: var(--bad);\n}\n.banner {\n  padding: 14px 20px;\n  border-left: 6px solid var(--tone);\n  border-radius: 8px;\n  background: var(--fill);\n  .muted {\n    margin: 2px 0;\n  }\n}\n.verdict {\n  color: var(--tone);\n}\n.card,\n#cases {\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--card);\n}\n.card {\n  margin-bottom: 10px;\n  padding: 12px 16px;\n}\n.badge {\n  padding: 2px 9px;\n  border-radius: 12px;\n  background: var(--fill);\n  color: var(--tone);\n  font-size: 12px;\n  font-weight: 600;\n  text-align: center;\n}\n.scores {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px 28px;\n  margin: 12px 0;\n}\ndd {\n  margin: 0;\n  font-weight: 600;\n}\n.cause {\n  margin: 8px 0;\n  padding: 10px 12px 6px;\n  h2 {\n    margin: 0;\n    font-size: 16px;\n  }\n}\n.hunk {\n  margin: 8px 0;\n  border: 1px solid var(--line);\n}\n.far > summary {\n  padding: 2px 8px;\n  background: var(--inset);\n  color: var(--muted);\n  font-size: 13px;\n}\n.blamed-for {\n  background: var(--warn-fill);\n  font: 14px / 1.9 system-ui, sans-serif;\n}\n.patch {\n  width: 100%;\n  border-collapse: collapse;\n  td {\n    padding: 0 6px;\n    vertical-align: top;\n    white-space: pre-wrap;\n  }\n  td:not(:last-child) {\n    width: calc(3ch + 12px);\n    color: var(--muted);\n    text-align: right;\n    white-space: pre;\n  }\n  td:nth-child(3) {\n    width: calc(1ch + 12px);\n  }\n}\n.diff {\n  overflow: hidden;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  div {\n    padding: 1px 8px;\n    white-space: pre-wrap;\n  }\n}\n.added {\n  background: var(--good-fill);\n}\n.removed {\n  background: var(--bad-fill);\n}\n.changed {\n  background: var(--warn-fill);\n}\ndel,\nins {\n  border-radius: 2px;\n  font-weight: bold;\n}\ndel {\n  background: light-dark(#f9bfc1, #74282f);\n  text-decoration: none;\n}\nins {\n  background: light-dark(#a9e5b8, #1d5a31);\n  text-decoration: none;\n}\nmark {\n  background: none;\n  color: inherit;\n}\n.tag {\n  float: right;\n  margin: 1px 0 1px 8px;\n  padding: 0 8px;\n  border-radius: 4px;\n  background: var(--text);\n  color: var(--card);\n  font-size: 12px;\n}\n/* cases.css */\n.filters {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 8px;\n  justify-content: space-between;\n}\n#search {\n  flex: 0 1 300px;\n  min-width: 0;\n}\n.choices {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 5px;\n  label {\n    position: relative;\n  }\n  input {\n    position: absolute;\n    inset: 0;\n    width: 100%;\n    height: 100%;\n    margin: 0;\n    opacity: 0;\n    cursor: pointer;\n  }\n  label > span {\n    display: block;\n  }\n  :checked + span {\n    border-color: var(--accent);\n    box-shadow: inset 0 -3px var(--accent);\n    @media (forced-colors: active) {\n      border-width: 3px;\n    }\n  }\n}\n.legend {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 2px 20px;\n  margin: 12px 0 4px;\n  padding-right: 13px;\n}\n#shown {\n  flex: auto;\n}\n.axis {\n  display: flex;\n  width: 200px;\n  padding-left: 4px;\n  span {\n    flex: 1;\n  }\n  :nth-child(2) {\n    text-align: center;\n  }\n  :last-child {\n    text-align: right;\n  }\n}\n.chart {\n  width: 200px;\n  height: 36px;\n}\n.sample {\n  width: 34px;\n  height: 12px;\n  margin: 0 4px 0 10px;\n  vertical-align: middle;\n}\n.grid {\n  stroke: var(--line);\n}\ng.base {\n  stroke: var(--muted);\n  stroke-width: 1.5;\n  fill: var(--card);\n  line {\n    stroke-dasharray: 3 2;\n  }\n}\ng.head {\n  stroke: var(--accent);\n  stroke-width: 2;\n  fill: var(--accent);\n}\n#cases > p {\n  padding: 8px 16px;\n}\n#pages {\n  margin-top: 10px;\n}\n.case + .case {\n  border-top: 1px solid var(--line);\n}\n.case > summary {\n  display: grid;\n  grid-template-columns: 10px 132px minmax(0, 1fr) auto 200px;\n  gap: 2px 12px;\n  align-items: center;\n  padding: 6px 12px;\n  border-radius: 7px;\n  &:hover {\n    background: var(--inset);\n  }\n  &::-webkit-details-marker {\n    display: none;\n  }\n  &::before {\n    width: 7px;\n    height: 7px;\n    border: solid var(--muted);\n    border-width: 0 2px 2px 0;\n    content: \"\";\n    rotate: -45deg;\n  }\n}\n.case[open] > summary::before {\n  rotate: 45deg;\n}\n.title .muted,\n.step > summary {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.title .muted {\n  display: block;\n}\n.tallies {\n  font: 12px / 16px var(--mono);\n  white-space: pre;\n}\n.case > .body {\n  padding: 0 16px 14px;\n}\n.part {\n  margin-top: 10px;\n}\n.causes,\n.sides {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));\n  gap: 0 12px;\n}\n.side {\n  display: grid;\n  grid-row: span 2;\n  grid-template: subgrid / minmax(0, 1fr);\n  margin-top: 14px;\n  padding: 10px 12px 4px;\n  border: 1px solid var(--line);\n  border-radius: 8px;\n}\n.side-top {\n  padding-bottom: 10px;\n  border-bottom: 1px solid var(--line);\n  p {\n    margin-top: 0;\n  }\n}\n.side label > span {\n  padding: 2px 7px;\n  font-size: 13px;\n}\n.code,\n.answer,\n.halt {\n  padding: 6px 8px;\n  border-radius: 6px;\n  background: var(--inset);\n}\n.halt {\n  background: var(--bad-fill);\n}\n.prose {\n  font: inherit;\n}\n.step {\n  margin-bottom: 4px;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  > summary {\n    padding: 3px 8px;\n  }\n  > .body {\n    padding: 0 8px 8px;\n  }\n}\n.checks,\n.checks p {\n  margin: 0;\n  padding: 0;\n}\n.checks li {\n  display: flex;\n  gap: 7px;\n  margin-bottom: 3px;\n}\n@media (max-width: 760px) {\n  #search {\n    flex-grow: 1;\n  }\n  .axis {\n    margin-left: auto;\n  }\n  .case > summary {\n    grid-template-columns: 10px minmax(0, 1fr) 200px;\n  }\n  .case > summary .badge {\n    grid-column: 2 / -1;\n    justify-self: start;\n  }\n  .title {\n    grid-column: 2 / -1;\n  }\n  .tallies {\n    grid-column: 2;\n  }\n  .case > .body {\n    padding: 0 10px 10px;\n  }\n}\n";

;// CONCATENATED MODULE: ./.bundle-src/report/html/browser/data.ts
// What page-data.ts packs into the page, and how it is unpacked. Both sides compile this file,
// so it imports nothing and uses neither the DOM nor Node.
/** A sentence in runs that alternate between text and what stood in backticks, starting with text. */
function codeRuns(sentence) {
    return sentence.split(/(?<!`)`([^`\n]+)`(?!`)/);
}
/** A value comes after its members, so the last is the whole. Equal values become one object. */
function unpack(pool) {
    const values = [];
    function assemble([keys, ...places]) {
        const members = places.map((place) => values[place]);
        if (keys === null)
            return members;
        return Object.fromEntries(values[keys].map((key, index) => [key, members[index]]));
    }
    for (const packed of pool)
        values.push(Array.isArray(packed) ? assemble(packed) : packed);
    return values.at(-1);
}

;// CONCATENATED MODULE: ./.bundle-src/report/html/markup.ts


/** HTML that we wrote. Any other value that reaches a template is text. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
function sourceOf(content) {
    if (content instanceof Markup)
        return content.source;
    if (Array.isArray(content))
        return content.map(sourceOf).join('');
    if (content === false || content === null || content === undefined)
        return '';
    return (0,core_escape/* plainText */.wh)(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}
/** Escapes every value. Put one only between tags, or in a double-quoted attribute that is no URL. */
function html(parts, ...values) {
    return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(''));
}
function list(items) {
    return items.length === 0 ? html `` : html `<ul>${items.map((item) => html `<li>${item}</li>`)}</ul>`;
}
/** A sentence of ours, with its code spans as code. */
function sentence(text) {
    return html `${codeRuns(text).map((run, index) => (index % 2 ? html `<code>${run}</code>` : run))}`;
}

;// CONCATENATED MODULE: ./.bundle-src/report/html/marked-prompt.ts
// A file as it is written, with each instruction marked and its guarding cases beside it.



const MOST_CASES = 5;
const QUOTED_LENGTH = 32;
function sign(status) {
    return html `<span class="sign ${status}" role="img" aria-label="${status}" title="${status}">${render_coverage/* MARKS */.j7[status]}</span>`;
}
function passagesOf({ parts }) {
    let line = { number: 1, pieces: [] };
    let passage = { lines: [line], instructions: [] };
    const passages = [passage];
    for (const part of parts) {
        const isBetween = typeof part === 'string';
        const texts = (isBetween ? part : part.text).split(/\r\n?|\n/);
        if (!isBetween) {
            // Scrubbing may have put one line in the place of several.
            line.number = part.startLine;
            line.pieces.push(sign(part.status));
            passage.instructions.push(part);
        }
        for (const [index, text] of texts.entries()) {
            if (index > 0) {
                line = { number: line.number + 1, pieces: [] };
                if (isBetween) {
                    passage = { lines: [], instructions: [] };
                    passages.push(passage);
                }
                passage.lines.push(line);
            }
            if (text)
                line.pieces.push(isBetween ? text : html `<mark class="${part.status}">${text}</mark>`);
        }
    }
    // The file's last line break starts no line.
    return line.pieces.length > 0 ? passages : passages.slice(0, -1);
}
function guardingCases({ text, guardedBy }, isAlone) {
    if (guardedBy.length === 0)
        return html ``;
    const names = guardedBy.map((name) => html `<span class="badge guarded">${name}</span> `);
    const rest = names.length > MOST_CASES + 1 ? names.splice(MOST_CASES) : [];
    return html `<div>${!isAlone && html `<q>${(0,core_escape/* plainLine */.h0)((0,core_escape/* clip */.$Q)(text, QUOTED_LENGTH))}</q>`}${names}${rest.length > 0 && html `<details><summary>${rest.length} more</summary>${rest}</details>`}</div>`;
}
function passageRow({ lines, instructions }) {
    const written = lines.map(({ number, pieces }) => html `<pre data-line="${number}"><span>${pieces}</span></pre>`);
    const guards = instructions.map((instruction) => guardingCases(instruction, instructions.length === 1));
    return html `<div class="passage"><div class="lines">${written}</div><div class="guards">${guards}</div></div>\n`;
}
function markedPrompt(file) {
    return html `<div class="prompt"><h4>Guarded by</h4>${passagesOf(file).map(passageRow)}</div>`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.bundle-src/report/html/shell.ts


function hashOf(source) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
}
/** Only our script and styles run, nothing is fetched, and no string can be parsed as markup. */
function securityPolicy({ styles, script }) {
    return [
        "default-src 'none'",
        `script-src ${script === undefined ? "'none'" : hashOf(script)}`,
        `style-src ${hashOf(styles)}`,
        // For the empty icon, without which a browser asks the server for one.
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
    ].join('; ');
}
/** One file that works offline. */
function documentOf(page) {
    return html `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy(page)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title}</title>
<link rel="icon" href="data:,">
<style>${new Markup(page.styles)}</style>
</head>
<body><main>
${page.body}
</main></body>
</html>
`.source;
}

;// CONCATENATED MODULE: ./.bundle-src/report/html/coverage-page.ts






function remarks(texts, title) {
    if (texts.length === 0)
        return html ``;
    return html `<aside class="banner ${title ? 'ERROR' : 'FLAG'}">${title && html `<h3>${title}</h3>`}${list(texts)}</aside>`;
}
function key() {
    const rows = Object.keys(render_coverage/* MEANINGS */.Lx).map((status) => html `<dt>${sign(status)}<mark class="${status}">${status}</mark></dt><dd>${render_coverage/* MEANINGS */.Lx[status]}</dd>`);
    return html `<dl class="key">${rows}</dl>`;
}
function fileCard(file, index) {
    return html `<details class="card file"${(0,render_coverage/* startsOpen */.qc)(file, index) && html ` open`}>
<summary><code>${file.path}</code> <span class="muted">${(0,render_coverage/* guardedText */.ug)([file])}</span></summary>
${markedPrompt(file)}</details>`;
}
function targetSection({ tool, files, notes, drafts }, isAlone) {
    // A lone file's card says all that a heading would.
    const needsHeading = !isAlone || files.length !== 1 || files[0]?.path !== tool;
    const tally = (0,schema_coverage/* instructionsOf */.Jk)(files).length > 0 && html ` <span class="muted">${(0,render_coverage/* guardedText */.ug)(files)}</span>`;
    return html `<section>${needsHeading && html `<h2>${tool}${tally}</h2>`}
${remarks(drafts ? [...notes, (0,render_coverage/* draftsText */.w6)(drafts)] : notes)}
${files.map(fileCard)}</section>`;
}
/** One file that works offline, and has no script. */
function renderCoverageHtml(coverage) {
    const { targets, errors, stop, usage } = coverage;
    const tally = (0,render_coverage/* guardedText */.ug)(targets.flatMap(({ files }) => files));
    const isCutShort = errors.length > 0 || Boolean(stop);
    return documentOf({
        title: `stepgate coverage: ${tally}`,
        styles: COVERAGE_STYLES,
        body: html `<header class="card">
<h1>${tally}</h1>
<p class="muted">stepgate coverage · ${(0,render_coverage/* trialsText */.nu)(usage)}</p>
${key()}
</header>
${remarks((0,render_coverage/* remarksOn */.rc)(coverage), isCutShort ? 'The run did not finish' : undefined)}
${targets.map((target) => targetSection(target, targets.length === 1))}`,
    });
}

// EXTERNAL MODULE: ./.bundle-src/report/render/answer.ts
var answer = __webpack_require__(45740);
// EXTERNAL MODULE: ./.bundle-src/report/render/outline.ts
var render_outline = __webpack_require__(60158);
// EXTERNAL MODULE: ./.bundle-src/report/render/phrases.ts
var phrases = __webpack_require__(80014);
// EXTERNAL MODULE: ./.bundle-src/report/unseen-text.ts
var unseen_text = __webpack_require__(10683);
;// CONCATENATED MODULE: ./.bundle-src/report/html/case-links.ts



const MOST_LINKS = 8;
/** What tells cases apart, in the order that it is tried. */
const FIELDS = [
    ['case', case_facts/* caseName */.cY],
    ['suite', ({ result }) => result.suite],
    ['target', ({ target }) => target.tool],
];
/** A link names its case, so that it holds in the next run too, and says more only where names are shared. */
function linksOf(ordered) {
    const links = new Map();
    function tellApart(alike, known, depth) {
        const field = FIELDS[depth];
        if (field && (depth === 0 || alike.length > 1)) {
            const [key, read] = field;
            for (const [value, own] of (0,collections/* groupBy */.$z)(alike, read))
                tellApart(own, { ...known, [key]: value }, depth + 1);
            return;
        }
        for (const [index, { result }] of alike.entries())
            links.set(result, String(new URLSearchParams(index > 0 ? { ...known, nth: `${index + 1}` } : known)));
    }
    tellApart(ordered, {}, 0);
    return links;
}
/** The first few of these cases, each a link. */
function caseLinks(entries, links, most = MOST_LINKS) {
    const shown = entries
        .slice(0, most)
        .map((entry, index) => html `${index > 0 && ', '}<a href="#${links.get(entry.result)}">${(0,case_facts/* caseName */.cY)(entry)}</a>`);
    return html `${shown}${entries.length > most && ` and ${entries.length - most} more`}`;
}

// EXTERNAL MODULE: ./.bundle-src/report/render/diff-lines.ts
var diff_lines = __webpack_require__(4091);
// EXTERNAL MODULE: ./.bundle-src/report/render/failure-title.ts
var failure_title = __webpack_require__(79629);
// EXTERNAL MODULE: ./.bundle-src/report/render/changed-words.ts
var changed_words = __webpack_require__(63212);
;// CONCATENATED MODULE: ./.bundle-src/report/html/prompt-diff.ts




/** Goes by each line's sign and not by the hunk's counts, which scrubbing may have made untrue. */
function readHunks(patch) {
    const hunks = [];
    let [base, head] = [0, 0];
    for (const line of patch.split(/\r?\n/)) {
        const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
        const sign = line[0];
        if (header) {
            hunks.push([]);
            [base, head] = [Number(header[1]), Number(header[2])];
        }
        else if (sign === ' ' || sign === '+' || sign === '-') {
            hunks.at(-1)?.push({ sign, text: line.slice(1), base, head });
            if (sign !== '+')
                base++;
            if (sign !== '-')
                head++;
        }
    }
    return hunks;
}
/** The runs of changed rows. */
function changedBlocks(hunk) {
    const blocks = [[]];
    for (const row of hunk) {
        if (row.sign === ' ')
            blocks.push([]);
        else
            blocks.at(-1)?.push(row);
    }
    return blocks;
}
function rowsOf({ startLine, endLine, baseText, headText }, blocks) {
    const [deleted, added] = [baseText, headText].map((text) => new Set(text === '' ? [] : text.split('\n').map((line) => line.trimEnd())));
    // A deletion is placed on a line next to it.
    const near = blocks.filter((block) => block.some(({ head }) => head >= startLine - 1 && head <= endLine + 1));
    return near.flat().filter(({ sign, head, text }) => {
        if (sign === '-')
            return deleted?.has(text.trimEnd());
        return head >= startLine && head <= endLine && added?.has(text.trimEnd());
    });
}
const KINDS = { ' ': 'same', '+': 'added', '-': 'removed' };
/** Rows that stay in sight on each side of a blamed one. */
const CONTEXT = 1;
const LONG_LINE = 400;
function markedWords(sign, runs) {
    const marked = (run) => (sign === '-' ? html `<del>${run}</del>` : html `<ins>${run}</ins>`);
    return html `${runs.map((run, index) => (index % 2 === 1 && run ? marked(run) : run))}`;
}
function blamedLine({ sign, text }, runs) {
    const shown = text.length > LONG_LINE ? (0,changed_words/* excerptOf */.z)(runs, LONG_LINE) : runs;
    const whole = shown.join('') !== text && html `<details><summary>The whole line</summary>${text}</details>`;
    return html `<span class="tag">blamed</span><mark>${markedWords(sign, shown)}</mark>${whole}`;
}
function blameText({ edit, cases }) {
    return html `<code>${(0,phrases/* placeText */.Z9)(edit.path, edit.startLine, edit.endLine)}</code> is blamed for ${cases}.`;
}
function mark(marks, rows, blamed) {
    const [deleted, added] = [rows.filter(({ sign }) => sign === '-'), rows.filter(({ sign }) => sign === '+')];
    const { base, head } = (0,changed_words/* changedWords */._)(deleted.map(({ text }) => text), added.map(({ text }) => text));
    const runs = [...base, ...head];
    for (const [index, row] of [...deleted, ...added].entries()) {
        const ends = [...(marks.get(row)?.ends ?? []), ...(row === rows.at(-1) ? [blamed] : [])];
        marks.set(row, { runs: runs[index] ?? [row.text], ends });
    }
}
function table(rows, marks) {
    const lines = rows.map((row) => {
        const { sign, text, base, head } = row;
        const { runs, ends = [] } = marks.get(row) ?? {};
        const line = runs ? blamedLine(row, runs) : text;
        const notes = ends.map((blamed) => html `<tr class="blamed-for"><td colspan="4">${blameText(blamed)}</td></tr>`);
        return html `<tr class="${KINDS[sign]}"><td>${sign !== '+' && base}</td><td>${sign !== '-' && head}</td><td>${sign}</td><td>${line}</td></tr>${notes}`;
    });
    return html `<table class="patch" aria-label="Base line, head line, change and text">${lines}</table>`;
}
/** A hunk in which each run of rows that are far from any blamed one is folded. */
function hunkView(hunk, marks) {
    const runs = [];
    for (const [index, row] of hunk.entries()) {
        const isNear = hunk
            .slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1)
            .some((other) => marks.has(other));
        if (runs.at(-1)?.isNear !== isNear)
            runs.push({ isNear, rows: [] });
        runs.at(-1)?.rows.push(row);
    }
    return runs.map(({ isNear, rows }) => isNear || rows.length === 1
        ? table(rows, marks)
        : html `<details class="far"><summary>${(0,wording/* count */.U9)(rows.length, 'other line')}</summary>${table(rows, marks)}</details>`);
}
/** A file's diff with its blamed lines marked, each edit with its own cases. The rest is folded. */
function promptDiff(patch, edits) {
    const hunks = readHunks(patch);
    const blocks = hunks.flatMap(changedBlocks);
    const marks = new Map();
    const unplaced = [];
    for (const blamed of edits) {
        const rows = rowsOf(blamed.edit, blocks);
        if (rows.length > 0)
            mark(marks, rows, blamed);
        else
            unplaced.push(html `<p>${blameText(blamed)}</p>`);
    }
    const isBlamed = (hunk) => hunk.some((row) => marks.has(row));
    const shown = hunks.filter(isBlamed).map((hunk) => html `<div class="hunk">${hunkView(hunk, marks)}</div>`);
    const others = hunks
        .filter((hunk) => !isBlamed(hunk))
        .map((hunk) => html `<div class="hunk">${table(hunk, marks)}</div>`);
    return html `${unplaced}${shown}${others.length > 0 &&
        html `<details><summary>${(0,wording/* count */.U9)(others.length, 'other hunk')}</summary>${others}</details>`}`;
}

;// CONCATENATED MODULE: ./.bundle-src/report/html/causes.ts
// The banner's account of what broke: the comment's title for each failure, and its blamed lines.








// Small enough that the first cause fits on a phone's screen. The rest of the page has it all.
const MOST = { causes: 3, edits: 2, lines: 2, characters: 200, links: 3 };
function editView(edit) {
    const rows = (0,diff_lines/* editRows */.iM)(edit, MOST.lines, MOST.characters).map(({ sign, runs }) => html `<div class="${KINDS[sign]}">${sign} ${markedWords(sign, runs)}</div>`);
    return html `<p>The edit at <code>${(0,phrases/* placeText */.Z9)(edit.path, edit.startLine, edit.endLine)}</code>:</p>
<div class="diff">${rows}</div>`;
}
function causeView(group, links) {
    const { result } = group[0];
    const { blame, blameNote } = result;
    const [miss] = (0,phrases/* missTexts */.hN)(result);
    const rest = blame.length - MOST.edits;
    return html `<div class="card cause">
<h2>${(0,failure_title/* failureTitle */.n)(group, (text, most = 80) => (0,core_escape/* clip */.$Q)(text, most))}</h2>
${miss && html `<p>${(0,core_escape/* clip */.$Q)(miss, MOST.characters)}</p>`}
${blame.slice(0, MOST.edits).map(editView)}
${rest > 0 && html `<p>And ${(0,wording/* count */.U9)(rest, 'more edit')}.</p>`}
<p>${blame.length > 0 && `${(0,phrases/* blameClaim */.o3)(group)} `}${blameNote && html `${sentence(blameNote)} `}See ${caseLinks(group, links, MOST.links)}.</p>
</div>`;
}
function causesView(failures, links) {
    const rest = failures.length - MOST.causes;
    return html `${failures.slice(0, MOST.causes).map((group) => causeView(group, links))}${rest > 0 && html `<p>And ${(0,wording/* count */.U9)(rest, 'more failure')}, among the cases below.</p>`}`;
}

// EXTERNAL MODULE: ./.bundle-src/core/json.ts
var json = __webpack_require__(79942);
// EXTERNAL MODULE: ./.bundle-src/stats/case-trials.ts
var case_trials = __webpack_require__(16310);
// EXTERNAL MODULE: ./.bundle-src/report/assemble/pass-rate.ts
var pass_rate = __webpack_require__(9042);
// EXTERNAL MODULE: ./.bundle-src/report/render/commands.ts
var commands = __webpack_require__(25696);
;// CONCATENATED MODULE: ./.bundle-src/report/html/page-data.ts









const SHORTENED = {
    cut: 'Long texts are cut, to keep this report small',
    outline: 'Arguments and results are left out and texts are cut, to keep this report small',
};
function trialData({ trace, grade, shortened }) {
    const { skills, files, halt, verify, usage, seconds } = trace;
    const { passed, scopeFit, notes } = grade;
    const turns = trace.turns.map((turn) => ({
        ...turn,
        steps: turn.steps.map(({ tool, input, result, error, fault }) => ({
            tool,
            input: JSON.stringify(input),
            result: JSON.stringify(result),
            error,
            fault,
        })),
    }));
    const checks = grade.checks.map(({ label, passed, explanations, judged }) => ({
        label,
        passed,
        explanations,
        judged,
    }));
    const figures = (0,phrases/* joinFacts */.gN)(`${Number(seconds.toFixed(2))} s`, usage && `${(0,wording/* figure */.vP)(usage.inputTokens + usage.outputTokens)} tokens`, scopeFit !== null && `ScopeFit ${scopeFit > 0 ? '+' : ''}${scopeFit}`, shortened && SHORTENED[shortened]);
    return { passed, turns, checks, notes, figures, skills, files, halt, verify };
}
/** The 95% Wilson score interval of a pass rate, from 0 to 1. Needs at least one trial. */
function wilsonInterval({ passed, trials }) {
    const square = pass_rate/* Z_95 */.U ** 2;
    const centre = (passed + square / 2) / (trials + square);
    const reach = (pass_rate/* Z_95 */.U * Math.sqrt((passed * (trials - passed)) / trials + square / 4)) / (trials + square);
    return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
function rateOf(result, side) {
    const trials = result[side]?.trials ?? 0;
    const tally = result.byAssertion ? (0,case_trials/* checksHeld */.ZH)(result.trials[side]) : result[side];
    if (!tally || tally.trials === 0)
        return null;
    // The checks of one trial tend to miss together, so the interval is only as narrow as the trials allow.
    const [low, high] = wilsonInterval({ passed: (trials * tally.passed) / tally.trials, trials });
    return { ...tally, ofChecks: result.byAssertion, low: Math.round(low * 100), high: Math.round(high * 100) };
}
function diffsOf(result) {
    const steps = (0,diff_lines/* titledSteps */.iv)(result).map(({ title, lines }) => ({
        title,
        lines: lines.map((line) => [line]),
    }));
    const edits = result.blame.map((edit) => ({
        title: (0,diff_lines/* editTitle */.d_)(edit),
        lines: (0,diff_lines/* editRows */.iM)(edit).map(({ sign, runs: [first = '', ...rest] }) => [`${sign} ${first}`, ...rest]),
    }));
    return [...steps, ...edits];
}
function caseData(report, entry, links) {
    const { target, result } = entry;
    const { line, suite, verdict, evidence, explanations, flags, notes, stepsChanged } = result;
    const { base, head, control } = result.trials;
    const change = (0,phrases/* examChangeText */.zj)(result);
    const remarks = [
        ...(0,phrases/* groundsOf */.KV)(result),
        change && `This change ${change.startsWith('marked') ? `has it ${change}` : `${change} the case`}.`,
        result.inBaselineForm && 'Shown as the baseline wrote it.',
        result.blameNote,
    ];
    return {
        link: links.get(result) ?? '',
        name: (0,case_facts/* caseName */.cY)(entry),
        request: (0,phrases/* requestOfUnnamed */.Xt)(result),
        target: target.tool,
        suite,
        line,
        status: (0,phrases/* statusText */.qS)(result),
        verdict,
        evidence,
        explanations,
        flags,
        remarks: remarks.filter((remark) => Boolean(remark)),
        notes,
        stepsChanged,
        criticalMiss: result.criticalMiss,
        rates: { base: rateOf(result, 'base'), head: rateOf(result, 'head'), control: rateOf(result, 'control') },
        trials: { base: base.map(trialData), head: head.map(trialData), control: control.map(trialData) },
        scores: phrases/* DIMENSIONS */.Yf.map(([key, label]) => [label, (0,phrases/* scoreText */.QO)(result.scores, key)]),
        diffs: diffsOf(result),
        command: verdict === 'PASS' ? undefined : (0,commands/* reproduceCommand */.nB)(report, entry),
    };
}
/** The JSON that `unpack` reads. Trials mostly repeat each other, so each distinct value is stored once. */
function pack(whole) {
    const places = new Map();
    function packed(value) {
        if (Array.isArray(value))
            return [null, ...value.map(placeOf)];
        if (!(0,json/* isObject */.Gv)(value))
            return value;
        const keys = Object.keys(value).filter((key) => value[key] !== undefined);
        return [placeOf(keys), ...keys.map((key) => placeOf(value[key]))];
    }
    function placeOf(value) {
        const json = JSON.stringify(packed(value));
        if (!places.has(json))
            places.set(json, places.size);
        return places.get(json);
    }
    placeOf(whole);
    return `[${[...places.keys()].join(',')}]`;
}
/** JSON for a script element. It holds no `<`, so nothing in it can end the element. */
function pageData(report, ordered, links) {
    const json = pack(ordered.map((entry) => caseData(report, entry, links)));
    return new Markup(json.replaceAll('<', '\\u003c'));
}

;// CONCATENATED MODULE: ./.bundle-src/report/html/page.ts














function verdictBanner(report, outline, links, name) {
    const { all, debt } = outline;
    const figures = [(0,answer/* passRateText */.di)(report), (0,answer/* fixedText */.GT)(outline), debt.length > 0 && `${(0,answer/* debtText */.X)(debt)}.`];
    const { verdict, reasons, stop, base, head, failOn, createdAt } = report;
    const advice = stop ? phrases/* STOP_ADVICE */.Q_[stop.kind] : verdict === 'ERROR' && phrases/* ERROR_ADVICE */.se;
    return html `<header class="banner ${verdict}">
<h1>${name}: <span class="verdict">${verdict}</span></h1>
<p><b>${(0,answer/* answerText */.yy)(report, outline)}</b></p>
${causesView(outline.failures, links)}
${list(reasons.map(sentence))}
${figures.map((text) => html `${text && html `<p>${text}</p>`}`)}
${advice && html `<p>${sentence(advice)}</p>`}
${verdict === 'FLAG' && failOn === 'flag' && html `<p>The check fails, because the policy is <code>fail_on: flag</code>.</p>`}
<p class="muted">${all.length > 0 && `${(0,phrases/* totalsText */.zF)(all)} · `}${base === null ? 'no baseline' : html `base <code>${(0,phrases/* shortSha */.Fu)(base)}</code>`} · head ${report.headIsWorkingTree && 'is the working tree on '}<code>${(0,phrases/* shortSha */.Fu)(head)}</code>${report.fromFork && ' (from a fork)'} · ${createdAt.slice(0, 16).replace('T', ' ')} UTC</p>
<p class="muted">${(0,phrases/* usageText */.tx)(report.usage)}</p>
</header>`;
}
function listSection(title, items) {
    if (items.length === 0)
        return html ``;
    return html `<section><h2>${title}</h2><div class="card">${list(items)}</div></section>`;
}
function blameSection({ targets }, ordered, links) {
    const blamed = ordered.flatMap((entry) => entry.result.blame.map((edit) => ({ ...entry, edit })));
    const cards = targets.flatMap((target) => target.diffs.map(({ path, patch }) => {
        const own = blamed.filter((entry) => entry.target === target && entry.edit.path === path);
        const edits = [...(0,collections/* groupBy */.$z)(own, ({ edit }) => (0,render_outline/* blameKey */.tX)(edit)).values()].map((entries) => ({
            edit: entries[0].edit,
            cases: caseLinks(entries, links),
        }));
        return html `<div class="card"><h3><code>${path}</code></h3>${promptDiff(patch, edits)}</div>`;
    }));
    return cards.length === 0 ? html `` : html `<section id="blame"><h2>Blamed edits</h2>${cards}</section>`;
}
function targetCard(target) {
    const { tool, type, change, verdict, confidence, flags, recommendation } = target;
    const figures = [
        ...phrases/* DIMENSIONS */.Yf.map(([key, name]) => [name, (0,phrases/* bothScoresText */.AI)(target, key)]),
        ['Lift', (0,phrases/* liftText */.VJ)(target)],
    ];
    const findings = [
        ...target.weaknesses.map((text) => html `<b>Weak:</b> ${sentence(text)}`),
        ...target.strengths.map((text) => html `<b>Strong:</b> ${sentence(text)}`),
    ];
    return html `<div class="card">
<h3><span class="badge ${verdict}">${verdict}</span> <code>${tool}</code> <span class="muted">${type}, ${change}${confidence === 'smoke-set' && ', smoke set'}</span></h3>
<dl class="scores">${figures.map(([name, value]) => html `<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${target.unseen && html `<p>${(0,unseen_text/* unseenText */.k)(target)}</p>`}
${!flags.includes(recommendation) && !target.untested && html `<p>${sentence(recommendation)}</p>`}
${list(flags.map((flag) => html `<b>Flag:</b> ${sentence(flag)}`))}
${findings.length > 0 && html `<details><summary>Strengths and weaknesses</summary>${list(findings)}</details>`}
</div>`;
}
function targetsSection({ targets }) {
    if (targets.length === 0)
        return html ``;
    return html `<section><h2>Targets</h2>${targets.map(targetCard)}
<p class="muted">Scores run from 0 to 5, and ScopeFit from −2 to +2; n/a was not measured, and an arrow leads from base to head. Lift is the pass rate with the target, less the rate without it.</p></section>`;
}
function notesSection({ flags, notes, broadDrops }) {
    const drops = broadDrops.map((drop) => {
        const found = drop.proved
            ? (0,phrases/* dropText */.$Y)(drop)
            : `Fresh rounds proved no broad drop: base ${(0,phrases/* tallyText */.Wl)(drop.base)}, head ${(0,phrases/* tallyText */.Wl)(drop.head)}.`;
        return html `<b>${drop.suite ?? 'All suites'}:</b> ${found}`;
    });
    return listSection('Notes', [
        ...drops,
        ...flags.map((flag) => html `<b>Flag:</b> ${sentence(flag)}`),
        ...notes.map(sentence),
    ]);
}
function casesSection(data) {
    return html `<section><h2>Cases</h2>
<noscript><p>The cases need JavaScript. EVAL-REPORT.md and report.json list them too.</p></noscript>
<div id="browser" hidden>
<div class="filters">
<div id="statuses" class="choices" role="radiogroup" aria-label="Status"></div>
<input id="search" type="search" aria-label="Filter by text" placeholder="Filter by name, tool or text">
</div>
<div class="legend"><span id="shown" role="status"></span><span id="key"></span><span class="axis" aria-hidden="true"><span>0</span><span>50</span><span>100%</span></span></div>
<p id="missing" class="bad" role="alert" hidden></p>
<div id="cases"></div>
<nav id="pages" aria-label="Pages of cases"><button id="previous" type="button">Previous</button> <button id="next" type="button">Next</button></nav>
<p class="muted"><kbd>/</kbd> filter · <kbd>j</kbd> <kbd>k</kbd> next and previous case · <kbd>Enter</kbd> open · <kbd>←</kbd> <kbd>→</kbd> choose a status or a trial</p>
</div></section>
<script id="data" type="application/json">${data}</script>
<script type="module">${new Markup(SCRIPT)}</script>`;
}
/** One file that works offline. `name` is the gate's. */
function renderHtml(report, { name }) {
    const outline = (0,render_outline/* outlineOf */.W4)(report);
    const ordered = (0,phrases/* gravestFirst */.Ln)(outline.all);
    const links = linksOf(ordered);
    const banned = outline.banned.map((entry) => html `<b>${(0,case_facts/* caseName */.cY)(entry)}</b> called <code>${entry.call.tool}</code> ${(0,phrases/* bannedText */.iX)(entry.call, entry.result)}`);
    const problems = report.problems.map((problem) => html `<b>${problem.severity}</b> ${sentence((0,errors/* formatProblem */.Vw)(problem))}`);
    const body = html `${verdictBanner(report, outline, links, name)}
${listSection('Banned calls', banned)}
${listSection('Problems in files', problems)}
${blameSection(report, ordered, links)}
${ordered.length > 0 && casesSection(pageData(report, ordered, links))}
${targetsSection(report)}
${notesSection(report)}`;
    return documentOf({ title: `${name}: ${report.verdict}`, styles: STYLES, script: SCRIPT, body });
}

// EXTERNAL MODULE: ./.bundle-src/report/render/comment.ts + 4 modules
var comment = __webpack_require__(23296);
// EXTERNAL MODULE: ./.bundle-src/report/render/markdown.ts
var markdown = __webpack_require__(59447);
;// CONCATENATED MODULE: ./.bundle-src/report/render/eval-report.ts






const COLUMNS = ['Case', 'Trigger', 'TaskCompl', 'ToolCorr', 'Effic', 'ScopeFit', 'Regression'];
const eval_report_list = (texts, lead = '') => texts.filter((text) => text.trim() !== '').map((text) => (0,markdown/* bullet */.xE)(text, lead));
function header(report, title, cases) {
    const baseline = report.base === null ? 'none' : (0,markdown/* code */.aY)((0,phrases/* shortSha */.Fu)(report.base));
    const date = (0,markdown/* prose */.CS)(report.createdAt.slice(0, 10));
    return (0,markdown/* paragraphs */.qN)(`# EVAL-REPORT — ${title} — ${date}`, `- Baseline: ${baseline}   Golden cases: ${cases}`);
}
/** The rubric gives Regression a number, so here its meaning stands beside it. */
function scoreCell(scores, dimension) {
    const { regression } = scores;
    if (dimension !== 'regression' || regression === null)
        return (0,phrases/* scoreText */.QO)(scores, dimension);
    return `${regression} (${regression === 0 ? 'regressed' : 'no regression'})`;
}
function scoreTable({ cases, scores, baseScores }) {
    const cells = (of) => phrases/* DIMENSIONS */.Yf.map(([key]) => scoreCell(of, key));
    const rows = cases.map((item) => [(0,markdown/* code */.aY)(item.name), ...cells(item.scores)]);
    const baseline = baseScores ? [['**Baseline**', ...cells(baseScores)]] : [];
    return (0,markdown/* tableLines */.oW)([COLUMNS, ...rows, ['**All cases**', ...cells(scores)], ...baseline]).join('\n');
}
/** A target can pass in a run that does not, and its section must not hide that. */
function runVerdict({ verdict, reasons }, target) {
    if (verdict === target.verdict && verdict !== 'ERROR')
        return false;
    return (0,markdown/* paragraphs */.qN)(`The whole run is ${verdict}:`, eval_report_list((0,phrases/* firstOf */.Ku)(reasons, 5)).join('\n'));
}
function eval_report_targetSection(report, target) {
    const { tool, type, cases, confidence, verdict } = target;
    const { banned, debt } = (0,render_outline/* outlineOf */.W4)({ ...report, targets: [target] });
    const calls = banned.map((entry) => `${(0,case_facts/* caseName */.cY)(entry)} called ${entry.call.tool} ${(0,phrases/* bannedText */.iX)(entry.call, entry.result)}`);
    const findings = [
        ...eval_report_list(target.strengths, '**Strength:** '),
        ...eval_report_list(target.weaknesses, '**Weakness:** '),
        ...eval_report_list(calls, '**Banned call:** '),
        ...eval_report_list(debt.length > 0 ? [`${(0,answer/* debtText */.X)(debt)}.`] : []),
    ];
    return (0,markdown/* paragraphs */.qN)(header(report, `${(0,markdown/* code */.aY)(tool)} (${type})`, `${cases.length} (${confidence})`), '## Scores (0–5)', scoreTable(target), 'ScopeFit runs from −2 to +2, and 0 is best. n/a was not measured.', `Lift over the control: ${(0,phrases/* liftText */.VJ)(target)}.`, (0,answer/* passRateText */.di)(target), `## Verdict: ${verdict}`, runVerdict(report, target), '## Strengths / Weaknesses', findings.join('\n') || 'None found.', '## Recommendation', (0,markdown/* prose */.CS)(target.recommendation, 2000) || 'None.');
}
function emptySection(report) {
    const { verdict, reasons, problems, stop } = report;
    const advice = verdict === 'PASS' ? 'No change is needed.' : 'Review the reasons under the verdict.';
    return (0,markdown/* paragraphs */.qN)(header(report, 'no target', '0'), '## Scores (0–5)', 'No case was run.', `## Verdict: ${verdict}`, eval_report_list([...new Set([...reasons, ...problems.map(errors/* formatProblem */.Vw)])]).join('\n'), '## Strengths / Weaknesses', 'Nothing was evaluated.', '## Recommendation', stop ? phrases/* STOP_ADVICE */.Q_[stop.kind] : advice);
}
/** EVAL-REPORT.md: one whole report for each target, then what concerns them all. */
function renderEvalReport(report) {
    const sections = report.targets.map((target) => eval_report_targetSection(report, target));
    const notes = eval_report_list([...report.flags, ...report.notes]).join('\n');
    return `${(0,markdown/* paragraphs */.qN)(sections.join('\n\n') || emptySection(report), notes && '**Notes on the run**', notes)}\n`;
}

// EXTERNAL MODULE: ./.bundle-src/schema/exit-code.ts
var exit_code = __webpack_require__(11628);
;// CONCATENATED MODULE: ./.bundle-src/report/render/junit.ts










const RUN_SUITE = 'stepgate';
function caseTest(report, entry) {
    const { result } = entry;
    const { name, suite, line, status, verdict, evidence } = result;
    const [cause, ...causes] = [...(0,phrases/* groundsOf */.KV)(result), ...result.explanations, ...result.flags];
    const lines = [
        `${(0,phrases/* statusText */.qS)(result)} (${evidence})${cause === undefined ? '' : `: ${cause}`}`,
        ...causes,
        ...(0,render_outline/* bannedCallsOf */.v6)(entry).map((call) => `It called ${call.tool} ${(0,phrases/* bannedText */.iX)(call, result)}`),
        ...(0,diff_lines/* titledSteps */.iv)(result).flatMap((diff) => [`${diff.title}:`, ...diff.lines]),
        ...result.blame.flatMap((edit) => [`${(0,diff_lines/* editTitle */.d_)(edit)}:`, ...(0,diff_lines/* editLines */.SA)(edit)]),
        ...(result.blameNote ? [result.blameNote] : []),
        ...result.notes,
        ...(verdict === 'PASS' ? [] : [`Run it again: ${(0,commands/* reproduceCommand */.nB)(report, entry)}`]),
    ];
    const seconds = (0,collections/* sum */.cz)(result.trials.head.map(({ trace }) => trace.seconds));
    return { suite, name, verdict, type: status, lines, file: suite, line, seconds };
}
/** What bears on the verdict but belongs to no case. */
function runTests({ stop, verdict, broadDrops, problems, targets, flags }) {
    const tests = [];
    const add = (name, verdict, type, lines) => {
        tests.push({ suite: RUN_SUITE, name, verdict, type, lines });
    };
    // The policy may lower a run without a key to FLAG.
    const stopVerdict = verdict === 'FLAG' || stop?.afterFirstLook ? 'FLAG' : 'ERROR';
    if (stop)
        add('the run finishes', stopVerdict, stop.kind, [stop.message, phrases/* STOP_ADVICE */.Q_[stop.kind]]);
    for (const drop of broadDrops.filter(({ proved }) => proved)) {
        add(`pass rate across ${drop.suite ?? 'all suites'}`, 'FAIL', 'broad_drop', [(0,phrases/* dropText */.$Y)(drop)]);
    }
    for (const [path, own] of (0,collections/* groupBy */.$z)(problems, (problem) => problem.path)) {
        // A broken file that the change does not affect stops nothing.
        const stopped = stop?.kind === 'input' && own.some(errors/* isError */.bJ);
        add(`problems in ${path}`, stopped ? 'ERROR' : 'PASS', 'problem', own.map(errors/* formatProblem */.Vw));
    }
    for (const target of targets) {
        if (target.flags.length > 0)
            add(`flags on ${target.tool}`, 'FLAG', 'flag', target.flags);
        if (target.untested)
            add(`edit to ${target.tool}`, target.untested, 'untested', [(0,unseen_text/* unseenText */.k)(target) ?? '']);
    }
    if (flags.length > 0)
        add('flags on the run', 'FLAG', 'flag', flags);
    return tests;
}
function testStatusOf({ verdict }, report) {
    if (verdict === 'ERROR')
        return report.verdict === 'FLAG' ? 'skipped' : 'error';
    return (0,exit_code/* exitCodeOf */.F)({ verdict, failOn: report.failOn }) === 0 ? 'passed' : 'failure';
}
/** The report as test cases. A red run always has a red one. */
function testsOf(report) {
    const tests = [...runTests(report), ...(0,case_facts/* entriesOf */.Mc)(report).map((entry) => caseTest(report, entry))];
    const isRed = tests.some((test) => ['failure', 'error'].includes(testStatusOf(test, report)));
    // Many readers reject a file that holds no test.
    if (tests.length === 0 || ((0,exit_code/* exitCodeOf */.F)(report) !== 0 && !isRed)) {
        const { verdict, reasons } = report;
        tests.unshift({ suite: RUN_SUITE, name: 'verdict', verdict, type: 'verdict', lines: reasons });
    }
    return tests;
}
const MOST_MESSAGE = 500;
// libxml2, which many readers use, refuses a text node of 10 MB.
const MOST_BODY = 50_000;
/** For text that is already plain. XML forbids these two characters even as references. */
function escaped(text) {
    return text
        .replace(/[\ufffe\uffff]/g, '\ufffd')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;');
}
function attributes(values) {
    return Object.entries(values)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => ` ${key}="${escaped((0,core_escape/* plainLine */.h0)(String(value))).replaceAll('"', '&quot;')}"`)
        .join('');
}
function testElement(test, report) {
    const { suite, name, verdict, type, lines, file, line, seconds = 0 } = test;
    const status = testStatusOf(test, report);
    const start = `    <testcase${attributes({ name, classname: suite, file, line, time: seconds.toFixed(3) })}`;
    if (verdict === 'PASS' && type === 'passed' && lines.length === 1)
        return `${start}/>`;
    const body = escaped((0,core_escape/* plainText */.wh)((0,core_escape/* clip */.$Q)(lines.join('\n'), MOST_BODY)));
    const message = (0,core_escape/* clip */.$Q)(lines[0] ?? '', MOST_MESSAGE);
    const child = status === 'passed'
        ? `<system-out>${verdict === 'FLAG' ? 'FLAG: ' : ''}${body}</system-out>`
        : `<${status}${attributes({ message, type: status === 'skipped' ? undefined : type })}>${body}</${status}>`;
    return `${start}>\n      ${child}\n    </testcase>`;
}
function totals(tests, report) {
    const total = (status) => tests.filter((test) => testStatusOf(test, report) === status).length;
    return {
        tests: tests.length,
        failures: total('failure'),
        errors: total('error'),
        skipped: total('skipped'),
    };
}
/** A testsuite for each suite file, and one named `stepgate` for the run itself. */
function renderJunit(report) {
    const tests = testsOf(report);
    const timestamp = report.createdAt.slice(0, 19);
    const suites = [...(0,collections/* groupBy */.$z)(tests, ({ suite }) => suite)].flatMap(([name, own]) => {
        const time = (0,collections/* sum */.cz)(own.map(({ seconds = 0 }) => seconds)).toFixed(3);
        return [
            `  <testsuite${attributes({ name, ...totals(own, report), time, timestamp })}>`,
            ...own.map((test) => testElement(test, report)),
            '  </testsuite>',
        ];
    });
    const time = report.usage.seconds.toFixed(3);
    return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites${attributes({ name: RUN_SUITE, ...totals(tests, report), time })}>`,
        ...suites,
        '</testsuites>\n',
    ].join('\n');
}

;// CONCATENATED MODULE: ./.bundle-src/report/report-files.ts













/** The report, its targets, one target, its cases. */
const LEVELS_ABOVE_A_CASE = 4;
/** Each piece costs a write. */
const PIECE_LENGTH = 32_768;
/** The text of `JSON.stringify(value, null, 2)`, with this many levels taken apart. */
function* fragments(value, levels, newLine) {
    const isOpened = levels > 0 && typeof value === 'object' && value !== null;
    const entries = isOpened ? Object.entries(value).filter(([, item]) => item !== undefined) : [];
    if (entries.length === 0) {
        yield JSON.stringify(value, null, 2).replaceAll('\n', newLine);
        return;
    }
    const isList = Array.isArray(value);
    const inner = `${newLine}  `;
    yield isList ? '[' : '{';
    for (const [index, [key, item]] of entries.entries()) {
        yield `${index > 0 ? ',' : ''}${inner}${isList ? '' : `${JSON.stringify(key)}: `}`;
        yield* fragments(item, levels - 1, inner);
    }
    yield `${newLine}${isList ? ']' : '}'}`;
}
function* piecesOf(bounded) {
    let piece = '';
    for (const fragment of fragments(bounded, LEVELS_ABOVE_A_CASE, '\n')) {
        piece += fragment;
        if (piece.length < PIECE_LENGTH)
            continue;
        yield (0,core_escape/* escapeJson */.GO)(piece);
        piece = '';
    }
    yield `${(0,core_escape/* escapeJson */.GO)(piece)}\n`;
}
/** `plainJson` of the bounded report and a line break, in pieces, so that a large one is never held whole. */
function jsonPieces(report) {
    return piecesOf(boundTrials(report));
}
// Under GitHub's 65,535, so that whoever posts the file has room for a marker.
const COMMENT_BYTES = 65_000;
const SMOKE_FOLDER = 'smoke';
/** A plain file name that no other file has, even where letter case is ignored. */
function smokePath(fileName, taken) {
    const stem = fileName
        .replace(/(\.eval)?\.ya?ml$/, '')
        .replace(/[^\p{L}\p{N}_]+/gu, '-')
        .replace(/^-|-$/g, '')
        .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1-suite');
    // Four bytes to a character still fit a file system's 255.
    const short = [...stem].slice(-56).join('') || 'suite';
    const pathOf = (name) => `${SMOKE_FOLDER}/${name}.eval.yaml`;
    return pathOf((0,wording/* firstFree */.$K)(short, (name) => taken.has(pathOf(name).toLowerCase())));
}
function renderFiles(report, presentation) {
    const bounded = boundTrials(report);
    const files = new Map([
        ['report.json', piecesOf(bounded)],
        ['summary.json', renderSummary(report)],
        ['EVAL-REPORT.md', renderEvalReport(report)],
        ['comment.md', (0,comment/* renderComment */.w)(report, { ...presentation, maxBytes: COMMENT_BYTES })],
        ['report.html', renderHtml(bounded, presentation)],
        ['junit.xml', renderJunit(report)],
    ]);
    const taken = new Set();
    for (const { smokeSuite } of report.targets) {
        if (!smokeSuite)
            continue;
        const path = smokePath(smokeSuite.fileName, taken);
        taken.add(path.toLowerCase());
        files.set(path, smokeSuite.text);
    }
    return files;
}
/** A link of this name would send the files elsewhere. */
async function createRealFolder(path) {
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    if (stats?.isSymbolicLink())
        await (0,promises_.rm)(path);
    await (0,promises_.mkdir)(path, { recursive: true });
}
/** Creates the folder if need be, replaces an earlier report in it and leaves its other files alone. */
async function writeFiles(folder, files) {
    try {
        await (0,promises_.mkdir)(folder, { recursive: true });
        if ([...files.keys()].some((name) => name.startsWith(`${SMOKE_FOLDER}/`)))
            await createRealFolder((0,external_node_path_.join)(folder, SMOKE_FOLDER));
        for (const [name, text] of files) {
            const path = (0,external_node_path_.join)(folder, name);
            // The folder may lie in a checkout, where a link of this name would send the text elsewhere.
            await (0,promises_.rm)(path, { force: true });
            await (0,promises_.writeFile)(path, text, { flag: 'wx' });
        }
    }
    catch (error) {
        throw new errors/* InputError */.dz(`Cannot write the report to '${folder}': ${(0,errors/* messageOf */.bD)(error)}. Name a folder that you can write to.`);
    }
}
async function writeReport(folder, report, presentation) {
    await writeFiles(folder, renderFiles(report, presentation));
}
async function writeCoverage(folder, coverage) {
    const files = new Map([
        ['coverage.json', `${(0,core_escape/* plainJson */.RU)((0,schema_coverage/* coverageJson */.B4)(coverage))}\n`],
        ['report.html', renderCoverageHtml(coverage)],
    ]);
    await writeFiles(folder, files);
}


/***/ }),

/***/ 19866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ coverageJson),
/* harmony export */   Jk: () => (/* binding */ instructionsOf)
/* harmony export */ });
/* unused harmony export COVERAGE_VERSION */
const COVERAGE_VERSION = 1;
function instructionsOf(files) {
    return files.flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string'));
}
/** What `--json` prints. */
function coverageJson({ targets, ...rest }) {
    return {
        schemaVersion: COVERAGE_VERSION,
        targets: targets.map(({ files, ...target }) => ({ ...target, instructions: instructionsOf(files) })),
        ...rest,
    };
}


/***/ })

};
