picture-too-large = this picture is larger than the limit of { $limit } MiB. Send a screenshot of it, or a smaller copy.
picture-too-many-pixels = this picture is larger than the limit of { $limit } megapixels for its format. Crop it to the grid, or send a smaller copy.
picture-too-long = this picture is longer than the limit of { $limit } pixels a side. Crop it to the grid.
picture-format = I can read only PNG, JPEG, WebP and AVIF pictures, and this is none of them. If it is a HEIC or a GIF, take a screenshot of it and send that.
picture-damaged = this picture is damaged or cut short. Save it again, or take a new one.
picture-no-grid = I found no grid in this picture. Send one that shows the whole grid with its lines, in focus and from straight above.
picture-no-digits = I found a grid in this picture, but could not read numbers in it. If it has some, send a larger or sharper picture.
picture-illegible = I found a grid of { $rows }×{ $columns }, but its digits are too faint or too small to read. Zoom in or change the theme, and send the screenshot itself, not a compressed copy.

## What was read

picture-read = I read { $rows }×{ $columns }, with { $clues ->
        [one] 1 clue
       *[other] { $clues } clues
    } and { $marks ->
        [0] nothing
        [one] 1 cell
       *[other] { $marks } cells
    } marked.
picture-read-photograph = I read { $rows }×{ $columns }, with { $clues ->
        [one] 1 clue
       *[other] { $clues } clues
    }. In a photograph I do not read your marks, only the clues.
picture-paints = I took { $paints }.
picture-paint = { $colour } as { $meaning ->
        [filled] filled
        [empty] empty
       *[open] not yet marked
    }
picture-paint-ask = I took { $paint }. Set it to:
picture-paints-unsure = I cannot be sure of these colours: { $names }.
picture-check-paints = You can set them under **More**.
picture-paint-at = { $colour } (like { $cell })
picture-paint-crossed = crosses or dots
picture-grey = { $band ->
        [black] black
        [dark-grey] dark grey
        [light-grey] light grey
        [white] white
       *[grey] grey
    }
picture-hue = { $band ->
        [orange] orange
        [yellow] yellow
        [green] green
        [teal] teal
        [blue] blue
        [purple] purple
        [pink] pink
       *[red] red
    }
picture-shade = { $shade ->
        [dark] dark { $hue }
        [light] light { $hue }
       *[plain] { $hue }
    }
picture-read-as = { $cell } ({ $clue ->
        [none] no clue
       *[other] { $clue }
    })
picture-doubtful = I am not sure of { $cells }.
picture-check = Correct or confirm with **Fix a cell**.
picture-chosen = The rules chose the reading at { $cells }: it looked less likely, but it gives exactly one solution.
picture-button-means = { $meaning ->
        [filled] Filled
        [empty] Empty
       *[open] Unmarked
    }
picture-fix-flag = Correct or confirm a cell with, for example, --fix C4=7.
