"""What a message or a modal holds: its files, wherever Discord lists them, and its text."""

import mimetypes
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

import discord

_MENTION = re.compile(r"<@[!&]?\d+> ?")  # <@123>    <@&456>

_Message = discord.Message | discord.MessageSnapshot


class RemoteFile(NamedTuple):
    """A file that is still on Discord's servers."""

    name: str
    url: str
    size: int | None = None
    """Discord gives none for a picture in a gallery or an embed."""
    content_type: str | None = None
    is_spoiler: bool = False

    @classmethod
    def of(cls, file: discord.Attachment) -> Self:
        name = file.filename
        if file.title:  # Discord may replace a name that is not ASCII, and keep its stem here.
            suffix = PurePosixPath(name).suffix
            name = file.title.removesuffix(suffix) + suffix
        is_spoiler = file.is_spoiler() or name.startswith("SPOILER_")
        name = name.removeprefix("SPOILER_")
        return cls(name, file.url, file.size, file.content_type, is_spoiler)

    @property
    def media_type(self) -> str:
        """The MIME type, going by Discord or by the name. Only the bytes can confirm it."""
        if self.name.lower().endswith(".webp"):  # Python knows it only from 3.13.
            return "image/webp"
        return self.content_type or mimetypes.guess_type(self.name)[0] or ""

    @property
    def is_picture(self) -> bool:
        return self.media_type.startswith("image/")


class MessageContent(NamedTuple):
    files: list[RemoteFile]
    text: str = ""

    @classmethod
    def of(cls, message: discord.Message) -> Self:
        """Return a message's files and text, with those of any message that it forwards."""
        parts: list[_Message] = [message, *message.message_snapshots]
        words = "\n".join(_MENTION.sub("", part.content) for part in parts)
        # One file may be listed in several ways, each with a signature of its own.
        files: dict[str, RemoteFile] = {}
        for part in parts:
            for file in _files_of(part):
                files.setdefault(urlsplit(file.url).path, file)
        return cls([*files.values()], words.strip("\n"))

    @classmethod
    def of_modal(cls, interaction: discord.Interaction[Any]) -> Self:
        """Return a modal's files. discord.py resolves them only for modals that it keeps."""
        data: dict[str, Any] = dict(interaction.data or {})
        uploaded = data.get("resolved", {}).get("attachments", {}).values()
        files = (discord.Attachment(data=each, state=interaction._state) for each in uploaded)
        return cls([*map(RemoteFile.of, files)])

    @property
    def pictures(self) -> list[RemoteFile]:
        return [each for each in self.files if each.is_picture]

    def without(self, *media_types: str) -> Self:
        """Leave out the files whose type starts with one of these, such as `image/`."""
        kept = [each for each in self.files if not each.media_type.startswith(media_types)]
        return self._replace(files=kept)


def components_of(message: _Message) -> Iterator[discord.Component]:
    """Yield every component of a message, including those nested in others."""
    waiting: list[discord.Component] = [*message.components]
    while waiting:
        yield (component := waiting.pop(0))
        waiting += getattr(component, "children", ())
        waiting += filter(None, [getattr(component, "accessory", None)])


def _files_of(message: _Message) -> Iterator[RemoteFile]:
    """Yield a message's attachments, and the files in its components and embeds.

    A picture's URL is that of Discord's copy: the original could point into the operator's network.
    """
    yield from map(RemoteFile.of, message.attachments)
    for component in components_of(message):
        if isinstance(component, discord.FileComponent):
            url = component.media.url
            yield RemoteFile(component.name or _name_in(url), url, component.size)
        elif isinstance(component, discord.MediaGalleryComponent):
            for item in component.items:
                media, kind = item.media, item.media.content_type or "image/*"
                if copy := media.url if media.attachment_id else media.proxy_url:
                    yield RemoteFile(_name_in(copy), copy, None, kind, item.spoiler)
    for embed in message.embeds:
        # A link to a picture comes as a thumbnail. Other thumbnails are icons.
        if copy := (embed.thumbnail if embed.type == "image" else embed.image).proxy_url:
            yield RemoteFile(_name_in(copy), copy, None, "image/*")


def _name_in(url: str) -> str:
    return PurePosixPath(urlsplit(url).path).name
