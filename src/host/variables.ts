/** Fills `{{name}}` in one pass, so a value is never read as a template. Unknown names stay. */
export function fillVariables(text: string, vars: Readonly<Record<string, string>>): string {
  return text.replace(/\{\{([^{}]*)\}\}/g, (placeholder, inner: string) => {
    const name = inner.trim();
    return Object.hasOwn(vars, name) ? (vars[name] ?? placeholder) : placeholder;
  });
}
