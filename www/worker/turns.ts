type Calls = Record<string, (...values: never[]) => unknown>;
type InTurn<T extends Calls> = {
  [Name in keyof T]: (...values: Parameters<T[Name]>) => Promise<Awaited<ReturnType<T[Name]>>>;
};

/** Each of these calls starts when those before it have ended, although some wait for a download. */
export function inTurn<T extends Calls>(calls: T): InTurn<T> {
  let last: Promise<unknown> = Promise.resolve();
  const queued = Object.entries(calls).map(([name, call]) => [
    name,
    (...values: never[]): Promise<unknown> => {
      const outcome = last.then(() => call(...values));
      last = outcome.catch(() => {});
      return outcome;
    },
  ]);
  return Object.fromEntries(queued);
}
