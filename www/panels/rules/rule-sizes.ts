// Accuracy against size. A click chooses a rule set.
import { html, type TemplateResult } from 'lit-html';
import { chooseRules } from '../../state/rules';
import { state } from '../../state/store';
import { chart, nearest, paint, type Spot, type Surface, spotOf, stroke, toSpot } from '../../view/canvas';
import { css, palette } from '../../view/palette';
import { panel, placeholder } from '../../view/panel';
import type { Found } from '../../wasm/glassnet';

let spots: Spot[] = [];

function draw(surface: Surface, { sets, chosen }: Found): void {
  const { context } = surface;
  const { positive, surface: background } = palette();
  const points = sets.map(([conditions, accuracy = 0]): [number, number] => [conditions, 100 * accuracy]);
  const frame = chart(surface, {
    x: { title: 'conditions', range: [0, Math.max(points.at(-1)?.[0] ?? 0, 3) + 1] },
    y: { title: '% right', range: [Math.min(10 * Math.floor((points[0]?.[1] ?? 0) / 10), 90), 100] },
    series: [{ points: Float64Array.from(points.flat()), colour: positive, width: 1.5 }],
    grid: true,
  });
  spots = points.map((point) => toSpot(frame, ...point));
  for (const [index, { x, y }] of spots.entries()) {
    context.beginPath();
    context.arc(x, y, index === chosen ? 5 : 3, 0, 2 * Math.PI);
    context.fillStyle = css(index === chosen ? positive : background);
    context.fill();
    stroke(context, css(positive), 1.5);
  }
}

function choose(event: MouseEvent): void {
  const set = nearest(spots.keys(), (index) => Math.abs((spots[index]?.x ?? 0) - spotOf(event).x), Infinity);
  if (set !== undefined) chooseRules(set);
}

export function ruleSizes(): TemplateResult {
  const found = state.page.rules?.found;
  return panel({
    name: 'sizes',
    title: 'Size',
    tools: found && html`<p>Click to choose</p>`,
    body: found
      ? html`<div class="stage"><canvas role="img" aria-label="Training accuracy against conditions" class="drawable"
          @click=${choose} ${paint((surface) => draw(surface, found), [found])}></canvas></div>`
      : placeholder('No rules yet.'),
  });
}
