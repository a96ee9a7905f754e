import { InputError } from '../core/errors.js';
import { isObjectId } from '../git/git-command.js';
import { type Remote, RemoteError } from '../git/remote.js';
import type { Repository } from '../git/repository.js';

/** A runner's checkout, and the remote that has what it lacks. */
export interface Clone {
  repository: Repository;
  remote: Remote;
}

/** Where a branch is now. The clone's copy serves when the remote cannot be reached. */
export async function branchTip({ repository, remote }: Clone, branch: string): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  try {
    return (await remote.refs(ref)).get(ref);
  } catch (error) {
    const { history } = repository;
    const copy =
      (await history.findCommit(`refs/remotes/origin/${branch}`)) ?? (await history.findCommit(ref));
    if (copy && error instanceof RemoteError) return copy;
    throw error;
  }
}

/** Each tag with its commit. A shallow clone has no tags, which must not read as "no earlier release". */
export async function listTags({ repository, remote }: Clone): Promise<Map<string, string>> {
  const refs = await remote.refs('refs/tags/*').catch(async (error) => {
    if (!(error instanceof RemoteError) || (await repository.history.isShallow())) throw error;
    const format = '--format=%(refname) %(objectname) %(*objectname)';
    const records = await repository.git.records(['for-each-ref', format, 'refs/tags'], '\n');
    return records.map((record) => {
      const [ref = '', object = '', commit] = record.split(' ');
      return [ref, commit || object] as const;
    });
  });
  return new Map([...refs].map(([ref, sha]) => [ref.slice('refs/tags/'.length), sha]));
}

/** The commit that the `base` input names: a branch, tag or SHA, with any `~N` or `^` after it. */
export async function namedBase(clone: Clone, written: string): Promise<string> {
  const { history } = clone.repository;
  const local = await history.findCommit(written);
  if (local) return local;
  const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(written) ?? [];
  const start = (await history.findCommit(name)) ?? (await remoteCommit(clone.remote, name));
  if (start) {
    await clone.remote.obtain(start);
    const sha = await clone.remote.deepenUntil([start], () => history.findCommit(`${start}${steps}`));
    if (sha) return sha;
  }
  throw new InputError(
    `The base input is ${JSON.stringify(written)}, which is not a branch, tag or full commit SHA ` +
      'here or on origin. Correct it, or set it to "none" to grade the head alone.',
  );
}

async function remoteCommit(remote: Remote, name: string): Promise<string | undefined> {
  if (isObjectId(name)) return name;
  const branch = name.replace(/^(?:refs\/remotes\/)?origin\//, '');
  const candidates = [`refs/tags/${name}`, `refs/heads/${branch}`, branch];
  const refs = await remote.refs(...candidates.flatMap((ref) => [ref, `${ref}^{}`]));
  return candidates.map((ref) => refs.get(ref)).find(Boolean);
}
