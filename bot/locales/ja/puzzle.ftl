puzzle-title = パズル
puzzle-daily-title = 今日のパズル { $date }
puzzle-how = 数字は、そのマスを含む3×3の中の赤マスの数です。赤がそろった数字や、残りがすべて赤になる数字は、まわりをまとめて塗れます。済んだ数字は薄くなり、矛盾した数字にはひし形が付きます。
puzzle-progress = { $done }/{ $cells }マス · ヒント{ $hints }回
puzzle-checked = { $mistakes ->
        [0] ✅ ここまで間違いはありません。
       *[other] ⚠️ { $mistakes }マス間違っています。ヒントで場所がわかります。
    }
puzzle-complete = 数字のまわりを塗る
puzzle-clue-option = { $cell }（数字{ $value }）
puzzle-rows = ：{ $span }{ $count ->
       *[other] 段
    }
puzzle-paint-red = 赤く塗る
puzzle-paint-black = 黒く塗る
puzzle-paint-erase = 消す
puzzle-brush-red = 赤
puzzle-brush-black = 黒
puzzle-brush-both = 塗る
puzzle-brush-erase = 消す
puzzle-button-type = 入力
puzzle-button-undo = 戻す
puzzle-button-hint = ヒント
puzzle-button-apply = そのとおり塗る
puzzle-button-check = 確認
puzzle-button-give-up = あきらめる
puzzle-button-again = もう1問
puzzle-button-today = 今日のパズル
puzzle-button-board = みんなの結果
puzzle-button-share = 結果を共有
puzzle-type-title = マスを塗る
puzzle-type-help = マスの名前を並べます。C3-E4 で長方形も指定できます。
puzzle-sure = あきらめて答えを表示しますか？
puzzle-solved = 🎉 { $time }でクリア · ヒント{ $hints }回
puzzle-gave-up = あきらめたので、盤面に答えを表示しています。
puzzle-found = { $player }：{ $cells }マス
puzzle-announcement = { $size } · { $level }。全員同じ問題を、自分だけの盤面で解きます。
puzzle-result = ⏱️ { $time } · ヒント{ $hints }回
puzzle-streak = 🔥 { $days }日連続
puzzle-nobody-yet = ここではまだ誰も解いていません。

## Refusals

puzzle-size = パズルの縦横は{ $least }～{ $most }マスにしてください。
puzzle-not-playable = ここで遊べるのは、唯一解を持つ小さなパズルだけです。
puzzle-undecided = まだ決まっていません：{ $cells }。赤がそろった数字と、残りがすべて赤になる数字だけを埋められます。
puzzle-cell = { $found } はこの盤面（A1～{ $last }）のマスではありません。何も塗っていません。
puzzle-nothing-to-undo = 戻せる手がありません。
puzzle-host-only = あきらめられるのは、パズルを始めた人かモデレーターだけです。
puzzle-over = このパズルは終了しました。
