// The error against the epoch.
import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../state/changes';
import { redraw, state } from '../state/store';
import { chart, nearest, paint, type Spot, type Surface, spotOf, stroke, toValues } from '../view/canvas';
import { checkField } from '../view/fields';
import { steady, whole } from '../view/format';
import { classColour, css, palette, type Rgb, tint } from '../view/palette';
import { panel } from '../view/panel';
import type { Frame, Series, Snapshot } from '../wasm/glassnet';

interface Line extends Series {
  name: string;
  /** The value to show while the pointer is elsewhere. */
  now: number | undefined;
}

let frame: Frame | undefined;
let pointer: Spot | undefined;

function linesOf({ curves, scores, ghost }: Snapshot): Line[] {
  const looks: [string, Rgb][] = [
    ['training', palette().ink],
    ['validation', classColour(3)],
    ['test', classColour(2)],
  ];
  const lines = looks.flatMap(([name, colour], role) => {
    const [points, now] = [curves[role], scores[role]?.error];
    return points && now !== undefined
      ? { name, colour, points, now, width: role ? 1.5 : 2, dashed: role === 2 }
      : [];
  });
  const faint = tint(palette().muted, 0.45).map(Math.round) as Rgb;
  return ghost
    ? [...lines, { name: 'last run', colour: faint, points: ghost, now: ghost.at(-1), width: 2 }]
    : lines;
}

/** The recorded point of a line that is nearest to an epoch, if the line reaches that far. */
function pointNear({ points }: Series, epoch: number): [number, number] | undefined {
  const gap = (at: number): number => (at % 2 ? Infinity : Math.abs((points[at] ?? 0) - epoch));
  const at = epoch <= (points.at(-2) ?? 0) + 0.5 ? nearest(points.keys(), gap, Infinity) : undefined;
  return at === undefined ? undefined : [points[at] ?? 0, points[at + 1] ?? 0];
}

function draw(surface: Surface, snapshot: Snapshot, lines: Line[]): void {
  frame = chart(surface, {
    x: { title: 'epoch', range: snapshot.epoch < 10 && !snapshot.ghost ? [0, 10] : undefined },
    y: { title: 'mean error', range: undefined, log: state.page.options.log === 'on' },
    series: lines.toReversed(),
    flags: snapshot.marks.map(({ epoch, subject, value }) => ({
      x: epoch,
      label: `${subject} ${value}`.trim(),
    })),
    grid: true,
  });
  if (pointer && toValues(frame, pointer)) {
    surface.context.beginPath();
    surface.context.moveTo(pointer.x, frame.top);
    surface.context.lineTo(pointer.x, frame.top + frame.height);
    stroke(surface.context, css(palette().muted), 1);
  }
}

function legend(lines: Line[]): TemplateResult {
  const epoch = frame && pointer && toValues(frame, pointer)?.x;
  const entry = (line: Line): TemplateResult => {
    const value = epoch === undefined ? line.now : pointNear(line, epoch)?.[1];
    return html`<li><i style="border-color: ${css(line.colour)}" class=${line.dashed ? 'dashed' : ''}></i>
      ${line.name} <b>${steady(value)}</b></li>`;
  };
  return html`<ul class="legend">
    ${lines.map(entry)} ${epoch === undefined ? nothing : html`<li>at ${whole(Math.round(epoch))}</li>`}
  </ul>`;
}

function point(event?: MouseEvent): void {
  pointer = event && spotOf(event);
  redraw();
}

export function curves(): TemplateResult {
  const { snapshot, options } = state.page;
  const lines = snapshot ? linesOf(snapshot) : [];
  const marks = snapshot?.marks.map(
    (mark) => ` ${mark.subject} ${mark.value} from epoch ${Math.floor(mark.epoch)}.`,
  );
  return panel({
    name: 'curves',
    title: 'Error',
    tools: html`${legend(lines)}
      ${checkField('Log scale', options.log === 'on', (on) => changeOptions({ log: on ? 'on' : 'off' }))}`,
    body: html`<div class="stage"><canvas role="img" aria-label="Error curves.${marks?.join('')}"
      @pointermove=${point} @pointerleave=${() => point()}
      ${paint((surface) => snapshot && draw(surface, snapshot, lines), [snapshot, options, pointer])}></canvas></div>`,
  });
}
