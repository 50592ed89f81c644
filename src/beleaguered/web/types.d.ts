// What Python (`beleaguered/page`) tells the page. A card is "TC", or "TC2" in the second deck.

interface GameView {
  name: string;
  title: string;
  build: "any-suit" | "alternating" | "same-suit";
  columns: number;
  cells: number;
  runs: boolean;
  solvable: boolean;
}

interface PileView {
  name: string;
  letter: string;
  size: number;
  cards: string[];
}

interface TableView {
  game: GameView;
  playable: boolean;
  piles: PileView[];
  /** For each card that can move, the move that takes it to each pile. */
  moves: Record<string, Record<string, string>>;
  doubleTap: Record<string, string>;
  /** The first card of each run that cannot move, and why not. */
  stuckRuns: Record<string, "no-room" | "nowhere">;
  needed: string[];
  stuck: "no-moves" | "circle" | null;
}

interface MoveView {
  card: string | null;
  count: number;
  from: string;
  to: string;
  onto: string | null;
  lastEmpty: boolean;
  why?: string;
  about?: string | null;
}

interface AttemptView {
  id: string;
  game: string;
  deal: number;
  kind: string;
  daily: string;
  shared: string[];
  moves: number;
  milliseconds: number;
  score: number;
  underWay: boolean;
  givenUp: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
}

interface WinView {
  cards: number;
  perCard: number;
  fullBonus: number;
  perMove: number;
  seconds: number;
  timePenalty: number;
  bonus: number;
  /** In another tab, the win may arrive just before its result. */
  recorded: boolean;
  helped: boolean;
  par: number | null;
}

interface ReviewView {
  finding: "thinking" | "won" | "impossible" | "open" | "unsure" | "lost" | "between";
  mode: "browse" | "try" | "show" | "watch";
  at: number;
  length: number;
  heights: number[];
  lastWon: number;
  firstLost: number;
  culprit: MoveView | null;
  detours: [first: number, last: number, wasted: number][];
  par: number | null;
  next: MoveView | null;
  trial: string | null;
}

interface State {
  attempt: AttemptView;
  running: boolean;
  win: WinView | null;
  advice: { say: string; hint?: MoveView | null } | null;
  review: ReviewView | null;
  dealing: boolean;
  canTakeBack: boolean;
  /** The solver has said nothing about this deal yet. */
  unaided: boolean;
}

interface Facts {
  code: string;
  card?: string;
  suits?: string;
  text?: string;
  n?: number;
  limit?: number;
  games?: number;
  results?: number;
}

type GameEvent =
  | { type: "dealt" | "followed" | "gave-up" }
  | { type: "moved" | "undone"; move: MoveView }
  | { type: "finished"; cards: string[] }
  | { type: "rewound"; steps: number }
  | ({ type: "refused" | "notice" } & Facts);

interface Question {
  id: number;
  job: number[];
}

interface Reply {
  events: GameEvent[];
  ask: Question | null;
  data: unknown;
  /** Only when it has changed. */
  table?: TableView;
  state?: State;
}

interface Bests {
  wins: number;
  score: number;
  seconds: number;
  moves: number;
}

interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  alone: Bests | null;
  helped: Bests | null;
  dailyWon: boolean;
  dailyStreak: number;
  latest: { won: boolean; helped: boolean; score: number }[];
}

interface Recent {
  games: {
    id: string;
    game: string;
    deal: number;
    moves: number;
    touched: number;
    state: string;
    shared: boolean;
    daily: string;
  }[];
  total: number;
  unreadable: number;
}

type ExportEntry = [list: string, name: string, key: string, milliseconds: number | null];

/** What a move would put on screen. */
interface Outlook {
  table: TableView;
  attempt: AttemptView;
  advice: State["advice"];
}

/** The commands that answer with something. */
interface Answers {
  foresee: Outlook | null;
  open: GameView[];
  number: boolean | null;
  statistics: Statistics;
  recent: Recent;
  link_moves: string[] | null;
  read_ahead: boolean;
  export_begin: { format: string; version: number; lists: string[] };
  export_more: {
    entries: ExportEntry[];
    done: number;
  };
  import_begin: string[] | null;
  import_check: boolean;
}

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}
