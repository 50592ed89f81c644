const CASTLE_MOVES = [
  "Chỉ lá cuối của mỗi cột được di chuyển, mỗi lần một lá.",
  "Một lá được đặt lên lá lớn hơn nó một bậc, không kể chất, hoặc vào cột trống.",
];

/** @type {typeof import("./help-en.js").en} */
export const vi = {
  lessonsWhy: "Vừa chơi vừa học: sáu bài, mỗi bài một phút.",
  rules: {
    "beleaguered-castle": [
      "Bốn lá Át nằm sẵn ở ô đích. 48 lá còn lại được lật ngửa thành tám cột.",
      ...CASTLE_MOVES,
    ],
    "streets-and-alleys": [
      "Cả 52 lá được lật ngửa thành tám cột, các ô đích lúc đầu còn trống.",
      ...CASTLE_MOVES,
    ],
    freecell: [
      "Cả 52 lá được lật ngửa thành tám cột. Có bốn ô trống tạm, mỗi ô giữ một lá bất kỳ.",
      "Một lá được đặt lên lá lớn hơn nó một bậc, hoặc vào cột trống. Cơ và rô đặt lên chuồn hoặc bích, và ngược lại.",
      "Có thể chuyển cả dây, tính là một nước, nếu số ô trống tạm và cột trống đủ để chuyển từng lá.",
    ],
    "forty-thieves": [
      "Hai bộ bài. Bốn mươi lá được lật ngửa thành mười cột, và có tám ô đích.",
      "Mỗi lần đi một lá, đặt lên lá cùng chất lớn hơn một bậc hoặc vào cột trống.",
      "Chạm vào nọc để lật một lá sang chồng bài bỏ; lá trên cùng ở đó có thể đem đi. Nọc chỉ lật một lượt.",
    ],
  },
  builds: {
    "any-suit": "Cột xếp giảm dần, không kể chất.",
    alternating: "Cột xếp giảm dần, xen kẽ màu.",
    "same-suit": "Cột xếp giảm dần, cùng chất.",
  },
  everyGame: [
    "Ô đích xếp cùng chất từ Át lên K, lá đã lên thì không lấy xuống. Đưa hết bài về ô đích là thắng.",
    "Khi không còn lá nào đè lên lá nhỏ hơn, và không còn nọc hay bài bỏ, nút Tự hoàn tất sẽ hiện ra để kết thúc ván.",
  ],
  controlsTitle: "Điều khiển",
  controls: [
    "Kéo lá bài, hoặc chạm vào lá bài rồi chạm vào chỗ muốn đặt.",
    "Chạm đúp để đưa lá bài lên ô đích; nếu chưa được thì sang cột gần nhất bên phải nhận nó, rồi mới tới cột trống.",
    "Phím mũi tên đi giữa các chồng bài. Enter để nhấc và đặt, Escape để trả lại. Phím số giống như nhấn Enter ở cột đó, phím cách giống như chạm đúp.",
    "Z hoặc Backspace: hoàn tác. Y: làm lại. H: gợi ý. E: chấm mọi nước đi. A: tự hoàn tất. P: tạm dừng. N: ván mới, vẫn quay lại ván cũ được.",
  ],
  runControls: [
    "Kéo hoặc chạm lá đầu của dây để chuyển cả dây. Với bàn phím, nhấc bài rồi nhấn Shift cùng ↑ hoặc ↓.",
    "Nếu không còn chỗ nào khác, chạm đúp sẽ đưa lá bài vào ô trống tạm.",
  ],
  scoringTitle: "Tính điểm",
  scoring: [
    "Mỗi lá đưa lên ô đích được 10 điểm.",
    "Thắng được thưởng 1000 điểm, trừ 2 cho mỗi nước đi và ½ cho mỗi giây, làm tròn xuống và không dưới 0.",
    "Hoàn tác không giới hạn. Mỗi lần hoàn tác, làm lại và mỗi lá do Tự hoàn tất đi đều tính là một nước.",
    "Đồng hồ chạy từ nước đầu tiên, và dừng khi bàn bài bị che hoặc bạn rời trang.",
    "Bỏ cuộc, hoặc sang ván mới sau khi đã đi, tính là thua, trừ khi ván đó được chứng minh là không thể thắng. Bấm “Về ván đang chơi”, hoặc sau đó thắng ván ấy, thì không tính thua nữa.",
    "Chơi lại một ván không tính là thua. Ván nào bạn rời đi cũng nằm trong Ván gần đây.",
  ],
  coachTitle: "Trợ lý",
  coach: [
    "Bộ giải ngay trên máy của bạn biết một thế bài có thắng được hay không. Nó chỉ lên tiếng khi bạn hỏi.",
    "Gợi ý luôn giữ được thế thắng, và cho biết nước đó nhằm mục tiêu gì.",
    "“Chấm mọi nước đi” ghi lên từng lá những nơi nó đi được: ★ là tốt nhất, +2 là thắng nhưng dài hơn hai nước, ✕ là thua.",
    "Khi ván đã thua, “Sai từ đâu?” so nước làm thua với một nước thắng. Sau ván thắng, mục Xem lại chỉ ra những nước phí.",
    "Mức chuẩn là cách thắng ngắn nhất. Tự lực đạt mức đó mà không hoàn tác là một ván hoàn hảo.",
    "Thắng sau khi đã hỏi trợ lý về ván đó được tính là có trợ giúp, với điểm cao nhất riêng.",
  ],
  noCoach: [
    "Ở trò này, gợi ý chỉ là một nước hợp lý dựa trên những lá bạn nhìn thấy, không bảo đảm sẽ thắng.",
  ],
  tipsTitle: "Mẹo",
  tips: {
    "beleaguered-castle": [
      "Tính trước rồi hãy đi. Tìm các lá 2, rồi các lá 3, đếm xem mỗi lá bị mấy lá đè, và gỡ lá nằm nông nhất trước.",
      "Sớm dọn trống một cột: chọn cột có các lá dễ tìm chỗ đi nhất. Chỉ lấp nó khi thật cần.",
      "Một cột trống chuyển được dây 2 lá, hai cột được 4 lá, ba cột được 8 lá. Gửi tạm các lá nhỏ vào đó, dời lá lớn, rồi xếp chúng lên lại.",
      "Hãy xếp lên những lá còn lâu mới về đích, đừng đè lên lá nhỏ sắp được đưa lên.",
      "Xếp một cột cho đúng thứ tự thường lợi hơn đưa thêm một lá về đích. Trước khi cho một lá về, hãy xem còn lá nào cần đặt lên nó.",
      "Cứ thoải mái hoàn tác: thử một hướng, xem tới đâu, rồi quay lại.",
    ],
    freecell: [
      "Gỡ các lá Át và 2 trước, và giữ các ô trống tạm càng lâu càng tốt.",
      "Mỗi cột trống làm dây chuyển được dài gấp đôi.",
      "Cứ thoải mái hoàn tác.",
    ],
    "forty-thieves": [
      "Sớm dọn trống một cột, và tìm nước đi trước mỗi lần lật nọc.",
      "Lá nào cũng có hai bản, nên đừng vùi cả hai.",
    ],
  },
  originTitle: "Nguồn gốc",
  origin: [
    "Lâu đài bị vây (Beleaguered Castle, còn gọi là Laying Siege) là trò kinh điển trong các sách luật bài. Giống FreeCell, đây là trò bài ngửa: không có gì bị giấu.",
    "Theo truyền thống, bốn lá Át đứng giữa làm lâu đài, các hàng bài hai bên là đạo quân vây thành. Trên màn hình rộng, bạn có thể chọn cách bày này trong Cài đặt.",
  ],
  relativesTitle: "Các trò cùng họ",
};
