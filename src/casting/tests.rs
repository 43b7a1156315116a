use super::*;
use serde_json::{Value, json};

fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

fn activity(id: &str, changes: Value) -> Value {
    with(json!({ "id": id, "kind": "attack", "named": false, "takesSlot": true, "fixedDamage": false }), changes)
}

fn spell(changes: Value) -> Value {
    let base = json!({
        "level": 2, "method": "spell", "class": "", "source": "known", "lender": [], "vocal": true, "vocalAsWritten": true,
        "makesCharges": false, "duration": 0, "durationUnits": "inst", "activities": [activity("a", json!({}))],
    });
    with(base, changes)
}

fn step(changes: Value) -> Value {
    with(json!({ "activity": "a", "spends": false, "scaling": 0, "turn": "1.0", "time": 0 }), changes)
}

fn judge(spell: &Value, changes: Value) -> Option<Casting> {
    let base = json!({ "spell": spell, "now": step(json!({})), "earlier": [], "features": [], "legacyFeatures": [] });
    serde_json::from_value::<Attempt>(with(base, changes)).unwrap().casting()
}

/// Plays the uses in order: `C` for a casting, `-` for a free use.
fn play(spell: &Value, steps: &[Value]) -> String {
    let cost = |at: usize| judge(spell, json!({ "now": steps[at], "earlier": steps[..at] }));
    (0..steps.len()).map(|at| if cost(at).is_some() { 'C' } else { '-' }).collect()
}

#[test]
fn only_a_scroll_keeps_a_waived_component() {
    let verbal = |changes| judge(&spell(changes), json!({})).is_some();
    assert!(!verbal(json!({ "source": "lent", "vocal": false })));
    assert!(verbal(json!({ "source": "scroll", "vocal": false })));
    assert!(!verbal(json!({ "source": "scroll", "vocal": false, "vocalAsWritten": false })));
}

#[test]
fn a_running_spell_is_free_until_it_ends_or_is_paid_for_again() {
    let weapon = spell(json!({ "duration": 1, "durationUnits": "minute" }));
    let at = |time: u32, spends: bool| step(json!({ "time": time, "spends": spends, "turn": time.to_string() }));
    assert_eq!(play(&weapon, &[at(0, true), at(54, false), at(60, false), at(66, false), at(72, true)]), "C-C-C");
}

#[test]
fn concentration_outweighs_the_cards() {
    let moonbeam = spell(json!({ "duration": 1, "durationUnits": "minute" }));
    let paid = step(json!({ "spends": true }));
    assert!(judge(&moonbeam, json!({ "concentrating": true })).is_none());
    assert!(judge(&moonbeam, json!({ "concentrating": true, "now": paid })).is_some());
    assert!(judge(&moonbeam, json!({ "concentrating": false, "earlier": [paid] })).is_some());
}

#[test]
fn a_cantrip_is_cast_anew_each_time() {
    let guidance = spell(json!({ "level": 0, "duration": 1, "durationUnits": "minute" }));
    assert_eq!(play(&guidance, &vec![step(json!({ "scaling": 3 })); 2]), "CC");
    assert!(judge(&guidance, json!({ "concentrating": true })).is_some());
}

#[test]
fn beams_run_out_and_end_with_the_turn() {
    let blast = spell(json!({ "level": 0, "activities": [activity("a", json!({ "fixedDamage": true }))] }));
    let beam = |turn: Value| step(json!({ "scaling": 1, "turn": turn }));
    assert_eq!(play(&blast, &vec![beam(json!("1.0")); 5]), "C-C-C");
    assert_eq!(play(&blast, &[beam(json!("1.0")), beam(json!("2.0")), beam(Value::Null), beam(Value::Null)]), "CCCC");
}

#[test]
fn an_at_will_spell_with_one_ray_counts_each_time() {
    assert_eq!(play(&spell(json!({ "method": "atwill" })), &vec![step(json!({})); 2]), "CC");
}

#[test]
fn every_spell_has_a_casting() {
    let unticked = spell(json!({ "activities": [activity("a", json!({ "takesSlot": false }))] }));
    assert!(judge(&unticked, json!({})).is_some());
}

#[test]
fn a_copy_of_the_casting_that_spends_a_charge_is_a_casting() {
    let both = spell(json!({ "activities": [activity("b", json!({})), activity("a", json!({ "takesSlot": false }))] }));
    assert_eq!(play(&both, &[step(json!({})), step(json!({ "spends": true }))]), "-C");
    assert_eq!(play(&with(both, json!({ "makesCharges": true })), &[step(json!({ "spends": true }))]), "-");
}

#[test]
fn subtle_and_innate_casters_may_waive() {
    let verdict = |changes, features: &[&str]| {
        let casting = judge(&spell(changes), json!({ "features": features, "now": step(json!({ "spends": true })) }));
        casting.map(|it| (it.waivable, it.doubtful)).unwrap()
    };
    assert_eq!(verdict(json!({}), &["careful-spell"]), (false, false));
    assert_eq!(verdict(json!({}), &["Metamagic: Subtle Spell"]), (true, true));
    assert_eq!(verdict(json!({ "method": "innate" }), &[]), (true, true));
    assert_eq!(verdict(json!({ "source": "lent" }), &[]), (false, true));
}

#[test]
fn only_the_2014_archdruid_speaks_no_druid_spell() {
    let of = |class: &str| spell(json!({ "class": class }));
    let legacy = json!({ "legacyFeatures": ["archdruid"], "now": step(json!({ "spends": true })) });
    assert!(judge(&of("druid"), legacy.clone()).is_none());
    assert!(judge(&of(""), legacy).unwrap().doubtful);
    assert!(judge(&of("druid"), json!({ "features": ["archdruid"] })).is_some());
}

#[test]
fn a_scroll_of_copies_tells_its_follow_ups_by_their_activation() {
    let copy = |activation: &str| {
        let cast = activity("b", json!({ "ownActivation": "bonus" }));
        let other = activity("a", json!({ "ownActivation": activation }));
        play(&spell(json!({ "source": "copy", "activities": [cast, other] })), &[step(json!({ "spends": true }))])
    };
    assert_eq!([copy("bonus"), copy("action"), copy("special")], ["C", "-", "-"]);
}
