import type { components } from "./schema.gen";

export type Schema = components["schemas"];
export type Game = Schema["Game"];
export type Move = Schema["Move"];
export type View = Game["board"];
export type Picture = NonNullable<Schema["Hint"]["picture"]>;
export type Level = NonNullable<Game["level"]>;
