// A quantity as a symbol, and a line of the walkthrough in symbols and then in numbers.
import { html, nothing, type TemplateResult } from 'lit-html';
import { brief, subscript } from '../../view/format';
import type { Line, Quantity, Token } from '../../wasm/glassnet';

export function symbol({ letter, subscript, layer, inside }: Quantity): TemplateResult {
  const name = html`<var>${letter}</var><sub>${subscript}</sub>${layer ? html`<sup>(${layer})</sup>` : nothing}`;
  if (inside === 'new') return html`${name}(<var>t</var>+1)`;
  if (inside === 'last') return html`${name}(<var>t</var>−1)`;
  return inside ? html`<var>${inside}</var>(${name})` : name;
}

/** For canvases and for screen readers. */
export function plainSymbol(quantity: Quantity): string {
  const name = `${quantity.letter}${subscript(quantity.subscript)}${quantity.layer ? `⁽${'⁰¹²³'[quantity.layer]}⁾` : ''}`;
  return quantity.inside === 'g′' ? `g′(${name})` : name;
}

export const stated = (quantity: Quantity): string => `${plainSymbol(quantity)} = ${brief(quantity.value)}`;

function number(token: Token, index: number, formula: Token[]): string {
  if (typeof token === 'string') return token;
  const [before, after] = [formula[index - 1], formula[index + 1]];
  const opens = before === undefined || (typeof before === 'string' && /[([]$/.test(before));
  const squared = typeof after === 'string' && after.startsWith('²');
  return token.value < 0 && (!opens || squared) ? `(${brief(token.value)})` : brief(token.value);
}

/** With a `blank`, that takes the place of the numbers and the result. */
export function equation({ result, formula }: Line, blank?: unknown, remark?: unknown): TemplateResult {
  const inSymbols = formula.map((token) => (typeof token === 'string' ? token : symbol(token)));
  return html`<li>
    <span>${symbol(result)}</span>
    ${formula.length ? html`<span>= ${inSymbols}</span>` : nothing}
    ${formula.length > 1 && !blank ? html`<span>= ${formula.map(number).join('')}</span>` : nothing}
    <span>= ${blank ?? html`<b>${brief(result.value)}</b>`}</span> ${remark}
  </li>`;
}
