import type { View } from "../api/types";
import { code } from "./code/family";
import type { Family } from "./family";
import { nim } from "./nim/family";
import { surface } from "./surface/family";

const families: { [K in View["kind"]]: Family<Extract<View, { kind: K }>> } = { code, nim, board: surface };

export function familyOf(view: View): Family {
  return families[view.kind] as unknown as Family;
}
