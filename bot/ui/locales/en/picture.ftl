picture-too-large = this picture is over the limit of { $limit } MiB. Send a screenshot of it, or a smaller copy.
picture-too-many-pixels = this picture is over the limit of { $limit } megapixels for its type of file. Crop it to the grid, or send a smaller copy.
picture-too-long = one side of this picture is over the limit of { $limit } pixels. Crop it to the grid and send it again.
picture-format = I can read only PNG, JPEG, WebP and AVIF pictures. Take a screenshot of this one, and send that.
picture-damaged = I could not open this picture, because the file is damaged or incomplete. Save it again, or take a new one.
picture-no-grid = I found no grid in this picture. Send one that shows the grid and its lines, in focus and from straight above.
picture-no-digits = I found a grid in this picture, but could not read any numbers in it. Send a larger or sharper picture.
picture-illegible = I found a grid of { $rows }×{ $columns }, but its numbers are too faint or too small to read. Zoom in or switch the app to clearer colours, and send a new screenshot.

## What was read

picture-read = In your picture I read a grid of { $rows }×{ $columns } with { $clues ->
        [one] 1 number
       *[other] { $clues } numbers
    }.
picture-photograph = It looks like a photo, where shadows can look like marks, so I did not read your marks.
picture-marks = { $marks ->
        [0] I saw no marked cells.
        [one] I saw 1 marked cell ({ $reading }).
       *[other] I saw { $marks } marked cells ({ $reading }).
    }
picture-means = { $colour } = { $meaning ->
        [filled] filled
       *[empty] empty
    }
picture-nothing-marked = nothing is marked yet
picture-menu-colours = Which colour is filled?

## Doubts

picture-unsure-colours = I could not tell what { $count ->
        [one] this colour means
       *[other] these colours mean
    }, so I treated those cells as not marked: { $colours }.
picture-ask-colour = **What does { $colour } mean in the picture that you sent?** For now I ignore it.
picture-button-means = { $meaning ->
        [filled] Filled
        [empty] Empty
       *[open] Not marked yet
    }
picture-ask-colours = **What do the colours in your picture mean?** For now I ignore the unclear ones.
picture-menu-none-of-these = Something else…
picture-doubtful = { $count ->
        [one] One cell was hard to read. My guess is
       *[other] Some cells were hard to read. My guesses are
    } { $guesses }.
picture-guess = { $clue ->
        [none] no number
       *[other] { $clue }
    } at { $cell }
picture-check = Press **{ $button }** to correct or confirm that.
picture-check-flag = To correct or confirm a cell, add an option such as --fix C4=7.
picture-chosen = At { $cells } I used my second guess, because it gives the puzzle exactly one solution.

## The names of colours

picture-paint-at = { $colour } (as at { $cell })
picture-paint-crossed = a cross or dot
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
