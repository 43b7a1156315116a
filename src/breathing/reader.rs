//! Reads what a description says about breathing, one clause at a time.

use super::lexicon::*;
use super::subject::{is_bearer, is_described, sentence_start};
use super::text::{any, at, back, is, plain, span, words};
use super::time::seconds;

/// What a text can say of a creature.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub enum Meaning {
    Water,
    Airless,
    EndlessBreath,
    /// It holds its breath, for so many seconds if the text gives a time.
    Holds(Option<f64>),
    HoldsOnLand,
    NeedsAir,
}

/// One statement about breathing.
pub struct Claim {
    pub meaning: Meaning,
    /// Said of the bearer of the trait.
    pub own: bool,
    /// One of several options.
    pub optional: bool,
    /// True only after a use, in another form, or on some other condition.
    pub passing: bool,
    /// The time that its sentence gives it, in seconds.
    pub lasts: Option<f64>,
}

/// The creature whose text is read.
#[derive(Default)]
pub struct Bearer {
    /// Its name and its creature type, as [`super::text::plain`] spells them.
    pub name: String,
    /// Its Constitution score.
    pub con: f64,
}

/// No description needs more statements than this, and the limit keeps a huge one quick.
const MOST_ANCHORS: usize = 48;

/// Every statement about breathing in a description.
pub fn read(html: &str, bearer: &Bearer) -> Vec<Claim> {
    let plain = plain(html);
    let mut words = words(&plain);
    // To an Aboleth Thrall, "the thrall" is nobody else.
    for word in words.iter_mut().filter(|word| is(word, &bearer.name) && is(word, OTHERS)) {
        if !is(word, "creature* target*") {
            *word = "monster";
        }
    }
    let anchors = words.iter().enumerate().filter_map(|(index, word)| Some((index, anchor(word)?)));
    anchors.take(MOST_ANCHORS).filter_map(|(index, anchor)| claim(&words, index, anchor, bearer.con)).collect()
}

fn claim(words: &[&str], index: usize, anchor: Anchor, con: f64) -> Option<Claim> {
    let start = sentence_start(words, index);
    let clause = Clause::around(sentence(words, index), index - start, con);
    let (meaning, verb) = match anchor {
        Anchor::Breathe | Anchor::Breath => clause
            .holds()
            .or_else(|| clause.surfaces())
            .or_else(|| clause.breathes(anchor))
            .or_else(|| clause.needs(true)),
        Anchor::Air => clause.draws_from_water().or_else(|| clause.needs(false)),
        Anchor::Suffocate => clause.suffocates(),
        Anchor::Gills => clause.affirms("has have through", 3, Meaning::Water),
        Anchor::Amphibious => clause.affirms("is are", 2, Meaning::Water),
        Anchor::Vacuum => clause.affirms(STAY, 4, Meaning::Airless),
        Anchor::Submerged => clause.stays_under(),
    }?;
    let verb = index.saturating_sub(verb);
    let opening = span(words, start, index);
    let lead = span(words, start, verb).iter().rev().take_while(|word| !is(word, ", ;")).count();
    let conditions = if is_described(opening) { "unless if whether when" } else { CONDITION };
    if any(span(words, verb - lead, index), conditions) && !any(clause.before, "allow* let lets enabl*") {
        return None;
    }
    let lasts = clause.lasts();
    let meaning = match meaning {
        Meaning::Airless if lasts.is_some() => Meaning::Holds(lasts),
        _ => meaning,
    };
    let timed = lasts.is_some() && meaning == Meaning::Water;
    let ends = any(span(words, index, index + clause.after.len() + 2), "until duration");
    Some(Claim {
        meaning,
        own: is_bearer(words, verb),
        optional: (0..index).any(|place| offers_choice(words, place)),
        passing: timed || ends || is_conditional(opening, clause.sentence) || follows_use(words, start, index),
        lasts,
    })
}

/// The sentence around `index`.
fn sentence<'a, 'b>(words: &'a [&'b str], index: usize) -> &'a [&'b str] {
    let rest = span(words, index, usize::MAX).iter().take_while(|&&word| word != ".").count();
    span(words, sentence_start(words, index), index + rest)
}

fn offers_choice(words: &[&str], index: usize) -> bool {
    is(at(words, index), CHOICE) && at(words, index + 1) != "this" && !any(sentence(words, index), DETAILS)
}

/// Whether a sentence that opens so holds only at times.
fn is_conditional(opening: &[&str], sentence: &[&str]) -> bool {
    let conditional = any(opening, PASSING)
        || (any(opening, WHEN) && !any(opening, "level submerged underwater water"))
        || (any(sentence, FORM) && any(sentence, YOU));
    conditional && !any(sentence, OWN_FORM)
}

/// Whether the statement tells the result of an action. A paragraph that follows starts afresh, but the entries of a
/// list share the conditions of the line that announces them.
fn follows_use(words: &[&str], start: usize, index: usize) -> bool {
    let colon = span(words, 0, start).windows(2).rposition(|pair| pair == [";", "."]);
    if colon.map(|colon| sentence(words, colon)).is_some_and(|lead| any(lead, USE) || is_conditional(lead, lead)) {
        return true;
    }
    let paragraph = span(words, 0, start).windows(2).rposition(|pair| pair == [".", "."]).unwrap_or(0);
    let carries_on = any(span(words, start, index), "then also while this");
    any(span(words, if carries_on { 0 } else { paragraph }, index), USE)
}

/// A meaning, and how many words before the anchor its predicate starts.
type Found = Option<(Meaning, usize)>;

/// The words on either side of an anchor, as far as the next statement.
struct Clause<'a> {
    sentence: &'a [&'a str],
    before: &'a [&'a str],
    index: usize,
    word: &'a str,
    after: &'a [&'a str],
    con: f64,
}

impl<'a> Clause<'a> {
    fn around(sentence: &'a [&'a str], index: usize, con: f64) -> Self {
        let within = |word: &&&str| **word != ";" && !is(word, BREAK);
        let before = span(sentence, 0, index).iter().rev().take(24).take_while(within).count();
        let after = span(sentence, index + 1, index + 25).iter().take_while(within).count();
        Self {
            sentence,
            before: span(sentence, index - before, index),
            index,
            word: at(sentence, index),
            after: span(sentence, index + 1, index + 1 + after),
            con,
        }
    }

    fn back(&self, steps: usize) -> &str {
        back(self.before, self.before.len(), steps)
    }

    /// How many words back the nearest word of the list is, within `reach`.
    fn find_back(&self, list: &str, reach: usize) -> Option<usize> {
        (1..=reach).find(|&steps| is(self.back(steps), list))
    }

    /// The rest of this predicate: "…and has a swimming speed" is another.
    fn object(&self) -> &[&str] {
        span(self.after, 0, self.after.iter().take_while(|word| !is(word, VERB)).count())
    }

    /// The time in "…for 1 hour" or "For 1 hour, …".
    fn lasts(&self) -> Option<f64> {
        let object = self.object();
        let limit = object.iter().position(|word| is(word, "for up fur pendant durant* por per"));
        // In "breathes water, and air for an hour", the limit is on the air.
        let on_air = limit.is_some_and(|limit| back(object, limit, 1) == "air" && self.word != "air");
        let after = limit.filter(|_| !on_air).and_then(|limit| seconds(span(object, limit, usize::MAX), self.con));
        after.or_else(|| seconds(span(self.sentence, 0, 6), self.con).filter(|_| at(self.sentence, 0) == "for"))
    }

    /// "has gills", "is amphibious": one of the verbs, and no denial.
    fn affirms(&self, verbs: &str, reach: usize, meaning: Meaning) -> Found {
        let verb = self.find_back(verbs, reach)?;
        self.find_back(NOT, verb + 2).or(self.find_back(CANNOT, verb + 2)).is_none().then_some((meaning, verb))
    }

    /// "needs to breathe once every 20 minutes", "can go an hour without breathing".
    fn surfaces(&self) -> Found {
        let time = match self.back(1) {
            "to" if any(span(self.after, 0, 3), "every") => seconds(self.after, self.con),
            "without" if any(self.before, STAY) => seconds(self.before, self.con),
            _ => None,
        };
        time.map(|_| (Meaning::Holds(time), 1))
    }

    /// "can hold its breath for 15 minutes".
    fn holds(&self) -> Found {
        let held = self.find_back(HOLD, 3).is_some() || at(self.after, 0) == "anhalten";
        if !held || self.find_back(CANNOT, 5).is_some() {
            return None;
        }
        // "…and moves at half speed on land" is another statement.
        let predicate = self.after.iter().take_while(|&&word| word != "and").count();
        let meaning = holding(span(self.sentence, 0, self.index + 1 + predicate), self.after, self.con);
        let timed = self.find_back(HOLD, 3).filter(|_| meaning != Meaning::Holds(None));
        Some((meaning, self.find_back(CAN, 9).or(timed)?))
    }

    /// "draws oxygen from the water".
    fn draws_from_water(&self) -> Found {
        let verb = self.find_back("draw draws extract* absorb* filter*", 2)?;
        (at(self.after, 0) == "from" && any(span(self.after, 1, 4), WATER)).then_some((Meaning::Water, verb))
    }

    /// "can stay submerged for an hour".
    fn stays_under(&self) -> Found {
        let verb = self.find_back(CAN, 3).filter(|_| is(self.back(1), STAY))?;
        if at(self.after, 0) == "in" && !any(self.after, WATER) {
            return None;
        }
        Some((holding(self.after, self.after, self.con), verb)).filter(|found| found.0 != Meaning::Holds(None))
    }

    /// "can breathe air and water", "breathes only underwater", "can't breathe water".
    fn breathes(&self, anchor: Anchor) -> Found {
        let object = span(self.object(), 0, 10);
        let german = self.word == "atmen";
        let can = self.find_back(CAN, if german { 7 } else { 5 }).or(self.back(1).ends_with("can").then_some(1));
        let misspelt = can.is_some() && is(self.back(1), "can only to also");
        let noun = (matches!(anchor, Anchor::Breath) && !misspelt) || is(self.back(1), "its your their his her");
        if noun || any(self.after, "cone line") {
            return None;
        }
        let water = object.iter().position(|word| is(word, WATER));
        let denied = self.find_back(CANNOT, 4).or_else(|| self.find_back(NOT, 2));
        if let Some(verb) = denied.filter(|&steps| steps <= can.map_or(usize::MAX, |can| can + 1)) {
            return match water {
                _ if self.find_back(NEED, 3).is_some() || is(at(object, 0), ", or nor") => None,
                Some(water) if any(span(object, 0, water), "out outside") => Some((Meaning::Water, verb)),
                Some(0..=1) => Some((Meaning::NeedsAir, verb)),
                _ if at(object, 0) == "air" => Some((Meaning::Water, verb)),
                _ => {
                    let exception = span(self.sentence, self.index + 1, self.index + 5);
                    let only_there = is(at(exception, 0), "unless except") && any(exception, "submerged underwater");
                    only_there.then_some((Meaning::Water, verb))
                }
            };
        }
        if german {
            return can.filter(|&can| self.find_back(WATER, can).is_some()).map(|can| (Meaning::Water, can));
        }
        let Some(water) = water else {
            // "needs water to breathe", "while underwater, it can breathe normally".
            let needs = self.back(1) == "to" && is(self.back(2), WATER);
            let there = at(object, 0) == "normally" && any(self.before, WATER);
            let meaning = if needs || there { Meaning::Water } else { Meaning::NeedsAir };
            let on_air = self.back(1) == "must" || (self.word == "breathes" && object == ["air"]);
            return (needs || there || on_air).then_some((meaning, 1));
        };
        if self.find_back(NEED, 2).is_some() && self.find_back(NOT, 4).is_some() {
            return None;
        }
        let between = span(object, 0, water);
        if any(between, NOT) {
            return Some((Meaning::NeedsAir, can.unwrap_or(0)));
        }
        let finite = !is(self.word, SPELL_NAME) || any(between, "air");
        let plainly = finite && between.iter().all(|word| is(word, BETWEEN));
        let exhaled = is(at(between, 0), EXHALED) && at(between, 1) != "l";
        can.or(plainly.then_some(0)).filter(|_| !exhaled).map(|verb| (Meaning::Water, verb))
    }

    /// "doesn't require air, food, drink, or sleep", "has no need to breathe", "neither eats nor breathes".
    fn needs(&self, is_verb: bool) -> Found {
        if self.find_back(NEED, 6).is_some() && self.find_back("half less", 4).is_some() {
            return Some((Meaning::NeedsAir, 1));
        }
        let listed = [LISTED, SUSTENANCE, NEED, NOT].iter().any(|list| is(self.back(1), list)) || self.word == "atmen";
        let next = at(self.after, 0);
        let ends = is(next, ". , or and nor to at in for as like while pour para ni ou o y et e noch oder und zum");
        if !listed || !(ends || is(next, SUSTENANCE)) {
            return None;
        }
        let reach = self.find_back(VERB, 14).unwrap_or(14);
        if let Some(need) = self.find_back(NEED, reach) {
            // In "doesn't age or need to breathe", one denial covers both verbs.
            let denied = self.find_back(NOT, need + if is(self.back(need + 1), "or nor") { 8 } else { 2 });
            let plainly = need <= 2 && self.back(need) != "muss";
            return denied.map(|_| (Meaning::Airless, need)).or(plainly.then_some((Meaning::NeedsAir, need)));
        }
        let not = self.find_back(NOT, reach)?;
        let airless = match self.back(not) {
            "without" => self.find_back(STAY, not + 3).is_some() && self.find_back(CANNOT, not + 4).is_none(),
            // "requires sleep, but not air".
            _ if !is_verb => self.before.len() == 1 && any(self.sentence, NEED),
            _ => !is(self.back(not + 1), CAN) && !is(self.back(not - 1), CAN) && !any(span(self.after, 0, 2), WATER),
        };
        airless.then_some((Meaning::Airless, not))
    }

    /// "is immune to suffocation", "can't drown", "suffocates out of water".
    fn suffocates(&self) -> Found {
        if self.word.starts_with("suffocate") && is_ashore(self.sentence) {
            return Some((Meaning::HoldsOnLand, 0));
        }
        let listed = is(self.back(1), LISTED) || self.back(1) == "from";
        let immune = self.find_back("immune immunity", 14).filter(|_| listed);
        let never = self.find_back("cant cannot never", 2);
        let tireless = self.find_back("exhaustion", 9).and(self.find_back("dont doesnt", 12)).filter(|_| listed);
        let elsewhere = is(at(self.after, 0), "in on out outside from while a an the its their");
        immune.or(never).or(tireless).filter(|_| !elsewhere).map(|verb| (Meaning::Airless, verb))
    }
}

/// "out of water", "not in water" or "on land", but not "in or out of water".
fn is_ashore(words: &[&str]) -> bool {
    words.iter().enumerate().any(|(index, word)| {
        let out = is(word, "out outside auserhalb ausserhalb hors fuera fora fuori")
            || (is(word, "not isnt pas plus") && is(at(words, index + 1), "in immersed submerged underwater dans"));
        let ashore = is(word, "land ashore") || (out && any(span(words, index, index + 5), WATER));
        ashore && !any(span(words, index.saturating_sub(2), index), "or")
    })
}

/// What a sentence about holding one's breath says. The time is looked for in `near` first.
pub fn holding(sentence: &[&str], near: &[&str], con: f64) -> Meaning {
    let time = seconds(near, con).or_else(|| seconds(sentence, con));
    if is_ashore(sentence) {
        Meaning::HoldsOnLand
    } else if any(near, ENDLESS) || (time.is_none() && any(near, AGES)) {
        Meaning::EndlessBreath
    } else {
        Meaning::Holds(time)
    }
}
