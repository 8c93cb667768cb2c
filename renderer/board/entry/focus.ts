const INPUT = '.entry-line input';

export function focusEntryLine(): void {
  document.querySelector<HTMLElement>(INPUT)?.focus();
}

export function isEmptyEntryLine(element: Element): boolean {
  return element.matches(`${INPUT}:placeholder-shown`);
}
