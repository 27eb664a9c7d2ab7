# Each cause has a short sentence, and advice.

## Reading

score-cause-sizes-swapped = HとWを取り違えています
score-advice-sizes-swapped = 1行目は `H W N` の順です。先にあるHが段の数なので、カードはH行、1行にW枚ずつ読み込んでください。
score-cause-lines-misread = カードの行を読む回数が違います
score-advice-lines-misread = `H W N` のあとのカードは、ちょうどH行です。読み込むループの始まりと終わりを確認してください。
score-cause-characters = 場の行を1文字ずつ読んでいます
score-advice-characters = 各行は空白で区切って読んでください。カードの数字は2桁のこともあります。
score-cause-keeps-newline = 右端のカードに改行文字が残っています
score-advice-keeps-newline = そのため、ほかの列のカードと等しくなりません。行を区切る前に改行を取り除くか、数値に変換してください。
score-cause-one-row = 場の1段分しか覚えていません
score-advice-one-row = `[[0] * W] * H` のようにすべての段が同じ配列を指しているか、前の段を上書きしています。段ごとに新しい配列を作ってください。
score-cause-table-incomplete = 場の一部の段か列を読み落としています
score-advice-table-incomplete = 場を読み込むループの範囲を確認してください。H段、各段W枚です。

## Indexing

score-cause-order = 手の4つの数を違う順に読んでいます
score-advice-order = 手は `a b A B` で、1枚目の段と列、2枚目の段と列の順です。
score-cause-swaps = 段（行）と列を取り違えています
score-advice-swaps = `a b` は、aが上から何番目の行か、bが左から何番目の列かを表します。配列は `[行][列]` の順に指定してください。
score-cause-from-zero = 位置が1から始まることを忘れています
score-advice-from-zero = 入力の段と列は1から、配列は0から数えます。手の4つの数からそれぞれ1を引いてください。
score-cause-partly-from-zero = a b A Bの一部からしか1を引いていません
score-advice-partly-from-zero = 入力の位置は1から始まるので、4つすべてから1を引く必要があります。
score-cause-wrong-offset = カードの位置が1つか2つずれています
score-advice-wrong-offset = 位置から1を引くのは1回だけです。場を添字1から入れている場合は、引く必要はありません。
score-cause-wrong-variable = `a b A B` のどれかを書き間違えています
score-advice-wrong-variable = カードを比べる式の変数を確認してください。1枚目は `a b`、2枚目は `A B` です。
score-cause-flat-index = 1次元配列での位置の計算が違います
score-advice-flat-index = 段と列を0から数えると、位置は「段 × W + 列」です。

## Comparing

score-cause-never-matches = ペアを1組も数えていません
score-advice-never-matches = まずカードの比較を確認してください。Javaの文字列は `equals` で比べます。また、文字列と数値は等しくなりません。次に、手のループが実行されているかを確認してください。
score-cause-always-matches = どの手も当たりと判定しています
score-advice-always-matches = 同じカードどうしを比べていないか、`==` を `=` と書いていないか、場を正しく保存できているかを確認してください。
score-cause-inverted = 当たりとはずれの判定が逆です
score-advice-inverted = 数字が等しいときが当たりです。`==` と `!=`、または分岐の中身を入れ替えてください。
score-cause-first-digit = カードの数字の1文字目だけを比べています
score-advice-first-digit = 数字は13まであり、1と12は別のカードです。数全体を比べてください。
score-cause-two-digits = 10以上のカードをペアと判定できていません
score-advice-two-digits = 2枚のカードは `==` で比べてください。Pythonの `is` では、`'12'` のような文字列を正しく比べられません。
score-cause-rank-once = 同じ数字のペアを1回しか数えていません
score-advice-rank-once = 同じ数字のカードが4枚あれば、ペアは2組できます。どちらも数えてください。
score-cause-clears-wrong-card = 取ったカードとは別のカードを消しています
score-advice-clears-wrong-card = ペアを消す処理の添字を確認してください。取ったカードが再びめくられることはないので、消さなくてもかまいません。
score-cause-clears-misses = はずれたカードも場から消しています
score-advice-clears-misses = はずれた2枚は場に残ります。
score-cause-removes-cards = 取ったカードを配列から削除しています
score-advice-removes-cards = 削除すると、ほかのカードの位置がずれます。場の配列はそのままにしてください。

## Crediting

score-cause-pairs = 枚数ではなくペアの数を数えています
score-advice-pairs = 1回当てると2枚取れるので、2を足してください。
score-cause-wrong-amount = 当てたときに足す枚数が違います
score-advice-wrong-amount = 1回当てるごとに2を1回だけ足し、その合計をそのまま出力してください。
score-cause-adds-rank = 枚数ではなくカードの数字を足しています
score-advice-adds-rank = カードの数字に関係なく、当てたら2を足してください。
score-cause-sets = 枚数に2を足さず、2を代入しています
score-advice-sets = `= 2` ではなく `+= 2` にしてください。
score-cause-joins-text = 足し算ではなく文字列の連結になっています
score-advice-joins-text = 枚数か2が文字列になっています。どちらも数値にしてください。
score-cause-unset = 枚数を0で初期化していません
score-advice-unset = 最初の手の前に、枚数の配列をすべて0にしてください。
score-cause-shared-total = 累計を各プレイヤーの枚数に入れています
score-advice-shared-total = 同じカードを重ねて数えているか、前の人の枚数を引き継いでいます。当てた人にだけ2を足してください。
score-cause-forgets-turns = 前の手番で取った枚数が消えています
score-advice-forgets-turns = 手番が変わるときに、枚数を0に戻したり上書きしたりしています。枚数には足すだけにしてください。
score-cause-resets-counts = 1手ごとに枚数を0に戻しています
score-advice-resets-counts = 最後のペアの分しか残っていません。枚数のリストは、手のループに入る前に1回だけ作ってください。
score-cause-drops-last-turn = 最後の手番で取った枚数が入っていません
score-advice-drops-last-turn = はずれたときにまとめて足すと、最後の手番の分が足されません。当てるたびに足してください。
score-cause-scores-misses = はずれたときにも枚数を変えています
score-advice-scores-misses = はずれたときは手番が移るだけです。足し算がどの分岐に入っているかを確認してください。
score-cause-one-ahead = 枚数が次のプレイヤーに入っています
score-advice-one-ahead = プレイヤー2から始めているか、次の人に足しています。0から始まる配列では、プレイヤー1の添字は0です。
score-cause-one-behind = 枚数が1つ前のプレイヤーに入っています
score-advice-one-behind = プレイヤー1より前から始めているか、すでに0から数えている番号からさらに1を引いています。
score-cause-counts-sized-wrong = 枚数の配列の長さか、出力する行数が違います
score-advice-counts-sized-wrong = どちらも人数のNに合わせてください。Nは1行目の3つ目の数です。

## Passing the turn

score-cause-always-passes = 当てたあとも次の人に交代しています
score-advice-always-passes = 当てた人は続けてめくります。交代するのは、はずれたときだけです。
score-cause-never-passes = すべてのカードがプレイヤー1に入っています
score-advice-never-passes = はずれたら次の人の番です。そこで交代しているか、ループの中で最初の人に戻していないかを確認してください。問題がなければ、はずれをペアと判定していないかも確認してください。
score-cause-passes-on-match = はずれたときではなく、当てたときに交代しています
score-advice-passes-on-match = 当てた人は続けてめくり、はずれたら交代します。
score-cause-restarts-turn = 当てたあと、手番をプレイヤー1に戻しています
score-advice-restarts-turn = 当てた人は続けてめくります。手番はそのままにしてください。
score-cause-modulo-from-one = 1から数える番号に `(p + 1) % N` を使っています
score-advice-modulo-from-one = この式では、プレイヤーNの番が0になります。`p % N + 1` にするか、番号を0から数えてください。
score-cause-wraps-to-second = 最後の人の次がプレイヤー2になっています
score-advice-wraps-to-second = プレイヤーNの次はプレイヤー1です。0から始まる配列では、その添字は0です。
score-cause-wraps-early = 最後の人を飛ばしてプレイヤー1に戻っています
score-advice-wraps-early = プレイヤーNにも手番があります。`>` と `>=` の違いや、`%` のあとの数を確認してください。
score-cause-wraps-late = 存在しないプレイヤーに手番が回っています
score-advice-wraps-late = プレイヤーNと1の間に、0番かN+1番の手番が入っています。`>` と `>=` の違いや、`%` のあとの数を確認してください。
score-cause-never-wraps = 最後の人の次にプレイヤー1へ戻っていません
score-advice-never-wraps = プレイヤーNの次はプレイヤー1です。`p + 1 % N` と書いている場合は、`(p + 1) % N` のように括弧が必要です。
score-cause-stays-on-last = 手番が最後の人で止まっています
score-advice-stays-on-last = 最後の人がはずしたら、次はプレイヤー1です。プレイヤー1に戻す行で、`=` を `==` と書いていないかなどを確認してください。
score-cause-stays-on-second = 最初にはずれたあと、プレイヤー2のままです
score-advice-stays-on-second = 番号に1を足さず、代入しています。`+= 1` が `= 1` や `=+ 1` になっていないか確認してください。
score-cause-two-players = プレイヤーを2人と決めつけています
score-advice-two-players = 人数はNで、2～10人です。
score-cause-wraps-at-other = N以外の数で手番を一周させています
score-advice-wraps-at-other = H、W、または固定の数を使っています。人数Nは1行目の3つ目の数です。
score-cause-divides = 手番をNで割った商で求めています
score-advice-divides = `/` や `//` ではなく、余りを求める `%` を使ってください。
score-cause-backwards = 手番を逆の順に回しています
score-advice-backwards = はずれたら次の人の番です。プレイヤーの番号から1を引かず、1を足してください。
score-cause-skips-a-player = 交代のたびに1人飛ばしています
score-advice-skips-a-player = 1回の交代で2人分進んでいます。番号を1から数える場合、次の人は `p % N + 1` です。

## How many moves

score-cause-drops-last = 最後の1手を処理していません
score-advice-drops-last = ループがL−1回で終わっています。ループの始まりと終わりの値を確認してください。
score-cause-drops-first = 最初の1手を処理していません
score-advice-drops-first = ループの始まりが1つ遅いか、1行を読み捨てています。
score-cause-extra-move = 手を1つ多く読んでいます
score-advice-extra-move = 手はちょうどL個です。`<` を `<=` と書いていないか確認してください。
score-cause-wrong-length = 処理する手の数が違います
score-advice-wrong-length = ループはL回です。Lは場の次の行にある数で、N・H・Wではありません。
score-cause-stops-early = 最後の手の前にループを抜けています
score-advice-stops-early = 当たりやはずれのあとに `break` や `return` がないか確認してください。
score-cause-one-move = 1つの手しか見ていません
score-advice-one-move = 手の読み込みとカードの比較は、どちらもループの中に入れてください。インデントや波括弧を確認しましょう。

## Printing

score-cause-missing-first = プレイヤー1の行がありません
score-advice-missing-first = ほかの行は合っています。出力のループを1つ前から始めてください。
score-cause-missing-last = 最後のプレイヤーの行がありません
score-advice-missing-last = ほかの行は合っています。あと1行出力してください。
score-cause-shifted-up = プレイヤー2の枚数から出力しています
score-advice-shifted-up = どの枚数も1行上にずれています。添字0から入れた配列を、添字1から出力しています。
score-cause-shifted-down = 枚数が1行ずつ下にずれています
score-advice-shifted-down = 添字1から入れた枚数を添字0から出力しているため、最後の人の分が出ていません。
score-cause-sorted = 枚数を並べ替えて出力しています
score-advice-sorted = 並べ替えずに、プレイヤー1から順に出力してください。
score-cause-skips-zeros = 0枚のプレイヤーを出力していません
score-advice-skips-zeros = 0枚の人にも0を出力してください。辞書や連想配列には、最初に全員分の0を入れておきましょう。
score-cause-prints-players = 枚数ではなくプレイヤーの番号を出力しています
score-advice-prints-players = 添字や辞書のキーではなく、その値を出力してください。
score-cause-one-number = 数を1つしか出力していません
score-advice-one-number = 全員の枚数を、N行で出力してください。
score-cause-same-count = 全員に同じ枚数を出力しています
score-advice-same-count = 出力のループの添字と、枚数を1人ずつ別に数えているかを確認してください。

## Crashes

score-cause-off-array = 配列の範囲外を参照しています
score-advice-off-array = カードの位置、プレイヤーの番号、出力するループの添字を確認してください。入力の段と列は1から、配列は0から数えます。Cでは、配列の大きさが足りているか、`scanf` に `&` があるかも確認してください。
score-cause-off-table = 場の外にあるカードを見ようとしています
score-advice-off-table = カードは `table[段 - 1][列 - 1]` のように取り出します。段が先で、入力ではどちらも1から数えます。
score-cause-past-input = 入力の最後の行より先を読もうとしています
score-advice-past-input = 入力は、`H W N` が1行、カードがH行、手数Lが1行、手がL行です。各ループが読む回数と、プログラムに入力を渡せているかを確認してください。
score-cause-not-a-number = 文字列と数値を取り違えています
score-advice-not-a-number = 入力は文字列として読み込まれます。`map(int, input().split())` のように、空白で区切って1つずつ数値に変換してください。変換している場合は、Lの前に読むカードがちょうどH行になっているか確認してください。数値を文字列につなげるときは `str(count)` と書きます。
score-cause-empty-text = 空の文字列を数値に変換しようとしています
score-advice-empty-text = `nextInt()` は行末の改行を読み残すため、直後の `nextLine()` は空の文字列を返します。両方を使っている場合は、どちらかに統一してください。そうでなければ、行の区切り方を確認してください。
score-cause-wrong-line = 1行にある値の個数が想定と違います
score-advice-wrong-line = 値の個数は、1行目が3個、カードの行がW個、Lの行が1個、手の行が4個です。この順に、飛ばさず読んでいるか確認してください。
score-cause-missing-key = 辞書にないキーを参照しています
score-advice-missing-key = 枚数を辞書で数えている場合は、最初に全員分の0を入れてください。また、最後の人の次に、手番がプレイヤー1に戻っているか確認してください。
score-cause-no-such-player = 配列にいないプレイヤーに枚数を足しています
score-advice-no-such-player = 枚数の配列がN人分あるか、最後の人の次に最初の人へ戻っているかを確認してください。
score-cause-in-source = ソースコードに誤りがあります
score-advice-in-source = 未定義の名前や括弧の閉じ忘れなど、内容はエラーメッセージに書かれています。そこに書かれた行番号の行を直してください。
score-cause-full-width = コードに全角文字が混じっています
score-advice-full-width = 空白や括弧などの記号は、半角で書きます。日本語入力をオフにして打ち直してください。引用した行では、全角の空白を □ で示します。
score-cause-scanf-address = `scanf` の `&` が抜けています
score-advice-scanf-address = `scanf` には変数のアドレスを渡します。`scanf("%d", x)` ではなく `scanf("%d", &x)` と書いてください。
score-cause-opens-file = 存在しないファイルを開こうとしています
score-advice-opens-file = 入力は、キーボードから打ち込むときと同じ「標準入力」で渡されます。ファイルは開かず、`input()` や `scanf` などで読んでください。
score-cause-reads-arguments = 入力をコマンドライン引数から読もうとしています
score-advice-reads-arguments = 入力は、キーボードから打ち込むときと同じ「標準入力」で渡されます。`sys.argv` ではなく `input()` で読んでください。
score-cause-stores-outside = リストの、存在しない位置に代入しています
score-advice-stores-outside = `x[i] = …` は、すでにある値を置き換えることしかできません。`append` で追加するか、`[0] * N` のように必要な長さのリストを先に作ってください。リストの位置は0から数えます。
score-cause-map-as-list = `map` の結果をそのままリストとして使っています
score-advice-map-as-list = Pythonの `map` はリストを作りません。`list(map(int, input().split()))` と書いてください。
score-cause-joins-numbers = `join` に文字列ではなく数を渡しています
score-advice-joins-numbers = `map(str, counts)` で文字列にしてから渡すか、ループで1つずつ出力してください。
score-cause-never-started = プログラムが起動していません
score-advice-never-started = コマンドかファイルが見つかりませんでした。名前と、実行するフォルダを確認してください。
score-cause-exit-code = 0以外の終了コードで終わっています
score-advice-exit-code = 終了コードが { $found } です。正常終了は0です。CやC++では `int main` と宣言し、`return 0` で終えてください。
score-cause-other-error = エラーで止まっています
score-advice-other-error = このエラーの原因は特定できませんでした。エラーメッセージと、それが指している行から調べてください。
score-cause-crashes-printing = 枚数を出力したあとでエラーになっています
score-advice-crashes-printing = 枚数は合っています。出力のループが、最後の人より先まで進んでいるかもしれません。
score-cause-strays = 配列の範囲外を使っていて、たまたま正解しています
score-advice-strays = 別の環境では失敗することがあります。配列を大きくするか、添字を直してください。

## What is plain to see

score-cause-no-counts = 枚数を出力していません
score-advice-no-counts = 出力が空か、数が含まれていません。入力を最後まで読み込み、最後の手のあとに出力しているか確認してください。
score-cause-ignores-input = 入力を使わずに、決まった答えを出力しています
score-advice-ignores-input = 例だけでなく、どんなゲームにも答える必要があります。カードと手を標準入力から読み込み、そこから枚数を計算してください。
score-cause-prints-address = 配列の中身ではなく、配列そのものを出力しています
score-advice-prints-address = { $found } は、配列やオブジェクト全体を表す文字列です。ループで1人ずつ、枚数を1行に1つ出力してください。
score-cause-line-a-move = 1手ごとに1行を出力しています
score-advice-line-a-move = 出力は、プレイヤー1人につき1行で、全部でN行です。出力の処理が、手のループの中ではなく、そのあとにあるか確認してください。
score-cause-garbage = 枚数ではありえない値を出力しています
score-advice-garbage = { $found } と出力されています。枚数を0で初期化しているか、添字が配列の範囲内かを確認してください。C言語では、`printf` が `%d` になっていて、`&` が付いていないことも確認してください。
score-cause-other = その他の間違いがあります

## Clutter around the counts

score-cause-colour = 色を付ける制御文字が入っています
score-advice-colour = 数の前後に端末の色コードが付いています。`console.log(String(n))` のように、文字列として出力してください。
score-cause-editor-line = エディタが付けた行が入っています
score-advice-editor-line = { $found } は、プログラムではなくエディタや端末が表示した行です。除いて送ってください。
score-cause-extra-line = 出力が1行多くなっています
score-advice-extra-line = { $at }行目の { $found } を出力しないようにしてください。
score-cause-too-many-counts = 枚数を人数より多く出力しています
score-advice-too-many-counts = { $players }人に対して、{ $counts }個の枚数を出力しています。配列全体ではなく、N人分だけ出力してください。
score-cause-debug-lines = 枚数以外の行も出力しています
score-advice-debug-lines = { $found } のような、確認用の出力を消してください。枚数は、最後の手のあとに1回だけ出力します。
score-cause-prompts = 入力を促す文などを出力しています
score-advice-prompts = { $found } の文字の部分を消してください。出力するのは枚数だけです。
score-cause-labels = 枚数に説明や番号を付けて出力しています
score-advice-labels = { $found } のようにせず、各行に枚数だけを出力してください。
score-cause-whole-map = 辞書をまるごと出力しています
score-advice-whole-map = { $found } のようにせず、ループで1行に1人ずつ枚数を出力してください。
score-cause-one-line = 枚数を1行にまとめて出力しています
score-advice-one-line = 括弧やカンマを付けず、1行に1つずつ出力してください。
score-cause-no-breaks = 改行を出力していません
score-advice-no-breaks = 枚数を1つ出力するごとに改行してください。
score-cause-decimals = 小数で出力しています
score-advice-decimals = { $found } ではなく、整数で出力してください。
score-cause-spacing = 数字以外の文字が入っています
score-advice-spacing = 各行には半角の数字だけを出力してください。空白、空行、桁そろえの0、記号は不要です。

## What failing games have in common

score-contrast = 不正解のケースにだけ、「{ $trait }」という共通点があります。
score-trait-miss = はずれがある
score-trait-wrap = 手番が最後の人からプレイヤー1に戻る
score-trait-oblong = HとWが異なる
score-trait-taller = 場が縦長
score-trait-wider = 場が横長
score-trait-two-digit-rank = 2桁の数字のカードがある
score-trait-empty-handed = 1枚も取らない人がいる
score-trait-last-player-scores = 最後の人がカードを取る
score-trait-rows = { $least ->
        [13] 場が13段
       *[other] 場が{ $least }段以上
    }
score-trait-columns = { $least ->
        [13] 場が13列
       *[other] 場が{ $least }列以上
    }
score-trait-players = { $least ->
        [10] プレイヤーが10人
       *[other] プレイヤーが{ $least }人以上
    }
score-trait-moves = { $least }手以上
