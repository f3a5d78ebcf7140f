// The present step: what it does, its formula, and the formula with the numbers filled in.

import { html, nothing, type TemplateResult } from 'lit-html';
import { answer, answerTo, isOpen, questionsOf } from '../../state/practice';
import { setting, state } from '../../state/store';
import { currentStep } from '../../state/walkthrough';
import { announceResult } from '../../view/announcer';
import { numberField } from '../../view/fields';
import { panel } from '../../view/panel';
import type { Line, Phase } from '../../wasm/glassnet';
import { equation, plainSymbol, stated } from './notation';

const PHASES: Record<Phase, { title: string; text: string; formula?: TemplateResult }> = {
  start: {
    title: 'One pattern, one update',
    text: 'The inputs x are in place, and the outputs y should come out as the targets d. Press Step to carry the inputs forward.',
  },
  sum: {
    title: 'Forward: the weighted sum',
    text: 'A unit multiplies each of its inputs by a weight, and adds its bias.',
    formula: tex`u_i = \sum_j v_{ij} x_j, \quad a_i = \sum_j w_{ij} z_j`,
  },
  activation: {
    title: 'Forward: the activation function',
    text: 'Each sum, also called the unit’s activation, passes through the function g to give its output.',
    formula: tex`z_i = g(u_i), \quad y_i = g(a_i)`,
  },
  error: { title: 'The error', text: 'One number says how far the outputs are from their targets.' },
  outputSignal: {
    title: 'Backward: an output’s error signal',
    text: 'It says which way the unit’s sum should move. By the chain rule, it is how E changes with y, times how y changes with a: the slope g′.',
    formula: tex`\Delta_i = -\partial E / \partial y_i \cdot \partial y_i / \partial a_i`,
  },
  hiddenSignal: {
    title: 'Backward: a hidden unit’s error signal',
    text: 'A hidden unit has no target. It acts on E only through the units that it feeds, so the chain rule gives it their blame, in proportion to the weights.',
    formula: tex`\delta_i = g\text{′}(u_i) \sum_k w_{ki} \Delta_k`,
  },
  change: {
    title: 'The weight changes',
    text: 'A change Δw is the rate η, times the error signal where the edge ends, times the input where it starts. A bias has input 1.',
    formula: tex`\Delta w_{ij} = \eta\, \Delta_i z_j, \quad \Delta v_{ij} = \eta\, \delta_i x_j`,
  },
  update: {
    title: 'The update',
    text: 'Only now do the weights change, all at the same time.',
    formula: tex`w_{ij}(t+1) = w_{ij} + \Delta w_{ij}`,
  },
  secondPass: { title: 'Forward again', text: 'The same inputs meet the new weights.' },
  secondError: {
    title: 'The new error',
    text: 'Compare it with the first. Too large a rate can make it grow.',
  },
};

function question(line: Line): TemplateResult {
  const given = answerTo(state.page, line);
  if (!isOpen(state.page, line)) {
    return equation(
      line,
      undefined,
      given?.verdict === 'right'
        ? html`<small class="right">✓ Right: you had ${given.text}</small>`
        : nothing,
    );
  }
  const blank = numberField(`Your ${plainSymbol(line.result)}`, given?.text ?? '', (text) =>
    answer(line, text),
  );
  return equation(
    line,
    blank,
    html`<small role="status">${given ? 'Not quite.' : ''}</small>
      <button class="link" @click=${() => answer(line)}>Show me</button>`,
  );
}

export function exerciseStep(): TemplateResult {
  const { walkthrough } = state.page;
  const step = walkthrough && currentStep(walkthrough);
  const { title, text, formula } = PHASES[step?.phase ?? 'start'];
  const asked = step ? questionsOf(state.page, step) : [];
  const told = step?.lines.filter((line) => !asked.includes(line)).map(({ result }) => stated(result));
  const hasMomentum = step?.phase === 'change' && Number(setting('momentum')) > 0;
  announceResult(told && `${title}. ${told.join(', ')}`);
  return panel({
    name: 'step',
    title,
    tools: formula,
    body: html`<p>${text}${hasMomentum ? ' Momentum adds α times the last change.' : ''}</p>
      <ul class="equations scrolls ${step?.phase}" aria-label="Working" tabindex="0">${step?.lines.map((line) => (asked.includes(line) ? question(line) : equation(line)))}</ul>`,
  });
}
