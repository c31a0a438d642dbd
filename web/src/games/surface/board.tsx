import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../api/use-load";
import { t } from "../../i18n";
import { load, save } from "../../storage";
import { Choice } from "../../ui/controls";
import { Thinking, Trouble } from "../../ui/states";
import { toast } from "../../ui/toast";
import type { BoardProps } from "../family";
import { Flat } from "./flat";
import type { Board } from "./geometry";

const looks = ["flat", "tiled", "solid"] as const;
type Look = (typeof looks)[number];

function LazySolid(props: { board: BoardProps<Board>; onUnsupported: () => void }): JSX.Element {
  const module = useLoad(() => import("./solid"), []);
  if (module.failure) return <Trouble failure={module.failure} retry={() => location.reload()} />;
  return module.value ? <module.value.Solid {...props} /> : <Thinking />;
}

export function SurfaceBoard(board: BoardProps<Board>): JSX.Element {
  const [chosen, setChosen] = useState<Look>(() => (board.main && load("view")) || "flat");
  const glued = board.view.surface !== "plane";
  const look = glued ? chosen : "flat";
  const choose = (next: Look): void => {
    setChosen(next);
    if (board.main) save("view", next);
  };
  const unsupported = (): void => {
    choose("flat");
    toast(t("surface.no_webgl"));
  };
  return (
    <>
      <div class="stage surface">
        <div class="fit">
          {look === "solid" ? (
            <LazySolid board={board} onUnsupported={unsupported} />
          ) : (
            <Flat board={board} tiled={look === "tiled"} />
          )}
        </div>
        {glued && (
          <Choice
            label={t("surface.view")}
            options={looks.map((name) => [name, t(`surface.view_${name}`)])}
            value={look}
            onChange={choose}
          />
        )}
      </div>
      <div class="controls">{board.children}</div>
    </>
  );
}
