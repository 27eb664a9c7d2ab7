"""Discord sends back only the values of a form, so its labels are remembered here."""

from collections.abc import Mapping
from copy import deepcopy

from cachetools import LRUCache

from bot import ui
from bot.locales import Say
from bot.ui import Form

_REMEMBERED = 1000


class OpenForms:
    def __init__(self) -> None:
        self._forms: LRUCache[tuple[int, str], Form] = LRUCache(_REMEMBERED)

    def opened(self, user_id: int, form: Form) -> None:
        self._forms[user_id, form.custom_id] = form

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
