"""A refused form comes with Edit, which opens it again as it was typed."""

from contextlib import suppress

from pydantic import TypeAdapter

from bot import randomness, ui
from bot.replying import keeping
from bot.replying.replies import Reply
from bot.storage.database import StorageError
from bot.storage.uploads import UploadKind
from bot.ui import Form, Style
from core.errors import InputError, Remark

CODEC = TypeAdapter(Form)


async def refuse(reply: Reply, remark: Remark, form: Form) -> None:
    """If the form cannot be kept, the refusal still goes out."""
    key, edit = randomness.new_key(), None
    with suppress(InputError, StorageError):
        await keeping.keep(reply, UploadKind.FORM, key, CODEC.dump_json(form))
        label = reply.say("bot-button-edit")
        edit = ui.button(label, ui.custom_id("form-edit", key), Style.PRIMARY)
    await reply.refuse(remark, edit)
