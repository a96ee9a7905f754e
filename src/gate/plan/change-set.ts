import { globMatcher } from '../../core/globs.js';
import type { FileChange } from '../../git/revision.js';

/** The files that a change touches, less those that the policy ignores. */
export class ChangeSet {
  readonly changes: FileChange[];
  /** Old and new names alike. */
  readonly paths: string[];
  readonly isIgnored: (path: string) => boolean;
  private readonly oldNames = new Map<string, string>();
  private readonly newNames = new Map<string, string>();

  /** `directory` is the gate's, so that this can be passed wherever a subject is loaded. */
  constructor(
    changes: readonly FileChange[],
    ignore: readonly string[],
    readonly directory: string,
  ) {
    this.isIgnored = globMatcher(ignore);
    const namesOf = ({ path, from }: FileChange): string[] => (from === undefined ? [path] : [path, from]);
    this.changes = changes.filter((change) => !namesOf(change).every((path) => this.isIgnored(path)));
    this.paths = this.changes.flatMap(namesOf);
    for (const { path, from } of changes) {
      if (from === undefined) continue;
      this.oldNames.set(path, from);
      this.newNames.set(from, path);
    }
  }

  matching(globs: readonly string[]): string[] {
    const matches = globMatcher(globs);
    return this.paths.filter((path) => globs.includes(path) || matches(path));
  }

  onBase = (headPath: string): string => this.oldNames.get(headPath) ?? headPath;

  onHead = (basePath: string): string => this.newNames.get(basePath) ?? basePath;
}
