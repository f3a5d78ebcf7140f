// Copy link, and the code that embeds it.

import { save } from './exports';
import { showAddress } from './keeping/address';
import { LONGEST_LINK, linkOf, type Shared } from './links/moments';
import { type Display, shownAs } from './page/display';
import { saveProject } from './project';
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
    : 'It holds nothing of your data, so whoever opens it needs the file, with the same target and columns.';
}

const isLocal = (): boolean => location.protocol === 'file:';

/** Tells whether the browser allowed it. Safari lets only the click itself write, so the text is a promise. */
async function copy(text: Promise<string>): Promise<boolean> {
  const blob = text.then((text) => new Blob([text], { type: 'text/plain' }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

function noticeOf(news: string, shared: Shared, withRules: boolean): Notice {
  const { link, isSlow, withheld } = shared;
  const notice: Notice = { lines: [`${news} ${caveatOf(shared, withRules) ?? ''}`.trim()] };
  if (isLocal())
    notice.lines.push(
      'It leads to this file on this computer. Others can add the part from # to the address of their own Glassnet.',
    );
  if (withheld === 'rows' || isSlow || link.length >= LONGEST_LINK)
    notice.action = { label: 'Save a project file', run: saveProject };
  return notice;
}

function linkShownAs(display: Display | undefined, link: string): string {
  const address = new URL(link);
  return Object.assign(address, { hash: shownAs(display, address.hash) }).href;
}

/** It opens in `display`, or as the full page. */
export async function copyLink(display?: Display, withRules = false): Promise<void> {
  const pending = linkOf(state.page, withRules).then((shared) => ({
    ...shared,
    link: linkShownAs(display, shared.link),
  }));
  const [copied, shared] = await Promise.all([copy(pending.then(({ link }) => link)), pending]);
  if (!copied) showAddress(shared.link);
  const news = copied
    ? 'Link copied.'
    : 'The browser kept the clipboard closed. Copy the link from the address bar.';
  const notice = noticeOf(news, shared, withRules);
  if (shared.withheld === 'rules')
    notice.action = { label: 'Include the rules', run: () => copyLink(display, true) };
  notify(notice);
}

/** The browser does the escaping. A frame that is in no document loads nothing. */
function embedCode({ link }: Shared): string {
  const src = linkShownAs('embed', link);
  const title = `Glassnet: ${state.page.lesson.title}`;
  const frame = Object.assign(document.createElement('iframe'), { src, title, width: '800', height: '500' });
  frame.setAttribute('style', 'border: 0; max-width: 100%');
  return frame.outerHTML;
}

export async function copyEmbedCode(): Promise<void> {
  const pending = linkOf(state.page);
  const [copied, shared] = await Promise.all([copy(pending.then(embedCode)), pending]);
  if (copied) return notify(noticeOf('Embed code copied.', shared, false));
  const file = (): void => save(new Blob([embedCode(shared)]), 'glassnet-embed.txt');
  notify({
    lines: ['The browser kept the clipboard closed.'],
    problem: true,
    action: { label: 'Save the code as a file', run: file },
  });
}
