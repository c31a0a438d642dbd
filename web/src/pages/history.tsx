import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import type { Schema } from "../api/types";
import { useLoad } from "../api/use-load";
import { matchName, resultText, who } from "../games/names";
import { moment, t } from "../i18n";
import { Menu } from "../ui/controls";
import { Loaded } from "../ui/states";
import { Me, Nothing } from "./me";

function entry(game: Schema["Summary"]): [string, string, string] {
  const over = game.status === "over";
  const against = game.players ? who(game, 3 - (game.you ?? 1)) : game.level && t(`level.${game.level}`);
  const title = matchName(game) + (against ? ` · ${against}` : "");
  const details = [
    over ? resultText(game) : t("history.unfinished"),
    game.helped && t("history.helped"),
    moment(game.created_at),
  ];
  return [`/g/${game.id}${over ? "/review" : ""}`, title, details.filter(Boolean).join(" · ")];
}

export function HistoryPage(): JSX.Element {
  const [earlier, setEarlier] = useState<{ games: Schema["Summary"][]; before?: string }>({ games: [] });
  const loaded = useLoad(async (): Promise<Schema["History"]> => {
    const page = await answer(api.GET("/api/v1/me/games", { params: { query: { before: earlier.before } } }));
    return { games: [...earlier.games, ...page.games], next: page.next };
  }, [earlier.before]);
  return (
    <Loaded from={loaded}>
      {({ games, next }) => (
        <Me at="history.title">
          {games.length === 0 ? (
            <Nothing text={t("history.empty")} href="/daily" />
          ) : (
            <div class="card">
              <Menu items={games.map(entry)} />
            </div>
          )}
          {next && (
            <button type="button" class="button" onClick={() => setEarlier({ games, before: next })}>
              {t("history.more")}
            </button>
          )}
        </Me>
      )}
    </Loaded>
  );
}
