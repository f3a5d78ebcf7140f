// The rules' boxes over the points. A point can be picked, and a threshold dragged.

import type { TemplateResult } from 'lit-html';
import { benchOf } from '../../state/page/bench';
import { editRules } from '../../state/rules';
import { state } from '../../state/store';
import { cursor } from '../../view/cursor';
import {
  clamp,
  distance,
  nearest,
  reachOf,
  type Spot,
  sharesAt,
  spotOf,
  toSpot,
  toValues,
} from '../../view/geometry';
import { classLegend, rowAt } from '../../view/markers';
import { panel } from '../../view/panel';
import { stage } from '../../view/stage';
import type { Table } from '../../view/tables';
import type { Edge, Frame, RulesSnapshot } from '../../wasm/glassnet';
import { axesChoice, undrawnRows } from '../axes';
import { gridTable, placeOn, pointsTable } from '../plot-tables';
import { classShown, drawBoxes } from './box-drawing';
import { selectRow } from './case';

let frame: Frame | undefined;
let drag: { edge: Edge; from: Spot; moved: boolean; waiting: boolean } | undefined;

const isUpright = ({ ends: [from, to] }: Edge): boolean => from[0] === to[0];

/** The selected rule's edges come first, where edges coincide. */
function edgeAt(frame: Frame, spot: Spot, reach: number): Edge | undefined {
  const away = (edge: Edge): number => {
    const [a, b] = [toSpot(frame, ...edge.ends[0]), toSpot(frame, ...edge.ends[1])];
    const within = (axis: 'x' | 'y'): number =>
      clamp(spot[axis], Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis]));
    return distance(spot, { x: within('x'), y: within('y') }) - (edge.rule === benchOf().selected ? 2 : 0);
  };
  return nearest(state.page.rules?.shown?.boxes.edges ?? [], away, reach);
}

async function bring(frame: Frame, spot: Spot, edge = edgeAt(frame, spot, Infinity)): Promise<void> {
  const values = toValues(frame, spot);
  if (!edge || !values) return;
  const axis = isUpright(edge) ? 'x' : 'y';
  benchOf().selected = edge.rule;
  await editRules('dragThreshold', edge.rule, edge.test, values[axis], frame[axis][1] - frame[axis][0]);
}

/** Until a rule is selected, a finger scrolls the page. */
function grab(event: PointerEvent): void {
  const scrolls = event.pointerType === 'touch' && benchOf().selected === undefined;
  const edge = frame && !scrolls ? edgeAt(frame, spotOf(event), reachOf(event)) : undefined;
  drag = edge && { edge, from: spotOf(event), moved: false, waiting: false };
  if (drag) (event.currentTarget as Element).setPointerCapture(event.pointerId);
}

async function move(event: PointerEvent): Promise<void> {
  if (!frame) return;
  const [held, spot] = [event.buttons ? drag : undefined, spotOf(event)];
  const edge = held?.edge ?? edgeAt(frame, spot, reachOf(event));
  (event.currentTarget as HTMLElement).style.cursor = edge ? `${isUpright(edge) ? 'ew' : 'ns'}-resize` : '';
  if (!held || held.waiting || (!held.moved && distance(spot, held.from) < 3)) return;
  Object.assign(held, { moved: true, waiting: true });
  await bring(frame, spot, held.edge);
  held.waiting = false;
}

function pick(frame: Frame, spot: Spot, reach = Infinity): void {
  const { rules } = state.page;
  if (rules?.shown) selectRow(rowAt(frame, rules.scatter, spot, reach));
}

function answerAt(rules: RulesSnapshot, shares: Spot): string {
  return rules.scatter.legend[classShown(rules, shares) ?? -1] ?? 'no answer';
}

function keyboard(rules: RulesSnapshot): TemplateResult {
  return cursor({
    name: 'the boxes',
    frame: () => frame,
    describe: (frame, spot) =>
      `${placeOn(rules.plane, sharesAt(frame, spot))}: ${answerAt(rules, sharesAt(frame, spot))}`,
    keys: { Enter: ['picks the nearest point', pick], M: ['moves the nearest threshold here', bring] },
  });
}

function tablesOf(rules: RulesSnapshot): Table[] {
  const { plane, scatter, shown } = rules;
  const isPainted = shown?.haze ?? shown?.boxes.tiles;
  const answers = isPainted ? [gridTable('Answers', plane, (shares) => answerAt(rules, shares))] : [];
  return [...answers, pointsTable(plane, scatter)];
}

export function ruleBoxes(): TemplateResult {
  const [{ rules }, { selected }] = [state.page, benchOf()];
  return panel({
    name: 'plot',
    title: 'Boxes',
    tools: classLegend(rules?.scatter.legend),
    body: stage({
      label: "Each rule's box over the points",
      subject: rules,
      inputs: [selected],
      draw(surface, rules): void {
        frame = drawBoxes(surface, rules, selected);
      },
      use: selected === undefined ? undefined : 'dragged',
      on: {
        click: (event) => frame && !drag?.moved && pick(frame, spotOf(event), reachOf(event)),
        pointerdown: grab,
        pointermove: move,
      },
      overlay: rules?.shown && keyboard(rules),
    }),
    tables: () => rules && tablesOf(rules),
    foot: rules && [axesChoice(rules.plane), undrawnRows(rules.scatter)],
  });
}
