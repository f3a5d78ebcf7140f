// Puts a link on screen, and starts its page's engine on it.
import { worker } from '../../worker/client';
import { engineOf } from '../engines';
import { noteAddress, pushAddress, showAddress } from '../keeping/address';
import { adopt, keepNow } from '../keeping/keeping';
import { askForOwnData } from '../keeping/own-data';
import { pageOf, pages } from '../keeping/pages';
import { freshId, type Work } from '../keeping/work';
import { readLink, shortLink } from '../links/link';
import { setDisplay } from '../page/display';
import { WITHOUT_TABLE } from '../page/options';
import { notify, setting, state } from '../store';

/** The address, or a piece of work in its place. */
export function openLink(afresh = false, work?: Work & { name: string }): void {
  setDisplay(readLink(location.hash).display);
  const { moment, isWhole, problems, display: _, ...linked } = readLink(work?.link ?? location.hash);
  const { lesson } = linked;
  const page = pageOf(linked);
  // Back and Forward return to a link's work as it stands now, unless other work has taken its place.
  const isReturn = history.state?.work === page.work;
  const isAnotherScene = page.scene !== linked.scene;
  const restarts = afresh || isAnotherScene || !page.work || (isWhole && !isReturn);
  const isOtherWork = restarts || (!isReturn && shortLink(linked) !== shortLink(page));
  if (restarts || !isWhole) Object.assign(page, linked);
  if (isOtherWork) page.work = work?.name ?? freshId();
  if (work) adopt(work.name, work);
  if (isAnotherScene) Object.assign(page, { snapshot: undefined, selected: undefined });
  pages.set(lesson, page);
  noteAddress(page);
  state.page = page;
  state.running = false;
  showAddress(location.href);
  document.title = `${lesson.title} · Glassnet`;
  notify(
    problems.length ? { lines: ['Part of this link was left out.', ...problems], problem: true } : undefined,
  );
  askForOwnData();

  void worker.leave();
  const { open, settingsChanged } = engineOf(page);
  const isOwn = setting('data') === 'own';
  const otherTable = isOwn && state.own && moment.table && differences(moment.table, state.own.table.mark);
  if (restarts && otherTable) {
    // Rules that were learned now would pass for the sender's.
    page.options = { ...page.options, ...WITHOUT_TABLE };
    warnOfOtherTable(otherTable);
  }
  const lacksData = isOwn && (!state.own || otherTable);
  if (restarts) page.awaits = lacksData && isWhole ? location.hash : undefined;
  if (restarts && open) open(page, lacksData ? {} : moment, work?.state);
  else settingsChanged(page);
}

/** Goes to a link, and starts its work from the beginning. */
export function openAfresh(fragment: string): void {
  void keepNow();
  pushAddress(fragment);
  openLink(true);
}

/** What to check, if two marks are of different tables. An early link's mark has only its first part. */
function differences(sent: string, own: string): string | undefined {
  const [[whole, inputs, target], [ownWhole, ownInputs, ownTarget]] = [sent.split('_'), own.split('_')];
  if (whole === ownWhole) return undefined;
  if (!target) return 'Check the file, the target, and which columns are left out.';
  if (target !== ownTarget)
    return 'Its target differs: check the file, its rows, and which column is the target.';
  if (inputs !== ownInputs) {
    return `The target agrees, but the number of inputs was ${Number(inputs)} and here is ${ownInputs}: check which columns are left out.`;
  }
  return 'The target and the number of inputs agree: check which columns are used, their types, and the grouping.';
}

function warnOfOtherTable(advice: string): void {
  const anyway = location.hash.replace(/&table=\w+/, '');
  notify({
    lines: [
      `This link was made with other data. ${advice}`,
      'Open the sender’s file, or press Review columns and choose as they did.',
    ],
    problem: true,
    action: { label: 'Open it anyway', run: () => openAfresh(anyway) },
  });
}
