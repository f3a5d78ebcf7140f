// Reading, editing and freezing one weight.
import { html, type TemplateResult } from 'lit-html';
import { edit, refresh } from '../../state/run';
import { state } from '../../state/store';
import { checkField, numberField, selectField } from '../../view/fields';
import { subscript } from '../../view/format';
import type { Snapshot, WeightId } from '../../wasm/glassnet';
import { sameWeight } from './layout';

/** Stage 0 is the inputs. */
export function unitName({ sizes, plane, scatter }: Snapshot, stage: number, unit: number): string {
  if (stage === 0) return plane.inputs[unit]?.replace(/ \(.*\)$/, '') ?? `x${subscript(unit + 1)}`;
  if (stage < sizes.length - 1) return `neuron ${unit + 1}`;
  const name = scatter.legend[sizes[stage] === 1 ? 1 : unit];
  return name === undefined ? plane.y.title : name.length > 1 ? name : `class ${name}`;
}

export function select(id: WeightId | undefined): void {
  state.page.selected = id;
  refresh();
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
  const { sizes, selected: value } = snapshot;
  if (!id || value === undefined) {
    return html`<p>
      <button class="link" @click=${() => reveal({ layer: 0, unit: 0, input: 1 }, snapshot)}>Select a weight</button>
      to read, edit or freeze it: click an edge, or a neuron for its bias.
    </p>`;
  }
  const list = (
    label: string,
    names: string[],
    index: number,
    choose: (index: number) => Partial<WeightId>,
  ): unknown =>
    selectField(
      label,
      names.map((label, value) => ({ label, value: String(value) })),
      String(index),
      (value) => reveal({ ...id, ...choose(Number(value)) }, snapshot),
    );
  const units = (stage: number): string[] =>
    Array.from({ length: sizes[stage] ?? 0 }, (_, unit) => unitName(snapshot, stage, unit));
  const layers = sizes
    .slice(1)
    .map((_, layer) => (layer === sizes.length - 2 ? 'Output' : `Layer ${layer + 1}`));
  const frozen = snapshot.diagram?.frozen.some((other) => sameWeight(other, id)) ?? false;
  return html`<div class="inspector">
    ${list('Layer', layers, id.layer, (layer) => ({ layer, unit: 0, input: 1 }))}
    ${list('From', ['bias', ...units(id.layer)], id.input, (input) => ({ input }))} →
    ${list('To', units(id.layer + 1), id.unit, (unit) => ({ unit }))} =
    ${numberField('Weight', value.toFixed(4), (text) => edit('setWeight', id, Number.parseFloat(text)))}
    ${checkField('Freeze', frozen, (on) => edit('freeze', id, on))}
    <button class="quiet" aria-label="Deselect" @click=${() => select(undefined)}>✕</button>
  </div>`;
}
