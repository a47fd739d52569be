export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(ticks: number, unit: string | undefined): string {
  return unit ? `${ticks} ${unit}` : plural(ticks, "tick");
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
