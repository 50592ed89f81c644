// The page's own types. Those of commands and replies are in bridge/protocol.d.ts, which
// `python3 run.py protocol` writes from the Python.

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

type NeedsNoDetails<Name extends keyof Commands> =
  Record<never, never> extends Commands[Name]["details"] ? true : false;

type DetailsOf<Name extends keyof Commands> =
  NeedsNoDetails<Name> extends true
    ? [details?: Commands[Name]["details"]]
    : [details: Commands[Name]["details"]];

/** A command that may be sent by its name alone. */
type BareCommand = {
  [Name in keyof Commands]: NeedsNoDetails<Name> extends true ? Name : never;
}[keyof Commands];

/** Each language's code and its own name for itself. The bundler takes them from `languages/`. */
declare const LANGUAGES: Record<string, string>;

declare module "@micropython/*";

type Modes = { [View in ModeView as View["name"]]: Mode<View> };

/** What draws one of Python's modes. */
interface Mode<View> {
  /** Whether it lies over the game, so that Back and Escape leave it. */
  coversGame: boolean;
  draw(view: View, events: GameEvent[]): void;
  /** Whether it has used the key. If not, the table may. */
  onKey(event: KeyboardEvent, view: View): boolean;
  leave(): void;
}
