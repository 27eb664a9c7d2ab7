command-puzzle = 盤面パズルで遊びます
command-puzzle-new = 新しいパズルを始めます。誰でも手伝えます
command-puzzle-new--level = 初級は数字1つずつ、中級は2つの比較、上級は仮定が必要です
command-puzzle-new--rows = 段数（既定は7）
command-puzzle-new--columns = 列数（既定は段数と同じ）
command-puzzle-new--seed = 同じシードなら同じ問題になります
command-puzzle-new--private = 自分だけに表示して、ひとりで遊びます
command-puzzle-daily = 今日のパズルを始めます（続きからも遊べます）
