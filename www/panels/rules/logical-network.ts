// The network that the rules were read from: inputs, L-units, R-units and outputs.

import { html, type TemplateResult } from 'lit-html';
import { benchOf } from '../../state/page/bench';
import { stopReplay } from '../../state/page/film';
import { state } from '../../state/store';
import { type Surface, shortened, stroke, write } from '../../view/canvas';
import { rangeField } from '../../view/fields';
import { brief, counted } from '../../view/format';
import { classColour, css, palette, type Rgb, signColour, tint } from '../../view/palette';
import { panel, placeholder } from '../../view/panel';
import { stage } from '../../view/stage';
import { type Table, tableOf } from '../../view/tables';
import type { LogicalNetwork } from '../../wasm/glassnet';

const TITLES = ['inputs', 'L-units', 'R-units', 'outputs'];
/** The centre and the width of each column, as shares of the canvas. A sum needs a wide L-unit. */
const COLUMNS = {
  plain: [
    [0.145, 0.285],
    [0.45, 0.23],
    [0.725, 0.16],
    [0.915, 0.165],
  ],
  withSums: [
    [0.095, 0.185],
    [0.39, 0.33],
    [0.725, 0.16],
    [0.915, 0.165],
  ],
} as const;
/** Browsers give no canvas past some height. */
const TALLEST = 8000;
const [TITLE_HEIGHT, LEAST_PITCH] = [20, 25];

function labelsOf({ inputs, lUnits, rUnits, classes, defaultClass }: LogicalNetwork): string[][] {
  return [
    inputs.map((input) => input.name),
    // The input beside it has the name.
    lUnits.map(({ label, test }) =>
      test.feature.terms.length > 1 ? label : label.replace(`${test.feature.terms[0]?.name} `, ''),
    ),
    [
      ...rUnits.map((unit, index) => `${index + 1}: Σ > ${brief(unit.threshold)}`),
      ...(defaultClass === undefined ? [] : ['otherwise']),
    ],
    classes,
  ];
}

function draw(
  { context, width, height }: Surface,
  network: LogicalNetwork,
  selected: number | undefined,
): void {
  const labels = labelsOf(network);
  const columns = network.lUnits.some((unit) => unit.inputs.length > 1) ? COLUMNS.withSums : COLUMNS.plain;
  const place = (column: number, index: number): { x: number; y: number; half: number } => {
    const [centre, share] = columns[column] ?? columns[0];
    const y = TITLE_HEIGHT + ((height - TITLE_HEIGHT) * (index + 0.5)) / (labels[column]?.length ?? 1);
    return { x: centre * width, y, half: Math.min(share * width, column < 2 ? 240 : 130) / 2 };
  };
  const join = (column: number, from: number, to: number, colour: Rgb, label?: string): void => {
    const [a, b] = [place(column, from), place(column + 1, to)];
    context.beginPath();
    context.moveTo(a.x + a.half, a.y);
    context.lineTo(b.x - b.half, b.y);
    stroke(context, css(colour), label ? 2 : 1);
    const middle = { x: 0.62 * (a.x + a.half) + 0.38 * (b.x - b.half), y: 0.62 * a.y + 0.38 * b.y };
    if (label) write(context, label, middle, { halo: true, bold: true, colour: palette().ink });
  };

  const { muted, ink, surface } = palette();
  for (const [index, unit] of network.lUnits.entries())
    for (const input of unit.inputs) join(0, input, index, muted);
  for (const [index, unit] of network.rUnits.entries()) {
    for (const { lUnit, weight } of unit.links)
      join(1, lUnit, index, signColour(weight), weight > 0 ? '+1' : '−1');
    if (unit.class !== undefined) join(2, index, unit.class, muted);
  }
  if (network.defaultClass !== undefined) join(2, network.rUnits.length, network.defaultClass, muted);

  for (const [column, texts] of labels.entries()) {
    write(context, TITLES[column] ?? '', { x: place(column, 0).x, y: 9 });
    for (const [index, text] of texts.entries()) {
      const { x, y, half } = place(column, index);
      const outline = column === 3 ? classColour(index) : muted;
      context.beginPath();
      context.roundRect(x - half, y - 11, 2 * half, 22, column === 2 ? 11 : 5);
      context.fillStyle = css(column === 3 ? tint(outline, 0.2) : surface);
      context.fill();
      const isSelected = column === 2 && index === selected;
      stroke(context, css(isSelected ? ink : outline), isSelected ? 3 : 1);
      const [size, maxWidth] = [width < 480 ? 10 : 12, 2 * half - 5];
      // A little squeezing is easier to read than a cut.
      write(
        context,
        shortened(context, text, 1.3 * maxWidth, size),
        { x, y },
        { colour: ink, size, maxWidth },
      );
    }
  }
}

function unitsTable({ lUnits, rUnits, classes, defaultClass }: LogicalNetwork): Table {
  const rows = rUnits.map(({ links, threshold, class: given }, index) => [
    String(index + 1),
    links.map(({ lUnit, weight }) => `${weight > 0 ? '+1' : '−1'} × (${lUnits[lUnit]?.label})`).join(' '),
    brief(threshold),
    classes[given ?? -1] ?? 'no answer',
  ]);
  rows.push(['otherwise', '', '', classes[defaultClass ?? -1] ?? 'no answer']);
  return tableOf(
    'True is +1 and false is −1',
    ['R-unit', 'sum of L-units', 'fires above', 'output'],
    rows,
    (row) => row,
  );
}

function growth(frames: number, shown: number): TemplateResult {
  const change = (frame: number): void => stopReplay(benchOf().film, frame < frames ? frame : undefined);
  const text = shown < frames ? `step ${shown + 1} of ${frames}` : 'the rules on show';
  return html`<label class="growth" title="The network as it grew and shrank">Replay
    ${rangeField('Replay', frames + 1, shown, text, change)}</label>`;
}

export function logicalNetwork(): TemplateResult {
  const [shown, { film, selected }] = [state.page.rules?.shown, benchOf()];
  const frame = film.frames[film.shown ?? (shown ? -1 : film.frames.length - 1)];
  const network = frame ?? shown?.network;
  const lit = frame ? undefined : (selected ?? (shown?.case && shown.case.reasons.length - 1));
  const rows = network ? Math.max(...labelsOf(network).map((column) => column.length)) : 0;
  return panel({
    name: 'logical',
    title: 'Logical network',
    tools: film.frames.length ? growth(film.frames.length, film.shown ?? film.frames.length) : undefined,
    body: network
      ? html`<div class="scrolls drawn" tabindex="0" style="--least: ${TITLE_HEIGHT + (frame ? 0 : Math.min(rows * LEAST_PITCH, TALLEST))}px">
          ${stage({
            label: `Logical network of ${counted(network.lUnits.length, 'L-unit')} and ${counted(network.rUnits.length, 'R-unit')}`,
            hint: 'True is +1 and false is −1. The first R-unit to fire decides.',
            subject: network,
            inputs: [lit],
            draw: (surface, network) => draw(surface, network, lit),
          })}
        </div>`
      : placeholder('The network that the rules come from appears here.'),
    tables: network && (() => [unitsTable(network)]),
  });
}
