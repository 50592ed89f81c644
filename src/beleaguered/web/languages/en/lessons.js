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
        "One two lets others follow. Send {3S}, {4S} and {5S} home.",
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
        "You spent one empty column and won another. Use it to bring {9D} and {6H} home.",
        "Empty a column early, and fill it only when that frees something.",
      ],
      tempting: "{KD} frees nothing that you need, and a king never moves on to another card.",
    },
    runs: {
      title: "Carry a run of two, then four",
      stages: [
        "Cards move one at a time, but an empty column carries two. Park {JS} in it, then put {QH} on a king.",
        "Put {JS} back on {QH}. Cards that step down by one are a run, and the whole run will have moved.",
        "Send {3S} home. That empties its column.",
        "Two spare columns carry four. Put {7S} in one and {8S} in the other, then {7S} on {8S}. Park {9S}, and put {TH} on {JS}.",
        "Bring {9S} after it. That frees a column to park {7S} in, so {8S} and {7S} can follow.",
        "One empty column carries a run of 2 cards, two carry 4, and three carry 8.",
      ],
      tempting: "One empty column cannot carry four cards. Begin with the run of two.",
    },
    choice: {
      title: "Choose which card to build on",
      stages: [
        "{9S} covers {9D}, and fits on either ten. Look at the foundations, and choose the ten that will wait longest.",
        "You kept {TD} free. Send the diamonds home, up to the queen.",
        "Build on a card whose foundation is far behind, not on one that is about to go home.",
      ],
      tempting: "{TD} goes home straight after {9D}, so {9S} would have to move again.",
    },
    order: {
      title: "Put order before going home",
      stages: [
        "{QH} could go home. But look at column 1 first: what does {JS} need?",
        "You kept {QH}, so {JS} had a place to go. Go on until no card lies on a lower one.",
        "A game in order is as good as won. Before you send a card home, ask what may need it.",
      ],
      tempting: "{QH} was the only place for {JS}, so {4S} could never come out.",
    },
  },
};
