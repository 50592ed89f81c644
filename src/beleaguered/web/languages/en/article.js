// Each game's page and its Help. `site/templates/article.html` lays these words out, and
// `docs/benchmarks.md` has the method behind each figure.

const CASTLE_MOVES = [
  "Only the last card of a column moves, one card at a time.",
  "A card goes on any card one rank higher, whatever its suit, or into an empty column.",
];
const CASTLE_TIPS = [
  "Empty a column early: choose the one whose cards most easily find places elsewhere. Fill it only when you must.",
  "One empty column carries a run of 2 cards, two carry 4, and three carry 8. Park the low cards there, move the high one, then put them back on it.",
  "Build on cards whose foundation is far behind, not on a low card that is about to go up.",
  "Putting a column in order is often worth more than one more card home. Before a card goes home, ask what may need to lie on it.",
  "Undo freely: try a line, see where it ends, and come back.",
];

export const article = {
  locale: "en_GB",
  title: "{game} Solitaire: play free, with rules and tips",
  heading: "How to play {game}",
  backToGame: "Back to the game",
  rulesTitle: "Rules",
  tablePicture: "The cards at the start of {game}, with the foundations in the top row.",
  movePictures: {
    "any-suit": "The five of hearts can go on any six.",
    alternating: "The five of hearts can go on the six of clubs or of spades.",
    "same-suit": "The five of hearts can go only on the six of hearts.",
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
    "Settings can send safe cards home after each move, and make one tap do what a double tap does. With one tap on, drag a card to put it somewhere else.",
    "Press and hold a card to see the others of its rank, in gold, and those it could go on, ringed.",
    "Set a checkpoint before you try some moves. “Go back” returns to it, and each move taken back counts as a move.",
  ],
  keysTitle: "Keyboard",
  keys: [
    "Arrow keys move between piles. Enter picks up and puts down, and Escape puts back. A digit does the same as Enter on that column, Space is a double tap, and L is a press and hold.",
    "Z or Backspace: undo. Y: redo. S: send safe cards home. M: set a checkpoint. B: go back to it. H: hint. A: Auto-complete. P: pause. N: new game, which you can take back.",
  ],
  coachKeys: ["E: show which moves win."],
  runControls: [
    "Drag or tap the first card of a run to move all of it. By keyboard, pick up, then press Shift with ↑ or ↓.",
    "If a card fits nowhere else, a double tap puts it in a free cell.",
  ],
  scoringTitle: "Scoring",
  scoring: [
    "Each card played to a foundation scores 10.",
    "A win adds 1000, less 2 for each move and ½ for each second, rounded down and never below 0.",
    "Undo is unlimited. Each undo, each redo and each card that is sent home for you counts as a move.",
    "The clock runs from your first move, and stops while the game is covered or out of sight.",
    "Giving up, or starting a new game after a move, is a loss unless the deal is proved impossible. “Back to my game” takes the loss back, and a later win at that deal replaces it.",
    "Replaying a deal is no loss. Every game that you leave waits under “Your games and statistics”.",
  ],
  coachTitle: "The coach",
  coach: [
    "A solver on your device knows whether a position can be won. It speaks only when you ask.",
    "A hint always keeps the win, marks its aim on the table, and says what its move is for.",
    "“Which moves win?” tags each card with where it can go: ★ is best, +2 wins but takes two moves longer, and ✕ loses. Tap a ✕ to see why.",
    "When a game is lost, “Where did it go wrong?” sets the losing move against a winning one, and names the tip that it went against. After a win, Review names the wasted moves.",
    "Par is the shortest win. Match it unaided and with no undo for a perfect game.",
    "If the coach has answered about a deal, a win of it is listed as helped, and has a best score of its own.",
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
    "Hindsight does look at the stock. It shows the last position known to be winnable, and a win from there. It blames no move. If you go back and play on, hints follow that win for as long as you do.",
    "A win after a hint or hindsight on that deal is listed as helped, and has a best score of its own.",
  ],
  tipsTitle: "Tips",
  originTitle: "Origin",
  relativesTitle: "Relatives",
  questionsTitle: "Questions",
  questions: [
    [
      "Is it free, and does it work offline?",
      "Yes. It needs no account, and your games stay in your browser. After one visit to the game's own page, it works without a connection.",
    ],
  ],
  games: {
    "beleaguered-castle": {
      description:
        "Play Beleaguered Castle free in your browser. Every card is face up, and a coach knows whether you can still win. With the rules, tips and a daily deal.",
      about:
        "Beleaguered Castle is a solitaire for one deck, with every card face up from the start. The aim is to bring each suit home to its foundation, from the ace up to the king. Nothing is hidden, so a lost game was either impossible or had a better order of moves. The coach here can tell you which.",
      rules: [
        "The four aces start on the foundations. The other 48 cards lie face up in eight columns.",
        ...CASTLE_MOVES,
      ],
      tips: [
        "Plan before you move. Find the twos, then the threes, count the cards over each, and begin with the least buried.",
        ...CASTLE_TIPS,
      ],
      origin: [
        "Beleaguered Castle, also called Laying Siege, is a classic of the rule books. It is an open game, which means that you see every card.",
        "Traditionally the aces stand in the middle as the castle, and the rows on either side are the besieging army. On a wide screen, Settings offers that layout.",
      ],
      asRelative: "Columns build down in any suit, and the aces start at home.",
      questions: [
        [
          "Can every deal be won?",
          "No. Our solver decided 2,000,000 well-shuffled deals, and 68% of them can be won. New game gives you only deals that can, unless you choose “Any deal”.",
        ],
        [
          "How many moves does a win take?",
          "The shortest win of a typical deal takes 78 moves, and 48 of those send a card home. Among deals 1 to 1000, the quickest win takes 61.",
        ],
        [
          "How do I know whether I can still win?",
          "Tap “Ask the coach” under the cards, then “Can I still win?”. If the game is lost, the coach can take you back to the last position that was not.",
        ],
      ],
    },
    "streets-and-alleys": {
      description:
        "Play Streets and Alleys free in your browser. Every card is face up, and a coach knows whether you can still win. With the rules, tips and a daily deal.",
      about:
        "Streets and Alleys is a solitaire for one deck, with every card face up from the start. The aim is to bring each suit home to its foundation, from the ace up to the king. The aces are dealt with the other cards, so your first task is to dig them out.",
      rules: ["All 52 cards lie face up in eight columns, and the foundations start empty.", ...CASTLE_MOVES],
      tips: [
        "Plan before you move. Find the aces, then the twos, count the cards over each, and begin with the least buried.",
        ...CASTLE_TIPS,
      ],
      origin: [
        "Streets and Alleys is the harder form of Beleaguered Castle, a classic of the rule books. The only change is that the aces are shuffled in.",
        "Traditionally the cards lie in rows on both sides of the foundations. On a wide screen, Settings offers that layout.",
      ],
      asRelative: "Columns build down in any suit, and the aces must be dug out.",
      questions: [
        [
          "Can every deal be won?",
          "No. Our solver decided 2,000,000 well-shuffled deals, and 51% of them can be won. New game gives you only deals that can, unless you choose “Any deal”.",
        ],
        [
          "How many moves does a win take?",
          "Our solver wins a typical deal in 92 moves, and 52 of those send a card home. When you win, the game shows the shortest win that it can find.",
        ],
      ],
    },
    freecell: {
      description:
        "Play FreeCell free in your browser, with the classic numbered deals and a coach that knows whether you can still win. With the rules, tips and a daily deal.",
      about:
        "FreeCell is a solitaire for one deck, with every card face up from the start. The aim is to bring each suit home to its foundation, from the ace up to the king. Four free cells give you room to work, so nearly every deal can be won with care.",
      rules: [
        "All 52 cards lie face up in eight columns. Each of the four free cells holds any one card.",
        "A card goes on a card one rank higher, or into an empty column. Hearts and diamonds go on clubs or spades, and the other way round.",
        "Cards that are built on each other form a run. It moves as a whole, and counts as one move, if free cells and empty columns could carry it card by card.",
      ],
      tips: [
        "Dig for the aces and twos first. Count the cards over each, and begin with the least buried.",
        "Keep the cells free. Before you fill one, find the card that will let you empty it again.",
        "Empty a column early. With three free cells you can move a run of 4 cards, and an empty column doubles that to 8.",
        "Undo freely: try a line, see where it ends, and come back.",
      ],
      origin: [
        "Paul Alfille made FreeCell from an older solitaire, Baker's Game, and programmed it for the PLATO computer system in 1978. It became famous when it came with Microsoft Windows. The deals here have the same numbers as Microsoft's.",
      ],
      asRelative:
        "Columns alternate hearts or diamonds with spades or clubs, and nearly every deal can be won.",
      questions: [
        [
          "Can every deal be won?",
          "Nearly. Our solver wins 31,999 of the first 32,000 deals. The one that cannot be won is deal 11982.",
        ],
        [
          "How many moves does a win take?",
          "Our solver wins a typical deal in 82 moves of single cards, and 52 of those send a card home. You may need fewer, since a whole run counts as one move.",
        ],
      ],
    },
    "forty-thieves": {
      description:
        "Play Forty Thieves free in your browser: two decks, deals that are known to be winnable, and hints. With the rules, tips and a daily deal.",
      about:
        "Forty Thieves is a solitaire for two decks. The aim is to bring all 104 cards home to eight foundations, each from the ace up to the king. Most cards wait face down in the stock, and you see each only as you turn it, so a win takes both planning and luck.",
      rules: [
        "Two decks. Forty cards lie face up in ten columns, and there are eight foundations.",
        "One card moves at a time, onto the next higher card of its suit or into an empty column.",
        "Tap the stock to turn a card onto the waste, whose top card can be played. The stock is gone through once.",
      ],
      tips: [
        "Empty a column early: choose the one whose cards most easily find places elsewhere. It lets you move a run card by card.",
        "Before each turn of the stock, look over every column for a move. The card that you turn covers the top of the waste.",
        "Every card has a twin. Before you bury a low card, check that its twin is still within reach.",
      ],
      origin: [
        "Forty Thieves is named for the forty cards that are dealt at the start. The rule books also call it Napoleon at St Helena, after a story that he played it in exile.",
      ],
      asRelative: "Two decks are built in suit, and luck has a say.",
      questions: [
        [
          "Can every deal be won?",
          "No. Of 10,000 well-shuffled deals, our solver won 54% with every card in view, and proved only 51 of the deals lost. It could not decide the others. New game gives you only deals that it has won, unless you choose “Any deal”.",
        ],
        [
          "How many moves does a win take?",
          "When our solver wins, it typically takes 241 moves. Of those, 104 send a card home, and 63 turn the stock.",
        ],
      ],
    },
  },
};
