command-help = What Masume does, with examples
command-settings = Set this server's language, theme, time zone and channels
command-forget-me = Erase everything that Masume has stored about you
command-choice-easy = easy
command-choice-medium = medium
command-choice-hard = hard
