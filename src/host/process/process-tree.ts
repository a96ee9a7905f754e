import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Empty where there is no /proc. */
function childrenOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
      .map(Number)
      .filter((child) => child > 1);
  } catch {
    return [];
  }
}

function kill(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/**
 * Ends the process group that `pid` leads. While the leader runs, its descendants that started groups
 * of their own are found and ended too. Afterwards its id may be another process's, so it is not followed.
 */
export function endTree(pid: number, isRunning: boolean): void {
  if (process.platform === 'win32') {
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  const family = new Set(isRunning ? [pid] : []);
  for (const member of family) for (const child of childrenOf(member)) family.add(child);
  kill(-pid);
  for (const member of family) {
    kill(-member);
    kill(member);
  }
}
