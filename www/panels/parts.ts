// The sigmoids that add up to a fitted curve.

import { html, type TemplateResult } from 'lit-html';
import { want } from '../state/page/wants';
import { state } from '../state/store';
import type { Surface } from '../view/canvas';
import { chart } from '../view/chart';
import { classColour } from '../view/palette';
import { panel, placeholder } from '../view/panel';
import { picture } from '../view/stage';
import { linesTable } from '../view/tables';
import type { Snapshot } from '../wasm/glassnet';

function draw(surface: Surface, { parts, plot }: Snapshot): void {
  const series = parts.map((points, unit) => ({ points, colour: classColour(unit), width: 1.5 }));
  chart(surface, { x: plot.plane.x, y: { title: 'weight × output' }, series, grid: true });
}

export function parts(): TemplateResult {
  const { snapshot } = state.page;
  want({ parts: true });
  return panel({
    name: 'plot',
    id: 'parts',
    title: 'Its parts',
    body:
      snapshot && !snapshot.plot.fit
        ? placeholder('Choose a curve as the data set to see its parts.')
        : picture('Each hidden unit’s part of the curve', snapshot, draw),
    tables:
      snapshot?.plot.fit &&
      (() => [
        linesTable(
          'Weight × output',
          snapshot.plot.plane.x.title,
          snapshot.parts.map((points, unit) => [`neuron ${unit + 1}`, points]),
        ),
      ]),
    foot: html`<p>One line for each hidden unit. With a bias, they add up to the fit.</p>`,
  });
}
