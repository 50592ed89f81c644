/** @type {typeof import("../en/lessons.js").lessons} */
export const lessons = {
  why: "Vừa chơi vừa học: sáu bài, mỗi bài một phút.",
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
      title: "Chuyển một dây bài",
      stages: [
        "{QH} và {JS} là một dây: các lá giảm dần từng bậc. Muốn chuyển cả hai, trước hết hãy đặt {JS} vào cột trống.",
        "Giờ {QH} đi được rồi. Đặt nó lên một lá K.",
        "Đặt {JS} lại lên {QH}. Thế là cả dây đã sang, mà cột lại trống.",
        "Đưa {3S} về đích. Thế là thêm một cột trống.",
        "Giờ chuyển dây bốn lá từ {TH} tới {7S}. Đặt {7S} vào một cột trống, và {8S} vào cột trống kia.",
        "Đặt {7S} lên {8S}. Thế là lại có một cột trống.",
        "Đặt {9S} vào cột trống, rồi đặt {TH} lên {JS}.",
        "Đặt {9S} lên {TH}.",
        "Chuyển hai lá cuối như lúc nãy: {7S} vào cột trống, {8S} lên {9S}, rồi {7S} lên {8S}.",
        "Một cột trống chuyển được dây 2 lá, hai cột được 4 lá, ba cột được 8 lá.",
      ],
      tempting: "Một cột trống không đủ cho dây bốn lá đó. Hãy bắt đầu với {JS}.",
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
      title: "Đừng vội cho bài về đích",
      stages: [
        "{QH} về đích được rồi. Nhưng hãy nhìn {JS} đã: nó đang cần gì?",
        "Giữ {QH} lại nên {JS} mới có chỗ đặt. Đi tiếp tới khi không còn lá nào đè lên lá nhỏ hơn.",
        "Bài đã đúng thứ tự là cầm chắc phần thắng. Trước khi cho một lá về đích, hãy xem còn lá nào cần nó.",
      ],
      tempting: "{JS} chỉ đặt được lên {QH}, nên {4S} sẽ không bao giờ ra được.",
    },
  },
};
