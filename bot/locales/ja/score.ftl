## Files that cannot be scored

score-empty = 採点する内容がありません。入力ファイルは `H W N` の行から始まります。
score-not-number = { $found } は整数として読めません。
score-header = 最初の行は `H W N` の3つの数ですが、{ $found } になっています。
score-sizes = { $found }：H・W・Nは1以上、Nは{ $limit }以下にしてください。
score-row = 場の{ $ordinal }段目は{ $expected }枚のはずですが、{ $found } は{ $numbers }枚です。
score-length = 場の次は手数Lだけの行ですが、{ $found } になっています。Hは段数と合っていますか？
score-negative-length = 手数Lが { $found } になっています。負の数は使えません。
score-move = 全{ $of }手のうち{ $ordinal }手目は `a b A B` の4つの数ですが、{ $found } は{ $numbers }個です。
score-ends-early = ファイルが途中で終わっています。{ $part ->
        [header] `H W N` がそろっていません
        [row] 全{ $of }段のうち{ $ordinal }段目がありません
        [length] 手数Lがありません
       *[move] 全{ $of }手のうち{ $ordinal }手目がありません
    }。
score-off-table = { $found }：{ $row }段{ $column }列は場（{ $rows }段×{ $columns }列）の外です。
score-from-zero = { $found }：{ $row }段{ $column }列は場（{ $rows }段×{ $columns }列）の外です。段と列は0ではなく1から数えます。
score-same-card = { $found } は同じカード（{ $row }段{ $column }列）を2回めくっています。
score-taken = { $found }：{ $row }段{ $column }列のカードは、{ $move }手目ですでに取られています。
score-no-cases = 入力ファイルが見つかりません。`NAME.in` か `NAME.txt` という名前にするか、`in` フォルダに入れてください。
score-no-input = 同じ名前の入力がないため、この出力は判定していません。
score-output-unreadable = 対応する出力ファイルが大きすぎるか、テキストではありません。
score-answer-with-zip = 出力を指定できるのは1ケースのときだけです。zipの場合は、各出力を `NAME.out` として入れてください。
score-one-answer = `answer` と `answer-file` は、どちらか一方だけ指定してください。
score-needs-file = 入力も `file` に添付してください。`/score` だけで実行すれば、両方を貼り付けられます。

## Breaches of the problem's constraints

score-side = 場が{ $rows }×{ $columns }ですが、HとWは13以下のはずです。
score-cards = カードが{ $cards }枚ですが、H×Wは52以下の偶数のはずです。
score-players = Nが{ $players }ですが、プレイヤーは2～10人のはずです。
score-rank = { $rank }のカードがありますが、数字は1～13のはずです。
score-rank-times = { $rank }のカードが{ $times }枚ありますが、2枚か4枚のはずです。
score-long = Lが{ $length }ですが、1～200のはずです。
score-unfinished = ゲームが終わっていません。場に{ $cards }枚残っています。
score-extra-moves = L（{ $length }手）のあとにも手が続いています。それらは採点していません。
score-other-output = 手の下に書かれている出力は、正しい出力と異なります。
score-trailing = 最後の手のあとにある { $found } 以降は読んでいません。
score-more-notes = ほかに同じ種類の注意が{ $more }件あります。
score-strict-bom = ファイルの先頭にBOMがあります。
score-strict-encoding = ファイルがASCIIではありません。
score-strict-cr = 行末にCRがあります。改行はLFだけにしてください。
score-strict-newline = 最後の行に改行がありません。
score-strict-extra = 最後の手のあとには、空行も含めて何も書けません。
score-strict-line = この行は正確に `{ $expected }` のはずですが、{ $found } になっています。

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
score-more-in-file = 続きはこのファイルにあります。
score-batch = { $cases }ケース、{ $failed ->
        [0] すべて問題なし
       *[other] うち{ $failed }件が不合格
    }
score-column-case = ケース
score-column-result = 結果
score-column-counts = 出力
score-column-expected = 正解
score-column-yours = あなた

## Judging

score-verdict-accepted = 正解
score-verdict-wrong-layout = 形式の誤り
score-verdict-wrong-answer = 不正解
score-verdict-crash = 実行時エラー
score-verdict-scored = 採点済み
score-verdict-error = エラー
score-explain-accepted = すべての行が一致しました。
score-explain-wrong-layout = 数は合っていますが、形式だけが違います。数を1つずつ、余計な文字なしで{ $players }行に出力してください。
score-explain-wrong-answer = 出力が正解と異なります。
score-explain-crash = 配列の範囲外を参照したときのエラーです。
score-no-suspect = よくある間違いのどれにも当てはまりません。リプレイと1手ずつ見比べてみてください。
score-no-output = 何も出力されていません。入力を最後まで読み込み、最後の手のあとに出力しているか確認してください。
score-other-error = 配列の範囲外とは別のエラーのようです。まず入力の読み込み方を確認してください。
score-likely = ▸ 考えられる原因：{ $mistake }。
score-goes-wrong = 最初にずれるのは{ $move }手目（{ $line }行目：`{ $numbers }`）です。
score-should = 正しくは、{ $right }。あなたのプログラムでは、{ $wrong }。
score-outcome = プレイヤー{ $player }が{ $match ->
        [1] 当てて
       *[0] 外して
    }計{ $cards }枚
score-outcome-none = この手が処理されません
score-try = 確かめられる小さな入力（正解：{ $expected }、この間違いでは：{ $printed }）
score-try-same = 上の小さな入力でも確かめられます（この間違いでは：{ $printed }）
score-or = 、または
score-no-tie-break = 小さな入力ではこれらを見分けられません。コードでそれぞれを確認してください。
score-tie-break = どれが原因かは、この入力で見分けられます（正解：{ $expected }）
score-crashes = エラー
score-mistake-pairs = 枚数ではなくペアの数を数えている
score-mistake-always-passes = 当てたあとも次の人に交代している
score-mistake-never-passes = 外しても交代していない
score-mistake-second-starts = プレイヤー2から始めている
score-mistake-wraps-to-second = 最後の人の次がプレイヤー2になっている
score-mistake-wraps-to-zero = 最後の人の次がプレイヤー0になっている
score-mistake-wraps-early = 最後の人を飛ばしてプレイヤー1に戻っている
score-mistake-wraps-late = プレイヤーN+1まで進んでから戻っている
score-mistake-never-wraps = 最後の人の次にプレイヤー1へ戻っていない
score-mistake-stays-on-last = 最後の人から先へ交代していない
score-mistake-two-players = プレイヤーを2人と決めつけている
score-mistake-drops-last = 最後の1手を処理していない
score-mistake-sets = 枚数に2を足さず、2を代入している
score-mistake-swaps = 段（行）と列を取り違えている
score-mistake-order = `a b A B` を `{ $order }` の順に読んでいる
score-mistake-from-zero = 位置が1から始まることを忘れている
score-mistake-first-digit = カードの数字の1文字目だけを比べている

## Replay, tests and controls

score-replay-title = リプレイ · { $move }/{ $moves }手目
score-replay-move = { $line }行目（`{ $numbers }`）：プレイヤー{ $player }が{ $first }と{ $second }をめくり、{ $result ->
        [match] 当たり
       *[miss] はずれ
    }。
score-counts = 枚数：{ $counts }
score-trace = 全部の手と、その時点の枚数です。
score-made-title = テストケース{ $count }件
score-made = 境界のケースから順に並んでいます。シード{ $seed }で同じものを作れます。展開して、たとえば次のように実行します。
score-button-replay = リプレイ
score-button-check = 自分の出力を判定
score-button-trace = ファイルで受け取る
score-form-title = 入力を採点する
score-form-input = 入力
score-form-input-help = H W N、場のカード、L、各手の順です。
score-form-answer = あなたの出力
score-form-answer-help = プログラムの出力、またはエラーメッセージ。
