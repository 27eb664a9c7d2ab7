puzzle-title = パズル
puzzle-pattern = ランダム模様
puzzle-daily-title = 日替わりパズル { $date }
puzzle-progress =
    { $percent }%完成{ $hints ->
        [0] {""}
       *[other] {" "}· ヒント{ $hints }回
    }
puzzle-join-in = みんなで解くパズルです。「遊ぶ」を押すと、自分用の操作ボタンが出ます。
puzzle-full-but-wrong = ⚠️ 全部のマスが埋まりましたが、間違いがあります。「遊ぶ」から「ヒント」を押すと、場所がわかります。
puzzle-which = 続きを遊ぶパズルを選ぶ
puzzle-own = 自分用のパズル
puzzle-shared = みんなのパズル
puzzle-practice = ランキング対象外

## The pad

puzzle-rules = 数字は、そのマスを中心とする3×3の中で、塗るマスがいくつあるかを表します。
puzzle-crossed = 塗らないと決まったマスには、自動で✕が付きます。①のような丸付きの数字も、塗らないマスです。
puzzle-start = まずは{ $cell }の「{ $value }」から。その3×3にある灰色のマスを全部塗りましょう。
puzzle-frame = 下のボタンは、オレンジの枠の中のマス（{ $first }～{ $last }）です。矢印で枠を動かせます。
puzzle-tap =
    { $brush ->
        [black] 今は、押したマスに✕（塗らない印）が付きます。塗るには「✕印」をもう一度押します。
       *[red] ボタンを押すと塗れます。もう一度押すと消えます。
    }
puzzle-hint = 💡 { $reason }緑のボタンを押してください。
puzzle-hint-elsewhere = 💡 { $reason }緑の矢印で、その場所へ移動できます。
puzzle-hint-cells = { $clues }から、{ $result }。
puzzle-hint-wrong = 間違いがあります。{ $result }。
puzzle-too-many = ⚠️ { $cell }の「{ $value }」が赤いのは、まわりを塗りすぎているからです。
puzzle-too-few = ⚠️ { $cell }の「{ $value }」が赤いのは、まわりに塗れるマスが足りないからです。近くに間違いがあります。
puzzle-cleared = 盤面をすべて消しました。「戻す」を押せば元に戻ります。
puzzle-cross-stays = 近くの数字の分はもう塗り終わっているので、{ $cell }には塗らない印が残ります。
puzzle-undone = { $cells }への操作を取り消しました。
puzzle-move-gone = その操作はすでに取り消されたか上書きされているため、何も戻していません。
puzzle-checked = { $mistakes ->
        [0] ✅ ここまで間違いはありません。
       *[other] ⚠️ { $mistakes }マス間違っています。「ヒント」を押すと、1か所教えます。
    }
puzzle-how =
    正しいマスをすべて塗ればクリアです。
    - 青は塗ったマス、✕と丸付きの数字（③など）は塗らないマスです。
    - 数字が赤くなったら、その近くに間違いがあります。
    - 「✕印」を押すと、塗らないマスに自分で印を付けられます。
    - 「ヒント」は次の一手を説明し、押すボタンを緑にします。
    - 「間違い確認」は、間違っているマスの数を教えます。ヒント1回分になります。
    - 「まとめて入力」では、B3（B列の3段目）のような名前でマスを塗れます。
puzzle-brush-red = 塗るマス
puzzle-brush-black = ✕を付けるマス
puzzle-brush-erase = 消すマス
puzzle-type-help = B2 はB列の2段目です。C3-E4 と書くと、C3からE4までの長方形全体になります。
puzzle-sheet = 印刷用の問題とルール

## Questions, and the ending

puzzle-sure-help = ヒントや間違い確認を使うと、今日のメダルはもらえなくなります。それでも使いますか？
puzzle-streak-goes-on = 使っても、クリアすれば連続クリアの記録は続きます。
puzzle-sure-restart = 最初からやり直しますか？{ $game ->
        [shared] ほかの人が塗ったマスも、すべて消えます。
        [daily] 塗ったマスはすべて消えます。タイムは0に戻りません。
       *[own] 塗ったマスはすべて消えます。
    }
puzzle-sure-reveal = あきらめて答えを見ますか？{ $game ->
        [shared] 一緒に解いている人も、続きを遊べなくなります。
        [daily] 今日のパズルにはもう挑戦できず、連続クリアの記録は日付が変わると途切れます。
       *[own] 続きは遊べなくなります。
    }
puzzle-picture = パズルの絵
puzzle-result =
    { $time }（{ $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }）
puzzle-solved = 🎉 クリア！ { $result }
puzzle-gave-up = 「あきらめる」で終了しました。答えは上の絵です。
puzzle-other-sizes = 大きさや難易度は `/puzzle new` で選べます。
puzzle-found = { $player }：{ $cells ->
        [0] 参加
       *[other] { $cells }マス正解
    }

## The daily

puzzle-announcement = { $about }。全員が同じ問題を、それぞれ自分の画面で解きます。「遊ぶ」を押すとタイムの計測が始まります。
puzzle-yesterday = 昨日の答え：
puzzle-medals = ヒントなしで速く解いた上位3人にメダルが付きます。
puzzle-late = 出題日を過ぎてからのクリアなので、ランキングには入りません。
puzzle-next-at-midnight = 次のパズルは0時に出題されます。
puzzle-own-unranked = 🎉 あなたは{ $result }でクリアしました。ここのランキングには入っていません。
puzzle-week = 月曜からのクリア日数
puzzle-days = { $days }日
puzzle-streak = 🔥 { $days }日連続クリア
puzzle-server-streak = 🔥 このサーバーでは{ $days }日連続で誰かがクリア
puzzle-solvers = { $count }人がクリア
puzzle-nobody-yet = ここではまだ誰もクリアしていません。
puzzle-nobody-then = ここでは、当日にクリアした人はいませんでした。

## Making

puzzle-art-title = パズルを作る
puzzle-image-label = 画像から作る
puzzle-image-help = アイコン、絵文字、シルエットが向いています。画像を使わず、下の欄に文字で描くこともできます。
puzzle-art-label = 文字で描く
puzzle-art-help = 塗るマスを # か ■、塗らないマスを . か □ にして、1段ごとに改行します。{ $most }×{ $most }まで描けます。
puzzle-title-label = タイトル
puzzle-title-help = { $most }文字まで。解く前の人にも見えます。
puzzle-changed = そのままでは答えが2通り以上になるため、オレンジの点の{ $count }マス（{ $cells }）を変えました。
puzzle-preview = この絵は、あなたにだけ見えています。「公開する」を押すと、絵を隠した問題がこのチャンネルに投稿されます。
puzzle-maker = 作：{ $player }
puzzle-solves = { $count ->
        [0] まだ誰もクリアしていません。
       *[other] これまでに{ $count }回クリアされました。
    }
puzzle-first-solvers = 先にクリアした人：{ $names }
puzzle-sure-close = このパズルを取り下げますか？解いている途中の人も、続きを遊べなくなります。
puzzle-closed = このパズルは取り下げられました。

## Controls

puzzle-button-play = 遊ぶ
puzzle-button-undo = 戻す
puzzle-button-mark = ✕印
puzzle-button-hint = ヒント
puzzle-button-back = 盤面へ
puzzle-button-check = 間違い確認
puzzle-button-type = まとめて入力
puzzle-button-restart = 最初から
puzzle-button-print = 印刷
puzzle-button-reveal = あきらめる
puzzle-button-again = もう1問
puzzle-button-today = 今日のパズル
puzzle-button-day-before = ← 前の日
puzzle-button-day-after = 次の日 →
puzzle-button-results = 結果を見る
puzzle-button-share = 結果を共有
puzzle-button-publish = 公開する
puzzle-button-smaller = 小さく
puzzle-button-larger = 大きく
puzzle-button-invert = 色を反転
puzzle-button-touch-up = 手直し
puzzle-button-close = 取り下げ

## Refusals

puzzle-size = パズルの大きさは、縦横とも{ $least }～{ $most }マスにしてください。
puzzle-not-playable = このパズルはここでは遊べません。遊べるのは、答えが1通りだけで、{ $most }×{ $most }以下のパズルです。
puzzle-cell = { $found } というマスはないため、何も変更していません。A1～{ $last }の範囲で入力してください。
puzzle-nothing-to-undo = ⚠️ まだ戻せる手がありません。
puzzle-nothing-to-resume = 解きかけのパズルはありません。`/puzzle new` で新しく始められます。
puzzle-host-only = この操作ができるのは、パズルを始めた人かモデレーターだけです。
puzzle-maker-only = 取り下げられるのは、パズルを作った人かモデレーターだけです。
puzzle-make-again = 取り下げたパズルは、もう一度公開できません。`/puzzle make` で作り直してください。
puzzle-role-only = このサーバーでパズルを公開できるのは { $role } だけです。印刷はできます。
puzzle-nobody-publishes = このサーバーではパズルの公開がオフになっています。印刷はできます。
puzzle-title-too-long = タイトルが長すぎます。{ $most }文字以内にしてください。
puzzle-already-shared = この結果は、もうこのチャンネルで共有しています。
puzzle-over = このパズルはもう終了しています。
puzzle-image-or-drawing = 画像と文字の絵の両方が入っています。どちらか一方だけにしてください。
puzzle-no-such-day = { $found } の日替わりパズルはありません。{ $first }～{ $last } の日付を、「年-月-日」か「月/日」の形で入力してください。
puzzle-being-played = このパズルは、このチャンネルでもう始まっています。こちらから参加できます：{ $link }
