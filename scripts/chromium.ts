import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The Chromium on PATH, with no way to resolve a host name. */
export function launchChromium(): Promise<Browser> {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((file) => existsSync(file));
  if (!executablePath) throw new Error('Chromium is not on PATH. Run scripts/install-chromium.sh.');
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND', '--disable-background-networking'];
  return chromium.launch({ executablePath, args });
}
