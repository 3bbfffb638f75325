"""How every bot plays: it dodges, digs, collects and traps. It remembers nothing."""

from typing import Final

from games.rules.bomber.danger import Danger, walled_by
from games.rules.bomber.grid import NEIGHBOURS, STEPS, Cell, Heading, Tick, distance
from games.rules.bomber.masks import Mask, flood, mask_of, spread
from games.rules.bomber.movement import HALF, SPAN, off_centre
from games.rules.bomber.powers import Powers
from games.rules.bomber.sight import Sight
from games.rules.bomber.state import Action
from games.rules.luck import Stream

IDLE: Final[Tick] = 3
NEAR: Final = 4
WARY_WITHIN: Final = 5
ANY_DISTANCE: Final = 40
WALLS_FEARED: Final[Tick] = 120
"""How long before a wall falls a bot leaves for the middle."""
TRUCE: Final[Tick] = 60
"""For so long into a round a bot only digs, which gives people time to find themselves."""

Ways = dict[Heading, Mask]
"""The moves that a bot is willing to make, each with the cell that it leads to."""


def decide(sight: Sight, luck: Stream) -> tuple[Action, Tick]:
    """What to do on the next tick, and how many ticks pass before it is worth thinking again."""
    tick, view, temper = sight.tick + 1, sight.view, sight.temper
    if view.decided or not view.alive[sight.me] or tick <= view.starts_at:
        return Action(tick, "still", False), IDLE
    if temper.lapses and luck.chance(temper.lapses):
        return Action(tick, "still", False), temper.daydream

    attack = _attack(sight, luck)
    danger, ways = attack or (sight.danger, _safe_ways(sight, sight.danger, temper.slack))
    if temper.slack and not ways:
        ways = _safe_ways(sight, danger)
    if temper.cunning and not attack:
        ways = _wary_ways(sight, ways) or ways
    heading = _choose(sight, danger, ways or _last_resorts(sight), luck)
    if heading != "still":
        return Action(tick, heading, bool(attack)), _ticks_to_leave(sight, heading)
    heading, wait = _settle_in_cell(sight)
    return Action(tick, heading, bool(attack)), wait


def _prey(sight: Sight) -> list[Cell]:
    return sight.rivals if sight.tick >= sight.view.starts_at + TRUCE else []


def _attack(sight: Sight, luck: Stream) -> tuple[Danger, Ways] | None:
    """If a bomb here would do some good and spare its own side: the danger, and the ways out."""
    temper, here, reach = sight.temper, sight.cell, sight.powers.reach
    near = [cell for cell in _prey(sight) if distance(cell, here) <= max(reach, NEAR)]
    digs = spread(1 << here) & sight.blocks
    if not (digs or near or temper.wanders) or here in sight.bomb_cells:
        return None
    if not sight.has_spare_bomb() or not luck.chance(temper.boldness):
        return None

    blast, danger = sight.imagine_bombs([here], reach)
    ways = _safe_ways(sight, danger, temper.slack)
    if ways and temper.cunning:
        ways = _wary_ways(sight, ways, dropping=True)
    if not ways:
        return None
    havens = danger.havens(Powers().stride)
    if not all(danger.can_escape(friend, havens) for friend in sight.friends):
        return None
    traps = temper.cunning and not all(danger.can_escape(rival, havens) for rival in near)
    return (danger, ways) if digs or traps or blast & mask_of(near) or temper.wanders else None


def _safe_ways(sight: Sight, danger: Danger, slack: Tick = 0) -> Ways:
    here, stride = 1 << sight.cell, sight.powers.stride
    havens, pace = danger.havens(stride, slack), -(-SPAN // stride)
    ways: Ways = {}
    if havens & here & ~danger.deadly(1, pace):
        ways["still"] = here
    for heading, cell in NEIGHBOURS[sight.cell].items():
        there = 1 << cell
        if there & havens & danger.walkable and cell not in sight.bomb_cells:
            arrives = _ticks_to_leave(sight, heading)
            burnt_here = arrives > 1 and here & danger.deadly(1, arrives - 1)
            if not burnt_here and not there & danger.deadly(arrives, pace):
                ways[heading] = there
    return ways


def _wary_ways(sight: Sight, ways: Ways, *, dropping: bool = False) -> Ways:
    """The ways that stay safe if the rivals nearby drop bombs.

    A bot that is on the run also expects them to cut it off, and gives them a wide berth.
    """
    cells = [cell for cell in sight.rivals if distance(cell, sight.cell) <= WARY_WITHIN]
    if not cells:
        return ways
    reach = max(powers[1] for powers in sight.view.powers)
    _, feared = sight.imagine_bombs(cells + [sight.cell] * dropping, reach)
    open_to_all = feared.walkable
    running = sight.danger.threatened >> sight.cell & 1
    for steps in (2,) if dropping else (2, 1, 0) if running else (1, 0):
        feared.walkable = open_to_all & ~flood(mask_of(cells), open_to_all, steps)
        if safe := {way: ways[way] for way in _safe_ways(sight, feared) if way in ways}:
            return safe
    return {}


def _last_resorts(sight: Sight) -> Ways:
    """With no sure way out, any step that is not straight into fire."""
    unburnt = sight.danger.walkable & ~sight.danger.deadly(1, IDLE)
    steps = NEIGHBOURS[sight.cell].items()
    return {
        "still": 1 << sight.cell,
        **{way: 1 << cell for way, cell in steps if unburnt >> cell & 1},
    }


def _choose(sight: Sight, danger: Danger, ways: Ways, luck: Stream) -> Heading:
    temper, here = sight.temper, 1 << sight.cell
    calm = danger.walkable & ~danger.threatened
    if not here & calm:
        ways_out = _toward(calm, danger.walkable, ways, ANY_DISTANCE)
        return luck.pick(ways_out or list(ways))

    ways = {heading: cell for heading, cell in ways.items() if cell & calm} or ways
    if temper.wanders:
        return luck.pick([heading for heading in ways if heading != "still"] or list(ways))
    lasting = calm & ~walled_by(sight.tick - sight.view.closes_at + WALLS_FEARED)
    rivals = spread(mask_of(_prey(sight))) & lasting
    armed = sight.has_spare_bomb()
    goals = (
        (0 if here & lasting else lasting, ANY_DISTANCE),
        (sight.power_ups & lasting, temper.greed),
        (rivals * armed, temper.hunts_within),
        (spread(sight.blocks) & lasting, ANY_DISTANCE),
        (rivals, ANY_DISTANCE),
    )
    for goal, furthest in goals:
        if best := _toward(goal, calm, ways, furthest):
            # Standing at a goal with a bomb in hand means that it was no use here.
            restless = best == ["still"] and armed and luck.chance(50)
            return luck.pick(list(ways) if restless else best)
    return "still" if "still" in ways else luck.pick(list(ways))


def _toward(goal: Mask, through: Mask, ways: Ways, furthest: int) -> list[Heading]:
    """The ways that lead soonest to `goal`, if any does within so many steps."""
    targets = sum(ways.values())
    for _ in range(furthest):
        if goal & targets:
            if goal & ways.get("still", 0):
                return ["still"]
            return [heading for heading, cell in ways.items() if cell & goal]
        goal, before = flood(goal, through, 1), goal
        if goal == before:
            break
    return []


def _ticks_to_leave(sight: Sight, heading: Heading) -> Tick:
    dx, dy = STEPS[heading]
    off_x, off_y = off_centre(sight.x, sight.y)
    left = HALF + 1 - off_x * dx - off_y * dy + abs(off_y if dx else off_x)
    return -(-left // sight.powers.stride)


def _settle_in_cell(sight: Sight) -> tuple[Heading, Tick]:
    """Walk to the middle before standing, so that others can see which cell it is in."""
    off_x, off_y = off_centre(sight.x, sight.y)
    stride = sight.powers.stride
    ticks = (2 * abs(off_x + off_y) + stride - 1) // (2 * stride)
    if ticks == 0:
        return "still", IDLE
    return next(way for way, (dx, dy) in STEPS.items() if dx * off_x + dy * off_y < 0), ticks
