import type { JSX } from "preact";
import type { Schema } from "../../api/types";
import { list, t, whole } from "../../i18n";
import type { Family } from "../family";
import { NimBoard } from "./board";
import { parseMove, said } from "./moves";

type NimView = Schema["NimView"];

function takeRule({ take }: NimView): string {
  if (take === "") return t("nim.rules.any");
  if (take === "fibonacci") return t("nim.rules.fibonacci");
  const [least = "", most] = take.split("-");
  return most
    ? t("nim.rules.range", { Min: whole(least), Max: whole(most) })
    : t("nim.rules.set", { Takes: list(take.split(","), "disjunction") });
}

/** The rules in a line, for under the title. */
export function brief(view: NimView, face?: string): string {
  if (face === "counting") {
    return t(view.misere ? "nim.rules.count_loses" : "nim.rules.count_wins", {
      Step: view.take.split("-")[1] ?? "1",
      Target: view.heaps[0]?.start ?? "",
    });
  }
  const everyStoneGoes = /^(|fibonacci|1([-,].*)?)$/.test(view.take);
  return `${takeRule(view)} ${t(`nim.rules.${everyStoneGoes ? "stone" : "move"}_${view.misere ? "loses" : "wins"}`)}`;
}

function Rules({ view, face }: { view: NimView; face?: string }): JSX.Element {
  return (
    <>
      <p>
        {t("nim.rules.turns")} {brief(view, face)}
      </p>
      {view.heaps.length > 1 && <p>{t("nim.rules.how")}</p>}
      <a href={view.heaps.length > 1 ? "/learn/heaps" : "/learn/21"}>{t("nav.read_lesson")}</a>
    </>
  );
}

export const nim: Family<NimView> = {
  Board: NimBoard,
  Rules,
  brief,
  home: "/nim",
  side: (player) => t("side.player", { Player: player }),
  label: (view, move) => (view.heaps.length > 1 ? move : `−${whole(String(parseMove(move).take))}`),
  told(view, { move }, who, face) {
    const { heap, take } = parseMove(move);
    if (face === "counting") return t("nim.counted", { Who: who, Number: String(said(view)) });
    return t(view.heaps.length > 1 ? "nim.took_from" : "nim.took", {
      Who: who,
      Count: whole(String(take)),
      Heap: heap,
    });
  },
};
