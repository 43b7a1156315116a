//! Tests of the reader, in wordings of our own, grouped by what they mean.

use super::reader::{Bearer, Meaning, read};
use super::{item::always, lexicon::CUES};

fn meanings(text: &str) -> Vec<Meaning> {
    let bearer = Bearer { name: "mire thrall".into(), con: 14.0 };
    read(text, &bearer).iter().filter(|claim| always(claim)).map(|claim| claim.meaning).collect()
}

/// Fails with every line of `texts` whose meanings are not as expected.
#[track_caller]
fn check(texts: &str, expected: impl Fn(&[Meaning]) -> bool) {
    let wrong = texts.lines().map(|text| (text.trim(), meanings(text))).filter(|(_, found)| !expected(found));
    let wrong: Vec<_> = wrong.map(|(text, found)| format!("{found:?} {text}")).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// A text that no cue matches never reaches the reader.
#[track_caller]
fn means(meaning: Meaning, texts: &str) {
    check(texts, |found| found.contains(&meaning));
    for text in texts.lines().map(str::to_lowercase) {
        let matches = |cue: &str| cue.split('.').all(|part| text.contains(part));
        assert!(CUES.replace("\\b", "").split('|').any(matches), "no cue in: {text}");
    }
}

fn says_nothing(texts: &str) {
    check(texts, |found| found.iter().all(|&meaning| meaning == Meaning::NeedsAir));
}

#[test]
fn breathes_water() {
    means(
        Meaning::Water,
        "The newt can breathe air and water.
        Breathes both water and air.
        The eel breathes only underwater.
        It can only breath under water.
        The eel can't breathe air.
        The eel cannot breathe out of water.
        The eel can't breathe unless submerged.
        The eel needs water to breathe.
        The newt is amphibious.
        The newt has gills as well as lungs.
        The newt breathes through gills.
        Its gills let it breathe in the sea.
        You have a swimming speed of 30 feet, and you can breathe underwater.
        You gain the ability to breathe water.
        Capable of breathing in fresh or salt water.
        The newt is equally at home breathing air or water.
        The newt breathes as easily in water as on land.
        While underwater, the newt can breathe normally.
        It breathes water, and can breathe air for 1 hour.
        The thrall can breathe water.
        This creature can breathe air and water.
        The newt and its rider can breathe underwater.
        The newt can breathe air and water, but it must be submerged once every 4 hours or it suffocates.
        While wearing this helm, you can breathe normally in any environment.
        The newt can breathe water in any of its forms.
        The newt draws oxygen from water.
        You choose your size when you select this species. You can breathe water.
        While you wear it, you gain:<ul><li>a swim speed</li><li>the ability to breathe water</li></ul>
        Starting at 6th level, you can breathe underwater.
        When you choose this origin at 1st level, you can breathe underwater.",
    );
}

#[test]
fn needs_no_air() {
    means(
        Meaning::Airless,
        "The idol doesn't require air, food, drink, or sleep.
        The idol does not need food, water, sleep or air.
        Doesn't require air food drink or sleep.
        The idol requires no air.
        The idol needs neither air nor rest.
        The idol has no need to breathe.
        The idol has no need for food or air.
        The idol doesn't breathe.
        The idol does not eat, sleep, or breathe.
        The idol neither eats nor breathes.
        The idol doesn't age or need to breathe.
        You no longer need to breathe.
        You don't have to eat, drink, or breathe.
        The idol is not required to breathe.
        The idol can survive without air.
        The idol can survive in a vacuum.
        The idol requires sleep, but not air.
        The idol is immune to disease and suffocation.
        The idol can't drown.
        The idol can't be suffocated or drowned.
        The idol needs no sleep and does not breathe.
        The idol doesn't require sustenance or oxygen.
        The idol doesn't need air to survive.
        Undead Nature. Idols don't require air.
        Being undead, it has no need of air.
        The idol eats, but it doesn't need to breathe.
        The idol is a creature that doesn't need to breathe.
        You don't gain Exhaustion from dehydration, malnutrition, or suffocation.",
    );
}

#[test]
fn holds_its_breath_for_a_time() {
    for (minutes, texts) in [
        (
            15.0,
            "It can hold its breath for 15 minutes.\nHolds breath 15 min.\nCan hold her breath for up to fifteen minutes.",
        ),
        (15.0, "It can hold its breath for a quarter of an hour.\nYou can hold your breath for 15 minutes at a time."),
        (30.0, "It can hold its breath for half an hour.\nWhile underwater, it can hold its breath for 30 minutes."),
        (60.0, "It can stay submerged for an hour.\nIt can go 1 hour without breathing."),
        (60.0, "It can hold its breath for 1 hour, and moves at half speed on land."),
        (60.0, "The seal breathes air, but it can hold its breath for one hour."),
        (90.0, "It can hold its breath for 1.5 hours.\nIt can hold its breath for an hour and a half."),
        (90.0, "It can hold its breath for 1 hour and 30 minutes.\nIt can hold its breath for 1½ hours."),
        (20.0, "It only needs to breathe once every 20 minutes."),
        (25.0, "It can hold its breath for twenty-five minutes."),
        (1.0, "It can hold its breath for 10 rounds."),
        (14.0, "You can hold your breath for a number of minutes equal to your Constitution score."),
        (28.0, "It can hold its breath for minutes equal to twice its Constitution score."),
        (5.0, "You can hold your breath for minutes equal to 1 + twice your Constitution modifier."),
        (7.0, "You can hold your breath for 5 minutes plus your Constitution modifier."),
        (2.0, "You can hold your breath for minutes equal to your Constitution modifier (minimum of 1)."),
        (7.0, "You can hold your breath for a number of minutes equal to 5 + your Constitution modifier."),
    ] {
        means(Meaning::Holds(Some(minutes * 60.0)), texts);
    }
}

#[test]
fn holds_its_breath_without_limit() {
    means(
        Meaning::EndlessBreath,
        "You can hold your breath indefinitely while you're not incapacitated.
        It can hold its breath for as long as it likes.
        It can hold its breath for an unlimited time.
        It can remain underwater indefinitely.",
    );
}

#[test]
fn holds_its_breath_on_land() {
    means(
        Meaning::HoldsOnLand,
        "While out of water, the squid can hold its breath for 1 hour.
        The squid can hold its breath for 10 minutes on land.
        The squid can hold its breath for 10 minutes while not in water.
        The squid suffocates out of water.",
    );
}

#[test]
fn a_breath_weapon_is_not_breathing() {
    says_nothing(
        "The drake breathes water in a 30-foot cone.
        The drake can breathe scalding water at one foe.
        The drake breathes a jet of water.
        The drake can breathe fire underwater.
        The drake can use its breath weapon underwater.
        Being underwater doesn't protect against its breath.",
    );
}

#[test]
fn another_creatures_breathing_is_not_its_own() {
    says_nothing(
        "The engulfed target can't breathe.
        A swallowed creature can't breathe unless it can breathe water.
        Creatures that don't need to breathe are immune.
        A creature that doesn't require air is unaffected.
        The spores have no effect on undead or on anything that doesn't breathe.
        Constructs and undead don't need to breathe, and ignore the gas.
        The queen's servants can breathe water.
        The diseased beast can breathe only underwater.
        Its rider can breathe underwater.
        Allies within 10 feet of the newt can breathe water.
        The hag kisses a willing humanoid. It can breathe water.
        The target must succeed on a save or be diseased. It can breathe only underwater.
        A creature that you touch can breathe water.
        The newt grants the ability to breathe water.
        The hunter has advantage against beasts that can breathe water.
        The priest can speak with any beast that breathes water.
        You can talk to water-breathing animals.
        A creature can hold its breath for 1 minute to avoid the fumes.
        A petrified creature doesn't need to breathe.",
    );
}

#[test]
fn a_denial_or_a_look_alike_grants_nothing() {
    says_nothing(
        "The otter can't breathe underwater.
        The otter can breathe air, but not water.
        The otter is not amphibious.
        The otter has no gills.
        The ghoul doesn't require food or sleep, but it does need air.
        The ghoul doesn't require food, drink, or sleep.
        The ghoul doesn't need sleep, but must breathe.
        The ghoul needs air, but not food.
        The ghoul can't survive without air.
        The goat needs half as much air as others.
        The goat doesn't need to touch the ground and walks on air.
        The goat doesn't need an air current to glide.
        You are able to slow your breathing and feel the currents of the water.
        At will: light, water breathing, water walk.
        A voluntad: Luz, Respirar bajo el agua.
        The mole can breathe while buried in sand.
        The otter can't hold its breath.",
    );
}

#[test]
fn an_option_or_a_passing_state_is_not_its_nature() {
    says_nothing(
        "As an action, you can breathe water for 1 hour.
        You can breathe underwater for up to 1 hour.
        For 10 minutes, you can breathe water.
        While raging, you can breathe underwater.
        Choose one of the following. Gills. You can breathe water.
        While in this form, you don't need to breathe.
        While your wave form lasts, you gain:<ul><li>a swim speed</li><li>the ability to breathe water</li></ul>
        You can spend a minute at rest. For the next hour you don't need to breathe.
        The shifter polymorphs into a pike. In this form it can breathe water.
        You can breathe water until the next dawn.",
    );
}

#[test]
fn markup_is_read_as_the_table_sees_it() {
    means(
        Meaning::Airless,
        "<p>The [[lookup @name lowercase]]{monster} doesn&rsquo;t require <em>air</em>.</p>
        <p>The [[lookup @name]] doesn’t need&nbsp;to breathe</p><p>A creature can ride it</p>
        <p>It is immune to &amp;Reference[suffocation].</p>
        <p>It is immune to @UUID[Compendium.rules.x]{Suffocation}.</p>
        IT DOESN'T NEED AIR",
    );
}

#[test]
fn other_languages() {
    means(
        Meaning::Water,
        "Der Molch kann Luft und Wasser atmen.
        Le triton peut respirer à l'air libre et sous l'eau.
        Le triton respire aussi facilement dans l'eau que dans l'air.
        L'anguille ne peut respirer que sous l'eau.
        El tritón puede respirar aire y agua.
        O tritão pode respirar ar e água.
        Il tritone può respirare sott'acqua.",
    );
    means(
        Meaning::Airless,
        "Das Idol braucht keine Luft, Nahrung oder Schlaf.
        Il golem non ha bisogno di aria.
        L'idole n'a pas besoin de respirer, de manger ni de dormir.
        L'idole n'a pas besoin d'oxygène pour vivre.
        El ídolo no necesita aire, comida ni sueño.",
    );
    means(
        Meaning::Holds(Some(900.0)),
        "Die Robbe kann 15 Minuten lang den Atem anhalten.
        Le phoque peut retenir son souffle pendant 15 minutes.
        La foca puede aguantar la respiración durante quince minutos.",
    );
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces: Vec<_> = "can breathe|breath|air|not|hold its|for|1|.5|½|hour|equal|of|water|the|you|.|,|<p|>|[[|]|{|&|;|é|息|'|and a half|suffocates|full"
        .split('|')
        .collect();
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..3000 {
        let mut text = String::new();
        for _ in 0..random.usize(..16) {
            text.extend([*random.choice(&pieces).unwrap(), if random.u8(..4) == 0 { "" } else { " " }]);
        }
        for meaning in meanings(&text) {
            assert!(!matches!(meaning, Meaning::Holds(Some(time)) if !(time > 0.0 && time.is_finite())), "{text}");
        }
    }
}
