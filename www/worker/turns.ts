import { type Calls, guard, type Promising, through } from './faults';

/** Each of these calls starts when those before it have ended, although some wait for a download. */
export function inTurn<T extends Calls>(calls: T): Promising<T> {
  let last: Promise<unknown> = Promise.resolve();
  return through((call) => {
    const outcome = last.then(() => guard(call));
    last = outcome.catch(() => {});
    return outcome;
  }, calls);
}
