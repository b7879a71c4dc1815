"""What can be done to house rules, in New game and in an open game alike."""

from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import NamedTuple

from scorer.i18n import ready_made, terms
from scorer.rules import own
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD
from scorer.rules.names import name_key
from scorer.rules.subgames import SubGame
from scorer.shell.messages import Messages, Offer
from scorer.shell.navigator import Navigator
from scorer.shell.rules_form import RulesForm
from scorer.shell.sub_game_form import SubGameForm, ThingFields
from scorer.shell.visitor import Visitor


class EditorScreens(NamedTuple):
    """The words of the editor's screens in the address."""

    house_rules: str
    own_rules: str
    copy: str
    sub_game: str


@dataclass(frozen=True)
class RulesEditor:
    form: RulesForm
    screens: EditorScreens
    navigator: Navigator
    messages: Messages
    visitor: Visitor
    has_begun: bool = False
    """After the first deal, who wins and whether the dealer plays are fixed."""
    recorded: Collection[str] = ()
    """The sub-games that have a recorded deal."""

    @property
    def is_full(self) -> bool:
        return len(self.form.own) >= own.SUB_GAME_LIMIT

    @property
    def opened(self) -> SubGameForm | None:
        """The sub-game that the address names."""
        return self.form.own.get(self.navigator.route.subject)

    def suggested(self, sub_game: SubGame) -> SubGameForm:
        """A ready sub-game, with its values turned if the lowest wins."""
        fields = SubGameForm.of(sub_game)
        if self.form.lowest_wins.value:
            fields.turn_round()
        return fields

    def add_ready(self, sub_game: SubGame) -> None:
        added = self._add(self.suggested(sub_game))
        t = self.visitor.t
        self.messages.say(t("Added to the game: {name}.", name=added.title))

    async def add_plain(self) -> None:
        added = self._add(self.suggested(ready_made.plain_sub_game(self.visitor.t)))
        await self.navigator.go(self.screens.sub_game, subject=added.key)

    async def add_copy(self, key: str) -> None:
        if key in self.form.own:
            fields = deepcopy(self.form.own[key])
        else:
            fields = SubGameForm.of(
                self.form.standard_part().sub_game(key),
                turned=self.form.lowest_wins.value,
                name_of=partial(terms.unit, self.visitor.t, count=1),
            )
        added = self._add(fields)
        await self.navigator.go_instead(self.screens.sub_game, subject=added.key)

    def _add(self, fields: SubGameForm) -> SubGameForm:
        fields.name.type(self._unused_name(fields.title))
        fields.key = self._unused_key(fields.title)
        self.form.add(fields)
        return fields

    def _unused_key(self, name: str) -> str:
        # What is typed may not be sound yet, so each sub-game is stood in for by its key.
        stand_ins = [own.free_game(key, key) for key in self.form.own]
        return own.new_key(name, replace(STANDARD, sub_games=(*STANDARD.sub_games, *stand_ins)))

    def _unused_name(self, wanted: str) -> str:
        used = {name_key(self.form.name_of(key)) for key in self.form.order}
        name = wanted
        numbers = count(2)
        while name_key(name) in used:
            ending = f" {next(numbers)}"
            name = wanted[: own.TEXT_LIMIT - len(ending)].rstrip() + ending
        return name

    def name_problem(self, fields: SubGameForm) -> Refusal | None:
        others = [other for other in self.form.own.values() if other is not fields]
        return fields.name_problem(others)

    async def finish_sub_game(self, fields: SubGameForm) -> None:
        """Refuses to go on from one that is not sound. Going back is always possible."""
        fields.submitted = True
        if problem := self.name_problem(fields):
            raise problem
        fields.sub_game()
        await self.navigator.go_instead(self.screens.own_rules)

    def remove(self, key: str) -> None:
        form = self.form
        fields = form.own[key]
        place = form.order.index(key)
        was_played = key in form.played
        lowest_won = form.lowest_wins.value

        def put_back() -> None:
            if form.lowest_wins.value != lowest_won:
                fields.turn_round()
            form.add(fields, place, played=was_played)

        form.remove(key)
        self._say_removed(fields.title, put_back)

    def remove_thing(self, fields: SubGameForm, thing: ThingFields) -> None:
        place = fields.things.index(thing)
        fields.things.remove(thing)
        name = thing.name.text.strip() or str(place + 1)
        self._say_removed(name, partial(fields.things.insert, place, thing))

    def add_thing(self, fields: SubGameForm) -> None:
        # Taking a removal back after this could pass the limit.
        self.messages.hush()
        fields.add_thing()

    def _say_removed(self, name: str, put_back: Callable[[], object]) -> None:
        t = self.visitor.t
        words = t("Removed: {name}.", name=terms.one_line(name, own.TEXT_LIMIT))
        self.messages.say(words, Offer(t("Take it back"), put_back))

    def reset(self) -> None:
        """What the recorded deals rest on stays."""
        form = self.form
        standard = RulesForm(STANDARD)
        if self.has_begun:
            standard.dealer_sits_out.choose(form.dealer_sits_out.value)
            if form.lowest_wins.value:
                standard.turn_round()
        for place, key in enumerate(form.order):
            if key in form.own and key in self.recorded:
                standard.add(form.own[key], place, played=key in form.played)
        t = self.visitor.t
        words = t("The rules are standard again.")
        if standard.to_json() != RulesForm(STANDARD).to_json():
            words = t("The rules are standard again, except what the recorded deals need.")
        undo = partial(form.fill, form.to_json())
        form.fill(standard.to_json())
        self.messages.say(words, Offer(t("Take it back"), undo))
