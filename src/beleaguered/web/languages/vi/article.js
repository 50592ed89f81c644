const CASTLE_MOVES = [
  "Chỉ đi được lá cuối của mỗi cột, mỗi lần một lá.",
  "Đặt lá bài lên lá lớn hơn nó một bậc, không kể chất, hoặc vào cột trống.",
];
const CASTLE_TIPS = [
  "Sớm dọn trống một cột: chọn cột có các lá dễ tìm chỗ đi nhất. Chỉ lấp nó khi thật cần.",
  "Một cột trống chuyển được dây 2 lá, hai cột được 4 lá, ba cột được 8 lá. Gửi tạm các lá nhỏ vào đó, dời lá lớn, rồi xếp chúng lên lại.",
  "Hãy xếp lên những lá còn lâu mới về đích, đừng đè lên lá nhỏ sắp được đưa lên.",
  "Xếp một cột cho đúng thứ tự thường lợi hơn đưa thêm một lá về đích. Trước khi cho một lá về, hãy xem còn lá nào cần đặt lên nó.",
  "Cứ thoải mái hoàn tác: thử một hướng, xem tới đâu, rồi quay lại.",
];

/** @type {typeof import("../en/article.js").article} */
export const article = {
  locale: "vi_VN",
  title: "Chơi bài {game} miễn phí: luật chơi và mẹo",
  heading: "Cách chơi bài {game}",
  backToGame: "Quay lại bàn bài",
  rulesTitle: "Luật chơi",
  tablePicture: "Bàn bài {game} lúc mới chia. Các ô đích nằm ở hàng trên cùng.",
  movePictures: {
    "any-suit": "Lá 5 cơ đặt được lên bất kỳ lá 6 nào.",
    alternating: "Lá 5 cơ đặt được lên 6 chuồn hoặc 6 bích.",
    "same-suit": "Lá 5 cơ chỉ đặt được lên 6 cơ.",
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
    "Chạm hai lần để đưa lá bài lên ô đích; nếu chưa được thì sang cột gần nhất về bên phải mà nó đặt được, rồi mới tới cột trống.",
    "Chạm vào một ô đích, hoặc bấm chuột phải lên bàn, để cho mọi lá an toàn về đích. Lá an toàn là lá mà không lá nào trên bàn còn cần tới. Hoàn tác một lần là lấy lại cả loạt.",
    "Trong Cài đặt, bạn có thể cho lá an toàn tự về đích sau mỗi nước, và chỉ cần chạm một lần thay vì hai. Khi đó, muốn chọn chỗ khác thì kéo lá bài.",
    "Nhấn giữ một lá để xem các lá cùng bậc (tô vàng) và các lá mà nó đặt lên được (có viền).",
    "Trước khi thử một hướng, hãy đặt mốc. Bấm “Về mốc” là quay lại, lùi bao nhiêu nước thì tính bấy nhiêu.",
  ],
  keysTitle: "Bàn phím",
  keys: [
    "Phím mũi tên đi giữa các chồng bài. Enter để nhấc và đặt, Escape để trả lại. Phím số giống như nhấn Enter ở cột đó, phím cách giống chạm hai lần, L giống nhấn giữ.",
    "Z hoặc Backspace: hoàn tác. Y: làm lại. S: cho lá an toàn về đích. M: đặt mốc. B: về mốc. H: gợi ý. A: tự hoàn tất. P: tạm dừng. N: ván mới, vẫn quay lại ván cũ được.",
  ],
  coachKeys: ["E: xem đi đâu thì thắng."],
  runControls: [
    "Kéo hoặc chạm lá đầu của dây để chuyển cả dây. Với bàn phím, nhấc bài rồi nhấn Shift cùng ↑ hoặc ↓.",
    "Nếu không còn chỗ nào khác, chạm hai lần sẽ đưa lá bài vào ô trống tạm.",
  ],
  scoringTitle: "Tính điểm",
  scoring: [
    "Mỗi lá đưa lên ô đích được 10 điểm.",
    "Thắng được thưởng 1000 điểm, trừ 2 cho mỗi nước đi và ½ cho mỗi giây, làm tròn xuống và không dưới 0.",
    "Hoàn tác không giới hạn. Mỗi lần hoàn tác, mỗi lần làm lại và mỗi lá tự về đích đều tính là một nước.",
    "Đồng hồ chạy từ nước đầu tiên, và dừng khi bàn bài bị che hoặc bạn rời trang.",
    "Bỏ cuộc, hoặc sang ván mới sau khi đã đi, tính là thua, trừ khi ván đó được chứng minh là không thể thắng. Bấm “Về ván đang chơi”, hoặc sau đó thắng ván ấy, thì không tính thua nữa.",
    "Chơi lại một ván không tính là thua. Ván nào bạn rời đi cũng nằm trong “Ván đã chơi và thống kê”.",
  ],
  coachTitle: "Trợ lý",
  coach: [
    "Bộ giải ngay trên máy của bạn biết một thế bài có thắng được hay không. Nó chỉ lên tiếng khi bạn hỏi.",
    "Gợi ý luôn giữ được thế thắng, đánh dấu mục tiêu trên bàn, và cho biết đi nước đó để làm gì.",
    "“Đi đâu thì thắng?” ghi lên từng lá những nơi nó đi được: ★ là tốt nhất, +2 là thắng nhưng dài hơn hai nước, ✕ là thua. Chạm vào ✕ để xem vì sao.",
    "Khi ván đã thua, “Sai ở đâu?” chỉ ra nước sai và một nước đúng để bạn so, kèm lời khuyên để tránh lỗi đó. Sau ván thắng, mục Xem lại chỉ ra những nước đi thừa.",
    "Mức chuẩn là số nước ít nhất để thắng. Đạt mức đó mà không cần trợ giúp hay hoàn tác là một ván hoàn hảo.",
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
    "Mục Nhìn lại biết cả các lá trong nọc. Nó chỉ ra thế bài cuối cùng biết chắc là thắng được, cùng một cách thắng từ đó, chứ không chấm đúng sai từng nước. Nếu bạn lùi lại và chơi tiếp, gợi ý sẽ đi theo cách thắng đó chừng nào bạn còn theo.",
    "Đã dùng gợi ý hoặc Nhìn lại rồi mới thắng thì tính là có trợ giúp, và điểm cao nhất được ghi riêng.",
  ],
  tipsTitle: "Mẹo",
  originTitle: "Nguồn gốc",
  relativesTitle: "Các trò cùng họ",
  questionsTitle: "Hỏi đáp",
  questions: [
    [
      "Chơi có mất phí không, và không có mạng thì sao?",
      "Trò chơi miễn phí, không cần tài khoản, và các ván của bạn được lưu ngay trong trình duyệt. Chỉ cần mở trang riêng của trò chơi một lần là sau đó chơi được cả khi mất mạng.",
    ],
  ],
  games: {
    "beleaguered-castle": {
      description:
        "Chơi bài Lâu đài bị vây (Beleaguered Castle) miễn phí trên trình duyệt. Mọi lá đều ngửa, có trợ lý biết bạn còn thắng được không. Kèm luật chơi và mẹo.",
      about:
        "Lâu đài bị vây (Beleaguered Castle) là trò xếp bài một người, dùng một bộ bài và lật ngửa mọi lá ngay từ đầu. Bạn cần đưa từng chất về ô đích, từ Át lên K. Không có gì bị giấu, nên nếu thua thì hoặc ván đó vốn không thể thắng, hoặc có cách đi hay hơn. Trợ lý sẽ cho bạn biết là trường hợp nào.",
      rules: ["Bốn lá Át nằm sẵn ở ô đích. 48 lá còn lại được lật ngửa thành tám cột.", ...CASTLE_MOVES],
      tips: [
        "Tính trước rồi hãy đi. Tìm các lá 2, rồi các lá 3, đếm xem mỗi lá bị mấy lá đè, và gỡ lá bị đè ít nhất trước.",
        ...CASTLE_TIPS,
      ],
      origin: [
        "Lâu đài bị vây, tiếng Anh còn gọi là Laying Siege, là trò kinh điển trong các sách luật bài. Đây là trò bài ngửa: bạn nhìn thấy mọi lá.",
        "Theo truyền thống, bốn lá Át đứng giữa làm lâu đài, các hàng bài hai bên là đạo quân vây thành. Trên màn hình rộng, bạn có thể vào Cài đặt chọn cách bày này.",
      ],
      asRelative: "Cột xếp không kể chất, bốn lá Át nằm sẵn ở ô đích.",
      questions: [
        [
          "Có phải ván nào cũng thắng được?",
          "Không. Bộ giải của chúng tôi đã phân tích 2.000.000 ván chia ngẫu nhiên, và 68% trong số đó thắng được. Nút Ván mới chỉ chia những ván thắng được, trừ khi bạn chọn “Ván bất kỳ”.",
        ],
        [
          "Thắng một ván cần bao nhiêu nước?",
          "Với một ván thông thường, cách thắng ngắn nhất dài 78 nước, trong đó 48 nước là đưa bài về đích. Trong các ván từ 1 đến 1000, ván nhanh nhất cần 61 nước.",
        ],
        [
          "Làm sao biết mình còn thắng được không?",
          "Bấm “Hỏi trợ lý” dưới bàn bài, rồi chọn “Còn thắng được không?”. Nếu ván đã thua, trợ lý có thể đưa bạn về thế bài cuối cùng còn thắng được.",
        ],
      ],
    },
    "streets-and-alleys": {
      description:
        "Chơi bài Streets and Alleys miễn phí trên trình duyệt. Mọi lá đều ngửa, có trợ lý biết bạn còn thắng được không. Kèm luật chơi, mẹo và ván hằng ngày.",
      about:
        "Streets and Alleys là trò xếp bài một người, dùng một bộ bài và lật ngửa mọi lá ngay từ đầu. Bạn cần đưa từng chất về ô đích, từ Át lên K. Các lá Át nằm lẫn trong cột, nên việc đầu tiên là gỡ chúng ra.",
      rules: ["Cả 52 lá được lật ngửa thành tám cột, các ô đích lúc đầu còn trống.", ...CASTLE_MOVES],
      tips: [
        "Tính trước rồi hãy đi. Tìm các lá Át, rồi các lá 2, đếm xem mỗi lá bị mấy lá đè, và gỡ lá bị đè ít nhất trước.",
        ...CASTLE_TIPS,
      ],
      origin: [
        "Streets and Alleys là bản khó hơn của Lâu đài bị vây, một trò kinh điển trong các sách luật bài. Điểm khác duy nhất là Át được xáo chung với các lá khác.",
        "Theo truyền thống, bài được bày thành hàng ở hai bên các ô đích. Trên màn hình rộng, bạn có thể vào Cài đặt chọn cách bày này.",
      ],
      asRelative: "Cột xếp không kể chất, và bạn phải tự gỡ các lá Át.",
      questions: [
        [
          "Có phải ván nào cũng thắng được?",
          "Không. Bộ giải của chúng tôi đã phân tích 2.000.000 ván chia ngẫu nhiên, và 51% trong số đó thắng được. Nút Ván mới chỉ chia những ván thắng được, trừ khi bạn chọn “Ván bất kỳ”.",
        ],
        [
          "Thắng một ván cần bao nhiêu nước?",
          "Bộ giải của chúng tôi thắng một ván thông thường trong 92 nước, trong đó 52 nước là đưa bài về đích. Khi bạn thắng, trò chơi sẽ cho biết cách thắng ngắn nhất mà nó tìm được.",
        ],
      ],
    },
    freecell: {
      description:
        "Chơi bài FreeCell miễn phí trên trình duyệt, với các ván đánh số quen thuộc và trợ lý biết bạn còn thắng được không. Kèm luật chơi, mẹo và ván hằng ngày.",
      about:
        "FreeCell là trò xếp bài một người, dùng một bộ bài và lật ngửa mọi lá ngay từ đầu. Bạn cần đưa từng chất về ô đích, từ Át lên K. Nhờ có bốn ô trống tạm để xoay xở, chịu khó tính thì hầu như ván nào cũng thắng được.",
      rules: [
        "Cả 52 lá được lật ngửa thành tám cột. Có bốn ô trống tạm, mỗi ô giữ một lá bất kỳ.",
        "Đặt lá bài lên lá lớn hơn nó một bậc, hoặc vào cột trống. Cơ và rô đặt lên chuồn hoặc bích, và ngược lại.",
        "Có thể chuyển cả dây, tính là một nước, nếu số ô trống tạm và cột trống đủ để chuyển từng lá.",
      ],
      tips: [
        "Gỡ các lá Át và 2 trước. Đếm xem mỗi lá bị mấy lá đè, rồi bắt đầu từ lá bị đè ít nhất.",
        "Cố đừng lấp các ô trống tạm. Trước khi gửi một lá vào đó, hãy tìm sẵn chỗ để lấy nó ra.",
        "Sớm dọn trống một cột. Với ba ô trống tạm, bạn chuyển được dây 4 lá; thêm một cột trống thì được 8 lá.",
        "Cứ thoải mái hoàn tác: thử một hướng, xem tới đâu, rồi quay lại.",
      ],
      origin: [
        "Paul Alfille nghĩ ra FreeCell từ một trò cũ hơn là Baker's Game, và lập trình nó cho hệ máy tính PLATO năm 1978. Trò này nổi tiếng từ khi có sẵn trong Microsoft Windows. Các ván ở đây được đánh số giống hệt bản của Microsoft.",
      ],
      asRelative: "Cột xếp xen kẽ cơ, rô với bích, chuồn, hầu như ván nào cũng thắng được.",
      questions: [
        [
          "Có phải ván nào cũng thắng được?",
          "Gần như vậy. Bộ giải của chúng tôi thắng 31.999 trong 32.000 ván đầu tiên. Ván duy nhất không thể thắng là ván 11982.",
        ],
        [
          "Thắng một ván cần bao nhiêu nước?",
          "Nếu đi từng lá, bộ giải của chúng tôi thắng một ván thông thường trong 82 nước, trong đó 52 nước là đưa bài về đích. Bạn có thể cần ít hơn, vì chuyển cả dây chỉ tính một nước.",
        ],
      ],
    },
    "forty-thieves": {
      description:
        "Chơi bài Bốn mươi tên trộm (Forty Thieves) miễn phí trên trình duyệt: hai bộ bài, ván chắc chắn có cách thắng, có gợi ý. Kèm luật chơi và mẹo.",
      about:
        "Bốn mươi tên trộm (Forty Thieves) là trò xếp bài một người, dùng hai bộ bài. Bạn cần đưa cả 104 lá về tám ô đích, mỗi ô từ Át lên K. Phần lớn bài nằm úp trong nọc, lật tới đâu mới biết tới đó, nên muốn thắng thì cần cả tính toán lẫn may mắn.",
      rules: [
        "Hai bộ bài. Bốn mươi lá được lật ngửa thành mười cột, và có tám ô đích.",
        "Mỗi lần đi một lá, đặt lên lá cùng chất lớn hơn một bậc hoặc vào cột trống.",
        "Chạm vào nọc để lật một lá sang chồng bài bỏ; lá trên cùng ở đó có thể đem đi. Nọc chỉ lật một lượt.",
      ],
      tips: [
        "Sớm dọn trống một cột: chọn cột có các lá dễ tìm chỗ đi nhất. Có cột trống, bạn mới chuyển được dây bằng cách đi từng lá.",
        "Trước mỗi lần lật nọc, hãy rà hết các cột tìm nước đi. Lá mới lật sẽ đè lên lá trên cùng của chồng bài bỏ.",
        "Mỗi lá đều có một lá giống hệt. Trước khi vùi một lá nhỏ, hãy xem lá kia có còn lấy được không.",
      ],
      origin: [
        "Tên trò chơi lấy từ bốn mươi lá được chia lúc đầu. Sách luật bài còn gọi nó là Napoleon at St Helena, theo giai thoại Napoléon từng chơi trò này khi bị đi đày.",
      ],
      asRelative: "Hai bộ bài xếp cùng chất, có phần may rủi.",
      questions: [
        [
          "Có phải ván nào cũng thắng được?",
          "Không. Trong 10.000 ván chia ngẫu nhiên, khi được nhìn mọi lá, bộ giải của chúng tôi thắng 54% số ván; chỉ có 51 ván được chứng minh là không thể thắng. Số còn lại chưa có kết luận. Nút Ván mới chỉ chia những ván nó đã thắng, trừ khi bạn chọn “Ván bất kỳ”.",
        ],
        [
          "Thắng một ván cần bao nhiêu nước?",
          "Khi thắng, bộ giải của chúng tôi thường đi 241 nước, trong đó 104 nước đưa bài về đích và 63 nước lật nọc.",
        ],
      ],
    },
  },
};
