// Rule sets as points on a chart: accuracy against size, and errors against rejections. A click chooses one.

import { html, type TemplateResult } from 'lit-html';
import { want } from '../../state/page/wants';
import { cautionStep, chooseCaution, chooseSize } from '../../state/rules';
import { state } from '../../state/store';
import type { Surface } from '../../view/canvas';
import { chart } from '../../view/chart';
import { brief } from '../../view/format';
import { distance, nearest, type Spot, spotOf, toSpot } from '../../view/geometry';
import { palette } from '../../view/palette';
import { lineKey, panel, placeholder } from '../../view/panel';
import { stage } from '../../view/stage';
import { type Table, tableOf } from '../../view/tables';
import type { Axis, Confusion, SetFigures } from '../../wasm/glassnet';

type Point = [number, number];

interface SetChart {
  name: string;
  title: string;
  label: string;
  sets: SetFigures[] | undefined;
  chosen: number | undefined;
  place(set: SetFigures, confusion: Confusion): Point;
  axes(points: Point[]): { x: Axis; y: Axis };
  choose(position: number): void;
}

/** Of each chart's sets, by its name. */
const spots = new Map<string, Spot[]>();

function draw(surface: Surface, { name, sets = [], chosen, place, axes }: SetChart): void {
  const { positive, negative } = palette();
  const training = sets.map((set) => place(set, set.training));
  const unseen = sets.flatMap((set) => (set.unseen ? [place(set, set.unseen)] : []));
  const frame = chart(surface, {
    ...axes([...training, ...unseen]),
    series: [
      { points: Float64Array.from(unseen.flat()), colour: negative, width: 1.5, dashed: true },
      { points: Float64Array.from(training.flat()), colour: positive, width: 1.5, dot: 2.5 },
      { points: Float64Array.from(training[chosen ?? -1] ?? []), colour: positive, width: 0, dot: 5.5 },
    ],
    grid: true,
  });
  spots.set(
    name,
    training.map((point) => toSpot(frame, ...point)),
  );
}

function setsTable({ label, sets = [], chosen, place, axes }: SetChart): Table {
  const { x, y } = axes([]);
  const rows = sets.flatMap((set, position) =>
    Object.entries({ training: set.training, unseen: set.unseen }).flatMap(([rows, confusion]) => {
      const name = `${position + 1}${position === chosen ? ', on show' : ''}`;
      return confusion
        ? [[name, rows, ...place(set, confusion).map((value) => brief(Number(value.toFixed(1))))]]
        : [];
    }),
  );
  return tableOf(label, ['set', 'rows', x.title, y.title], rows, (row) => row);
}

function setChart(description: SetChart): TemplateResult {
  const { name, title, label, sets, choose } = description;
  const click = (event: MouseEvent): void => {
    const [places = [], { x, y }] = [spots.get(name), spotOf(event)];
    // Mostly by the way across, so that a click anywhere above a point takes it.
    const away = ({ x: across, y: down }: Spot): number =>
      distance({ x, y: y / 8 }, { x: across, y: down / 8 });
    const spot = nearest(places, away, Infinity);
    if (spot) choose(places.indexOf(spot));
  };
  const { positive, negative } = palette();
  return panel({
    name,
    title,
    tools:
      sets &&
      html`<ul class="legend"><li>${lineKey({ colour: positive })}training</li>
        <li>${lineKey({ colour: negative, dashed: true })}unseen</li></ul>`,
    body: sets
      ? stage({
          label,
          subject: sets,
          draw: (surface) => draw(surface, description),
          use: 'drawable',
          on: { click },
        })
      : placeholder(state.page.rules?.found ? 'Nothing to show yet.' : 'No rules yet.'),
    tables: sets && (() => [setsTable(description)]),
  });
}

const most = (points: Point[], axis: 0 | 1): number => Math.max(...points.map((point) => point[axis]));

export function ruleSizes(): TemplateResult {
  const { found, shown } = state.page.rules ?? {};
  return setChart({
    name: 'sizes',
    title: 'Size',
    label: 'Accuracy against conditions',
    sets: found?.sets,
    chosen: shown?.isOwn ? undefined : found?.chosen,
    place: ({ conditions }, { accuracy = 0 }) => [conditions, 100 * accuracy],
    axes: (points) => ({
      x: { title: 'conditions', range: [0, Math.max(most(points, 0), 3) + 1] },
      y: { title: '% right', range: [Math.min(...points.map(([, y]) => 10 * Math.floor(y / 10)), 90), 100] },
    }),
    choose: chooseSize,
  });
}

export function tradeOff(): TemplateResult {
  const { rules } = state.page;
  want({ tradeOff: true });
  return setChart({
    name: 'trade-off',
    title: 'Reliability',
    label: 'Errors against rejections',
    sets: rules?.found?.tradeOff,
    chosen: rules?.shown?.isOwn ? undefined : cautionStep(state.page),
    place: (_, { rejections = 0, errors = 0 }) => [100 * rejections, 100 * errors],
    axes: (points) => ({
      x: { title: '% unanswered', range: [0, Math.min(Math.max(1.1 * most(points, 0), 10), 100)] },
      y: { title: '% wrong', range: [0, Math.max(1.15 * most(points, 1), 1)] },
    }),
    choose: chooseCaution,
  });
}
