moderation-how = ゲームやパズルを1つ削除するには、メッセージを長押し（または右クリック）して「アプリ」から **盤面を管理** を選びます。メンバーをブロックするには `/moderate member:` を使います。
moderation-all-blocked = **ブロック中：**{ $members }
moderation-all-unlisted = **ランキングから除外中：**{ $members }
moderation-opener = 始めた人：{ $member }
moderation-remove-help = 削除するとメッセージが消え、勝ち負けなしで全員のゲームが終わります。すでに終わったゲームの成績は残ります。
moderation-button-remove = 削除
moderation-button-member = 始めた人のブロックなど…
moderation-removed = ゲームを削除しました。
moderation-impose-blocked = すべて削除してブロック
moderation-impose-blocked-help = この人が投稿したゲームとパズルを削除し、新しく投稿できないようにします。
moderation-block-sure = **{ $member } をブロックしますか？** 削除した投稿は元に戻せません。
    削除するゲームとパズル：{ $boards }件
    この人を席から外す神経衰弱：{ $seats }件
moderation-button-block = ブロック
moderation-blocked = **{ $member } をブロックしました。** 解除するには、もう一度 `/moderate member:` を使います。
    削除したゲームとパズル：{ $boards }件
    この人を席から外した神経衰弱：{ $seats }件
moderation-left = ほかの人と遊び終えた神経衰弱、30日間使われていない投稿、本人がデータを削除する前の投稿は残ります。消すには、メッセージを長押しして「アプリ」から **盤面を管理** を選びます。それ以外のメッセージは通常どおり削除してください。
moderation-lift-blocked = ブロックを解除
moderation-lift-blocked-help = **ブロック中です。** 公開ゲームの開始と、パズルの公開ができません。
moderation-impose-unlisted = ランキングから外す
moderation-impose-unlisted-help = 現在は、神経衰弱と日替わりパズルのランキングの対象です。
moderation-lift-unlisted = ランキングに戻す
moderation-lift-unlisted-help = **ランキングから除外中です。** 成績は残っています。
moderation-no-board = このメッセージは、ゲームやパズルの盤面ではありません。通常のメッセージと同じように削除できます。
moderation-moderators-only = このチャンネルの「メッセージの管理」の権限が必要です。
moderation-server-moderators-only = 「メッセージの管理」の権限が必要です（チャンネルだけの権限では使えません）。
