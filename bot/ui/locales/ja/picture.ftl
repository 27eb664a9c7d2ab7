picture-too-large = 画像が上限の{ $limit } MiBを超えています。スクリーンショットを撮るか、縮小して送ってください。
picture-too-many-pixels = 画像が、この形式の上限（{ $limit }メガピクセル）を超えています。盤面の部分だけ切り抜くか、縮小して送ってください。
picture-too-long = 画像の1辺が上限の{ $limit }ピクセルを超えています。盤面の部分だけ切り抜いて送ってください。
picture-format = 読み取れる画像はPNG、JPEG、WebP、AVIFだけです。この画像のスクリーンショットを撮って送ってください。
picture-damaged = ファイルが壊れているか途中で切れていて、画像を開けませんでした。保存し直すか、撮り直してください。
picture-no-grid = 画像の中に盤面が見つかりませんでした。マス目の線がはっきり写るように、真上から撮って送ってください。
picture-no-digits = マス目は見つかりましたが、数字を読み取れませんでした。もっと大きく、はっきり写った画像を送ってください。
picture-illegible = { $rows }×{ $columns }の盤面は見つかりましたが、数字が薄いか小さいため読み取れません。拡大するか、アプリを見やすい配色に変えて、スクリーンショットを撮り直してください。

## What was read

picture-read = 画像から{ $rows }×{ $columns }の盤面と、数字{ $clues ->
       *[other] { $clues }個
    }を読み取りました。
picture-photograph = 写真では影と書き込みを見分けられないため、書き込みは読み取っていません。
picture-marks = { $marks ->
        [0] 記入済みのマスはありませんでした。
       *[other] 記入済みのマスは{ $marks }個でした（{ $reading }）。
    }
picture-means = { $colour }＝{ $meaning ->
        [filled] 塗る
       *[empty] 塗らない
    }
picture-nothing-marked = まだ何も記入していない
picture-menu-colours = 色の意味を変える

## Doubts

picture-unsure-colours = { $count ->
       *[other] { $colours }
    }のマスは、塗ったマスかどうか判断できなかったため、未記入として扱いました。
picture-ask-colour = **送った画像で、{ $colour }のマスは何を表していますか？** 選ぶまでは、未記入のマスとして扱います。
picture-button-means = { $meaning ->
        [filled] 塗るマス
        [empty] 塗らないマス
       *[open] 未記入
    }
picture-ask-colours = **送った画像の色は、何を表していますか？** 番号を選ぶまでは、意味のわからない色を未記入として扱います。
picture-menu-none-of-these = どれでもない…
picture-doubtful = { $count ->
       *[other] 読み取りにくいマスがありました。
    }{ $guesses }と読みました。
picture-guess = { $cell }は「{ $clue ->
        [none] 数字なし
       *[other] { $clue }
    }」
picture-check = **{ $button }**を押して、合っているか確かめてください。
picture-check-flag = 訂正するときも、合っていると伝えるときも、--fix C4=7 のように指定してください。
picture-chosen = { $cells }は、答えがちょうど1つになるほうの読み方を選びました。

## The names of colours

picture-paint-at = { $colour }（{ $cell }など）
picture-paint-crossed = ×印や点
picture-grey = { $band ->
        [black] 黒
        [dark-grey] 濃い灰色
        [light-grey] 薄い灰色
        [white] 白
       *[grey] 灰色
    }
picture-hue = { $band ->
        [orange] オレンジ
        [yellow] 黄色
        [green] 緑
        [teal] 青緑
        [blue] 青
        [purple] 紫
        [pink] ピンク
       *[red] 赤
    }
picture-shade = { $shade ->
        [dark] 濃い{ $hue }
        [light] 薄い{ $hue }
       *[plain] { $hue }
    }
