import type { JSX } from "preact";
import { answer, api, asPlayer, readGame } from "../api/client";
import type { Game, Schema } from "../api/types";
import { useLoad } from "../api/use-load";
import { who } from "../games/names";
import { againLink } from "../games/result";
import { language, t } from "../i18n";
import { CodeReview } from "../review/code";
import { VersusReview } from "../review/versus";
import { Loaded, NotFound } from "../ui/states";
import { toastFailure } from "../ui/toast";
import { open } from "./start";

function Reviewed({ game, review }: { game: Game; review: Schema["Review"] | Schema["CodeReview"] }): JSX.Element {
  const you = game.you ?? 1;
  const retry = (ply: number): void => {
    asPlayer(() => api.POST("/api/v1/games/{id}/retry", { params: { path: { id: game.id } }, body: { ply } })).then(
      (next) => open(next, "push"),
      toastFailure,
    );
  };
  const again = (
    <a class="button" href={game.mode === "friend" ? `/g/${game.id}` : againLink(game)}>
      {t(game.mode === "friend" ? "people.back" : game.day ? "training.title" : "game.again")}
    </a>
  );
  if (review.kind === "versus") {
    return (
      <VersusReview review={review} face={game.face} who={(side) => who(game, side)} onRetry={retry}>
        {again}
      </VersusReview>
    );
  }
  if (game.board.kind !== "code") return <NotFound />;
  const { players } = game.board;
  return (
    <CodeReview
      review={review}
      view={game.board}
      onRetry={(guess) => retry((guess - 1) * players + Math.min(you, players))}
    >
      {again}
    </CodeReview>
  );
}

export function ReviewPage({ part: id }: { part: string }): JSX.Element {
  const both = useLoad(
    (signal) =>
      Promise.all([readGame(id), answer(api.GET("/api/v1/games/{id}/review", { params: { path: { id } }, signal }))]),
    [id, language.value],
  );
  return (
    <Loaded from={both} waiting={t("review.waiting")}>
      {([game, review]) => <Reviewed game={game} review={review} />}
    </Loaded>
  );
}
