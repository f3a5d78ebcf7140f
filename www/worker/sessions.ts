// Each page keeps its own run, so leaving it loses nothing.
import { type Pairs, Session } from '../wasm/glassnet';

const sessions = new Map<string, Session>();

export function runOf(page: string): Session {
  const session = sessions.get(page);
  if (!session) throw new Error(`The page "${page}" has no run.`);
  return session;
}

export function opened(page: string, settings: Pairs): Session {
  if (!sessions.has(page)) sessions.set(page, new Session(settings));
  return runOf(page);
}
