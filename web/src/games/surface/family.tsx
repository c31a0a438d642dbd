import type { JSX } from "preact";
import type { Schema } from "../../api/types";
import { t } from "../../i18n";
import type { Family } from "../family";
import { SurfaceBoard } from "./board";
import { markName } from "./geometry";

function Rules({ view }: { view: Schema["BoardView"] }): JSX.Element {
  return (
    <>
      <p>{t("surface.rules.goal", { K: view.k })}</p>
      <p>{t(`surface.rules.${view.surface}`)}</p>
      {view.surface !== "plane" && <p>{t("surface.rules.shift")}</p>}
      <a href="/learn/torus">{t("nav.read_lesson")}</a>
    </>
  );
}

export const surface: Family<Schema["BoardView"]> = {
  Board: SurfaceBoard,
  Rules,
  brief: (view) => t(view.surface === "plane" ? "surface.brief_plane" : "surface.brief", { K: view.k }),
  home: "/torus",
  side: markName,
  label: (_, move) => move,
  told: (view, { move }, who) =>
    t("surface.played", {
      Who: who,
      Row: Math.floor(Number(move) / view.columns) + 1,
      Column: (Number(move) % view.columns) + 1,
    }),
};
