import { gatewayDelay } from './gateway-row.js';
import type { Row } from './row.js';
import { nothingAffected, oneSkillEdited, versionsBumped } from './selection-rows.js';
import { fourShards } from './shards-row.js';
import { extras, fiftyCases, fiveThousandCases, slowModel } from './throughput-rows.js';

export const ROWS: { name: string; title: string; run: Row; usesPromptfoo?: boolean }[] = [
  { name: '50', title: '50 cases, no latency', run: fiftyCases, usesPromptfoo: true },
  { name: '5000', title: '5,000 cases, no latency', run: fiveThousandCases, usesPromptfoo: true },
  { name: 'latency', title: '500 cases, 200 ms a reply', run: slowModel },
  { name: 'nothing', title: 'A pull request that affects nothing', run: nothingAffected },
  { name: 'body', title: "One skill's body edited", run: oneSkillEdited },
  { name: 'versions', title: "Every skill's metadata.version bumped", run: versionsBumped },
  { name: 'shards', title: 'Four shards, merged', run: fourShards },
  { name: 'gateway', title: 'What the gateway adds to a request, at the median', run: gatewayDelay },
  { name: 'extras', title: 'What report files and the cache add to 5,000 cases', run: extras },
];
