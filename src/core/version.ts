export const VERSION = '0.1.0';

/** The bundle has a digest of its own content here, since the version stays the same between releases. */
export const BUILD = 'stepgate-unstamped-build';
