import picomatch from 'picomatch';

/** Matches a path that some glob covers and that no `!glob` takes out. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const included = globs.filter((glob) => glob !== '' && !glob.startsWith('!'));
  if (included.length === 0) return () => false;
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  return picomatch(included, { dot: true, ignore });
}
