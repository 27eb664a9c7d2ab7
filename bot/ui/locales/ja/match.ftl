## The lobby

match-title = 神経衰弱
match-how = カードを2枚めくり、同じ絵なら取って、続けてめくれます。いちばん多く取った人の勝ちです。
match-players = **プレイヤー：**{ $players }
match-invitation = 遊ぶ人は「参加」を押してください。{ $host } が下の設定を選んで「開始」を押します。募集の締め切り：{ $time }
match-set-computers = 🤖 { $value ->
        [0] コンピューターなし
       *[other] コンピューター{ $value }人
    }
match-set-skill = 🧠 { $value ->
        [easy] 初級：すぐ忘れる
        [medium] 中級：ときどき忘れる
       *[hard] 上級：忘れない
    }
match-set-size = 🎴 { $value ->
        [0] { $cards }枚（おまかせ）
        [52] 52枚（トランプ1組）
       *[other] { $value }枚
    }
match-set-deck = { $value ->
        [3] 🐼 どうぶつ
        [4] 🍕 たべもの
        [5] 🃏 トランプ（A～K）
        [6] 😀 サーバーの絵文字
       *[other] 🌈 いろいろな絵
    }
match-set-turn_seconds = ⏱️ { $value ->
        [0] 制限時間なし
        [86400] ゆっくり（1手1日）
       *[other] 1手{ $value }秒
    }
match-set-goal = 🏆 { $value ->
        [0] 1回勝負
       *[other] 先に{ $value }勝で優勝
    }
match-computer = 🤖{ "\u00A0" }{ $number ->
        [1] ピクセル
        [2] ボルト
        [3] チップ
        [4] ドット
        [5] エコー
        [6] ギズモ
        [7] ナノ
        [8] ワット
        [9] ジップ
       *[other] コンピューター
    }
match-someone = 元プレイヤー

## The table

match-round = { $number }回戦 · { $goal ->
        [0] ⭐は勝った回数
       *[other] 先に{ $goal }勝⭐で優勝
    }
match-how-buttons = カードを2枚タップしてください。
match-how-keys = 列→行の順に押してめくります。
match-first-card = { $card } 同じカードはどこ？
match-miss = はずれ：{ $cards }
match-pair = ✨ **そろった！** { $cards }
match-run = 🔥 **{ $pairs }組連続！** { $faces }
match-timed-out = ⏰ 時間切れ。代わりに{ $cards }をめくりました
match-skipped = ⏭️ スキップ。代わりに{ $cards }をめくりました
match-recap = 前にめくられたカード：{ $cards }
match-turn = { $player } の番です
match-time-left = 期限：{ $time }
match-no-clock = 誰もめくらないと一時停止：{ $time }
match-computer-moving = コンピューターがめくっています
match-paused = 一時停止中
match-paused-for = 一時停止中：{ $player } 待ち
match-closes = プレイヤーなら誰でも「再開」を押せます。再開しないと自動で終了します（{ $time }）。その場合、{ $result }
match-shelved = チャンネルにゲームを表示できなかったため、一時停止しました。プレイヤーなら誰でも「再開」を押せます。
match-legend =
    数字は取った枚数です。
    👉 手番の人
    👑 いちばん多く取っている人
    💤 離席中（コンピューターが代わりにめくります）
match-host = 一時停止と中止ができるのは、ホストの { $host } です。
match-call = { $players } さん、{ $call } [ゲームへ]({ $link })
match-call-turn = 神経衰弱の順番が来ました。{ $deadline }
match-call-soon = あなたの番です。{ $deadline }
match-call-paused = 神経衰弱が一時停止しました。{ $result }
match-call-over = 神経衰弱が終わりました。{ $result }
match-away = { $player } さん、神経衰弱で2回続けて時間切れになったため、コンピューターが代わりにめくっています💤。終了までに「席に戻る」を押さないと最下位になります。ゲームは `/concentration board` で表示できます。

## The ending

match-champion = 🏆 { $player } の優勝！
match-won = { $count ->
        [0] 勝者はいません。
        [1] 👑 { $players } の勝ち！
       *[other] 👑 引き分け：{ $players }
    }
match-level = トップが並んでいるので、差がつくまで続けます。
match-cleared = 🎉 { $moves }手でクリア！
match-last-pair = 最後のペア：{ $cards }
match-standing = { $player }：**{ $cards }**枚
match-forfeited = 終了時に離席中だったため最下位
match-uncounted = 一度もめくっていないため記録なし
match-unfinished = { $phase ->
        [stopped] ゲームは中止されました。
       *[other] ゲームは途中で終了しました。
    }
match-unstarted = { $phase ->
        [stopped] ゲームは開始前に中止されました。
       *[other] 開始されないまま募集を終えました。`/concentration start` でまた募集できます。
    }
match-counts-for-nobody = 誰にも勝ち負けはつきません。
match-counts-as-loss = { $players } の負けとして記録され、誰の勝ちにもなりません。
match-next-with = 次の回から参加：{ $players }
match-next-without = 次の回は不参加：{ $players }
match-replay-title = リプレイ · { $move }/{ $moves }手目
match-file =
    神経衰弱は、ゲームの記録を読んで各プレイヤーの枚数を求める、プログラミングコンテストの問題にもなっています。今のゲームをその入力ファイルにしました。自分のプログラムや `/score` で試せます。
    カードは同じ順番のまま数字に置き換え、{ $rows }行{ $columns }列に並べてあります。正解は次のとおりです。
match-file-player = プレイヤー{ $number }（{ $player }）：{ $cards }

## Stopping

match-stop-sure = このゲームを中止しますか？ 全員のプレイが終わります。
match-leave-sure = 残っているプレイヤーはあなただけなので、退出するとゲームが終わります。中止しますか？
match-leave-question = **このゲームから退出しますか？** 席に戻るまではコンピューターが代わりにめくります。終了までに戻らないと最下位になります。
match-left = 退出しました。「席に戻る」で再び参加できます。
match-stop-changed = 確認している間にゲームが進み、負けになる人が変わりました。それでも中止しますか？
match-which-to-stop = どのゲームを中止しますか？
match-which-to-bring = どのゲームを表示しますか？
match-more-games = ほかに{ $more }件あります。
match-game = { $players } · { $cards }枚 · [ゲームへ]({ $link })

## Buttons

match-button-join = 参加
match-button-leave = 退出
match-button-start = 開始
match-button-more = その他…
match-button-pause = 一時停止
match-button-resume = 再開
match-button-skip = スキップ
match-button-stop = ゲームを中止
match-button-back = 席に戻る
match-button-rematch = もう一度
match-button-next = 次の回へ
match-button-replay = リプレイ
match-button-file = ファイルで受け取る
match-button-choose = { $number }を選ぶ

## Refusals

match-already-seated = すでに参加しています。
match-already-next = すでに次の回のメンバーです。緑のボタンで始まります。
match-not-next = 次の回のメンバーではありません。「参加」を押すと加われます。
match-last-to-leave = 残っているプレイヤーはあなただけなので、退出するとゲームが終わります。終えるには「その他…」から「中止」を押してください。
match-full = 定員は、コンピューターを含めて{ $limit }人です。
match-turn-too-short = 1手は{ $least }秒以上にしてください。0で制限なしになります。
match-slow-has-a-day = 「ゆっくり」では1手の持ち時間は1日です。`turn-seconds` を外すか、`pace` を「リアルタイム」にしてください。
match-not-seated = このゲームには参加していません。各回の開始前に「参加」を押すか、`/concentration start` で新しく始めてください。
match-not-your-turn = あなたの番ではありません。
match-stale = 押す直前にゲームが進んだため、今の操作は反映されていません。カードを見て、もう一度押してください。
match-face-up = そこに裏向きのカードはありません。別の場所を選んでください。
match-column-first = 先に列の文字を押してから、行の数字を押してください。
match-skip-own = 今はあなたの番です。スキップは、反応のないほかのプレイヤーに使います。
match-skip-early = もう少し待ってあげてください。あと{ $seconds }秒でスキップできます。
match-host-only = この操作ができるのは、ホストの <@{ $host }> だけです。
match-rematched = 次の回はすでに始まっています。
match-over = このゲームは終了しました。
match-is-lobby = ゲームはまだ始まっていません。
match-is-playing = ゲームはすでに進行中です。
match-is-paused = ゲームは一時停止中です。プレイヤーなら誰でも「再開」を押せます。
match-none-here = ここで進行中の神経衰弱はありません。`/concentration start` で始められます。

## Records

match-stats-title = { $player } の成績
match-stats-empty = { $player } のこのサーバーでの記録はまだありません。
match-stats-solo = ひとりプレイの最高記録（{ $cards }枚）：{ $moves }手
match-record = { $rating } · { $games }戦{ $wins }勝
match-accuracy = 的中率{ $percent }%
match-rating = レート{ $rating }
match-unrated = レートなし
match-rating-note = レートは1000から始まり、人との対戦の結果で上下します。
match-leaderboard-title = ランキング · { $page }/{ $pages }ページ
match-leaderboard-empty = このサーバーでの記録はまだありません。
