const CASTLE_MOVES = [
  "Only the last card of a column moves, one card at a time.",
  "A card goes on any card one rank higher, whatever its suit, or into an empty column.",
];

export const help = {
  lessonsWhy: "Learn by playing: six lessons of a minute each.",
  /** @type {Record<GameName, string[]>} */
  rules: {
    "beleaguered-castle": [
      "The four aces start on the foundations. The other 48 cards lie face up in eight columns.",
      ...CASTLE_MOVES,
    ],
    "streets-and-alleys": [
      "All 52 cards lie face up in eight columns, and the foundations start empty.",
      ...CASTLE_MOVES,
    ],
    freecell: [
      "All 52 cards lie face up in eight columns. Each of the four free cells holds any one card.",
      "A card goes on a card one rank higher, or into an empty column. Hearts and diamonds go on clubs or spades, and the other way round.",
      "A run moves as a whole, and counts as one move, if free cells and empty columns could carry it card by card.",
    ],
    "forty-thieves": [
      "Two decks. Forty cards lie face up in ten columns, and there are eight foundations.",
      "One card moves at a time, onto the next higher card of its suit or into an empty column.",
      "Tap the stock to turn a card onto the waste, whose top card can be played. The stock is gone through once.",
    ],
  },
  everyGame: [
    "Foundations build up in suit from ace to king, and a card there stays there. Bring every card home to win.",
  ],
  finishing: "When no card lies on a lower one, Auto-complete appears and finishes the game.",
  finishingWithStock:
    "When the stock and the waste are gone and no card lies on a lower one, Auto-complete appears and finishes the game.",
  controlsTitle: "Controls",
  controls: [
    "Drag a card, or tap it and then tap where it should go.",
    "Double tap a card to send it to its foundation, or else to the next column on its right that takes it, or else to an empty one.",
    "Tap a foundation, or right click the table, to send home every card that is safe: one that no card left in play needs. One Undo takes them all back.",
    "Settings can send safe cards home after each move, and make one tap do what a double tap does. Then drag a card to choose another place.",
    "Press and hold a card to see the others of its rank, in gold, and those it could go on, ringed.",
    "Mark a position before you try a line. “To mark” brings you back, and counts the undos that it makes.",
  ],
  keysTitle: "Keyboard",
  keys: [
    "Arrow keys move between piles. Enter picks up and puts down, and Escape puts back. A digit does the same as Enter on that column, Space is a double tap, and L is a press and hold.",
    "Z or Backspace: undo. Y: redo. S: send safe cards home. M: mark. B: back to the mark. H: hint. A: Auto-complete. P: pause. N: new game, which you can take back.",
  ],
  coachKeys: ["E: rate every move."],
  runControls: [
    "Drag or tap the first card of a run to move all of it. By keyboard, pick up, then press Shift with ↑ or ↓.",
    "A double tap falls back on a free cell.",
  ],
  scoringTitle: "Scoring",
  scoring: [
    "Each card played to a foundation scores 10.",
    "A win adds 1000, less 2 for each move and ½ for each second, rounded down and never below 0.",
    "Undo is unlimited. Each undo, each redo and each card that is sent home for you counts as a move.",
    "The clock runs from your first move, and stops while the game is covered or out of sight.",
    "Giving up, or starting a new game after a move, is a loss unless the deal is proved impossible. “Back to my game” takes the loss back, and a later win at that deal replaces it.",
    "Replaying a deal is no loss. Every game that you leave is under Recent games.",
  ],
  coachTitle: "The coach",
  coach: [
    "A solver on your device knows whether a position can be won. It speaks only when you ask.",
    "A hint always keeps the win, and names the aim that its move works towards.",
    "“Rate every move” tags each card with where it can go: ★ is best, +2 wins in two more moves, and ✕ loses.",
    "When a game is lost, “Where did it go wrong?” sets the losing move against a winning one. After a win, Review names the wasted moves.",
    "Par is the shortest win. Match it unaided and with no undo for a perfect game.",
    "A win after any of its answers about that deal counts as helped, and has a best score of its own.",
  ],
  noCoach: [
    "A hint here is only a sensible move, chosen from the cards that you can see. It promises no win.",
  ],
  stockControls: [
    "“Turned cards”, or a tap on a covered card of the waste, shows the whole waste. Settings puts the stock on the left or the right.",
  ],
  stockKeys: ["W: look through the turned cards."],
  stockCoach: [
    "A winnable deal is one that some order of moves wins. You cannot see the stock, so finding that order may take luck or Undo.",
    "A hint goes only by the cards that you have seen, and plans up to the next turn of the stock. It promises no win until the stock is empty.",
    "Hindsight does look at the stock. It shows the last position known to be winnable, and a win from there. It blames no move.",
    "A win after a hint or hindsight on that deal counts as helped, and has a best score of its own.",
  ],
  tipsTitle: "Tips",
  tips: {
    "beleaguered-castle": [
      "Plan before you move. Find the twos, then the threes, count the cards over each, and begin with the least buried.",
      "Empty a column early: choose the one whose cards most easily find places elsewhere. Fill it only when you must.",
      "One empty column carries a run of 2 cards, two carry 4, and three carry 8. Park the low cards there, move the high one, then put them back on it.",
      "Build on cards whose foundation is far behind, not on a low card that is about to go up.",
      "Putting a column in order is often worth more than one more card home. Before a card goes home, ask what may need to lie on it.",
      "Undo freely: try a line, see where it ends, and come back.",
    ],
    freecell: [
      "Dig for the aces and twos first, and keep the cells free for as long as you can.",
      "An empty column doubles the run that you can move.",
      "Undo freely.",
    ],
    "forty-thieves": [
      "Empty a column early, and look for moves before each turn of the stock.",
      "Every card has a twin, so do not bury both.",
    ],
  },
  originTitle: "Origin",
  origin: [
    "Beleaguered Castle, also called Laying Siege, is a classic of the rule books. Like FreeCell it is an open game: nothing is hidden.",
    "Traditionally the aces stand in the middle as the castle, and the rows on either side are the besieging army. On a wide screen, Settings offers that layout for Beleaguered Castle and Streets and Alleys.",
  ],
  relativesTitle: "Relatives",
  /** @type {Record<GameName, string>} */
  relatives: {
    "beleaguered-castle": "Columns build down in any suit, and the aces start at home.",
    "streets-and-alleys": "Columns build down in any suit, and the aces must be dug out.",
    freecell: "Columns alternate hearts or diamonds with spades or clubs, and nearly every deal can be won.",
    "forty-thieves": "Two decks are built in suit, and luck has a say.",
  },
};
