/** Runs `work` under a bar on stderr. In a log file, the bar is a line every few seconds. */
export async function withProgress<Value>(
  label: string,
  work: (show: (done: number, total: number) => void) => Promise<Value>,
  // By default no count, since upkeep covers every log: profiles, leagues and deleted matches too.
  figures = "{percentage}%",
): Promise<Value> {
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: `${label} {bar} ${figures}`,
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
