// What the browser keeps. A later version must go on reading these keys.
// Storage may be full or switched off; the site then forgets, and still works.

export interface Notes {
  /** By symbol, or by symbol and place, as in "7:2". */
  [key: string]: "out" | "in" | undefined;
}

interface Stored {
  /** This browser has made a player. */
  player: boolean;
  level: "easy" | "medium" | "hard";
  view: "flat" | "tiled" | "solid";
  metHeaps: boolean;
  /** The spelling or version that started the latest game, for "play again". */
  lastStart: { id: string; asked: string };
  notebooks: [game: string, notes: Notes][];
  drillRecord: number;
  helperText: string;
}

export function load<K extends keyof Stored>(key: K): Stored[K] | undefined {
  try {
    return JSON.parse(localStorage.getItem(`toro.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function save<K extends keyof Stored>(key: K, value: Stored[K]): void {
  try {
    localStorage.setItem(`toro.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export function forgetAll(): void {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith("toro."))) {
      localStorage.removeItem(key);
    }
  } catch {
    // See above.
  }
}
