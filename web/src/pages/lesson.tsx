import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { startGame } from "../api/client";
import type { Game, Schema } from "../api/types";
import { useGame } from "../api/use-game";
import { useLoad } from "../api/use-load";
import { familyOf } from "../games/families";
import { resultText } from "../games/names";
import { Commentary } from "../games/table";
import { t } from "../i18n";
import { served } from "../served";
import { useTitle } from "../ui/hooks";
import { NotFound, Thinking, Trouble } from "../ui/states";

function SmallTable({ first, again }: { first: Game; again: () => void }): JSX.Element {
  const live = useGame(first);
  const { game } = live;
  const { Board } = familyOf(game.board);
  return (
    <div class={`table small of-${game.board.kind}`}>
      <Commentary live={live} />
      <Board
        view={game.board}
        moves={game.moves}
        game={game}
        face={game.face}
        onMove={game.status === "playing" ? live.play : undefined}
      >
        {game.status === "over" && (
          <div class="result stack">
            <strong>{resultText(game)}</strong>
            <div class="actions">
              <button type="button" class="button primary" onClick={again}>
                {t("game.again")}
              </button>
              <a class="button" href={`/g/${game.id}/review`}>
                {t("game.review")}
              </a>
            </div>
          </div>
        )}
      </Board>
    </div>
  );
}

function TryIt({ setup }: { setup: Schema["NewGame"] }): JSX.Element {
  const [round, setRound] = useState(0);
  const game = useLoad(() => startGame(setup), [round]);
  if (game.failure) return <Trouble failure={game.failure} retry={game.reload} />;
  return game.value ? (
    <SmallTable key={game.value.id} first={game.value} again={() => setRound(round + 1)} />
  ) : (
    <Thinking />
  );
}

/** The server writes the lesson. This keeps its text, and sets up each board as the reader nears it. */
export function Lesson(): JSX.Element {
  const { lesson } = served;
  const place = useRef<HTMLDivElement>(null);
  useTitle(lesson?.dataset.title ?? "");
  useLayoutEffect(() => {
    if (!lesson) return;
    place.current?.append(lesson);
    const watcher = new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
          const { game = "", level, face } = (target as HTMLElement).dataset;
          watcher.unobserve(target);
          target.replaceChildren();
          render(<TryIt setup={{ game, level, face: face === "counting" ? face : undefined }} />, target);
        }
      },
      { rootMargin: "400px" },
    );
    for (const board of lesson.querySelectorAll("[data-game]")) watcher.observe(board);
    return () => watcher.disconnect();
  }, []);
  return lesson ? <div ref={place} /> : <NotFound />;
}
