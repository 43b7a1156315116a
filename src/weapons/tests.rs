use super::*;

/// A 2014 attack with a weapon of range 30 ft, by a creature that cannot swim.
fn attack(action_type: &str, base_item: &str) -> Attack {
    Attack {
        legacy: true,
        melee_penalty: true,
        ranged_penalty: true,
        long_range_miss: true,
        action_type: action_type.into(),
        unarmed: false,
        base_item: base_item.into(),
        names: vec![],
        damage_types: vec!["slashing".into()],
        swim_speed: 0.0,
        range: 30.0,
        range_units: "ft".into(),
        distances: vec![30.0, 35.0],
        distance_units: "ft".into(),
    }
}

fn penalty(attack: Attack) -> Option<&'static str> {
    attack.hindrance().penalty
}

#[test]
fn the_2014_rules_spare_the_weapons_that_they_list() {
    for weapon in ["dagger", "javelin", "shortsword", "spear", "trident"] {
        assert_eq!(penalty(attack("mwak", weapon)), None, "{weapon}");
    }
    for weapon in ["handcrossbow", "lightcrossbow", "heavycrossbow", "net", "javelin", "spear", "trident", "dart"] {
        assert_eq!(penalty(attack("rwak", weapon)), None, "{weapon}");
    }
    assert_eq!(penalty(Attack { damage_types: vec!["piercing".into()], ..attack("mwak", "rapier") }), Some("melee"));
    assert_eq!(penalty(attack("rwak", "dagger")), Some("ranged"));
}

#[test]
fn the_2024_rules_spare_only_piercing_in_melee() {
    let modern = |action_type, weapon, damage: &str| {
        penalty(Attack { legacy: false, damage_types: vec![damage.into()], ..attack(action_type, weapon) })
    };
    assert_eq!(modern("mwak", "rapier", "piercing"), None);
    assert_eq!(modern("mwak", "longsword", "slashing"), Some("melee"));
    assert_eq!(modern("rwak", "lightcrossbow", "piercing"), Some("ranged"));
}

#[test]
fn a_name_counts_only_where_the_kind_of_weapon_is_blank() {
    let named = |base_item| penalty(Attack { names: vec!["Spear of the Deep".into()], ..attack("mwak", base_item) });
    assert_eq!((named(""), named("glaive")), (None, Some("melee")));
}

#[test]
fn an_unarmed_strike_is_a_weapon_attack_only_in_2014() {
    let strike = |legacy| penalty(Attack { legacy, unarmed: true, ..attack("mwak", "") });
    assert_eq!((strike(true), strike(false)), (Some("melee"), None));
}

#[test]
fn a_swim_speed_helps_only_in_melee() {
    let swimmer = |action_type| penalty(Attack { swim_speed: 30.0, ..attack(action_type, "handaxe") });
    assert_eq!((swimmer("mwak"), swimmer("rwak")), (None, Some("ranged")));
}

#[test]
fn spell_attacks_are_unhindered() {
    for action_type in ["msak", "rsak"] {
        let Hindrance { penalty, misses } = attack(action_type, "").hindrance();
        assert_eq!((penalty, misses), (None, vec![false, false]));
    }
}

#[test]
fn a_shot_misses_only_beyond_normal_range() {
    let misses = |attack: Attack| attack.hindrance().misses;
    let shot = || attack("rwak", "dart");
    assert_eq!(misses(shot()), [false, true]);
    assert_eq!(misses(Attack { distances: vec![9.0, 10.5], distance_units: "m".into(), ..shot() }), [false, true]);
    assert_eq!(misses(Attack { range: 9.0, range_units: "m".into(), ..shot() }), [false, true]);
    assert_eq!(misses(Attack { range: 0.0, ..shot() }), [false, false]);
    assert_eq!(misses(attack("mwak", "spear")), [false, false]);
}

#[test]
fn each_rule_can_be_turned_off() {
    assert_eq!(penalty(Attack { melee_penalty: false, ..attack("mwak", "club") }), None);
    assert_eq!(penalty(Attack { ranged_penalty: false, ..attack("rwak", "sling") }), None);
    assert_eq!(Attack { long_range_miss: false, ..attack("rwak", "sling") }.hindrance().misses, [false, false]);
}

#[test]
fn a_change_of_attack_mode_moves_the_default_and_respects_a_choice() {
    let mode = |picked, advantage, penalty| Repick { picked, advantage, disadvantage: false, penalty }.mended();
    assert_eq!([mode(0, false, true), mode(1, true, true), mode(1, false, true)], [-1, 0, 0]);
    assert_eq!([mode(-1, false, false), mode(0, true, false), mode(-1, true, false)], [0, 1, -1]);
}
