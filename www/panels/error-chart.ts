// Lines of error over time, with a legend that reads them out.
import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../state/changes';
import { redraw, setting, state } from '../state/store';
import {
  chart,
  nearest,
  paint,
  type Spot,
  type Surface,
  spotOf,
  stroke,
  toSpot,
  toValues,
} from '../view/canvas';
import { checkField } from '../view/fields';
import { steady, whole } from '../view/format';
import { css, palette } from '../view/palette';
import { lineKey, panel } from '../view/panel';
import type { Flag, Frame, Series } from '../wasm/glassnet';
import { dragAlong, rewindSlider, undoButton } from './rewind';

export interface Line extends Series {
  name: string;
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

/** The recorded error nearest to a moment, if the line reaches that far. */
function errorNear({ points }: Series, moment: number): number | undefined {
  const gap = (at: number): number => (at % 2 ? Infinity : Math.abs((points[at] ?? 0) - moment));
  const at = moment <= (points.at(-2) ?? 0) + 0.5 ? nearest(points.keys(), gap, Infinity) : undefined;
  return at === undefined ? undefined : points[at + 1];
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
    series: lines.toReversed(),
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
  const { name, title, lines, flags, rewinds } = description;
  const { snapshot, options } = state.page;
  const [frame, spot] = [frames.get(name), pointer?.over === name ? pointer : undefined];
  const moment = frame && spot && toValues(frame, spot)?.x;
  const point = (event?: PointerEvent): void => {
    if (event && rewinds) dragAlong(event, frame);
    pointer = event && { ...spotOf(event), over: name };
    redraw();
  };
  const entry = (line: Line): TemplateResult =>
    html`<li>${lineKey(line)}${line.name} <b>${steady(moment === undefined ? line.now : errorNear(line, moment))}</b></li>`;
  const marks = flags.map(({ label, x }) => ` ${label} from epoch ${Math.floor(x)}.`).join('');
  return panel({
    name: `curves ${name}`,
    title,
    tools: html`<ul class="legend">
        ${lines.map(entry)} ${moment === undefined ? nothing : html`<li>at ${whole(Math.round(moment))}</li>`}
      </ul>
      ${rewinds ? undoButton() : nothing}
      ${checkField('Log scale', options.log === 'on', (on) => changeOptions({ log: on ? 'on' : 'off' }))}`,
    body: html`<div class="stage"><canvas role="img" aria-label="${title} curves.${marks}"
      class=${rewinds ? 'rewound' : ''} title=${rewinds ? 'Drag to rewind' : nothing}
      @pointerdown=${point} @pointermove=${point} @pointerleave=${() => point()}
      ${paint((surface) => snapshot && draw(surface, description, spot), [snapshot, options, spot])}></canvas>
      ${rewinds ? rewindSlider() : nothing}</div>`,
  });
}
