// The penalty along one weight, with each of the network's weights on it.

import { html, type TemplateResult } from 'lit-html';
import { setting } from '../../state/store';
import { type Surface, stroke, write } from '../../view/canvas';
import { chart } from '../../view/chart';
import { brief, steady, subscript } from '../../view/format';
import { toSpot } from '../../view/geometry';
import { css, palette } from '../../view/palette';
import { panel } from '../../view/panel';
import { picture } from '../../view/stage';
import { linesTable, type Table, tableOf } from '../../view/tables';
import { type Wells, wells } from '../../wasm/glassnet';
import { fromWeights, wantAllWeights } from './weights';

/** More numbers than this would overprint. */
const MOST_LABELLED = 2;

export const wellsOf = fromWeights((settings, { layers }) => {
  const withoutBiases = layers.flatMap(({ weights, shown }) =>
    [...weights].filter((_, place) => place % (weights.length / shown) > 0),
  );
  return wells(settings, Float32Array.from(withoutBiases));
});

function draw(surface: Surface, { reach, top, line, dots, settled }: Wells): void {
  const { context } = surface;
  const { positive, ink, surface: background } = palette();
  const a = Number(setting('outer-well'));
  const frame = chart(surface, {
    x: { title: 'weight W', range: [-reach, reach] },
    y: { title: 'penalty', range: [-0.06 * top, 1.2 * top] },
    series: [{ points: line, colour: positive, width: 2.5 }],
    flags: [-a, 0, a].map((x) => ({ x, label: x ? steady(x, 1).replace('.0', '') : '0' })),
  });
  for (const [place, isSettled] of settled.entries()) {
    const weight = dots[2 * place] ?? 0;
    const { x, y } = toSpot(frame, weight, dots[2 * place + 1] ?? 0);
    context.beginPath();
    context.arc(x, y, 5.5, 0, 2 * Math.PI);
    context.fillStyle = css(isSettled ? ink : background);
    context.fill();
    stroke(context, css(ink), 1.5);
    if (settled.length > MOST_LABELLED) continue;
    const label = `W${subscript(place + 1)} = ${brief(Number(weight.toFixed(2)))}`;
    const inside = Math.min(Math.max(x, frame.left + 40), frame.left + frame.width - 40);
    write(context, label, { x: inside, y: y - 17 - 15 * place }, { colour: ink, size: 12, halo: true });
  }
}

function tablesOf({ dots, settled, line }: Wells): Table[] {
  return [
    tableOf('Weights', ['weight', 'value', 'in a well'], settled, (isSettled, place) => [
      `W${subscript(place + 1)}`,
      brief(dots[2 * place]),
      isSettled ? 'yes' : 'no',
    ]),
    linesTable('The curve', 'weight W', [['penalty', line]]),
  ];
}

export function penaltyWells(): TemplateResult {
  const shown = wellsOf();
  wantAllWeights();
  return panel({
    name: 'wells',
    title: 'The penalty on each weight',
    tools:
      shown &&
      (setting('wells') === '0'
        ? html`<p>No wells while λ₂ is 0</p>`
        : html`<p>${shown.settled.filter(Boolean).length} of ${shown.settled.length} in a well</p>`),
    body: picture('The penalty, with a dot for each weight', shown, draw),
    tables: () => shown && tablesOf(shown),
    foot: html`<p>A filled dot is near 0 or ±a. A dot that is off the scale sits at the top.</p>`,
  });
}
