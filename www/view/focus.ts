// Keeps the keyboard's place when the control in focus vanishes or is disabled.

const FOCUSABLE = ':is(button, select, input):enabled, a[href], summary, [tabindex="0"]';

const canTakeFocus = (element: Element): boolean => element.isConnected && !element.matches(':disabled');

/** The nearest control that is left, or on another page its heading. */
function heir(ancestors: Element[]): HTMLElement | undefined {
  for (const ancestor of ancestors.filter(canTakeFocus)) {
    const controls = ancestor.querySelectorAll<HTMLElement>(ancestor === document.body ? 'h1' : FOCUSABLE);
    const control = [...controls].find((control) => control.checkVisibility());
    if (control) return control;
  }
  return undefined;
}

/** Call just before the page is drawn. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return;
  const ancestors: Element[] = [];
  for (let above = focused.parentElement; above; above = above.parentElement) ancestors.push(above);
  // A finger or a mouse has no place to lose, and a field in focus would bring up a phone's keyboard.
  const isKeyed = focused.matches(':focus-visible');
  queueMicrotask(() => {
    const isLost =
      !canTakeFocus(focused) && [focused, document.body].includes(document.activeElement ?? focused);
    if (isKeyed && isLost) heir(ancestors)?.focus();
  });
}
