"""Box Tower's bots on seeded games: `python -m tests.bench.tower_bots`."""

from statistics import median

from tests.rules.tower.playing import endless_run, race_winner, run_by_hand

GAMES = 200

if __name__ == "__main__":
    for skill in ("baseline", "easy", "normal", "hard"):
        runs = [endless_run(skill, number) for number in range(GAMES)]
        print(
            f"{skill}: median score {median(run.view(0).score for run in runs)},",
            f"height {median(len(run.view(0).blocks) - 1 for run in runs)},",
            f"{median(run.state.now for run in runs) / 1000:.0f} s;",
            f"longest {max(run.state.now for run in runs) / 1000:.0f} s",
        )
    for pair in (("hard", "normal"), ("normal", "easy")):
        wins = sum(race_winner(pair, number) == 0 for number in range(GAMES))
        print(f"{pair[0]} beats {pair[1]} in {wins} of {GAMES} races")
    for error in (10, 12, 15, 25):
        held = sum(run_by_hand(error, number).is_inhuman(0) for number in range(GAMES))
        print(f"{error} ms of error: {held} of {GAMES} runs held for review")
