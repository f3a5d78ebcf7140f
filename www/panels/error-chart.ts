// Lines of error over time, with a legend that reads them out.

import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../state/changes';
import { redraw, setting, state } from '../state/store';
import { type Surface, stroke } from '../view/canvas';
import { beaded, chart } from '../view/chart';
import { checkField } from '../view/fields';
import { steady, whole } from '../view/format';
import { type Spot, spotOf, toSpot, toValues } from '../view/geometry';
import { css, palette } from '../view/palette';
import { lineKey, panel } from '../view/panel';
import { stage } from '../view/stage';
import { linesTable, tableOf, valueNear } from '../view/tables';
import type { Flag, Frame, Series } from '../wasm/glassnet';
import { dragAlong, rewindSlider, undoButton } from './rewind';

export interface Line extends Series {
  name: string;
  beaded?: boolean;
  /** The value to show while the pointer is elsewhere. */
  now: number | undefined;
}

interface ErrorChart {
  name: string;
  title: string;
  across: string;
  lines: Line[];
  flags: Flag[];
  /** Whether a drag along it winds the run back. */
  rewinds?: boolean;
}

/** For each chart, by its name. */
const frames = new Map<string, Frame>();
let pointer: (Spot & { over: string }) | undefined;

export function errorName(): string {
  return setting('loss') === 'squared' ? 'mean error' : 'cross-entropy';
}

function draw(
  surface: Surface,
  { name, across, lines, flags, rewinds }: ErrorChart,
  spot: Spot | undefined,
): void {
  const barelyBegun = lines.every(({ points }) => (points.at(-2) ?? 0) < 10);
  const frame = chart(surface, {
    x: { title: across, range: barelyBegun ? [0, 10] : undefined },
    y: { title: errorName(), log: state.page.options.log === 'on' },
    series: lines.toReversed().flatMap((line) => (line.beaded ? beaded(line) : line)),
    flags,
    grid: true,
  });
  frames.set(name, frame);
  const { isRewound, epoch = 0 } = state.page.snapshot ?? {};
  if (rewinds && isRewound) {
    surface.context.fillStyle = css(palette().positive);
    surface.context.fillRect(toSpot(frame, epoch, 0).x - 1, frame.top, 2, frame.height);
  }
  if (spot && toValues(frame, spot)) {
    surface.context.beginPath();
    surface.context.moveTo(spot.x, frame.top);
    surface.context.lineTo(spot.x, frame.top + frame.height);
    stroke(surface.context, css(palette().muted), 1);
  }
}

export function errorChart(description: ErrorChart): TemplateResult {
  const { name, title, across, lines, flags, rewinds } = description;
  const { snapshot, options } = state.page;
  const [frame, spot] = [frames.get(name), pointer?.over === name ? pointer : undefined];
  const moment = frame && spot && toValues(frame, spot)?.x;
  const point = (event?: PointerEvent): void => {
    if (event && rewinds) dragAlong(event, frame);
    pointer = event && { ...spotOf(event), over: name };
    redraw();
  };
  const entry = (line: Line): TemplateResult =>
    html`<li>${lineKey(line)}${line.name} <b>${steady(moment === undefined ? line.now : valueNear(line.points, moment))}</b></li>`;
  const isEmpty = lines.every(({ points }) => points.length <= 2);
  const marks = flags.map(({ label, x }) => ` ${label} from epoch ${Math.floor(x)}.`).join('');
  return panel({
    name: `curves ${name}`,
    title,
    tools: html`<ul class="legend">
        ${lines.map(entry)} ${moment === undefined ? nothing : html`<li>at ${whole(Math.round(moment))}</li>`}
      </ul>
      ${rewinds ? undoButton() : nothing}
      ${checkField('Log scale', options.log === 'on', (on) => changeOptions({ log: on ? 'on' : 'off' }))}`,
    body: stage({
      label: `${title} curves.${marks}`,
      subject: snapshot,
      inputs: [options, spot],
      draw: (surface) => draw(surface, description, spot),
      use: rewinds ? 'rewound' : undefined,
      hint: rewinds ? 'Drag to rewind' : undefined,
      on: { pointerdown: point, pointermove: point, pointerup: point, pointerleave: () => point() },
      overlay: [
        isEmpty ? html`<p class="placeholder"><span>The curve grows as it learns.</span></p>` : nothing,
        rewinds ? rewindSlider() : nothing,
      ],
    }),
    tables: () => [
      linesTable(
        `The ${errorName()}`,
        across,
        lines.map(({ name, points }) => [name, points]),
      ),
      tableOf('Marks', [across, 'mark'], flags, ({ x, label }) => [whole(Math.floor(x)), label]),
    ],
  });
}
