cli-make-puzzle = 唯一解の新しいパズルを作ります。
cli-option-puzzle-rows = 段数。5～50（既定は10）。
cli-option-puzzle-columns = 列数。5～50（既定は段数と同じ）。
cli-option-level = easyは数字1つずつ、mediumは2つの比較、hardは仮定が必要です。
cli-option-tatham = Simon TathamのMosaic用のゲームIDを出力します。
cli-option-print = 印刷用のPNGも書き出します。
cli-seed = シード：{ $seed }
cli-progress = 数字を減らしています：{ $percent }%
