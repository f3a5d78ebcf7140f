// Reading, editing and freezing one weight.

import { html, type TemplateResult } from 'lit-html';
import { carryIntoWorkedExample } from '../../state/carry';
import { edit } from '../../state/engines/orders';
import { redraw, state } from '../../state/store';
import { checkField, numberField } from '../../view/fields';
import { pressVerb } from '../../view/screen';
import type { Snapshot, WeightId } from '../../wasm/glassnet';
import { sameWeight } from './layout';
import { weightPicker } from './weight-picker';

export function select(id: WeightId | undefined): void {
  state.page.selected = id;
  redraw();
}

/** Selects a weight from the keyboard, and scrolls wide layers to it. */
function reveal(id: WeightId, { diagram }: Snapshot): void {
  const { window } = state.page;
  const first = diagram?.layers.map((layer, stage) => {
    const unit =
      stage === id.layer + 1 ? id.unit : stage === id.layer && id.input ? id.input - 1 : layer.first;
    return Math.min(Math.max(layer.first, unit - layer.shown + 1), unit);
  });
  state.page.window = { ...window, first: first ?? [] };
  select(id);
}

export function inspector(snapshot: Snapshot): TemplateResult {
  const { selected: id } = state.page;
  if (!id || snapshot.selected === undefined) {
    return html`<p class="offers">
      <span><button class="link" @click=${() => reveal({ layer: 0, unit: 0, input: 1 }, snapshot)}>Select a weight</button>
        or ${pressVerb().toLowerCase()} an edge or neuron</span>
      <button class="link" @click=${carryIntoWorkedExample}>Follow one pattern through</button>
    </p>`;
  }
  const frozen = snapshot.diagram?.frozen.some((other) => sameWeight(other, id)) ?? false;
  return html`<div class="inspector">
    ${weightPicker(snapshot, id, (other) => reveal(other, snapshot))} =
    ${numberField('Weight', snapshot.selected.toFixed(4), (text) => edit('setWeight', id, Number.parseFloat(text)))}
    ${checkField('Freeze', frozen, (on) => edit('freeze', id, on))}
    <button class="quiet" aria-label="Deselect" @click=${() => select(undefined)}>✕</button>
  </div>`;
}
