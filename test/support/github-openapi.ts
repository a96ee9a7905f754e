// Matches requests to GitHub's published OpenAPI description, and says how they depart from it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';

const ajvOptions = { strict: false, validateFormats: false, validateSchema: false, allErrors: true };
const bodies = new Ajv(ajvOptions);
const parameters = new Ajv({ ...ajvOptions, coerceTypes: true });
let description: any;

function loadDescription() {
  const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
  description ??= JSON.parse(readFileSync(file, 'utf8'));
  return description;
}

/** Inlines references, and drops the OpenAPI keywords that Ajv refuses. */
function inline(node: any): any {
  if (Array.isArray(node)) return node.map(inline);
  if (node === null || typeof node !== 'object') return node;
  if (node.$ref) {
    const [, ...keys] = node.$ref.split('/');
    return inline(keys.reduce((parent: any, key: string) => parent[key], description));
  }
  const kept = Object.entries(node).filter(
    ([key]) => key !== 'discriminator' && key !== 'examples' && (key !== 'nullable' || node.type),
  );
  return Object.fromEntries(kept.map(([key, value]) => [key, inline(value)]));
}

/** The description allows unknown fields, but one that we send is a mistake. */
function unknownFields(schema: any, value: any, at: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => unknownFields(schema?.items, item, `${at}[]`));
  if (!schema?.properties || value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, item]) =>
    Object.hasOwn(schema.properties, key)
      ? unknownFields(schema.properties[key], item, `${at}.${key}`)
      : [`${at}.${key} is not a field`],
  );
}

/** `route` is as in GitHub's reference: "GET /repos/{owner}/{repo}". */
export function describeOperation(route: string) {
  const [method, path] = route.split(' ') as [string, string];
  const operation = loadDescription().paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub has no operation ${route}`);
  const pattern = new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
  const declared: any[] = inline(operation.parameters ?? []);
  const bodySchema = inline(operation.requestBody?.content['application/json'].schema);
  const parameterSchema = {
    type: 'object',
    properties: Object.fromEntries(declared.map(({ name, schema }) => [name, schema])),
    required: declared.filter((item) => item.required).map((item) => item.name),
    additionalProperties: false,
  };
  return {
    match(requestMethod: string, pathname: string) {
      const found = requestMethod === method ? pattern.exec(pathname) : null;
      if (!found) return undefined;
      const pairs = Object.entries(found.groups ?? {});
      return Object.fromEntries(pairs.map(([key, value]) => [key, decodeURIComponent(value)]));
    },
    /** Also turns numeric parameters into numbers. */
    problemsOf(params: object, body: unknown) {
      const problems: string[] = [];
      if (!parameters.validate(parameterSchema, params)) problems.push(parameters.errorsText());
      if (!bodySchema) return body === undefined ? problems : [...problems, 'takes no body'];
      if (!bodies.validate(bodySchema, body)) problems.push(bodies.errorsText());
      return [...problems, ...unknownFields(bodySchema, body, 'body')];
    },
  };
}
