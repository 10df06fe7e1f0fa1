"""Where guardians stand: at the island's sites and, on one track, across a row."""

from meeplehall.games.arnak.model.island import TRACK_SITE, sites_of
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules.events import note


def guardian_at(position: Position, site: int) -> int:
    """The face-up guardian there, or `NONE`."""
    if site != TRACK_SITE:
        return position.site_guardians[site]
    return position.extras.track_guardian if position.extras.track_guardian_shown else NONE


def remove_guardian(position: Position, site: int) -> int:
    if site != TRACK_SITE:
        guardian = position.site_guardians[site]
        position.set_guardian(site, NONE)
        return guardian
    guardian = position.extras.track_guardian
    extras = position.own_extras()
    extras.track_guardian, extras.track_guardian_shown = NONE, False
    return guardian


def is_guarded_row(position: Position, space: int) -> bool:
    """Whether the track's guardian is still there, on the row of that space."""
    track = position.rules.track
    return position.extras.track_guardian != NONE and track.spaces[space].row == track.guardian_row


def tokens_at_guardian(position: Position, player: Player) -> int:
    return is_guarded_row(position, player.glass) + is_guarded_row(position, player.notebook)


def faced_sites(position: Position) -> list[int]:
    """The sites where the player to move stands before a guardian, each once."""
    sites = sites_of(position.me.spaces & position.guarded)
    if position.extras.track_guardian_shown and tokens_at_guardian(position, position.me):
        sites.append(TRACK_SITE)
    return sites


def show_track_guardian(position: Position) -> None:
    if not position.extras.track_guardian_shown:
        position.own_extras().track_guardian_shown = True
        position.revealed = True
        guardian = position.extras.track_guardian
        note(position, "guardian", site=TRACK_SITE, guardian=guardian, by_seat=False)
