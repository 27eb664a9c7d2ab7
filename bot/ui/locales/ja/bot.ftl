## When something goes wrong

bot-failed = ボット側で問題が起きました。もう一度お試しください。
bot-storage = データベースにつながらず、今の操作は保存されていません。少し待ってから、もう一度お試しください。
bot-storage-unsure = データベースの応答が途切れたため、保存できたかどうかわかりません。少し待ってから、もう一度お試しください。
bot-discord = Discordが返信を受け付けませんでした（エラー{ $code }）。もう一度お試しください。続くときは、`/help` にある連絡先へお知らせください。
bot-discord-unsure = 返信が届かなかったかもしれません。表示されていなければ、もう一度お試しください。
bot-no-uploads = このサーバーはDiscordからファイルのアップロードを制限されているため、画像やファイル付きの返信を送れません。権限を変えても直らないので、ボットへのDMでお試しください。
bot-answer-ready = 答えを用意しました。ボタンを押すと、あなたにだけ表示されます。
bot-not-yours = この答えは表示できません。ほかの人あての答えか、保存期間が過ぎています。
bot-button-show = 答えを見る
bot-automod = サーバーの自動フィルター（AutoMod）に返信を止められました。モデレーターに設定を確認してもらうか、同じ内容をボットへのDMで送ってください。
bot-erased-meanwhile = 処理中に、誰かが `/forget-me` で自分のデータを削除しました。そのデータを使っていたおそれがあるため、何も保存せずに中止しました。もう一度送ってください。
bot-settings-daily-failed = ⚠️ 今日のパズルを投稿できませんでした。{ $why ->
        [no_access] そのチャンネルで、ボットに「チャンネルを見る」「メッセージを送信」「ファイルを添付」の権限が必要です。
        [channel_gone] チャンネルが削除されています。別のチャンネルを選んでください。
        [automod] このサーバーのAutoModにブロックされました。
       *[other] Discordが投稿を受け付けませんでした。
    }10分以内にもう一度試します。
bot-forced-private = **今のメッセージは、ほかの人には見えていません。** 別のチャンネルで試すか、あなたに「外部のアプリを使用」と「ファイルを添付」の権限があるか、モデレーターに確認してください。低速モード、認証レベル、AutoModが原因のこともあります。
bot-download = { $name } をDiscordからダウンロードできませんでした。もう一度送ってください。
bot-expired = 保存期間が過ぎたか、削除されたため使えません。コマンドをもう一度実行してください。
bot-outdated-command = コマンドが更新されています。Discordを再起動してからお試しください。
bot-too-slow = 入力欄を開くのが間に合いませんでした。もう一度お試しください。
bot-slow-down = 短い間に操作が続いたため、受け付けられませんでした。{ $seconds }秒後にもう一度お試しください。
bot-busy = ただいま混み合っています。{ $seconds }秒後にもう一度お試しください。
bot-restarting = 再起動中です。少し待ってからもう一度お試しください。
bot-job-timeout = 時間がかかりすぎたため中断しました。盤面やファイルを小さくしてお試しください。
bot-job-died = 処理が途中で止まってしまいました。もう一度お試しください。
bot-user-games = 同時に開けるゲームは{ $limit }個までです。どれかを終えるか中止してから、お試しください。始めてから1日たったゲームは数に入りません。
bot-board-deleted = ゲームのメッセージが削除されたため、一時停止しています。始めた人か参加した人が { $game ->
        [puzzle] `/puzzle resume`
        [concentration] `/concentration board`
       *[other] そのゲームのコマンド
    } を使うと、もう一度表示されます。
bot-channel-games = このチャンネルで1人が同時に開けるゲームは{ $limit }個までです。`/puzzle resume` か `/concentration board` で開いて、どれかを終えるか中止してください。始めてから1日たったゲームは数に入りません。
bot-boards-too-fast = 短い間に投稿が続いています。{ $seconds }秒後にもう一度お試しください。
bot-other-channel = このサーバーでは、みんなに見えるゲームは { $channels } で始めてください。`/puzzle daily` と自分用のパズルは、ここでも遊べます。
bot-no-channel = ゲーム用に指定されていたチャンネルが削除されています。サーバーの管理者に、`/settings` で選び直してもらってください。
bot-blocked = モデレーターの設定により、あなたはこのサーバーにゲーム、パズル、テストを投稿できません。`/puzzle daily` と自分用のパズルは遊べます。
bot-user-bytes = お預かりしているファイルが上限の{ $limit } MiBに達しています。`/forget-me` で「ファイルだけ削除」を選ぶと空きができます。
bot-user-install = この機能は、ボットが参加している場所でしか使えません。[サーバーにボットを追加](<{ $invite }>)して、そこでお試しください。プライベートスレッドなら、ボットを一度メンションすると参加します。
bot-user-install-game = ここにはボットが参加していないため、15分間誰もボタンを押さないとゲームが一時停止します。ゆっくり遊ぶには、[サーバーにボットを追加](<{ $invite }>)してください。プライベートスレッドなら、ボットを一度メンションすると参加します。
bot-button-edit = 編集
bot-button-cancel = キャンセル
bot-cancelled = 何も変更していません。
bot-edit-help = さきほど入力した内容です。直してから、もう一度送信してください。
bot-server-only = ボットが参加しているサーバーでのみ使えます。
bot-managers-only = この操作には「サーバー管理」の権限が必要です。
bot-missing-permissions = そのチャンネルでは、ボットの権限（{ $permissions }）が足りません。サーバーの管理者に許可してもらってください。
bot-permission = { $permission ->
        [view_channel] チャンネルを見る
        [send_messages] メッセージを送信
        [send_messages_in_threads] スレッドでメッセージを送信
       *[attach_files] ファイルを添付
    }

## Settings

bot-settings-title = このサーバーの設定
bot-settings-language = **言語**
bot-language-auto = 各自のDiscordの言語
bot-settings-theme = **解いた盤面の色**
bot-theme-standard = 赤と黒
bot-theme-colour-blind = 色覚サポート：黄色の丸と黒の四角
bot-settings-daily = **日替わりパズルを投稿するチャンネル**
bot-settings-no-channel = なし
bot-settings-zone = 新しいパズルは `{ $zone }` の0時に出題されます。タイムゾーンは `/settings time-zone:` で変更できます。
bot-daily-here = 今日から、日替わりパズルをここに投稿します（毎日 `{ $zone }` の0時）。タイムゾーンは `/settings time-zone:` で変更できます。
bot-unknown-zone = タイムゾーン { $found } は見つかりません。`Tokyo` のように都市名を英字で入力し、候補から選んでください。
bot-settings-drop = **入力ファイルを自動で採点するチャンネル**
bot-settings-drop-off = 今は使えません。使うには、ボットの運営者に頼んでください（設定名は MESSAGE_CONTENT です）。
bot-settings-game-channels = **みんなに見えるゲームを始められるチャンネル**
bot-settings-any-channel = すべてのチャンネル
bot-settings-publishers = **自作パズルを公開できる人**
bot-publishers-everyone = 全員
bot-publishers-role = 指定したロールの人
bot-publishers-nobody = 誰も公開できない
bot-settings-which-role = ロールを選択
bot-settings-no-role = ⚠️ ロールを選ぶまでは、誰もパズルを公開できません。
