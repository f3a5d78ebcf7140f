// Epochs to learn, over the rate and the momentum.

import { html, type TemplateResult } from 'lit-html';
import { changeSettings } from '../../state/changes';
import { reset, train } from '../../state/commands';
import { want } from '../../state/page/wants';
import { setting, state } from '../../state/store';
import { type Surface, stroke } from '../../view/canvas';
import { chart } from '../../view/chart';
import { cursor } from '../../view/cursor';
import { brief } from '../../view/format';
import { nearest, type Spot, sharesAt, spotOf } from '../../view/geometry';
import { css, palette, type Rgb, tint } from '../../view/palette';
import { panel } from '../../view/panel';
import { gridImage, packed } from '../../view/pixels';
import { pressVerb } from '../../view/screen';
import { stage } from '../../view/stage';
import { type Table, tableOf } from '../../view/tables';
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
  // Runs that diverge are struck through.
  context.beginPath();
  for (const cell of epochs.keys()) {
    if (!((epochs[fromTop(cell)] ?? 0) < 0)) continue;
    const [x, y] = [frame.left + (cell % columns) * width, frame.top + Math.floor(cell / columns) * height];
    context.moveTo(x, y + height);
    context.lineTo(x + width, y);
  }
  stroke(context, css(palette().surface), 1);
  context.beginPath();
  context.rect(frame.left + column * width, frame.top + (rows - 1 - row) * height, width, height);
  stroke(context, css(palette().ink), 2);
}

/** The column and the row at a spot. */
function cellOf({ rates, momenta }: RateMapReport, frame: Frame, spot: Spot): [number, number] {
  const { x, y } = sharesAt(frame, spot);
  return [Math.floor(rates.length * x), Math.floor(momenta.length * (1 - y))];
}

function outcomeOf(
  { epochs, rates, mostEpochs, progress }: RateMapReport,
  column: number,
  row: number,
): string {
  // Until the map is whole, a cell may only be showing its neighbour.
  return nameOf((progress === 1 ? epochs[row * rates.length + column] : undefined) ?? NaN, mostEpochs);
}

const nameOf = (epochs: number, most: number): string =>
  epochs < 0 ? 'diverges' : epochs > most ? 'never' : brief(epochs);

async function load(map: RateMapReport, frame: Frame, spot: Spot): Promise<void> {
  const [column, row] = cellOf(map, frame, spot);
  const [rate, momentum] = [map.rates[column], map.momenta[row]];
  if (rate === undefined || momentum === undefined) return;
  await reset();
  changeSettings({ rate: String(rate), momentum: String(momentum) });
  train();
}

function keyboard(map: RateMapReport): TemplateResult {
  return cursor({
    name: 'the map',
    frame: () => frame,
    cells: map.rates.length,
    describe(frame, spot): string {
      const [column, row] = cellOf(map, frame, spot);
      return `η ${brief(map.rates[column])}, α ${brief(map.momenta[row])}: ${outcomeOf(map, column, row)}`;
    },
    keys: { Enter: ['runs that cell', (frame, spot) => load(map, frame, spot)] },
  });
}

function mapTable(map: RateMapReport): Table {
  const [rates, rows] = [[...map.rates], [...map.momenta.keys()].reverse()];
  return tableOf('Epochs to learn', ['α ↓ η →', ...rates.map(brief)], rows, (row) => [
    brief(map.momenta[row]),
    ...rates.map((_, column) => outcomeOf(map, column, row)),
  ]);
}

function caption(map: RateMapReport): TemplateResult {
  const { mostEpochs, goal } = map;
  const key = (count: number): TemplateResult =>
    html`<li><span class="swatch ${count < 0 ? 'struck' : ''}" style="background-color: ${css(colourOf(count, mostEpochs))}"></span>${nameOf(count, mostEpochs)}</li>`;
  return html`<ul class="legend">
      ${[3, 30, mostEpochs, Infinity, -1].map(key)}<li>outlined: <b>${outcomeOf(map, ...presentCell(map))}</b></li>
    </ul>
    <p>Epochs to reach error ${brief(goal)}, a tenth of that of guessing. ${pressVerb()} a cell to watch its run.</p>`;
}

export function rateMap(): TemplateResult {
  const { snapshot, settings } = state.page;
  const map = snapshot?.studies.rateMap;
  want({ studies: { rateMap: true } });
  return panel({
    name: 'rate-map',
    title: 'Rate × momentum',
    tools: progress(map?.progress),
    body: stage({
      label: 'Map of epochs to learn',
      subject: map,
      inputs: [settings],
      draw,
      use: 'drawable',
      on: { click: (event) => map && frame && load(map, frame, spotOf(event)) },
      overlay: map && keyboard(map),
    }),
    tables: () => map && [mapTable(map)],
    foot: map && caption(map),
  });
}
