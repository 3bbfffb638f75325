"""Block Slide's bots on seeded sprints: `python -m tests.bench.slide_bots`."""

from statistics import median

from tests.rules.slide.playing import bot_sprint, first_bot_wins

GAMES = 200

if __name__ == "__main__":
    for skill in ("baseline", "easy", "normal", "hard"):
        solved = [bot_sprint(skill, number).view(0).score for number in range(GAMES)]
        print(f"{skill}: median {median(solved)} solved, from {min(solved)} to {max(solved)}")
    for pair in (("hard", "normal"), ("normal", "easy")):
        wins = sum(first_bot_wins(pair, number) for number in range(GAMES))
        print(f"{pair[0]} beats {pair[1]} in {wins} of {GAMES} races")
