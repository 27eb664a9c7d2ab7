grid-file-or-text = ファイルの添付と問題の入力は、どちらか一方にしてください。
grid-needs-images = ここでは画像を読めません。`.3./.3./.3.` のように文字で送ってください。運営者がMasumeのフォルダで `pip install ".[images]"` を実行すると、画像も読めるようになります。
grid-none-yet = まだ問題を受け取っていません。先に `/solve-grid` で問題を送ってください。
grid-one-source = 問題が2つ以上指定されています。`puzzle`、`file`、「`rows`・`columns`・`clue`」のどれか1つにしてください。
grid-hint-timeout = 時間内に次の一手が見つかりませんでした。行き詰まっているあたりだけを送ってみてください。

## Answers

grid-status-unique = 答えは1つだけです
grid-status-in-doubt = 読み取りが正しければ、答えは1つです
grid-status-part = 大きな盤面の一部です
grid-status-not-mosaic = 別のパズルかもしれません
grid-not-mosaic = 読み取った数字は、下のルールとほとんど合いません。数独やマインスイーパーなど別のパズルか、読み間違いかもしれません。
grid-status-multiple = 答えが複数あります
grid-status-none = 答えがありません
grid-status-timeout = 時間内に解けませんでした
grid-rule = 縦{ $rows }×横{ $columns }の盤面です。数字は、そのマスを中心とする3×3の中で塗るマスの数です。
grid-rule-all = 縦{ $rows }×横{ $columns }の盤面です。どのマスを中心に3×3を見ても、赤がちょうど{ $clue }個あります。
grid-original-source = 2005年2月5日の朝日新聞に掲載された問題です。
grid-looking = { $status ->
        [none] 写し間違いを探しています…
       *[multiple] 答えを数えて、写し間違いを探しています…
    }
grid-solution-number = 答え{ $number }
grid-settled-so-far = { $cells }マスのうち{ $known }マスまで決まりました。
grid-one-found = 答えは1つ見つかりましたが、ほかにないかは確かめられませんでした。
grid-clue-at = { $cell }の{ $value }
grid-clash = { $count ->
        [1] { $clues }は、まわりのマスを全部塗っても届きません。
       *[other] 次の{ $count }個の数字は、同時には成り立ちません：{ $clues }。元の問題と見比べてください。
    }
grid-clash-partial = 次の{ $count }個の数字のどれかが間違っています。時間切れのため、これ以上は絞れませんでした：{ $clues }。
grid-count-exact = 答えはちょうど{ $count }通りです。
grid-count-over = 答えは{ $count }通り以上あります（ここで数えるのをやめました）。
grid-count-partial = 答えは{ $count }通り以上あります（数えている途中で時間切れになりました）。
grid-unsettled = 次の{ $count }マスは、どちらにもなりえます：{ $cells }。
grid-unsettled-partial = 少なくとも次の{ $count }マスは、どちらにもなりえます：{ $cells }。
grid-fix = { $cell }を{ $old }から{ $new }に
grid-fixes = { $count ->
        [1] **写し間違いかもしれません**。{ $fixes }直すと、答えが1つに決まります。
       *[other] **写し間違いかもしれません**。次のどれか1つを直すと、答えが1つに決まります：{ $fixes }。
    }
grid-fixes-partial = 時間切れのため、写し間違いを最後まで探せませんでした。
grid-cut-off-maybe = 盤面の一部だけを送った場合は、「一部だけです」を押すとヒントが出ます。
grid-side = { $side ->
        [top] 上
        [bottom] 下
        [left] 左
       *[right] 右
    }
grid-fragment = { $count ->
        [4] 盤面の一部だけかもしれません。
       *[other] 盤面は{ $sides }に続いているかもしれません。
    }
grid-hints-followed = ヒント{ $hints }個分を書き込んだあとの盤面です。

## Drawings

grid-picture = { $first }から{ $last }までの盤面。{ $filled }が{ $filled_cells }個、{ $empty }が{ $empty_cells }個
grid-legend-colours = { $drawing ->
        [emoji] { $filled }は塗るマス、{ $empty }は塗らないマスです。
       *[picture] { $scheme ->
                [crosses] 黒は塗るマス、✕は塗らないマスです。
                [solution] 黒は塗るマス、白は塗らないマスです。
                [colour-blind] 黄色は塗るマス、黒は塗らないマスです。
               *[standard] 赤は塗るマス、黒は塗らないマスです。
            }
    }
grid-legend-theme = { $drawing ->
        [emoji] { $filled }
       *[picture] 黄色
    }は赤を表します。
grid-legend-open = { $drawing ->
        [emoji] { $open }
       *[picture] 白
    }は未記入です。
grid-legend-tints = ほかの色は、各数字の未記入のマスです。
grid-legend-map = 下の小さな図の枠が、盤面全体での位置です。
grid-legend-shared = { $drawing ->
        [emoji] 丸は2つの数字の重なりです。
       *[picture] 2色のマスは、2つの数字の重なりです。
    }
grid-legend-supposed = { $drawing ->
        [emoji] 色つきの四角は、仮に決めたあとで決まっていくマスです。
       *[picture] 色つきのマスの小さな■や✕は、仮の記入です。
    }
grid-legend-new = { $drawing ->
        [emoji] { $new_filled }と{ $new_empty }
       *[picture] 丸
    }は、新しく決まったマスです。
grid-legend-trouble = { $drawing ->
        [emoji] { $trouble }
       *[picture] オレンジのひし形
    }は、見直す場所です。
grid-legend-unsettled = { $drawing ->
        [emoji] { $unsettled }
       *[picture] しま模様
    }は、どちらにもなりえるマスです。
grid-legend-tried = { $drawing ->
        [emoji] { $unsettled }
       *[picture] しま模様
    }は、仮に決めてみるマスです。
grid-legend-hidden = { $cells }は、数字のマス自体も{ $colour }です。
grid-legend-doubtful = オレンジの枠は、読み間違えたかもしれないマスです。
grid-legend-outside = 灰色のしま模様は、送られた範囲の外です。

## Steps

grid-and = 、
grid-space = { "" }
grid-red = 赤
grid-black = 黒
grid-filled = 塗るマス
grid-not-filled = 塗らないマス
grid-steps-title = 解き方 { $page }/{ $pages }ページ
grid-near-title = { $cell }が決まるまで { $page }/{ $pages }手目
grid-left-out-wrong = 記入が間違っているマスが{ $count }個あるので、消してから始めます：{ $cells }。
grid-left-out-among = { $cells }の{ $count }マスのうち、少なくとも1つが間違っています。どれかは決められないので、すべて消してから始めます。
grid-near-marked = { $cell }は記入済みなので、いちばん近い未記入のマス{ $nearest }までの手順を示します。
grid-near-open = ここにある数字だけでは、{ $cell }は決まりません。
grid-settled-title = この範囲で決まるマス
grid-settled-on-marks = ⚠️ あなたの記入をもとにしています。見切れている辺の近くの記入は、正しいかどうか確かめられません。
grid-steps-solved = これですべてのマスが決まりました。
grid-steps-open = これ以上は決まりません。残りは{ $cells }マスです。
grid-steps-partial = ここで時間切れになりました。残りは{ $cells }マスです。
grid-level = { $level ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
grid-grade = この問題は{ $level ->
        [easy] 初級です。数字を1つずつ見れば解けます。
        [medium] 中級です。2つの数字を合わせて考える場面があります。
       *[hard] 上級です。3つ以上の数字を合わせて考える場面があります。
    }

## Controls

grid-button-hint = ヒント
grid-button-next-hint = 次のヒント
grid-button-why-wrong = 理由を見る
grid-button-more = メニュー
grid-button-mosaic = ブラウザで遊ぶ
grid-sides = 見切れている辺を選ぶ
grid-side-cut = { $side }に続きがある
grid-button-near = マスを選んでヒント
grid-button-fix = マスを直す
grid-button-cut = 一部だけです
grid-button-whole = これで全体です
grid-button-steps = 解き方
grid-button-harder = 難しい手まで進む
grid-button-reveal = 答え
grid-button-edit = 文字で編集
grid-button-own = 手持ちのパズルを解く
grid-button-image = 画像で見る
grid-button-emoji = 絵文字で見る
grid-button-play = 遊ぶ
grid-edit-file = この盤面は大きすぎて、ここでは編集できません。**マスを直す**を使うか、このファイルを編集して `/solve-grid` で送ってください。
grid-modal-title = 盤面を解く
grid-modal-label = 問題
grid-modal-help = 1行に1段ずつ入力します。数字のないマスは「.」にします。
grid-modal-more = ヒントがほしいときは、問題の下に途中経過（塗るマスは `#`、塗らないマスは `x`、未記入は「.」）を書きます。盤面の一部だけを送るときは、続きがある側を `切れ目: 上 左` のように書き添えます。
grid-modal-file = 画像またはファイル
grid-modal-file-help = スクリーンショット、写真、テキストファイル。下の欄に入力してもかまいません。
grid-fix-label = 直すマス
grid-fix-help = C4=7 で数字を入れ、C4=. で消します。まとめて指定できます。
grid-fix-confirm = 読み間違えたかもしれないマスです。違うものを直して送信してください。
grid-fix-more = 記入を変えるには、`C4=塗る`・`C4=塗らない`・`C4=未定` のように書きます。
grid-near-modal = マスを選んでヒント
grid-near-label = どのマスで行き詰まりましたか？
grid-near-help = 列のアルファベットと段の番号です。
