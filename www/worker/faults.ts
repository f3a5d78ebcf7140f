// After a trap the worker answers nothing more, since a broken instance could answer wrongly.
import { describeFault, isFatal } from '../core/instance';

export type Calls = Record<string, (...values: never[]) => unknown>;
export type Promising<T extends Calls> = {
  [Name in keyof T]: (...values: Parameters<T[Name]>) => Promise<Awaited<ReturnType<T[Name]>>>;
};

const NEVER = new Promise<never>(() => {});

let isBroken = false;
let tellPage: (failure: string) => unknown = () => {};

export function onBreakdown(tell: typeof tellPage): void {
  tellPage = tell;
  // The slices of a long job are part of no call.
  addEventListener('error', (event) => {
    event.preventDefault();
    breakDown(event.error);
  });
}

function breakDown(error: unknown): Promise<never> {
  if (!isBroken) tellPage(describeFault(error));
  isBroken = true;
  return NEVER;
}

export async function guard(call: () => unknown): Promise<unknown> {
  try {
    const answer = isBroken ? undefined : await call();
    return isBroken ? NEVER : answer;
  } catch (error) {
    if (isBroken || isFatal(error)) return breakDown(error);
    throw error;
  }
}

/** The same calls, each made through `make`. */
export function through<T extends Calls>(make: typeof guard, calls: T): Promising<T> {
  const made = Object.entries(calls).map(([name, call]) => [
    name,
    (...values: never[]): Promise<unknown> => make(() => call(...values)),
  ]);
  return Object.fromEntries(made);
}

/** The name of a lock that is held for as long as this worker lives. Plain http has no locks. */
export function holdLock(): Promise<string | undefined> {
  const name = `glassnet-worker-${Math.random()}`;
  return new Promise((held) => {
    const hold = (): Promise<never> => {
      held(name);
      return NEVER;
    };
    if (isSecureContext) navigator.locks.request(name, hold).catch(() => held(undefined));
    else held(undefined);
  });
}
