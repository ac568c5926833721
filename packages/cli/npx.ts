const LOOK_MS = 250;

/**
 * npx runs a command through a shell, and passes a signal on to that shell alone. Debian's dies of it and leaves the
 * command running, so that `kill` on an `npx … &` would stop nothing.
 */
export function endWithNpx({ npm_lifecycle_event, npm_lifecycle_script }: NodeJS.ProcessEnv): void {
  // Another program that npx ran hands these on, and may mean its children to outlive it.
  if (npm_lifecycle_event !== "npx" || !/^["']?turnlog["']?$/.test(npm_lifecycle_script ?? "")) return;
  const shell = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, LOOK_MS).unref();
}
