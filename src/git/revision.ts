/** One side's files. Paths are from the repository root, with forward slashes. */
export interface Revision {
  /** The commit. For the working tree, the commit that it started from. */
  readonly sha: string;
  readonly isWorkingTree: boolean;
  /** Set when this is another revision with some files replaced, or removed where null. */
  readonly overlay?: { parent: Revision; files: ReadonlyMap<string, Buffer | null> };

  /** Every file and symlink, sorted. */
  paths(): Promise<readonly string[]>;
  /** The files below a folder, sorted. Follows a symlinked folder. `''` is the root. */
  list(folder: string): Promise<string[]>;
  /** The file or folder that a path names after symlinks. Undefined when it is missing or outside. */
  resolve(path: string): Promise<string | undefined>;
  /** Follows symlinks that stay inside the revision. Undefined when there is no such file. */
  read(path: string): Promise<Buffer | undefined>;
  /** Equal for equal content, on every revision. Follows symlinks. */
  contentId(path: string): Promise<string | undefined>;
  /** Equal only when every file is equal. */
  treeId(): Promise<string>;
  /** Writes every file into an empty folder. */
  checkout(folder: string): Promise<void>;
}

/** All that reading a suite or a config needs of a revision. */
export type FileSource = Pick<Revision, 'paths' | 'list' | 'resolve' | 'read'>;

export interface FileChange {
  kind: 'added' | 'edited' | 'deleted' | 'renamed';
  /** On the head, or on the base when deleted. */
  path: string;
  /** The path on the base, when renamed. */
  from?: string;
}

/** The two sides of a run. */
export interface Sides {
  /** When two files are compared, the path at which each side has one of them. */
  place?: string;
  /** Null grades the head alone. */
  base: Revision | null;
  head: Revision;
  /** Empty without a base. */
  changes: FileChange[];
}
