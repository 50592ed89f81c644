const CASTLE_MOVES = [
  "Chỉ đi được lá cuối của mỗi cột, mỗi lần một lá.",
  "Đặt lá bài lên lá lớn hơn nó một bậc, không kể chất, hoặc vào cột trống.",
];

/** @type {typeof import("../en/help.js").help} */
export const help = {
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
      "Đặt lá bài lên lá lớn hơn nó một bậc, hoặc vào cột trống. Cơ và rô đặt lên chuồn hoặc bích, và ngược lại.",
      "Có thể chuyển cả dây, tính là một nước, nếu số ô trống tạm và cột trống đủ để chuyển từng lá.",
    ],
    "forty-thieves": [
      "Hai bộ bài. Bốn mươi lá được lật ngửa thành mười cột, và có tám ô đích.",
      "Mỗi lần đi một lá, đặt lên lá cùng chất lớn hơn một bậc hoặc vào cột trống.",
      "Chạm vào nọc để lật một lá sang chồng bài bỏ; lá trên cùng ở đó có thể đem đi. Nọc chỉ lật một lượt.",
    ],
  },
  everyGame: [
    "Ô đích xếp cùng chất từ Át lên K, lá đã lên thì không lấy xuống. Đưa hết bài về ô đích là thắng.",
  ],
  finishing: "Khi không còn lá nào đè lên lá nhỏ hơn, nút Tự hoàn tất sẽ hiện ra để đi nốt giúp bạn.",
  finishingWithStock:
    "Khi nọc và chồng bài bỏ đã hết, và không còn lá nào đè lên lá nhỏ hơn, nút Tự hoàn tất sẽ hiện ra để đi nốt giúp bạn.",
  controlsTitle: "Điều khiển",
  controls: [
    "Kéo lá bài, hoặc chạm vào lá bài rồi chạm vào chỗ muốn đặt.",
    "Chạm hai lần để đưa lá bài lên ô đích; nếu chưa được thì sang cột gần nhất bên phải nhận nó, rồi mới tới cột trống.",
    "Chạm vào một ô đích, hoặc bấm chuột phải lên bàn, để cho mọi lá an toàn về đích. Lá an toàn là lá mà không lá nào trên bàn còn cần tới. Hoàn tác một lần là lấy lại cả loạt.",
    "Trong Cài đặt, bạn có thể cho lá an toàn tự về đích sau mỗi nước, và chỉ cần chạm một lần thay vì hai. Khi đó, muốn chọn chỗ khác thì kéo lá bài.",
    "Nhấn giữ một lá để xem các lá cùng bậc (tô vàng) và các lá mà nó đặt lên được (có viền).",
    "Trước khi thử một hướng, hãy ghi mốc. Bấm “Về mốc” là quay lại, lùi bao nhiêu nước thì tính bấy nhiêu.",
  ],
  keysTitle: "Bàn phím",
  keys: [
    "Phím mũi tên đi giữa các chồng bài. Enter để nhấc và đặt, Escape để trả lại. Phím số giống như nhấn Enter ở cột đó, phím cách giống chạm hai lần, L giống nhấn giữ.",
    "Z hoặc Backspace: hoàn tác. Y: đi lại. S: cho lá an toàn về đích. M: ghi mốc. B: về mốc. H: gợi ý. A: tự hoàn tất. P: tạm dừng. N: ván mới, vẫn quay lại ván cũ được.",
  ],
  coachKeys: ["E: chấm mọi nước đi."],
  runControls: [
    "Kéo hoặc chạm lá đầu của dây để chuyển cả dây. Với bàn phím, nhấc bài rồi nhấn Shift cùng ↑ hoặc ↓.",
    "Nếu không còn chỗ nào khác, chạm hai lần sẽ đưa lá bài vào ô trống tạm.",
  ],
  scoringTitle: "Tính điểm",
  scoring: [
    "Mỗi lá đưa lên ô đích được 10 điểm.",
    "Thắng được thưởng 1000 điểm, trừ 2 cho mỗi nước đi và ½ cho mỗi giây, làm tròn xuống và không dưới 0.",
    "Hoàn tác không giới hạn. Mỗi lần hoàn tác, mỗi lần đi lại và mỗi lá tự về đích đều tính là một nước.",
    "Đồng hồ chạy từ nước đầu tiên, và dừng khi bàn bài bị che hoặc bạn rời trang.",
    "Bỏ cuộc, hoặc sang ván mới sau khi đã đi, tính là thua, trừ khi ván đó được chứng minh là không thể thắng. Bấm “Về ván đang chơi”, hoặc sau đó thắng ván ấy, thì không tính thua nữa.",
    "Chơi lại một ván không tính là thua. Ván nào bạn rời đi cũng nằm trong Ván gần đây.",
  ],
  coachTitle: "Trợ lý",
  coach: [
    "Bộ giải ngay trên máy của bạn biết một thế bài có thắng được hay không. Nó chỉ lên tiếng khi bạn hỏi.",
    "Gợi ý luôn giữ được thế thắng, và cho biết nước đó nhằm mục tiêu gì.",
    "“Chấm mọi nước đi” ghi lên từng lá những nơi nó đi được: ★ là tốt nhất, +2 là thắng nhưng dài hơn hai nước, ✕ là thua.",
    "Khi ván đã thua, “Sai ở đâu?” chỉ ra nước sai và một nước đúng để bạn so. Sau ván thắng, mục Xem lại chỉ ra những nước đi thừa.",
    "Mức chuẩn là cách thắng ngắn nhất. Tự lực đạt mức đó mà không hoàn tác là một ván hoàn hảo.",
    "Đã hỏi trợ lý rồi mới thắng thì tính là có trợ giúp, và điểm cao nhất được ghi riêng.",
  ],
  noCoach: [
    "Ở trò này, gợi ý chỉ là một nước hợp lý dựa trên những lá bạn nhìn thấy, không bảo đảm sẽ thắng.",
  ],
  stockControls: [
    "Bấm “Bài đã lật”, hoặc chạm vào một lá bị che trong chồng bài bỏ, để xem cả chồng. Trong Cài đặt, bạn có thể đặt nọc bên trái hoặc bên phải.",
  ],
  stockKeys: ["W: xem bài đã lật."],
  stockCoach: [
    "Ván thắng được là ván có ít nhất một cách đi để thắng. Bạn không thấy nọc, nên có thể cần may mắn hoặc Hoàn tác mới tìm ra.",
    "Gợi ý chỉ dựa vào những lá bạn đã thấy, và tính tới lần lật nọc kế tiếp. Khi nọc chưa hết, nó không bảo đảm sẽ thắng.",
    "Mục Nhìn lại thì có xem nọc. Nó chỉ ra thế bài cuối cùng biết chắc là thắng được, cùng một cách thắng từ đó, và không chê nước nào.",
    "Đã dùng gợi ý hoặc Nhìn lại rồi mới thắng thì tính là có trợ giúp, và điểm cao nhất được ghi riêng.",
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
      "Mỗi lá đều có một lá giống hệt, đừng vùi cả hai.",
    ],
  },
  originTitle: "Nguồn gốc",
  origin: [
    "Lâu đài bị vây (Beleaguered Castle, còn gọi là Laying Siege) là trò kinh điển trong các sách luật bài. Giống FreeCell, đây là trò bài ngửa: không có gì bị giấu.",
    "Theo truyền thống, bốn lá Át đứng giữa làm lâu đài, các hàng bài hai bên là đạo quân vây thành. Trên màn hình rộng, bạn có thể vào Cài đặt chọn cách bày này cho Lâu đài bị vây và Streets and Alleys.",
  ],
  relativesTitle: "Các trò cùng họ",
  relatives: {
    "beleaguered-castle": "Cột xếp không kể chất, bốn lá Át nằm sẵn ở ô đích.",
    "streets-and-alleys": "Cột xếp không kể chất, và bạn phải tự gỡ các lá Át.",
    freecell: "Cột xếp xen kẽ cơ, rô với bích, chuồn, hầu như ván nào cũng thắng được.",
    "forty-thieves": "Hai bộ bài xếp cùng chất, có phần may rủi.",
  },
};
