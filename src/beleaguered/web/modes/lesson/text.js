// A lesson has a text for each of its stages in `learning/lessons.py`, and one for its end.

export const en = {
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

/** @type {typeof en} */
export const vi = {
  heading: "Bài học",
  done: "Đã xong",
  lessonOf: (number, count) => `Bài học ${number}/${count}`,
  wellDone: "Giỏi lắm",
  next: "Bài tiếp theo",
  playAGame: "Chơi một ván",
  tryAPuzzle: "Thử giải đố",
  lessons: {
    basics: {
      title: "Xếp bài và về đích",
      stages: [
        "Mỗi chất về ô đích lần lượt từ Át tới K. Bích đã tới 9, nên hãy chạm {TS} rồi chạm ô đích bích. Kéo thả cũng được.",
        "Chỉ lá cuối cột mới đi được. Có thể đặt nó lên lá lớn hơn một bậc, chất nào cũng được. Hãy đặt {QH} lên một lá K.",
        "Bạn đã gỡ được {JS}. Đưa nó về đích, rồi tới {TH}.",
        "Cột trống nhận lá nào cũng được. Đặt {KC} vào đó để mở ra mấy lá J.",
        "Không còn lá nào đè lên lá nhỏ hơn, cứ đưa hết về đích. Chạm hai lần vào lá bài cho nhanh.",
        "Luật chỉ có vậy. Vào ván thật, hãy gỡ các lá 2 trước, bí thì hoàn tác. Đoạn cuối đã có nút Tự hoàn tất lo.",
      ],
      tempting: "Đúng luật, nhưng không mở ra lá nào. Hãy theo mũi tên.",
    },
    twos: {
      title: "Gỡ các lá 2",
      stages: [
        "Tìm các lá 2 và đếm xem mỗi lá bị mấy lá đè. Gỡ lá bị đè ít nhất trước, rồi đưa nó về đích.",
        "Lá 2 về rồi thì các lá khác theo sau. Đưa {3S}, {4S} và {5S} về đích.",
        "Nhờ vậy bạn có chỗ để gỡ {2H}. Mở nó ra, rồi đưa nó về đích.",
        "Tính trước rồi hãy đi: tìm các lá 2, rồi các lá 3, và gỡ lá bị đè ít nhất trước.",
      ],
      tempting: "{2S} chỉ bị {JH} đè, mà {JH} đang cần lá Q đó.",
    },
    empty: {
      title: "Dọn và giữ cột trống",
      stages: [
        "Cột trống nhận lá nào cũng được. Hãy dọn trống cột có {8S}: lá nào ở đó cũng có chỗ đi.",
        "Dành cột trống cho lá không còn chỗ nào khác. Để gỡ {8D}, đặt {7H} lên một lá 8, còn {KS} mới vào cột trống.",
        "Mất một cột trống nhưng lại được cột khác. Dùng nó để đưa {9D} và {6H} về đích.",
        "Sớm dọn trống một cột, và chỉ lấp nó khi gỡ được lá đang cần.",
      ],
      tempting: "Dời {KD} chẳng gỡ được lá nào đang cần, mà K thì không đặt lên lá nào được nữa.",
    },
    runs: {
      title: "Chuyển dây hai lá, rồi bốn lá",
      stages: [
        "Mỗi lần chỉ đi một lá, nhưng một cột trống giúp chuyển được hai. Gửi tạm {JS} vào đó, rồi đặt {QH} lên một lá K.",
        "Đặt {JS} lại lên {QH}. Các lá giảm dần từng bậc gọi là dây. Thế là cả dây sẽ sang, mà cột lại trống.",
        "Đưa {3S} về đích. Vậy là cột của nó trống.",
        "Hai cột chuyển được bốn lá. Gửi {7S} và {8S} mỗi lá một cột, rồi đặt {7S} lên {8S}. Gửi tạm {9S}, rồi đặt {TH} lên {JS}.",
        "Đưa {9S} theo sau. Cột vừa trống dùng để gửi tạm {7S}, rồi {8S} và {7S} sang nốt.",
        "Một cột trống chuyển được dây 2 lá, hai cột được 4 lá, ba cột được 8 lá.",
      ],
      tempting: "Một cột trống không đủ chuyển bốn lá. Hãy chuyển dây hai lá trước.",
    },
    choice: {
      title: "Chọn lá để xếp lên",
      stages: [
        "{9S} đang đè {9D}, và đặt lên lá 10 nào cũng được. Nhìn các ô đích, rồi chọn lá 10 còn lâu mới về.",
        "Bạn đã không đè lên {TD}. Đưa các lá rô về đích, tới lá Q.",
        "Hãy xếp lên lá còn lâu mới về đích, đừng đè lên lá sắp về.",
      ],
      tempting: "{TD} về đích ngay sau {9D}, nên {9S} lại phải dời lần nữa.",
    },
    order: {
      title: "Xếp đúng thứ tự, đừng vội về đích",
      stages: [
        "{QH} về đích được rồi. Nhưng hãy nhìn cột 1 đã: {JS} đang cần gì?",
        "Giữ {QH} lại nên {JS} mới có chỗ đặt. Đi tiếp tới khi không còn lá nào đè lên lá nhỏ hơn.",
        "Bài đã đúng thứ tự là cầm chắc phần thắng. Trước khi cho một lá về đích, hãy xem còn lá nào cần nó.",
      ],
      tempting: "{JS} chỉ đặt được lên {QH}, nên {4S} sẽ không bao giờ ra được.",
    },
  },
};
