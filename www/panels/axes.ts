// Says which two inputs a plot shows and where the others are held, and lets the reader choose.
import { html, type TemplateResult } from 'lit-html';
import { changeOptions } from '../state/changes';
import { selectField } from '../view/fields';
import type { Plane } from '../wasm/glassnet';

export function axesChoice(
  { across, up, inputs, held }: Plane,
  option: 'axes' | 'units' = 'axes',
): TemplateResult | undefined {
  if (up === undefined || inputs.length <= 2) return undefined;
  const choices = inputs.map((label, index) => ({ value: String(index), label }));
  const show = (x: number, y: number): void => changeOptions({ [option]: `${x + 1},${y + 1}` });
  const others = inputs.flatMap((name, index) =>
    index === across || index === up ? [] : `${name} ${held[index]?.toPrecision(3)}`,
  );
  return html`<div class="axes">
      <label>Across ${selectField('Across', choices, String(across), (x) => show(+x, +x === up ? across : up))}</label>
      <label>Up ${selectField('Up', choices, String(up), (y) => show(+y === across ? up : across, +y))}</label>
    </div>
    <p>${others.length > 3 ? `The other ${others.length} are held at their means.` : `Held at their means: ${others.join(', ')}`}</p>`;
}
