"""Train the picture reader's two networks, on scenes drawn from seeds. The bot never runs this.

Each takes about half an hour on one core:

    pip install torch onnx
    python -m training centres /usr/share/fonts
    python -m training digits /usr/share/fonts

The shipped files were made with PyTorch 2.13, Pillow's own font, and the upright faces of these
Debian 12 packages: `fonts-` followed by b612, cabin, cantarell, clear-sans, comic-neue,
crosextra-caladea, crosextra-carlito, dejavu-core, dejavu-extra, firacode, freefont-ttf, go, inter,
ipafont-gothic, karla, lato, league-spartan, liberation, manrope, open-sans, oxygen, paratype, play,
quicksand, roboto-unhinted, sil-andika and urw-base35.
"""
