//! The rules, case by case. The scenarios in `tests/` play these and more through Foundry's hooks.

use super::*;

fn cast(done: bool) -> Event {
    Event::Cast { turn: "1".into(), done }
}

fn give(amount: i32) -> Event {
    Event::Give { amount: Whole(amount), partner: "ally".into(), adjacent: true, incapacitated: false }
}

#[test]
fn the_worked_fight() {
    let mut table = Table::fighting(2);
    assert_eq!(table.play(cast(true)).after.unwrap().breath, 3);
    table.go_to(2);
    assert_eq!(table.play(Event::Hit { damage: 25 }).due.unwrap().dc, 12);
    assert_eq!(table.roll(11).after.unwrap().breath, 1);
    table.go_to(3);
    assert_eq!(table.play(cast(false)).refusal, Some(Refusal::TooLittleToCast));
    assert_eq!(table.next_round().due.unwrap().dc, 12);
    table.roll(12);
    assert_eq!(table.next_round().due.unwrap().dc, 14);
    assert_eq!(table.roll(13).body, Body { unconscious: true, prone: true, ..Body::default() });
    table.creature.body.hp = 6;
    assert_eq!(table.play(Event::Look).body, Body { hp: 6, prone: true, ..Body::default() });
    assert_eq!(table.next_round().due.unwrap().dc, 14);
    assert_eq!(table.roll(14).after.unwrap().dc, 16);
    let shared = table.play(Event::Receive { amount: Whole(2), partner: "ally".into() }).after.unwrap();
    assert_eq!((shared.breath, shared.dc), (2, 12));
    table.next_round();
    table.swim_to(-5.0);
    assert_eq!(table.go_to(table.beat() + 1).after.unwrap().breath, 5);
}

#[test]
fn full_breath_is_three_plus_constitution_and_never_less() {
    assert_eq!([-4, 0, 1, 7].map(|con| Table::fighting(con).breath()), [3, 3, 4, 10]);
}

#[test]
fn a_penalty_leaves_at_least_one_breath() {
    let Table { mut creature, rules, .. } = Table::fighting(0);
    creature.bonus = Finite(-9.0);
    assert_eq!(creature.full_breath(&rules), 1);
}

#[test]
fn the_damage_dc_rounds_down_and_stops_at_thirty_only_in_2024() {
    let modern = Table::fighting(0).rules;
    let legacy = Rules { modern: false, ..modern };
    assert_eq!([1, 21, 23, 61, 99].map(|damage| modern.damage_dc(damage)), [10, 10, 11, 30, 30]);
    assert_eq!(legacy.damage_dc(99), 49);
}

#[test]
fn a_turn_that_starts_with_no_breath_writes_but_a_plain_start_does_not() {
    let mut table = Table::with_breath(2);
    table.go_to(2);
    assert!(table.go_to(3).state.is_none());
    table.go_to(4);
    assert!(table.go_to(5).state.is_some());
}

#[test]
fn a_new_writer_plays_the_turns_that_were_missed() {
    let mut table = Table::fighting(2);
    table.creature.fight = Some(Fight { combat: table.combat(), moment: moment(7) });
    for _ in 0..2 {
        table.play(Event::Turns { combat: table.combat(), from: None, to: moment(7) });
        assert_eq!(table.breath(), 2);
    }
}

#[test]
fn rounds_spent_at_the_surface_are_not_taken_for_missed_ones() {
    let mut table = Table::fighting(2);
    table.swim_to(-5.0);
    table.go_to(21);
    table.creature.place.elevation = Finite(-20.0);
    table.play(Event::Turns { combat: table.combat(), from: None, to: moment(21) });
    assert_eq!(table.breath(), 5);
}

#[test]
fn a_rewind_gives_nothing_back_from_before_a_refill() {
    let mut table = Table::fighting(2);
    table.next_round();
    table.swim_to(-5.0);
    table.swim_to(-20.0);
    table.go_to(1);
    assert_eq!(table.breath(), 5);
    table.go_to(3);
    assert_eq!(table.breath(), 5);
}

#[test]
fn swimming_up_comes_before_an_unanswered_drowning_save() {
    let mut table = Table::with_breath(1);
    assert!(table.next_round().due.is_some());
    assert!(table.swim_to(-5.0).due.is_none());
}

#[test]
fn a_save_is_answered_once() {
    let mut table = Table::fighting(2);
    let save = table.play(Event::Hit { damage: 1 }).due.unwrap().id;
    table.roll(1);
    assert_eq!(table.play(Event::Rolled { save, total: Finite(1.0) }).refusal, Some(Refusal::Answered));
    assert_eq!(table.breath(), 4);
}

#[test]
fn unanswered_saves_do_not_pile_up() {
    let mut table = Table::fighting(2);
    let urgent = [(); 5].map(|()| table.play(Event::Hit { damage: 1 }).due.unwrap().urgent);
    assert_eq!(urgent, [false, false, false, false, true]);
}

#[test]
fn a_waiver_frees_one_casting_in_its_own_turn() {
    let mut table = Table::with_breath(1);
    table.play(Event::Waive { turn: "0".into() });
    assert_eq!(table.play(cast(false)).refusal, Some(Refusal::TooLittleToCast));
    table.play(Event::Waive { turn: "1".into() });
    assert_eq!(table.play(cast(false)).after.unwrap().breath, 1);
    assert_eq!(table.play(cast(false)).refusal, Some(Refusal::TooLittleToCast));
}

#[test]
fn a_refund_returns_only_what_was_taken_and_only_once() {
    let mut table = Table::with_breath(1);
    table.play_as("bolt", cast(true));
    assert_eq!(table.play(Event::Refund { casting: "bolt".into() }).after.unwrap().breath, 1);
    assert_eq!(table.play(Event::Refund { casting: "bolt".into() }).refusal, Some(Refusal::TooLate));
}

#[test]
fn only_the_newest_drowning_save_can_change() {
    let mut table = Table::with_breath(0);
    let save = table.next_round().due.unwrap().id;
    table.roll(20);
    table.next_round();
    table.roll(20);
    assert_eq!(table.play(Event::Amend { save, passed: false }).refusal, Some(Refusal::TooLate));
}

#[test]
fn a_card_undoes_only_its_own_change() {
    let mut table = Table::fighting(2);
    table.play_as("bolt", cast(true));
    table.next_round();
    assert_eq!(table.play(Event::Undo { step: Some("bolt".into()) }).refusal, Some(Refusal::NotNewest));
}

#[test]
fn only_the_gm_may_call_deep_water_near() {
    let mut table = Table::fighting(2);
    let near = |by_gm| Event::Submerge { near_surface: true, by_gm };
    assert_eq!(table.play(near(false)).refusal, Some(Refusal::TooDeep));
    assert!(!table.play(near(true)).after.unwrap().holding);
}

#[test]
fn sharing_outside_combat_moves_seconds() {
    let mut table = Table::exploring(2);
    table.wait(10);
    assert_eq!(table.play(give(2)).after.unwrap().seconds_left, Some(98.0));
}

#[test]
fn the_gm_says_what_happened_when_the_clock_ran_out() {
    let mut table = Table::exploring(2);
    table.creature.now = Finite(9000.0);
    assert_eq!(table.play(Event::Look).notices, [Notice::Spent]);
    let mut choking = table.clone();
    assert_eq!(table.play(Event::Resolve { came_up: true }).after.unwrap().seconds_left, Some(180.0));
    assert_eq!(choking.play(Event::Resolve { came_up: false }).body.exhaustion, 0);
    assert_eq!(choking.wait(6).body.exhaustion, 1);
}

#[test]
fn time_that_the_gm_lets_pass_spares_those_not_in_play() {
    let exhaustion = |offstage, elsewhere| {
        let mut table = Table::exploring(0);
        table.creature.elsewhere = elsewhere;
        table.play(Event::Wait { seconds: Whole(72), offstage }).body.exhaustion
    };
    assert_eq!([exhaustion(false, false), exhaustion(true, false), exhaustion(false, true)], [2, 0, 0]);
}

#[test]
fn the_gauge_says_when_a_hit_would_call_for_a_save() {
    let mut breathing = Table::fighting(2);
    breathing.swim_to(-5.0);
    let tables = [Table::with_breath(1), Table::with_breath(0), Table::exploring(2), breathing];
    let seen = tables.map(|mut table| (table.gauge().exposed, table.play(Event::Hit { damage: 1 }).due.is_some()));
    assert_eq!(seen, [(true, true), (false, false), (false, false), (false, false)]);
}

#[test]
fn only_the_living_and_unstable_make_death_saves() {
    let dying =
        |body| Table { creature: Creature { body, ..Table::fighting(2).creature }, ..Table::fighting(2) }.gauge().dying;
    let down = Body::default();
    let bodies = [down, Body { hp: 1, ..down }, Body { stable: true, ..down }, Body { failures: 3, ..down }];
    assert_eq!(bodies.map(dying), [true, false, false, false]);
}

#[test]
fn a_turn_at_the_surface_refills_whether_it_was_watched_or_caught_up_on() {
    for delta in [2, -2] {
        let mut table = Table::fighting(2);
        table.swim_to(-5.0);
        table.go_to(2);
        table.play(Event::Adjust { delta: Whole(delta) });
        assert_eq!(table.breath(), 5 + delta);
        let (combat, to) = (table.combat(), moment(4));
        table.creature.fight = Some(Fight { combat: combat.clone(), moment: to });
        assert_eq!(table.play(Event::Turns { combat, from: None, to }).after.unwrap().breath, 5);
    }
}

#[test]
fn a_creature_immune_to_exhaustion_gains_none() {
    let mut table = Table::exploring(0);
    table.creature.tireless = true;
    assert_eq!(table.wait(600).body.exhaustion, 0);
}

#[test]
fn a_trait_never_shortens_the_time_outside_combat() {
    let mut creature = Table::exploring(3).creature;
    let mut seconds = |minutes| {
        creature.hold_minutes = Some(Finite(minutes));
        creature.full_seconds()
    };
    assert_eq!([seconds(1.0), seconds(15.0)], [240, 900]);
}

#[test]
fn an_owners_word_that_it_is_near_ends_where_the_map_says_deep() {
    let is_holding_below = |by_gm| {
        let mut table = Table::fighting(2);
        table.swim_to(-5.0);
        table.play(Event::Submerge { near_surface: true, by_gm });
        table.swim_to(-60.0);
        table.status().holding
    };
    assert_eq!([false, true].map(is_holding_below), [true, false]);
}

#[test]
fn a_new_writer_calls_for_no_save_in_a_turn_that_began_with_a_death_save() {
    let mut table = Table::with_breath(0);
    table.next_round();
    table.roll(1);
    assert_eq!(table.next_round().notices, [Notice::DeathSave]);
    table.creature.body.hp = 5;
    assert!(table.play(Event::Turns { combat: table.combat(), from: None, to: moment(table.beat()) }).due.is_none());
}
