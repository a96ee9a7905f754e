import { asText, isObject, type Json, objectsIn, parseJson } from '../../core/json.js';

/** What an endpoint said instead of a completion, in one shape for every compatible server. */
export interface ErrorBody {
  /** For a 200 that carries an error, the status that the error names, if any. */
  status: number;
  /** The error's code, type and status name, and any finer reason. */
  codes: string[];
  param: string;
  /** What tells the cause. */
  message: string;
  /** All that was said. */
  shown: string;
}

export function errorBodyOf(httpStatus: number, body: Json): ErrorBody {
  const error = errorIn(body);
  const fields = isObject(error) ? error : {};
  const carried = Number(asText(fields.code ?? ''));
  const status = httpStatus < 300 && carried >= 400 && carried < 600 ? carried : httpStatus;
  const { reason, raw } = isObject(fields.metadata) ? fields.metadata : {};
  const detail = isObject(fields.details) ? fields.details.error_code : undefined;
  const codes = [fields.code, fields.type, fields.status, reason, detail].filter(
    (code) => typeof code === 'string',
  );
  const param = typeof fields.param === 'string' ? fields.param : '';
  const message = describe(fields.message ?? fields.detail ?? error);
  if (!raw) return { status, codes, param, message, shown: message };

  // OpenRouter relays what its backend said. After a passing fault, the next attempt may get another backend.
  const relayed = errorBodyOf(status, parseJson(asText(raw)) ?? raw);
  const shown = `${message}: ${relayed.shown}`;
  if (status < 400 || status >= 500 || status === 429) return { status, codes, param, message, shown };
  return {
    status,
    codes: [...codes, ...relayed.codes],
    param: param || relayed.param,
    message: shown,
    shown,
  };
}

function errorIn(body: Json): Json {
  if (Array.isArray(body)) return body[0] ? errorIn(body[0]) : '';
  if (!isObject(body)) return body;
  const inner = body.error ?? objectsIn(body.choices)[0]?.error;
  return inner && !(typeof inner === 'string' && body.message) ? errorIn(inner) : body;
}

/** A long body is described rather than cut, since a cut could split a secret before it is scrubbed. */
function describe(said: Json): string {
  const text = asText(said).trim();
  if (!text) return 'an empty body';
  if (text.startsWith('<')) {
    const title = /<title>([^<]{1,200})<\/title>/i.exec(text)?.[1]?.trim();
    return title ? `an HTML page titled "${title}"` : 'an HTML page';
  }
  return text.length > 4000 ? `a body of ${text.length} characters` : text.replace(/\s+/g, ' ');
}
