help-solve = **パズルを解く**　MosaicやFill-a-Pixのスクリーンショットか写真を `/solve-grid` に送ると、次の一手を説明します。
help-score = **プログラムの答え合わせ**　プログラミング問題「神経衰弱」の入力ファイルを `/score` に送ると、各プレイヤーが取った枚数を数えます。あなたのプログラムの出力が違うときは、原因を探します。
help-play = **遊ぶ**　`/concentration start` で神経衰弱、`/puzzle new` で絵が出るパズルを遊べます。
help-welcome = **こんにちは、Masumeです。** `/solve-grid` でパズルを解き、`/score` でプログラムの答え合わせをし、`/concentration start` で神経衰弱を遊べます。くわしくは `/help` をご覧ください。
help-welcome-manager = サーバーの管理者の方へ：このチャンネルに、毎日新しいパズルを投稿できます。
help-button-concentration = 神経衰弱
help-button-new = 新しいパズル
help-button-make = パズルを作る
help-button-solve = 盤面を解く
help-button-original = 例を見る
help-button-score = 枚数を計算
help-button-tests = テスト作成
help-button-formats = 送り方
help-button-commands = コマンド一覧
help-button-privacy = プライバシー
help-button-daily-here = 毎日ここに投稿する
help-formats =
    `/solve-grid` には、スクリーンショットか写真を送ります。文字で書くときは、数字のないマスを「.」にして、段を「/」で区切ります。
    `/solve-grid puzzle:{ $grid }`

    `/score` には、次のような入力ファイルを送ります。プログラムの出力を添えると、答え合わせもできます。
    { $contest }
    1行目は、縦の枚数、横の枚数、人数です。続けて、カードの並びと手数を書きます。そのあとの各行は、めくった2枚の位置（上から何枚目、左から何枚目）です。

    どちらも、ボットへのDMでも送れます。チャンネルに直接アップロードするときは、ボットをメンションしてください。
help-commands =
    - `/solve-grid`　パズルを解く、ヒントを見る
    - `/score`　入力ファイルから正解を計算し、出力を答え合わせする
    - `/make-tests`　プログラムを試す入力ファイルを作る
    - `/concentration start`　神経衰弱で遊ぶ
    - `/puzzle new`　絵が出るパズルをみんなで解く
    - `/puzzle daily`　今日のパズルを解く
    - `/puzzle resume`　パズルの続きを遊ぶ
    - `/puzzle make`　自分の絵をパズルにする
    - `/settings`　ボットの設定（「サーバー管理」の権限が必要）
    - `/moderate`　メンバーのブロック（「メッセージの管理」の権限が必要）
    - `/forget-me`　自分のデータを消す
help-support = 不具合の報告：<{ $url }>
help-operator = 不具合があれば、運営者の { $owner }（{ $name }）に連絡してください。
help-privacy = **プライバシー**　Discord IDは保存しますが、名前や送られた画像は保存しません。保存するものと期間は次のとおりです。
    - 送られた盤面と入力ファイル：{ $days }日間
    - ゲーム：最後の操作から{ $days }日間
    - 使用言語：最後のコマンドから{ $language_days }日間
    - `/make-tests` の投稿に提出した最新の点数とソースコード（投稿した人に見えます）：{ $hand_in_days }日間
    - ゲームの成績と日替わりパズルの結果：あなたが削除するまで
    - サーバーの設定と成績：ボットがサーバーから外されてから{ $days }日間

    このほかに共有するデータはなく、AIの学習にも使いません。あなたのデータは `/forget-me` ですぐに削除できます。ただし、モデレーターによるブロックやランキングからの除外は残ります。
help-forget-sure = すべてのサーバーから、あなたのデータを削除しますか？ゲームの成績とレート、日替わりパズルの結果、送ったファイル、提出した点数とソースコード、あなたが投稿したテストの提出一覧、使用言語が消えます。参加中のゲームからも抜けます。元には戻せません。
help-button-forget = データを削除する
help-button-forget-uploads = ファイルだけ削除
help-not-wiped = データは削除しましたが、ディスクに残った痕跡をまだ消せていません。1時間以内にもう一度試します。
help-forgotten = { $what ->
        [uploads] 送ったファイルを削除しました。そのファイルへの返信にあるボタンは、もう使えません。
       *[everything] あなたのデータと、あなただけが参加していたゲームを削除しました。最新の日替わりパズルの投稿からも名前を消します。それより前のメッセージは、チャンネルに残ります。
    }
