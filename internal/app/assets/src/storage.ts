// What the browser keeps for the page: "local" for good, and "session" while the tab is open.
// Either may be full or turned off, and then the page goes on without it.

type Store = "local" | "session";

function using<T>(store: Store, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[`${store}Storage`]);
  } catch {
    return undefined;
  }
}

export const recall = (store: Store, key: string) => using(store, (storage) => storage.getItem(key)) ?? undefined;

/** Returns whether the value was kept. */
export function remember(store: Store, key: string, value: string): boolean {
  using(store, (storage) => storage.setItem(key, value));
  return recall(store, key) === value;
}

export const forget = (store: Store, key: string) => using(store, (storage) => storage.removeItem(key));

export const keysOf = (prefix: string) => using("local", Object.keys)?.filter((key) => key.startsWith(prefix)) ?? [];
