import type { Area, Book } from "./api";

/** The column and row of a cell, from 0. */
export interface Place {
  x: number;
  y: number;
}

export type Cell = Place & { text: string };

const holds = ({ left, top, right, bottom }: Area, { x, y }: Place) =>
  left <= x && x <= right && top <= y && y <= bottom;

/** Returns the letters by which a spreadsheet knows a column. */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

/**
 * A text seen as cells. Each keeps its own spelling, so a change to one leaves the rest of the text as it was.
 * The text is CSV, or that of a workbook: see Book in package editable.
 */
export class Sheet {
  /** The cells as the text spells them. */
  private readonly rows: string[][] = [];
  /** The offset at which each row begins. */
  private readonly starts: number[] = [];

  constructor(
    readonly source: string,
    private readonly separator: string,
    readonly book?: Book,
  ) {
    const quoted = book ? "" : ` *"[^"]*(?:""[^"]*)*"(?=[${separator}\n]|$)|`;
    const cell = new RegExp(`${quoted}[^${separator}\n]*`, "y");
    for (let at = 0; at <= source.length; at = cell.lastIndex + 1) {
      if (source[at - 1] !== separator) {
        this.rows.push([]);
        this.starts.push(at);
      }
      cell.lastIndex = at;
      this.rows.at(-1)?.push(cell.exec(source)?.[0] ?? "");
    }
  }

  get height(): number {
    return this.rows.length - (this.starts.at(-1) === this.source.length ? 1 : 0);
  }

  get width(): number {
    return this.rows.reduce((most, row) => Math.max(most, row.length), 0);
  }

  /** Returns every cell. */
  texts(): string[][] {
    return this.rows.slice(0, this.height).map((row, y) => row.map((_, x) => this.text({ x, y })));
  }

  text({ x, y }: Place): string {
    const spelt = this.rows[y]?.[x] ?? "";
    if (this.book) return spelt.replaceAll("␊", "\n").replaceAll("␉", "\t");
    return /^ *"([^"]*(?:""[^"]*)*)"$/.exec(spelt)?.[1]?.replaceAll('""', '"') ?? spelt;
  }

  /** Returns the cell whose text a place shows: itself, or the first of the merged cell that it is in. */
  owner(place: Place): Place {
    const area = this.book?.merged?.find((area) => holds(area, place));
    return area ? { x: area.left, y: area.top } : place;
  }

  isLocked(place: Place): boolean {
    return this.book?.locked?.some((area) => holds(area, place)) ?? false;
  }

  /** Returns the sheet with some cells changed. It passes over those that are locked, or covered by a merged cell. */
  with(cells: Cell[]): Sheet {
    const rows = this.rows.map((row) => [...row]);
    for (const cell of cells) {
      const { x, y } = this.owner(cell);
      if (x !== cell.x || y !== cell.y || this.isLocked(cell) || cell.text === this.text(cell)) continue;
      while (y >= rows.length - (y < this.height ? 0 : 1)) rows.push([""]); // so that a new row ends in a line break
      const row = rows[y] ?? [];
      while (row.length < x) row.push("");
      row[x] = this.spell(cell.text);
    }
    return this.ofRows(rows);
  }

  withRowAt(y: number): Sheet {
    return this.ofRows(this.rows.toSpliced(y, 0, Array(this.width).fill("")));
  }

  withoutRow(y: number): Sheet {
    return this.ofRows(this.rows.toSpliced(y, 1));
  }

  /** Returns the offset at which a cell ends in the text. For one that the text lacks, it is the nearest. */
  offsetOf({ x, y }: Place): number {
    const before = this.rows[y]?.slice(0, x + 1).join(this.separator) ?? "";
    return (this.starts[y] ?? this.source.length) + before.length;
  }

  atOffset(offset: number): Place {
    const y = this.starts.findLastIndex((start) => start <= offset);
    return { x: this.rows[y]?.findIndex((_, x) => this.offsetOf({ x, y }) >= offset) ?? 0, y };
  }

  /**
   * Returns the cell at the place of a finding in a workbook. Its line is the row. Its column counts the
   * characters that the row shows, and three between cells, as Grid.cells does in package sheet.
   */
  inWorkbook(line: number, column: number): Place {
    const place = { x: 0, y: line - 1 };
    for (let next = 1; ; place.x++) {
      next += [...this.text(this.owner(place)).replace(/^[\s\u200b]+|[\s\u200b]+$/g, "")].length + 3;
      if (column < next) return this.owner(place);
    }
  }

  private spell(text: string): string {
    if (this.book) return text.replaceAll("\n", "␊").replaceAll("\t", "␉");
    return text.includes(this.separator) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }

  private ofRows(rows: string[][]): Sheet {
    return new Sheet(rows.map((row) => row.join(this.separator)).join("\n"), this.separator, this.book);
  }
}

/** Returns the cells that a spreadsheet has put on the clipboard, placed from a corner on. */
export function copiedCells(clipboard: string, corner: Place): Cell[] {
  const rows = new Sheet(clipboard.replace(/\r\n?/g, "\n"), "\t").texts();
  return rows.flatMap((row, y) => row.map((text, x) => ({ x: corner.x + x, y: corner.y + y, text })));
}
