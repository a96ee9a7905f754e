import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import { digest, isObject, parseJson } from '../core/json.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { TrialIdentity } from './identity.js';

const FORMAT_VERSION = 2;
/** A part has one digest in its name, as a trial had in version 1. */
const FILE_NAME = /(^|\/)[0-9a-f]{32}(-[0-9a-f]{32})?\.json$/;

export function isTrialFile(path: string): boolean {
  return FILE_NAME.test(path);
}

/** Whether a folder holds trials, and all of them in version 1. */
export function isVersion1Recording(folder: string): boolean {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? readdirSync(folder).filter(isTrialFile) : [];
  return names.length > 0 && !names.some((name) => name.includes('-'));
}

/** The run comes first, so that all the grades of one run lie together. */
function keyOf({ caseId, runKey, gradeKey, slot }: TrialIdentity, scope: string): string {
  return `${digest(scope, caseId, runKey, slot)}-${gradeKey}`;
}

/** What makes a folder a cache, and not a recording. */
interface CacheTerms {
  /** Its entries hold only for runs with the same scope. */
  scope: string;
  maxAgeMs: number;
  now: () => number;
}

/** What an entry holds. */
type Field = 'trial' | 'part';

function checksumOf(key: string, value: unknown): string {
  return createHash('sha256').update(key).update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

/**
 * Finished trials and their parts, a file each. The cache expires and recordings do not. The files are small, so
 * reading and writing them at once costs less than queueing them would.
 */
export class TrialStore {
  constructor(
    readonly folder: string,
    private readonly cache?: CacheTerms,
  ) {}

  create(): void {
    try {
      mkdirSync(this.folder, { recursive: true });
    } catch (error) {
      throw new InputError(
        `Cannot keep trials in ${this.folder}: ${messageOf(error)}. Choose another folder.`,
      );
    }
  }

  /** A missing, damaged or expired entry is a miss. */
  read(identity: TrialIdentity): Trial | undefined {
    return this.readEntry(keyOf(identity, this.cache?.scope ?? ''), 'trial') as Trial | undefined;
  }

  readVersion1(key: string): Trial | undefined {
    return this.readEntry(key, 'trial', 1) as Trial | undefined;
  }

  readPart(key: string): unknown {
    return this.readEntry(digest(this.cache?.scope, key), 'part');
  }

  private readEntry(key: string, field: Field, version = FORMAT_VERSION): unknown {
    const entry = parseJson(this.readFile(`${key}.json`) ?? '');
    if (!isObject(entry) || entry.version !== version || !isObject(entry[field])) return undefined;
    if (entry.checksum !== checksumOf(key, entry[field])) return undefined;
    return this.isFresh(Date.parse(String(entry.savedAt))) ? entry[field] : undefined;
  }

  write(identity: TrialIdentity, trial: Scrubbed<Trial>): void {
    this.writeEntry(keyOf(identity, this.cache?.scope ?? ''), 'trial', trial, identity);
  }

  writeParts(parts: Scrubbed<Map<string, unknown>>): void {
    for (const [key, part] of parts) this.writeEntry(digest(this.cache?.scope, key), 'part', part);
  }

  private writeEntry(key: string, field: Field, value: unknown, identity?: TrialIdentity): void {
    const savedAt = this.cache && new Date(this.cache.now()).toISOString();
    const entry = {
      version: FORMAT_VERSION,
      ...identity,
      savedAt,
      checksum: checksumOf(key, value),
      [field]: value,
    };
    this.writeFile(`${key}.json`, JSON.stringify(entry, null, this.cache ? undefined : 2));
  }

  /** Whole or not at all, since other runs may share the folder. */
  writeFile(name: string, text: string): void {
    const draft = join(this.folder, `${randomUUID()}.tmp`);
    writeFileSync(draft, `${text}\n`);
    renameSync(draft, join(this.folder, name));
  }

  /** Deletes expired entries, so that a cache that is carried from run to run stays small. */
  prune(): void {
    for (const name of readdirSync(this.folder)) {
      const file = join(this.folder, name);
      const savedAt = isTrialFile(name) ? statSync(file, { throwIfNoEntry: false })?.mtimeMs : undefined;
      if (savedAt !== undefined && !this.isFresh(savedAt)) rmSync(file, { force: true, recursive: true });
    }
  }

  private isFresh(savedAt: number): boolean {
    return !this.cache || this.cache.now() - savedAt <= this.cache.maxAgeMs;
  }

  readFile(name: string): string | undefined {
    const file = join(this.folder, name);
    try {
      return statSync(file, { throwIfNoEntry: false }) && readFileSync(file, 'utf8');
    } catch {
      return undefined;
    }
  }
}
