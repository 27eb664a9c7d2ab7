## When something goes wrong

bot-failed = こちら側で問題が起きました（記録済みです）。もう一度お試しください。
bot-storage = データベースを利用できず、今の操作は保存されていません。少し待ってからもう一度お試しください。
bot-storage-unsure = データベースの応答が途切れたため、保存できたかどうか分かりません。少し待ってから、もう一度お試しください。
bot-discord = Discordが返信を受け付けませんでした。ここで投稿とファイル添付が許可されているか確認し、もう一度お試しください。
bot-download = { $name } をDiscordからダウンロードできませんでした。もう一度送ってください。
bot-expired = 期限切れか、削除済みです。コマンドをもう一度実行してください。
bot-outdated-command = コマンドが更新されています。Discordを再起動してからお試しください。
bot-too-slow = 入力欄を開くのが間に合いませんでした。もう一度お試しください。
bot-slow-down = 処理が立て込んでいます。{ $seconds }秒後にもう一度お試しください。
bot-busy = ただいま混み合っています。{ $seconds }秒後にもう一度お試しください。
bot-restarting = 再起動中です。少し待ってからもう一度お試しください。
bot-job-timeout = 時間がかかりすぎたため中断しました。もっと小さなものでお試しください。
bot-job-died = 処理中のプロセスが停止しました。もう一度お試しください。
bot-user-games = 進行中のゲームが上限の{ $limit }個に達しています。どれかを終えるか、中止してください。最後の操作から1日たったゲームは数に入りません。
bot-channel-games = このチャンネルでは、進行中のゲームが上限の{ $limit }個に達しています。どれかを終えるか中止するか、別のチャンネルを使ってください。
bot-user-bytes = お預かりしているファイルが上限の{ $limit } MiBに達しています。`/forget-me` で「ファイルだけ消去」を選ぶと空きができます。
bot-guest = これにはボットからの投稿が必要ですが、ここには投稿できません。[サーバーにボットを追加](<{ $invite }>)して、そのチャンネルで使ってください。プライベートスレッドでは、一度ボットをメンションしてください。
bot-guest-game = ここにはボットから投稿できないため、15分間操作がないとゲームは一時停止します。持ち時間を長くするには、[サーバーにボットを追加](<{ $invite }>)してください。プライベートスレッドなら、一度メンションするだけで十分です。
bot-button-edit = 編集
bot-edit-help = さきほど入力した内容です。
bot-server-only = サーバー内でのみ使えます。
bot-managers-only = 「サーバー管理」の権限が必要です。
bot-missing-permissions = そのチャンネルでは、ボットに次の権限が必要です：{ $permissions }
bot-permission = { $permission ->
        [view_channel] チャンネルを見る
        [send_messages] メッセージを送信
        [send_messages_in_threads] スレッドでメッセージを送信
       *[attach_files] ファイルを添付
    }

## Help and privacy

bot-help-grid = **盤面を解く**　数字は3×3の中の赤マスの数です（Fill-a-PixやMosaicと同じルール）。答えの証明、解き方、ヒント、写し間違いの発見ができます。
    `/solve-grid` または `/solve-grid puzzle:{ $example }`
bot-help-score = **神経衰弱の入力を採点する**　`/score file:` で送るか、`/score` だけで実行して下のような入力を貼り付けます。プログラムの出力も添えると、間違いの原因を探します。`/make-tests` でテストケースも作れます。
bot-help-game = **神経衰弱で遊ぶ**　ひとりでも、最大10人でも、コンピューターとも遊べます。
    `/concentration start computers:1`　ほかに `board`・`stop`・`stats`・`leaderboard`
bot-help-puzzle = **パズルで遊ぶ**　みんなでも、ひとりでも。
    `/puzzle new level:medium` または `/puzzle daily`
bot-help-uploads = 盤面やファイルはDMでも送れます。チャンネルに直接アップロードするときは、メンションが必要です（`/settings` の自動採点チャンネルを除く）。
bot-help-support = 問題の報告：<{ $url }>
bot-help-operator = 問題があれば、このボットの運営者に連絡してください。
bot-button-privacy = プライバシー
bot-privacy = **プライバシー**　保存するのはDiscordのIDだけで、名前は保存しません。
    - 送られた盤面と入力ファイル、最後の操作からのゲーム：{ $days }日間
    - 使用言語：最後のコマンドから{ $language_days }日間
    - 成績と今日のパズルの結果：削除するまで
    - サーバーの設定と成績：ボットの削除から{ $days }日間
    第三者への提供や学習への利用はしません。`/forget-me` ですぐに削除できます。
bot-forget-sure = すべてのサーバーの成績、レート、連続記録、送ったファイル、言語を削除しますか？ 参加中のゲームからも退出します。元には戻せません。
bot-button-forget = データを削除する
bot-button-forget-uploads = ファイルだけ消去
bot-forgotten-uploads = ファイルを消去しました。それらへの回答にあるボタンは使えなくなります。
bot-forgotten = データを削除しました。チャンネルに投稿済みのメッセージは残ります。

## Settings

bot-settings-title = このサーバーの設定
bot-settings-language = 言語
bot-language-auto = 各自の言語
bot-settings-theme = 盤面の表示
bot-theme-standard = 赤と黒
bot-theme-colour-blind = 色覚サポート：黄色の丸と黒の四角
bot-settings-daily = 今日のパズルを知らせるチャンネル
bot-settings-no-channel = なし
bot-settings-zone = 日付は `{ $zone }` の0時に変わります。
bot-button-zone = タイムゾーン
bot-zone-help = Asia/Tokyo のような名前、都市名、または UTC+9。
bot-unknown-zone = タイムゾーン { $found } は見つかりません。`{ $example }` のように入力してください。
bot-settings-drop = 自動採点チャンネル（入力ファイルを置くだけで採点）
bot-settings-drop-off = 利用できません。運営者がMessage Contentインテントを有効にしていません。
