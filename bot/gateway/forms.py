"""A refused form comes with Edit, which opens it again as it was typed."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Mapping
from copy import deepcopy

from pydantic import TypeAdapter

from bot import ui
from bot.locales import Say
from bot.ui import Form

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
