//! Traits, items, spells and effects that are known by name. Names are spelt as identifiers.

use super::text::{is, slug};

/// What a known name stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    /// A trait, a spell or an effect of that name breathes water.
    WaterBreathing,
    Water,
    Airless,
    /// Needs no air unless it has a text: some publishers' "Immortal Nature" still breathes.
    UsuallyAirless,
    EndlessBreath,
    HoldBreath,
    /// Breathes water while one of the item's own effects is switched on.
    WaterOnceUnlocked,
    Potion,
    /// One of its options grows gills.
    AlterSelf,
    /// Its effects let those who suffer them breathe water. Its owner gains nothing.
    GivesWater,
    /// Its effects free those who suffer them of the need for air. Its owner gains nothing.
    GivesAir,
}

const NAMES: &[(&str, Known)] = &[
    (
        "water-breathing waterbreathing underwater-breathing wasser-atmen wasseratmung respiration-aquatique \
         respiracion-acuatica respirar-bajo-el-agua respirar-agua respirar-na-agua respiracao-aquatica \
         respirare-sott-acqua oddychanie-pod-wodą подводное-дыхание 水中呼吸 水下呼吸",
        Known::WaterBreathing,
    ),
    (
        "amphibious amphibiousness amphibian limited-amphibious* water-breather gills child-of-the-sea \
         gift-of-the-depths aquatic-adaptation underwater-adaptation water-focus water-ring-of-elemental-command \
         cloak-of-the-manta-ray necklace-of-adaptation amphibisch amphibie amphibien amphibie-limitee \
         eingeschrankte-amphibie anfibio anfibia anfibiedad-limitada adaptation-aquatique adaptacion-acuatica \
         ziemnowodn* амфибия земноводный 水陸両生 水陆两栖 两栖 수륙양용",
        Known::Water,
    ),
    ("constructed-resilience deathless-nature mechanical-nature living-construct", Known::Airless),
    (
        "undead-nature construct-nature constructed-nature elemental-nature clockwork-nature breathless \
         untote-natur nature-de-mort-vivant naturaleza-de-muerto-viviente",
        Known::UsuallyAirless,
    ),
    ("unending-breath", Known::EndlessBreath),
    (
        "hold-breath* atem-anhalten luft-anhalten retenir-son-souffle apnee apnea aguantar-la-respiracion \
         contener-la-respiracion prender-a-respiracao trattenere-il-respiro wstrzymanie-oddechu задержка-дыхания \
         息止め 屏息",
        Known::HoldBreath,
    ),
    ("ring-of-water-elemental-command", Known::WaterOnceUnlocked),
    (
        "potion-of-water-breathing trank-der-wasseratmung potion-de-respiration-aquatique \
         pocion-de-respirar-bajo-el-agua",
        Known::Potion,
    ),
    (
        "alter-self master-of-myriad-forms gestalt-verandern modification-d-apparence alterar-el-propio-aspecto",
        Known::AlterSelf,
    ),
    ("mucus-cloud mucous-cloud partially-amphibious", Known::GivesWater),
    ("imprisonment astral-projection sequester resilient-sphere otilukes-resilient-sphere iron-flask", Known::GivesAir),
];

/// A pattern that the name of every spell, potion or feature above that gives water breathing matches.
pub const GRANT_CUES: &str = "breath|atm|respir|oddych|дыхан|呼吸|alter|myriad|gestalt|apparence";

/// The minutes of a species whose Hold Breath came without its text.
pub const SPECIES_MINUTES: &[(&str, f64)] = &[("lizardfolk*", 15.0), ("tortle*", 60.0)];

/// Creature types that are presumed to need no air.
pub const AIRLESS_TYPES: &str = "construct undead elemental";

/// The name that the table sees. It comes after a document's identifier and its name before translation.
pub fn shown(names: &[String]) -> &str {
    names.last().map_or("", String::as_str)
}

/// What the first known name stands for. "Spell Scroll: Water Breathing (Legacy)" is *water breathing*.
pub fn known(names: &[String]) -> Option<Known> {
    look_up(names, NAMES)
}

/// The entry for the first of `names` that a table has.
pub fn look_up<T: Copy>(names: &[String], table: &[(&str, T)]) -> Option<T> {
    names.iter().find_map(|name| {
        let bare = name.split('(').next().unwrap_or_default();
        let slug = slug(bare.rsplit(':').next().unwrap_or_default());
        table.iter().find(|(list, _)| is(&slug, list)).map(|&(_, entry)| entry)
    })
}

#[test]
fn every_name_of_a_grant_has_a_cue() {
    let grants = NAMES.iter().filter(|(_, it)| matches!(it, Known::WaterBreathing | Known::Potion | Known::AlterSelf));
    for name in grants.flat_map(|(names, _)| names.split(' ')) {
        assert!(GRANT_CUES.split('|').any(|cue| name.contains(cue)), "{name}");
    }
}
