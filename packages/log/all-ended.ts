/** As `Promise.all`, but it fails only once the work under way has ended. */
export async function allEnded(work: unknown[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
