## Files that cannot be scored

score-empty = 採点する内容がありません。入力は、3つの数 `H W N`（段数、列数、人数）の行から始まります。
score-not-number = { $found } を整数として読めません。数字の0が英字のOになっていないかなど、打ち間違いを確かめてください。
score-header = 最初の行には3つの数 `H W N`（段数、列数、人数）が必要ですが、{ $found } になっています。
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
score-taken = { $found } は、すでに取られたカードをめくっています。{ $row }段目・{ $column }列目のカードは、{ $move }手目で取られました。
score-no-cases = 入力ファイルが見つかりません。`NAME.in` か `NAME.txt` という名前にするか、`in` フォルダに入れてください。
score-only-outputs = 出力はありますが、対応する入力が見つかりません。提出する場合は、`/make-tests` の投稿の「**出力を提出**」を押してください。まとめて採点する場合は、`/score` の `tests`（ターミナルでは `--tests`）に `tests.zip` を指定してください。
score-no-input = どの入力に対する出力かわからないため、判定していません。`1.in` と `1.out` のように名前をそろえてください。
score-output-unreadable = 対応する出力ファイルが大きすぎるか、テキストではないため、判定できません。
score-answer-with-zip = 入力した答えを判定できるのは、入力ファイルが1つのときだけです。複数ある場合は、`1.in` の隣に `1.out` を置く形でzipに入れてください。
score-one-answer = 出力の指定方法は1つだけにしてください。`answer`、`answer-file`、または `file` と `tests` の組み合わせが使えます。
score-needs-file = `file` も添付してください。入力と出力を貼り付けたい場合は、何も指定せずに `/score` を実行します。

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
score-trailing = 最後の手のあとにある { $found } 以降は使っていません。プログラムの出力なら、「**出力を答え合わせ**」（ターミナルでは `--answer`）で判定できます。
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
score-replay-move = 入力の{ $line }行目（`{ $numbers }`）で、プレイヤー{ $player }が{ $first }と{ $second }をめくり、{ $result ->
        [match] 当てました
       *[miss] はずしました
    }。
score-counts = ここまでの枚数（プレイヤー1から順に）：{ $counts }
score-trace = 全部の手と、その時点の枚数です。
score-made-title = 神経衰弱：テストケース{ $count }件
score-made = `tests.zip` を展開して、同じフォルダに自分の `main.py` を置きます。そのフォルダでターミナルを開き、下の2つのコマンドのどちらかを貼り付けて実行してください。Python以外の言語では、`python3 main.py` や `python main.py` の部分を、自分のプログラムを実行するコマンドに書き換えます。
score-made-posix = macOS・Linux・Git Bash
score-made-judge = Masumeのパソコン版を入れている人は、`{ $command }` でテストの実行から間違いの説明までできます。
score-made-seen = 提出した内容は { $maker } さんに見えます。ほかの人に見えるのは、提出した人数と全ケース正解の人数だけです。
score-made-practice = 正しい出力もzipに入っているので、試験ではなく練習に使ってください。
score-tally = 提出{ $handed_in }人・全ケース正解{ $passed }人
score-attempts = 提出{ $count }回
score-roster-kept = この一覧はあなたにだけ見えます。点数とソースコードは、その人の最後の提出から{ $days }日後に削除されます。
score-roster-private = 提出一覧を見られるのは、この投稿の作成者だけです。
score-handed-in = この結果を提出しました。もう一度提出すると、新しい結果に置き換わります。
score-not-handed-in = 出力が複数組入っていたため、**提出としては記録していません**。提出したい1組だけを送ってください。
score-only-tests = { $name } の出力は `tests.zip` に入っている答えと同じなので、あなたの出力かどうか区別できません。採点するには、投稿のコマンドを実行して、できた `outputs.txt` を提出してください。
score-only-source = ソースコードのようですが、コードの実行はできません。投稿のコマンドを実行して、できた `outputs.txt` を提出してください。
score-no-outputs = 送られたファイルに出力が見つかりません。投稿のコマンドを実行して、できた `outputs.txt` を提出してください。
score-names-differ = { $name } がこの投稿のどのケースの出力かわからないため、点数は記録していません。展開したフォルダで投稿のコマンドを実行して、できた `outputs.txt` を提出してください。
score-other-tests = この投稿とは別のテストに対する出力なので、点数は記録していません。この投稿の `tests.zip` を新しいフォルダに展開して、そこでプログラムを実行してください。
score-button-roster = 提出一覧
score-button-replay = リプレイ
score-button-check = 出力を答え合わせ
score-button-trace = すべての手
score-modal-title = 入力を採点する
score-modal-input = 入力
score-modal-input-help = 1行目の H W N から最後の手まで、入力をすべて貼り付けてください。
score-modal-answer = あなたの出力
score-modal-answer-help = プログラムの出力か、エラーメッセージを貼り付けてください。改行は 6/0 のように / でも書けます。

## Handing in

score-made-task = 神経衰弱のゲームの記録を読み込み、各プレイヤーが取った枚数を出力するプログラムを書きましょう。
score-made-hand-in = 実行すると `outputs.txt` ができます。「**出力を提出**」から、このファイルを送ると点数が付きます。ソースコードも提出できますが、ボットは実行しないので、コードだけでは点数が付きません。
score-made-check = 実行すると `outputs.txt` ができます。「**出力を提出**」からこのファイルを送ると、採点します。
score-button-problem = 問題文を読む
score-button-submit = 出力を提出
score-submit-files = プログラムの出力
score-submit-files-help = outputs.txt か、001-smallest.out のようなケースごとのファイル。zipでも送れます。
score-hand-in-files = 出力とソースコード（片方だけでも可）
score-hand-in-files-help = 例：outputs.txt と main.py。zipでも送れます。
score-hand-in-kept = 最新の点数、見つかった間違い、提出の時刻と回数、送ったソースコード（{ $limit } KiBまで）は、{ $maker } さんに見えます。保存期間は{ $days }日間で、`/forget-me` でいつでも削除できます。ボットがコードを実行することはありません。
score-may-be-other-tests = この投稿の `tests.zip` を使ったか確認してください。別の投稿のケースは、名前が同じでも答えが違います。
score-source-kept = ソースコードを提出しました。以前に送ったものがあれば、置き換わります。
score-source-too-large = **ソースコードは提出できませんでした。**上限は、名前の異なるファイル{ $files }個、合計{ $limit } KiBです。自分で書いたファイルだけを送ってください。
score-no-score-yet = ボットはコードを実行しないので、この提出で点数は変わりません。採点するには、投稿のコマンドを実行して、できた `outputs.txt` を提出してください。
score-reply-is-no-hand-in = 返信では提出できません。投稿の「**出力を提出**」を押して、そこからファイルを送ってください。その方法なら、ファイルも点数もクラスのほかの人には見えません。
score-source-only = ソースのみ（点数なし）
score-with-source = ソースあり
score-column-source = ソースコード
score-roster-source = 提出された最新のソースコードを、1人1フォルダでzipにまとめました。MasumeをREADMEの手順でパソコンに入れて次を実行すると、全員分を採点して、1人ずつの講評を書き出します。

## The problem

score-problem-title = 神経衰弱：誰が何枚取った？
score-problem =
    数字の書かれたカードが、縦H段・横W列に裏向きで並んでいます。N人で遊び、最初はプレイヤー1の番です。1手で2枚のカードをめくります。
    - 同じ数字なら、その2枚を取り、続けてもう1手めくります。
    - 違う数字なら、裏に戻して次のプレイヤーの番になります。プレイヤーNの次はプレイヤー1です。

    ゲームが終わるまでのすべての手が与えられます。各プレイヤーが取った枚数を出力してください。

    { "**" }入力**（標準入力）
    - 1行目：`H W N`
    - 続くH行：各段のカードの数字がW個
    - 次の1行：手数 `L`
    - 続くL行：`a b A B`。上からa段目・左からb列目のカードと、A段目・B列目のカードをめくる手です。段と列は1から数えます。

    { "**" }出力**
    プレイヤー1から順に、取った枚数だけを1行に1つずつ、N行出力します。組の数ではなく枚数です。

    { "**" }制約**
    - HとWは1以上13以下で、H×Wは52以下の偶数です。
    - Nは2以上10以下、Lは1以上200以下です。
    - カードの数字は1～13で、同じ数字のカードは2枚か4枚です。
    - 取られたカードをめくる手はなく、最後の手ですべてのカードがなくなります。

    { "**" }入力例**
score-problem-worked =
    カードは2段×3列、プレイヤーは2人で、全部で5手です。
    1. `1 1 1 2`：プレイヤー1が4と7をめくります。違うので、プレイヤー2の番です。
    2. `2 1 2 2`：プレイヤー2が9と9をめくって取り、続けます。
    3. `1 2 1 3`：プレイヤー2が7と4をめくります。違うので、プレイヤー1の番です。
    4. `1 1 1 3`：プレイヤー1が4と4をめくって取り、続けます。
    5. `1 2 2 3`：プレイヤー1が7と7をめくって取ります。

    プレイヤー1は4枚、プレイヤー2は2枚になりました。

    { "**" }出力例**

## Sets of outputs, and why something has no row

score-sets = { $sets ->
        [0] 採点できる出力がありません
       *[other] { $sets }件の出力のうち、{ $passed }件が全ケース正解
    }
score-graded = { $names } の出力を採点しました。
score-note-with-tests = 入力と同じフォルダにあるため、配布された答えが混ざっている可能性あり
score-note-own-inputs = 同じフォルダの入力で採点（配布したテストとは違う可能性あり）
score-not-graded = 採点していないもの
score-why = { $names }：{ $reason }
score-why-empty = このフォルダには出力が見つかりませんでした。
score-why-answers = 全ケース正解ですが、入力と同じフォルダにあるため、本人の出力か配布した答えかを区別できません。課題の投稿にあるコマンドを実行して作った `outputs.txt` を提出してもらってください。
score-why-other-tests = 別のテストに対する出力です。
score-why-which-tests = どのフォルダがテストなのかわかりません。`tests` という名前でいちばん上の階層に置くか、`tests` オプションで指定してください。
score-why-names = 空か、名前がテストと合わないため、どのケースの出力なのかわかりません。採点できるのは、`/make-tests` の投稿にあるコマンドで作った `outputs.txt` か、テストと同じ名前の出力をまとめたzipです。
score-why-unpaired = この名前のテストはありません。
score-why-tests = 採点に使ったテストケースです。
score-why-copy = 配布された答えと同じ内容です。
score-why-input = 使わなかった入力です。
score-why-source = ソースコードです。実行するには `masume judge` を使います。
score-why-file = 入力でも出力でもないファイルです。
