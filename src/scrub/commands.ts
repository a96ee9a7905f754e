import { passwordAt } from './assignments.js';
import type { Finding } from './finding.js';

/** A space, or what parts two words of a command that is written as a JSON list. */
const GAP = `(?:["'], ?(?=["'])|[ =]{1,8})`;
const VALUE = String.raw`(?<value>(?<=")[^"\n\0]{1,256}(?=")|(?<=')[^'\n\0]{1,256}(?=')|(?![-"'])[^\s"'\x60\\\0]{1,256})`;
const LOGIN = String.raw`(?<quote>["']?)[^\s:"'\0]{0,128}:["']?(?<value>(?:(?!\k<quote>)[^\n\0]){1,256}(?=\k<quote>)|[^\s"'\x60\\\0]{1,256})`;

function flag(pattern: string): RegExp {
  return new RegExp(String.raw`(?<=[\s"'])${pattern}`, 'dg');
}

const CURL = flag(`(?:-[A-Za-z]{0,6}[uU]${GAP}?|--(?:proxy-)?user${GAP})${LOGIN}`);
const HTTPIE = flag(`(?:-a|--auth)${GAP}${LOGIN}`);
const MYSQL = flag(`-p["']?${VALUE}`);
const SHORT_P = flag(`-p${GAP}?["']?${VALUE}`);

/** The flag that takes a password, by program. Elsewhere the same letters name a user id or a port. */
const FLAGS: Record<string, RegExp> = {
  curl: CURL,
  'curl.exe': CURL,
  http: HTTPIE,
  https: HTTPIE,
  mysql: MYSQL,
  mysqldump: MYSQL,
  mysqladmin: MYSQL,
  mariadb: MYSQL,
  mongosh: SHORT_P,
  'docker login': SHORT_P,
  'az login': SHORT_P,
  // A later -p belongs to the program that it starts.
  sshpass: flag(`(?<=sshpass${GAP}["']?)-p${GAP}?["']?${VALUE}`),
  'redis-cli': flag(`-a${GAP}["']?${VALUE}`),
};
const PROGRAM = new RegExp(
  String.raw`\b(?:${Object.keys(FLAGS).join('|').replaceAll('.', '\\.')})(?=[\s"'])`,
  'g',
);
/** To the end of a line that is not continued, or to the next command. */
const ARGUMENTS = /(?:[\\^`]\r?\n|(?! (?:&&|\|\|?) )[^\n]){1,4096}/y;

/** Passwords that are given to a program on its command line. */
export function findCommandPasswords(text: string): Finding[] {
  const found: Finding[] = [];
  const searchedTo = new Map<RegExp, number>();
  for (const { index: offset, 0: program } of text.matchAll(PROGRAM)) {
    const pattern = FLAGS[program] as RegExp;
    // A name that is repeated along one line must not have that line searched again each time.
    if (offset < (searchedTo.get(pattern) ?? 0)) continue;
    ARGUMENTS.lastIndex = offset;
    const rest = ARGUMENTS.exec(text)?.[0] ?? '';
    searchedTo.set(pattern, offset + Math.min(rest.length, 2048));
    for (const { groups, indices } of rest.matchAll(pattern)) {
      const value = groups?.value ?? '';
      const start = offset + (indices?.groups?.value?.[0] ?? 0);
      if (!value.startsWith('//')) found.push(...passwordAt(start, value));
    }
  }
  return found;
}
