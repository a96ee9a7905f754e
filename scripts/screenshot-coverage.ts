// Draws the report.html of `stepgate coverage --out`. It needs Chromium: see install-chromium.sh.
// Usage: tsx scripts/screenshot-coverage.ts REPORT.html [PICTURE.png]
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';

const [report, path = 'docs/images/coverage.png'] = process.argv.slice(2);
if (!report) throw new Error('Name the report.html that `stepgate coverage --out DIR` wrote.');
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 960, height: 600 }, offline: true });
  await page.goto(pathToFileURL(report).href);
  await page.locator('main').screenshot({ path });
  console.log(path);
} finally {
  await browser.close();
}
