"""Where a player board's own pieces can change the rules. Each hook does nothing by default."""

from typing import cast

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.pieces import Pieces
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.step import Step


class Leader(Pieces):
    """Hooks but `fault`, `fares` and `never_in_deck` are called with their owner to move."""

    # The game's course -----------------------------------------------------------------------

    def set_up(self, position: Position) -> None:
        """Take what is due from the decks, once the card row is laid."""

    def before_drawing(self, position: Position) -> None:
        """A round begins, and the play area is about to be shuffled."""

    def never_in_deck(self, position: Position) -> Pile:
        """The cards that are in the hand until they are played."""
        return ()

    def end_turn(self) -> None:
        pass

    def end_round(self) -> None:
        """The archaeologists have come home."""

    def fault(self, position: Position, owner: Player) -> str:
        """What is wrong with these pieces in a position from outside, whoever is to move."""
        return ""

    # The moves of verbs that are `by_leader` -------------------------------------------------

    def offer_main_actions(self, position: Position, moves: list[int]) -> None:
        pass

    def offer_free_actions(self, position: Position, moves: list[int]) -> None:
        pass

    def act(self, position: Position, move: Move) -> None:
        raise NotImplementedError

    def explain(self, position: Position, move: Move) -> Reason | None:
        """What, apart from its timing, is in the way of the move."""
        return {"code": "not-yours"}

    # Digging and discovering -----------------------------------------------------------------

    def fares(self, position: Position) -> list[int]:
        """With nobody at home: each price at which a placed archaeologist may be sent again."""
        return []

    def move_on(self, position: Position, dispatch: Step, space: int) -> None:
        """Charge a fare, lift the archaeologist, and have `dispatch` take them to the space."""
        raise NotImplementedError

    def barred_spaces(self, position: Position) -> int:
        """Where the next archaeologist to be sent or moved may not go."""
        return 0

    def idol_effect(self, effect: Step) -> Step:
        return effect

    def before_tile(self, position: Position, level: int) -> Step | None:
        """A step to come before a discovery's tile is turned up. This is then asked again."""
        return None

    def before_guardian(self, position: Position) -> Step | None:
        return None

    # Cards -----------------------------------------------------------------------------------

    def artifacts_for_sale(self) -> Pile:
        return ()

    def sell(self, position: Position, card: int) -> None:
        """Give up one of the `artifacts_for_sale`, which has been paid for."""
        raise NotImplementedError

    def savings(self) -> int:
        """Resources that pay only for buying and playing artifacts."""
        return 0

    def spend_savings(self, position: Position, price: int) -> int:
        """Put them towards a price, and return what is left to pay."""
        return price

    def item_gained(self, position: Position, card: int) -> None:
        """An item has just gone on top of the deck, or under it."""

    def keep_exiled_fear(self, position: Position, is_tile: bool) -> bool:
        """Return whether the Fear card or fear tile stays here."""
        return False

    # For bots --------------------------------------------------------------------------------

    def reserves(self) -> int:
        """Resources that are worth about as much as what is stored up here."""
        return self.savings()


def leader_of(player: Player) -> Leader | None:
    # Compiled, a cast checks the type, which is slow for `None`.
    return None if player.pieces is None else cast(Leader, player.pieces)
