// A lesson's column of text, with its task and the way on.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lesson, Teaching } from '../lessons/lesson';
import { carryIntoPlayground, carryIntoRules } from '../state/carry';
import { addressOf } from '../state/keeping/address';
import { LESSONS } from '../state/page/catalogue';
import { state } from '../state/store';

function neighbour(lesson: Lesson | undefined, label: string): TemplateResult {
  return lesson
    ? html`<a href=${addressOf(lesson)} title=${lesson.title}>${label}</a>`
    : html`<span class="absent" aria-hidden="true">${label}</span>`;
}

export function teachingColumn({ question, text, task, more }: Teaching): TemplateResult {
  const { lesson, achieved } = state.page;
  const place = LESSONS.indexOf(lesson);
  const hasRules = lesson.engine === 'rules' || lesson.engine === 'stages';
  return html`<article>
      <p class="count">${place + 1} of ${LESSONS.length} · ${lesson.title}</p>
      <h1 tabindex="-1">${question}</h1>
      ${text}
      <div class="task ${achieved ? 'done' : ''}">
        <b role="status">${achieved ? '✓ Done' : 'Try'}</b>
        <p>${task}</p>
      </div>
      ${more ? html`<details><summary>More from the lecture</summary>${more}</details>` : nothing}
    </article>
    <nav class="onward" aria-label="Course">
      ${neighbour(LESSONS[place - 1], 'Prev')}
      <button class="link" @click=${hasRules ? carryIntoRules : carryIntoPlayground}>Take to the ${hasRules ? 'workbench' : 'playground'}</button>
      ${neighbour(LESSONS[place + 1], 'Next')}
    </nav>`;
}
