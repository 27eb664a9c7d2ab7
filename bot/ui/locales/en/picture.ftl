picture-too-large = this picture is larger than the limit of { $limit } MiB. Send a screenshot of it, or a smaller copy.
picture-too-many-pixels = this picture is larger than the limit of { $limit } megapixels for its format. Crop it to the grid, or send a smaller copy.
picture-too-long = this picture is longer than the limit of { $limit } pixels a side. Crop it to the grid.
picture-format = I can read only PNG, JPEG, WebP and AVIF pictures, and this is none of them. If it is a HEIC or a GIF, take a screenshot of it and send that.
picture-damaged = this picture is damaged or cut short. Save it again, or take a new one.
picture-no-grid = I found no grid in this picture. Send one that shows the whole grid with its lines, in focus and from straight above.
picture-no-digits = I found a grid in this picture, but could not read numbers in it. If it has some, send a larger or sharper picture.
picture-illegible = I found a grid of { $rows }×{ $columns }, but its digits are too faint or too small to read. Zoom in or change the theme, and send the screenshot itself, not a compressed copy.
