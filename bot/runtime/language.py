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
        """Any kana or kanji makes it Japanese: `はい`, `採点`."""
        return cls.JAPANESE if re.search("[ぁ-ヿ一-鿿]", text) else cls.ENGLISH
