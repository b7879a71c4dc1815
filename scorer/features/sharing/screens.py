"""Exports, links, backups and invitations."""

from scorer.features.sharing.state.backup_form import BackupForm
from scorer.features.sharing.state.export import Export
from scorer.features.sharing.state.incoming import Incoming
from scorer.features.sharing.state.invitations import Invitations
from scorer.features.sharing.views.backup import backup
from scorer.features.sharing.views.export import export, picture
from scorer.features.sharing.views.hand_over import hand_over
from scorer.features.sharing.views.incoming import incoming
from scorer.features.sharing.views.install import friend, install
from scorer.features.sharing.views.invite import invite
from scorer.formats import link
from scorer.shell.context import Context
from scorer.shell.routes import Scope
from scorer.shell.screens import Reads, Screen, no_state


def _incoming(context: Context) -> Incoming:
    code = context.navigator.route.subject
    return Incoming(code, context.library, context.shell)


def _has_games(context: Context) -> bool:
    return context.library.game_index.size > 0


def _invitations(context: Context) -> Invitations | None:
    if context.access is None:
        return None
    return Invitations(context.access, context.shell, context.peers)


SCREENS = (
    Screen("export", lambda context: Export(context.desk), export),
    Screen("picture", lambda context: context.desk, picture, parent="export"),
    Screen("hand-over", lambda context: context.desk, hand_over),
    Screen(
        link.ROUTE,
        _incoming,
        incoming,
        scope=Scope.OUTSIDE_A_GAME,
        has_subject=True,
        reads=Reads.THE_LATEST,
    ),
    Screen("backup", BackupForm, backup, scope=Scope.OUTSIDE_A_GAME),
    Screen("install", _has_games, install, reads=Reads.THE_LATEST, scope=Scope.OUTSIDE_A_GAME),
    Screen("friend", no_state, friend, scope=Scope.OUTSIDE_A_GAME),
    Screen("invite", _invitations, invite, scope=Scope.ANYWHERE),
)
