// The points as the output unit sees them: by the outputs of the last hidden layer.

import { html, type TemplateResult } from 'lit-html';
import { axesOf } from '../state/page/options';
import { want } from '../state/page/wants';
import { state } from '../state/store';
import { hollowLegend } from '../view/markers';
import { panel, placeholder } from '../view/panel';
import { picture } from '../view/stage';
import { axesChoice, undrawnRows } from './axes';
import { drawPlot } from './plot';
import { plotTables } from './plot-tables';

export function hiddenSpace(): TemplateResult {
  const { snapshot, options } = state.page;
  const plot = snapshot?.hiddenSpace;
  want({ hiddenSpace: axesOf(options.units) ?? [0, 1] });
  return panel({
    name: 'plot',
    id: 'hidden-space',
    title: 'Hidden space',
    body:
      snapshot?.sizes.length === 2
        ? placeholder('This network has no hidden layer.')
        : picture('Hidden space', plot, drawPlot),
    tables: plot && (() => plotTables(plot)),
    foot: plot && [
      axesChoice(plot.plane, hollowLegend(plot.scatter), 'units') ??
        html`<div class="offers"><p>The same points, placed by the hidden outputs.</p>${hollowLegend(plot.scatter)}</div>`,
      undrawnRows(plot.scatter),
    ],
  });
}
