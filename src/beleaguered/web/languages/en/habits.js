// The ways in which people lose, as `coach/faults.py` tells them apart. Each goes against one tip.

export const habits = {
  /** @type {Record<Commonest["habit"], { name: string, did: (buried: string, run: number) => string, tip: string }>} */
  each: {
    fills: {
      name: "Using up the empty column",
      did: () => "You used up the empty column.",
      tip: "Before you fill it, see how you will get one back.",
    },
    buries: {
      name: "Burying a low card",
      did: (card) => `You buried a low card, ${card}.`,
      tip: "Build on cards that will not go home soon.",
    },
    hurries: {
      name: "Sending home a card that is still needed",
      did: () => "You sent home a card that was still needed.",
      tip: "First ask what may have to lie on it.",
    },
    stacks: {
      name: "Building a run that cannot be moved",
      did: (_, run) => `You built a run of ${run} that cannot be moved.`,
      tip: "Before you add to a run, see if it has to move.",
    },
    digs: {
      name: "Digging in the wrong place",
      did: () => "You dug in the wrong place.",
      tip: "First see where each card over a low one can go.",
    },
  },
  commonest: "Your commonest mistake",
  /** @type {(count: number, total: number) => string} */
  share: (count, total) => `${count} of your ${total} losing moves`,
  lesson: "Take its lesson",
  puzzles: "Practise it",
};
