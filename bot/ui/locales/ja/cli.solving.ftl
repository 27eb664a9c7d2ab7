cli-solve-grid = 盤面パズルを解き、証明し、解説します。
cli-option-grids = 問題のスクリーンショット、写真、テキストファイル（- は標準入力）。省略すると元祖の8×8を解きます。
cli-option-rows = 全マス同じ数字の盤面の段数（既定は8）。
cli-option-columns = その盤面の列数（既定は8）。
cli-option-clue = 全マスに入れる数字（既定は4）。
cli-option-steps = 解き方を1手ずつ説明し、難易度を示します。
cli-option-hint = 途中経過（画像内のもの、または問題の下に書いたもの）をもとに、ヒントを1つ出します。
cli-option-near = K8などのマスに関わる一手を示します。--steps を付けると、そこまでの全手順を示します。
cli-option-fix = マスを直します：C4=7、数字なしは C4=.、途中経過は C4=塗る・塗らない・未定。複数指定できます。
cli-option-cut = 盤面が切れている側。問題の一部に対するヒントを出します。複数指定できます。
cli-option-png = 答えをPNGにも書き出します。
cli-option-time-limit = 探索ごとの制限時間（答え、解の数、写し間違い、解き方のそれぞれ）。
cli-files-or-size = ファイルと --rows・--columns・--clue は同時に指定できません。
cli-one-file = { $option } は1問ずつ指定してください。
cli-is-input = { $name } は読み込み元のファイルなので、上書きしませんでした。別の名前を指定してください。
cli-cut-off-maybe = 盤面の一部だけの場合は、--cut all を付けると、この範囲で使えるヒントが出ます。
