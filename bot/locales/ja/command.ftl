command-help = Masumeの使い方と例を表示します
command-settings = サーバーの言語、表示、タイムゾーン、チャンネルを設定します
command-forget-me = Masumeに保存されたあなたのデータをすべて削除します
command-choice-easy = 初級
command-choice-medium = 中級
command-choice-hard = 上級
