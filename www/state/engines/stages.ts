// Iris through the slides' stages. The worker records the run once, and draws any stage of it.
import type { StageFigures, StagesSnapshot } from '../../wasm/glassnet';
import { worker } from '../../worker/client';
import { axesOf } from '../page/options';
import { checkTask, type Page, redraw, report } from '../store';
import type { Engine } from './engine';

const fetching = new WeakSet<Page>();

/** One request at a time, so that a dragged slider leaves no queue behind it. */
async function fetchStage(page: Page): Promise<void> {
  if (fetching.has(page)) return;
  fetching.add(page);
  const { settings, options } = page;
  const view = { step: Number(options.step), axes: axesOf(options.axes) };
  const stages = await worker.stagesReport(settings.pairs, view).catch(report);
  fetching.delete(page);
  if (stages) page.stages = stages;
  redraw();
  if (page.settings === settings && page.options === options) checkTask(page);
  else await fetchStage(page);
}

export const stagesEngine: Engine = { settingsChanged: fetchStage, optionsChanged: fetchStage };

export function presentStage(snapshot: StagesSnapshot | undefined): StageFigures | undefined {
  return snapshot?.stages[snapshot.step];
}
