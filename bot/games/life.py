"""The life of a board, which is the message that shows a game.

The database is the truth, and a board is a copy that lags behind it. Each board is in one state,
and only the events below move it. `boards.py` reports those events, and does what a state asks for:

    STALE           queue a redraw, unless the response to a press gets there first
    SCROLLED_AWAY   queue a new post of it, at the foot of the channel
    NO_ACCESS       pause the game, once it has something to show

Two rules follow from the table. A board is drawn by one request at a time, and is drawn again if
the game changed meanwhile, so the last drawing is always the newest. And a clock runs only in
`AT_REST`, so nobody loses time that they could not see: it is given back.

States are kept in memory, and every board starts UNSURE. Only GONE is also stored.
"""

from enum import Enum, auto


class State(Enum):
    UNSURE = auto()
    """We were away, so it may be out of date, or deleted."""
    SHOWN = auto()
    STALE = auto()
    """It may be behind its game, and nothing is on its way."""
    IN_FLIGHT = auto()
    OVERTAKEN = auto()
    """A drawing is on its way, but the game has changed again."""
    SCROLLED_AWAY = auto()
    """It is shown, but later messages have pushed it out of sight."""
    NO_ACCESS = auto()
    """We cannot reach it until someone presses it."""
    GONE = auto()
    """Someone deleted it. It stays so until a player asks for a new one."""


class Event(Enum):
    CHANGED = auto()
    """A new version of the game was committed."""
    DUE = auto()
    """The game's deadline came."""
    SENT = auto()
    """A response or a queued request set out to draw it."""
    LANDED = auto()
    FAILED = auto()
    """That drawing did not land, but another may."""
    REFUSED = auto()
    """No press's token is alive, and the channel is closed to us."""
    COVERED = auto()
    """Later messages pushed it out of sight."""
    DELETED = auto()
    PLACED = auto()
    """A command was answered with a new board."""
    CUT_OFF = auto()
    """We may have missed a deletion: the gateway began afresh, or the database was away."""


_FROM_ANY_STATE = {
    Event.SENT: State.IN_FLIGHT,
    Event.PLACED: State.SHOWN,
    Event.DELETED: State.GONE,
}
_TRANSITIONS = {
    (State.UNSURE,        Event.CHANGED): State.STALE,
    (State.UNSURE,        Event.DUE):     State.STALE,
    (State.SHOWN,         Event.CHANGED): State.STALE,
    (State.SHOWN,         Event.COVERED): State.SCROLLED_AWAY,
    (State.SHOWN,         Event.CUT_OFF): State.UNSURE,
    (State.SCROLLED_AWAY, Event.CHANGED): State.STALE,
    (State.SCROLLED_AWAY, Event.CUT_OFF): State.UNSURE,
    (State.STALE,         Event.REFUSED): State.NO_ACCESS,
    (State.IN_FLIGHT,     Event.CHANGED): State.OVERTAKEN,
    (State.IN_FLIGHT,     Event.LANDED):  State.SHOWN,
    (State.IN_FLIGHT,     Event.FAILED):  State.STALE,
    (State.OVERTAKEN,     Event.LANDED):  State.STALE,
    (State.OVERTAKEN,     Event.FAILED):  State.STALE,
}  # fmt: skip

UP_TO_DATE = frozenset({State.SHOWN, State.SCROLLED_AWAY})
AT_REST = UP_TO_DATE | {State.NO_ACCESS, State.GONE}
"""Nothing more can be done to show the game. If it cannot be seen, it has been paused."""


def after(state: State, event: Event) -> State:
    """Return the next state. An event that is not in the tables changes nothing."""
    return _FROM_ANY_STATE.get(event) or _TRANSITIONS.get((state, event), state)
