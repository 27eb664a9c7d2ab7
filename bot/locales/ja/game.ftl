game-title = 神経衰弱
game-how = カードを2枚めくり、同じ絵なら取ってもう一度。いちばん多く取った人の勝ちです。
game-seats = プレイヤー（{ $taken }/{ $seats }）
game-setup = { $cards }枚 · { $seconds ->
        [0] 制限時間なし
       *[other] 1手{ $seconds }秒
    }
game-lobby-closes = ホストが開始します。募集の締め切り：{ $time }
game-size-menu = カードの枚数
game-size-auto = 枚数：人数に合わせる
game-size-cards = { $cards }枚
game-computer = 🤖 { $skill ->
        [easy] うっかり
        [medium] しっかり
       *[hard] かんぺき
    }{ $number }号
game-someone = 退出したプレイヤー
game-turn = { $player } の番です
game-time-left = 時間切れ：{ $time }
game-no-clock = この手に制限時間はありません
game-paused = 一時停止中
game-closes = プレイヤーなら誰でも再開できます。自動終了：{ $time }
game-pick = { $columns }列のカードをめくる
game-first-move = カードを2枚めくってください。
game-last-match = { $player } 獲得：{ $first } { $second }
game-last-miss = { $player } はずれ：{ $first } { $second }
game-timed-out = （時間切れ）
game-reminder = { $player } さんの番です。時間切れ：{ $time }
game-won = { $count ->
        [1] { $players } の勝ち！
       *[other] 引き分け：{ $players }
    }
game-cleared = { $moves }手でクリア！
game-standing = { $place } { $player }：{ $cards }枚 · 的中率{ $percent }%（{ $matches }/{ $moves }）
game-ended-stopped = ゲームは中止されました。
game-ended-abandoned = ゲームは途中で終了しました。
game-ended-expired = 開始されないまま募集を締め切りました。
game-stop-sure = 全員のゲームを中止しますか？ 負けている人が中止すると、負けとして記録されます。
game-leave-sure = 残っているプレイヤーはあなただけなので、抜けるとゲームが終わります。中止しますか？
game-stop-which = どのゲームを中止しますか？
game-stage = { $phase ->
        [lobby] 開始前
       *[playing] { $moves }手まで進行
    }
game-away-last = 💤 は終了時に不在だったため、記録では負けになります。
game-button-join = 参加
game-button-leave = 退出
game-button-start = 開始
game-button-pause = 一時停止
game-button-resume = 再開
game-button-stop = 中止
game-button-back = 席に戻る
game-button-rematch = もう一度

## Refusals

game-already-seated = すでに参加しています。
game-already-away = すでに退出しています。席に戻るまではコンピューターが代わりに打ちます。
game-full = 定員（{ $limit }人）に達しています。
game-size = カードの枚数は次から選んでください：{ $sizes }
game-turn-too-short = 1手は{ $least }秒以上にしてください。0で制限なしになります。
game-not-seated = このゲームには参加していません。`/concentration start` で新しく始められます。
game-not-your-turn = あなたの番ではありません。
game-stale = 盤面が先に進んでいたため、今の操作は無効です。
game-face-up = そのカードはすでにめくられているか、取られています。
game-host-only = ホストだけができる操作です。
game-rematched = 再戦はすでに始まっています。
game-over = このゲームは終了しました。
game-is-lobby = ゲームはまだ始まっていません。
game-is-playing = ゲームはすでに進行中です。
game-is-paused = ゲームは一時停止中です。
game-none-here = ここで進行中のゲームはありません。`/concentration start` で始められます。

## Records

game-stats-title = { $player } の成績
game-stats-empty = このサーバーでの記録はまだありません。
game-stats-solo = ひとりプレイの最高記録（{ $cards }枚）：{ $moves }手
game-record = { $rating } · { $games }戦{ $wins }勝 · 的中率{ $percent }%
game-rating = レート{ $rating }
game-unrated = レートなし
game-rating-note = レートは、2人以上の対人戦で変動します。
game-leaderboard-title = ランキング · { $page }/{ $pages }ページ
