"""Buttons, menus and forms, which like all else have no language until they are sent."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import discord
from discord import ButtonStyle, ComponentType, ui

from bot.client.clicks import Click
from bot.db.paging import Page
from bot.language.arranging import Figure
from bot.language.catalogue import Language
from bot.language.messages import Text, msg, say
from bot.text import shorten

PRIMARY, SUCCESS, DANGER = ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
SECONDARY = ButtonStyle.secondary
MENU_SIZE = 25
_ROW_SIZE = 5
Payload = dict[str, object]


@dataclass(frozen=True, slots=True)
class Button:
    label: Text
    click: Click
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False
    twin: str = ""  # tells it from another button of the message that may ask for the same
    starts_row: bool = False

    def payload(self, language: Language) -> Payload:
        return {
            "type": ComponentType.button.value,
            "style": self.style.value,
            "label": say(self.label, language),
            "custom_id": self.click.custom_id + (self.twin and f"|{self.twin}"),
            "disabled": self.disabled,
        }


@dataclass(frozen=True, slots=True)
class Option:
    value: int | str
    label: Text
    description: Text = ""
    is_chosen: bool = False

    def payload(self, language: Language) -> Payload:
        made: Payload = {"value": str(self.value), "label": shorten(say(self.label, language), 100)}
        if self.description:
            made["description"] = shorten(say(self.description, language), 100)
        if self.is_chosen:
            made["default"] = True
        return made


@dataclass(frozen=True, slots=True)
class Menu:
    """In a message, `key` is its click's id. In a form, it is what its answer is found under."""

    prompt: Text
    key: str
    options: Sequence[Option]
    many: bool = False
    optional: bool = False

    def payload(self, language: Language) -> Payload:
        return {
            "type": ComponentType.string_select.value,
            "custom_id": self.key,
            "placeholder": say(self.prompt, language),
            "options": [option.payload(language) for option in self.options],
            "min_values": 0 if self.optional else 1,
            "max_values": len(self.options) if self.many else 1,
            "required": not self.optional,
        }


@dataclass(frozen=True, slots=True)
class MemberMenu:
    prompt: Text
    key: str
    most: int
    optional: bool = False

    def payload(self, language: Language) -> Payload:
        return {
            "type": ComponentType.user_select.value,
            "custom_id": self.key,
            "placeholder": say(self.prompt, language),
            "min_values": 0 if self.optional else 1,
            "max_values": self.most,
            "required": not self.optional,
        }


@dataclass(frozen=True, slots=True)
class ChannelMenu:
    prompt: Text
    key: str

    def payload(self, language: Language) -> Payload:
        return {
            "type": ComponentType.channel_select.value,
            "custom_id": self.key,
            "placeholder": say(self.prompt, language),
            "channel_types": [discord.ChannelType.text.value, discord.ChannelType.news.value],
        }


@dataclass(frozen=True, slots=True)
class TextBox:
    prompt: Text
    key: str
    longest: int
    optional: bool = False
    filled: Text = ""

    def payload(self, language: Language) -> Payload:
        return {
            "type": ComponentType.text_input.value,
            "style": discord.TextStyle.short.value,
            "custom_id": self.key,
            "placeholder": say(self.prompt, language),
            "required": not self.optional,
            "max_length": self.longest,
            **({"value": say(self.filled, language)} if self.filled else {}),
        }


Control = Button | Menu | MemberMenu | ChannelMenu
Field = tuple[Text, Menu | MemberMenu | TextBox]  # with its label


@dataclass(frozen=True, slots=True)
class Form:
    title: Text
    click: Click
    fields: Sequence[Field]

    def modal(self, language: Language) -> ui.Modal:
        made = _Modal(title=say(self.title, language), custom_id=self.click.custom_id)
        return made.holding(
            {
                "type": ComponentType.label.value,
                "label": say(label, language),
                "component": control.payload(language),
            }
            for label, control in self.fields
        )


class _Ready(ui.view.BaseView):
    """Holds finished payloads. Building discord.py's own items costs a tenth of a command."""

    def holding(self, payloads: Iterable[Payload]) -> Self:
        self._payloads = list(payloads)
        self.stop()  # discord.py does not keep a stopped view
        return self

    def to_components(self) -> list[Payload]:
        return self._payloads


class _View(_Ready, ui.View): ...


class _Modal(_Ready, ui.Modal): ...


def view(controls: Sequence[Control], language: Language) -> ui.View:
    """Buttons that follow each other share rows, and a menu has one of its own."""
    rows: list[list[Payload]] = []
    room = 0  # for more buttons in the last row
    for control in controls:
        if not (room and isinstance(control, Button) and not control.starts_row):
            rows.append([])
            room = _ROW_SIZE if isinstance(control, Button) else 1
        rows[-1].append(control.payload(language))
        room -= 1
    kind = ComponentType.action_row.value
    return _View(timeout=None).holding({"type": kind, "components": row} for row in rows)


def pager(page: Page[object], turn_to: Callable[[int], Click]) -> list[Control]:
    """Back and Next, or nothing for a single page."""
    if page.last == 1:
        return []
    return [
        Button(msg("‹ Back"), turn_to(page.number - 1), disabled=page.number == 1, twin="0"),
        Button(
            msg("Next ›"), turn_to(page.number + 1), disabled=page.number == page.last, twin="1"
        ),
    ]


def page_label(page: Page[object]) -> Text:
    if page.last == 1:
        return ""
    return msg("Page {number} of {last}", number=Figure(page.number), last=Figure(page.last))
