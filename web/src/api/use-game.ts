import { useEffect, useRef, useState } from "preact/hooks";
import { useListener } from "../ui/hooks";
import { toast } from "../ui/toast";
import { answer, api, asFailure, postMove, readGame } from "./client";
import type { Game } from "./types";

export interface LiveGame {
  game: Game;
  state: "ready" | "thinking" | "offline";
  /** Says whether the move was taken. */
  play: (move: string) => Promise<boolean>;
  resign: () => Promise<boolean>;
  /** Takes news of the game, unless it is older than what is shown. */
  accept: (next: Game) => void;
}

const RETRY_MS = 1000;

/** Keeps a game in step with the server. A move may safely be sent twice, so a lost one is sent again. */
export function useGame(
  first: Game,
  deliver = (ply: number, move: string) => postMove(first.id, { ply, move }),
): LiveGame {
  const [game, setGame] = useState(first);
  const [state, setState] = useState<LiveGame["state"]>("ready");
  const busy = useRef(false);
  const mounted = useRef(true);

  const accept = (next: Game): void => setGame((known) => (next.seq >= known.seq ? next : known));
  const refresh = (): Promise<void> => readGame(first.id).then(accept, () => undefined);

  useEffect(
    () => () => {
      mounted.current = false;
    },
    [],
  );
  useListener(document, "visibilitychange", () => document.hidden || refresh()); // another tab may have moved

  async function send(call: () => Promise<Game>): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    setState("thinking");
    try {
      while (mounted.current) {
        try {
          accept(await call());
          return true;
        } catch (error) {
          const failure = asFailure(error);
          if (!failure.passing) {
            toast(failure.message);
            if (failure.status === 409) await refresh();
            return false;
          }
          setState("offline");
          await new Promise((wake) => setTimeout(wake, RETRY_MS));
        }
      }
      return false;
    } finally {
      busy.current = false;
      setState("ready");
    }
  }

  return {
    game,
    state,
    accept,
    play: (move) => send(() => deliver(game.moves.length + 1, move)),
    resign: () => send(() => answer(api.POST("/api/v1/games/{id}/resign", { params: { path: { id: first.id } } }))),
  };
}
