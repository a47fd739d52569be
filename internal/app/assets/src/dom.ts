// Building the page. Text is only ever added as text, so a level's words cannot become markup.

/** Returns the element with an id, which index.html must have. */
export function part<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export type Child = Node | string | false | undefined;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(className: string, click: () => void, ...children: Child[]): HTMLButtonElement {
  const made = make("button", className, ...children);
  made.type = "button";
  made.onclick = click;
  return made;
}

/** Shows what stands between backticks as code. */
export function prose(className: string, text: string): HTMLElement {
  return make("span", className, ...text.split("`").map((piece, i) => (i % 2 ? make("code", "", piece) : piece)));
}

/** Marks one of some elements as the current one; -1 marks none. */
export function markCurrent(elements: Iterable<Element>, current: number): void {
  for (const [i, element] of [...elements].entries()) {
    element.setAttribute("aria-current", `${i === current}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : `${error}`;
}
