//! Reads lengths of time: "15 min", "half an hour", "a number of minutes equal to your Constitution score".

use super::lexicon::{LARGER_NUMBERS, NUMBERS, UNITS};
use super::text::{any, at, back, is, span};

fn look_up(word: &str, table: &[(&str, f64)]) -> Option<f64> {
    table.iter().find(|(list, _)| is(word, list)).map(|&(_, value)| value)
}

/// The seconds in a unit of time.
pub fn unit(word: &str) -> Option<f64> {
    look_up(word, UNITS)
}

fn number(word: &str) -> Option<f64> {
    let small = || NUMBERS.iter().position(|list| is(word, list)).map(|value| value as f64);
    word.parse::<u32>().ok().map(f64::from).or_else(small).or_else(|| look_up(word, LARGER_NUMBERS))
}

/// The first length of time in `words`, in seconds. `con` is the Constitution score that a formula may name.
pub fn seconds(words: &[&str], con: f64) -> Option<f64> {
    words.iter().enumerate().find_map(|(index, word)| {
        let unit = unit(word)?;
        let count = if is(at(words, index + 1), "equal") {
            formula(span(words, index + 1, index + 12), con)?.max(1.0)
        } else {
            count(words, index - usize::from(is(back(words, index, 1), "full additional whole")))?
                + added(span(words, index + 1, index + 5), con)
        };
        Some(count * unit + remainder(span(words, index + 1, index + 4), unit)).filter(|&seconds| seconds > 0.0)
    })
}

/// What "and a half" or "and 30 minutes" adds to a time in the `larger` unit.
fn remainder(words: &[&str], larger: f64) -> f64 {
    match words {
        ["and", "a", "half"] => larger / 2.0,
        ["and", count, smaller] => {
            number(count).zip(unit(smaller).filter(|&unit| unit < larger)).map_or(0.0, |(count, unit)| count * unit)
        }
        _ => 0.0,
    }
}

/// The number that ends just before `index`.
fn count(words: &[&str], index: usize) -> Option<f64> {
    let word = |steps| back(words, index, steps);
    let last = number(word(1)).or(is(word(1), "next following").then_some(1.0))?;
    Some(match number(word(2)) {
        _ if word(2) == "point" => number(word(3))? + word(1).bytes().fold(last, |digits, _| digits / 10.0),
        _ if word(2) == "of" => number(word(3)).unwrap_or(1.0) * last,
        _ if word(3) == "and" && last < 1.0 => number(word(4)).unwrap_or(0.0) + last,
        Some(half) if half < 1.0 => half * last,
        Some(tens) if tens >= 20.0 && last < 10.0 => tens + last,
        _ => last,
    })
}

/// "equal to 1 + your Constitution modifier", "equal to twice its Constitution score".
fn formula(words: &[&str], con: f64) -> Option<f64> {
    if !any(words, "con constitution") {
        return None;
    }
    let base = if any(words, "mod modifier bonus") { ((con - 10.0) / 2.0).floor() } else { con };
    let term = |words: &[&str]| {
        let written = words.iter().take_while(|word| !is(word, ", minimum")).find_map(|word| number(word));
        if any(words, "con constitution") { base * written.unwrap_or(1.0) } else { written.unwrap_or(0.0) }
    };
    Some(words.split(|word| is(word, "+ plus")).map(term).sum())
}

/// What "+ your Constitution modifier" adds to the number before it.
fn added(words: &[&str], con: f64) -> f64 {
    formula(words, con).filter(|_| is(at(words, 0), "+ plus")).unwrap_or(0.0)
}
