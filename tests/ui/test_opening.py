from ninefold.core.grid import to_line
from tests.formats.saved import hodoku
from tests.puzzles import DIFFICULT, INVALID, at
from tests.ui.player import playing


async def test_a_saved_game_opens_at_its_position():
    played = "86" + DIFFICULT[2:]
    async with playing() as player:
        await player.paste(hodoku(INVALID, INVALID[:-5] + "8" + INVALID[-4:]))
        assert player.page == "EditorScreen" and "Row A has 4" in player.text
        await player.paste(hodoku(DIFFICULT, played, [(at("B1"), 9)]))
        game = player.app.game
        assert player.page == "GameScreen" and "goes on" in player.text
        assert (to_line(game.givens), to_line(game.position.grid)) == (DIFFICULT, played)
        assert game.position.notes_in(at("B1")) == {5, 7}
