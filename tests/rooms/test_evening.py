"""A shared room: members, hosts, seats, chat and parties."""

import weakref
from collections import Counter

import pytest

from games.rooms.audience import TurnedAway
from games.rooms.protocol import Close
from games.rules.units import MINUTE, SECOND
from tests.rooms.rig import Rig

HOST_COMMANDS = [
    ("choose", {"choice": {"game": "counting", "mode": "blind"}}),
    ("start", {}),
    ("addbot", {"skill": "easy"}),
    ("remove", {"player": 1}),
    ("handover", {"player": 2}),
    ("configure", {"locked": True}),
    ("planparty", {"games": ["counting"]}),
]


def seated(client):
    return [seat["player"] for seat in client.sync["seats"]]


def finish(rig, clients, score=lambda player: player):
    rig.wait(3 * SECOND)
    for client in clients:
        if client.seat is not None:
            client.move(amount=score(client.welcome["you"])).move("end")
    rig.wait(3 * SECOND)


def refusal_of(rig, player, **asked):
    with pytest.raises(TurnedAway) as refusal:
        rig.join(player, **asked)
    return refusal.value.code


@pytest.mark.parametrize(("command", "fields"), HOST_COMMANDS)
def test_only_the_host_can_run_the_room(command, fields):
    rig = Rig()
    ann, bob = rig.join(1), rig.join(2)
    before = ann.room
    assert bob.say(command, **fields).notices == ["Only the host can do that."]
    assert ann.room == before


def test_a_match_needs_two_players():
    ann = Rig().join(1).say("ready", ready=True).say("start")
    assert (ann.sync, ann.notices) == (
        None,
        ["This needs 2 players. Invite a friend, or add a bot."],
    )


def test_the_room_keeps_a_tally_across_a_change_of_mode_and_a_rematch():
    rig = Rig()
    ann, bob = clients = rig.race()
    finish(rig, clients)
    ann.say("choose", choice={"game": "counting", "mode": "blind"}).say("ready", ready=True)
    bob.say("ready", ready=True)
    finish(rig, clients, lambda player: 5)
    assert bob.sync["mode"]["id"] == "blind"
    assert [(each["wins"], each["points"]) for each in bob.room["members"]] == [(1, 29), (2, 31)]


def test_a_race_with_its_own_time_limit_does_not_rank():
    rig = Rig()
    ann = rig.join(1).say("choose", choice={"game": "counting", "mode": "race", "limit": MINUTE})
    rig.join(2)
    ann.say("start")
    rig.wait(MINUTE + 3 * SECOND)
    assert [ending.unranked for ending in rig.endings.values()] == ["The time limit was changed."]


def test_when_the_host_leaves_a_player_hosts_and_play_goes_on():
    rig = Rig()
    ann, bob, _ = rig.race(3)
    rig.wait(SECOND)
    rig.join(4).say("sit", playing=False)
    ann.say("leave")
    assert (ann.closed, bob.room["host"]) == (Close.LEFT, 2)
    assert bob.move().view["score"] == 1


def test_a_host_keeps_the_role_through_a_reload_but_not_a_long_absence():
    rig = Rig()
    ann, bob = rig.join(1), rig.join(2)
    ann.drop()
    rig.wait(5 * SECOND)
    rig.join(1).drop()
    assert bob.room["host"] == 1
    rig.wait(11 * SECOND)
    assert bob.room["host"] == 2


def test_an_idle_host_gives_way_to_someone_who_is_not():
    rig = Rig()
    rig.join(1)
    bob = rig.join(2)
    rig.wait(3 * MINUTE)
    assert (bob.room["host"], bob.member(1)["seated"]) == (1, True)
    assert bob.say("ready", ready=True).room["host"] == 2


def test_an_idle_player_does_not_block_the_start():
    rig = Rig()
    ann, bob, idle = (rig.join(player) for player in (1, 2, 3))
    ann.say("ready", ready=True)
    bob.say("ready", ready=True)
    assert idle.room["starts_in"] == 20 * SECOND
    rig.wait(21 * SECOND)
    assert (seated(idle), idle.seat) == ([1, 2], None)


def test_a_seat_survives_the_old_socket_closing_after_the_new_one_opens():
    rig = Rig()
    ann, old = rig.race()
    new = rig.join(2)
    assert (old.closed, old.peer.present) == (Close.REPLACED, False)
    rig.wait(2 * MINUTE)
    assert (new.move().view["score"], ann.member(2)["connected"]) == (1, True)


def test_a_dropped_players_seat_is_held_for_a_minute():
    rig = Rig()
    ann, bob = rig.race()
    bob.move(amount=9).drop()
    ann.move("end")
    rig.wait(58 * SECOND)
    assert ann.outcome is None
    rig.wait(3 * SECOND)
    assert (ann.outcome["places"], ann.member(2)) == ([1, 2], None)


def test_a_guest_who_signs_in_keeps_their_seat_and_their_role():
    rig = Rig()
    guest, bob = rig.race()
    guest.move(amount=4)
    account = rig.join(77, formerly=(1,))
    assert (guest.closed, bob.room["host"], bob.member(1)) == (Close.REPLACED, 77, None)
    assert account.move().view["score"] == 5


def test_a_guest_who_signs_in_to_an_account_already_here_does_not_linger():
    rig = Rig()
    rig.join(1)
    rig.join(2)
    account = rig.join(2, formerly=(1,))
    rig.wait(61 * SECOND)
    assert (account.room["host"], account.member(1)) == (2, None)


def test_a_late_arrival_watches_and_plays_the_next_match():
    rig = Rig()
    clients = rig.race()
    late = rig.join(3)
    assert (late.seat, late.running, late.member(3)["seated"]) == (None, True, True)
    finish(rig, clients)
    clients[0].say("start")
    assert late.seat == 2


def test_seats_rotate_when_more_than_eight_want_to_play():
    rig = Rig()
    clients, games = [rig.join(player) for player in range(1, 13)], Counter()
    for _ in range(3):
        clients[0].say("start")
        games.update(seated(clients[0]))
        finish(rig, clients)
    assert games == dict.fromkeys(range(1, 13), 2)


def test_a_person_takes_a_bots_seat():
    rig = Rig()
    ann = rig.join(1)
    for _ in range(8):
        ann.say("addbot", skill="easy")
    assert ann.notices == ["Every seat is taken."]
    rig.join(2)
    assert {1, 2} < set(seated(ann.say("start")))


def test_a_room_holds_eight_players_and_two_hundred_watchers():
    rig = Rig()
    rig.storing = False
    for player in range(1, 209):
        rig.join(player)
    assert refusal_of(rig, 209) == refusal_of(rig, 1, display=True) == Close.ROOM_FULL
    assert len(rig.join(208).room["members"]) == 208


def test_a_kicked_player_may_return_and_a_banned_one_may_not():
    rig = Rig()
    ann, bob = rig.join(1), rig.join(2)
    ann.say("remove", player=2)
    assert bob.closed == Close.REMOVED
    rig.join(2)
    ann.say("remove", player=2, ban=True)
    assert refusal_of(rig, 2) == refusal_of(rig, 2, display=True) == Close.REMOVED
    assert refusal_of(rig, 50, formerly=(2,)) == Close.REMOVED


def test_a_lock_keeps_strangers_out_and_lets_members_back():
    rig = Rig()
    ann, bob = rig.join(1), rig.join(2)
    ann.say("configure", locked=True)
    bob.drop()
    rig.wait(5 * MINUTE)
    assert refusal_of(rig, 3) == refusal_of(rig, 3, display=True) == Close.ROOM_LOCKED
    assert rig.join(2).member(2)["connected"]


def test_an_address_that_has_guessed_too_much_is_not_told_that_a_code_is_right():
    rig = Rig()
    rig.join(1)
    assert refusal_of(rig, 2, members_only=True) == Close.NO_ROOM
    assert rig.join(1, members_only=True).room


def test_a_display_watches_without_being_a_member():
    rig = Rig()
    ann, _ = rig.race()
    screen = rig.join(1, display=True).say("leave")
    ann.move()
    assert (ann.closed, screen.seat, screen.views[0]["score"]) == (None, None, 1)
    assert (len(screen.room["members"]), screen.notices) == (2, ["A display only watches."])


def test_an_empty_room_goes_away():
    rig = Rig()
    rig.join(1).drop()
    rig.wait(9 * MINUTE)
    assert rig.fate == "keep"
    rig.wait(2 * MINUTE)
    assert rig.fate == "delete"


def test_chat_is_text_with_limits_and_a_switch():
    rig = Rig()
    ann, bob = rig.join(1), rig.join(2)
    bob.say("say", text=" <b>hi</b>\n\x00李明 ").say("say", text="x" * 201).say("say", text=" ")
    ann.say("configure", chat=False)
    bob.say("say", text="hello?")
    assert [line["text"] for line in ann.said] == ["<b>hi</b> 李明"]
    assert bob.notices == [
        "A message holds 200 characters at most.",
        "Type a message first.",
        "The host has turned chat off.",
    ]
    assert rig.join(3).welcome["chat"] == ann.said


def test_a_flood_of_chat_is_refused_even_across_a_reconnect():
    rig = Rig()
    ann = rig.join(1)
    for _ in range(9):
        bob = rig.join(2).say("react", reaction="🔥")
    assert len(ann.said) == 5
    assert "too quickly" in bob.notices[0]


def test_public_chat_can_be_limited_to_accounts():
    rig = Rig()
    ann, guest = rig.join(1), rig.join(2, may_chat=False)
    guest.say("say", text="private")
    ann.say("configure", public=True)
    guest.say("say", text="public")
    assert [line["text"] for line in ann.said] == ["private"]


def test_a_report_carries_what_the_member_said():
    rig = Rig()
    ann, bob = rig.join(1), rig.join(2)
    bob.say("say", text="rude")
    ann.say("say", text="polite").say("report", player=2).say("report", player=99)
    ((reporter, reported, _, said),) = rig.reports
    assert (reporter, reported, [line.text for line in said]) == (1, 2, ["rude"])


@pytest.mark.parametrize(("people", "heats"), [(3, [3]), (9, [5, 4]), (17, [6, 6, 5])])
def test_everyone_in_a_party_plays_each_game_once(people, heats):
    rig = Rig()
    clients = [rig.join(player) for player in range(1, people + 1)]
    host = clients[0].say("planparty", games=["counting"] * 2).say("start")
    for size in heats * 2:
        assert len(seated(host)) == size
        assert any(member["seated"] for member in host.room["members"])
        finish(rig, clients)
        rig.wait(10 * SECOND)
    party = host.room["party"]
    assert (party["done"], host.room["playing"], host.room["starts_in"]) == (2, False, None)
    assert [standing["played"] for standing in party["standings"]] == [2] * people


def test_a_change_of_owner_between_heats_costs_nobody_their_heat():
    rig = Rig()
    clients = [rig.join(player) for player in range(1, 11)]
    clients[0].say("planparty", games=["counting"] * 2).say("start")
    finish(rig, clients)
    rig.crash()
    host, *_ = [rig.join(player) for player in range(1, 11)]
    rig.wait(13 * SECOND)
    assert (host.room["party"]["done"], seated(host)) == (0, [6, 7, 8, 9, 10])


def test_the_first_back_after_a_change_of_owner_wait_a_little_for_the_rest():
    rig = Rig()
    ann, bob, _ = (rig.join(player) for player in (1, 2, 3))
    for client in (ann, bob):
        client.say("ready", ready=True)
    rig.crash()
    ann, bob = rig.join(1), rig.join(2)
    assert ann.sync is None
    rig.wait(11 * SECOND)
    assert seated(ann) == [1, 2]


def test_nobody_loses_a_seat_or_the_room_while_the_store_keeps_them_out():
    rig = Rig()
    clients = rig.race()
    rig.room.suspend(rig.now)
    for client in clients:
        client.drop()
    rig.wait(11 * MINUTE)
    rig.room.reinstate(rig.now)
    rig.wait(2 * SECOND)
    bob, ann = rig.join(2), rig.join(1)
    assert (rig.fate, bob.room["playing"], bob.room["host"]) == ("keep", True, 1)
    rig.wait(2 * SECOND)
    assert ann.move().refusals == []


def test_a_tie_in_a_party_shares_its_points_and_its_step_of_the_podium():
    rig = Rig()
    clients = [rig.join(player) for player in (1, 2, 3)]
    clients[0].say("planparty", games=["counting"]).say("start")
    finish(rig, clients, lambda player: min(player, 2))
    podium = [(s["player"], s["points"], s["place"]) for s in clients[0].room["party"]["standings"]]
    assert podium == [(2, 15, 1), (3, 15, 1), (1, 12, 3)]


def test_a_party_goes_on_against_a_bot_when_the_others_have_gone():
    rig = Rig()
    ann, bob = clients = [rig.join(1), rig.join(2)]
    ann.say("planparty", games=["counting"] * 2).say("start")
    finish(rig, clients)
    bob.say("leave")
    rig.wait(13 * SECOND)
    assert [seat["bot"] for seat in ann.sync["seats"]] == [None, "normal"]


def test_a_quick_match_starts_by_itself_and_nobody_can_kick():
    rig = Rig(kind="quick")
    ann, bob = rig.join(1), rig.join(2)
    ann.say("remove", player=2).say("addbot", skill="easy")
    assert (ann.room["host"], ann.notices) == (None, ["A quick match has no host."] * 2)
    rig.wait(5 * SECOND)
    assert seated(bob) == [1, 2]


def test_someone_alone_in_a_quick_match_may_take_on_a_bot():
    rig = Rig(kind="quick")
    ann = rig.join(1).say("addbot", skill="normal")
    rig.wait(5 * SECOND)
    assert seated(ann) == [1, -1]


def test_an_unloaded_room_is_freed_without_the_garbage_collector():
    rig = Rig()
    rig.race()
    rig.room.unload(Close.RECONNECT)
    room = weakref.ref(rig.room)
    rig.room = None
    assert room() is None
