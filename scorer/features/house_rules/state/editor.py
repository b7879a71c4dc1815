"""What can be done to house rules, for the next game and in an open one alike."""

from collections import defaultdict
from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from scorer.features.house_rules.state.rules_form import RulesForm
from scorer.features.house_rules.state.sub_game_form import SubGameForm, ThingFields
from scorer.i18n import marked, ready_made, terms
from scorer.library.lists.customs import RulesInUse
from scorer.rules import own
from scorer.rules.errors import Refusal
from scorer.rules.house import MATURITA, STANDARD, HouseRules
from scorer.rules.names import name_key
from scorer.rules.pack import TABLE_SIZES
from scorer.rules.subgames import SubGame
from scorer.shell.context import Context
from scorer.shell.forms.inputs import Choice
from scorer.shell.messages import Offer
from scorer.shell.navigator import HoldsChanges


class Editor(HoldsChanges):
    has_begun = False
    """After the first deal, who wins and whether the dealer plays are fixed."""
    recorded: Collection[str] = ()
    """The sub-games that have a recorded deal."""

    def __init__(self, context: Context, rules: HouseRules, players: int) -> None:
        self._messages = context.messages
        self._visitor = context.visitor
        self._players = players
        self.form = RulesForm(rules)
        self._library = context.library
        self.sets_on_offer: list[RulesInUse] | None = None
        """The rules of the stored games, while they are shown."""
        self.opened: dict[str, Choice[bool]] = defaultdict(lambda: Choice(False))
        """Whether each stage shows its fields."""
        self.adding = Choice(False)
        self.copying = Choice(False)

    @property
    def is_full(self) -> bool:
        return len(self.form.own) >= own.SUB_GAME_LIMIT

    @property
    def too_few_to_sit_out(self) -> bool:
        return self.form.dealer_sits_out.value and self._players <= TABLE_SIZES[0]

    @property
    def players_in_a_deal(self) -> int:
        sits_out = self.form.dealer_sits_out.value and not self.too_few_to_sit_out
        return self._players - 1 if sits_out else self._players

    def title_of(self, stage: str) -> str:
        t = self._visitor.t
        if stage == MATURITA:
            return t("Maturita")
        return terms.one_line(self.form.name_of(stage), own.TEXT_LIMIT) or t("Unnamed sub-game")

    def checked_rules(self) -> HouseRules:
        """A stage with a problem is opened. Its field says what the problem is."""
        for fields in self.form.own.values():
            fields.submitted = True
        for stage in self.form.stages:
            self._check(stage)
        if not self.form.played:
            raise Refusal(marked("Switch on at least one stage."), code="no_stage")
        return self.form.rules()

    def _check(self, stage: str) -> None:
        if not self.form.is_sound(stage):
            self.opened[stage].choose(True)
            words = marked("{name}: correct the marked field first.")
            raise Refusal(words, code="stage_not_sound", name=self.title_of(stage))

    def suggested(self, sub_game: SubGame) -> SubGameForm:
        """A ready sub-game, with its values turned if the lowest wins."""
        fields = SubGameForm(sub_game, lowest_wins=False)
        if self.form.lowest_wins.value:
            fields.turn_round()
        return fields

    def add_ready(self, sub_game: SubGame) -> None:
        key = self._add(self.suggested(sub_game), opened=False)
        t = self._visitor.t
        self._messages.say(t("Added to the game: {name}.", name=self.title_of(key)))

    def add_plain(self) -> None:
        fields = self.suggested(ready_made.plain_sub_game(self._visitor.t))
        fields.kinds_shown.choose(True)
        self._add(fields, opened=True)

    def add_copy(self, key: str) -> None:
        self._check(key)
        fields = SubGameForm(
            self.form.sub_game(key),
            lowest_wins=self.form.lowest_wins.value,
            name_of=lambda price: price.name or terms.unit(self._visitor.t, price, 1),
        )
        self._add(fields, opened=True)

    def _add(self, fields: SubGameForm, *, opened: bool) -> str:
        fields.name.type(self._unused_name(fields.name.value))
        fields.key = self._unused_key(fields.name.value)
        self.form.add(fields)
        self.opened[fields.key].choose(opened)
        self.adding.choose(False)
        self.copying.choose(False)
        # Taking a removal back after this could pass the limit.
        self._messages.hush()
        return fields.key

    def _unused_key(self, name: str) -> str:
        # What is typed may not be sound yet, so each sub-game is stood in for by its key.
        stand_ins = [own.free_game(key, key) for key in self.form.own]
        return own.new_key(name, replace(STANDARD, sub_games=(*STANDARD.sub_games, *stand_ins)))

    def _unused_name(self, wanted: str) -> str:
        """A copy gets a letter, because "Betl 2" is what Betl's second deal is called."""
        used = {name_key(self.form.name_of(key)) for key in self.form.order}
        stem = wanted[: own.TEXT_LIMIT - len(" B")].rstrip()
        names = (wanted, *(f"{stem} {letter}" for letter in ascii_uppercase[1:]))
        return next(name for name in names if name_key(name) not in used)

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

        self._say_removed(self.title_of(key), put_back)
        form.remove(key)

    def remove_thing(self, fields: SubGameForm, thing: ThingFields) -> None:
        place = fields.things.index(thing)
        fields.things.remove(thing)
        name = terms.one_line(thing.name.value, own.TEXT_LIMIT) or str(place + 1)
        self._say_removed(name, partial(fields.things.insert, place, thing))

    def add_thing(self, fields: SubGameForm) -> None:
        # Taking a removal back after this could pass the limit.
        self._messages.hush()
        fields.add_thing()

    def _say_removed(self, name: str, put_back: Callable[[], object]) -> None:
        t = self._visitor.t
        self._messages.say(t("Removed: {name}.", name=name), Offer(t("Take it back"), put_back))

    async def toggle_sets(self) -> None:
        """The games are read only now, and all of them, so that no set is missing."""
        if self.sets_on_offer is None:
            await self._library.read_all()
            self.sets_on_offer = self._library.customs.rules_in_use()
        else:
            self.sets_on_offer = None

    def take_set(self, rules: HouseRules) -> None:
        """The game's length stays, and so does what its recorded deals rest on."""
        old = self.form
        rules = replace(rules, deals_per_stage=old.deals_per_stage.value)
        new = RulesForm(rules)
        if self.has_begun:
            new.dealer_sits_out.choose(old.dealer_sits_out.value)
            if new.lowest_wins.value != old.lowest_wins.value:
                new.turn_round()
        for place, key in enumerate(old.order):
            if key in old.own and key in self.recorded and key not in new.own:
                new.add(deepcopy(old.own[key]), place, played=key in old.played)
        self.form = new
        self.sets_on_offer = None

        def put_back() -> None:
            self.form = old

        t = self._visitor.t
        words = t("Those rules are filled in.")
        if new.sound_rules() != rules:
            words = t("Those rules are filled in, except what the recorded deals need.")
        self._messages.say(words, Offer(t("Take it back"), put_back))
