## When something goes wrong

bot-failed = こちら側で問題が起きました（記録済みです）。もう一度お試しください。
bot-storage = データベースを利用できず、今の操作は保存されていません。少し待ってからもう一度お試しください。
bot-storage-unsure = データベースの応答が途切れたため、保存できたかどうかわかりません。少し待ってから、もう一度お試しください。
bot-discord = Discordが返信を受け付けませんでした（エラー{ $code }）。もう一度お試しください。続くときは運営者に連絡してください。
bot-discord-unsure = 返信が届いたかどうか、Discordから確認が取れませんでした。表示されていなければ、もう一度お試しください。
bot-no-uploads = このサーバーはDiscordによってファイルのアップロードが制限されているため、返信に必要な画像やファイルを送れません。権限の設定では解除できません。ボットへのDMなら使えます。
bot-answer-ready = 答えを用意しました。ほかの人には見えないよう、ボタンを押すと表示されます。
bot-not-yours = この答えは、質問した本人だけが見られます。期限が切れた場合も表示できません。
bot-button-show = 答えを見る
bot-automod = このサーバーのAutoModに返信をブロックされました。モデレーターにルールの確認を頼むか、同じ内容をボットへのDMで送ってください。
bot-erased-meanwhile = 処理の途中で `/forget-me` が実行されました。その人のデータを使っている可能性があるため、何も保存せずに中止しました。必要なら、もう一度送ってください。
bot-settings-daily-failed = ⚠️ 今日のパズルを投稿できませんでした。{ $why ->
        [no_access] そのチャンネルで、ボットに「チャンネルを見る」「メッセージを送信」「ファイルを添付」の権限が必要です。
        [channel_gone] チャンネルが削除されています。別のチャンネルを選んでください。
        [automod] このサーバーのAutoModにブロックされました。
       *[other] Discordが投稿を受け付けませんでした。
    }10分以内にもう一度試します。
bot-forced-private = **ほかの人には見えていません。** Discordがあなただけに表示しました。「外部のアプリを使用」や「ファイルを添付」の権限がないとき、または低速モード、認証レベル、AutoModが原因で起こります。別のチャンネルで試すか、モデレーターに相談してください。
bot-download = { $name } をDiscordからダウンロードできませんでした。もう一度送ってください。
bot-expired = 期限切れか、削除済みです。コマンドをもう一度実行してください。
bot-outdated-command = コマンドが更新されています。Discordを再起動してからお試しください。
bot-too-slow = 入力欄を開くのが間に合いませんでした。もう一度お試しください。
bot-slow-down = 短い間に操作が集中しています。{ $seconds }秒後にもう一度お試しください。
bot-busy = ただいま混み合っています。{ $seconds }秒後にもう一度お試しください。
bot-restarting = 再起動中です。少し待ってからもう一度お試しください。
bot-job-timeout = 時間がかかりすぎたため中断しました。盤面やファイルを小さくしてお試しください。
bot-job-died = 処理中のプロセスが停止しました。もう一度お試しください。
bot-user-games = 進行中のゲームが上限の{ $limit }個に達しています。どれかを終えるか、中止してください。始めてから1日たったゲームは数に入りません。
bot-board-deleted = 盤面が削除されたため、このゲームは一時停止中です。始めた人か、すでに遊んだ人は { $game ->
        [puzzle] `/puzzle resume`
        [concentration] `/concentration board`
       *[other] そのゲームのコマンド
    } で盤面を戻せます。
bot-channel-games = このチャンネルで1人が開ける盤面は{ $limit }個までです。どれかを終えるか、中止してください（`/puzzle resume` と `/concentration board` で探せます）。始めてから1日たった盤面は数に入りません。
bot-boards-too-fast = 短い間に盤面を開きすぎています。{ $seconds }秒後にもう一度お試しください。
bot-other-channel = このサーバーでは、公開ゲーム（みんなに見えるゲーム）は { $channels } で始められます。日替わりパズルと自分用のパズルは、ここでも遊べます。
bot-no-channel = 公開ゲーム用に選ばれていたチャンネルがなくなっています。管理者が `/settings` で選び直せます。
bot-blocked = モデレーターにより、このサーバーでのゲーム・パズル・テストの投稿が止められています。日替わりパズルと自分用のパズルは遊べます。
bot-user-bytes = お預かりしているファイルが上限の{ $limit } MiBに達しています。`/forget-me` で「ファイルだけ削除」を選ぶと空きができます。
bot-guest = これにはボットからの投稿が必要ですが、ここには投稿できません。[サーバーにボットを追加](<{ $invite }>)して、そのチャンネルで使ってください。プライベートスレッドでは、一度ボットをメンションしてください。
bot-guest-game = ここにはボットから投稿できないため、15分間操作がないとゲームは一時停止します。持ち時間を長くするには、[サーバーにボットを追加](<{ $invite }>)してください。プライベートスレッドなら、一度メンションするだけで十分です。
bot-button-edit = 編集
bot-button-cancel = キャンセル
bot-button-back = 戻る
bot-cancelled = 何も変更していません。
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

## Settings

bot-settings-title = このサーバーの設定
bot-settings-language = 言語
bot-language-auto = 各自の言語
bot-settings-theme = 盤面の表示
bot-theme-standard = 赤と黒
bot-theme-colour-blind = 色覚サポート：黄色の丸と黒の四角
bot-settings-daily = 日替わりパズルを知らせるチャンネル
bot-settings-no-channel = なし
bot-settings-zone = 日付は `{ $zone }` の0時に変わります。タイムゾーンは `/settings time-zone:` で変更できます。
bot-daily-here = 日替わりパズルを、毎日 `{ $zone }` の0時にここへ投稿します。タイムゾーンは `/settings time-zone:` で変更できます。
bot-unknown-zone = タイムゾーン { $found } は見つかりません。`Tokyo` のように名前の一部を英字で入力し、候補から選んでください。
bot-settings-drop = 自動採点チャンネル（入力ファイルを置くだけで採点）
bot-settings-drop-off = 利用できません。運営者がMessage Contentインテントを有効にしていません。
bot-button-public = 公開ゲームの設定…
bot-settings-game-channels = 公開ゲームを始められるチャンネル
bot-settings-any-channel = すべてのチャンネル
bot-settings-publishers = 自作パズルを公開できる人
bot-publishers-everyone = 全員
bot-publishers-role = 指定したロール
bot-publishers-nobody = 誰も公開できない
bot-settings-which-role = ロールを選択
