import type { ComponentChildren, JSX } from "preact";
import { answer, api, readDaily } from "../api/client";
import { useLoad } from "../api/use-load";
import { Beast } from "../games/code/symbols";
import { Countdown } from "../games/daily-result";
import { nimVersion } from "../games/names";
import { dayName, t } from "../i18n";
import { classes, range, useTitle } from "../ui/hooks";
import { Icon } from "../ui/icons";

function Daily(): JSX.Element {
  const standing = useLoad(() => readDaily(), []).value;
  const game = standing?.games.find(({ day }) => day === standing.today);
  const done = game?.status === "over";
  return (
    <section class="card today">
      <div>
        <h2>
          {t("daily.title")}
          {standing && standing.streak > 0 && (
            <span class="streak" role="img" aria-label={`${t("daily.streak")}: ${standing.streak}`}>
              <Icon name="flame" />
              {standing.streak}
            </span>
          )}
        </h2>
        <p>
          {done && standing ? (
            <Countdown seconds={standing.seconds_left} />
          ) : standing ? (
            dayName(standing.today, { weekday: "long", day: "numeric", month: "short" })
          ) : (
            "\u00a0"
          )}
        </p>
      </div>
      <a class="button" href="/daily">
        {t(done ? "daily.see" : game?.plies ? "action.continue" : "action.play")}
      </a>
    </section>
  );
}

interface GameCardProps {
  title: string;
  text: string;
  play: string;
  more: string;
  art: ComponentChildren;
}

function GameCard({ title, text, play, more, art }: GameCardProps): JSX.Element {
  return (
    <section class="card game-card">
      <div class="art" aria-hidden="true">
        {art}
      </div>
      <div>
        <h2>{title}</h2>
        <p class="quiet">{text}</p>
        <div class="actions">
          <a class="button primary" href={play} aria-label={`${t("action.play")}: ${title}`}>
            {t("action.play")}
          </a>
          <a class="button plain" href={more} aria-label={`${t("home.more")}: ${title}`}>
            {t("home.more")}
          </a>
        </div>
      </div>
    </section>
  );
}

/** Beat Hard at each version in turn. Nothing is locked. */
export function NimPath(): JSX.Element {
  const beaten = useLoad(() => answer(api.GET("/api/v1/me/progress")), []).value?.beaten_hard.map(nimVersion) ?? [];
  return (
    <section class="card stack">
      <div>
        <h2>{t("path.title")}</h2>
        <p class="quiet">{t("path.text")}</p>
      </div>
      <ol class="path">
        {(["21", "limit", "heaps"] as const).map((version, i) => (
          <li key={version}>
            <a href={`/play/${version}?level=hard`} class={classes(beaten.includes(version) && "beaten")}>
              <span>{beaten.includes(version) ? <Icon name="check" /> : i + 1}</span>
              {t(`nim.${version}`)}
              {beaten.includes(version) && <small class="unseen">{t("path.beaten")}</small>}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

const codeArt = (
  <div class="art-code">
    {[..."4071"].map((digit) => (
      <b key={digit}>{digit}</b>
    ))}
    <span>
      <Beast kind="bull" />
      <Beast kind="bull" />
      <Beast kind="cow" />
    </span>
  </div>
);

const nimArt = (
  <div class="art-nim">
    {[1, 2, 3].map((stones) => (
      <div key={stones}>
        {range(stones).map((i) => (
          <i key={i} />
        ))}
      </div>
    ))}
  </div>
);

const torusArt = (
  <svg viewBox="0 0 300 300" aria-hidden="true">
    {range(9).map((cell) => (
      <rect
        key={cell}
        class="cell"
        x={(cell % 3) * 100 + 5}
        y={Math.floor(cell / 3) * 100 + 5}
        width="90"
        height="90"
        rx="16"
      />
    ))}
    <path class="sign by-1" d="M129 29l42 42m0-42-42 42M229 129l42 42m0-42-42 42M29 229l42 42m0-42-42 42" />
    <circle class="sign by-2" cx="150" cy="150" r="23" />
    <circle class="sign by-2" cx="50" cy="150" r="23" />
  </svg>
);

export function Home(): JSX.Element {
  useTitle("");
  return (
    <div class="page wide home">
      <header>
        <h1>{t("home.title")}</h1>
        <p class="lead">{t("home.lead")}</p>
      </header>
      <Daily />
      <div class="columns three">
        <GameCard title={t("game.bulls")} text={t("home.bulls")} play="/play/bulls" more="/bulls" art={codeArt} />
        <GameCard title={t("game.nim")} text={t("home.nim")} play="/play/21" more="/nim" art={nimArt} />
        <GameCard title={t("game.torus")} text={t("home.torus")} play="/play/torus" more="/torus" art={torusArt} />
      </div>
      <section class="card with-people">
        <div>
          <h2>{t("home.people")}</h2>
          <p class="quiet">{t("home.people_text")}</p>
        </div>
        <div class="actions">
          <a class="button" href="/friend">
            {t("friend.title")}
          </a>
          <a class="button" href="/ranked">
            {t("ranked.title")}
          </a>
        </div>
      </section>
      <div class="columns">
        <NimPath />
        <section class="card stack">
          <div>
            <h2>{t("home.learn")}</h2>
            <p class="quiet">{t("home.learn_text")}</p>
          </div>
          <div class="actions">
            <a class="button" href="/learn">
              {t("home.lessons")}
            </a>
            <a class="button" href="/drill">
              {t("drill.title")}
            </a>
          </div>
        </section>
      </div>
    </div>
  );
}
