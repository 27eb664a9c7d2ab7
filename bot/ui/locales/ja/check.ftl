check-line = { $grade ->
        [fine] { "正常   " }
        [note] { "参考   " }
       *[wrong] { "要修正 " }
    }{ $text }
check-summary = { $faults ->
        [0] 点検した範囲に問題はありません。
       *[other] 修正が必要な項目が{ $faults }件あります。「要修正」の行をご覧ください。
    }
check-sample = これは `masume check` の見本なので、操作しても何も起こりません。

## This machine

check-settings = 設定：どの値にも問題はありません。
check-unknown-setting = 設定：.env の { $name } は使われません。{ $meant } の誤りではありませんか？
check-overridden-setting = 設定：同じ名前の環境変数が優先されるため、.env の { $name } は使われません。.env の値を使うには、環境変数を外してください。
check-monitor = 監視：{ $host } のポート{ $port }で待ち受けできます。
check-monitor-taken = 監視：ポート{ $port }は使用中です。Masumeが動作中なら正常です。そうでなければ MONITOR_PORT を変えてください。
check-monitor-fails = 監視：{ $host } のポート{ $port }で待ち受けできません（{ $reason }）。MONITOR_HOST か MONITOR_PORT を直してください。
check-rest-skipped = データベースとDiscordは点検していません。設定を直してから、もう一度実行してください。
check-database = データベース：{ $place } は最新の形式です（スキーマ{ $schema }）。
check-database-new = データベース：まだありません。初回の起動時に { $place } に作られます。
check-database-old = データベース：{ $place } は古い形式（スキーマ{ $schema }）です。次の起動時にスキーマ{ $latest }へ更新します。SQLiteは更新前に自動でバックアップします。PostgreSQLでは、先に pg_dump を実行してください。
check-database-no-folder = データベース：フォルダ { $place } がありません。作成するか、DATABASE_URL を直してください。
check-database-read-only = データベース：このユーザーは { $place } に書き込めません。権限を与えるか、DATABASE_URL を直してください。
check-database-foreign = データベース：{ $place } にはMasumeと同じ名前のテーブルがありますが、Masumeが作った記録がありません。DATABASE_URL に空のデータベースを指定するか、バックアップから戻してください。
check-database-damaged = データベース：壊れています（{ $reason }）。バックアップから戻してください。
check-pictures = 画像：見本のスクリーンショットを正しく読めました。
check-no-pictures = 画像：NumPyかOpenCVを読み込めないため、盤面は文字でしか送れません。Masumeのフォルダで次を実行してください： { $python } -m pip install --only-binary=:all: -c constraints.txt ".[images]"
check-pictures-misread = 画像：見本のスクリーンショットを読めませんでした。メモリの空きが400 MBあるか確認し、テスト済みのバージョンを入れてください： { $python } -m pip install -c constraints.txt ".[images]"

## The application

check-token = トークン：有効です（ボット { $name }）。
check-portal = Developer Portal：Masumeに必要な設定がそろっています。
check-no-guild-install = インストール：Guild Install が無効なため、サーバーに追加できません。Developer Portal の Installation で有効にしてください。
check-no-user-install = インストール：Masumeのコマンドに必要な User Install が無効です。Developer Portal の Installation で有効にしてください。
check-no-bot-scope = インストール：Discordの「アプリを追加」では、コマンドだけが追加され、ボットが参加しません。Developer Portal の Installation で、Guild Install のスコープに「bot」を加えてください。
check-code-grant = インストール：招待リンクを使えません。Developer Portal の Bot で Requires OAuth2 Code Grant を無効にしてください。
check-endpoint-set = Interactions Endpoint URL が設定されているため、コマンドはすべてそちらへ送られ、ボットには届きません。Developer Portal の General Information で空にしてください。
check-servers = { $servers ->
        [0] サーバー：まだありません。次のリンクで追加してください： { $invite }
       *[other] サーバー：約{ $servers }件。ほかのサーバーに追加するには： { $invite }
    }

## A channel

check-no-channel = チャンネルは点検していません。権限と画面の見本を試すには、--channel ID を付けてください。
check-no-such-channel = チャンネル：このIDのチャンネルはありません。Discordの設定で開発者モードを有効にし、そのチャンネルで「チャンネルIDをコピー」を選んでください。
check-channel-closed = チャンネル：ボットからは見えません。ボットをそのサーバーに追加し、「チャンネルを見る」を許可してください。プライベートスレッドでは、一度メンションしてください。
check-not-for-messages = チャンネル：メッセージを送れるサーバーのチャンネルではありません。テキストチャンネルか、フォーラムの投稿を指定してください。
check-permissions = チャンネル：{ $name } で必要な権限はそろっています。
check-permissions-missing = チャンネル：{ $name } では、ボットに次の権限がありません：{ $permissions }。「チャンネルの編集」の「権限」で、ボットのロールに許可してください。
check-screens-skipped = 画面は試していません。権限を許可してから、もう一度実行してください。
check-uploads-limited = 画面「{ $screen }」：このサーバーは、Discordによってファイルのアップロードが制限されています（エラー400001）。権限の設定では直りません。サーバーのオーナーからDiscordのサポートに問い合わせてください。
check-screen = 画面「{ $screen }」：投稿、編集、削除ができました。
check-screen-kept = 画面「{ $screen }」：投稿と編集ができました。
check-screen-refused = 画面「{ $screen }」：{ $step ->
        [post] 投稿
        [edit] 編集
       *[delete] 削除
    }できませんでした： { $reason }
