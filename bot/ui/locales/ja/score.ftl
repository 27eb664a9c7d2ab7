## Files that cannot be scored

score-empty = 採点する内容がありません。入力ファイルは `H W N` の行から始まります。
score-not-number = 整数が必要ですが、{ $found } は整数として読めません。
score-header = 最初の行には `H W N` の3つの数が必要ですが、{ $found } になっています。
score-sizes = H・W・Nは1以上、Nは{ $limit }以下である必要がありますが、{ $found } になっています。
score-row = 場の{ $ordinal }段目には{ $expected }枚のカードが必要ですが、{ $found } には{ $numbers }枚{ $gap ->
        [short] しかありません
       *[long] あります
    }。
score-length = 場の次の行には手数Lが1つだけ必要ですが、{ $found } になっています。Hが場の段数と合っているか確認してください。
score-negative-length = 手数Lには0以上の数が必要ですが、{ $found } になっています。
score-move = { $ordinal }手目（全{ $of }手）の { $found } には、`a b A B` の4つの数が必要ですが、{ $numbers }{ $gap ->
        [short] つしかありません
       *[long] 個あります
    }。
score-ends-early = ファイルが途中で終わっています。{ $part ->
        [header] `H W N` がそろっていません
        [row] 全{ $of }段のうち{ $ordinal }段目がありません
        [length] 手数Lがありません
       *[move] 全{ $of }手のうち{ $ordinal }手目がありません
    }。
score-off-table = { $found } は{ $row }段目の{ $column }列目を指していますが、場は{ $rows }段×{ $columns }列しかありません。
score-from-zero = { $found } は{ $row }段目の{ $column }列目を指していますが、場（{ $rows }段×{ $columns }列）の外です。段と列は、0ではなく1から数えます。
score-same-card = 別々の2枚をめくる必要がありますが、{ $found } は同じカード（{ $row }段目の{ $column }列目）を2回めくっています。
score-taken = { $found } がめくる{ $row }段目の{ $column }列目のカードは、{ $move }手目ですでに取られています。
score-no-cases = 入力ファイルが見つかりません。`NAME.in` か `NAME.txt` という名前にするか、`in` フォルダに入れてください。
score-only-outputs = 出力ファイルはありますが、入力ファイルが見つかりません。入力も一緒に入れるか、`/make-tests` のメッセージの「**出力を提出**」から送ってください。
score-no-input = 同じ名前の入力が1つに決まらないため、この出力は判定していません。
score-output-unreadable = 対応する出力ファイルが大きすぎるか、テキストではないため、判定できません。
score-answer-with-zip = 出力を指定できるのは1ケースのときだけです。zipの場合は、各出力を `NAME.out` として入れてください。
score-one-answer = `answer` と `answer-file` は、どちらか一方だけ指定してください。
score-needs-file = 入力も `file` に添付してください。`/score` だけで実行すれば、両方を貼り付けられます。

## Breaches of the problem's constraints

score-side = HとWは13以下である必要がありますが、場は{ $rows }×{ $columns }です。
score-cards = H×Wは52以下の偶数である必要がありますが、カードは{ $cards }枚です。
score-players = プレイヤーは2～10人である必要がありますが、Nは{ $players }です。
score-rank = カードの数字は1～13である必要がありますが、{ $rank }のカードがあります。
score-rank-times = 同じ数字のカードは2枚か4枚必要ですが、{ $rank }のカードは{ $times }枚です。
score-long = 手数Lは1～200である必要がありますが、{ $length }になっています。
score-unfinished = 最後の手で場が空になる必要がありますが、まだ{ $cards }枚残っています。
score-extra-moves = 手数Lは{ $length }ですが、そのあとにも手が続いています。続きの手は採点していません。
score-other-output = 手の下に書かれている出力は、正しい出力と異なります。
score-trailing = 最後の手のあとにある { $found } 以降は読んでいません。
score-more-notes = ほかに同じ種類の注意が{ $more }件あります。
score-strict-bom = ファイルの先頭にBOMがあります。BOMなしで保存してください。
score-strict-encoding = ファイルはASCIIである必要がありますが、別の文字コードで保存されています。
score-strict-cr = 行末にCRがあります。改行はLFだけにしてください。
score-strict-newline = 最後の行の終わりにも改行が必要です。
score-strict-extra = 最後の手のあとには、空行も含めて何も書けません。
score-strict-line = この行は `{ $expected }` と完全に一致する必要がありますが、{ $found } になっています。

## Results

score-winner = { $count ->
        [1] プレイヤー{ $players }の勝ち
       *[other] プレイヤー{ $players }の引き分け
    }
score-leading = { $count ->
        [1] 途中経過：プレイヤー{ $players }がリード
       *[other] 途中経過：プレイヤー{ $players }が同点
    }
score-summary = 場 { $rows }×{ $columns } · { $players }人 · { $moves }手
score-columns = { $first }～{ $last }列
score-player = プレイヤー{ $player }：{ $cards }枚
score-output = 正しい出力

## Replay, tests and controls

score-replay-title = リプレイ · { $move }/{ $moves }手目
score-replay-move = { $line }行目（`{ $numbers }`）で、プレイヤー{ $player }が{ $first }と{ $second }をめくり、{ $result ->
        [match] 当てました
       *[miss] はずしました
    }。
score-counts = 枚数：{ $counts }
score-trace = 全部の手と、その時点の枚数です。
score-made-title = テストケース{ $count }件
score-made = 展開したフォルダで、次のどちらかを実行してください（`main.py` の部分は自分のプログラムに合わせます）。できた `outputs.txt` を提出します。
score-made-posix = macOS・Linux・Git Bash
score-made-judge = Masumeをインストールしてあれば、`{ $command }` で、失敗する最小のゲームを確認できます。
score-made-seen = 最新の正解数と間違いの原因、提出回数、提出時刻は { $maker } さんに見えます。ほかの人に見えるのは合計人数だけです。
score-made-practice = 練習用です。正しい出力は誰でも入手できます。
score-tally = 提出{ $handed_in }人・全ケース正解{ $passed }人
score-attempts = 提出{ $count }回
score-roster-kept = この一覧はあなたにだけ見えます。結果の保存期間は{ $days }日間です。
score-roster-private = 提出一覧を見られるのは、この投稿の作成者だけです。
score-handed-in = 提出しました。何度でも提出でき、最新の結果が残ります。
score-not-handed-in = 複数組の出力が入っていたため、提出としては記録していません。
score-set-aside = 入力と同じ場所にあり、`tests.zip` のものと区別できない出力{ $count }件は数えていません。投稿のコマンドを使うと、自分の出力だけを分けて保存できます。
score-only-tests = 出力が入力と同じ場所にあり、内容も `tests.zip` と同じなので、あなたの出力かどうか区別できません。投稿のコマンドを実行して、`outputs.txt` を提出してください。
score-only-source = ソースコードのようですが、コードの実行はできません。投稿のコマンドを実行して、`outputs.txt` を提出してください。
score-no-outputs = テキストの出力が見つかりません。投稿のコマンドを実行して、`outputs.txt` を提出してください。
score-names-differ = この投稿のケースに対応する名前の出力がありません（見つかった名前：{ $name }）。`001-smallest.out` のような名前が必要です。投稿のコマンドを使えば、名前を付ける必要はありません。
score-other-tests = { $name } の内容が、この投稿の同名のケースと違います。別のテストのようです。この投稿の `tests.zip` を使ってください。
score-button-roster = 提出一覧
score-button-replay = リプレイ
score-button-check = 自分の出力を判定
score-button-trace = ファイルで受け取る
score-modal-title = 入力を採点する
score-modal-input = 入力
score-modal-input-help = H W N、場のカード、L、各手の順です。
score-modal-answer = あなたの出力
score-modal-answer-help = プログラムの出力か、エラーメッセージを貼り付けてください。改行は 6/0 のように / でも書けます。
