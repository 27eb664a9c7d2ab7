grid-file-or-text = ファイルの添付と問題の入力は、どちらか一方にしてください。
grid-needs-images = 画像を読むには追加機能 `images` が必要ですが、ここには入っていません。運営者がMasumeのフォルダで `pip install ".[images]"` を実行すると使えます。それまでは `.3./.3./.3.` のように文字で送ってください。
grid-none-yet = 対象になる盤面がまだありません。先に問題を送ってください。
grid-no-such-page = { $found } というページはありません。1から{ $pages }までの数を入力してください。
grid-one-source = `puzzle`、`file`、「`rows`・`columns`・`clue`」のどれか1つだけを指定してください。

## Answers

grid-status-unique = 解は1つだけです（唯一解と証明済み）
grid-status-in-doubt = 読み取りどおりなら解は1つ
grid-status-part = 大きな盤面の一部です
grid-status-stranger = 別のパズルかもしれません
grid-stranger = 読み取った数字は、少し直しただけでは解が1つになりません。数独やマインスイーパーなど別のパズルの画像か、読み取りの誤りかもしれません。
grid-status-multiple = 解が複数あります
grid-status-none = 解がありません
grid-status-timeout = 時間切れです
grid-rule = { $rows }×{ $columns }。数字は、そのマスを含む3×3の中で塗るマスの数です。
grid-rule-all = { $rows }×{ $columns }。どのマスも、自分を含む3×3の中に赤がちょうど{ $clue }個あります。
grid-looking = { $status ->
        [none] 写し間違いを探しています…
       *[multiple] 解を数え、写し間違いを探しています…
    }
grid-solution-number = 解{ $number }
grid-settled-so-far = { $cells }マスのうち{ $known }マスまで確定しました。
grid-one-found = 解は1つ見つかりましたが、唯一かどうかは証明できませんでした。
grid-clue-at = { $cell }の{ $value }
grid-clash = { $count ->
        [1] { $clues }は、まわりのマスが足りないため満たせません。
       *[other] 次の{ $count }個の数字が矛盾しています：{ $clues }。どれか1つを除けば、残りは満たせます。
    }
grid-clash-partial = 矛盾は次の{ $count }個の数字の中にあります（時間切れで絞り込みは途中です）：{ $clues }。
grid-count-exact = 解はちょうど{ $count }通りです。
grid-count-over = 解は{ $count }通り以上あります（ここで数えるのをやめました）。
grid-count-partial = 解は{ $count }通り以上あります（数えている途中で時間切れになりました）。
grid-unsettled = 確定しないマス（{ $count }個）：{ $cells }。
grid-unsettled-partial = 確定しないマス（時間切れのため、少なくとも{ $count }個）：{ $cells }。
grid-fix = { $cell } { $old }→{ $new }
grid-fixes = { $count ->
        [1] 写し間違いかも？ こう直すと唯一解になります：{ $fixes }。
       *[other] 写し間違いかも？ どれか1つを直すと唯一解になります：{ $fixes }。
    }
grid-fixes-partial = 時間切れのため、写し間違いを最後まで探せませんでした。
grid-picture = { $first }から{ $last }までの盤面。{ $filled }が{ $filled_cells }個、{ $empty }が{ $empty_cells }個
grid-legend-steps = 数字は使った手がかり、{ $new_filled } { $new_empty } は新しく決まったマスです。
grid-legend-steps-picture = 枠付きの数字から、丸付きのマスが決まります。
grid-legend-trouble = { $trouble } は誤りや矛盾のある場所です。
grid-legend-trouble-picture = ひし形は誤りや矛盾のある場所です。
grid-legend-unsettled = { $unsettled } は確定しないマスです。
grid-legend-unsettled-picture = 斜線は確定しないマスです。
grid-legend-doubtful-picture = オレンジの枠は、読み取りに自信のないマスです。
grid-legend-colours = { $filled } は塗るマス、{ $empty } は塗らないマスです。
grid-legend-theme = { $filled } は赤を表します。

## Pictures

grid-verdict = { $verdict ->
        [unique] 解は1つだけです。
        [in-doubt] 数字を正しく読み取れていることが前提です。
        [part] 写っている範囲で確定するマスだけを示します。全体を送った場合は、端の段か列を読み落とした可能性があります。
       *[multiple] 解が複数あるため、どの解でも成り立つことだけを示します。
    }
grid-cut-off = 盤面が途中で切れているため、写っている範囲で確定するマスだけを示します。答えが必要なら全体を送ってください。
grid-cut-off-maybe = 送ったのが全体でない場合は、**盤面の一部**を押すと、この範囲で使えるヒントが出ます。
grid-next-title = 次の一手
grid-wrong-title = 先に直すマスがあります

## Steps and hints

grid-and = 。
grid-red = 赤
grid-black = 黒
grid-filled = 塗るマス
grid-not-filled = 塗らないマス
grid-are =
    { $cells }は{ $count ->
       *[other] { $colour ->
            [red] 赤です
            [black] 黒です
            [filled] 塗ります
           *[empty] 塗りません
        }
    }
grid-step-needs-all = { $clue }は、残りをすべて塗らないと{ $value }個に届きません。よって{ $result }。
grid-step-has-all = { $value ->
        [0] { $clue }のまわりに{ $filled }はありません
       *[other] { $clue }のまわりには、もう{ $filled }がそろっています
    }。よって{ $result }。
grid-step-two = { $first }はあと{ $more }個、{ $second }はあと{ $fewer }個の{ $filled }が必要です。{ $extra ->
        [0] { $first }の残りはすべて共通部分にあるので、そこだけで{ $second }も満たされます
       *[other] 共通部分には{ $filled }が{ $fewer }個までしか入らないので、{ $first }の側だけのマスはすべて塗ります
    }。よって{ $result }。
grid-step-trial = { $cell }が{ $supposed }だとすると、{ $clues }が矛盾します。よって{ $result }。
grid-steps-title = 解き方 · { $page }/{ $pages }ページ
grid-steps-from-progress = あなたの途中経過の続きから始めます。
grid-rubbed-out = { $cells }は{ $count ->
       *[other] 色が間違っているので、先に消してください。
    }
grid-near-title = { $cell }の近く · { $step }/{ $steps }手目
grid-near-marked = { $cell }は記入済みなので、いちばん近い未定のマス{ $nearest }を目指します。
grid-near-known = ここまでの手から、{ $known }。
grid-near-later = { $cell }は{ $steps ->
       *[other] { $steps }手後
    }に、{ $clues }から決まります。
grid-near-open = この盤面の数字だけでは、{ $cell }は決まりません。
grid-settled-title = この範囲で決まるマス
grid-steps-solved = これですべてのマスが決まりました。
grid-steps-open = これ以上は決まりません。残りは{ $cells }マスです。
grid-steps-partial = ここで時間切れになりました。残りは{ $cells }マスです。
grid-level = { $level ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
grid-grade = 難易度：{ $level ->
        [easy] 初級（数字1つずつで解けます）
        [medium] 中級（数字2つの比較が必要です）
       *[hard] 上級（仮定が必要です）
    }
grid-hint-title = ヒント{ $number }
grid-wrong-cell = { $cell }の色が間違っています。{ $colour }ではありません。
grid-hint-done = すべてのマスが正しく埋まっています。
grid-hint-finished = 完成です。{ $filled }はすべての数字と合っていて、残りはすべて{ $empty }です。
grid-hint-stuck = この盤面の数字だけでは、これ以上決まりません。大きな盤面の一部なら、もう少し広い範囲を送ってください。
grid-hint-timeout = 時間内に次の一手が見つかりませんでした。気になる場所の数段だけを、`切れ目: 上 下` のような行を添えて送ってみてください。
grid-side = { $side ->
        [top] 上
        [bottom] 下
        [left] 左
       *[right] 右
    }
grid-fragment = 盤面の一部です（切れ目：{ $sides }）。マスの名前はこの範囲の中で数えます。

## Controls

grid-button-hint = ヒント
grid-button-next-hint = 次のヒント
grid-button-more = メニュー
grid-button-mosaic = Mosaic
grid-menu-title = この盤面でできること
grid-sides = 切れている辺を選ぶ
grid-side-cut = { $side }が切れている
grid-button-near = 場所を指定
grid-button-jump = ページ指定
grid-button-fix = マスを直す
grid-button-part = 盤面の一部
grid-button-whole = これで全体
grid-button-steps = 解き方
grid-button-harder = 次の難所
grid-button-reveal = 答えを見る
grid-button-edit = 編集
grid-button-own = 手持ちのパズルを解く
grid-button-image = 画像
grid-button-emoji = 絵文字
grid-button-play = 遊ぶ
grid-edit-file = この盤面は入力欄に収まりません。**マスを直す**を使うか、このファイルを編集して `/solve-grid file:` で送ってください。
grid-form-title = 盤面を解く
grid-form-label = 問題
grid-form-help = 1行に1段ずつ。数字のないマスは「.」にします。
grid-form-more = ヒントがほしいときは、問題の下に途中経過（塗るマスは `#`、塗らないマスは `x`、未定は「.」）を書きます。一部だけ送るときは `切れ目: 上 左` のような行を加えます。
grid-form-file = 画像またはファイル
grid-form-file-help = スクリーンショット、写真、テキストファイル。下の欄に入力してもかまいません。
grid-fix-label = 直すマス
grid-fix-help = C4=7 で数字を入れ、C4=. で消します。まとめて指定できます。
grid-fix-confirm = 読み取りに自信のないマスです。違うものを直してください。残りは確認済みになります。
grid-fix-more = 途中経過は `C4=塗る`・`C4=塗らない`・`C4=未定` のように書きます。
grid-near-form = 場所を指定してヒント
grid-near-label = どのマスで詰まりましたか？
grid-near-help = 列のアルファベットと段の番号です。
grid-jump-label = ページ
grid-jump-help = 1から{ $pages }まで。
