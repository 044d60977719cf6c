"""A class: one link, the learners who have come by it, their results, and the games that they are dealt into."""

from __future__ import annotations

import hmac
from collections.abc import Sequence
from functools import partial
from random import SystemRandom
from threading import RLock
from time import monotonic
from typing import Any, Final

from ..bots import make_bot
from ..core.cursor import Cursor
from ..core.players import Bot, read_name, same_name, seat_players
from ..core.rules import GameType
from ..formats.records.reading import read_record
from ..teaching import journal
from ..teaching.packing import pack_script, unpack_script
from ..teaching.staging import stage
from ..teaching.syllabus import Assigned, assign
from ..text.errors import TableError, quote
from ..text.languages import speaking, voice
from ..text.messages import msg
from . import limits
from .addresses import Address
from .games import HostedGame, new_id, new_seed
from .guests import Guest
from .hosting import Hosted, open_or_resume
from .learners import Learner, LearnerTable, Place
from .links import digest_of, new_secret
from .schema import Hello
from .store import Store, Stored

KIND: Final = "class"


class Classroom(Hosted):
    """Its lock may be taken under a table's, so nothing here waits for a table: guests are told with `later`."""

    def __init__(self, store: Store, stored: Stored, lessons: Sequence[Assigned]) -> None:
        super().__init__(store, stored._replace(about=_with_lessons(stored.about, lessons)))
        self.lessons, self._lock = lessons, RLock()
        self._learners = {
            same_name(name): Learner(name, secret, Place.read(place)) for name, secret, place in self.claim.learners()
        }
        for name, lesson, entry in self.claim.journals():
            self._learners[same_name(name)].journals.setdefault(lesson, []).append(entry)
        cursors = {game_id: read_record(record) for game_id, record in self.claim.games().items()}
        self.games = {game_id: HostedGame(cursor, game_id, self.claim) for game_id, cursor in cursors.items()}
        self.entrance = self.let_in(self.about["link"], limits.FOR_A_CLASS, self._admit)
        self.serve()

    @property
    def learners(self) -> list[Learner]:
        with self._lock:
            return [self._learners[key] for key in sorted(self._learners)]

    def summary(self) -> str:
        return ", ".join(each.label for each in self.lessons)

    def labelled_links(self) -> list[tuple[str, str]]:
        return [("The class", self.link(self.entrance))]

    def rows(self) -> list[dict[str, Any]]:
        return [
            row
            for learner in self.learners
            for lesson in self.lessons
            for row in journal.rows(learner.name, lesson.label, learner.results(lesson))
        ]

    # What the teacher does

    def set_lessons(self, lessons: Sequence[Assigned]) -> None:
        with self._lock:
            if (about := _with_lessons(self.about, lessons)) != self.about:
                self._write_about(about)
                self.lessons = lessons
                for learner in self.learners:
                    self._show_again(learner)

    def bring(self, lesson: Assigned, step: int) -> None:
        """Those who come later begin there too."""
        with self._lock:
            shown = {lesson.key: sorted({*self.given_away(lesson), *lesson.solutions_shown_by(step)})}
            self._write_about(self.about | {"start": [lesson.key, step], "shown": self.about.get("shown", {}) | shown})
            for learner in self.learners:
                self._write(learner, learner.place.moved(lesson.key, step, ())._replace(playing=False))
                self._show_again(learner)

    def deal(self, game_type: GameType, seats: int) -> None:
        """Those who are connected and have no unfinished game, at random. Easy bots fill the last table."""
        rules = game_type.rules(seats, {})
        with self._lock:
            free = [each for each in self.learners if each.guests and not self.has_a_game(each)]
            if not free:
                raise TableError(msg("Nobody who is connected is without a game."))
            SystemRandom().shuffle(free)
            self._drop_finished()
            tables = [free[start : start + seats] for start in range(0, len(free), seats)]
            limits.check(len(self.games) + len(tables), limits.LEARNERS, "games in a class")
            for learners in tables:
                players: list[str | Bot] = [each.name for each in learners]
                players += [make_bot("easy") for _ in range(seats - len(learners))]
                game = HostedGame(Cursor.deal(rules, new_seed(), seat_players(players)), new_id(), self.claim)
                self.games = {**self.games, game.id: game}
                for seat, learner in enumerate(learners):
                    self._write(learner, learner.place._replace(game=game.id, seat=seat, playing=True))
                    self._show_again(learner)

    def hand_over(self, game: HostedGame, seat: int, level: str | None) -> None:
        """To a bot, or back to its learner."""
        learner = self.seated(game, seat)
        if level is None and learner is None:
            raise TableError(msg("No learner has that seat."))
        game.cursor.set_player(seat, make_bot(level) if level else None)
        if learner:
            self.send(learner, playing=level is None)

    def seated(self, game: HostedGame, seat: int) -> Learner | None:
        return next((each for each in self.learners if (each.place.game, each.place.seat) == (game.id, seat)), None)

    def release(self, name: str) -> None:
        """Whoever next types this name gets it, and the browser that had it loses it."""
        with self._lock:
            learner = self._called(name)
            self.claim.write_learner(learner.name, None, learner.place._asdict())
            learner.secret, learner.knocking = None, False
            for guest in list(learner.guests):
                guest.end("replaced")

    def remove(self, name: str) -> None:
        """With their results."""
        with self._lock:
            learner = self._called(name)
            self.claim.drop_learner(learner.name)
            del self._learners[same_name(name)]
            for guest in list(learner.guests):
                guest.end("replaced")

    def _called(self, name: str) -> Learner:
        if (learner := self._learners.get(same_name(name))) is None:
            raise TableError(f"No learner is called {quote(name)}.")
        return learner

    # What a learner's table does

    def note(
        self, learner: Learner, lesson: Assigned, place: tuple[int, Sequence[str]], work: Sequence[journal.Entry]
    ) -> None:
        with self._lock:
            entries = journal.news(learner.journals.get(lesson.key, ()), work)
            if (moved := learner.place.moved(lesson.key, *place)) != learner.place or entries:
                self._write(learner, moved, lesson.key, entries)

    def given_away(self, lesson: Assigned) -> Sequence[int]:
        """The steps whose solutions the teacher has brought the class past."""
        return list(self.about.get("shown", {}).get(lesson.key, ()))

    def has_a_game(self, learner: Learner) -> bool:
        """One that goes on, with the learner in their seat."""
        game = self._game_of(learner)
        return game is not None and not game.head.is_over

    def send(self, learner: Learner, *, playing: bool) -> None:
        with self._lock:
            self._write(learner, learner.place._replace(playing=playing))
            self._show_again(learner)

    def _game_of(self, learner: Learner) -> HostedGame | None:
        game = self.games.get(learner.place.game or "")
        return game if game and game.head.match.players[learner.place.seat].bot is None else None

    def _write(self, learner: Learner, place: Place, lesson: str = "", entries: Sequence[journal.Entry] = ()) -> None:
        if self._learners.get(same_name(learner.name)) is not learner:  # removed, with a click on its way
            return
        self.claim.write_learner(learner.name, learner.secret, place._asdict(), lesson, entries)
        old, learner.place = learner.place, place
        if entries:
            learner.journals.setdefault(lesson, []).extend(entries)
        if (old.lesson, old.step_in(old.lesson)[0], old.playing) != (
            place.lesson,
            place.step_in(place.lesson)[0],
            place.playing,
        ):
            learner.since = monotonic()

    def _write_about(self, about: dict[str, Any]) -> None:
        self.claim.write_about(about)
        self.about = about

    def _drop_finished(self) -> None:
        """They stay among the kept games."""
        for game in [each for each in self.games.values() if each.head.is_over]:
            game.keep()
            self.claim.drop_game(game.id)
            self.games = {key: each for key, each in self.games.items() if each is not game}

    # Coming in

    def _admit(self, guest: Guest, hello: Hello) -> None:
        if guest.is_a_program:
            guest.end("unknown")
        elif "name" not in hello:
            guest.send({"ask_name": ""})
        else:
            try:
                with speaking(voice(guest.lang)), self._lock:
                    learner, secret = self._recognise(_read_name(hello["name"]), hello.get("secret", ""))
                    learner.since = learner.since if learner.guests else monotonic()
                    learner.guests.add(guest)
            except TableError as error:
                guest.send({"ask_name": str(error)})
                return
            guest.on_leaving = partial(learner.guests.discard, guest)
            guest.send({"admitted": {"name": learner.name, "secret": secret}})
            self._show(learner, guest)

    def _recognise(self, name: str, secret: str) -> tuple[Learner, str]:
        """A name alone is not enough, or anyone could look at a classmate's hand."""
        learner = self._learners.get(same_name(name))
        if learner and learner.secret:
            if not hmac.compare_digest(learner.secret, digest_of(secret)):
                learner.knocking = True
                raise TableError(
                    msg("That name is taken. If it is yours, ask your teacher to let you in, and try again.")
                )
            if len(learner.guests) >= limits.FOR_A_SEAT:
                raise TableError(msg("Too many are connected with this link. Close it somewhere else, or wait."))
            return learner, secret
        if learner is None and len(self._learners) >= limits.LEARNERS:
            raise TableError(msg("The class is full."))
        key, step = self.about.get("start", [self.lessons[0].key, 0])
        learner, secret = learner or Learner(name, None, Place(key, {key: (step, [])})), new_secret()
        try:
            self.claim.write_learner(learner.name, digest_of(secret), learner.place._asdict())
        except TableError as error:
            raise TableError(msg("The host cannot save your work just now. Each move tries again.")) from error
        learner.secret, learner.knocking, self._learners[same_name(name)] = digest_of(secret), False, learner
        return learner, secret

    def _show_again(self, learner: Learner) -> None:
        for guest in list(learner.guests):
            guest.later(partial(self._show, learner, guest, learner.place))

    def _show(self, learner: Learner, guest: Guest, place: Place | None = None) -> None:
        """A click that was on its way must not undo where the teacher has sent them, so that `place` holds."""
        with self._lock:
            if place and place != learner.place:
                self._write(learner, place)
            game = self._game_of(learner) if learner.place.playing else None
        if game:
            game.seat(guest, learner.place.seat, partial(self.send, learner, playing=False))
        else:
            guest.show(partial(LearnerTable, self, learner))

    def _stop_games(self) -> None:
        for game in self.games.values():
            game.stop()

    def _close_stored(self) -> None:
        self.claim.close(forget=False)


def _read_name(given: str) -> str:
    """One that shows nothing would be no use on the teacher's list."""
    name = read_name(given)
    return read_name(name if same_name(name) else "")


def _with_lessons(about: dict[str, Any], lessons: Sequence[Assigned]) -> dict[str, Any]:
    return {**about, "lessons": [pack_script(each.script) for each in lessons]}


def host(store: Store, key: str, name: str | None, address: Address, lessons: Sequence[Assigned]) -> Classroom:
    def make(stored: Stored | None, settled: Address) -> Classroom:
        return Classroom(
            store, Stored(key, KIND, name, stored.about if stored else {"link": new_secret()}, settled), lessons
        )

    classroom = open_or_resume(store, key, address, make, Classroom)
    classroom.set_lessons(lessons)
    return classroom


def resume(store: Store, stored: Stored) -> Classroom:
    lessons = assign([(script, stage(script)) for script in map(unpack_script, stored.about["lessons"])])
    return host(store, stored.key, stored.name, stored.address, lessons)
