/** This process's CPU time, which other work on the machine disturbs less than it does the wall clock. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
