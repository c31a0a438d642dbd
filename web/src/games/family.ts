import type { ComponentChildren, ComponentType } from "preact";
import type { Game, Move, Picture, Schema, View } from "../api/types";

/** A board draws what it is handed, and knows no rules. */
export interface BoardProps<V extends View = View> {
  view: V;
  moves: Move[];
  /** Absent when no move can be made here. Says whether the move was taken. */
  onMove?: (move: string) => Promise<boolean> | boolean;
  /** The reader moves next but one, so the controls keep their place. */
  waiting?: boolean;
  /** The stored game, when this board is its table. */
  game?: Game;
  face?: string;
  /** The board is the whole page, and may take its key presses. */
  main?: boolean;
  /** A coach is speaking of this board, so its parts show their names. */
  studied?: boolean;
  values?: Schema["HintMove"][];
  picture?: Picture;
  best?: string;
  /** Shown in place of the controls once the game is over. */
  children?: ComponentChildren;
}

/** What the pages need of one kind of game. */
export interface Family<V extends View = View> {
  Board: ComponentType<BoardProps<V>>;
  Rules: ComponentType<{ view: V; face?: string }>;
  /** The rules in a line, where a board does not explain itself. */
  brief?: (view: V, face?: string) => string;
  /** The page with this family's other modes. */
  home: string;
  /** What a player is called when the reader is neither. */
  side: (player: number) => string;
  /** A move as a short label, and as a sentence. */
  label: (view: V, move: string) => string;
  told: (view: V, move: Move, who: string, face?: string) => string;
}
