## Verdicts

score-verdict-accepted = 正解
score-verdict-wrong-layout = 形式の誤り
score-verdict-wrong-answer = 不正解
score-verdict-crash = 実行時エラー
score-verdict-unsteady = 出力が不安定
score-verdict-left-running = プロセスが残存
score-verdict-output-limit = 出力超過
score-verdict-memory-limit = メモリ超過
score-verdict-time-limit = 時間超過
score-verdict-compile-error = コンパイルエラー
score-verdict-not-judged = 未判定
score-verdict-scored = 採点済み
score-verdict-missing = 出力なし
score-verdict-error = 読み取り不可
score-accepted = すべての行が一致しました。
score-counts-right = 枚数は合っています
score-counts-wrong = 枚数が違います
score-your-program = { $cause }
score-your-program-probably = おそらく、{ $cause }
score-probably = おそらく、{ $cause }
score-also = また、{ $cause }。{ $advice }
score-but = ただし、{ $cause }。{ $advice }
score-right = 正しい出力（/ は改行）：{ $output }
score-right-briefly = 正しい出力：{ $output }
score-yours = あなたの出力：{ $output }
score-this-case = このケース
score-narration = プレイヤー{ $player }が{ $first }と{ $second }で{ $match ->
        [1] 当たり
       *[0] はずれ
    }
score-narration-brief = プレイヤー{ $player }：{ $first }と{ $second }で{ $match ->
        [1] 当たり
       *[0] はずれ
    }
score-error-message = エラー：{ $output }
score-quote = エラーが指しているのは、ソースの{ $line }行目です：{ $source }
score-nothing = なし
score-divergence = { $case }では、{ $move }手目（正しくは、{ $text }）から結果がずれます。
score-cannot-tell = プログラムのどこが間違っているかは、出力だけではわかりません。
score-follow-moves = { $case }の、1手ごとのプレイヤーと2枚のカードは次のとおりです。あなたのプログラムでも同じものを出力させて、最初に食い違う行を探してください。
score-press-test = 「**プログラムを診断**」を押すと、よくある間違いを見分けられる短いケースが出ます。
score-run-this = よくある間違いを見分けるためのケースです。これでプログラムを実行し、その出力を同じように採点してください。

## Test my program

score-is-source = ソースコードのようですが、こちらでは実行できません。「**プログラムを診断**」を押すと短い入力が出ます。それでプログラムを実行して出力を貼り付けると、間違いを探します。
score-is-output = プログラムの出力のようです。判定には、プログラムに渡した入力も必要です。入力と出力の2つのファイルを、1つのメッセージで送ってください。
score-is-grid = これは神経衰弱の入力ではなく、パズルの盤面です。メッセージのメニューの「**アプリ**」から「**盤面を解く**」を選んでください。
score-is-picture = 画像は採点できません。入力（`H W N`、場のカード、L、各手）をテキストで送ってください。プログラムの出力やエラーも、テキストで貼り付けてください。
score-test-passed = よくある間違いが表れるように作ったケースですが、どれも見つかりませんでした。もっと大きなケースは `/make-tests` で作れます。
score-test-again = 原因を確かめるには、もう1ケース必要です。「**次のケース**」を押し、プログラムは変えずに実行してください。
score-test-name = ケース{ $number }
score-test-result = ケース{ $number }：{ $result }
score-test-case = 1. この入力でプログラムを実行します
score-test-case-help = すべてコピーして、標準入力に渡してください。この画面が閉じても、同じボタンでまた開けます。
score-test-output = 2. 出力された内容を貼り付けます
score-button-test = プログラムを診断
score-button-next-case = 次のケース
score-button-replay-at = { $move }手目を見る

## Many cases

score-batch = { $cases }ケース中、{ $outcome }
score-batch-fine = すべて問題なし
score-batch-accepted = 正解{ $count }件
score-batch-failed = 不正解{ $count }件
score-batch-missing = 出力なし{ $count }件
score-batch-scored = 採点済み{ $count }件
score-fails-with = 失敗する条件：{ $trait }
score-no-diagnosis = 原因は不明です
score-expected-differs = このテストに付いている答えが間違っています。採点には、こちらで計算した正しい答えを使いました。
score-more-in-file = すべての結果はこのファイルにあります。
score-column-case = ケース
score-column-result = 結果
score-column-counts = 正しい出力
score-column-learner = 名前
score-column-passed = 正解数
score-column-cases = ケース数
score-column-id = Discord ID
score-column-attempts = 提出回数
score-column-time = 提出時刻（UTC）
score-column-file = ファイル
score-column-smallest = 失敗する最小のゲーム
score-column-causes = 原因
