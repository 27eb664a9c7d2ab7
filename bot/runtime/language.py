"""The languages that Masume speaks."""

import re
from enum import StrEnum


class Language(StrEnum):
    ENGLISH = "en"
    JAPANESE = "ja"

    @classmethod
    def of_locale(cls, locale: str) -> "Language":
        return cls.JAPANESE if locale.lower().startswith("ja") else cls.ENGLISH

    @classmethod
    def of_text(cls, text: str) -> "Language":
        """Return Japanese if the text has any kana or kanji, and otherwise English."""
        return cls.JAPANESE if re.search("[ぁ-ヿ一-鿿]", text) else cls.ENGLISH
