"""What the host's own widget shows of a room or a class, and what its buttons do."""

from __future__ import annotations

from functools import lru_cache, partial
from time import monotonic
from typing import Final

import segno

from ..bots import LEVELS, make_bot
from ..core.players import shown_names
from ..core.viewpoints import SPECTATOR
from ..drawing.text_board import headline
from ..formats.spreadsheets import write_csv
from ..presenter.protocol.replies import TextFile
from ..teaching.journal import COLUMNS, Result
from ..teaching.syllabus import Assigned
from ..text.errors import TableError, whole_number
from ..text.messages import msg, sentence, sentence_in
from .answers import AnswersTable, Tally
from .classes import Classroom
from .games import HostedGame
from .guests import Guest
from .hosting import Hosted
from .learners import Learner
from .links import Entrance
from .rooms import Room
from .schema import Answers, Cell, ClassState, Command, GameChoice, Invitation, LearnerRow, ListedGame, PanelState

STUCK_AFTER_TRIES: Final = 3
STUCK_AFTER_SECONDS: Final = 180


class RoomPanel:
    def __init__(self, room: Room) -> None:
        self._room = room

    def state(self, lang: str) -> PanelState:
        room, game = self._room, self._room.game
        with game.head.match.lock, game.head.rules.display.speaking(lang):
            names, players = shown_names(game.head.match.names), game.head.match.players
            seats: list[Invitation] = [
                {**_invitation(room, name, room.entrance(seat)), "seat": seat, "bot": bot.level if bot else None}
                for seat, (name, (_, bot)) in enumerate(zip(names, players, strict=True))
            ]
            watchers = _invitation(room, sentence(msg("Spectators")), room.entrance(None))
            title = f"{sentence(game.head.rules.display.title)}. {_standing(game)}"
            return _panel(room, title, game.trouble, [*seats, watchers], lang)

    def carry_out(self, command: Command, lang: str) -> TextFile | None:
        game = self._room.game
        seat = whole_number(command["seat"], "The seat", 0, game.head.rules.seats - 1) if "seat" in command else None
        if command["do"] == "renew":
            self._room.renew(seat)
        elif command["do"] == "bot" and seat is not None:
            game.cursor.set_player(seat, make_bot(level) if (level := command.get("level")) else None)
        return None


class ClassPanel:
    """`screen` is the one table within it, which shows a step's answers or a game."""

    def __init__(self, classroom: Classroom, screen: Guest) -> None:
        self._class, self._screen = classroom, screen
        self._tab, self._lesson_key, self._step = "link", "", 0
        self._watched: str | None = None
        self._tally: Tally | None = None

    @property
    def _lesson(self) -> Assigned:
        return next((each for each in self._class.lessons if each.key == self._lesson_key), self._class.lessons[0])

    def state(self, lang: str) -> PanelState:
        lessons, lesson, learners = list(self._class.lessons), self._lesson, self._class.learners
        self._step = min(self._step, len(lesson.stages) - 1)
        course: ClassState = {
            "tab": self._tab,
            "lessons": [each.script.words(each.script.title, lang) or each.label for each in lessons],
            "lesson": next(index for index, each in enumerate(lessons) if each is lesson),
            "steps": len(lesson.stages),
            "step": self._step,
            "learners": [_row(each, lesson) for each in learners],
            "answers": self._answers(learners, lang) if self._tab == "answers" else None,
            "games": self._games(learners, lang),
            "watched": self._watched if self._watched in self._class.games else None,
            "choices": self._choices(lang),
        }
        invitation = _invitation(self._class, sentence_in(lang, msg("The class")), self._class.entrance)
        trouble = next((game.trouble for game in self._class.games.values() if game.trouble), "")
        return {**_panel(self._class, self._class.name or "", trouble, [invitation], lang), "course": course}

    def carry_out(self, command: Command, lang: str) -> TextFile | None:
        classroom = self._class
        match command["do"]:
            case "show":
                self._show(command)
            case "bring":
                classroom.bring(self._lesson, self._step)
            case "deal":
                kinds = {each.script.game_type.key: each.script.game_type for each in classroom.lessons}
                classroom.deal(
                    kinds.get(command.get("game") or "", self._lesson.script.game_type), command.get("seats", 2)
                )
            case "bot":
                game = self._game(command)
                seat = whole_number(command.get("seat"), "The seat", 0, game.head.rules.seats - 1)
                classroom.hand_over(game, seat, command.get("level"))
            case "release":
                classroom.release(command.get("name", ""))
            case "remove":
                classroom.remove(command.get("name", ""))
            case "csv":
                return {"name": "results.csv", "text": write_csv(COLUMNS, classroom.rows())}
        return None

    def _game(self, command: Command) -> HostedGame:
        if (game := self._class.games.get(command.get("game") or "")) is None:
            raise TableError("That game is no longer listed.")
        return game

    def _show(self, command: Command) -> None:
        lessons = self._class.lessons
        if "lesson" in command:
            self._lesson_key, self._step = (
                lessons[whole_number(command["lesson"], "The lesson", 0, len(lessons) - 1)].key,
                0,
            )
        self._step = whole_number(command.get("step", self._step), "The step", 0, len(self._lesson.stages) - 1)
        self._tab, self._tally, self._watched = command.get("tab", self._tab), None, command.get("game")
        if self._watched:
            self._game(command).seat(self._screen, None)

    def _answers(self, learners: list[Learner], lang: str) -> Answers:
        lesson, old = self._lesson, self._tally
        tally = self._tally = old if old and old.lesson is lesson else Tally(lesson, self._step)
        if tally.count(learners) or tally is not old:
            self._screen.show(partial(AnswersTable, tally))
        with lesson.script.game_type.display.speaking(lang):
            return tally.listing(lang)

    def _games(self, learners: list[Learner], lang: str) -> list[ListedGame]:
        taken = {(each.place.game, each.place.seat) for each in learners}
        return [_listed(game, taken, lang) for game in self._class.games.values()]

    def _choices(self, lang: str) -> list[GameChoice]:
        found: list[GameChoice] = []
        for kind in dict.fromkeys(each.script.game_type for each in self._class.lessons):
            with kind.display.speaking(lang):
                found.append({"id": kind.key, "title": sentence(kind.display.title), "seats": list(kind.seat_counts)})
        return found


def _panel(hosted: Hosted, title: str, trouble: str, invitations: list[Invitation], lang: str) -> PanelState:
    reach = sentence_in(lang, hosted.reach if hosted.is_open else msg("The host has closed the room."))
    shown = invitations if hosted.is_open else []
    return {"title": title, "reach": reach, "trouble": trouble, "invitations": shown, "levels": list(LEVELS)}


def _invitation(hosted: Hosted, label: str, entrance: Entrance[Guest] | None) -> Invitation:
    link = str(hosted.link(entrance)) if entrance else None
    connected = entrance.connected if entrance else 0
    return {
        "label": label,
        "link": link,
        "code": link and _code(link),
        "connected": connected,
        "seat": None,
        "bot": None,
    }


@lru_cache(64)
def _code(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)


def _standing(game: HostedGame) -> str:
    head = game.head
    stage, names = head.rules.display.stage(head.view(SPECTATOR)), shown_names(head.match.names)
    return f"{sentence(stage, names)}. {sentence(headline(head), names)}"


def _listed(game: HostedGame, taken: set[tuple[str | None, int]], lang: str) -> ListedGame:
    head = game.head
    with head.match.lock, head.rules.display.speaking(lang):
        names = shown_names(head.match.names)
        return {
            "id": game.id,
            "title": sentence(head.rules.display.title),
            "players": [
                {
                    "name": names[seat],
                    "bot": bot.level if bot else None,
                    "connected": game.connected(seat) > 0,
                    "learner": (game.id, seat) in taken,
                }
                for seat, (_, bot) in enumerate(head.match.players)
            ],
            "state": _standing(game),
            "over": head.is_over,
        }


def _row(learner: Learner, lesson: Assigned) -> LearnerRow:
    place, connected = learner.place, bool(learner.guests)
    here = place.step_in(lesson.key)[0] if place.lesson == lesson.key and not place.playing else None
    lingers = connected and monotonic() - learner.since > STUCK_AFTER_SECONDS

    def cell(step: int, result: Result) -> Cell:
        slow = step == here and lingers and not lesson.script.steps[step].guided
        stuck = not result.passed and (result.tries >= STUCK_AFTER_TRIES or slow)
        return {
            "passed": result.passed,
            "tries": result.tries,
            "hints": result.hints,
            "stuck": stuck,
            "here": step == here,
        }

    cells = [cell(step, result) for step, result in enumerate(learner.results(lesson))]
    return {"name": learner.name, "connected": connected, "knocking": learner.knocking, "cells": cells}
