picture-too-large = 画像が上限の { $limit } MiB を超えています。スクリーンショットか、縮小した画像を送ってください。
picture-too-many-pixels = 画像がこの形式の上限の { $limit } メガピクセルを超えています。盤面だけを切り抜くか、縮小して送ってください。
picture-too-long = 画像の一辺が上限の{ $limit }ピクセルを超えています。盤面の部分だけ切り抜いてください。
picture-format = 読める画像は PNG・JPEG・WebP・AVIF だけで、これはどれでもありません。HEIC や GIF なら、スクリーンショットを撮って送ってください。
picture-damaged = 画像が壊れているか、途中で切れています。保存し直すか、撮り直してください。
picture-no-grid = 画像の中に盤面が見つかりません。盤面全体と罫線が写るように、真上からピントを合わせた画像を送ってください。
picture-no-digits = 画像の中にマス目はありましたが、数字を読み取れませんでした。数字がある場合は、もっと大きいか鮮明な画像を送ってください。
picture-illegible = { $rows }×{ $columns }の盤面は見つかりましたが、数字が薄すぎるか小さすぎて読めません。拡大するかテーマを変えて、圧縮していないスクリーンショットを送ってください。

## What was read

picture-read = { $rows }×{ $columns }の盤面を読み取りました。数字は{ $clues ->
       *[other] { $clues }個
    }、{ $marks ->
        [0] 記入はまだありません
       *[other] 記入済みは{ $marks }マスです
    }。
picture-read-photograph = { $rows }×{ $columns }の盤面を読み取りました。数字は{ $clues ->
       *[other] { $clues }個
    }です。写真からは数字だけを読み、書き込みは読みません。
picture-paints = 色の意味：{ $paints }。
picture-paint = { $colour }は{ $meaning ->
        [filled] 「塗る」
        [empty] 「塗らない」
       *[open] 「未定」
    }
picture-paint-ask = { $paint }とみなしました。変更先：
picture-paints-unsure = 意味に自信のない色があります：{ $names }。
picture-check-paints = **メニュー**で指定できます。
picture-paint-at = { $colour }（{ $cell }など）
picture-paint-crossed = ×や点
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
picture-read-as = { $cell }（{ $clue ->
        [none] 数字なし
       *[other] { $clue }
    }）
picture-doubtful = { $cells }は読み取りに自信がありません。
picture-check = **マスを直す**で訂正できます。合っていれば、そのまま送信してください。
picture-chosen = { $cells }の読み取りは、ルールをもとに決めました。見た目では別の読みが有力でしたが、こう読むと解が1つになります。
picture-button-means = { $meaning ->
        [filled] 塗る
        [empty] 塗らない
       *[open] 未定
    }
picture-fix-flag = --fix C4=7 のように指定すると、マスを訂正したり、確認済みにしたりできます。
