import type { Diagnostic } from "./api";
import { make, part } from "./dom";
import { columnName, copiedCells, type Place, Sheet } from "./sheet";
import { say } from "./words";

/** The editor, whose text the grid shows and changes. */
export interface GridOwner {
  /** Changes the text, and puts the cursor at an offset of the new one. */
  edit(source: string, cursor: number, typed: boolean): void;
  moveCursor(offset: number): void;
  undo(): void;
  redo(): void;
}

/** A finding on a cell. */
export type Mark = Place & Pick<Diagnostic, "severity" | "message">;

/** The grid has at least so many rows and columns, and is built so many rows at a time. */
const least = { rows: 20, columns: 6 };
const batch = 200;
const mostColumns = 260;

const arrows: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * A sheet as rows and columns. It holds no text of its own: each keystroke goes to the editor, and comes back.
 * The current cell always has a text box with the focus, so that an input method for Chinese works from the first key.
 */
export class Grid {
  private readonly scroller = part("grid", HTMLElement);
  private readonly table = this.scroller.appendChild(make("table", ""));
  private readonly box = make("textarea", "");
  private sheet = new Sheet("", ",");
  private current: Place = { x: 0, y: 0 };
  private built = batch;
  /** The arrows move to another cell; or within this one; or Escape has been pressed, so that Tab leaves. */
  private mode: "cells" | "text" | "leaving" = "cells";
  /** What the current cell held before it was typed in. */
  private typedOver?: string;

  constructor(private readonly owner: GridOwner) {
    this.box.spellcheck = false;
    this.box.oninput = () => {
      this.typedOver ??= this.sheet.text(this.sheet.owner(this.current));
      this.write(this.box.value);
    };
    this.box.onkeydown = (event) => {
      if (!event.isComposing && this.pressed(event)) event.preventDefault();
    };
    this.box.onpaste = (event) => this.pasted(event);
    this.table.onmousedown = (event) => {
      const cell = (event.target as Element).closest("td");
      if (event.target === this.box) this.mode = "text";
      if (event.target === this.box || !cell) return;
      event.preventDefault(); // which would take the focus from the box
      this.goTo({ x: cell.cellIndex - 1, y: (cell.parentElement as HTMLTableRowElement).rowIndex - 1 });
    };
    this.scroller.onscroll = () => {
      const { scrollTop, clientHeight, scrollHeight } = this.scroller;
      if (this.built >= this.sheet.height || scrollTop + 2 * clientHeight < scrollHeight) return;
      this.built += batch;
      this.paint();
    };
    part("row-add", HTMLButtonElement).onclick = () => this.change(this.sheet.withRowAt(this.current.y));
    part("row-remove", HTMLButtonElement).onclick = () => this.change(this.sheet.withoutRow(this.current.y));
    part("row-clear", HTMLButtonElement).onclick = () => {
      const cells = Array.from({ length: this.sheet.width }, (_, x) => ({ x, y: this.current.y, text: "" }));
      this.change(this.sheet.with(cells));
    };
  }

  /** Starts on another sheet. */
  reset(): void {
    this.table.replaceChildren();
    [this.current, this.built] = [{ x: 0, y: 0 }, batch];
  }

  /** Shows a sheet. The current cell follows the cursor, as that follows an undo or a change from outside. */
  show(sheet: Sheet, cursor: number): void {
    const moved = sheet.offsetOf(this.current) !== cursor;
    this.sheet = sheet;
    if (moved) this.current = sheet.atOffset(cursor);
    this.paint();
    if (this.box.value !== sheet.text(sheet.owner(this.current))) this.fillBox();
  }

  mark(marks: Mark[]): void {
    for (const cell of this.table.querySelectorAll("td[title]")) {
      cell.removeAttribute("title");
      cell.classList.remove("error", "warning", "note");
    }
    this.built = marks.reduce((most, { y }) => Math.max(most, Math.min(y + 1, 10 * batch)), this.built);
    this.paint();
    for (const { severity, message, ...place } of marks) {
      const cell = this.cellAt(place);
      if (!cell) continue;
      if (!cell.title) cell.classList.add(severity); // the gravest come first
      cell.title = cell.title ? `${cell.title}\n\n${message}` : message;
    }
  }

  select(place: Place): void {
    this.current = { x: Math.min(Math.max(place.x, 0), mostColumns - 1), y: Math.max(place.y, 0) };
    this.owner.moveCursor(this.sheet.offsetOf(this.current));
    this.paint();
    this.fillBox();
    this.cellAt(this.current)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  focus(): void {
    this.box.focus({ preventScroll: true });
  }

  private goTo(place: Place): void {
    this.select(place);
    this.focus();
  }

  private fillBox(): void {
    [this.mode, this.typedOver] = ["cells", undefined];
    this.box.value = this.sheet.text(this.sheet.owner(this.current));
    this.box.select(); // so that typing replaces it
  }

  private write(text: string): void {
    this.change(this.sheet.with([{ ...this.sheet.owner(this.current), text }]), true);
  }

  private change(sheet: Sheet, typed = false): void {
    this.owner.edit(sheet.source, sheet.offsetOf(this.current), typed);
    this.focus();
  }

  /** Does what a key does in a spreadsheet, and returns false if it leaves the key to the text box. */
  private pressed({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const { x, y } = this.current;
    const [onward, arrow, command] = [shiftKey ? -1 : 1, arrows[key], (ctrlKey || metaKey) && key.toLowerCase()];
    if (command === "y" || (command === "z" && shiftKey)) this.owner.redo();
    else if (command === "z") this.owner.undo();
    else if (key === "Enter" && altKey) document.execCommand("insertText", false, "\n");
    else if (key === "Enter") this.goTo({ x, y: y + onward });
    else if (key === "Tab" && this.mode !== "leaving") this.goTo({ x: x + onward, y });
    else if (arrow && this.mode !== "text") this.goTo({ x: x + arrow[0], y: y + arrow[1] });
    else if (key === "F2") {
      this.mode = "text";
      this.box.selectionStart = this.box.selectionEnd = this.box.value.length;
    } else if (key === "Escape") {
      const typed = this.typedOver;
      if (typed !== undefined) this.write(typed);
      this.fillBox();
      if (typed === undefined) this.mode = "leaving";
    } else return false;
    return true;
  }

  private pasted(event: ClipboardEvent): void {
    const clipboard = event.clipboardData?.getData("text/plain") ?? "";
    if (!clipboard.includes("\t") && (this.mode === "text" || !clipboard.includes("\n"))) return; // it is just text
    event.preventDefault();
    this.change(this.sheet.with(copiedCells(clipboard, this.current)));
  }

  private cellAt({ x, y }: Place): HTMLTableCellElement | undefined {
    return this.table.rows[y + 1]?.cells[x + 1];
  }

  /** Brings the table up to date. It only grows and keeps its cells, so nothing jumps and no typing is broken off. */
  private paint(): void {
    const { sheet, current, table, box } = this;
    const height = Math.max(least.rows, Math.min(sheet.height + 3, this.built), current.y + 2, table.rows.length - 1);
    const painted = (table.rows[0]?.cells.length ?? 0) - 1;
    const width = Math.min(Math.max(least.columns, sheet.width + 1, current.x + 2, painted), mostColumns);
    const headings = table.rows[0] ?? table.insertRow();
    while (headings.cells.length <= width) {
      headings.append(make("th", "", headings.cells.length > 0 && columnName(headings.cells.length - 1)));
    }
    for (let y = 0; y < height; y++) {
      const row = table.rows[y + 1] ?? table.insertRow();
      if (row.cells.length === 0) row.append(make("th", "", `${y + 1}`));
      for (let x = 0; x < width; x++) {
        const cell = row.cells[x + 1] ?? row.appendChild(make("td", "", make("span", "")));
        const owner = sheet.owner({ x, y });
        const [span, text] = [cell.firstChild as HTMLElement, owner.x === x ? sheet.text(owner) : ""];
        if (span.textContent !== text) span.textContent = text;
        cell.classList.toggle("merged", owner.x !== x || owner.y !== y);
        cell.classList.toggle("fixed", sheet.isLocked(owner));
      }
    }
    box.readOnly = sheet.isLocked(sheet.owner(current));
    box.ariaLabel = say("grid.cell", `${columnName(current.x)}${current.y + 1}`);
    part("grid-hint", HTMLElement).textContent = box.readOnly ? say("grid.locked") : "";
    if (box.parentElement === this.cellAt(current)) return;
    const focused = document.activeElement === box;
    this.cellAt(current)?.append(box);
    if (focused) this.focus();
  }
}
