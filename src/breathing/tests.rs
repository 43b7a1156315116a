use super::BreathingReason::*;
use super::*;
use serde_json::{Value, json};

const GILLS: &str = "You can breathe air and water.";

fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

fn item(name: &str, text: &str, changes: Value) -> Value {
    let base = json!({
        "names": [name], "kind": "feat", "subtype": "", "text": text,
        "equipped": false, "attuned": true, "unlocked": false,
    });
    with(base, changes)
}

fn feat(name: &str, text: &str) -> Value {
    item(name, text, json!({}))
}

fn effect(name: &str, changes: Value) -> Value {
    let base = json!({
        "names": [name], "origin": [], "text": "", "passive": false, "concentration": false, "swims": false, "sets": {},
        "expired": false, "duration": {}, "elapsed": {}, "turnsPerRound": 0,
    });
    with(base, changes)
}

fn verdict(changes: Value) -> BreathingVerdict {
    let base = json!({
        "name": "Wren", "kind": "npc", "creatureType": "beast", "customType": "", "immunities": "", "con": 12,
        "maxHp": 20, "stored": {}, "prepared": {}, "items": [], "effects": [], "presume": true,
    });
    decide(&serde_json::from_value(with(base, changes)).unwrap())
}

fn reason(changes: Value) -> BreathingReason {
    verdict(changes).reason
}

fn owning(item: Value) -> BreathingReason {
    reason(json!({ "items": [item] }))
}

fn under(effect: Value) -> BreathingReason {
    reason(json!({ "effects": [effect] }))
}

#[test]
fn a_verdict_names_its_source() {
    let verdict = verdict(json!({ "items": [feat("Keen Nose", ""), feat("River Born", GILLS)] }));
    assert!(verdict.exempt && !verdict.presumed);
    assert_eq!((verdict.reason, verdict.source.as_deref()), (Water, Some("River Born")));
}

#[test]
fn only_creatures_are_tracked() {
    assert!(!verdict(json!({})).exempt);
    assert_eq!(reason(json!({ "kind": "vehicle" })), NotCreature);
    assert_eq!(reason(json!({ "creatureType": "", "con": 0 })), SpellEffect);
    assert_eq!(reason(json!({ "creatureType": "custom", "maxHp": 1 })), SpellEffect);
    assert_eq!(reason(json!({ "creatureType": "", "maxHp": 1 })), Air);
    assert_eq!(reason(json!({ "kind": "character", "creatureType": "", "con": 0 })), Air);
}

#[test]
fn a_presumption_yields_to_the_setting_and_to_traits() {
    let undead = |changes| verdict(with(json!({ "creatureType": "undead" }), changes));
    assert!(undead(json!({})).exempt && undead(json!({})).presumed);
    assert!(!undead(json!({ "presume": false })).exempt);
    assert!(!undead(json!({ "items": [feat("Hold Breath", "")] })).exempt);
    assert!(!undead(json!({ "items": [feat("Half Alive", "It needs air, but not sleep.")] })).exempt);
    assert!(!undead(json!({ "items": [feat("Undead Nature", "It needs no air.")] })).presumed);
    assert_eq!(reason(json!({ "creatureType": "custom", "customType": "Lesser Construct" })), Presumed);
    assert_eq!(reason(json!({ "immunities": "poisoned,Suffocation" })), Immune);
}

#[test]
fn the_longest_hold_counts_unless_it_is_a_fish() {
    let hold = |time| feat("Hold Breath", &format!("It can hold its breath for {time}."));
    let minutes = |items: Value| verdict(json!({ "items": items })).hold_minutes;
    assert_eq!(minutes(json!([hold("5 minutes"), hold("1 hour"), hold("9 minutes")])), Some(60.0));
    assert_eq!(minutes(json!([hold("1 hour"), feat("Water Breathing", "")])), None);
    assert_eq!(minutes(json!([feat("Hold Breath", "")])), None);
    assert_eq!(minutes(json!([feat("Hold Breath", ""), item("Tortle", "", json!({ "kind": "race" }))])), Some(60.0));
}

#[test]
fn a_name_decides_where_the_text_cannot_be_read() {
    assert_eq!(owning(item("", "Ei tekstiä.", json!({ "names": ["amphibious", "Sammakkoeläin"] }))), Water);
    assert_eq!(owning(feat("Water Breathing (Legacy)", "")), Water);
    assert_eq!(owning(feat("Undead Nature", "")), Airless);
    assert_eq!(owning(feat("Undead Nature", "It doesn't need sleep.")), Air);
    assert_eq!(owning(feat("Partially Amphibious", "")), Air);
    assert_eq!(owning(feat("Water Breathing (1/Day)", "")), Air);
    assert_eq!(owning(feat("Water Breathing", "It casts water breathing.")), Air);
    assert_eq!(owning(feat("Amphibious", "You can breathe water for 1 hour.")), Air);
}

#[test]
fn an_item_has_to_be_worn_and_attuned() {
    let helm = |changes| owning(item("Diver's Helm", GILLS, with(json!({ "kind": "equipment" }), changes)));
    assert_eq!(helm(json!({})), Air);
    assert_eq!(helm(json!({ "equipped": true })), Water);
    assert_eq!(helm(json!({ "equipped": true, "attuned": false })), Air);
    assert_eq!(helm(json!({ "equipped": true, "kind": "consumable", "subtype": "potion" })), Air);
    assert_eq!(owning(item("Water Breathing", GILLS, json!({ "kind": "spell" }))), Air);
}

#[test]
fn an_effect_is_known_by_its_name_its_origin_or_its_text() {
    assert_eq!(under(effect("Water Breathing", json!({}))), Water);
    assert_eq!(under(effect("Gluck", json!({ "origin": ["potion-of-water-breathing"] }))), Water);
    assert_eq!(under(effect("Blessed", json!({ "text": "The target can breathe water for 1 hour." }))), Water);
    assert_eq!(under(effect("Burial", json!({ "origin": ["imprisonment"] }))), Airless);
    assert_eq!(under(effect("Kiemen", json!({ "origin": ["alter-self"], "swims": true }))), Water);
    assert_eq!(under(effect("Flippers", json!({ "swims": true }))), Air);
    assert_eq!(under(effect("Partially Amphibious", json!({}))), Water);
    assert_eq!(under(effect("Natural Weapons", json!({ "origin": ["alter-self"] }))), Air);
    assert_eq!(under(effect("Water Breathing", json!({ "concentration": true }))), Air);
    assert_eq!(under(effect("Engulfed", json!({ "text": "It can't breathe unless it can breathe water." }))), Air);
}

#[test]
fn an_effect_ends_by_the_clock_or_by_the_tracker() {
    let runs = |duration: Value, elapsed: Value| {
        let times = json!({ "duration": duration, "elapsed": elapsed, "turnsPerRound": 4 });
        under(effect("Water Breathing", times)) == Water
    };
    assert!(runs(json!({ "seconds": 60 }), json!({ "seconds": 59 })));
    assert!(!runs(json!({ "seconds": 60 }), json!({ "seconds": 60 })));
    assert!(runs(json!({ "rounds": 2 }), json!({ "seconds": 12, "rounds": 2, "turns": -1 })));
    assert!(!runs(json!({ "rounds": 2 }), json!({ "seconds": 12, "rounds": 2, "turns": 0 })));
    assert!(!runs(json!({ "rounds": 2 }), json!({ "seconds": 12 })));
    assert!(!runs(json!({ "rounds": 2 }), json!({ "seconds": 600, "rounds": 0, "turns": 0 })));
    assert!(runs(json!({}), json!({ "seconds": 1e9 })));
    assert_eq!(under(effect("Water Breathing", json!({ "expired": true }))), Air);
}

#[test]
fn must_breathe_wins_over_everything() {
    let everything = json!({
        "creatureType": "undead", "items": [feat("Amphibious", GILLS)],
        "prepared": { "breathesWater": true, "mustBreathe": true },
    });
    let verdict = verdict(everything);
    assert!(!verdict.exempt && verdict.reason == MustBreathe);
}

#[test]
fn special_traits_from_an_effect_that_has_run_out_are_dropped() {
    let charm =
        |expired| effect("Charm", json!({ "sets": { "breathesWater": true, "breathBonus": 2 }, "expired": expired }));
    let traits = |expired| {
        let prepared = json!({ "breathesWater": true, "breathBonus": 3 });
        let found =
            verdict(json!({ "stored": { "breathBonus": 1 }, "prepared": prepared, "effects": [charm(expired)] }));
        (found.exempt, found.source, found.bonus)
    };
    assert_eq!(traits(false), (true, Some("Charm".into()), 3.0));
    assert_eq!(traits(true), (false, None, 1.0));
}

/// The seconds, the recipients and whether it is optional.
fn granted(name: &str, changes: Value) -> Option<(f64, Value, bool)> {
    let base = json!({
        "names": [name], "kind": "spell", "subtype": "", "text": "", "shipsEffect": false,
        "activity": "utility", "activityName": "", "duration": 0, "units": "inst",
    });
    grant(&serde_json::from_value(with(base, changes)).unwrap()).map(|got| (got.seconds, json!(got.to), got.optional))
}

#[test]
fn spells_and_potions_without_an_effect_are_given_one() {
    let potion = json!({ "kind": "consumable", "subtype": "potion" });
    let scroll = json!({ "kind": "consumable", "subtype": "scroll" });
    assert_eq!(
        granted("Water Breathing", json!({ "duration": 8, "units": "hour" })),
        Some((28800.0, json!("targets"), false))
    );
    assert_eq!(granted("Spell Scroll: Water Breathing", scroll), Some((86400.0, json!("targets"), false)));
    assert_eq!(granted("Potion of Water Breathing", potion.clone()), Some((3600.0, json!("self"), false)));
    assert_eq!(granted("Alter Self", json!({})), Some((3600.0, json!("self"), true)));
    let kelp = with(potion, json!({ "text": "You can breathe water for 10 minutes after you drink it." }));
    assert_eq!(granted("Kelp Tea", kelp), Some((600.0, json!("self"), false)));
}

#[test]
fn other_uses_grant_nothing() {
    assert_eq!(granted("Water Breathing", json!({ "shipsEffect": true })), None);
    assert_eq!(granted("Water Breathing", json!({ "activity": "cast" })), None);
    assert_eq!(granted("Water Breathing", json!({ "kind": "feat", "text": GILLS })), None);
    assert_eq!(granted("Alter Self", json!({ "activityName": "Change Appearance" })), None);
    assert_eq!(granted("Water Walk", json!({ "duration": 1, "units": "hour" })), None);
}
