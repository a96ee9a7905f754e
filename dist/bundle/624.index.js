export const id = 624;
export const ids = [624];
export const modules = {

/***/ 77624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./.bundle-src/core/errors.ts
var errors = __webpack_require__(83179);
// EXTERNAL MODULE: ./.bundle-src/core/escape.ts
var core_escape = __webpack_require__(38603);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./.bundle-src/core/json.ts
var json = __webpack_require__(79942);
// EXTERNAL MODULE: ./.bundle-src/core/text.ts
var core_text = __webpack_require__(54843);
// EXTERNAL MODULE: ./.bundle-src/git/git-command.ts
var git_command = __webpack_require__(82423);
;// CONCATENATED MODULE: ./.bundle-src/github/event.ts





const DEPENDABOT = 'dependabot[bot]';
const QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-\d+-/;
async function readEvent(env) {
    const name = required(env, 'GITHUB_EVENT_NAME');
    const repository = required(env, 'GITHUB_REPOSITORY');
    const [owner, repo] = repository.split('/');
    if (!owner || !repo)
        throw new errors/* InputError */.dz(`GITHUB_REPOSITORY is "${repository}"; expected owner/name.`);
    const payload = await readPayload(required(env, 'GITHUB_EVENT_PATH'));
    const sha = env.GITHUB_SHA ?? '';
    const ref = env.GITHUB_REF ?? '';
    const event = {
        name,
        owner,
        repo,
        sha,
        headSha: sha,
        isFork: false,
        headBranch: nameUnder('refs/heads/', ref),
        tag: nameUnder('refs/tags/', ref),
        defaultBranch: textAt(payload, 'repository.default_branch'),
        ...details(name, payload, repository),
    };
    if (!(0,git_command/* isObjectId */.TS)(event.headSha)) {
        throw new errors/* InputError */.dz(`The ${name} event names no head commit: found "${event.headSha}", expected a full SHA. ` +
            'Check GITHUB_SHA and the file at GITHUB_EVENT_PATH.');
    }
    return event;
}
function details(name, payload, repository) {
    const isElsewhere = (path) => textAt(payload, path)?.toLowerCase() !== repository.toLowerCase();
    if (name.startsWith('pull_request')) {
        const pull = at(payload, 'pull_request');
        return {
            headSha: textAt(pull, 'head.sha') ?? '',
            headBranch: textAt(pull, 'head.ref'),
            baseSha: commitAt(pull, 'base.sha'),
            baseBranch: textAt(pull, 'base.ref'),
            pullNumber: [at(pull, 'number'), at(payload, 'number')].find((found) => typeof found === 'number'),
            // A fork that has been deleted is null.
            isFork: at(pull, 'head.repo') !== undefined && isElsewhere('pull_request.head.repo.full_name'),
            isDependabot: textAt(pull, 'user.login') === DEPENDABOT,
            isRetargeted: at(payload, 'changes.base') !== undefined,
        };
    }
    if (name === 'workflow_run') {
        const trigger = textAt(payload, 'workflow_run.event');
        const headBranch = textAt(payload, 'workflow_run.head_branch');
        // Its `pull_requests` is not read: that is empty for a fork, or lists those of others.
        return {
            trigger,
            headBranch,
            headSha: textAt(payload, 'workflow_run.head_sha') ?? '',
            headOwner: textAt(payload, 'workflow_run.head_repository.full_name')?.split('/')[0],
            baseBranch: trigger === 'merge_group' ? QUEUE_BRANCH.exec(headBranch ?? '')?.[1] : undefined,
            isFork: isElsewhere('workflow_run.head_repository.full_name'),
        };
    }
    if (name === 'merge_group') {
        return {
            headSha: textAt(payload, 'merge_group.head_sha') ?? '',
            baseSha: commitAt(payload, 'merge_group.base_sha'),
            baseBranch: nameUnder('refs/heads/', textAt(payload, 'merge_group.base_ref') ?? ''),
        };
    }
    if (name === 'push') {
        const isDeletion = at(payload, 'deleted') === true || /^0+$/.test(textAt(payload, 'after') ?? '');
        return { baseSha: commitAt(payload, 'before'), isDeletion, isForced: at(payload, 'forced') === true };
    }
    const tag = name === 'release' ? textAt(payload, 'release.tag_name') : undefined;
    return tag ? { tag } : {};
}
function required(env, name) {
    const value = env[name];
    if (value)
        return value;
    throw new errors/* InputError */.dz(`${name} is not set. Outside GitHub Actions, use \`stepgate run\`.`);
}
async function readPayload(path) {
    try {
        return JSON.parse((0,core_text/* decodeText */.g7)(await (0,promises_.readFile)(path)));
    }
    catch (error) {
        throw new errors/* InputError */.dz(`Cannot read the event at GITHUB_EVENT_PATH (${path}): ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function nameUnder(prefix, ref) {
    return ref.startsWith(prefix) ? ref.slice(prefix.length) : undefined;
}
function at(value, path) {
    return path.split('.').reduce((inner, key) => ((0,json/* isObject */.Gv)(inner) ? inner[key] : undefined), value);
}
function textAt(value, path) {
    const found = at(value, path);
    return typeof found === 'string' && found !== '' ? found : undefined;
}
/** GitHub writes all zeros for "no commit". */
function commitAt(value, path) {
    const found = textAt(value, path);
    return found && (0,git_command/* isObjectId */.TS)(found) && /[^0]/.test(found) ? found : undefined;
}
/** The job has the repository's secrets, a write token and the default branch's cache, whoever wrote the head. */
function isPrivileged({ name }) {
    return name === 'pull_request_target' || name === 'workflow_run';
}
function isPushToDefault({ name, headBranch, defaultBranch }) {
    return name === 'push' && headBranch !== undefined && headBranch === defaultBranch;
}
/** A pull request's branch tip, which is the head that GitHub shows. */
function tipOf({ pullNumber, headSha }) {
    return pullNumber === undefined ? undefined : headSha;
}
/** GitHub treats Dependabot as a fork, since its commits bring in strangers' packages. */
function isOutsider({ isFork, isDependabot }) {
    return isFork || isDependabot === true;
}
/** A `workflow_run` event names a head, but for a fork neither its pull request nor its base. */
function lacksPullRequest({ name, isFork, trigger }) {
    return name === 'workflow_run' && (isFork || trigger?.startsWith('pull_request') === true);
}
/** Asks GitHub, because whatever the first run left behind was written by the pull request's own code. */
async function withPullRequest({ octokit, repository }, event) {
    const { headSha, headBranch, headOwner, defaultBranch } = event;
    const head = headOwner && headBranch ? `${headOwner}:${headBranch}` : undefined;
    const listed = await octokit
        .paginate(octokit.rest.pulls.list, { ...repository, state: 'open', head, per_page: 100 })
        .catch((error) => {
        throw new errors/* InputError */.dz(`Cannot look up the pull request of ${headSha}. The job needs the permission \`pull-requests\`. ` +
            `GitHub said: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const pulls = listed.filter((pull) => pull.head.sha === headSha);
    const pull = pulls.length === 1 ? pulls[0] : pulls.find(({ base }) => base.ref === defaultBranch);
    if (!pull) {
        throw new errors/* InputError */.dz(pulls.length === 0
            ? `No open pull request has the head ${headSha}, so nothing was evaluated. It was closed, or has a newer commit.`
            : `${pulls.length} open pull requests have the head ${headSha}, so its baseline is unclear. Close all but one.`);
    }
    return {
        ...event,
        pullNumber: pull.number,
        baseBranch: pull.base.ref,
        baseSha: pull.base.sha,
        isDependabot: pull.user?.login === DEPENDABOT,
    };
}

// EXTERNAL MODULE: ./.bundle-src/report/render/on-tip.ts
var on_tip = __webpack_require__(18247);
// EXTERNAL MODULE: ./.bundle-src/schema/exit-code.ts
var exit_code = __webpack_require__(11628);
// EXTERNAL MODULE: ./.bundle-src/core/collections.ts
var collections = __webpack_require__(44763);
// EXTERNAL MODULE: ./.bundle-src/core/wording.ts
var wording = __webpack_require__(38502);
// EXTERNAL MODULE: ./.bundle-src/report/case-facts.ts
var case_facts = __webpack_require__(17833);
// EXTERNAL MODULE: ./.bundle-src/report/render/diff-lines.ts
var diff_lines = __webpack_require__(4091);
// EXTERNAL MODULE: ./.bundle-src/report/render/outline.ts
var outline = __webpack_require__(60158);
// EXTERNAL MODULE: ./.bundle-src/report/render/phrases.ts
var phrases = __webpack_require__(80014);
;// CONCATENATED MODULE: ./.bundle-src/report/render/annotations.ts








const MOST_TITLE = 250;
// The runner cuts a logged message at 4,096 characters, which is also well within the API's 64 KB.
const MOST_MESSAGE = 4000;
const LEVELS = { FAIL: 'failure', ERROR: 'failure', FLAG: 'warning', PASS: 'notice' };
const GRAVITY = ['failure', 'warning', 'notice'];
/** Escaping lengthens text, so it is clipped on both sides of that. */
function titleOf(text) {
    return (0,core_escape/* clip */.$Q)((0,core_escape/* plainLine */.h0)((0,core_escape/* clip */.$Q)(text, MOST_TITLE)), MOST_TITLE);
}
function withinLimits(annotation) {
    const startLine = Math.max(1, annotation.startLine);
    const title = titleOf(annotation.title);
    const message = (0,core_escape/* clip */.$Q)((0,core_escape/* plainText */.wh)((0,core_escape/* clip */.$Q)(annotation.message, MOST_MESSAGE)), MOST_MESSAGE).trimEnd() || title;
    return { ...annotation, startLine, endLine: Math.max(startLine, annotation.endLine), title, message };
}
function remedyOf({ baseText, headText }) {
    if (baseText === '')
        return 'These lines were added. Remove them.';
    return `${headText === '' ? 'Lines were deleted here. ' : ''}The text to restore:\n\n${baseText}`;
}
function blameAnnotations(entries) {
    const blamed = entries.flatMap((entry) => entry.result.blame.map((edit) => ({ edit, result: entry.result, name: (0,case_facts/* caseName */.cY)(entry) })));
    return [...(0,collections/* groupBy */.$z)(blamed, ({ edit }) => (0,outline/* blameKey */.tX)(edit)).values()]
        .sort((a, b) => b.length - a.length)
        .map((broken) => {
        const [{ edit, result: first, name: firstName }] = broken;
        const names = (0,wording/* listOf */.c3)(broken.map(({ name, result }) => `${(0,core_escape/* clip */.$Q)(name, 100)} (${result.evidence})`));
        const why = [first.explanations[0], first.blameNote].flatMap((text) => (text ? [(0,core_escape/* clip */.$Q)(text, 400)] : []));
        return {
            path: edit.path,
            startLine: edit.startLine,
            endLine: edit.endLine,
            level: broken.some(({ result }) => result.verdict === 'FAIL') ? 'failure' : 'warning',
            title: `This edit broke ${broken.length === 1 ? firstName : (0,wording/* count */.U9)(broken.length, 'case')}`,
            message: [`Broken: ${names}.`, ...why, '', remedyOf(edit)].join('\n'),
        };
    });
}
function caseAnnotation(entry) {
    const { result } = entry;
    // A removed case's line, and perhaps its file, is gone from the head.
    const line = result.examChange === 'removed' ? 1 : result.line;
    const reasons = [...(0,phrases/* groundsOf */.KV)(result), ...(0,phrases/* firstOf */.Ku)((0,phrases/* missTexts */.hN)(result), 5)];
    const diff = (0,diff_lines/* titledSteps */.iv)(result).flatMap(({ title, lines }) => ['', `${title}:`, ...lines]);
    return {
        path: result.suite,
        startLine: line,
        endLine: line,
        level: LEVELS[result.verdict],
        title: `${(0,core_escape/* clip */.$Q)((0,case_facts/* caseName */.cY)(entry), 200)}: ${(0,outline/* passes */.WE)(result) ? 'flagged' : (0,phrases/* statusText */.qS)(result)}`,
        message: [result.evidence, ...reasons.map((reason) => (0,core_escape/* clip */.$Q)(reason, 500)), ...diff].join('\n').trim(),
    };
}
function bannedAnnotation(entry) {
    const { call, result } = entry;
    return {
        ...caseAnnotation(entry),
        level: 'warning',
        title: `${(0,core_escape/* clip */.$Q)((0,case_facts/* caseName */.cY)(entry), 200)}: a banned call`,
        message: `It called ${call.tool} ${(0,phrases/* bannedText */.iX)(call, result)}`,
    };
}
/** Gravest first, so that a publisher may keep only the first few. */
function annotationsOf(report) {
    const { all, banned } = (0,outline/* outlineOf */.W4)(report);
    const unsound = all.filter(({ result }) => result.verdict !== 'PASS');
    const problems = report.problems.map((problem) => ({
        path: problem.path,
        startLine: problem.line ?? 1,
        endLine: problem.line ?? 1,
        level: (0,errors/* isError */.bJ)(problem) ? 'failure' : 'warning',
        title: (0,errors/* isError */.bJ)(problem) ? 'Problem in this file' : 'Warning in this file',
        message: problem.message,
    }));
    return [
        ...blameAnnotations(all),
        ...unsound.filter(({ result }) => result.verdict === 'FAIL').map(caseAnnotation),
        ...problems,
        ...banned.filter(({ result }) => result.verdict !== 'FAIL').map(bannedAnnotation),
        ...unsound.filter(({ result }) => result.verdict !== 'FAIL').map(caseAnnotation),
    ]
        .filter(({ path }) => path !== '')
        .sort((a, b) => GRAVITY.indexOf(a.level) - GRAVITY.indexOf(b.level))
        .map(withinLimits);
}
/** The verdict and its cause, on one line of under 255 characters. */
function checkTitle(report) {
    const { verdict, reasons, targets } = report;
    const tools = new Set(targets.flatMap(({ bannedCalls = [] }) => bannedCalls.map(({ tool }) => tool)));
    const banned = verdict === 'PASS' && tools.size > 0 ? `The head made a banned call to ${(0,wording/* listOf */.c3)([...tools])}. ` : '';
    return titleOf(`${verdict}: ${banned}${reasons[0] ?? ''}`);
}

// EXTERNAL MODULE: ./.bundle-src/report/render/comment.ts + 4 modules
var render_comment = __webpack_require__(23296);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(11267);
;// CONCATENATED MODULE: ./.bundle-src/github/client.ts






/**
 * Cuts between characters, and marks the cut. GitHub documents most of its limits in characters but counts
 * some in bytes, so all are kept in bytes.
 */
function fitBytes(text, maxBytes) {
    if (Buffer.byteLength(text) <= maxBytes)
        return text;
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength('…')));
    return `${text.slice(0, read)}…`;
}
const REQUEST_SECONDS = 30;
const RATE_LIMIT_SECONDS = 180;
const RATE_LIMIT_RETRIES = 3;
const WRITE_ATTEMPTS = 4;
const NO_BLIND_RETRY = { request: { retries: 0 } };
/** Octokit reports timeouts and lost connections as 500. */
function statusOf(error) {
    const status = error?.status;
    return typeof status === 'number' ? status : undefined;
}
/** GitHub answers a spent limit with 403 too, which then says nothing of the token's permissions. */
function isRateLimit(error) {
    const status = statusOf(error);
    return status === 429 || (status === 403 && /rate limit/i.test((0,errors/* messageOf */.bD)(error)));
}
function isUncertainWrite(error) {
    const method = error?.request?.method;
    return (statusOf(error) ?? 0) >= 500 && method !== 'GET';
}
/** Reads the body here, since Octokit takes one that was cut off for an empty list. */
function wholeResponses(send, timeoutMs) {
    return async (url, init) => {
        const response = await send(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
        await response.clone().arrayBuffer();
        return response;
    };
}
function createGitHubClient(options) {
    const { owner, repo, secondMs = 1000, timeoutMs = REQUEST_SECONDS * 1000 } = options;
    let secondsLeft = RATE_LIMIT_SECONDS;
    const waitIfBrief = (seconds, _request, _octokit, retries) => {
        if (seconds > secondsLeft || retries >= RATE_LIMIT_RETRIES)
            return false;
        secondsLeft -= seconds;
        options.log?.(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
        return true;
    };
    const silent = () => { };
    const octokit = new (dist_src/* Octokit */.E.plugin(dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A))({
        auth: options.token,
        baseUrl: options.apiUrl.replace(/\/+$/, ''),
        userAgent: 'stepgate',
        log: { debug: silent, info: silent, warn: silent, error: silent },
        request: { fetch: wholeResponses(options.fetch ?? fetch, timeoutMs) },
        // 429 is left to the throttle, which knows how long to wait.
        retry: { retryAfterBaseValue: secondMs, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
        throttle: {
            id: (0,external_node_crypto_.randomUUID)(),
            retryAfterBaseValue: secondMs,
            onRateLimit: waitIfBrief,
            onSecondaryRateLimit: waitIfBrief,
        },
    });
    async function untilWritten(attempt) {
        for (let number = 1;; number++) {
            try {
                return await attempt(number > 1);
            }
            catch (error) {
                if (number === WRITE_ATTEMPTS || !isUncertainWrite(error))
                    throw error;
                await (0,external_node_timers_promises_.setTimeout)(2 ** number * secondMs);
            }
        }
    }
    return { octokit, repository: { owner, repo }, untilWritten };
}

;// CONCATENATED MODULE: ./.bundle-src/github/check-run.ts


function externalIdOf({ mark }) {
    return `${(0,external_node_crypto_.randomUUID)()}:${mark.blocked ? 'blocked' : 'passed'}:${mark.tag}`;
}
function readMark(run) {
    const [, outcome, tag] = run.external_id?.split(':') ?? [];
    return { blocked: outcome === 'blocked' || run.conclusion === 'failure', tag };
}
const CONCLUSIONS = { PASS: 'success', FLAG: 'neutral', FAIL: 'failure', ERROR: 'failure' };
const MAX_TITLE_BYTES = 255;
const MAX_ANNOTATION_BYTES = 64_000;
const ANNOTATIONS_PER_REQUEST = 50;
/** Writes go a second apart and count against the repository's hourly limit. */
const MAX_ANNOTATIONS = 10 * ANNOTATIONS_PER_REQUEST;
/** The output, with the batch of annotations that begins at `start`. */
function outputOf({ title, summary, annotations }, start) {
    return {
        title: fitBytes(title, MAX_TITLE_BYTES),
        summary,
        annotations: annotations.slice(start, start + ANNOTATIONS_PER_REQUEST).map((item) => ({
            path: item.path,
            start_line: Math.max(1, item.startLine),
            end_line: Math.max(1, item.startLine, item.endLine),
            annotation_level: item.level,
            title: fitBytes(item.title, MAX_TITLE_BYTES),
            message: fitBytes(item.message || item.title, MAX_ANNOTATION_BYTES),
        })),
    };
}
/** Every run of one check on a commit, and not only the latest. */
function listCheckRuns({ octokit, repository }, name, ref) {
    const query = { ...repository, ref, check_name: name, filter: 'all', per_page: 100 };
    return octokit.paginate(octokit.rest.checks.listForRef, query);
}
/** The run is created already completed, so no fault can leave it in progress. */
async function writeCheckRun(client, check) {
    const { octokit, repository } = client;
    const externalId = externalIdOf(check);
    const id = await client.untilWritten(async (isRepeat) => {
        const earlier = isRepeat ? await listCheckRuns(client, check.name, check.headSha) : [];
        const created = earlier.find((run) => run.external_id === externalId);
        if (created)
            return created.id;
        const { data } = await octokit.rest.checks.create({
            ...repository,
            name: check.name,
            head_sha: check.headSha,
            external_id: externalId,
            details_url: check.detailsUrl,
            status: 'completed',
            conclusion: CONCLUSIONS[check.verdict],
            output: outputOf(check, 0),
            ...NO_BLIND_RETRY,
        });
        return data.id;
    });
    const run = { ...repository, check_run_id: id };
    const total = Math.min(check.annotations.length, MAX_ANNOTATIONS);
    for (let sent = ANNOTATIONS_PER_REQUEST; sent < total; sent += ANNOTATIONS_PER_REQUEST) {
        await client.untilWritten(async (isRepeat) => {
            // Updates append, so a batch that arrived must not be sent twice.
            if (isRepeat && (await octokit.rest.checks.get(run)).data.output.annotations_count > sent)
                return;
            await octokit.rest.checks.update({ ...run, output: outputOf(check, sent), ...NO_BLIND_RETRY });
        });
    }
}

;// CONCATENATED MODULE: ./.bundle-src/github/sticky-comment.ts

const MAX_COMMENT_BYTES = 65_535;
const ACTIONS_BOT = 'github-actions[bot]';
function markerOf(name) {
    return `<!-- stepgate:${encodeURIComponent(name)} -->`;
}
/** `GET /user` refuses installation tokens; GraphQL answers for every kind. */
async function ownLogin({ octokit }) {
    try {
        const { viewer } = await octokit.graphql('query { viewer { login } }');
        return viewer.login;
    }
    catch {
        return ACTIONS_BOT;
    }
}
/** Anyone can paste a marker, and another workflow can quote one under the same bot's name. */
async function findOwn(client, { name, pullNumber }) {
    const { octokit, repository } = client;
    const marked = await octokit.paginate(octokit.rest.issues.listComments, { ...repository, issue_number: pullNumber, per_page: 100 }, (page) => page.data.filter((comment) => comment.body?.startsWith(markerOf(name))));
    if (marked.length === 0)
        return [];
    const login = await ownLogin(client);
    return marked
        .filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`)
        .map(({ id, body = '' }) => ({ id, body }));
}
/** Two runs that start together, or a create that lands late, can leave a second comment. */
async function removeDuplicates({ octokit, repository }, extra) {
    for (const { id } of extra) {
        // The next run tries again.
        await octokit.rest.issues.deleteComment({ ...repository, comment_id: id }).catch(() => { });
    }
}
/** False when the comment has been deleted since it was listed. */
async function update({ octokit, repository }, id, body) {
    try {
        await octokit.rest.issues.updateComment({ ...repository, comment_id: id, body, ...NO_BLIND_RETRY });
        return true;
    }
    catch (error) {
        if (statusOf(error) === 404)
            return false;
        throw error;
    }
}
function writeStickyComment(client, comment) {
    const { octokit, repository } = client;
    const opening = `${markerOf(comment.name)}\n`;
    const body = opening + comment.render(MAX_COMMENT_BYTES - Buffer.byteLength(opening));
    return client.untilWritten(async (isRepeat) => {
        const own = await findOwn(client, comment);
        if (own.length === 0 && !comment.create)
            return 'not-needed';
        // A re-run replays its old event, so only the API knows the head. It is read just before each write.
        const pull = await octokit.rest.pulls.get({ ...repository, pull_number: comment.pullNumber });
        if (pull.data.head.sha !== comment.headSha)
            return 'stale';
        for (const [index, existing] of own.entries()) {
            const isSame = existing.body.trimEnd() === body.trimEnd();
            if (!isSame && !(await update(client, existing.id, body)))
                continue;
            await removeDuplicates(client, own.slice(index + 1));
            return isSame && !isRepeat ? 'unchanged' : 'updated';
        }
        if (!comment.create)
            return 'not-needed';
        const issue = { ...repository, issue_number: comment.pullNumber };
        await octokit.rest.issues.createComment({ ...issue, body, ...NO_BLIND_RETRY });
        if (isRepeat)
            await removeDuplicates(client, (await findOwn(client, comment).catch(() => [])).slice(1));
        return 'created';
    });
}

;// CONCATENATED MODULE: ./.bundle-src/github/publish.ts









const MAX_CHECK_SUMMARY_BYTES = 65_535;
const MAX_STATUS_CHARACTERS = 140;
const STATES = ['success', 'failure', 'error'];
/** Why a write failed, and what to do about it. */
function explainRefusal(error, permission, isFork) {
    const status = statusOf(error);
    const message = (0,errors/* messageOf */.bD)(error);
    if (isRateLimit(error))
        return "GitHub's rate limit did not lift in time. Re-run the job later.";
    if (status === 401)
        return 'GitHub did not accept `github-token`. Check that it has not expired.';
    // A private repository answers 404 to a token that may not read it.
    if (status === 403 || status === 404) {
        const advice = isFork
            ? 'A pull request from a fork gets a read-only token.'
            : "Add it to the job's `permissions:`.";
        return `The token needs \`${permission}: write\`. ${advice} GitHub said: ${fitBytes(message, 200)}.`;
    }
    return `The request failed: ${fitBytes(message, 300)}.`;
}
/**
 * It differs from the check run's name, or a rule that requires one would require both. A status belongs
 * to a commit, so a pass against another base branch must not count for the default one.
 */
function contextOf(name, { baseBranch, defaultBranch }) {
    return `${name}/verdict${baseBranch && baseBranch !== defaultBranch ? ` (${baseBranch})` : ''}`;
}
/** A status has no neutral state, so it follows the exit code. The latest one counts, so a repeat is harmless. */
async function writeCommitStatus({ octokit, repository }, report, event, { name, runUrl }) {
    // GitHub refuses four-byte characters here.
    const title = checkTitle(report).replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd');
    await octokit.rest.repos.createCommitStatus({
        ...repository,
        sha: event.headSha,
        state: STATES[(0,exit_code/* exitCodeOf */.F)(report)],
        context: contextOf(name, event),
        description: (0,core_escape/* clip */.$Q)(title, MAX_STATUS_CHARACTERS),
        target_url: runUrl,
    });
}
/** Never rejects: what GitHub refuses becomes a warning, and changes no verdict. */
async function publishReport(client, report, { event, presentation, comment, check, status }) {
    const { name } = presentation;
    const { headSha, pullNumber } = event;
    const render = (maxBytes) => (0,render_comment/* renderComment */.w)(report, { ...presentation, maxBytes });
    const published = { checkWritten: false, warnings: [] };
    const write = (what, permission, request) => request().catch((error) => {
        const reason = explainRefusal(error, permission, event.isFork && !isPrivileged(event));
        published.warnings.push(`Could not write the ${what}. ${reason} The report is in the job summary.`);
    });
    // The event of a deleted branch names the default branch's commit, which was not evaluated.
    if (event.isDeletion)
        return published;
    if (status)
        await write('commit status', 'statuses', () => writeCommitStatus(client, report, event, presentation));
    if (comment && pullNumber !== undefined) {
        await write('comment', 'pull-requests', async () => {
            const isUnaffected = report.verdict === 'PASS' && report.targets.length === 0;
            const sticky = { name, pullNumber, headSha, render, create: !isUnaffected };
            published.comment = await writeStickyComment(client, sticky);
        });
    }
    if (check) {
        await write('check run', 'checks', async () => {
            await writeCheckRun(client, {
                name,
                headSha,
                verdict: report.verdict,
                title: checkTitle(report),
                summary: render(MAX_CHECK_SUMMARY_BYTES),
                annotations: annotationsOf(report),
                detailsUrl: presentation.runUrl,
                mark: { blocked: (0,exit_code/* exitCodeOf */.F)(report) !== 0, tag: event.tag ?? '' },
            });
            published.checkWritten = true;
        });
    }
    return published;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(56236);
// EXTERNAL MODULE: ./.bundle-src/schema/trial.ts
var trial = __webpack_require__(29602);
// EXTERNAL MODULE: ./.bundle-src/stats/status.ts
var stats_status = __webpack_require__(66088);
;// CONCATENATED MODULE: ./.bundle-src/report/trend.ts
// Each target's results over recent runs on the default branch.





const MOST_POINTS_A_TARGET = 20;
const MOST_POINTS = 5000;
/** A target that was renamed, or lost its suite, leaves the scoreboard after this long. */
const MAX_AGE_MS = 90 * 86_400_000;
const share = schemas/* number */.aig().min(0).max(1);
const pointSchema = schemas/* object */.Ikc({
    tool: schemas/* string */.YjP(),
    commit: schemas/* string */.YjP(),
    createdAt: schemas/* string */.YjP(),
    verdict: trial/* verdictSchema */.$D,
    cases: schemas/* number */.aig().int(),
    passRate: share.nullable(),
    debt: schemas/* number */.aig().int(),
    lift: schemas/* object */.Ikc({ head: share, control: share }).nullable(),
});
/** The points are oldest first. */
const trendSchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), points: schemas/* array */.YOg(pointSchema) });
function pointOf({ head, base, createdAt }, target) {
    const { tool, verdict, cases, passRate, lift } = target;
    // With no baseline there is no change to blame, so whatever misses is debt.
    const debt = cases.filter((item) => base === null ? !(0,stats_status/* isPassing */.WG)(item.status) && item.status !== 'error' : (0,case_facts/* isDebt */.a_)(item));
    return {
        tool,
        commit: head,
        createdAt,
        verdict,
        cases: cases.length,
        passRate: passRate?.head ?? null,
        debt: debt.length,
        lift: lift && { head: lift.head, control: lift.control },
    };
}
/** Adds a run's points, each in place of any that its commit has. A target that was not wholly evaluated gets none. */
function withRun(earlier, report) {
    const measured = report.targets.filter(({ passRate, cases }) => passRate && cases.every(({ status }) => status !== 'error'));
    const deleted = new Set(report.targets.filter(({ change }) => change === 'deleted').map(({ tool }) => tool));
    const all = [...earlier, ...measured.map((target) => pointOf(report, target))];
    const current = [...new Map(all.map((point) => [`${point.commit} ${point.tool}`, point])).values()].filter(({ tool, createdAt }) => !deleted.has(tool) && Date.parse(report.createdAt) - Date.parse(createdAt) <= MAX_AGE_MS);
    const recent = new Set([...(0,collections/* groupBy */.$z)(current, ({ tool }) => tool).values()].flatMap((own) => own.slice(-MOST_POINTS_A_TARGET)));
    return current.filter((point) => recent.has(point)).slice(-MOST_POINTS);
}

// EXTERNAL MODULE: ./.bundle-src/report/render/markdown.ts
var markdown = __webpack_require__(59447);
;// CONCATENATED MODULE: ./.bundle-src/report/render/scoreboard.ts






const HEADER = ['Target', 'Verdict', 'Cases', 'Pass rate', 'Debt', 'Lift', 'Trend'];
const BARS = '▁▂▃▄▅▆▇█';
const LEGEND = "A pass rate counts each case's first trial, and a benchmark's by its share of assertions, so it moves a little by chance.";
/** The bars run from 0 to 100%, so that noise does not look like a cliff. */
function trendText(points, row, base) {
    const rates = points.flatMap(({ passRate }) => passRate ?? []);
    const [first = 0] = rates;
    if (rates.length > 1) {
        const bars = rates.map((rate) => BARS.charAt(Math.round(rate * (BARS.length - 1)))).join('');
        return `${bars} ${(0,case_facts/* percent */.KN)(first)} → ${(0,case_facts/* percent */.KN)(rates.at(-1) ?? first)} in ${rates.length} runs`;
    }
    if (typeof base !== 'number' || row.passRate === null)
        return 'n/a';
    return `base ${(0,case_facts/* percent */.KN)(base)} → head ${(0,case_facts/* percent */.KN)(row.passRate)}`;
}
function cellsOf({ tool, verdict, cases, passRate, debt, lift }, when, trend) {
    return [
        (0,markdown/* code */.aY)(tool),
        `${verdict}${when}`,
        (0,wording/* figure */.vP)(cases),
        passRate === null ? 'n/a' : (0,case_facts/* percent */.KN)(passRate),
        (0,wording/* figure */.vP)(debt),
        lift ? (0,phrases/* changeText */.k0)(lift.control, lift.head) : 'n/a',
        trend,
    ];
}
/** This run's targets, then the latest result of each that it did not run. `points` include this run's. */
function scoreboardSection(report, points) {
    const byTool = (0,collections/* groupBy */.$z)(points, ({ tool }) => tool);
    const current = report.targets.map((target) => {
        const point = pointOf(report, target);
        return cellsOf(point, '', trendText(byTool.get(target.tool) ?? [], point, target.passRate?.base));
    });
    const earlier = [...byTool]
        .filter(([tool]) => !report.targets.some((target) => target.tool === tool))
        .map(([, own]) => {
        const latest = own.at(-1) ?? own[0];
        return cellsOf(latest, ` at ${(0,markdown/* code */.aY)((0,phrases/* shortSha */.Fu)(latest.commit))}`, trendText(own, latest));
    });
    const [titles, rule, ...rows] = (0,markdown/* tableLines */.oW)([HEADER, ...current, ...earlier]);
    return {
        noun: 'scoreboard row',
        opening: `### Scoreboard\n\n${titles}\n${rule}\n`,
        items: rows.map((full) => ({ full })),
        separator: '\n',
        closing: `\n\n${LEGEND}`,
    };
}

// EXTERNAL MODULE: ./.bundle-src/report/render/terminal.ts
var terminal = __webpack_require__(59894);
// EXTERNAL MODULE: ./.bundle-src/report/report-files.ts + 15 modules
var report_files = __webpack_require__(55819);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-src/run/scrubber.ts + 13 modules
var scrubber = __webpack_require__(37588);
;// CONCATENATED MODULE: ./.bundle-src/git/remote.ts


/** `origin` could not be reached, or did not have what was asked. */
class RemoteError extends errors/* InputError */.dz {
}
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    '--no-auto-gc',
    '--no-prune',
    '--refmap=',
];
const DEEPER = ['--deepen=32', '--deepen=512', '--unshallow'];
/** Git would wait for ever on a stalled connection. */
const GIVE_UP_WHEN_STALLED = { 'http.lowSpeedLimit': '1', 'http.lowSpeedTime': '120' };
/** Brings objects in from `origin` by SHA. It writes no ref, and never makes a full clone shallow. */
class Remote {
    git;
    history;
    credential;
    chosenSettings;
    constructor(git, history, credential) {
        this.git = git;
        this.history = history;
        this.credential = credential;
    }
    /** Refs that match the patterns, each with its commit. */
    async refs(...patterns) {
        const refs = new Map();
        // An annotated tag is listed twice: itself, then its commit with "^{}".
        for (const line of (await this.run(['ls-remote', '--', 'origin', ...patterns])).split('\n')) {
            const [sha = '', name] = line.split('\t');
            if (name && (0,git_command/* isObjectId */.TS)(sha))
                refs.set(name.replace(/\^\{\}$/, ''), sha);
        }
        return refs;
    }
    /** Fetches those that are missing. */
    async obtain(...shas) {
        const found = await Promise.all(shas.map((sha) => this.history.findCommit(sha)));
        const missing = shas.filter((_, index) => !found[index]);
        if (missing.length === 0)
            return;
        await this.fetch(missing, (await this.history.isShallow()) ? ['--depth=1'] : []);
    }
    /** Undefined when the whole history shows none. */
    async mergeBase(a, b) {
        await this.obtain(a, b);
        return this.deepenUntil([a, b], async (isWhole) => {
            const found = await this.history.mergeBase(a, b);
            // A cut history can show an old common ancestor and hide a newer one.
            return found && (isWhole || (await this.history.isCompleteDownTo(found, [a, b]))) ? found : undefined;
        });
    }
    /** Fetches more history behind the tips until there is an answer or no more to fetch. */
    async deepenUntil(tips, answer) {
        for (const deeper of DEEPER) {
            if (!(await this.history.isShallow()))
                break;
            const found = await answer(false);
            if (found)
                return found;
            await this.fetch(tips, [deeper]);
        }
        return answer(true);
    }
    /** What git needs to reach `origin`. */
    settings() {
        this.chosenSettings ??= this.chooseSettings();
        return this.chosenSettings;
    }
    async fetch(shas, depth) {
        const wrong = shas.find((sha) => !(0,git_command/* isObjectId */.TS)(sha));
        if (wrong !== undefined)
            throw new errors/* InputError */.dz(`Cannot fetch "${wrong}": expected a full commit SHA.`);
        await this.run([...FETCH, ...depth, '--', 'origin', ...new Set(shas)]);
    }
    async run(args) {
        const { ok, stdout, stderr } = await this.git.attempt(args, { config: await this.settings() });
        if (ok)
            return stdout;
        const said = stderr.replace(/\/\/[^/\s]*@/g, '//').replace(/\s+/g, ' ');
        throw new RemoteError(`git ${args[0]} said: ${said}`);
    }
    /** A second Authorization header is refused, so a credential that the clone already has wins. */
    async chooseSettings() {
        if (!this.credential)
            return GIVE_UP_WHEN_STALLED;
        const url = (await this.git.attempt(['ls-remote', '--get-url', 'origin'])).stdout.trim();
        if (!/^https?:\/\//.test(url) || /^https?:\/\/[^/]*:[^/]*@/.test(url))
            return GIVE_UP_WHEN_STALLED;
        const headers = await this.git.attempt(['config', '--get-urlmatch', 'http.extraheader', url]);
        if (/^authorization:/im.test(headers.stdout))
            return GIVE_UP_WHEN_STALLED;
        const server = this.credential.serverUrl.replace(/\/+$/, '');
        return { ...GIVE_UP_WHEN_STALLED, [`http.${server}/.extraheader`]: this.credential.header };
    }
}

;// CONCATENATED MODULE: ./.bundle-src/github/releases.ts
// The order of version tags.
const DOTTED = /^(.*?)v?(\d+(?:\.\d+)+)([^+]*)(?:\+.*)?$/;
const COUNTED = /^(.*?)v?(\d+(?:-\d+)*)$/;
/**
 * The versions below a tag in the same series, highest first. A stable release is compared with stable ones,
 * since that is what its users had. Empty when the tag is no version.
 */
function earlierReleases(tag, tags) {
    const current = parseVersion(tag);
    if (!current)
        return [];
    const earlier = [...tags].flatMap((name) => {
        const version = parseVersion(name);
        const isPeer = version?.series === current.series && (current.prerelease || !version.prerelease);
        return isPeer && compareVersions(version, current) < 0 ? [{ name, version }] : [];
    });
    // On a tie, v1.0.0 wins over v1, which is often moved.
    earlier.sort((a, b) => compareVersions(a.version, b.version) || a.version.numbers.length - b.version.numbers.length);
    return earlier.map(({ name }) => name).reverse();
}
function parseVersion(tag) {
    const [, series = '', numbers, prerelease = ''] = DOTTED.exec(tag) ?? COUNTED.exec(tag) ?? [];
    return numbers ? { series, numbers: numbers.split(/[.-]/).map(Number), prerelease } : undefined;
}
function compareVersions(a, b) {
    for (let index = 0; index < Math.max(a.numbers.length, b.numbers.length); index++) {
        const difference = (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0);
        if (difference !== 0)
            return difference;
    }
    if (!a.prerelease || !b.prerelease)
        return Number(!a.prerelease) - Number(!b.prerelease);
    return a.prerelease.localeCompare(b.prerelease, 'en', { numeric: true });
}

;// CONCATENATED MODULE: ./.bundle-src/github/baseline.ts




/** Where a branch is now. The clone's copy serves when the remote cannot be reached. */
async function branchTip({ repository, remote }, branch) {
    const ref = `refs/heads/${branch}`;
    try {
        return (await remote.refs(ref)).get(ref);
    }
    catch (error) {
        const { history } = repository;
        const copy = (await history.findCommit(`refs/remotes/origin/${branch}`)) ?? (await history.findCommit(ref));
        if (copy && error instanceof RemoteError)
            return copy;
        throw error;
    }
}
/** Each tag with its commit. A shallow clone has no tags, which must not read as "no earlier release". */
async function listTags({ repository, remote }) {
    const refs = await remote.refs('refs/tags/*').catch(async (error) => {
        if (!(error instanceof RemoteError) || (await repository.history.isShallow()))
            throw error;
        const format = '--format=%(refname) %(objectname) %(*objectname)';
        const records = await repository.git.records(['for-each-ref', format, 'refs/tags'], '\n');
        return records.map((record) => {
            const [ref = '', object = '', commit] = record.split(' ');
            return [ref, commit || object];
        });
    });
    return new Map([...refs].map(([ref, sha]) => [ref.slice('refs/tags/'.length), sha]));
}
/** The commit that the `base` input names: a branch, tag or SHA, with any `~N` or `^` after it. */
async function namedBase(clone, written) {
    const { history } = clone.repository;
    const local = await history.findCommit(written);
    if (local)
        return local;
    const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(written) ?? [];
    const start = (await history.findCommit(name)) ?? (await remoteCommit(clone.remote, name));
    if (start) {
        await clone.remote.obtain(start);
        const sha = await clone.remote.deepenUntil([start], () => history.findCommit(`${start}${steps}`));
        if (sha)
            return sha;
    }
    throw new errors/* InputError */.dz(`The base input is ${JSON.stringify(written)}, which is not a branch, tag or full commit SHA ` +
        'here or on origin. Correct it, or set it to "none" to grade the head alone.');
}
async function remoteCommit(remote, name) {
    if ((0,git_command/* isObjectId */.TS)(name))
        return name;
    const branch = name.replace(/^(?:refs\/remotes\/)?origin\//, '');
    const candidates = [`refs/tags/${name}`, `refs/heads/${branch}`, branch];
    const refs = await remote.refs(...candidates.flatMap((ref) => [ref, `${ref}^{}`]));
    return candidates.map((ref) => refs.get(ref)).find(Boolean);
}
const ADVICE = 'Set the `base` input to a ref, or to "none" to grade the head alone.';
/** Null only when the event has no baseline. One that cannot be found or fetched is an error. */
async function findBaseline(clone, event, head, runs) {
    if (event.name.startsWith('pull_request') || (event.name === 'workflow_run' && event.baseBranch)) {
        return pullRequestBaseline(clone, event, head);
    }
    // Not the group's parent, which may hold entries that failed: a queue can ask only its last one to pass.
    if (event.name === 'merge_group')
        return mergeBaseline(clone, event, head);
    if (event.tag)
        return releaseBaseline(clone, event.tag, head, runs);
    const isOnDefault = !event.isFork && event.headBranch === event.defaultBranch;
    if (event.name === 'push') {
        // What is on the default branch was let through, whatever the gate said.
        if (isOnDefault)
            return event.baseSha ?? null;
        // After a rebase, the old tip also differs by other people's work.
        const before = event.isForced ? undefined : event.baseSha;
        return before && !(await runs?.blockedCommit(before)) ? before : forkPoint(clone, event, head);
    }
    // Nothing was proposed, so there is no change to judge: every suite is graded as it stands.
    if (head === event.headSha && (isOnDefault || event.name === 'schedule'))
        return null;
    const base = await forkPoint(clone, event, head);
    return base === head ? null : base;
}
async function pullRequestBaseline(clone, event, head) {
    const [firstParent] = head === event.headSha ? [] : await clone.repository.history.parents(head);
    return firstParent ?? mergeBaseline(clone, event, head);
}
/** Where the head left the branch that it goes into. */
async function mergeBaseline(clone, event, head) {
    const { remote } = clone;
    // The payload's base can lag behind the branch, so it is only the last resort.
    const tip = (event.baseBranch && (await branchTip(clone, event.baseBranch))) || event.baseSha;
    let base = tip && (await remote.mergeBase(tip, head));
    // On a run after the merge, the branch already holds the head.
    if (base === head && event.baseSha)
        base = await remote.mergeBase(event.baseSha, head);
    if (base)
        return base;
    throw new errors/* InputError */.dz(`${head} has no merge base with ${event.baseBranch ?? 'its base branch'}. ${ADVICE}`);
}
/** A tag on the head itself is passed over: comparing a commit with itself would pass anything. */
async function releaseBaseline(clone, tag, head, runs) {
    const tags = new Map([...(await listTags(clone))].filter(([, sha]) => sha !== head));
    const releases = earlierReleases(tag, tags.keys());
    for (const [index, name] of releases.entries()) {
        const sha = tags.get(name);
        if (!(await runs?.blockedTag(name, sha, releases.slice(index + 1))))
            return sha;
    }
    return null;
}
/** Where the head left the default branch. Null for a branch with a history of its own. */
async function forkPoint(clone, { defaultBranch }, head) {
    const tip = defaultBranch
        ? await branchTip(clone, defaultBranch)
        : (await clone.remote.refs('HEAD')).get('HEAD');
    if (!tip)
        throw new errors/* InputError */.dz(`origin has no default branch to compare ${head} with. ${ADVICE}`);
    return (await clone.remote.mergeBase(tip, head)) ?? null;
}

;// CONCATENATED MODULE: ./.bundle-src/github/event-sides.ts




const NAMES_ITS_HEAD = /^(?:pull_request.*|workflow_run|merge_group|push|release)$/;
const ACCESS_ADVICE = 'Give the job `permissions: contents: read`, or check out with `fetch-depth: 0` so that nothing is missing.';
function cloneOf(repository, options) {
    return { repository, remote: new Remote(repository.git, repository.history, credentialOf(options)) };
}
/** A pull request's own head, which a checkout of its test merge lacks. */
async function fetchTip(repository, event, options) {
    await cloneOf(repository, options).remote.obtain(event.headSha);
    return repository.revision(event.headSha);
}
/** The two commits that an event compares. What is missing is fetched as objects and never checked out. */
async function resolveEventSides(repository, event, options = {}) {
    const clone = cloneOf(repository, options);
    repository.fetchLazilyWith(await clone.remote.settings());
    if (event.isDeletion) {
        const unchanged = await repository.revision('HEAD');
        return { base: unchanged, head: unchanged, changes: [] };
    }
    const head = await findHead(clone, event)
        .then((sha) => repository.revision(sha))
        .catch(explain(`Cannot fetch the head commit ${event.headSha}.`, ACCESS_ADVICE));
    const base = await findBase(clone, event, head.sha, options).catch(explain('Cannot fetch the baseline.', `${ACCESS_ADVICE} If the commit is gone, set the \`base\` input to another ref, or to "none".`));
    if (base === null && isPrivileged(event) && isOutsider(event)) {
        throw new errors/* InputError */.dz(`Under ${event.name} a fork needs a baseline, or it would set its own budget. Remove \`base: none\`.`);
    }
    return repository.sides(base === null ? null : await repository.revision(base), head);
}
/** A checkout of anything but the event's commit is passed over, or the verdict would be another commit's. */
async function findHead(clone, event) {
    const { history } = clone.repository;
    const checkedOut = await history.findCommit('HEAD');
    if (checkedOut && !NAMES_ITS_HEAD.test(event.name))
        return checkedOut;
    if (checkedOut && event.name.startsWith('pull_request') && event.name !== 'pull_request_target') {
        const [base = '', merged] = await history.parents(checkedOut);
        const isTestMerge = merged === event.headSha;
        if (isTestMerge && (!event.isRetargeted || (await isOnBaseBranch(clone, event, base))))
            return checkedOut;
    }
    const testMerge = isPrivileged(event) ? await findTestMerge(clone, event) : undefined;
    if (testMerge)
        return testMerge;
    await clone.remote.obtain(event.headSha);
    return event.headSha;
}
/**
 * GitHub's merge of this head into its base branch, unless that is missing or out of date. It is better
 * than the merge base, which the author picks, and which can be older than today's cases and budget.
 */
async function findTestMerge(clone, event) {
    const { repository, remote } = clone;
    if (event.pullNumber === undefined || !event.baseBranch)
        return undefined;
    const ref = `refs/pull/${event.pullNumber}/merge`;
    const merge = (await remote.refs(ref)).get(ref);
    if (!merge)
        return undefined;
    await remote.obtain(merge);
    const [base, merged] = await repository.history.parents(merge);
    return base && merged === event.headSha && (await isOnBaseBranch(clone, event, base)) ? merge : undefined;
}
async function isOnBaseBranch(clone, { baseBranch }, sha) {
    const tip = baseBranch && (await branchTip(clone, baseBranch));
    return tip ? tip === sha || (await clone.remote.mergeBase(tip, sha)) === sha : false;
}
async function findBase(clone, event, head, options) {
    const input = options.base?.trim();
    if (input === 'none')
        return null;
    const base = input
        ? await namedBase(clone, input)
        : await findBaseline(clone, event, head, options.earlierRuns);
    if (base)
        await clone.remote.obtain(base);
    return base;
}
/** The token as git sends it. */
function basicCredential(token) {
    return Buffer.from(`x-access-token:${token}`).toString('base64');
}
function credentialOf({ token, serverUrl }) {
    if (!token)
        return undefined;
    return {
        serverUrl: serverUrl || 'https://github.com',
        header: `AUTHORIZATION: basic ${basicCredential(token)}`,
    };
}
function explain(what, advice) {
    return (error) => {
        throw error instanceof RemoteError ? new errors/* InputError */.dz(`${what} ${advice}\n${error.message}`) : error;
    };
}

// EXTERNAL MODULE: ./.bundle-src/plan/shard.ts
var plan_shard = __webpack_require__(86242);
;// CONCATENATED MODULE: ./.bundle-src/action/inputs.ts



const MAX_NAME_LENGTH = 100;
function isHttpUrl(text) {
    return URL.canParse(text) && /^https?:$/.test(new URL(text).protocol);
}
/** An empty input counts as absent, since that is what an unset secret or variable expands to. */
function readInputs(env) {
    const problems = [];
    const variable = (name) => env[name]?.trim() || undefined;
    const text = (input) => variable(`INPUT_${input.toUpperCase()}`);
    const checked = (input, isValid, form) => {
        const value = text(input);
        if (value !== undefined && !isValid(value)) {
            problems.push(`The input \`${input}\` is ${JSON.stringify(value)}. It must be ${form}.`);
        }
        return value;
    };
    const flag = (input, fallback) => {
        const value = checked(input, (found) => /^(true|false)$/i.test(found), 'true or false');
        return value === undefined ? fallback : value.toLowerCase() === 'true';
    };
    const baseUrl = text('base-url') ?? variable('OPENAI_BASE_URL');
    if (baseUrl !== undefined && !isHttpUrl(baseUrl)) {
        // Not quoted: it may hold a password, or be a key in the wrong place.
        const source = text('base-url') ? 'The input `base-url`' : 'OPENAI_BASE_URL';
        problems.push(`${source} is not an http or https URL. Write it like https://api.openai.com/v1.`);
    }
    const concurrency = checked('concurrency', (value) => /^[1-9]\d{0,3}$/.test(value), 'a whole number from 1 to 9999');
    const name = checked('name', (value) => value.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(value), `one line of at most ${MAX_NAME_LENGTH} characters`);
    const shard = checked('shard', (value) => (0,plan_shard/* readShard */.Xy)(value) !== undefined, plan_shard/* SHARD_FORM */.KN);
    const merge = (text('merge') ?? '')
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    if (shard && merge.length > 0)
        problems.push('The inputs `shard` and `merge` belong to different jobs. Give one.');
    // A shard's verdict is only a part of the run's, so it is the merge that tells GitHub.
    const publishes = (input, fallback) => flag(input, fallback) && !shard;
    const inputs = {
        endpoint: { apiKey: text('api-key') ?? variable('OPENAI_API_KEY'), baseUrl },
        model: text('model'),
        githubToken: text('github-token'),
        base: text('base'),
        all: flag('all', false),
        concurrency: concurrency === undefined ? undefined : Number(concurrency),
        cache: flag('cache', true),
        warm: flag('warm', true),
        comment: publishes('comment', true),
        check: publishes('check', true),
        // A `workflow_run` job cannot be a required check, and its status can.
        status: publishes('status', env.GITHUB_EVENT_NAME === 'workflow_run'),
        allowForkCode: flag('allow-fork-code', false),
        workingDirectory: text('working-directory') ?? '.',
        name: name ?? 'stepgate',
        shard: shard === undefined ? undefined : (0,plan_shard/* readShard */.Xy)(shard),
        merge,
    };
    if (problems.length > 0)
        throw new errors/* InputError */.dz(problems.join('\n'));
    return inputs;
}
/** The run's environment. The model client and Claude Code both look there for Anthropic's key. */
function withAnthropicKey(env) {
    const key = env['INPUT_ANTHROPIC-API-KEY']?.trim();
    return key ? { ...env, ANTHROPIC_API_KEY: key } : env;
}
/** Read straight from the environment, so that they are known even when an input is bad. */
function heldSecrets(env) {
    const token = env['INPUT_GITHUB-TOKEN']?.trim();
    const held = [
        env['INPUT_API-KEY'],
        env.OPENAI_API_KEY,
        env['INPUT_ANTHROPIC-API-KEY'],
        env.ANTHROPIC_API_KEY,
        env.ACTIONS_RUNTIME_TOKEN,
        token,
        token && basicCredential(token),
    ];
    return held.flatMap((secret) => secret?.trim() || []);
}

;// CONCATENATED MODULE: ./.bundle-src/action/log.ts




const PROGRESS_INTERVAL_MS = 30_000;
/** The runner shows no more than this of each level for one step. */
const ANNOTATIONS_PER_LEVEL = 10;
/** For what the action says outside the gate, whose report is scrubbed already. */
async function scrubText(env, text) {
    try {
        return await (0,scrubber/* scrubberFor */.u)({ endpoint: {}, secrets: heldSecrets(env), env }).scrub(text);
    }
    catch {
        return 'A message could not be scrubbed of secrets, so it is withheld.';
    }
}
/** The runner obeys commands that it finds in the log, so all text goes through here. */
function say(text) {
    core/* info */.pq((0,core_escape/* plainText */.wh)(text));
}
/** Warnings quote other services' errors, so they are scrubbed. */
async function warn(env, text) {
    core/* warning */.$e((0,core_escape/* plainText */.wh)(await scrubText(env, text)));
}
function fail(text) {
    core/* error */.z3((0,core_escape/* plainText */.wh)(text));
}
function annotateLog(annotations) {
    const writers = { failure: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
    for (const [level, write] of Object.entries(writers)) {
        const shown = annotations.filter((item) => item.level === level).slice(0, ANNOTATIONS_PER_LEVEL);
        for (const { path, startLine, endLine, title, message } of shown) {
            write((0,core_escape/* plainText */.wh)(message), { file: (0,core_escape/* plainLine */.h0)(path), startLine, endLine, title: (0,core_escape/* plainText */.wh)(title) });
        }
    }
}
/** A line for each phase, and one now and then to show that a long run is alive. */
function progressLog() {
    const phases = new Set();
    let lastAt = Date.now();
    return ({ phase, done, total, trials }) => {
        if (phases.has(phase) && Date.now() - lastAt < PROGRESS_INTERVAL_MS)
            return;
        phases.add(phase);
        lastAt = Date.now();
        say(`${phase}: ${done}/${total} cases decided, trials so far: ${trials}`);
    };
}

;// CONCATENATED MODULE: ./.bundle-src/action/job.ts





function slugOf(name) {
    if (/^[a-z0-9][a-z0-9_-]*$/.test(name))
        return name;
    const hash = (0,json/* digestOfText */.Nv)(name).slice(0, 8);
    return `${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}-${hash}`;
}
function readJob(env, name, shard) {
    const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
    const repositoryUrl = env.GITHUB_REPOSITORY ? `${serverUrl}/${env.GITHUB_REPOSITORY}` : undefined;
    const temp = env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    const slug = `${slugOf(name)}${shard ? `~${shard.index}-of-${shard.count}` : ''}`;
    return {
        workspace: env.GITHUB_WORKSPACE || '.',
        serverUrl,
        apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
        repositoryUrl,
        runUrl: repositoryUrl && env.GITHUB_RUN_ID ? `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID}` : undefined,
        slug,
        reportDir: (0,external_node_path_.join)(temp, 'stepgate-report', slug),
        cacheDir: (0,external_node_path_.join)(temp, 'stepgate-cache', slug),
    };
}
async function openGitHub(token, job, { owner, repo }) {
    // Its fetch honours the runner's proxy. It reads the environment as it loads.
    const { defaults } = await __webpack_require__.e(/* import() */ 176).then(__webpack_require__.bind(__webpack_require__, 47176));
    const fetch = defaults.request?.fetch;
    return createGitHubClient({ token, apiUrl: job.apiUrl, owner, repo, fetch, log: say });
}

;// CONCATENATED MODULE: ./.bundle-src/action/deliver.ts














const MAX_JOB_SUMMARY_BYTES = 1_048_576;
/** The runner masks secrets before it measures the summary, and a mask can be longer than its secret. */
const SUMMARY_HEADROOM_BYTES = 16_384;
async function writeJobSummary(env, markdown) {
    if (!env.GITHUB_STEP_SUMMARY)
        return;
    try {
        await (0,promises_.appendFile)(env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
    }
    catch (error) {
        await warn(env, `Could not write the job summary: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** True when a check run carries the annotations. */
async function publish(run, report, presentation) {
    const { env, event, job } = run;
    const { githubToken: token, comment, check, status } = run.inputs;
    if (!comment && !check && !status)
        return false;
    if (!token) {
        await warn(env, 'The input `github-token` is empty, so there is no comment, check run or commit status.');
        return false;
    }
    const client = await openGitHub(token, job, event);
    const published = await publishReport(client, report, { event, presentation, comment, check, status });
    if (published.comment === 'stale')
        say('The pull request has a newer head, so the comment is left alone.');
    for (const warning of published.warnings)
        await warn(env, warning);
    return published.checkWritten;
}
/** What needs no network comes first, since a cancelled job has only seconds left. With a `trend`, the summary is a scoreboard. */
async function deliver(run, report, trend) {
    const { reportDir, repositoryUrl, runUrl } = run.job;
    const headSha = tipOf(run.event);
    const presentation = { name: run.inputs.name, headSha, repositoryUrl, runUrl };
    const shown = (0,on_tip/* onTip */.D)(report, headSha);
    say((0,terminal/* renderTerminal */.b)(shown, { color: false }));
    core/* setOutput */.uH('verdict', report.verdict);
    core/* setOutput */.uH('regressions', (0,case_facts/* casesOf */.DS)(report).filter(({ status }) => status === 'regressed').length);
    const maxBytes = MAX_JOB_SUMMARY_BYTES - SUMMARY_HEADROOM_BYTES;
    const scoreboard = trend ? [scoreboardSection(report, trend)] : [];
    await writeJobSummary(run.env, (0,render_comment/* renderComment */.w)(report, { ...presentation, maxBytes }, scoreboard));
    try {
        await (0,promises_.rm)(reportDir, { recursive: true, force: true });
        await (0,report_files/* writeReport */.u5)(reportDir, report, presentation);
        core/* setOutput */.uH('report-dir', reportDir);
    }
    catch (error) {
        await warn(run.env, `Could not write the report files: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const checkWritten = await publish(run, shown, presentation).catch(async (error) => {
        await warn(run.env, `Could not reach GitHub: ${(0,errors/* messageOf */.bD)(error)}`);
        return false;
    });
    if (!checkWritten)
        annotateLog(annotationsOf(shown));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.bundle-src/gate/gate.ts + 13 modules
var gate = __webpack_require__(1677);
// EXTERNAL MODULE: ./.bundle-src/git/repository.ts + 3 modules
var repository = __webpack_require__(43397);
;// CONCATENATED MODULE: ./.bundle-src/github/earlier-runs.ts




/** Asks GitHub which states this gate has blocked, since those are no baseline. */
class EarlierRuns {
    options;
    blockedTags = [];
    unknownTag;
    published;
    constructor(options) {
        this.options = options;
    }
    async blockedCommit(sha) {
        return (await this.marksOn(sha))?.at(-1)?.blocked ?? false;
    }
    /** `earlier` are the tags that could serve in its place. */
    async blockedTag(tag, sha, earlier) {
        const marks = await this.marksOn(sha);
        // A push of the same commit had another baseline, so its result says nothing of the release.
        const mark = marks?.findLast((item) => item.tag === tag) ?? marks?.findLast((item) => item.tag !== '');
        const wouldBeMarked = marks !== undefined && this.options.writesCheckRuns;
        const isBlocked = mark ? mark.blocked : !wouldBeMarked && (await this.isUnpublished(tag, earlier));
        if (isBlocked)
            this.blockedTags.push(tag);
        return isBlocked;
    }
    /** What the report must say of the choice of baseline. */
    notes() {
        const notes = [];
        if (this.blockedTags.length > 0)
            notes.push(`The baseline passes over what was blocked or not published: ${(0,wording/* listOf */.c3)(this.blockedTags)}.`);
        if (this.unknownTag !== undefined) {
            notes.push(`The baseline is ${this.unknownTag}, but no check run or release shows whether the gate let it ` +
                'through. Give the job `checks: write` and leave the input `check` on, or set the input `base`.');
        }
        return notes;
    }
    /** Releases need only `contents: read`, but tell nothing in a repository that makes none. */
    async isUnpublished(tag, earlier) {
        this.published ??= this.ask(async ({ octokit, repository }) => {
            const all = await octokit.paginate(octokit.rest.repos.listReleases, { ...repository, per_page: 100 });
            return all.filter(({ draft }) => !draft).map((release) => release.tag_name);
        });
        const published = new Set(await this.published);
        if (published.has(tag))
            return false;
        if (earlier.some((name) => published.has(name)))
            return true;
        this.unknownTag = tag;
        return false;
    }
    /** Oldest first. */
    marksOn(ref) {
        return this.ask(async (client) => {
            const runs = await listCheckRuns(client, this.options.name, ref);
            return runs
                .filter(({ status }) => status === 'completed')
                .sort((a, b) => a.id - b.id)
                .map(readMark);
        });
    }
    /** Undefined when the job may not read it. */
    async ask(read) {
        try {
            return await this.options.connect?.().then(read);
        }
        catch (error) {
            if ([401, 403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error))
                return undefined;
            throw new errors/* InputError */.dz('Cannot ask GitHub whether the gate blocked the baseline. Re-run the job, or set the input `base`. ' +
                `GitHub said: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}

// EXTERNAL MODULE: ./.bundle-src/report/merge/read-shards.ts + 1 modules
var read_shards = __webpack_require__(60575);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
;// CONCATENATED MODULE: ./.bundle-src/action/tip-lines.ts








const DIFF_MILLISECONDS = 2000;
/** The lines of the head that a report points at. */
function placesIn(report) {
    const cases = (0,case_facts/* casesOf */.DS)(report);
    return [
        ...cases
            .filter(({ examChange }) => examChange !== 'removed')
            .map(({ suite, line }) => ({ path: suite, line })),
        ...cases.flatMap(({ blame }) => blame.flatMap(({ path, startLine, endLine }) => [startLine, endLine].map((line) => ({ path, line })))),
        ...report.problems.flatMap(({ path, line }) => (line === undefined ? [] : { path, line })),
    ];
}
/** For each line of the merge, its line on the tip. One that the tip lacks gets the line beside the gap. */
function alignLines(merged, tip) {
    const lines = [];
    let next = 1;
    for (const { added, removed, count } of (0,array/* diffArrays */.E)(merged, tip, { timeout: DIFF_MILLISECONDS }) ?? []) {
        for (let left = count; left > 0; left--) {
            if (!added)
                lines.push(Math.min(next, tip.length));
            if (!removed)
                next++;
        }
    }
    return lines;
}
/** Those places of a test merge that have another line number on the branch tip, where GitHub shows them. */
async function findTipLines(places, merge, tip) {
    const linesOf = (bytes) => (0,core_text/* decodeText */.g7)(bytes).replace(/\n$/, '').split('\n');
    const moved = [];
    for (const [path, own] of (0,collections/* groupBy */.$z)(places, (place) => place.path)) {
        if ((await merge.contentId(path)) === (await tip.contentId(path)))
            continue;
        const [merged, onTip] = await Promise.all([merge.read(path), tip.read(path)]);
        const aligned = merged && onTip ? alignLines(linesOf(merged), linesOf(onTip)) : [];
        for (const line of new Set(own.map((place) => place.line))) {
            const tipLine = aligned[line - 1] ?? line;
            if (tipLine !== line)
                moved.push({ path, line, tipLine });
        }
    }
    return moved;
}
/** Line numbers change no verdict, so a failure is only a warning. */
async function tipLinesOf({ env, inputs, job, event, signal }, repository, report) {
    const places = placesIn(report);
    const isTestMerge = (tipOf(event) ?? report.head) !== report.head;
    if (!isTestMerge || places.length === 0 || signal.aborted)
        return undefined;
    try {
        const tip = await fetchTip(repository, event, { token: inputs.githubToken, serverUrl: job.serverUrl });
        const moved = await findTipLines(places, await repository.revision(report.head), tip);
        return moved.length > 0 ? moved : undefined;
    }
    catch (error) {
        await warn(env, `Could not read the branch tip, so line numbers are the test merge's: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./.bundle-src/action/evaluate.ts













const FORK = 'This pull request comes from a fork, so GitHub withheld the API key and the change was not evaluated. ' +
    'A maintainer can review it and push it to a branch of this repository.';
const evaluate_DEPENDABOT = "Dependabot's pull requests see only Dependabot secrets, so there was no API key and the change was not " +
    'evaluated. A maintainer can add the key as a Dependabot secret, then re-run the job.';
/**
 * Says why a pull request had no key. `without_key: flag` counts on a later run that has one,
 * so it excuses no other event: a merge queue or a release with no key is an ERROR.
 */
function explainMissingKey(report, event) {
    const { stop, verdict, reasons } = report;
    if (stop?.kind !== 'no-key')
        return report;
    if (event.name !== 'pull_request')
        return verdict === 'FLAG' ? { ...report, verdict: 'ERROR' } : report;
    if (!event.isFork && !event.isDependabot)
        return report;
    const message = event.isFork ? FORK : evaluate_DEPENDABOT;
    return {
        ...report,
        stop: { ...stop, message },
        reasons: reasons.map((reason) => (reason === stop.message ? message : reason)),
    };
}
async function openCheckout({ env, inputs, job }) {
    const folder = (0,external_node_path_.resolve)(job.workspace, inputs.workingDirectory);
    if (!(0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
        throw new errors/* InputError */.dz(`The input \`working-directory\` is ${JSON.stringify(inputs.workingDirectory)}, which is not a folder. ` +
            'Give a path from the workspace, and run actions/checkout first.');
    }
    return (0,repository/* openRepository */.h)(folder, env);
}
async function evaluate(run, trials) {
    const { env, inputs, job, event, signal } = run;
    const { base, githubToken: token } = inputs;
    // A missing checkout is thrown from `sides`, so that it becomes a report and replaces an older comment.
    const checkout = openCheckout(run);
    const repository = await checkout.catch(() => undefined);
    const earlierRuns = new EarlierRuns({
        connect: token ? () => openGitHub(token, job, event) : undefined,
        name: inputs.name,
        // The job that merges the shards writes theirs.
        writesCheckRuns: inputs.check || inputs.shard !== undefined,
    });
    try {
        const report = await (0,gate/* runGate */.R)({
            sides: async () => resolveEventSides(await checkout, event, { base, token, serverUrl: job.serverUrl, earlierRuns }),
            directory: repository?.prefix ?? '',
            endpoint: inputs.endpoint,
            env: withAnthropicKey(env),
            secrets: heldSecrets(env),
            fork: isOutsider(event) ? { mayRunCode: !isPrivileged(event) || inputs.allowForkCode } : undefined,
            model: inputs.model,
            all: inputs.all,
            isRelease: event.tag !== undefined,
            shard: inputs.shard,
            concurrency: inputs.concurrency,
            cache: trials?.open,
            warm: inputs.warm && isPushToDefault(event) ? trials?.probe : undefined,
            signal,
            onProgress: progressLog(),
        });
        const notes = await Promise.all(earlierRuns.notes().map((note) => scrubText(env, note)));
        const tipLines = repository && (await tipLinesOf(run, repository, report));
        return explainMissingKey({ ...report, notes: [...notes, ...report.notes], tipLines }, event);
    }
    finally {
        await repository?.close();
    }
}
/** Events whose commit is known without a checkout. */
const NAMES_ITS_COMMIT = ['pull_request', 'merge_group'];
async function mergeShards({ env, inputs, job, event }) {
    const report = await (0,read_shards/* mergeFolders */.o)({
        folders: inputs.merge.map((folder) => (0,external_node_path_.resolve)(job.workspace, folder)),
        heads: NAMES_ITS_COMMIT.includes(event.name) ? [event.sha, event.headSha] : undefined,
        endpoint: inputs.endpoint,
        secrets: heldSecrets(env),
        env,
    });
    return explainMissingKey(report, event);
}

;// CONCATENATED MODULE: ./.bundle-src/action/saved-trend.ts






const TREND_FILE = 'scoreboard.json';
/** A file that is missing, damaged or of another version means no trend. */
async function readPoints(file) {
    try {
        return trendSchema.parse(JSON.parse(await (0,promises_.readFile)(file, 'utf8'))).points;
    }
    catch {
        return [];
    }
}
/** A shard has only some of a target's cases, so its job leaves the scoreboard to the one that merges. */
function hasScoreboard({ event, inputs }, { targets }) {
    // A schedule always runs on the default branch, which its payload may not name.
    const isOnDefault = event.name === 'schedule' || isPushToDefault(event);
    return isOnDefault && !inputs.shard && targets.some(({ cases }) => cases.length > 0);
}
/**
 * The points of the scoreboard, or undefined for a run that has none. It adds this run to the file in the
 * cache's folder, so it must finish before that is saved.
 */
async function recordTrend(run, report, openCache) {
    if (!hasScoreboard(run, report))
        return undefined;
    // A cancelled job has no time to restore a cache.
    if (!openCache || run.signal.aborted)
        return [];
    try {
        const file = (0,external_node_path_.join)(await openCache(), TREND_FILE);
        const points = withRun(await readPoints(file), report);
        await (0,promises_.writeFile)(file, JSON.stringify({ version: 1, points }));
        return points;
    }
    catch (error) {
        await warn(run.env, `Could not keep the scoreboard's trend: ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
}

// EXTERNAL MODULE: ./.bundle-src/store/history.ts
var store_history = __webpack_require__(79238);
;// CONCATENATED MODULE: ./.bundle-src/action/join-folders.ts



/**
 * Moves one ref's cached files in among those that it inherits. Of two files with one name the later is kept,
 * since the earlier may have expired, and two histories are joined.
 */
function joinFolders(own, inherited, now) {
    const historyIn = (file) => new store_history/* History */.BZ((0,external_node_fs_.readFileSync)(file, 'utf8'), now);
    for (const name of (0,external_node_fs_.readdirSync)(own)) {
        const [from, to] = [(0,external_node_path_.join)(own, name), (0,external_node_path_.join)(inherited, name)];
        const other = (0,external_node_fs_.statSync)(to, { throwIfNoEntry: false });
        if (other && name === store_history/* HISTORY_FILE */.CX) {
            const history = historyIn(from);
            history.absorb(historyIn(to));
            (0,external_node_fs_.writeFileSync)(to, history.toText());
        }
        else if (!other || other.mtimeMs <= (0,external_node_fs_.statSync)(from).mtimeMs)
            (0,external_node_fs_.renameSync)(from, to);
    }
    (0,external_node_fs_.rmSync)(own, { recursive: true });
}

;// CONCATENATED MODULE: ./.bundle-src/action/saved-trials.ts






/** The refs beside its own whose entries a job may read, nearest first. */
function inheritedRefs({ baseBranch, defaultBranch }, ownRef) {
    const refs = [baseBranch, defaultBranch].flatMap((branch) => (branch ? `refs/heads/${branch}` : []));
    return [...new Set(refs)].filter((ref) => ref !== ownRef);
}
function savedTrials({ slug, cacheDir }, event, env) {
    const ownRef = env.GITHUB_REF ?? '';
    // GitHub tries every key among the job's own ref's entries first, so another ref's need a prefix of their own.
    // A slug holds no dot, so one gate's prefix is never the start of another's.
    const ofRef = (ref) => `stepgate.${slug}.${(0,json/* digest */.br)(ref).slice(0, 16)}.`;
    const ofCommit = `${ofRef(ownRef)}${event.sha}.`;
    const ofRun = `${ofCommit}${env.GITHUB_RUN_ID}.`;
    // Entries are immutable, and the jobs of a matrix share their run, attempt and name.
    const key = `${ofRun}${env.GITHUB_RUN_ATTEMPT}.${env.GITHUB_JOB}.${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    let restored;
    let service;
    let hasOwnEntry = false;
    /** An entry can be restored only to the path that it was saved from, so what is there moves aside meanwhile. */
    async function inherit(cache, ref) {
        const aside = `${cacheDir}.${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
        await (0,promises_.rename)(cacheDir, aside);
        try {
            await (0,promises_.mkdir)(cacheDir);
            await cache.restoreCache([cacheDir], ofRef(ref), [ofRef(ref)]);
        }
        finally {
            joinFolders(aside, cacheDir, Date.now());
        }
    }
    async function restore() {
        await (0,promises_.mkdir)(cacheDir, { recursive: true });
        try {
            const cache = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 61691));
            if (!cache.isFeatureAvailable())
                throw new Error('this runner has no cache service');
            service = cache;
            const found = await cache.restoreCache([cacheDir], key, [ofRun, ofCommit, ofRef(ownRef)]);
            hasOwnEntry = found !== undefined;
            // Another run of one commit starts from just what the first saved, so that it reaches the same verdict.
            if (!found?.startsWith(ofCommit))
                for (const ref of inheritedRefs(event, ownRef))
                    await inherit(cache, ref);
        }
        catch (error) {
            await warn(env, `Could not restore cached trials: ${(0,errors/* messageOf */.bD)(error)}. Set \`cache: false\` to go without them.`);
        }
        return cacheDir;
    }
    function open() {
        restored ??= restore();
        return restored;
    }
    async function probe() {
        const file = `${await open()}.probe`;
        if (!service)
            return 'unsaved';
        await (0,promises_.writeFile)(file, 'stepgate');
        const id = await service.saveCache([file], `probe.${key}`).finally(() => (0,promises_.rm)(file));
        if (id === -1)
            return 'unsaved';
        return hasOwnEntry ? 'restored' : 'new';
    }
    async function save() {
        try {
            await service?.saveCache([cacheDir], key);
        }
        catch (error) {
            await warn(env, `Could not save cached trials: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return { open, probe, save };
}

;// CONCATENATED MODULE: ./.bundle-src/action/main.ts













const LINGER_MS = 2000;
async function findEvent(env, { githubToken }, job) {
    const event = await readEvent(env);
    if (!lacksPullRequest(event))
        return event;
    if (githubToken)
        return withPullRequest(await openGitHub(githubToken, job, event), event);
    throw new errors/* InputError */.dz('The input `github-token` is empty. Under workflow_run it must find the pull request.');
}
async function runAction(env, signal) {
    for (const secret of heldSecrets(env))
        core/* setSecret */.Pq(secret);
    const inputs = readInputs(env);
    const job = readJob(env, inputs.name, inputs.shard);
    const run = { env, inputs, job, event: await findEvent(env, inputs, job), signal };
    const trials = inputs.cache ? savedTrials(job, run.event, env) : undefined;
    const report = await (inputs.merge.length > 0 ? mergeShards(run) : evaluate(run, trials));
    const trend = await recordTrend(run, report, trials?.open);
    // What a privileged job saves is read by the default branch and by every pull request.
    await Promise.all([deliver(run, report, trend), isPrivileged(run.event) ? undefined : trials?.save()]);
    const exitCode = (0,exit_code/* exitCodeOf */.F)(report);
    if (exitCode !== 0)
        fail(`${report.verdict}: ${(0,on_tip/* onTip */.D)(report, tipOf(run.event)).reasons[0]}`);
    return exitCode;
}
async function reportThrown(env, error) {
    const isExpected = error instanceof errors/* StepgateError */.Iu;
    const detail = (error instanceof Error && error.stack) || (0,errors/* messageOf */.bD)(error);
    const message = await scrubText(env, isExpected ? error.message : `This is a bug in stepgate. ${detail}`);
    fail(message);
    const codeBlock = (0,core_escape/* plainText */.wh)(message).replace(/^/gm, '    ');
    await writeJobSummary(env, `## stepgate: ERROR\n\n${codeBlock}`);
    core/* setOutput */.uH('verdict', 'ERROR');
    core/* setOutput */.uH('regressions', 0);
}
async function main() {
    process.exitCode = 2;
    const interruption = new AbortController();
    // The runner cancels with SIGINT and then SIGTERM. Neither may cut the partial report short.
    for (const name of ['SIGINT', 'SIGTERM']) {
        process.on(name, () => interruption.abort(new errors/* StopError */.Tj('interrupted', `The run was stopped by ${name}.`)));
    }
    // Node would print the error as it is.
    process.on('uncaughtException', (error) => {
        void reportThrown(process.env, error).finally(() => process.exit(2));
    });
    try {
        process.exitCode = await runAction(process.env, interruption.signal);
    }
    catch (error) {
        await reportThrown(process.env, error).catch(() => { });
    }
    // The cache client can keep a socket open for minutes.
    setTimeout(() => process.exit(), LINGER_MS).unref();
}


/***/ })

};
