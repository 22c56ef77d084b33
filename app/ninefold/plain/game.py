"""A game as a conversation, from its first board to its result."""

from ninefold.core.phrases import stopped
from ninefold.plain.session import Session
from ninefold.plain.talk import Talk
from ninefold.play import narration
from ninefold.play.commands import Phase
from ninefold.play.game import Game
from ninefold.review.game_over import EXIT, GameOver
from ninefold.review.review import Review
from ninefold.views.playing import Playing


def play(session: Session, game: Game) -> bool:
    """Play a game, and any that follow it. Returns whether the player then wants the menu."""
    while True:
        try:
            _play_one(session, game)
        finally:  # however it ends, it is recorded, and an unsolved game shows its solution
            session.console.must_finish = True
            afterwards = _end(session, game)
        onward = afterwards.run()
        if not isinstance(onward, Game):
            return onward != EXIT
        game = onward


def _play_one(session: Session, game: Game) -> None:
    """Give the board, and take lines until the game is over."""
    console, talk = session.console, Talk(session, Playing(game))
    game.set_visible(True)
    game.can_hide_board = False  # what is printed stays on the screen
    console.say(f"{narration.game_title(game)} puzzle.", stopped(game.preface))
    console.say(narration.SEVERAL.text if game.warning_due else "")
    talk.present()
    console.say("Type a cell and a digit, such as B7 5, or type help.")
    talk.run(game)


def _end(session: Session, game: Game) -> Talk:
    """End the game, and give its result: the solution, or else the win against par."""
    game.abandon()  # if the input has ended
    review = Review(game, session.player)
    if game.phase is Phase.WON or session.console.is_terminal:
        review.finish()
    talk = Talk(session, GameOver(review))
    talk.present()
    return talk
