grid-size = { $rows }×{ $columns }の盤面は扱えません。縦横とも1～{ $limit }マスにしてください。
grid-too-long = 行数が多すぎます。盤面は縦横とも{ $limit }マスまでです。
grid-size-only = { $found } はサイズだけで、問題の数字がありません。全マス同じ数字の盤面は、`rows` と `columns` で指定してください。
grid-several = ここから2つ目の問題が始まっています。1問ずつ送ってください。
grid-brackets = かっこの対応が取れていません。途中で切れていませんか？
grid-too-deep = かっこの入れ子が深すぎます。盤面は行のリスト1つで書いてください。
grid-outside-list = この行は段のようですが、ほかの段を囲むかっこの外にあります。
grid-underline-or-row = この「-」の行が見出しの下線なのか、数字のない段なのか判断できません。見出しを消すか、数字のないマスを「.」で書いてください。
grid-empty = 盤面が見つかりません。1行に1段ずつ、数字のないマスは「.」で書いてください。例：`.3./.3./.3.`
grid-cell = { $found } は数字（0～9）でも、数字のないマスの記号（「.」など）でもありません。
grid-clue = { $found } は大きすぎます。数字は0～9です。区切りが抜けていませんか？
grid-ragged = { $row }段目は{ $cells }マスですが、ほかの段は{ $expected }マスです。
grid-spaces = どの空白がマスを表すのか判断できません。数字のないマスは「.」で書いてください。
grid-mixed-marks = 数字のないマスらしい記号が2種類（{ $found }）あります。数字のないマスは「.」にそろえ、途中経過は空行のあとの2つ目の盤面に書いてください。
grid-size-line = { $found } はサイズのようですが、盤面は{ $rows }段×{ $columns }列です。
grid-size-or-row = { $found } がサイズなのか1段目なのか判断できません。この行を消すか、各段を空白なしで書いてください。
grid-progress = 途中経過は、問題と同じ{ $rows }段×{ $columns }列で書いてください。手をつけた最後の段まででもかまいません。
grid-progress-cell = 途中経過の { $found } の意味が判断できません。塗るマスは `■`、塗らないマスは `□`、未定は「.」で書いてください。`#` と `x`、`B` と `W`、`R` と `B` の組も使えます。
grid-cut = { $found } は辺の名前ではありません。例：`切れ目: 上 左`
grid-json = { $comma ->
        [1] JSONでは、閉じかっこの直前にカンマを置けません。そのカンマを消してください。
       *[other] JSONのようですが、正しいJSONではありません。
    }
grid-json-key = JSONのどのリストが問題の数字なのか判断できません。各段のリストを1つの `rows` に入れてください。
grid-seed-only = これは乱数シードで、数字の情報を含みません。`3x3:d9d` のようなコロン入りのゲームIDを送ってください。
grid-id-character = { $found } はMosaicのゲームIDに使えない文字です。
grid-id-length = ゲームIDは{ $cells }マス分ですが、サイズからは{ $expected }マス必要です。途中で切れていませんか？
grid-other-game = Mosaicではなく { $found } の問題です。
grid-save-file = セーブファイルの `PARAMS` と `DESC` が読み取れません。
grid-link = この種類のリンクは読み取れません。問題のスクリーンショットを送ってください。
grid-id-size = サイズのないゲームIDのようです。`3x3:d9d` のように、先頭に横と縦のマス数を付けてください。
grid-unread = { $found } など、読み取れない部分が盤面より多くあります。盤面だけを、数字のないマスは「.」にして送ってください。
grid-title = { $count ->
        [1] { $found } は見出しとして読み飛ばしました。
       *[other] { $found } から{ $last }行目までのうち、{ $count }行を読み飛ばしました。
    }
grid-row-in-words = { $found } を読み、まわりの文字は読み飛ばしました。
grid-empty-edge = 端の空欄もマスとして数え、{ $rows }×{ $columns }の盤面として読みました。
grid-labels = 端に並んだ連番は、問題の数字ではなく見出しとして読みました。
grid-gap = この行の上の空行は無視し、{ $rows }段の1つの盤面として読みました。
grid-solution = ここから{ $last }行目までは、解答として読み飛ばしました。
grid-other-lists = 問題の数字ではなさそうなリスト{ $count }個（{ $found }）は読み飛ばしました。
grid-square = 1つの長いリストを、{ $rows }×{ $rows }の正方形の盤面として読みました。
grid-triples = 数字3つずつを、盤面の1段として読みました。「行・列・数字」の組なら、数字のないマスを「.」にした盤面で送ってください。
grid-progress-rows = ここからの{ $rows }段を、いちばん上の段からの途中経過として読みました。
grid-marks-filled = { $found } は塗るマスとして読みました。
grid-marks-empty = { $found } は塗らないマスとして読みました。
grid-save-move = { $found } は盤面内のタップでもドラッグでもないため、その手前までの操作を読みました。
grid-inverted = 記入済みの{ $count }マスは、塗る・塗らないを逆にしたときだけ正しいため、入れ替えました。
grid-no-such-cell = { $found } というマスはありません。この盤面はA1から{ $last }までです。
grid-correction = { $found } は訂正として読めません。数字は `C4=7`、数字なしは `C4=.`、途中経過は `C4=塗る`・`C4=塗らない`・`C4=未定` のように書きます。
