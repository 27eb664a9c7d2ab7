## The lobby

match-title = 神経衰弱
match-how = カードを2枚めくり、同じ絵なら取ってもう一度。いちばん多く取った人の勝ちです。
match-invitation = 誰でも「参加」で加われます。
match-seats = プレイヤー（{ $taken }/{ $seats }）
match-setup = { $cards }枚 · { $seconds ->
        [0] 制限時間なし
       *[other] 1手{ $seconds }秒
    }
match-setup-slow = { $cards }枚 · 1手1日。順番が来たらメンションでお知らせします
match-lobby-closes = ホストの「開始」で始まります。募集の締め切り：{ $time }
match-size-menu = カードの枚数
match-size-auto = 枚数：人数に合わせる
match-size-cards = { $cards }枚
match-someone = 元プレイヤー

## The table

match-turn = { $player } の番です
match-time-left = 期限：{ $time }
match-no-clock = 制限時間なし。自動で一時停止：{ $time }
match-computer-moving = コンピューターがめくっています
match-paused = 一時停止中
match-paused-for = 一時停止中：{ $player } 待ち
match-closes = プレイヤーなら誰でも再開できます。再開しないと自動で終了します（{ $time }）。その場合、{ $result }
match-shelved = 盤面を表示できなかったため、一時停止しました。プレイヤーなら誰でも再開できます。
match-pick = { $count ->
        [1] { $first }列のカードをめくる
       *[other] { $first }～{ $last }列のカードをめくる
    }
match-first-move = カードを2枚めくってください。
match-took = { $player } 獲得 { $pairs }
match-missed = { $player } はずれ { $cards }
match-took-and-missed = { $player } 獲得 { $pairs } はずれ { $cards }
match-pairs = { $pairs }組
match-timed-out = (時間切れ)
match-skipped = (スキップ)
match-stood-in = (自動)
match-call = { $players } さん、{ $call } [盤面へ]({ $link })
match-call-turn = 神経衰弱の順番が来ました。{ $deadline }
match-call-soon = あなたの番です。{ $deadline }
match-call-paused = 神経衰弱が一時停止しました。{ $result }
match-call-over = 神経衰弱が終わりました。{ $result }
match-call-away = 神経衰弱で2回続けて時間切れになったため、コンピューターが代わりにめくっています。「席に戻る」で再び参加できます。終了時に不在だと最下位です。
match-board-which = どの盤面を表示しますか？

## The ending

match-won = { $count ->
        [0] 勝者はいません。
        [1] { $players } の勝ち！
       *[other] 引き分け：{ $players }
    }
match-cleared = { $moves }手でクリア！
match-standing = { $player }：{ $cards }枚{ $moves ->
        [0] { "" }
       *[other] { " " }· 的中率{ $percent }%
    }
match-unfinished = { $phase ->
        [stopped] ゲームは中止されました。
       *[other] ゲームは途中で終了しました。
    }
match-unstarted = { $phase ->
        [stopped] ゲームは開始前に中止されました。
       *[other] 開始されないまま募集を締め切りました。
    }
match-counts-for-nobody = 誰の成績にもなりません。
match-counts-as-loss = { $players } の負けとして記録され、誰の勝ちにもなりません。
match-away-last = 💤 終了時に不在の人は最下位です。
match-never-moved = { $players } はこの回をプレイしていないため、成績に入りません。
match-in-file = ファイルでのプレイヤー番号は、上の人から順に{ $players }です。
match-tally = { $rounds }回戦までの勝ち数
match-next = 次の回：{ $changes }
match-next-same = 同じメンバー
match-next-with = { $players } が参加
match-next-without = { $players } は不参加
match-replay-title = リプレイ · { $move }/{ $moves }手目

## Stopping

match-stop-sure = このゲームを中止しますか？ 全員のプレイが終わります。
match-leave-sure = 残っているプレイヤーはあなただけなので、退出するとゲームが終わります。中止しますか？
match-leave-question = **このゲームから退出しますか？** 席に戻るまではコンピューターが代わりにめくります。終了時に不在だと最下位です。
match-left = 退出しました。「席に戻る」で再び参加できます。
match-stop-changed = ゲームが進み、記録のされ方が変わりました。それでも中止しますか？
match-stop-which = どのゲームを中止しますか？
match-stop-more = ほかに{ $more }件あります。上のゲームを中止すると表示されます。
match-game = { $players } · { $cards }枚 · { $stage } · [盤面]({ $link })
match-stage = { $moves }手まで進行
match-stage-lobby = 開始前

## Buttons

match-button-join = 参加
match-button-leave = 退出
match-button-start = 開始
match-button-pause = 一時停止
match-button-resume = 再開
match-button-skip = スキップ
match-button-stop = 中止
match-button-back = 席に戻る
match-button-rematch = もう一度
match-button-replay = リプレイ
match-button-bring = { $number }を表示

## Refusals

match-already-seated = すでに参加しています。
match-already-away = すでに退出しています。席に戻るまではコンピューターが代わりにめくります。
match-already-next = すでに次の回のメンバーです。「もう一度」で始まります。
match-not-next = 次の回のメンバーではありません。「参加」を押すと加われます。
match-last-to-leave = 残っているプレイヤーはあなただけなので、退出するとゲームが終わります。終えるには「中止」を押してください。
match-full = 定員（{ $limit }人）に達しています。
match-size = カードの枚数は次から選んでください：{ $sizes }
match-turn-too-short = 1手は{ $least }秒以上にしてください。0で制限なしになります。
match-slow-has-a-day = 「ゆっくり」では1手の持ち時間は1日です。`turn-seconds` を外すか、`pace` を「リアルタイム」にしてください。
match-not-seated = このゲームには参加していません。終わったあと次の回に加わるか、`/concentration start` で新しく始められます。
match-not-your-turn = あなたの番ではありません。
match-stale = 盤面が先に進んでいたため、今の操作は無効です。
match-face-up = そのカードはすでにめくられているか、取られています。
match-skip-own = 今はあなたの番です。スキップは、反応のないほかのプレイヤーに使います。
match-skip-early = スキップできるのは、{ $silence }秒間反応がないときです。あと{ $seconds }秒お待ちください。
match-host-only = ホストだけができる操作です。
match-rematched = 次の回はすでに始まっています。
match-over = このゲームは終了しました。
match-is-lobby = ゲームはまだ始まっていません。
match-is-playing = ゲームはすでに進行中です。
match-is-paused = ゲームは一時停止中です。
match-none-to-stop = ここで進行中の神経衰弱はありません。パズルや、あるメンバーの盤面をまとめて削除するには `/moderate` をご覧ください。
match-none-here = ここで進行中のゲームはありません。`/concentration start` で始められます。

## Records

match-stats-title = { $player } の成績
match-stats-empty = { $player } のこのサーバーでの記録はまだありません。
match-stats-solo = ひとりプレイの最高記録（{ $cards }枚）：{ $moves }手
match-record = { $rating } · { $games }戦{ $wins }勝
match-accuracy = 的中率{ $percent }%
match-rating = レート{ $rating }
match-unrated = レートなし
match-rating-note = レートは、2人以上の対人戦で変動します。
match-leaderboard-title = ランキング · { $page }/{ $pages }ページ
match-leaderboard-empty = このサーバーでの記録はまだありません。
