export type Variables = Readonly<Record<string, string | undefined>>;

export interface Settings {
  /** The repository's address in GitHub's REST API. */
  repositoryUrl: string;
  token: string;
  workflow: string;
}

/** Its message is safe to show in a chat. */
export class BridgeError extends Error {}

export function readSettings(variables: Variables): Settings {
  const variable = (name: string, form: RegExp, wanted: string, fallback = ''): string => {
    const value = variables[name]?.trim() || fallback;
    if (form.test(value)) return value;
    // The value is not quoted: it may be a token under the wrong name.
    throw new BridgeError(
      `The Forge variable ${name} must be ${wanted}. Set it with \`forge variables set\`, then deploy again.`,
    );
  };
  const repository = variable('STEPGATE_REPOSITORY', /^[\w-]+\/(?!\.+$)[\w.-]+$/, 'owner/name');
  const apiUrl = variable(
    'STEPGATE_API_URL',
    /^(https:\/\/[\w.-]+|http:\/\/127\.0\.0\.1)(:\d+)?(\/[\w/]*)?$/,
    'an https address',
    'https://api.github.com',
  );
  return {
    repositoryUrl: `${apiUrl.replace(/\/+$/, '')}/repos/${repository}`,
    token: variable('STEPGATE_GITHUB_TOKEN', /^[!-~]+$/, 'a GitHub token'),
    workflow: variable('STEPGATE_WORKFLOW', /^[\w.-]+\.ya?ml$/, "a workflow's file name", 'rovo.yml'),
  };
}
