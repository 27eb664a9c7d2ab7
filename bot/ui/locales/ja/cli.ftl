## Help

cli-about = Masume：盤面パズルと神経衰弱のDiscordボットと、そのツール。
cli-run = ボットを起動します。設定は環境変数か .env ファイルから読みます。
cli-check = 設定、データベース、Discordアプリに誤りがないか点検します（稼働中でも可）。
cli-demo = Discordもトークンも使わずに、ブラウザでボットを試します。
cli-backup = SQLiteのデータベースをバックアップします（稼働中でも可）。
cli-copy-to-postgres = SQLiteのデータベースを空のPostgreSQLにコピーします。
cli-option-version = バージョンを表示して終了します。
cli-option-json = 1問につき1行のJSONを出力します。
cli-option-seed = 好きな数。同じ数なら毎回同じ結果になります。
cli-option-language = デモでボットが使う言語。
cli-option-port = ローカルのポート（既定は空いているもの）。
cli-option-browser = ページをブラウザで開きます。
cli-option-channel = このIDのチャンネルも点検します。画面の見本を投稿、編集、削除します。
cli-option-keep = あとで見られるよう、見本を削除せずに残します。
cli-option-backup = 書き出すファイル。同じ名前の古いバックアップは置き換えます。
cli-not-a-backup = { $name } はすでに存在し、Masumeのバックアップではないため、上書きしませんでした。別の名前を指定してください。
cli-option-postgres = 移行先（例：postgresql://user@host/masume）。

## Notes

cli-demo-open =
    デモのURL：{ $url }
    終了するには、ここでCtrl-Cを押します。データは残りません。
cli-demo-about =
    Discordを模したお試し用のサーバーです。下にあるボタンはどれでも押せます。「/」を入力するとコマンドが出ます。Akiは設定を変更でき、Danはモデレーターです。
    DM、メッセージの「アプリ」メニュー、サーバー絵文字は試せません。ファイルはコマンドかフォームにだけ添付できます。
cli-demo-you-are = 操作する人
cli-backed-up = { $name } にバックアップしました。
cli-copied = { $rows }行をコピーしました。DATABASE_URL をPostgreSQLのアドレスに変更してください。

## Errors

cli-file = { $name } を利用できません：{ $reason }
cli-file-missing = ファイルやフォルダが見つかりません。テキストはファイルに保存するか、- で標準入力から渡してください
cli-file-folder = ファイルではなくフォルダです
cli-file-denied = アクセス権がありません
cli-keep-needs-channel = --keep は --channel ID と一緒に指定してください。
cli-no-folder = 書き出し先のフォルダ { $name } がありません。作成するか、別の場所を指定してください。
cli-would-replace = 内容の異なる { $name } がすでにあるため、何も書き出していません。別の場所を指定してください。
cli-needs-extra =
    追加機能「{ $extra }」が必要です。Masumeのフォルダで次を実行してください。
      python -m pip install ".[{ $extra }]"
cli-no-token =
    DISCORD_TOKEN が設定されていません。
    1. https://discord.com/developers/applications でアプリを作り、Bot の Reset Token を押します。
    2. このフォルダの .env というファイルに DISCORD_TOKEN=トークン と書きます。
    トークンなしで試すには masume demo を実行してください。
cli-bad-token =
    DISCORD_TOKEN がDiscordに拒否されました。
    Client Secret や Public Key ではなく、ボットのトークンが必要です。
    https://discord.com/developers/applications の Bot で Reset Token を押し、新しいトークンを .env に書いてください。
cli-needs-intent = MESSAGE_CONTENT が有効ですが、Discordで許可されていません。Developer Portal の Bot で Message Content Intent を有効にするか、この設定を外してください。
cli-gateway-closed = Discordに接続を切られ、再接続もできません（コード{ $code }）。コードが4010か4011なら、SHARD_COUNT か SHARD_IDS を直してください。
cli-unreachable = Discordに接続できません：{ $reason }
cli-certificate =
    PythonがDiscordの証明書を確認できません（{ $reason }）。
    { $platform ->
        [darwin] 次を一度実行してから、起動し直してください: open "/Applications/Python { $version }/Install Certificates.command"
       *[other] システムの時計とルート証明書（Debianではca-certificatesパッケージ）を確認してください。
    }
cli-env-file = .env をテキストとして読めません。UTF-8で保存してください。
cli-env-line = .env のこの行が NAME=値 の形になっていません。等号と引用符を確認してください。
cli-bad-setting = 次の{ $count }件の設定が正しくありません：{ $setting }（{ $reason }）。.env.example を参照してください。
cli-port = ポート{ $port }で待ち受けできません（{ $reason }）。別のポートを指定してください。
cli-database-url = データベースのアドレスは sqlite:///masume.db か postgresql://user@host/masume の形式です。DATABASE_URL を確認してください。
cli-database-newer = このデータベースは新しいバージョンのMasumeのものです（スキーマ { $found }）。変更はしていません。Masumeを更新するか、バックアップから戻してください。
cli-storage = データベースを利用できません（DATABASE_URL を確認してください）：{ $reason }
cli-no-database = { $name } にデータベースがありません。DATABASE_URL を確認してください。
cli-needs-sqlite = DATABASE_URL がSQLiteではありません。PostgreSQLのバックアップには pg_dump を使ってください。
cli-needs-postgres = 移行先は postgresql:// のアドレスにしてください。
cli-target-not-empty = 移行先のPostgreSQLにすでにMasumeのデータがあるため、何もコピーしていません。空のデータベースを指定してください。
