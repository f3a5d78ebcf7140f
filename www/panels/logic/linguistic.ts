// Two sigmoids on one input, and the four shapes that they make.

import { html, type TemplateResult } from 'lit-html';
import { state } from '../../state/store';
import type { Surface } from '../../view/canvas';
import { chart } from '../../view/chart';
import { steady } from '../../view/format';
import { classLegend, drawPoints } from '../../view/markers';
import { classColour, palette } from '../../view/palette';
import { lineKey, panel, placeholder } from '../../view/panel';
import { picture } from '../../view/stage';
import { linesTable } from '../../view/tables';
import { type Axis, type Linguistic, linguistic } from '../../wasm/glassnet';
import { fromWeights, wantAllWeights } from './weights';

const TRUTH: Axis = { title: '', range: [-0.12, 1.12] };
const NO_L_UNIT = 'This network is no L-unit. Choose a scene to get one back.';

const unitOf = fromWeights((settings, { layers }) =>
  linguistic(settings, Float32Array.from(layers.flatMap((layer) => [...layer.weights]))),
);

const looks = () => [{ colour: palette().ink }, { colour: classColour(3), dashed: true }] as const;

function drawSigmoids(surface: Surface, { x, sigmoids, biases }: Linguistic): void {
  chart(surface, {
    x,
    y: { ...TRUTH, title: 'output' },
    series: ([0, 1] as const).map((at) => ({ points: sigmoids[at], width: 2.5, ...looks()[at] })),
    flags: biases.map((x, at) => ({ x, label: at ? 'b′' : 'b' })).sort((a, b) => a.x - b.x),
  });
}

export function twoSigmoids(): TemplateResult {
  const unit = unitOf();
  wantAllWeights();
  const key = (at: 0 | 1, mark: string): TemplateResult =>
    html`<li>${lineKey(looks()[at])}s${mark}, b${mark} =<b>${steady(unit?.biases[at], 2)}</b></li>`;
  return panel({
    name: 'sigmoids',
    title: 'Two sigmoids',
    body:
      state.page.snapshot && !unit
        ? placeholder(NO_L_UNIT)
        : picture('The sigmoids s and s′, with their biases', unit, drawSigmoids),
    tables: () =>
      unit && [
        linesTable('Outputs', unit.x.title, [
          ['s', unit.sigmoids[0]],
          ['s′', unit.sigmoids[1]],
        ]),
      ],
    foot: html`<ul class="legend">${key(0, '')}${key(1, '′')}</ul>`,
  });
}

export function fourShapes(): TemplateResult {
  const unit = unitOf();
  wantAllWeights();
  const figures = unit?.shapes.map((shape, place) => {
    const x = place < 2 ? { ...unit.x, title: '' } : unit.x;
    const draw = (surface: Surface): void => {
      const series = [{ points: shape.line, colour: palette().ink, width: 2 }];
      drawPoints(surface, chart(surface, { x, y: TRUTH, series }), shape.targets);
    };
    return html`<figure><figcaption>${shape.name}</figcaption>${picture(shape.name, shape, draw)}</figure>`;
  });
  return panel({
    name: 'shapes',
    title: 'Four shapes',
    tools: classLegend(unit?.shapes[0]?.targets.legend),
    body: html`<div class="figures">${figures}</div>`,
    tables: () =>
      unit && [
        linesTable(
          'Truth values',
          unit.x.title,
          unit.shapes.map(({ name, line }) => [name, line]),
        ),
      ],
    foot: html`<p>Each flower is drawn at the truth value that it should get.</p>`,
  });
}
