"""A refused form comes with Edit, which opens it again as it was typed."""

import secrets
from collections import OrderedDict
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy

from pydantic import TypeAdapter

from bot import clock, ui
from bot.gateway.replies import Reply
from bot.locales import Say
from bot.storage import uploads
from bot.storage.database import StorageError
from bot.ui import Form, Style
from core.errors import InputError, Remark

CODEC = TypeAdapter(Form)

_REMEMBERED = 1000


class OpenForms:
    """Discord sends back only the values of a form, so its labels are remembered here."""

    def __init__(self) -> None:
        self._forms: OrderedDict[tuple[int, str], Form] = OrderedDict()

    def opened(self, user_id: int, form: Form) -> None:
        self._forms.pop((user_id, form.custom_id), None)
        self._forms[user_id, form.custom_id] = form
        if len(self._forms) > _REMEMBERED:
            self._forms.popitem(last=False)

    def filled_in(self, say: Say, user_id: int, custom_id: str, typed: Mapping[str, str]) -> Form:
        """After a restart the labels are lost, but the text is not."""
        title, about = say("bot-button-edit"), say("bot-edit-help")
        bare = [ui.box(name, title, about, required=False) for name in typed]
        form = deepcopy(self._forms.get((user_id, custom_id))) or Form(title, custom_id, bare)
        for box in ui.boxes(form):
            box.pop("value", None)
            if value := typed.get(box["custom_id"]):
                box["value"] = value
        return form


async def refuse(reply: Reply, remark: Remark, form: Form) -> None:
    """If the form cannot be kept, the refusal still goes out."""
    key, edit = secrets.token_hex(8), None
    with suppress(InputError, StorageError):
        kept = key, reply.server_id, reply.user_id, CODEC.dump_json(form), clock.now()
        await reply.services.database.run(uploads.keep, *kept)
        label = reply.say("bot-button-edit")
        edit = ui.button(label, ui.custom_id("form-edit", key), Style.PRIMARY)
    await reply.refuse(remark, edit)
