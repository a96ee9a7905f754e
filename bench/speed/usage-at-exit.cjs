// Preloaded into a measured process. The peak is read from /proc, since getrusage counts the parent's too.
const { appendFileSync, readFileSync } = require('node:fs');

process.on('exit', () => {
  const peakKiB = Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
  const { user, system } = process.cpuUsage();
  const usage = { mebibytes: peakKiB / 1024, cpuSeconds: (user + system) / 1e6 };
  appendFileSync(process.env.BENCH_USAGE_FILE, `${JSON.stringify(usage)}\n`);
});
