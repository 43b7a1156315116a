//! Laws that hold through seeded runs of every kind of event.

use super::*;
use fastrand::Rng;

const SEEDS: u64 = 80;
const STEPS: usize = 120;

fn any_event(rng: &mut Rng, table: &Table) -> Event {
    let (amount, turn) = (Whole(rng.i32(1..4)), table.beat().to_string());
    let receipts = table.state.as_ref().map_or(&[][..], |state| &state.receipts);
    let receipt = rng.choice(receipts).map_or(String::new(), |receipt| receipt.id.clone());
    match rng.u8(..15) {
        0 | 1 => Event::Hit { damage: rng.u32(..60) },
        2 => Event::Cast { turn, done: rng.bool() },
        3 => Event::Subtle { turn },
        4 => Event::Refund { casting: receipt },
        5 => Event::Amend { save: receipt, passed: rng.bool() },
        6 => Event::Adjust { delta: Whole(rng.i32(-4..3)) },
        7 => Event::Hazard { amount, dc: rng.bool().then_some(Whole(13)), ability: "con".into() },
        8 => Event::Give { amount, partner: derive_id(&[], 0), adjacent: true, incapacitated: false },
        9 => Event::Receive { amount, partner: derive_id(&[], 0) },
        10 => Event::Crushed { totals: Some((Finite(rng.f64()), Finite(0.5))) },
        11 => Event::Steady,
        12 if rng.bool() => Event::Submerge { near_surface: rng.u8(..4) == 0, by_gm: true },
        12 => Event::Surface,
        13 => Event::Resolve { came_up: rng.bool() },
        _ => Event::Undo { step: None },
    }
}

/// Something happens: an event, or a change to the facts.
fn step(rng: &mut Rng, table: &mut Table) -> Outcome {
    if table.gauge().due.is_some() && rng.u8(..5) > 0 {
        return table.roll(rng.i32(1..26));
    }
    match rng.u8(..40) {
        0..=13 => return table.go_to(table.beat() + rng.u32(1..3)),
        14 if table.beat() > 0 => return table.go_to(table.beat().saturating_sub(rng.u32(1..4))),
        15 | 16 => return table.wait(*rng.choice(&[6, 60]).unwrap()),
        17 => table.creature.place.elevation = Finite(*rng.choice(&[0.0, -5.0, -20.0, -20.0, -20.0]).unwrap()),
        18 | 19 => table.creature.body.hp = rng.u32(..4) * 10,
        20 => table.creature.fight = None,
        21 => table.creature.now.0 += f64::from(rng.i32(-20..200)),
        22 => table.creature.exempt = rng.u8(..4) == 0,
        _ => {
            let event = any_event(rng, table);
            return table.play(event);
        }
    }
    table.play(Event::Look)
}

/// Calls `check` after every step of every run.
fn always(mut check: impl FnMut(&mut Rng, &Table, &Outcome)) {
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let mut table = Table::fighting(rng.i32(-1..4));
        table.rules.modern = rng.bool();
        for _ in 0..STEPS {
            let outcome = step(&mut rng, &mut table);
            check(&mut rng, &table, &outcome);
        }
    }
}

#[test]
fn breath_is_never_negative_and_what_is_stored_opens() {
    let mut drowned = 0;
    always(|_, table, outcome| {
        assert!(!outcome.notices.contains(&Notice::Repaired));
        let Some(status) = table.gauge().status else { return };
        assert!(status.breath >= 0 && (status.breath == 0 || status.dc == 12));
        assert!(!status.drowning || (status.breath, table.creature.body.hp) == (0, 0));
        drowned += u32::from(status.drowning);
    });
    assert!(drowned > 100, "the runs must reach drowning");
}

#[test]
fn looking_again_changes_nothing() {
    always(|_, table, _| {
        let outcome = table.clone().play(Event::Look);
        assert_eq!((outcome.state, outcome.body), (None, table.creature.body));
    });
}

#[test]
fn a_repeated_event_changes_nothing() {
    always(|rng, table, _| {
        let (mut table, event) = (table.clone(), any_event(rng, table));
        let body = table.play_as("twice", event.clone()).body;
        let again = table.play_as("twice", event);
        assert_eq!((again.state, again.body), (None, body));
    });
}

#[test]
fn the_dc_falls_only_when_breath_is_regained() {
    always(|_, _, outcome| {
        let (Some(before), Some(after)) = (outcome.before, outcome.after) else { return };
        let second_thoughts = matches!(outcome.cause, Some(Cause::Undo | Cause::Amend));
        assert!(
            after.dc >= before.dc || after.breath > 0 || second_thoughts,
            "{before:?} {after:?} {:?}",
            outcome.cause
        );
    });
}

#[test]
fn sharing_conserves_breath() {
    let (mut other, mut shares) = (Table::fighting(0), 0);
    always(|rng, table, _| {
        let (mut giver, mut receiver) = (table.clone(), std::mem::replace(&mut other, table.clone()));
        let (amount, partner) = (Whole(rng.i32(1..5)), String::new());
        let gave = giver.play(Event::Give { amount, partner: partner.clone(), adjacent: true, incapacitated: false });
        let got = receiver.play(Event::Receive { amount, partner });
        // One that is at the surface breathes again at once.
        let change = |outcome: &Outcome| match (outcome.refusal, outcome.before, outcome.after) {
            (None, Some(before), Some(after)) if after.holding => Some(after.breath - before.breath),
            _ => None,
        };
        if let (Some(lost), Some(gained)) = (change(&gave), change(&got)) {
            assert_eq!((lost, gained), (-amount.0, amount.0));
            shares += 1;
        }
    });
    assert!(shares > 500);
}

#[test]
fn going_back_and_on_again_ends_where_it_began_with_no_new_roll() {
    let mut rewinds = 0;
    always(|rng, table, outcome| {
        let (mut again, beat) = (table.clone(), table.beat());
        // Going back into its own turn lets a creature that is within reach breathe.
        if beat == 0 || beat < table.furthest || outcome.due.is_some() || table.gauge().near {
            return;
        }
        again.go_to(beat.saturating_sub(rng.u32(1..7)));
        assert!(again.go_to(beat).due.is_none(), "at beat {beat}: {:?}", table.state);
        let gist = |table: &Table| (table.gauge().status, table.creature.body.hp);
        assert_eq!(gist(&again), gist(table), "at beat {beat}: {:?}", table.state);
        rewinds += 1;
    });
    assert!(rewinds > 1000);
}

#[test]
fn undo_reverses_the_last_change() {
    let mut undone = 0;
    always(|rng, table, _| {
        let (mut after, event) = (table.clone(), any_event(rng, table));
        let is_undo = matches!(event, Event::Undo { .. });
        after.play_as("last", event);
        if is_undo || after.play(Event::Undo { step: Some("last".into()) }).refusal.is_some() {
            return;
        }
        assert_eq!((after.gauge().status, after.creature.body), (table.gauge().status, table.creature.body));
        undone += 1;
    });
    assert!(undone > 1000);
}

#[test]
fn the_stored_state_survives_json_and_stays_under_four_kilobytes() {
    always(|rng, table, _| {
        if rng.u8(..10) == 0 {
            let json = serde_json::to_string(&table.state).unwrap();
            assert!(json.len() < 4000, "{} bytes: {json}", json.len());
            assert_eq!(serde_json::from_str::<Option<State>>(&json).unwrap(), table.state);
        }
    });
}

#[test]
fn catching_up_at_once_leaves_the_same_memory_as_playing_each_turn() {
    /// Rolls what is due, passing up to a DC.
    fn roll_all(table: &mut Table, total: i32) {
        while table.gauge().due.is_some() {
            table.roll(total);
        }
    }
    always(|rng, table, outcome| {
        let beat = table.beat();
        if beat == 0 || beat < table.furthest || outcome.due.is_some() || rng.u8(..4) > 0 {
            return;
        }
        let (mut live, mut late) = (table.clone(), table.clone());
        let (to, total) = (beat + rng.u32(1..24), rng.i32(10..22));
        for beat in beat + 1..=to {
            live.go_to(beat);
            roll_all(&mut live, total);
        }
        late.creature.fight = live.creature.fight.clone();
        late.play(Event::Turns { combat: late.combat(), from: None, to: moment(to) });
        roll_all(&mut late, total);
        // What is remembered shows in a rewind, a rescue and a replay.
        let (back, delta) = (to - rng.u32(1..=to.min(6)), Whole(rng.i32(-3..2)));
        let [live, late] = [live, late].map(|mut table| {
            table.go_to(back);
            table.creature.body.hp += 1;
            table.play(Event::Adjust { delta });
            table.go_to(to);
            roll_all(&mut table, total);
            (table.gauge().status, table.creature.body)
        });
        assert_eq!(late, live, "from beat {beat} to {to}, back to {back}: {:?}", table.state);
    });
}
