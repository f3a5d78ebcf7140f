// Says which inputs a plot shows and where the others are held, and lets the reader choose.
import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../state/changes';
import { selectField } from '../view/fields';
import { brief, counted, whole } from '../view/format';
import type { Plane, Scatter } from '../wasm/glassnet';

function heldInputs({ across, up, inputs, held, heldNames }: Plane): string {
  const others = [...inputs.keys()].filter((input) => input !== across && input !== up);
  const where = others.some((input) => heldNames[input]) ? 'their means or commonest values' : 'their means';
  if (others.length > 3) return `The other ${whole(others.length)} are held at ${where}.`;
  const value = (input: number): string => heldNames[input] ?? brief(Number(held[input]?.toPrecision(3)));
  return `Held at ${where}: ${others.map((input) => `${inputs[input]} ${value(input)}`).join(', ')}`;
}

/** `legend` stands beside the caption. */
export function axesChoice(
  plane: Plane,
  legend: unknown = nothing,
  option: 'axes' | 'units' = 'axes',
): TemplateResult | undefined {
  const { across, up, inputs } = plane;
  if (inputs.length <= (up === undefined ? 1 : 2)) return undefined;
  const choices = inputs.map((label, index) => ({ value: String(index), label }));
  const show = (x: number, y: number): void => changeOptions({ [option]: `${x + 1},${y + 1}` });
  // A curve has the target running up, but a link names two inputs all the same.
  const second = up ?? Number(across === 0);
  const upChoice = selectField('Up', choices, String(up), (y) => show(+y === across ? second : across, +y));
  return html`<div class="axes">
      <label>Across ${selectField('Across', choices, String(across), (x) => show(+x, +x === second ? across : second))}</label>
      ${up === undefined ? nothing : html`<label>Up ${upChoice}</label>`}
    </div>
    <div class="offers"><p class="caption">${heldInputs(plane)}</p>${legend}</div>`;
}

/** Says so if the plot leaves any row out. */
export function undrawnRows({ classes, drawn, missing }: Scatter): unknown {
  const sample =
    drawn + missing < classes.length
      ? `A sample of ${whole(drawn)} of the ${whole(classes.length)} rows is drawn.`
      : '';
  const gaps = missing ? `Not drawn: ${counted(missing, 'row')} with a value missing.` : '';
  return sample || gaps ? html`<p>${sample} ${gaps}</p>` : nothing;
}
