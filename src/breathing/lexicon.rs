//! The words that the reader knows, as [`super::text::plain`] spells them. `*` ends a prefix.

/// A pattern that every text worth reading matches, in itself or in its item's name. It spares sending the others.
pub const CUES: &str = "breat|\\bair\\b|ox.g|suffoc|drown|asphyx|gills|submerged|underwater|vacuum|nature|amphib|\
    atme|atem|luft|sauerstoff|respir|souffle|aliento|\\baire\\b|\\baria\\b|fiato|f.lego|apn.|oddech|дыхан|息止|屏息";

/// The words around which a statement about breathing is built.
#[derive(Clone, Copy)]
pub enum Anchor {
    Breathe,
    /// The noun, which is also the commonest misspelling of the verb.
    Breath,
    Air,
    Suffocate,
    Gills,
    Amphibious,
    Submerged,
    Vacuum,
}

pub fn anchor(word: &str) -> Option<Anchor> {
    Some(match word {
        "breathe" | "breathes" | "breaths" | "breathing" | "respire" | "atmen" | "atmet" | "respirer" | "respirar"
        | "respira" | "respirare" => Anchor::Breathe,
        "breath" | "atem" | "souffle" | "respiration" | "respiracion" | "aliento" | "respiracao" | "folego"
        | "respiro" | "fiato" => Anchor::Breath,
        "air" | "oxygen" | "oxygene" | "oxigeno" | "sauerstoff" | "luft" | "atemluft" | "aire" | "aria" => Anchor::Air,
        "suffocate" | "suffocates" | "suffocated" | "suffocation" | "suffocating" | "drown" | "drowned"
        | "drowning" | "asphyxiation" => Anchor::Suffocate,
        "gills" => Anchor::Gills,
        "amphibious" => Anchor::Amphibious,
        "vacuum" => Anchor::Vacuum,
        "submerged" | "underwater" => Anchor::Submerged,
        _ => return None,
    })
}

pub const WATER: &str = "water waters underwater saltwater freshwater seawater liquid* submerged anywhere sea ocean \
    environment environments wasser unterwasser eau agua acqua";
pub const CAN: &str = "can may able ability capable allow* let lets enabl* kann kannst konnen peut peux pouvez \
    puede* pode puo puoi";
pub const CANNOT: &str = "cant cannot unable incapable couldnt lose loses";
pub const NOT: &str = "not doesnt dont neednt no never neither nor without nicht kein* weder pas ni nao non";
pub const NEED: &str = "need* requir* brauch* benotig* muss* besoin necesit* requier* precis* necessit* bisogno";
pub const HOLD: &str = "hold holds holding anhalten retenir retient aguant* conten* prender segurar tratten*";
pub const STAY: &str = "stay remain survive live go exist last";
pub const ENDLESS: &str = "indefini* forever unlimited unbegrenzt";
/// Times without a number that outlast any dive.
pub const AGES: &str = "days weeks months years centuries limit wishes wants likes jahre* annees anos";
/// With no "can", these forms of the verb are part of a name, as in a list of spells.
pub const SPELL_NAME: &str = "breathing respirer respirar respirare";
/// What a breath weapon is made of.
pub const EXHALED: &str =
    "a an out forth fire flame* lightning acid cold frost ice poison* steam smoke scalding boiling";
/// What is listed beside air, by publishers that leave out the commas.
pub const SUSTENANCE: &str = "air food drink water sleep rest eat sustenance nourishment";

/// What may stand between "breathe" and "water" where no "can" shows that it is not a breath weapon.
pub const BETWEEN: &str = ", air and or both only in under on land the as well equally easily normally either any \
    fresh salt while of nur unter sous l a libre aussi facilement dans que bajo el y et de";
/// What comes just before an entry of a list such as "food, air, or sleep".
pub const LISTED: &str = ", or and to for of any breathable even oder noch und zu ou de d o y e di";
/// Words that open another statement, so that a list or an object ends before them.
pub const BREAK: &str = "but though although however yet except because so unless if when whenever until instead \
    aber doch mais pero mas ma";
/// Verbs that show that a list has ended and a new predicate has begun.
pub const VERB: &str = "can cant is are has gains takes must does do make makes";
/// Words that make their clause a test rather than a statement.
pub const CONDITION: &str =
    "unless if whether that which who whose when whenever denn wenn sofern falls si moins menos qui";

/// Nouns for somebody other than the bearer of a trait.
pub const OTHERS: &str = "target* creature* victim* ally allies rider* anyone anything those whoever host hosts \
    passenger* humanoid* character* prey enemy enemies foe foes companion* occupant* recipient* other others mount \
    person people thrall* slave* prisoner* captive* drinker minion* swimmer* constructs undead \
    servant* follower* diseased infected familiar summoner master ziel* kreatur* cible* objetivo* criatura* alvo* bersaglio";
/// The bearer may be called "the creature" too.
pub const CREATURE: &str = "creature kreatur criatura creatura";
pub const THE: &str = "the this die la esta cette a";
pub const YOU: &str = "you wearer wielder bearer du vous tu voce";
/// A noun after one of these is not the subject.
pub const PREPOSITION: &str = "being of by against from as like unlike than through with to on";

/// After one of these, a text lists options, of which the bearer may have any or none.
pub const CHOICE: &str = "choose* chose chosen option options corresponding depend* determine*";
/// A choice of one of these is made within one trait, and leaves the others alone.
pub const DETAILS: &str = "size score* language* skill* proficien* spellcasting cantrip*";
/// After one of these, a text tells what happens when the trait is used.
pub const USE: &str = "action reaction expend* spend activate* polymorph* transform* cast casts command summon* hit";
/// A sentence with one of these holds only for a while.
pub const PASSING: &str = "until duration during raging rage transformed once after";
/// So does one with one of these, unless what follows is being underwater or gaining a level.
pub const WHEN: &str = "if when";
/// A character takes a form for a while. A stat block's traits hold in the form that it describes.
pub const FORM: &str = "form forms shape";
pub const OWN_FORM: &str = "true natural normal any all every either both regardless";
/// In an item's name, these mark an action rather than a trait.
pub const LIMITED_USE: &str = "recharge* day rest costs";

/// Each entry's position is its value.
pub const NUMBERS: [&str; 13] = [
    "zero",
    "one a an eine* un une una uma",
    "two twice double zwei deux dos",
    "three thrice triple",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten zehn dix diez",
    "eleven",
    "twelve",
];
pub const LARGER_NUMBERS: &[(&str, f64)] = &[
    ("quarter", 0.25),
    ("half", 0.5),
    ("fifteen quinze quince funfzehn", 15.0),
    ("twenty", 20.0),
    ("thirty trente treinta", 30.0),
    ("forty", 40.0),
    ("fifty", 50.0),
    ("sixty", 60.0),
    ("ninety", 90.0),
];
/// Units of time, in seconds.
pub const UNITS: &[(&str, f64)] = &[
    ("seconds sec", 1.0),
    ("round rounds", 6.0),
    ("min mins minut* минут* 分*", 60.0),
    ("hour hours hr hrs h stunde* heure* hora* ora ore godzin* час* 時間* 小时*", 3600.0),
    ("day days tag tage* jour* dia dias", 86400.0),
    ("week weeks", 604800.0),
    ("month months", 2592000.0),
    ("year years", 31536000.0),
];
