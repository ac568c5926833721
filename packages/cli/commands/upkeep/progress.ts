/** Runs `work` under a bar on stderr. In a log file, the bar is a line every few seconds. */
export async function withProgress<Value>(
  label: string,
  work: (show: (done: number, total: number) => void) => Promise<Value>,
): Promise<Value> {
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    // No count, since the work covers every log: profiles, leagues and deleted matches too.
    format: `${label} {bar} {percentage}%`,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 5_000,
    linewrap: true,
  });
  try {
    return await work((done, total) => {
      if (bar.isActive) bar.update(done);
      else if (total > 0) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}
