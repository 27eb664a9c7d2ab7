help-play = **遊ぶ**　数字から絵を浮かび上がらせるパズルと、友だちやコンピューターとの神経衰弱があります。
help-solve = **Fill-a-PixやMosaicで行き詰まったら**　スクリーンショットか写真を送ると、次の一手を教えます。
help-score = **プログラミングの練習に**　神経衰弱を題材にしたコンテスト問題の入力ファイルを採点し、プログラムの出力が違うときは原因を探します。
help-welcome = **こんにちは、Masumeです。** 絵が出るパズルや神経衰弱で遊べます。パズルで行き詰まったら、`/solve-grid` にスクリーンショットを送ってください。くわしくは `/help` へ。
help-welcome-manager = サーバーの管理者向け
help-button-concentration = 神経衰弱
help-button-new = 新しい問題
help-button-make = 問題を作る
help-button-solve = 盤面を解く
help-button-original = 元祖の問題
help-button-score = 採点する
help-button-tests = テスト作成
help-button-formats = 書式
help-button-commands = コマンド
help-button-daily-here = 日替わりをここに投稿
help-format-grid = **盤面**は画像で送るか、数字とドット（数字のないマス）で書きます。数字は、そのマスを中心とする3×3の中で塗るマスの数です。
    `/solve-grid puzzle:{ $example }`
help-format-contest = **入力ファイル**には `H W N`、カードの並び、手数、各手を順に書きます。`/score` に送ってください。プログラムの出力も添えられます。
help-commands =
    - `/solve-grid`　盤面を解く、次の一手を見る
    - `/puzzle new`　みんなで解くパズル（大きさと難しさを選べます）
    - `/puzzle daily`　今日のパズル
    - `/puzzle resume`　続きから遊ぶ
    - `/puzzle make`　自分の絵で作る
    - `/concentration start`　神経衰弱と、その成績
    - `/score`　入力ファイルの採点と、出力の確認
    - `/make-tests`　テストケースを作る
    - `/settings`・`/moderate`　サーバーの管理
    - `/forget-me`　自分のデータを消す
help-uploads = 盤面やファイルはDMでも送れます。チャンネルに直接アップロードするときは、メンションが必要です（`/settings` の自動採点チャンネルを除く）。
help-support = 不具合の報告：<{ $url }>
help-operator = 不具合があれば、運営者の { $owner }（{ $name }）に連絡してください。
help-button-privacy = プライバシー
help-privacy = **プライバシー**　個人を識別する情報はDiscord IDだけで、名前や画像は保存しません。
    - 送られた盤面と入力ファイル、ゲーム：{ $days }日間（ゲームは最後の操作から）
    - 使用言語：最後のコマンドから{ $language_days }日間
    - `/make-tests` の投稿に提出した最新の点数とソースコード（投稿の作成者に見えます）：{ $hand_in_days }日間
    - 成績と日替わりパズルの結果：削除するまで
    - サーバーの設定と成績：ボットがサーバーから外されてから{ $days }日間
    - モデレーターによるブロック、ランキングからの除外：`/forget-me` では消えません
    上記のほかに共有するデータはなく、AIの学習には一切使いません。残りのデータは `/forget-me` ですぐに削除できます。
help-forget-sure = すべてのサーバーで、あなたの成績、レート、連続記録、送ったファイル、提出結果と提出一覧、使用言語の記録を削除しますか？ 参加中のゲームからも退出します。元には戻せません。
help-button-forget = データを削除する
help-button-forget-uploads = ファイルだけ削除
help-forgotten-uploads = 送ったファイルを削除しました。そのファイルへの返信にあるボタンは使えなくなります。
help-not-wiped = データは削除しましたが、データベースのファイルに残った痕跡をまだ消せていません。1時間以内にもう一度試します。
help-forgotten = データを削除しました。あなただけが参加していたゲームも削除の対象です。投稿済みのメッセージは残りますが、そのゲームが途中だった場合は、盤面の削除を試みます。
