//! Works out whom a statement is about: the bearer of the trait, or a victim, a rider or an ally.

use super::lexicon::{CREATURE, OTHERS, PREPOSITION, THE, YOU};
use super::text::{any, at, back, is, span};

/// Where the sentence around `index` starts.
pub fn sentence_start(words: &[&str], index: usize) -> usize {
    span(words, 0, index).iter().rposition(|&word| word == ".").map_or(0, |stop| stop + 1)
}

/// Whether the predicate at `index` is said of the bearer.
pub fn is_bearer(words: &[&str], index: usize) -> bool {
    let mut start = sentence_start(words, index);
    if let Some(bearer) = (start..index).rev().find_map(|place| mention(words, place)) {
        return bearer;
    }
    // "It", or no subject at all, carries on from the sentences before.
    let unspoken = start == index;
    while start > 0 {
        let end = start - 1;
        start = sentence_start(words, end);
        if any(span(words, start, end), "target* succeed* fail* touch* kiss*") {
            return false;
        }
        if let Some(bearer) = (start..end).find_map(|place| mention(words, place)) {
            return bearer || unspoken;
        }
    }
    true
}

/// Whether the words hold an "is a", after which a noun only describes the subject.
pub fn is_described(words: &[&str]) -> bool {
    words.windows(2).any(|pair| matches!(pair, ["is" | "are" | "as", "a" | "an"]))
}

/// Whether the word at `index` names a subject and, if so, whether that is the bearer.
fn mention(words: &[&str], index: usize) -> Option<bool> {
    let word = at(words, index);
    let before = back(words, index, 1);
    if is(word, YOU) {
        // "A creature that you touch" is about the creature.
        let nested = is(before, PREPOSITION) || is(before, "that which") || is(before, OTHERS);
        return (!nested).then_some(true);
    }
    if is(word, "grant* give* bestow* confer*") && at(words, index + 2) == "ability" {
        return Some(false);
    }
    if is(word, OTHERS) {
        let determined = is(before, "a an the its your any all other most each");
        let lead = back(words, index, 1 + usize::from(determined));
        let describes = is_described(span(words, index.saturating_sub(4), index)) || at(words, index + 2) == "this";
        if is(lead, PREPOSITION) || describes || at(words, index + 1) == "nature" {
            return None;
        }
        let earlier = span(words, 0, index);
        let first = !any(earlier, OTHERS);
        let itself = is(word, CREATURE) && is(before, THE) && before != "a";
        let opening = span(words, sentence_start(words, index), index);
        let joined = opening.iter().rev().take(4).any(|&word| word == "and")
            && opening.len() < 9
            && is(at(opening, 0), "the it you she he");
        return Some(first && (itself || joined));
    }
    let opens = is(word, "the this") && is(before, ". , ;");
    (opens && !any(span(words, index + 1, index + 3), OTHERS)).then_some(true)
}
