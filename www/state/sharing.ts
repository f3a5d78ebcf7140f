// Copy link.
import { LONGEST_LINK, linkOf, type Shared } from './moments';
import { showAddress } from './navigation';
import { type Notice, notify, setting, state } from './store';

function caveatOf({ link, isSlow, withheld }: Shared, withRules: boolean): string | undefined {
  if (withheld === 'rows')
    return 'It holds only the settings, since the points that you drew tell of your data.';
  if (link.length >= LONGEST_LINK)
    return `It has ${link.length.toLocaleString('en')} characters, and some programs cut one so long.`;
  if (isSlow) return 'It will be slow to open, since it trains the whole run again.';
  if (setting('data') !== 'own') return undefined;
  return withRules
    ? 'It holds the rules’ thresholds, but no rows and no names.'
    : 'It holds nothing of your data.';
}

export async function copyLink(withRules = false): Promise<void> {
  const pending = linkOf(state.page, withRules);
  // Safari lets only the click itself write, so the clipboard is given a promise.
  const text = pending.then(({ link }) => new Blob([link], { type: 'text/plain' }));
  const write = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  const [copied, shared] = await Promise.all([
    write().then(
      () => true,
      () => false,
    ),
    pending,
  ]);
  if (!copied) showAddress(shared.link);
  const news = copied
    ? 'Link copied.'
    : 'The browser kept the clipboard closed. Copy the link from the address bar.';
  const caveat = caveatOf(shared, withRules);
  const notice: Notice = { lines: [caveat ? `${news} ${caveat}` : news] };
  if (shared.withheld === 'rules') notice.action = { label: 'Include the rules', run: () => copyLink(true) };
  notify(notice);
}
