//! The wasm boundary: every field of every export's arguments is spoilt in turn.
#![cfg(target_arch = "wasm32")]

use bated_breath::wasm;
use js_sys::{Array, Error, JSON, Object, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

type Export = fn(&dyn Fn(&str) -> JsValue) -> Result<JsValue, JsValue>;

/// An export, and good arguments for it by name.
struct Call(Export, Value);

fn js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn text(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().as_string().unwrap_or_default()
}

fn rules() -> Value {
    let house = json!({"baseBreath": 3, "spellCost": 2, "damageDc": 10, "drowningDc": 12, "dcStep": 2, "reach": 5});
    json!({"house": house, "modern": true, "holdBreathTraits": true, "overfill": true})
}

fn creature() -> Value {
    let pool = json!({"surface": 0, "top": 0, "sealed": false});
    json!({
        "key": "Actor.a", "con": 2, "exempt": false, "holdMinutes": 0.5, "bonus": 0, "ordinary": false,
        "defeated": false, "asleep": false, "tireless": false, "now": 0,
        "body": {
            "hp": 9, "successes": 0, "failures": 0, "exhaustion": 0,
            "stable": false, "unconscious": false, "prone": false, "concentrating": false
        },
        "place": {"pools": [pool], "sea": pool, "airPocket": false, "elevation": -20, "size": "med", "units": "ft"},
        "fight": {"combat": "c", "moment": {"round": 2, "phase": "acting"}}
    })
}

fn events() -> Vec<Value> {
    let (from, to) = (json!({"round": 2, "phase": "acting"}), json!({"round": 3, "phase": "acting"}));
    vec![
        json!("look"),
        json!({"submerge": {"nearSurface": false, "byGm": true}}),
        json!({"turns": {"combat": "c", "from": from, "to": to}}),
        json!({"hit": {"damage": 7}}),
        json!({"cast": {"turn": "2.a", "done": true}}),
        json!({"subtle": {"turn": "2.a"}}),
        json!({"waive": {"turn": "2.a"}}),
        json!({"refund": {"casting": "a"}}),
        json!({"rolled": {"save": "a", "total": 9}}),
        json!({"amend": {"save": "a", "passed": true}}),
        json!({"adjust": {"delta": 1}}),
        json!({"hazard": {"amount": 1, "dc": 12, "ability": "con"}}),
        json!({"give": {"amount": 1, "partner": "b", "adjacent": true}}),
        json!({"receive": {"amount": 1, "partner": "b"}}),
        json!({"unshare": {"step": "a", "gained": 1}}),
        json!({"crushed": {"totals": [12, 9]}}),
        json!({"wait": {"seconds": 6}}),
        json!({"resolve": {"cameUp": true}}),
        json!({"undo": {"step": "a"}}),
    ]
}

fn play(state: JsValue, id: &str, event: &Value) -> JsValue {
    wasm::play(state, js(&creature()), js(&json!({"id": id, "event": event})), js(&rules())).unwrap()
}

/// The state of a creature that has dived, cast a spell and been hit.
fn state() -> JsValue {
    let events = [json!("look"), json!({"cast": {"turn": "2.a", "done": true}}), json!({"hit": {"damage": 7}})];
    events.iter().fold(JsValue::NULL, |state, event| get(&play(state, &event.to_string(), event), "state"))
}

fn breathing_facts() -> Value {
    let traits = json!({"breathesWater": false, "mustBreathe": false, "breathBonus": 1});
    let time = json!({"seconds": 60, "rounds": 1, "turns": 1});
    json!({
        "name": "Crab", "kind": "npc", "creatureType": "beast", "customType": "", "immunities": "", "con": 10,
        "maxHp": 9, "stored": traits, "prepared": traits, "presume": true,
        "items": [{
            "names": ["Hold Breath"], "kind": "feat", "subtype": "", "text": "It can hold its breath for 5 minutes.",
            "equipped": false, "attuned": true, "unlocked": false
        }],
        "effects": [{
            "names": ["Gills"], "origin": [""], "text": "", "passive": false, "concentration": false, "swims": false,
            "sets": traits, "expired": false, "duration": time, "elapsed": time, "turnsPerRound": 2
        }]
    })
}

fn attempt() -> Value {
    let used = json!({"activity": "a", "spends": false, "scaling": 0, "turn": "2.a", "time": 0});
    let activity = json!({
        "id": "a", "kind": "save", "named": false, "takesSlot": true, "ownActivation": "action", "fixedDamage": false
    });
    json!({
        "now": used, "earlier": [used], "concentrating": true, "features": ["Subtle Spell"], "legacyFeatures": [""],
        "spell": {
            "level": 2, "method": "spell", "class": "druid", "source": "known", "lender": [""], "vocal": true,
            "vocalAsWritten": true, "duration": 1, "durationUnits": "minute", "makesCharges": false,
            "activities": [activity]
        }
    })
}

fn calls() -> Vec<Call> {
    let space = json!({"x": 0, "y": 0, "z": 0, "width": 1, "height": 1});
    let spaces = json!({"pair": [space, space], "hexSteps": 1, "distance": 5, "units": "ft"});
    let vigour = json!({"hp": 9, "incapacitated": false});
    let grapple = json!({
        "spaces": spaces, "reaches": [[10, "ft"]], "grappled": true, "attacker": vigour, "target": vigour,
        "byGm": false
    });
    let points = |value| json!({"value": value, "temp": 0, "max": 9});
    let change = json!({"before": points(9), "after": points(2), "applied": 7, "upkeep": false, "restoring": false});
    let save = json!({
        "bonus": "2 + 1d4", "advantage": true, "disadvantage": false, "minimum": 2, "maximum": 19, "luck": "none"
    });
    let grant = json!({
        "names": ["Water Breathing"], "kind": "spell", "subtype": "", "text": "", "shipsEffect": false,
        "activity": "utility", "activityName": "", "duration": 24, "units": "hour",
        "patient": {"spaces": spaces, "foe": false, "vigour": vigour}
    });
    let attack = json!({
        "legacy": true, "meleePenalty": true, "rangedPenalty": true, "longRangeMiss": true, "actionType": "rwak",
        "unarmed": false, "baseItem": "longbow", "names": ["Longbow"], "damageTypes": ["piercing"], "swimSpeed": 0,
        "range": 150, "rangeUnits": "ft", "distances": [30], "distanceUnits": "ft"
    });
    let pick = json!({"picked": 1, "advantage": true, "disadvantage": false, "penalty": true});
    let part = json!({"kind": "fire", "value": 9, "resisted": false, "doubled": false});
    let mut calls = vec![
        Call(|arg| wasm::derive_id(arg("name")).map(JsValue::from), json!({"name": "a"})),
        Call(
            |arg| wasm::gauge(state(), arg("creature"), arg("rules")),
            json!({"creature": creature(), "rules": rules()}),
        ),
        Call(
            |arg| wasm::forecast(state(), arg("creature"), arg("rules"), arg("save"), arg("turns")),
            json!({"creature": creature(), "rules": rules(), "save": save, "turns": 9}),
        ),
        Call(
            |arg| wasm::play(state(), arg("creature"), arg("happening"), arg("rules")),
            json!({"creature": creature(), "happening": {"id": "a", "event": events()[2]}, "rules": rules()}),
        ),
        Call(|arg| wasm::damage(arg("change")).map(JsValue::from), json!({"change": change})),
        Call(|arg| wasm::nearest(arg("pair")), json!({"pair": [space, space]})),
        Call(|arg| wasm::house_rules(arg("houseRules")), json!({"houseRules": rules()["house"]})),
        Call(|arg| wasm::adjacent(arg("spaces")).map(JsValue::from), json!({"spaces": spaces})),
        Call(|arg| wasm::squeeze(arg("grapple")), json!({"grapple": grapple})),
        Call(
            |arg| wasm::turns_to_air(arg("swim"), arg("rules")).map(JsValue::from),
            json!({"swim": [40, 0, 30, "ft"], "rules": rules()}),
        ),
        Call(|arg| wasm::feet_per_unit(arg("units")).map(JsValue::from), json!({"units": "m"})),
        Call(|arg| wasm::breathing(arg("facts")), json!({"facts": breathing_facts()})),
        Call(|arg| wasm::water_grant(arg("use")), json!({"use": grant})),
        Call(|arg| wasm::casting(arg("attempt")), json!({"attempt": attempt()})),
        Call(|arg| wasm::is_subtle_spell(arg("names")).map(JsValue::from), json!({"names": ["Subtle Spell"]})),
        Call(|arg| wasm::hindrance(arg("attack")), json!({"attack": attack})),
        Call(|arg| wasm::repick(arg("pick")).map(JsValue::from), json!({"pick": pick})),
        Call(|arg| wasm::douse(arg("burn")), json!({"burn": {"parts": [part], "amount": 9, "threshold": 0}})),
    ];
    let check_and_play: Export = |arg| {
        wasm::check(arg("event"))?;
        let happening = js(&json!({"id": "a"}));
        Reflect::set(&happening, &"event".into(), &arg("event"))?;
        wasm::play(state(), js(&creature()), happening, js(&rules()))
    };
    calls.extend(events().into_iter().map(|event| Call(check_and_play, json!({"event": event}))));
    calls
}

/// One value among the arguments, at any depth.
struct Field {
    /// As an error names it, such as `creature.place.pools[0].top`.
    path: String,
    key: String,
    holder: JsValue,
    good: JsValue,
}

impl Field {
    fn all_in(holder: &JsValue, path: &str) -> Vec<Self> {
        let keys = if holder.is_object() { Object::keys(holder.unchecked_ref::<Object>()) } else { Array::new() };
        let fields = keys.iter().flat_map(|key| {
            let key = key.as_string().unwrap();
            let path = if holder.is_array() { format!("{path}[{key}]") } else { format!("{path}.{key}") };
            let good = get(holder, &key);
            let inner = Self::all_in(&good, &path);
            inner.into_iter().chain([Self {
                path: path.trim_start_matches('.').into(),
                key,
                holder: holder.clone(),
                good,
            }])
        });
        fields.collect()
    }

    /// Runs something while the field has another value.
    fn with<T>(&self, value: &JsValue, action: impl FnOnce() -> T) -> T {
        let put = |value| Reflect::set(&self.holder, &self.key.as_str().into(), value).unwrap();
        put(value);
        let result = action();
        put(&self.good);
        result
    }

    fn is_one_of(&self, endings: &str) -> bool {
        endings.split_whitespace().any(|ending| format!(".{}", self.path).ends_with(&format!(".{ending}")))
    }
}

/// Gives each field the values chosen for it, and returns the paths of those that were not refused by name.
/// After each, the good arguments must give what they gave before.
fn unnamed(choose: impl Fn(&Field) -> Vec<JsValue>) -> Vec<String> {
    let (mut paths, mut tried) = (Vec::new(), 0);
    for Call(export, arguments) in calls() {
        let arguments = js(&arguments);
        let call = || export(&|name| get(&arguments, name));
        let good = text(&call().unwrap());
        for field in Field::all_in(&arguments, "") {
            for bad in choose(&field) {
                let message = field.with(&bad, call).err().map(|error| error.dyn_into::<Error>().unwrap().message());
                if !message.is_some_and(|message| message.starts_with(&format!("{}: ", field.path), 0)) {
                    paths.push(field.path.clone());
                }
                tried += 1;
            }
        }
        assert_eq!(text(&call().unwrap()), good);
    }
    assert!(tried > 0);
    paths.dedup();
    paths
}

const NONE: [&str; 0] = [];

fn numbers(field: &Field, values: &[f64]) -> Vec<JsValue> {
    values.iter().filter(|_| field.good.as_f64().is_some()).map(|&value| value.into()).collect()
}

#[wasm_bindgen_test]
fn no_number_may_be_nan_or_infinite() {
    assert_eq!(unnamed(|field| numbers(field, &[f64::NAN, f64::INFINITY, f64::NEG_INFINITY])), NONE);
}

#[wasm_bindgen_test]
fn a_count_may_not_be_negative_or_a_fraction() {
    let counts = "baseBreath spellCost damageDc drowningDc dcStep reach hp successes failures exhaustion moment.round \
        from.round to.round hit.damage hazard.amount give.amount receive.amount dc wait.seconds level facts.con";
    let is_count = |field: &Field| field.is_one_of(counts) || field.path == "turns";
    assert_eq!(unnamed(|field| if is_count(field) { numbers(field, &[-1.0, 1.5]) } else { vec![] }), NONE);
}

#[wasm_bindgen_test]
fn no_field_takes_another_type() {
    let kind = |value: &JsValue| (value.js_typeof(), value.is_array());
    let others = |field: &Field| {
        let mut all = [json!(1), json!("1"), json!(true), json!([]), json!({})].map(|value| js(&value)).to_vec();
        all.extend([JsValue::symbol(None), JsValue::bigint_from_str("1")]);
        all.into_iter().filter(|other| kind(other) != kind(&field.good)).collect()
    };
    assert_eq!(unnamed(others), NONE);
}

#[wasm_bindgen_test]
fn only_an_optional_field_may_be_missing() {
    let optional = "baseBreath spellCost damageDc drowningDc dcStep reach holdMinutes surface top sea fight from dc \
        totals undo.step minimum maximum hexSteps grapple.spaces breathesWater mustBreathe breathBonus ownActivation \
        duration.seconds duration.rounds duration.turns elapsed.seconds elapsed.rounds elapsed.turns now.turn \
        earlier[0].turn attempt.concentrating applied patient patient.spaces";
    let blanks =
        |field: &Field| if field.is_one_of(optional) { vec![] } else { vec![JsValue::UNDEFINED, JsValue::NULL] };
    assert_eq!(unnamed(blanks), NONE);
}

#[wasm_bindgen_test]
fn a_choice_must_be_a_known_one() {
    let unknown = |field: &Field| {
        let choices = [json!("sideways"), json!({"sideways": {}}), json!({"look": null, "surface": null})];
        choices.iter().filter(|_| field.is_one_of("event phase luck source")).map(js).collect()
    };
    assert_eq!(unnamed(unknown), NONE);
}

#[wasm_bindgen_test]
fn a_message_says_what_was_expected() {
    let message = |event| String::from(Error::from(wasm::check(js(&event)).unwrap_err()).message());
    assert_eq!(message(json!({"hit": {}})), "event.hit.damage: missing");
    assert_eq!(message(json!({"crushed": {"totals": [1]}})), "event.crushed.totals: expected a longer list");
    assert_eq!(message(json!({"wait": {"seconds": 0}})), "event.wait.seconds: expected a whole number from 1 to 86400");
    assert_eq!(
        message(json!({"turns": {"combat": "c", "to": {"round": 1, "phase": "over"}}})),
        "event.turns.to.phase: expected one of: waiting acting done"
    );
}

const EXTREMES: [f64; 9] =
    [f64::MAX, f64::MIN, f64::MIN_POSITIVE, 0.0, -1.0, 127.0, u32::MAX as f64, i32::MAX as f64, i32::MIN as f64];

/// Tests are built with overflow checks, so arithmetic that would wrap panics here.
#[wasm_bindgen_test]
fn no_extreme_value_panics() {
    let strings = ["", " ", "İ\u{0}\u{1f30a}", "((((1d", "9999999999d9999999999"].map(JsValue::from);
    let accepted = unnamed(|field| if field.good.is_string() { strings.to_vec() } else { numbers(field, &EXTREMES) });
    assert!(accepted.contains(&"creature.place.elevation".into()));
}

#[wasm_bindgen_test]
fn a_damaged_state_is_repaired_and_never_throws() {
    let holder = js(&json!({}));
    Reflect::set(&holder, &"state".into(), &state()).unwrap();
    for field in Field::all_in(&holder, "") {
        let outcome = field.with(&f64::NAN.into(), || play(get(&holder, "state"), "a", &json!("look")));
        assert_eq!(text(&get(&outcome, "notices")), r#"["repaired"]"#, "{}", field.path);
        assert!(field.with(&f64::NAN.into(), || wasm::copy(get(&holder, "state"))).unwrap().is_null());
        for extreme in numbers(&field, &EXTREMES) {
            for event in events() {
                field.with(&extreme, || play(get(&holder, "state"), "a", &event));
            }
        }
    }
}

#[wasm_bindgen_test]
fn new_ids_differ_and_suit_foundry() {
    let (first, second) = (wasm::new_id().unwrap(), wasm::new_id().unwrap());
    assert_ne!(first, second);
    assert!(first.len() == 16 && first.bytes().all(|byte| byte.is_ascii_alphanumeric()));
}
