// Epochs to learn, over the rate and the momentum.
import { html, type TemplateResult } from 'lit-html';
import { changeSettings } from '../../state/changes';
import { reset, train } from '../../state/run';
import { setting, state } from '../../state/store';
import { want } from '../../state/wants';
import { chart, nearest, paint, type Surface, spotOf, stroke } from '../../view/canvas';
import { brief } from '../../view/format';
import { css, palette, type Rgb, tint } from '../../view/palette';
import { panel } from '../../view/panel';
import { gridImage, packed } from '../../view/pixels';
import type { Frame, RateMapReport } from '../../wasm/glassnet';
import { progress } from './progress';

let frame: Frame | undefined;

/** The fewer the epochs, the deeper the blue. */
function colourOf(epochs: number, most: number): Rgb {
  const { surface, negative, positive, muted } = palette();
  if (Number.isNaN(epochs)) return surface;
  if (epochs < 0) return tint(negative, 0.7);
  return epochs > most ? tint(muted, 0.15) : tint(positive, 1 - (0.8 * Math.log(epochs)) / Math.log(most));
}

function closest(values: Float64Array, gap: (value: number) => number): number {
  return nearest(values.keys(), (index) => Math.abs(gap(values[index] ?? 0)), Infinity) ?? 0;
}

/** The column and the row nearest to the present settings. */
function presentCell({ rates, momenta }: RateMapReport): [number, number] {
  const [rate, momentum] = [Number(setting('rate')), Number(setting('momentum'))];
  return [closest(rates, (value) => Math.log(value / rate)), closest(momenta, (value) => value - momentum)];
}

function draw(surface: Surface, map: RateMapReport): void {
  const { context } = surface;
  const { rates, momenta, epochs, mostEpochs } = map;
  frame = chart(surface, {
    x: { title: 'learning rate η', range: [rates[0] ?? 0, rates.at(-1) ?? 0], log: true },
    y: { title: 'momentum α', range: [momenta[0] ?? 0, momenta.at(-1) ?? 0] },
  });
  const [columns, rows] = [rates.length, momenta.length];
  const fromTop = (cell: number): number =>
    (rows - 1 - Math.floor(cell / columns)) * columns + (cell % columns);
  const image = gridImage('rates', columns, rows, (cell) =>
    packed(colourOf(epochs[fromTop(cell)] ?? NaN, mostEpochs)),
  );
  context.imageSmoothingEnabled = false;
  context.drawImage(image, frame.left, frame.top, frame.width, frame.height);

  const [[column, row], width, height] = [presentCell(map), frame.width / columns, frame.height / rows];
  context.beginPath();
  context.rect(frame.left + column * width, frame.top + (rows - 1 - row) * height, width, height);
  stroke(context, css(palette().ink), 2);
}

async function load(event: MouseEvent, { rates, momenta }: RateMapReport): Promise<void> {
  if (!frame) return;
  const { x, y } = spotOf(event);
  const rate = rates[Math.floor((rates.length * (x - frame.left)) / frame.width)];
  const momentum = momenta[Math.floor(momenta.length * (1 - (y - frame.top) / frame.height))];
  if (rate === undefined || momentum === undefined) return;
  await reset();
  changeSettings({ rate: String(rate), momentum: String(momentum) });
  train();
}

function caption(map: RateMapReport): TemplateResult {
  const { epochs, rates, mostEpochs, goal } = map;
  const [column, row] = presentCell(map);
  // Until the map is whole, a cell may only be showing its neighbour.
  const outlined = (map.progress === 1 ? epochs[row * rates.length + column] : undefined) ?? NaN;
  const name = (count: number): string =>
    count < 0 ? 'diverges' : count > mostEpochs ? 'never' : brief(count);
  const key = (count: number): TemplateResult =>
    html`<li><span class="swatch" style="background: ${css(colourOf(count, mostEpochs))}"></span>${name(count)}</li>`;
  return html`<ul class="legend">
      ${[3, 30, mostEpochs, Infinity, -1].map(key)}<li>outlined: <b>${name(outlined)}</b></li>
    </ul>
    <p>Epochs to reach error ${brief(goal)}, a tenth of that of guessing. Click a cell to watch its run.</p>`;
}

export function rateMap(): TemplateResult {
  const { snapshot, settings } = state.page;
  const map = snapshot?.studies.rateMap;
  want({ studies: { rateMap: true } });
  return panel({
    name: 'rate-map',
    title: 'Rate × momentum',
    tools: progress(map?.progress),
    body: html`<div class="stage"><canvas role="img" aria-label="Map of epochs to learn" class="drawable"
      @click=${(event: MouseEvent) => map && load(event, map)}
      ${paint((surface) => map && draw(surface, map), [map, settings])}></canvas></div>`,
    foot: map && caption(map),
  });
}
