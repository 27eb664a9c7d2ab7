puzzle-title = パズル
puzzle-daily-title = 今日のパズル { $date }
puzzle-progress = { $done }/{ $cells }マス · ヒント{ $hints }回
puzzle-join-in = 誰でも手伝えます。「遊ぶ」で自分専用のパッドが開きます。
puzzle-which = どのパズルを続けますか？

## The pad. A note has room for about 40 full-width characters.

puzzle-lesson = 数字は3×3の中の塗るマスの数。下のボタンがマスです。ルールは「道具」に。
puzzle-lesson-example = 数字は3×3の中の塗るマスの数。まわりが決まる青いボタンの{ $clue }をタップ。
puzzle-held = { $cell }だけでは決まりません。比べる数字をタップ。もう一度押すと1マス塗ります。
puzzle-checked = { $mistakes ->
        [0] ✅ ここまで間違いはありません。
       *[other] ⚠️ { $mistakes }マス間違っています。ヒントで場所がわかります。
    }
puzzle-full-but-wrong = ⚠️ 埋まりましたが不正解です。ヒントで場所がわかります。
puzzle-how =
    数字は、そのマスを含む3×3の中で塗るマス { $filled } の数です。残りは塗らないマス { $empty } です。塗るマスがすべてそろえばクリアです。
    - **数字をタップ**：塗るマスが足りた数字や、残りをすべて塗る数字なら、まわりがまとめて埋まります。
    - **数字を2つタップ**：範囲が重なる2つを比べて、決まるマスを埋めます。
    - **矢印**：パッド（青い枠）を動かします。
    - **ほかのマスをタップ**：下で選んだ色になります。もう一度で色が変わります。
puzzle-brush-red = 塗る
puzzle-brush-black = 塗らない
puzzle-brush-erase = 消す
puzzle-type-title = マスを入力
puzzle-type-help = マスの名前を並べます。C3-E4 で長方形も指定できます。
puzzle-sheet = 印刷用の問題とルール

## The ending

puzzle-sure = あきらめて絵を表示しますか？
puzzle-sure-daily = あきらめて絵を表示しますか？今日の挑戦はこれで終わりです。記録は残らず、やり直しもできず、連続記録も途切れます。
puzzle-picture = パズルの絵
puzzle-solved = 🎉 { $time }でクリア · ヒント{ $hints }回
puzzle-gave-up = あきらめました。答えはこの絵です。
puzzle-gave-up-daily = あきらめたので、この日の挑戦は終わりです。次のパズルは0時に届きます。
puzzle-found = { $player }：{ $cells }マス

## The daily

puzzle-announcement = { $about }。全員同じ絵を、自分だけの盤面で解きます。
puzzle-yesterday = 昨日の絵：
puzzle-result = ⏱️ { $time } · ヒント{ $hints }回
puzzle-streak = 🔥 { $days }日連続
puzzle-server-streak = 🔥 このサーバーは{ $days }日連続クリア
puzzle-solvers = { $count ->
        [0] まだ誰も解いていません。
       *[other] { $count }人がクリア
    }
puzzle-nobody-yet = ここではまだ誰も解いていません。

## Making

puzzle-art-title = パズルを作る
puzzle-art-label = 絵
puzzle-art-help = 1行に1段、{ $most }×{ $most }まで。# と . のほか、■□、1 と 0、四角の絵文字で描けます。
puzzle-title-label = タイトル
puzzle-title-help = { $most }文字まで。解く前の人にも見えます。
puzzle-clue-count = 数字{ $count }個
puzzle-changed = { $count ->
        [0] 絵を変えずに、唯一解のパズルになりました。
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
puzzle-button-cancel = 取消
puzzle-button-hint = ヒント
puzzle-button-apply = 反映
puzzle-button-more = 道具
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
puzzle-button-close = 取り下げ

## Refusals

puzzle-size = パズルの縦横は{ $least }～{ $most }マスにしてください。
puzzle-not-playable = ここで遊べるのは、{ $most }×{ $most }までの唯一解のパズルだけです。
puzzle-undecided = まだ決まりません：{ $cells }。何も塗っていません。
puzzle-no-pair = この2つの数字では何も決まりません。自分でマスを塗るかヒントを使うと、また数字を押せます。
puzzle-cell = { $found } はこの盤面（A1～{ $last }）のマスではありません。何も塗っていません。
puzzle-nothing-to-undo = 戻せる手がありません。
puzzle-nothing-to-resume = 解きかけの自分用パズルも、このチャンネルのパズルもありません。`/puzzle new` で始められます。
puzzle-host-only = パズルを始めた人かモデレーターだけができます。
puzzle-maker-only = 取り下げられるのは、作った人かモデレーターだけです。
puzzle-barred = 同じ絵かタイトルのパズルがこのサーバーで取り下げられているため、公開できません。
puzzle-make-again = このパズルは取り下げ済みです。改めて公開するには、`/puzzle make` で作り直してください。
puzzle-role-only = このサーバーでパズルを公開できるのは { $role } だけです。印刷はできます。
puzzle-nobody-publishes = このサーバーではパズルの公開がオフになっています。印刷はできます。
puzzle-title-too-long = タイトルは{ $most }文字までです。
puzzle-already-shared = この結果は、このチャンネルにすでに共有しています。
puzzle-over = このパズルは終了しました。
puzzle-being-played = この問題の盤面はもうあります：{ $link }
