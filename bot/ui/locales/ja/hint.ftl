hint-title = ヒント{ $number }：{ $title }
hint-mistake = 間違いがあります
hint-technique = { $technique ->
        [full] もう足りている
        [all-needed] 残りは全部塗る
        [overlap] 2つの数字の重なり
        [several] 3つ以上の数字の重なり
       *[what-if] 仮に決めてみる
    }
hint-button-why = 理由を見る
hint-button-answer = 決まるマスを見る
hint-button-lesson = 考え方を学ぶ
hint-other-lessons = ほかの考え方を学ぶ
hint-lesson-rule = どのマスも「塗る」か「塗らない」のどちらかです。数字は、そのマスとまわりの8マス（3×3）のうち、塗るマスの数を表します。
hint-lesson = { $technique ->
        [full] 数字の数だけ塗り終わったら、その3×3の残りはもう塗れません。0のまわりは、最初からどこも塗りません。
        [all-needed] あと塗る数と、残っているマスの数が同じなら、残りは全部塗ります。9や、辺にある6、角にある4は、最初から全部塗れます。
        [overlap] 近くにある2つの数字は、3×3の一部が重なります。片方の数字から、重なりに塗れる数がしぼられます。すると、もう片方の残りのマスが決まることがあります。
        [several] 1つの数字が、いくつもの数字と重なることがあります。まわりの数字から、それぞれの重なりに塗れる数がしぼられます。それを合わせると、残りのマスが決まることがあります。
       *[what-if] どうしても進めないときは、1マスを仮に決めて、頭の中で続きを解いてみます。どこかの数字が合わなくなったら、仮の決め方が間違いだとわかります。
    }

## Where to look

hint-where = { $count ->
        [0] { $clue }に注目して、まわり3×3のマスを数えてみましょう。
       *[other] { $clue }を、{ $others }と比べてみましょう。3×3が重なるところに注目です。
    }
hint-where-trial = { $cell }を仮に{ $colour }だとして、近くの数字がどうなるか考えてみましょう。

## Sums

hint-has-all = { $value ->
        [0] { $clue }のまわり3×3には、{ $filled }が1つもありません。
       *[other] { $clue }の範囲には、すでに{ $filled }が{ $value }個そろっています。
    }
hint-needs-all = { $clue }には{ $filled }があと{ $need }個必要で、残りのマスもちょうど{ $need }個です。
hint-needs = { $need ->
        [0] { $clue }は、もう{ $filled }が足りています。
       *[other] { $clue }には、{ $filled }があと{ $need }個必要です。
    }
hint-gets = そのうち、{ $sources }入ります。
hint-from = { $cells }には{ $bound ->
        [least] 少なくとも
        [most] 多くて
       *[exactly] ちょうど
    }{ $count }個
hint-shares = { $bound ->
        [least] だから、{ $other }と重なる{ $cells }に少なくとも{ $count }個入ります。
        [none] だから、{ $other }と重なる{ $cells }には1つも入りません。
        [most] だから、{ $other }と重なる{ $cells }には{ $count }個までしか入りません。
       *[exactly] 残りのマス（{ $cells }）は、すべて{ $other }の3×3にも入っています。
    }
hint-root-has-all = それだけで足りるので、これ以上は増やせません。
hint-root-needs-all = { $count ->
        [0] それでぎりぎり足ります。
       *[other] それでも{ $count }個足りず、ほかに残っているマスはちょうど{ $count }個です。
    }
hint-decides-others = ここから、2つ以上の数字のマスが決まります。どのマスかわかりますか？
hint-so = よって、**{ $result }**。
hint-then-needs-all = すると{ $clue }は{ $cells }に{ $count }個しか入らないので、**{ $result }**。
hint-then-has-all = すると{ $clue }は{ $cells }だけで足りるので、**{ $result }**。

## Trials

hint-suppose = もし{ $cell }が{ $colour }だったら、と考えてみます。
hint-link-has-all = { $clue }はそれで数がそろうので、{ $result }になります。
hint-link-needs-all = { $clue }は残りがすべて必要なので、{ $result }になります。
hint-link-two = { $extra ->
        [0] { $clue }はあと{ $more }個、{ $other }もあと{ $fewer }個です。重なりのマスだけで両方とも足りるので、{ $result }になります。
       *[other] { $clue }はあと{ $more }個必要ですが、{ $other }との重なりには{ $fewer }個までしか入りません。そのため{ $result }になります。
    }
hint-clash-too-many = { $clue }は{ $filled }が{ $count }個になり、多すぎます。
hint-clash-too-few = { $clue }の範囲には{ $filled }を{ $count }個しか置けなくなり、足りません。
hint-no-chain = この手には、短い説明が見つかりませんでした。{ $cell }を{ $colour }だとして続きをすべて試すと、必ず次の数字のどれかが合わなくなります：{ $clues }。

## Mistakes, and what a hint rests on

hint-wrong = { $cells }の記入が間違っています。数字から考えると、**{ $result }**。
hint-breaks-too-many = 今の記入では、{ $clue }の範囲に{ $filled }が{ $count }個あり、多すぎます。
hint-breaks-too-few = 今の記入では、{ $clue }の範囲には{ $filled }を{ $count }個しか置けず、足りません。
hint-wrong-among = **{ $cells }のうち、少なくとも1つが間違っています**。どれなのかは決められないので、次のヒントでは、これらのマスを未記入に戻して考えます。
hint-rests-on-marks = ⚠️ このヒントは、あなたの記入が正しい場合にだけ成り立ちます。ここにある数字だけでは、記入をすべては確かめられません。
hint-assumes-edges = ⚠️ このヒントは、画像の端（{ $sides }）が本当に盤面の端である場合にだけ成り立ちます。
hint-several-solutions = ⚠️ 読み取った数字では、答えが1つに決まりません。読み落としがないか確かめてください。
hint-finished = 完成です！ { $filled }はすべての数字と合っています。残りはすべて{ $empty }です。
hint-stuck = この問題には答えが複数あるため、これ以上は決まりません。
hint-part-stuck = この範囲の数字では、これ以上は決まりません。もっと広い範囲を送ってください。
hint-part-full = この範囲はすべて記入済みで、ここにある数字とは合っています。確実に確かめるには、盤面全体を送ってください。

## Phrases

hint-tint = { $tint ->
        [green] 緑
        [purple] 紫
        [orange] オレンジ
        [brown] 茶色
        [yellow] 黄色
       *[blue] 青
    }
hint-tinted-clue = { $colour }の{ $value }（{ $cell }）
hint-tinted-clue-brief = { $colour }の{ $value }
hint-outside = 範囲外の{ $count }マス
hint-must-be = { $cells }は{ $colour ->
        [red] 赤に決まります
        [black] 黒に決まります
        [filled] 塗ります
       *[empty] 塗りません
    }
hint-would-be = { $cells }は{ $colour ->
        [red] 赤
        [black] 黒
        [filled] 塗るマス
       *[empty] 塗らないマス
    }
