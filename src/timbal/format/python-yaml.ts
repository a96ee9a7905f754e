import { parseDocument, visit } from 'yaml';
import type { Problem } from '../../core/errors.js';
import { readYaml } from '../../suite/read-yaml.js';
import { floatRepr } from '../checks/python.js';
import { Entry } from './entry.js';

const TRUE = /^(?:yes|Yes|YES|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT =
  /^(?:(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/;
const NUMBER_ONLY_IN_YAML_1_2 = /^(?:0o[0-7]+|[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?)$/;

/** Reads values as PyYAML does, by respelling those that YAML 1.1 and 1.2 disagree on. Keys stay text. */
export function readPythonYaml(path: string, text: string, problems: Problem[]): Entry {
  let respelt = '';
  let done = 0;
  try {
    visit(parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false }), {
      Scalar(role, { type, tag, source = '', range }): void {
        const spelling = role !== 'key' && type === 'PLAIN' && !tag ? respell(source) : undefined;
        if (spelling === undefined || !range) return;
        respelt += text.slice(done, range[0]) + spelling;
        done = range[1];
      },
    });
  } catch {
    // Whatever stopped this pass stops `readYaml` too, which reports it.
  }
  return new Entry(readYaml(path, respelt + text.slice(done), problems), [], []);
}

/** Numbers come out as Python prints them, so that their spelling tells 5.0 from 5. */
function respell(source: string): string | undefined {
  if (TRUE.test(source)) return 'true';
  if (FALSE.test(source)) return 'false';
  const sign = source.startsWith('-') ? -1 : 1;
  const places = source.replace(/^[-+]|_/g, '').split(':');
  if (INTEGER.test(source) && !/^0[bx]$/.test(places.join())) {
    const digits = places.map((place, at) => BigInt(at === 0 ? place.replace(/^0(?=\d)/, '0o') : place));
    return String(BigInt(sign) * digits.reduce((sum, digit) => sum * 60n + digit));
  }
  if (FLOAT.test(source))
    return floatRepr(sign * places.map(Number).reduce((sum, place) => sum * 60 + place));
  return NUMBER_ONLY_IN_YAML_1_2.test(source) ? `"${source}"` : undefined;
}
