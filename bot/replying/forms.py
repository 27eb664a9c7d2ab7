"""A refused form comes with Edit, which opens it again as it was typed, under the cause."""

from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from bot import randomness, ui
from bot.replying import keeping
from bot.replying.replies import Reply
from bot.storage.database import StorageError
from bot.storage.uploads import UploadKind
from bot.ui import Form, Style
from core.errors import InputError, Remark

CODEC = TypeAdapter(Form)
_CAUSE = "⚠️ "


async def refuse(reply: Reply, remark: Remark, form: Form) -> None:
    """If the form cannot be kept, the refusal still goes out."""
    key, edit = randomness.new_key(), None
    fields = [each for each in form.components if not each.get("content", "").startswith(_CAUSE)]
    if len(fields) < ui.MAX_FORM_PARTS:  # On a phone, the form covers the refusal.
        form = replace(form, components=[ui.text(_CAUSE + reply.say.remark(remark)), *fields])
    with suppress(InputError, StorageError):
        await keeping.keep(reply, UploadKind.FORM, key, CODEC.dump_json(form))
        label = reply.say("bot-button-edit")
        edit = ui.button(label, ui.custom_id("form-edit", key), Style.PRIMARY)
    await reply.refuse(remark, edit)
