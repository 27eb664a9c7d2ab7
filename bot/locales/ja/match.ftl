match-title = 神経衰弱
match-how = カードを2枚めくり、同じ絵なら取ってもう一度。いちばん多く取った人の勝ちです。
match-seats = プレイヤー（{ $taken }/{ $seats }）
match-setup = { $cards }枚 · { $seconds ->
        [0] 制限時間なし
       *[other] 1手{ $seconds }秒
    }
match-lobby-closes = ホストが開始します。募集の締め切り：{ $time }
match-size-menu = カードの枚数
match-size-auto = 枚数：人数に合わせる
match-size-cards = { $cards }枚
match-computer = 🤖 { $skill ->
        [easy] うっかり
        [medium] しっかり
       *[hard] かんぺき
    }{ $number }号
match-someone = 退出したプレイヤー
match-turn = { $player } の番です
match-time-left = 時間切れ：{ $time }
match-no-clock = この手に制限時間はありません
match-paused = 一時停止中
match-closes = プレイヤーなら誰でも再開できます。自動終了：{ $time }
match-pick = { $columns }列のカードをめくる
match-first-move = カードを2枚めくってください。
match-last-match = { $player } 獲得：{ $first } { $second }
match-last-miss = { $player } はずれ：{ $first } { $second }
match-timed-out = （時間切れ）
match-reminder = { $player } さんの番です。時間切れ：{ $time }
match-won = { $count ->
        [1] { $players } の勝ち！
       *[other] 引き分け：{ $players }
    }
match-cleared = { $moves }手でクリア！
match-standing = { $place } { $player }：{ $cards }枚 · 的中率{ $percent }%（{ $matches }/{ $moves }）
match-ended-stopped = ゲームは中止されました。
match-ended-abandoned = ゲームは途中で終了しました。
match-ended-expired = 開始されないまま募集を締め切りました。
match-stop-sure = 全員のゲームを中止しますか？ 負けている人が中止すると、負けとして記録されます。
match-leave-sure = 残っているプレイヤーはあなただけなので、抜けるとゲームが終わります。中止しますか？
match-stop-which = どのゲームを中止しますか？
match-stage = { $phase ->
        [lobby] 開始前
       *[playing] { $moves }手まで進行
    }
match-away-last = 💤 は終了時に不在だったため、記録では負けになります。
match-button-join = 参加
match-button-leave = 退出
match-button-start = 開始
match-button-pause = 一時停止
match-button-resume = 再開
match-button-stop = 中止
match-button-back = 席に戻る
match-button-rematch = もう一度

## Refusals

match-already-seated = すでに参加しています。
match-already-away = すでに退出しています。席に戻るまではコンピューターが代わりに打ちます。
match-full = 定員（{ $limit }人）に達しています。
match-size = カードの枚数は次から選んでください：{ $sizes }
match-turn-too-short = 1手は{ $least }秒以上にしてください。0で制限なしになります。
match-not-seated = このゲームには参加していません。`/concentration start` で新しく始められます。
match-not-your-turn = あなたの番ではありません。
match-stale = 盤面が先に進んでいたため、今の操作は無効です。
match-face-up = そのカードはすでにめくられているか、取られています。
match-host-only = ホストだけができる操作です。
match-rematched = 再戦はすでに始まっています。
match-over = このゲームは終了しました。
match-is-lobby = ゲームはまだ始まっていません。
match-is-playing = ゲームはすでに進行中です。
match-is-paused = ゲームは一時停止中です。
match-none-here = ここで進行中のゲームはありません。`/concentration start` で始められます。

## Records

match-stats-title = { $player } の成績
match-stats-empty = このサーバーでの記録はまだありません。
match-stats-solo = ひとりプレイの最高記録（{ $cards }枚）：{ $moves }手
match-record = { $rating } · { $games }戦{ $wins }勝 · 的中率{ $percent }%
match-rating = レート{ $rating }
match-unrated = レートなし
match-rating-note = レートは、2人以上の対人戦で変動します。
match-leaderboard-title = ランキング · { $page }/{ $pages }ページ
