// Histograms of each layer's outputs and error signals.

import { html, type TemplateResult } from 'lit-html';
import { want } from '../state/page/wants';
import { state } from '../state/store';
import { brief } from '../view/format';
import { panel } from '../view/panel';
import type { Histogram } from '../wasm/glassnet';
import { layerName } from './network/weight-picker';

function histogram(
  label: string,
  { counts, range }: Histogram,
  end: (value: number) => unknown,
): TemplateResult {
  const tallest = Math.max(...counts, 1);
  const outline = counts.map((count, bin) => `M${bin + 0.06} 1h.88v${-count / tallest}h-.88z`).join('');
  return html`<div class="histogram">
    <svg role="img" aria-label="${label}: ${counts.join(', ')}" viewBox="0 0 ${counts.length} 1"
      preserveAspectRatio="none"><path d=${outline}></path></svg>
    <span>${end(range[0])}</span><span>${end(range[1])}</span>
  </div>`;
}

export function signals(): TemplateResult {
  const layers = state.page.snapshot?.signals ?? [];
  const power = (exponent: number): unknown => (exponent ? html`10<sup>${brief(exponent)}</sup>` : 1);
  want({ signals: true });
  return panel({
    name: 'signals',
    title: 'Signals',
    tools: html`<p>Over all units and training patterns</p>`,
    body: html`<div class="histograms scrolls" tabindex="0">
      <span></span><span>outputs</span><span>size of error signals</span>
      ${layers.map(({ outputs, errors }, layer) => {
        const name = layerName(layer, layers.length);
        return html`<span>${name}</span>${histogram(`${name}, outputs`, outputs, brief)}
          ${histogram(`${name}, error signals`, errors, power)}`;
      })}
    </div>`,
  });
}
