export const id = 599;
export const ids = [599];
export const modules = {

/***/ 62599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: ./.bundle-src/checks/judge/material.ts
var material = __webpack_require__(59731);
// EXTERNAL MODULE: ./.bundle-src/core/json.ts
var json = __webpack_require__(79942);
// EXTERNAL MODULE: ./.bundle-src/schema/trial.ts
var trial = __webpack_require__(29602);
// EXTERNAL MODULE: ./.bundle-src/promptfoo/checks/assertion.ts
var checks_assertion = __webpack_require__(72375);
// EXTERNAL MODULE: ./.bundle-src/promptfoo/sandbox/script.ts
var script = __webpack_require__(43634);
;// CONCATENATED MODULE: ./.bundle-src/promptfoo/checks/javascript.ts


const failed = (miss) => ({ holds: false, score: 0, misses: [miss] });
/** As in promptfoo, `not-` turns round a number's verdict but not its score, and never excuses a throw. */
async function javascriptResult(assertion, output, context) {
    const { isNegated, threshold } = assertion;
    const outcome = await (0,script/* runScript */.j)((0,json/* asText */.e1)(assertion.value).trimEnd(), output, context);
    if ('thrown' in outcome)
        return failed(`The JavaScript threw ${outcome.thrown}`);
    const { value } = outcome;
    const gave = `The JavaScript gave ${JSON.stringify(value) ?? 'nothing'}`;
    if (typeof value === 'boolean') {
        const holds = value !== isNegated;
        return { holds, score: Number(holds), misses: [`${gave}.`] };
    }
    if (typeof value === 'number') {
        const passes = threshold === undefined ? value > 0 : value >= threshold;
        const needed = threshold === undefined ? '' : `, and the threshold is ${threshold}`;
        return { holds: passes !== isNegated, score: value, misses: [`${gave}${needed}.`] };
    }
    const { pass, score, reason } = (0,json/* isObject */.Gv)(value) ? value : {};
    if (typeof pass !== 'boolean' || typeof score !== 'number' || typeof reason !== 'string')
        return failed(`${gave}, but must give true, false, a number, or all of {pass, score, reason}.`);
    return {
        holds: pass !== isNegated,
        score,
        misses: [reason ? `The JavaScript said: ${reason}` : `${gave}.`],
    };
}
/** The output after each transform in turn, or the failure of one. */
async function transformed(transforms, original, context) {
    let output = original;
    for (const code of transforms) {
        const outcome = await (0,script/* runScript */.j)(code, output, {
            ...context,
            prompt: { label: (0,json/* stringAt */.bX)(context.prompt) },
        });
        const value = 'thrown' in outcome ? undefined : outcome.value;
        if (value === undefined || value === null) {
            const fault = 'thrown' in outcome ? `threw ${outcome.thrown}` : 'gave no value.';
            return { ...failed(`The transform \`${code.trim()}\` ${fault}`), isFatal: true };
        }
        output = value;
    }
    return { output };
}

// EXTERNAL MODULE: ./.bundle-src/promptfoo/checks/judged.ts
var judged = __webpack_require__(92242);
// EXTERNAL MODULE: ./.bundle-src/promptfoo/checks/label.ts
var label = __webpack_require__(77737);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./.bundle-src/core/errors.ts
var errors = __webpack_require__(83179);
// EXTERNAL MODULE: ./.bundle-src/core/patterns.ts
var patterns = __webpack_require__(95955);
// EXTERNAL MODULE: ./.bundle-src/core/wording.ts
var wording = __webpack_require__(38502);
// EXTERNAL MODULE: ./.bundle-src/promptfoo/checks/json.ts
var checks_json = __webpack_require__(39053);
;// CONCATENATED MODULE: ./.bundle-src/promptfoo/checks/plain.ts
// The assertions that need neither code nor a judge.








function normalised(text, { type, normalForm }) {
    if (type.startsWith('icontains'))
        return text.toLowerCase();
    return normalForm && (type === 'contains' || type === 'equals') ? text.normalize(normalForm) : text;
}
function matchParts(assertion, output) {
    const { type, value, isNegated } = assertion;
    const parts = (Array.isArray(value) ? value : [value]).map(json/* asText */.e1);
    const text = normalised(output, assertion);
    const found = parts.filter((part) => text.includes(normalised(part, assertion)));
    const missing = parts.filter((part) => !found.includes(part));
    const matches = type.endsWith('-any') ? found.length > 0 : missing.length === 0;
    if (found.length === 0 || missing.length === 0)
        return { matches };
    return { matches, detail: isNegated ? `It has ${(0,label/* quotedList */.p4)(found)}.` : `It lacks ${(0,label/* quotedList */.p4)(missing)}.` };
}
function matchEqual(assertion, output) {
    const { value } = assertion;
    if (typeof value !== 'string')
        return { matches: (0,external_node_util_.isDeepStrictEqual)(value, (0,json/* parseRounded */.fl)(output)) };
    if (normalised(value, assertion) === normalised(output, assertion))
        return { matches: true };
    const isClose = value.trim() === output.trim();
    return { matches: false, detail: isClose ? 'It differs only by white space at its ends.' : undefined };
}
function matchRegex(pattern, output) {
    try {
        return { matches: new RegExp(pattern).test(output) };
    }
    catch (error) {
        if (!(error instanceof SyntaxError))
            throw error;
        return { detail: `${(0,errors/* messageOf */.bD)(error)}.` };
    }
}
function matchJson(values, test) {
    const faults = values.map((value) => test?.(value));
    const matches = faults.includes(undefined);
    return { matches, detail: matches || faults.length === 0 ? undefined : `Its ${faults.at(-1)}.` };
}
function match(assertion, output, seconds, test) {
    const { type, value, threshold } = assertion;
    switch (type) {
        case 'equals':
            return matchEqual(assertion, output);
        case 'starts-with':
            return { matches: output.startsWith((0,json/* asText */.e1)(value)) };
        case 'regex':
            return matchRegex((0,json/* asText */.e1)(value), output);
        case 'is-json': {
            const parsed = (0,json/* parseRounded */.fl)(output);
            return parsed === undefined ? { matches: false, detail: 'It is not JSON.' } : matchJson([parsed], test);
        }
        case 'contains-json':
            return matchJson((0,checks_json/* objectsWithin */.m)(output), test);
        case 'levenshtein': {
            const edits = (0,mod/* distance */.Io)(output, (0,json/* asText */.e1)(value));
            return {
                matches: edits <= (threshold ?? label/* DEFAULT_DISTANCE */.cR),
                detail: `It is ${(0,wording/* count */.U9)(edits, 'edit')} away.`,
            };
        }
        case 'word-count': {
            const words = output.match(/\S+/g)?.length ?? 0;
            const { min = 0, max = Infinity } = (0,json/* objectAt */.lJ)(value);
            return {
                matches: words >= Number(min) && words <= Number(max),
                detail: `It has ${(0,wording/* count */.U9)(words, 'word')}.`,
            };
        }
        case 'latency': {
            const milliseconds = Math.round(seconds * 1000);
            return { matches: milliseconds <= (threshold ?? 0), detail: `It took ${milliseconds} ms.` };
        }
        default:
            return matchParts(assertion, output);
    }
}
/** Rejects with a TrialError when a pattern or a search takes too long. */
async function plainResult(assertion, output, seconds) {
    const { type, value, isNegated } = assertion;
    const isJson = type.endsWith('-json');
    const test = isJson && (0,json/* isObject */.Gv)(value) ? await (0,checks_json/* schemaTest */.e)(value) : undefined;
    const work = () => match(assertion, output, seconds, test);
    const found = isJson || type === 'regex' ? (0,patterns/* withinTime */.dn)(patterns/* NATIVE_REGEX_MILLISECONDS */.bz, work) : work();
    const expectation = (0,label/* expectationOf */.EV)(assertion);
    if (!found) {
        throw new errors/* TrialError */.ZD(`The check that the output ${expectation} did not finish in ${patterns/* NATIVE_REGEX_MILLISECONDS */.bz} ms. ` +
            'If it has a pattern, remove its nested repeats.', false);
    }
    const holds = found.matches === !isNegated;
    const miss = `The output ${expectation}.${found.detail ? ` ${found.detail}` : ''}`;
    return { holds, score: Number(holds), misses: [miss] };
}

;// CONCATENATED MODULE: ./.bundle-src/promptfoo/checks/similar.ts
// The assertions that compare the output's embedding with that of a text.


const MEASURES = {
    similar: (own, between, other) => between && between / Math.sqrt(own * other),
    'similar:dot': (_own, between) => between,
    'similar:euclidean': (own, between, other) => Math.sqrt(Math.max(0, own - 2 * between + other)),
};
/** The closest of the texts decides, also under `not-`. */
function similarEvaluation(assertion, output, model) {
    // Endpoints refuse to embed nothing, and promptfoo then fails the assertion either way.
    if (output.trim() === '')
        return () => ({ holds: false, score: 0, misses: ['The output is empty.'] });
    const { type, value, isNegated, threshold = label/* DEFAULT_SIMILARITY */.Yt } = assertion;
    const grader = assertion.grader;
    const isDistance = type === 'similar:euclidean';
    const texts = [output, ...[value].flat().map(json/* asText */.e1)];
    const question = {
        kind: 'own',
        key: JSON.stringify([type, threshold, isNegated, grader, texts]),
        async put() {
            const messages = texts.map((content) => ({ role: 'user', content }));
            const { dotProducts = [] } = await model.complete({ model: grader, messages });
            const [[own = 0] = [], ...others] = dotProducts;
            const measures = others.map((row, index) => MEASURES[type](own, row[0] ?? 0, row[index + 1] ?? 0));
            const score = (isDistance ? Math.min : Math.max)(...measures);
            const margin = isDistance === isNegated ? score - threshold : threshold - score;
            return { score, holds: margin >= -Number.EPSILON, reason: '' };
        },
    };
    return (ask) => {
        const { score, holds } = ask(question);
        const closeness = isDistance ? 1 / (1 + score) : score;
        const found = `Its ${isDistance ? 'distance' : 'similarity'} is ${Number(score.toFixed(3))}.`;
        return {
            holds,
            score: isNegated ? 1 - closeness : closeness,
            misses: [`${found} The output ${(0,label/* expectationOf */.EV)(assertion)}.`],
        };
    };
}

;// CONCATENATED MODULE: ./.bundle-src/promptfoo/checks/evaluate.ts
// Runs assertions on an output, and joins their results by promptfoo's rules for weights and thresholds.









/** The text or, for a reply of only tool calls, those calls as OpenAI's chat API gives them. */
function outputOf({ output, steps }) {
    const calls = steps.at(-1) ?? [];
    if (output !== '' || calls.length === 0)
        return output;
    return calls.map(({ tool, input = {} }, index) => ({
        id: `call_${index + 1}`,
        type: 'function',
        function: { name: tool, arguments: JSON.stringify(input) },
    }));
}
async function evaluateOne(assertion, { request, scope }) {
    const { type, transforms } = assertion;
    const { turns, seconds } = request.trace;
    const turn = scope.turn ?? turns.length - 1;
    const context = { ...assertion.context, prompt: turns[turn]?.input ?? '' };
    const changed = await transformed(transforms, outputOf(scope), context);
    if (!('output' in changed))
        return () => changed;
    const output = (0,json/* asText */.e1)(changed.output);
    if ((0,checks_assertion/* isSimilar */.S5)(type))
        return similarEvaluation({ ...assertion, type }, output, request.judge.model);
    if ((0,checks_assertion/* isJudged */.sL)(type)) {
        const questions = await (0,judged/* questionsFor */.Nc)({ ...assertion, type }, { input: (0,material/* showInput */.CM)(request, turn), output }, request);
        return (ask) => (0,judged/* judgedResult */.pk)(assertion, questions, ask);
    }
    const result = await (type === 'javascript'
        ? javascriptResult(assertion, changed.output, context)
        : plainResult(assertion, output, seconds));
    return () => result;
}
function joined({ threshold }, results) {
    const weights = results.reduce((sum, { weight }) => sum + weight, 0);
    const total = results.reduce((sum, { score, weight }) => sum + score * weight, 0);
    const score = weights > 0 ? total / weights : 0;
    const missed = results.filter(({ holds }) => !holds);
    const isFatal = results.some((result) => result.isFatal);
    const reasons = results.flatMap(({ judged }) => judged?.reason ?? []);
    const tally = `The weighted score is ${Math.floor(score * 100 + 1e-6) / 100}, and the threshold is ${threshold}.`;
    return {
        holds: !isFatal && (threshold === undefined ? missed.length === 0 : score >= threshold),
        score,
        isFatal,
        misses: [
            ...(threshold === undefined ? [] : [tally]),
            ...missed.map(({ label, misses }) => `Missed (${label}). ${misses.join(' ')}`),
        ],
        judged: reasons.length > 0
            ? { score: Math.min(1, Math.max(0, score)) * trial/* TOP_SCORE */.bd, reason: reasons.join(' ') }
            : undefined,
    };
}
async function evaluate(item, trial) {
    if ('members' in item) {
        const members = await Promise.all(item.members.map(async (member) => ({ member, resultOf: await evaluate(member, trial) })));
        return (ask) => joined(item, members.map(({ member, resultOf }) => ({
            ...resultOf(ask),
            weight: member.weight,
            label: (0,label/* labelOf */.Wy)(member),
        })));
    }
    const resultOf = await evaluateOne(item, trial);
    return (ask) => {
        const result = resultOf(ask);
        return item.weight === 0 && !result.isFatal ? { ...result, holds: true } : result;
    };
}


/***/ })

};
