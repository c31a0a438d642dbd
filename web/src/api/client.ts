import createClient from "openapi-fetch";
import { language, t } from "../i18n";
import { served } from "../served";
import { load, save } from "../storage";
import type { paths } from "./schema.gen";
import type { Game, Schema } from "./types";

export const api = createClient<paths>();
api.use({
  onRequest({ request }) {
    request.headers.set("Accept-Language", language.value);
  },
});

/** A failed call. With no problem, the server was not reached. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly problem?: Schema["Problem"],
  ) {
    super(problem?.message ?? t("error.offline"));
  }

  /** The same call may well work in a moment. */
  get passing(): boolean {
    return !this.problem || this.status === 429 || this.status === 503;
  }
}

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure(0);
}

type Call<T> = Promise<{ data?: T; error?: Schema["Failure"]; response: Response }>;

export async function answer<T>(call: Call<T>): Promise<T> {
  const { data, error, response } = await call.catch(() => Promise.reject(new Failure(0)));
  if (!response.ok) throw new Failure(response.status, error?.error);
  return data as T;
}

let creating: Promise<void> | undefined;

function createPlayer(): Promise<void> {
  creating ??= answer(api.POST("/api/v1/players", { body: {} }))
    .then(() => save("player", true))
    .finally(() => {
      creating = undefined;
    });
  return creating;
}

export function hasPlayer(): boolean {
  return served.hasPlayer || Boolean(load("player"));
}

/** Makes a call that needs a player. One is made on first need, never on arrival. */
export async function asPlayer<T>(call: () => Call<T>): Promise<T> {
  if (!hasPlayer()) {
    await createPlayer();
    served.hasPlayer = true;
  }
  try {
    return await answer(call());
  } catch (error) {
    if (asFailure(error).status !== 401) throw error;
    await createPlayer();
    return answer(call());
  }
}

export function startGame(body: Schema["NewGame"]): Promise<Game> {
  return asPlayer(() => api.POST("/api/v1/games", { body }));
}

export function readGame(id: string): Promise<Game> {
  return answer(api.GET("/api/v1/games/{id}", { params: { path: { id } } }));
}

export function postMove(id: string, body: Schema["NewMove"], signal?: AbortSignal): Promise<Game> {
  return answer(api.POST("/api/v1/games/{id}/moves", { params: { path: { id } }, body, signal }));
}

export function readDaily(day?: string): Promise<Schema["Standing"]> {
  return answer(api.GET("/api/v1/daily", { params: { query: { day } } }));
}

type AnyHint = Schema["Hint"] | Schema["CodeHint"];
type HintOf<K extends AnyHint["kind"]> = Extract<AnyHint, { kind: K }>;

function ofKind<K extends AnyHint["kind"]>(kind: K, hint: AnyHint): HintOf<K> {
  if (hint.kind !== kind) throw new Failure(400, { code: "bad_game", message: t("error.other_kind") });
  return hint as HintOf<K>;
}

export async function analyse<K extends AnyHint["kind"]>(
  kind: K,
  body: Schema["HintQuestion"],
  signal?: AbortSignal,
): Promise<HintOf<K>> {
  return ofKind(kind, await answer(api.POST("/api/v1/analysis/hint", { body, signal })));
}

export async function codeHint(
  id: string,
  body: Schema["HintOptions"],
  signal?: AbortSignal,
): Promise<Schema["CodeHint"]> {
  return ofKind("code", await answer(api.POST("/api/v1/games/{id}/hint", { params: { path: { id } }, body, signal })));
}

export function replay(game: string, moves: string[]): Promise<Schema["Position"]> {
  return answer(api.POST("/api/v1/analysis/position", { body: { game, moves } }));
}

export async function drawNim(version: "21" | "limit" | "heaps"): Promise<string> {
  return (await answer(api.GET("/api/v1/draws/nim", { params: { query: { version } } }))).game;
}
