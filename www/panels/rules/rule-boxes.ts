// The rules' boxes over the points. A point can be picked, and a threshold dragged.
import { html, type TemplateResult } from 'lit-html';
import { benchOf, editRules } from '../../state/rules';
import { state } from '../../state/store';
import {
  distance,
  nearest,
  paint,
  type Spot,
  type Surface,
  spotOf,
  toSpot,
  toValues,
} from '../../view/canvas';
import { classLegend, rowAt } from '../../view/markers';
import { panel } from '../../view/panel';
import type { Edge, Frame } from '../../wasm/glassnet';
import { axesChoice, undrawnRows } from '../axes';
import { drawBoxes } from './box-drawing';
import { selectRow } from './case';

const REACH = { mouse: 6, touch: 16 };

let frame: Frame | undefined;
let drag: { edge: Edge; from: Spot; moved: boolean; waiting: boolean } | undefined;

const isUpright = ({ ends: [from, to] }: Edge): boolean => from[0] === to[0];

/** The selected rule's edges come first, where edges coincide. */
function edgeAt(event: PointerEvent): Edge | undefined {
  const [plotted, spot] = [frame, spotOf(event)];
  const away = (edge: Edge): number => {
    if (!plotted) return Infinity;
    const [a, b] = [toSpot(plotted, ...edge.ends[0]), toSpot(plotted, ...edge.ends[1])];
    const within = (axis: 'x' | 'y'): number =>
      Math.min(Math.max(spot[axis], Math.min(a[axis], b[axis])), Math.max(a[axis], b[axis]));
    return distance(spot, { x: within('x'), y: within('y') }) - (edge.rule === benchOf().selected ? 2 : 0);
  };
  return nearest(
    state.page.rules?.shown?.boxes.edges ?? [],
    away,
    event.pointerType === 'touch' ? REACH.touch : REACH.mouse,
  );
}

function grab(event: PointerEvent): void {
  const edge = edgeAt(event);
  drag = edge && { edge, from: spotOf(event), moved: false, waiting: false };
  if (drag) (event.currentTarget as Element).setPointerCapture(event.pointerId);
}

async function move(event: PointerEvent): Promise<void> {
  const [held, spot] = [event.buttons ? drag : undefined, spotOf(event)];
  const edge = held?.edge ?? edgeAt(event);
  (event.currentTarget as HTMLElement).style.cursor = edge
    ? isUpright(edge)
      ? 'ew-resize'
      : 'ns-resize'
    : '';
  const values = frame && toValues(frame, spot);
  if (!held || !frame || !values || held.waiting || (!held.moved && distance(spot, held.from) < 3)) return;
  const axis = isUpright(held.edge) ? 'x' : 'y';
  Object.assign(held, { moved: true, waiting: true });
  benchOf().selected = held.edge.rule;
  await editRules(
    'dragThreshold',
    held.edge.rule,
    held.edge.test,
    values[axis],
    frame[axis][1] - frame[axis][0],
  );
  held.waiting = false;
}

function pick(event: MouseEvent): void {
  const { rules } = state.page;
  if (frame && rules?.shown && !drag?.moved) selectRow(rowAt(frame, rules.scatter, spotOf(event)));
}

export function ruleBoxes(): TemplateResult {
  const [{ rules }, { selected }] = [state.page, benchOf()];
  const draw = (surface: Surface): void => {
    frame = rules && drawBoxes(surface, rules, selected);
  };
  return panel({
    name: 'plot',
    title: 'Boxes',
    tools: classLegend(rules?.scatter.legend),
    body: html`<div class="stage"><canvas role="img" aria-label="Each rule's box over the points"
      class=${selected === undefined ? '' : 'dragged'} @click=${pick} @pointerdown=${grab} @pointermove=${move}
      ${paint(draw, [rules, selected])}></canvas></div>`,
    foot: rules && [axesChoice(rules.plane), undrawnRows(rules.scatter)],
  });
}
