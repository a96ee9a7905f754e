import { createHash } from 'node:crypto';
import { html, Markup } from './markup.js';

interface Page {
  title: string;
  styles: string;
  /** The one script that may run, and that the body holds. */
  script?: string;
  body: Markup;
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** Only our script and styles run, nothing is fetched, and no string can be parsed as markup. */
function securityPolicy({ styles, script }: Page): string {
  return [
    "default-src 'none'",
    `script-src ${script === undefined ? "'none'" : hashOf(script)}`,
    `style-src ${hashOf(styles)}`,
    // For the empty icon, without which a browser asks the server for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

/** One file that works offline. */
export function documentOf(page: Page): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy(page)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title}</title>
<link rel="icon" href="data:,">
<style>${new Markup(page.styles)}</style>
</head>
<body><main>
${page.body}
</main></body>
</html>
`.source;
}
