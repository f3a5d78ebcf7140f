// Names for units and weights, and choosing a weight by name.

import { html, type TemplateResult } from 'lit-html';
import { selectField } from '../../view/fields';
import { className, subscript } from '../../view/format';
import type { Snapshot, WeightId } from '../../wasm/glassnet';

/** Stage 0 is the inputs. */
export function unitName({ sizes, inputNames, plot }: Snapshot, stage: number, unit: number): string {
  if (stage === 0) return inputNames[unit] ?? `x${subscript(unit + 1)}`;
  if (stage < sizes.length - 1) return `neuron ${unit + 1}`;
  const name = plot.scatter.legend[sizes[stage] === 1 ? 1 : unit];
  return name === undefined ? plot.plane.y.title : className(name);
}

export function layerName(layer: number, layers: number): string {
  return layer === layers - 1 ? 'Output' : `Layer ${layer + 1}`;
}

export function weightName(snapshot: Snapshot, { layer, unit, input }: WeightId): string {
  const to = unitName(snapshot, layer + 1, unit);
  return input ? `weight, ${unitName(snapshot, layer, input - 1)} → ${to}` : `bias of ${to}`;
}

/** `prefix` tells several pickers apart for a screen reader. */
export function weightPicker(
  snapshot: Snapshot,
  id: WeightId,
  choose: (id: WeightId) => void,
  prefix = '',
): TemplateResult {
  const { sizes } = snapshot;
  const list = (
    label: string,
    names: string[],
    index: number,
    change: (index: number) => Partial<WeightId>,
  ): unknown =>
    selectField(
      prefix + label,
      names.map((label, value) => ({ label, value: String(value) })),
      String(index),
      (value) => choose({ ...id, ...change(Number(value)) }),
    );
  const units = (stage: number): string[] =>
    Array.from({ length: sizes[stage] ?? 0 }, (_, unit) => unitName(snapshot, stage, unit));
  const layers = sizes.slice(1).map((_, layer) => layerName(layer, sizes.length - 1));
  return html`${list('Layer', layers, id.layer, (layer) => ({ layer, unit: 0, input: 1 }))}
    ${list('From', ['bias', ...units(id.layer)], id.input, (input) => ({ input }))} →
    ${list('To', units(id.layer + 1), id.unit, (unit) => ({ unit }))}`;
}
