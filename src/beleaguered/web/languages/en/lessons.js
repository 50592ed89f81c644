// A lesson has a text for each of its stages in `learning/lessons.py`, and one for its end.

export const lessons = {
  why: "Learn by playing: six lessons of a minute each.",
  heading: "Lessons",
  done: "Done",
  /** @type {(number: number, count: number) => string} */
  lessonOf: (number, count) => `Lesson ${number} of ${count}`,
  wellDone: "Well done",
  next: "Next lesson",
  playAGame: "Play a game",
  tryAPuzzle: "Try a puzzle",
  /** @type {Record<LessonView["lesson"], { title: string, stages: string[], tempting: string }>} */
  lessons: {
    basics: {
      title: "Build and go home",
      stages: [
        "Each suit goes home to its foundation, ace to king. Spades are up to 9, so tap {TS}, then the spades' pile. Or drag it.",
        "Only the last card of a column moves. It goes on any card one rank higher, whatever the suit. Put {QH} on a king.",
        "That freed {JS}. Send it home, and {TH} after it.",
        "Any card may go into an empty column. Put {KC} there, to free the jacks.",
        "Nothing is blocked now, so send them all home. A double tap does it quickly.",
        "That is the whole game. In a real deal, dig out the twos first, and undo if you get stuck. Auto-complete does the last part for you.",
      ],
      tempting: "It is legal, but it frees no card. Follow the arrow.",
    },
    twos: {
      title: "Dig out the twos",
      stages: [
        "Find the twos, and count the cards over each. Begin with the least buried, and send it home.",
        "With that two home, more can follow. Send {3S}, {4S} and {5S} home.",
        "That made room to dig for {2H}. Uncover it, and send it home.",
        "Plan before you move: find the twos, then the threes, and begin with the least buried.",
      ],
      tempting: "Only {JH} lies on {2S}, and {JH} needs that queen.",
    },
    empty: {
      title: "Empty a column and keep it",
      stages: [
        "An empty column takes any card. Empty the column of {8S}: all its cards find places elsewhere.",
        "Keep it for a card with nowhere else to go. To free {8D}, put {7H} on an eight, and only {KS} in the empty column.",
        "You filled one empty column and emptied another. Use it to bring {9D} and {6H} home.",
        "Empty a column early, and fill it only when that frees something.",
      ],
      tempting: "{KD} frees nothing that you need, and a king never moves on to another card.",
    },
    runs: {
      title: "Move a run of cards",
      stages: [
        "{QH} and {JS} are a run: they step down by one. To move both, first put {JS} in the empty column.",
        "Now {QH} is free. Put it on a king.",
        "Put {JS} back on {QH}. The run has moved, and the column is empty again.",
        "Send {3S} home. That empties another column.",
        "Now move the run of four from {TH} down to {7S}. Put {7S} in one empty column, and {8S} in the other.",
        "Put {7S} on {8S}. That empties a column again.",
        "Put {9S} in the empty column, then {TH} on {JS}.",
        "Put {9S} on {TH}.",
        "Move the last two as you did before: {7S} to an empty column, {8S} on {9S}, then {7S} on {8S}.",
        "With one empty column you can move a run of 2 cards. With two you can move 4, and with three, 8.",
      ],
      tempting: "One empty column is not enough for that run of four. Begin with {JS}.",
    },
    choice: {
      title: "Choose which card to build on",
      stages: [
        "{9S} covers {9D}, and fits on either ten. Choose the ten that will not go home soon: look at the foundations.",
        "You kept {TD} free. Send the diamonds home, up to the queen.",
        "Build on a card whose foundation is far behind, not on one that is about to go home.",
      ],
      tempting: "{TD} goes home straight after {9D}, so {9S} would have to move again.",
    },
    order: {
      title: "Do not hurry cards home",
      stages: [
        "{QH} could go home. But look at {JS} first: what does it need?",
        "You kept {QH}, so {JS} had a place to go. Go on until no card lies on a lower one.",
        "Once no card lies on a lower one, you have won. Before you send a card home, ask what may need it.",
      ],
      tempting: "{QH} was the only place for {JS}, so {4S} could never come out.",
    },
  },
};
