// The order of version tags.

interface Version {
  /** What comes before the number, such as `api@`. Each package of a monorepo has its own. */
  series: string;
  numbers: number[];
  prerelease: string;
}

const DOTTED = /^(.*?)v?(\d+(?:\.\d+)+)([^+]*)(?:\+.*)?$/;
const COUNTED = /^(.*?)v?(\d+(?:-\d+)*)$/;

/**
 * The versions below a tag in the same series, highest first. A stable release is compared with stable ones,
 * since that is what its users had. Empty when the tag is no version.
 */
export function earlierReleases(tag: string, tags: Iterable<string>): string[] {
  const current = parseVersion(tag);
  if (!current) return [];
  const earlier = [...tags].flatMap((name) => {
    const version = parseVersion(name);
    const isPeer = version?.series === current.series && (current.prerelease || !version.prerelease);
    return isPeer && compareVersions(version, current) < 0 ? [{ name, version }] : [];
  });
  // On a tie, v1.0.0 wins over v1, which is often moved.
  earlier.sort(
    (a, b) => compareVersions(a.version, b.version) || a.version.numbers.length - b.version.numbers.length,
  );
  return earlier.map(({ name }) => name).reverse();
}

function parseVersion(tag: string): Version | undefined {
  const [, series = '', numbers, prerelease = ''] = DOTTED.exec(tag) ?? COUNTED.exec(tag) ?? [];
  return numbers ? { series, numbers: numbers.split(/[.-]/).map(Number), prerelease } : undefined;
}

function compareVersions(a: Version, b: Version): number {
  for (let index = 0; index < Math.max(a.numbers.length, b.numbers.length); index++) {
    const difference = (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0);
    if (difference !== 0) return difference;
  }
  if (!a.prerelease || !b.prerelease) return Number(!a.prerelease) - Number(!b.prerelease);
  return a.prerelease.localeCompare(b.prerelease, 'en', { numeric: true });
}
