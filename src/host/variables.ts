/** Fills `{{name}}` in one pass, so a value is never read as a template. Unknown names stay. */
export function fillVariables(text: string, vars: Readonly<Record<string, string>>): string {
  return text.replace(
    /\{\{([^{}]*)\}\}/g,
    (placeholder, name: string) => valueIn(vars, name.trim()) ?? placeholder,
  );
}

/** For `.prompt.yml`, where `{{ name }}` with spaces is no placeholder. */
export function fillLiterally(text: string, vars: Readonly<Record<string, string>>): string {
  return text.replace(/\{\{([^{}]*)\}\}/g, (placeholder, name: string) => valueIn(vars, name) ?? placeholder);
}

/** For `.prompt.md`, which also has `${input:name}`, `${input:name:hint}` and such as `${selection}`. */
export function fillPromptFile(text: string, vars: Readonly<Record<string, string>>): string {
  return text.replace(
    /\{\{([^{}]*)\}\}|\$\{input:([^{}:]+)(?::[^{}]*)?\}|\$\{(\w+)\}/g,
    (placeholder, plain?: string, input?: string, editor = '') =>
      valueIn(vars, (plain ?? input ?? editor).trim()) ?? placeholder,
  );
}

function valueIn(vars: Readonly<Record<string, string>>, name: string): string | undefined {
  return Object.hasOwn(vars, name) ? vars[name] : undefined;
}
