// The sigmoids that add up to a fitted curve.
import { html, type TemplateResult } from 'lit-html';
import { state } from '../state/store';
import { want } from '../state/wants';
import { chart, picture, type Surface } from '../view/canvas';
import { classColour } from '../view/palette';
import { panel, placeholder } from '../view/panel';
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
    title: 'Its parts',
    body:
      snapshot && !snapshot.plot.fit
        ? placeholder('Choose a curve as the data set to see its parts.')
        : picture('Each hidden unit’s part of the curve', snapshot, draw),
    foot: html`<p>One line for each hidden unit. With a bias, they add up to the fit.</p>`,
  });
}
