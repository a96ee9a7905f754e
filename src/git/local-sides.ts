import { InputError } from '../core/errors.js';
import type { Git } from './git-command.js';
import type { Repository } from './repository.js';
import type { Sides } from './revision.js';

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const ADVICE = 'Name the baseline with --base REF, or grade the head alone with --base none.';

/** The head defaults to the working tree, and the base to its merge base with the default branch. */
export async function resolveLocalSides(
  repository: Repository,
  refs: { base?: string; head?: string },
): Promise<Sides> {
  const [head, base, branch] = await Promise.all([
    refs.head === undefined ? repository.workingTree() : repository.revision(refs.head),
    refs.base === undefined || refs.base === 'none' ? null : repository.revision(refs.base),
    refs.base === undefined ? findDefaultBranch(repository.git) : undefined,
  ]);
  const hasNoCommits = /^0+$/.test(head.sha);
  if (refs.base !== undefined || hasNoCommits) return repository.sides(base, head);
  if (!branch) {
    throw new InputError(
      `Found no default branch: there is no origin/HEAD, and none of ${USUAL_BRANCHES.join(', ')}. ${ADVICE}`,
    );
  }
  const mergeBase = await repository.history.mergeBase(branch.sha, head.sha);
  if (mergeBase) return repository.sides(await repository.revision(mergeBase), head);
  const cause = (await repository.history.isShallow())
    ? 'in this shallow clone. Run `git fetch --unshallow` to get it'
    : 'because they share no history';
  throw new InputError(`${refs.head ?? 'HEAD'} has no merge base with ${branch.name} ${cause}. ${ADVICE}`);
}

interface Branch {
  ref: string;
  sha: string;
  /** A remote's HEAD goes by the branch that it points to. */
  name: string;
}

async function listBranches(git: Git, ...patterns: string[]): Promise<Branch[]> {
  const format = '--format=%(refname) %(objectname) %(symref)';
  return (await git.records(['for-each-ref', format, ...patterns], '\n')).map((record) => {
    const [ref = '', sha = '', target] = record.split(' ');
    return { ref, sha, name: (target || ref).replace(/^refs\/(?:heads|remotes)\//, '') };
  });
}

/** The remote's copy comes first: a pull request goes there, and the local one may be stale or ahead. */
async function findDefaultBranch(git: Git): Promise<Branch | undefined> {
  const usual = [
    'refs/remotes/origin/HEAD',
    ...USUAL_BRANCHES.flatMap((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`]),
  ];
  const branches = await listBranches(git, ...usual);
  const [found] = usual.flatMap((wanted) => branches.filter(({ ref }) => ref === wanted));
  return found ?? (await listBranches(git, 'refs/remotes/*/HEAD'))[0] ?? soleBranch(git);
}

/** With a remote, a lone branch may be a single-branch clone of a feature, which is not its own baseline. */
async function soleBranch(git: Git): Promise<Branch | undefined> {
  const [branches, remotes] = await Promise.all([
    listBranches(git, 'refs/heads'),
    git.records(['remote'], '\n'),
  ]);
  return branches.length === 1 && remotes.length === 0 ? branches[0] : undefined;
}

async function currentBranchName(git: Git): Promise<string> {
  return (await git.attempt(['branch', '--show-current'])).stdout.trim();
}

function withoutRemote({ ref, name }: Branch): string {
  return ref.startsWith('refs/remotes/') ? name.slice(name.indexOf('/') + 1) : name;
}

/** For a workflow, which must name some branch: without a default, the one that is checked out. */
export async function defaultBranchName(git: Git): Promise<string> {
  const branch = await findDefaultBranch(git);
  return branch ? withoutRemote(branch) : (await currentBranchName(git)) || 'main';
}

/** The default branch's name on its remote, as in `origin/main`, while the local branch of that name is checked out. */
export async function remoteDefaultOfCheckout(git: Git): Promise<string | undefined> {
  const [branch, current] = await Promise.all([findDefaultBranch(git), currentBranchName(git)]);
  return branch && branch.name !== current && withoutRemote(branch) === current ? branch.name : undefined;
}
