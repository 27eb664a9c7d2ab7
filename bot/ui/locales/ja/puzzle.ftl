puzzle-title = パズル
puzzle-pattern = ランダム模様
puzzle-daily-title = 日替わりパズル { $date }
puzzle-progress =
    { $done }/{ $cells }マス{ $hints ->
        [0] {""}
       *[other] {" "}· ヒント{ $hints }回
    }
puzzle-done =
    { $percent }%{ $hints ->
        [0] {""}
       *[other] {" "}· ヒント{ $hints }回
    }
puzzle-join-in = 誰でも手伝えます。「遊ぶ」で自分用の操作パッドが開き、タップのたびにほかの人の手も反映されます。
puzzle-which = どのパズルを続けますか？
puzzle-own = 自分用のパズル
puzzle-shared = みんなのパズル
puzzle-practice = 順位なし

## The pad

puzzle-rules = 数字は、そのマスと周り8マスのうち塗るマス■の数で、そろうと残りに自動で✕が付きます。タップで塗り、もう一度タップで消せます。
puzzle-crossed = 数字の横の×は、そのマスを塗らない印です。
puzzle-caption =
    ボタンは{ $first }～{ $last } · { $brush ->
        [red] タップで塗る
        [black] タップで✕
       *[erase] タップで消去
    }
puzzle-hint = 💡 { $reason }緑のボタンをタップすると、そのとおりになります。
puzzle-hint-elsewhere = 💡 { $reason }緑の矢印で、そこへ移動できます。
puzzle-must-be-empty = { $cell }は塗らないマスです。
puzzle-must-be-filled = { $cell }は塗るマスです。
puzzle-too-many = ⚠️ { $cell }の{ $value }は、塗ったマスが多すぎます。
puzzle-too-few = ⚠️ { $cell }の{ $value }は、塗れるマスが足りません。近くに間違いがあります。
puzzle-cleared = すべて消しました。「戻す」で元に戻せます。
puzzle-cross-stays = { $cell }の✕は、近くの数字の塗るマスがそろっているので消えません。
puzzle-undone = 自分の手（{ $cells }）を取り消しました。
puzzle-move-gone = その手はもう残っていなかったので、何も取り消していません。
puzzle-cells =
    { $first }{ $more ->
        [0] {""}
       *[other] ほか{ $more }マス
    }
puzzle-checked = { $mistakes ->
        [0] ✅ ここまで間違いはありません。
       *[other] ⚠️ { $mistakes }マス間違っています。「ヒント」で1か所わかります。
    }
puzzle-full-but-wrong = ⚠️ 埋まりましたが不正解です。「ヒント」で間違いが1か所わかります。
puzzle-how =
    塗るマスがすべてそろえばクリアです。
    - 青い数字と丸数字（❸など）は塗ったマス、3× は塗らないマス、赤は合わない数字です。
    - ヒントで使う数字には [ ] が付きます。緑のボタンは、タップしたあとの状態を表します。
    - 「✕印」が青い間は、タップで✕を付けます。
    - 「確認」は間違いの数を教えます。ヒント1回と数えます。
    - 「入力」はマスの名前でまとめて塗ります。
puzzle-how-frame = - 矢印でオレンジの枠が動きます。枠の中のマスがボタンです。
puzzle-how-mosaic = - 「Mosaic」は、このパズルをブラウザのタッチ用の盤面で開きます。
puzzle-brush-red = 塗る
puzzle-brush-black = 塗らない
puzzle-brush-erase = 消す
puzzle-type-title = マスを入力
puzzle-type-help = マスの名前を並べます。C3-E4 で長方形も指定できます。
puzzle-sheet = 印刷用の問題とルール

## The ending

puzzle-sure = あきらめて絵を表示しますか？
puzzle-ends-for-all = 全員のパズルが終了します。
puzzle-sure-clear = 最初からやり直しますか？全員の塗ったマスが消えます。
puzzle-sure-help = ヒントか確認を使うと、今日のメダルは付きません。
puzzle-streak-goes-on = クリアすれば、連続クリアの日数には数えます。
puzzle-sure-daily = あきらめて絵を表示しますか？この日の挑戦はこれで終わりです。記録は残らず、やり直しもできず、連続記録も途切れます。
puzzle-picture = パズルの絵
puzzle-solved = 🎉 { $time }でクリア · ヒント{ $hints }回
puzzle-gave-up = あきらめました。答えはこの絵です。
puzzle-gave-up-daily = あきらめたので、この日の挑戦は終わりです。次のパズルは0時に届きます。
puzzle-other-sizes = 大きさや難易度は `/puzzle new` で選べます。
puzzle-found = { $player }：{ $cells }マス

## The daily

puzzle-announcement = { $about }。隠れた絵は全員同じで、自分だけに見える盤面で解きます。
puzzle-yesterday = 昨日の絵：
puzzle-result = ⏱️ { $time } · ヒント{ $hints }回
puzzle-medals = メダルは、ヒントも確認も使わずにクリアした、タイムの上位3人に付きます。
puzzle-late = 日付が変わったあとのクリアなので、ここでは順位に入りません。
puzzle-week = このサーバーの今週の成績（月曜から）
puzzle-days = { $days }日クリア
puzzle-streak = 🔥 { $days }日連続
puzzle-server-streak = 🔥 このサーバーは{ $days }日連続クリア
puzzle-solvers = { $count ->
        [0] まだ誰も解いていません。
       *[other] { $count }人がクリア
    }
puzzle-nobody-yet = ここではまだ誰も解いていません。

## Making

puzzle-art-title = パズルを作る
puzzle-image-label = 画像
puzzle-image-help = アイコン、絵文字、シルエットが向いています。下の欄に文字で描くこともできます。
puzzle-art-label = 文字で描いた絵
puzzle-art-help = 1行に1段、{ $most }×{ $most }まで。# と . のほか、■□、1 と 0、四角の絵文字で描けます。
puzzle-title-label = タイトル
puzzle-title-help = { $most }文字まで。解く前の人にも見えます。
puzzle-clue-count = 数字{ $count }個
puzzle-changed = { $count ->
        [0] 唯一解のパズルになりました。
       *[other] 唯一解にするため、点の付いた{ $count }マスを変えました：{ $cells }。
    }
puzzle-other-level = ご希望は{ $level }でしたが、この絵で見つかった最も近い難易度にしました。
puzzle-preview = 絵が見えるのはあなただけです。公開されるのはタイトルと数字です。
puzzle-maker = 作：{ $player }
puzzle-sure-close = このパズルを取り下げますか？ 遊んでいる途中の人のパズルも終了します。
puzzle-closed = このパズルは取り下げられました。

## Controls

puzzle-button-play = 遊ぶ
puzzle-button-undo = 戻す
puzzle-button-mark = ✕印
puzzle-button-hint = ヒント
puzzle-button-back = 盤面へ
puzzle-button-check = 確認
puzzle-button-type = 入力
puzzle-button-clear = 最初から
puzzle-button-print = 印刷
puzzle-button-give-up = あきらめる
puzzle-button-again = もう1問
puzzle-button-today = 今日のパズル
puzzle-button-board = みんなの結果
puzzle-button-share = 結果を共有
puzzle-button-publish = 公開する
puzzle-button-smaller = 小さく
puzzle-button-larger = 大きく
puzzle-button-invert = 反転
puzzle-button-touch-up = 手直し
puzzle-button-close = 取り下げ

## Refusals

puzzle-size = パズルの縦横は{ $least }～{ $most }マスにしてください。
puzzle-not-playable = ここで遊べるのは、{ $most }×{ $most }までの唯一解のパズルだけです。
puzzle-cell = { $found } はこの盤面（A1～{ $last }）のマスではありません。何も塗っていません。
puzzle-nothing-to-undo = 戻せる手がありません。
puzzle-nothing-to-resume = 解きかけの自分用のパズルも、このチャンネルのみんなのパズルもありません。`/puzzle new` で始められます。
puzzle-host-only = この操作ができるのは、パズルを始めた人かモデレーターだけです。
puzzle-maker-only = 取り下げられるのは、作った人かモデレーターだけです。
puzzle-make-again = このパズルは取り下げ済みです。改めて公開するには、`/puzzle make` で作り直してください。
puzzle-role-only = このサーバーでパズルを公開できるのは { $role } だけです。印刷はできます。
puzzle-nobody-publishes = このサーバーではパズルの公開がオフになっています。印刷はできます。
puzzle-title-too-long = タイトルは{ $most }文字までです。
puzzle-already-shared = この結果は、このチャンネルにすでに共有しています。
puzzle-over = このパズルは終了しました。
puzzle-image-or-drawing = 画像か文字で描いた絵の、どちらか一方にしてください。
puzzle-no-such-day = { $found } は { $first }～{ $last } の日付ではありません。「年-月-日」か「月/日」の形で書いてください。
puzzle-being-played = このパズルの盤面は、すでにここにあります：{ $link }
