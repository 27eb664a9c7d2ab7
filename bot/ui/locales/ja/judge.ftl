## Refusals

judge-needs-program = ソースファイルか、それを集めたフォルダか、--command を指定してください。
judge-command-with-folder = --command で実行できるのは1つのプログラムだけです。フォルダには使えません。
judge-csv-needs-folder = --csv と --feedback は、フォルダかzipを指定したときに使えます。
judge-file-exists = { $name } はこのコマンドが作ったファイルではないため、上書きしません。移動するか、--csv や --feedback で別の名前を指定してください。
judge-unknown-language = { $name } の拡張子には対応していません（対応：{ $known }）。--command で実行方法を指定してください。
judge-no-tool = { $language }には { $name } が必要ですが、PATHに見つかりません。インストールするか、--command を使ってください。
judge-bad-command = { $found } は単一のコマンドではありません。シェルを通さないため、パイプ、リダイレクト、閉じていない引用符は使えません。必要ならスクリプトにまとめてください。
judge-no-command = { $name } は、このフォルダにもPATHにも見つかりません。
judge-cannot-run = { $name } を実行できません：{ $reason }
judge-no-sources = { $name } には、対応している言語のソースファイルがありません。
judge-no-source = 対応している言語のソースファイルがありません。

## The sandbox

judge-no-sandbox = この環境には、プログラムをあなたのファイルやネットワークから隔離するサンドボックスがありません。{ $lacking ->
        [sandlock] sandlockパッケージが必要です。x64またはarm64のPython 3.11〜3.14で、Masumeをインストールし直してください。
        [landlock] Landlockが有効なLinux（Debian 12やUbuntu 24.04など）が必要です。コンテナでは --cap-add SYS_PTRACE も必要な場合があります。
        [seatbelt] macOSのsandbox-execが動きませんでした。ほかのサンドボックスの外か、Linuxの仮想マシンで実行してください。
       *[linux] サンドボックスはLinuxとmacOSで使えます。Windowsでは、WSL 2の中で実行してください。
    }
judge-needs-sandbox = 何も実行していません。すべてのプログラムを信頼できる場合は、--no-sandbox を付けると、あなたの権限で実行できます。
judge-own-rights = サンドボックスなしでは、プログラムはあなたの権限で動きます。あなたのファイルを読み書きでき、ネットワークも使えます。
judge-refused = プログラムの操作がサンドボックスに拒否された可能性があります。サンドボックスの中では、読めるのは自分のファイルだけ、書き込めるのは起動時のフォルダだけで、ネットワークは使えません。
judge-run-anyway = それでも実行しますか？

## A program

judge-passed = { $cases }ケース中{ $passed }件正解（シード{ $seed }）
judge-converted = { $name } はBOMなしのUTF-8ではないため、変換したコピーを使いました。手元の環境やコンテストで動かない場合は、BOMなしのUTF-8で保存してください。
judge-not-run = 未実行{ $count }件
judge-time-limit = { $seconds }秒たっても終わらないため、停止しました。入力を待ち続けるループなど、終わらないループがないか確認してください。
judge-memory-limit = メモリの使用量が{ $memory } MiBを超えたため、停止しました。巨大な配列や、無限ループの中で増え続けるリストがないか確認してください。
judge-output-limit = 出力が{ $output } MiBを超えたため、停止しました。終わらないループの中で出力していないか確認してください。
judge-left-running = 別のプロセスを起動したまま終了しています。残っていたプロセスは停止しました。
judge-unsteady = 同じ入力なのに、実行するたびに結果が変わります。初期化していない変数、集合や辞書の順序、時刻、乱数を確認してください。
judge-line = { $name } の{ $line }行目：
judge-smallest = 失敗する入力のうち、見つかった最小のものと、その正しい進み方です。
judge-header = 段の数（H）、列の数（W）、人数（N）
judge-length = 手の数（L）
judge-goes-wrong = { $text }（あなたのプログラムは、ここから結果がずれます）
judge-table = 場のカード
judge-yours = あなたの出力
judge-yours-again = 再実行した出力

## A class

judge-class = { $rows }件中{ $passed }件が全ケース正解です。同じケースで採点し直すには --seed { $seed } を付けてください。
judge-wrote-csv = この表を、それぞれが失敗する最小の入力とともに { $name } に保存しました。
judge-wrote-feedback = そのまま返却できる1人ずつの詳しい結果を、フォルダ { $name } に保存しました。
judge-class-next = 1人ずつの詳しい結果をファイルに保存するには、--feedback とフォルダ名を付けてください。
judge-commonest = 多かった間違い：
judge-made-by = { $cause }（{ $count }件）：{ $who }
judge-probably = { $who }（推定）
