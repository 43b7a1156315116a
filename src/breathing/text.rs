//! Turns a description, with its HTML and enrichers, into plain lower-case words.

/// The letters U+00C0 to U+00DF without their accents. The lower-case block after them has the same order.
const UNACCENTED: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo ouuuuyts";

/// Tags that end a sentence even where the writer left out the full stop.
const BLOCKS: &str = "p li br div td tr h section";

/// Whether `word` is in a space-separated list. An entry that ends in `*` is a prefix.
pub fn is(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| match entry {
        [stem @ .., b'*'] => word.as_bytes().starts_with(stem),
        _ => word.as_bytes() == entry,
    })
}

/// Whether any of `words` is in the list.
pub fn any(words: &[&str], list: &str) -> bool {
    words.iter().any(|word| is(word, list))
}

/// The word at `index`, or a full stop beyond either end.
pub fn at<'a>(words: &[&'a str], index: usize) -> &'a str {
    words.get(index).unwrap_or(&".")
}

/// The word `steps` before `index`.
pub fn back<'a>(words: &[&'a str], index: usize, steps: usize) -> &'a str {
    at(words, index.wrapping_sub(steps))
}

/// The words from `start` up to `end`, as far as there are any.
pub fn span<'a, 'b>(words: &'a [&'b str], start: usize, end: usize) -> &'a [&'b str] {
    words.get(start..end.min(words.len())).unwrap_or_default()
}

/// The words of a text that [`plain`] has prepared.
pub fn words(plain: &str) -> Vec<&str> {
    plain.split_ascii_whitespace().collect()
}

/// A name in the form of an identifier: `Fôlego (Raça)` is `folego-raca`.
pub fn slug(name: &str) -> String {
    let mut slug = String::new();
    for word in plain(name).split_ascii_whitespace().filter(|word| !matches!(*word, "." | "," | ";" | "+")) {
        if !slug.is_empty() {
            slug.push('-');
        }
        slug.push_str(word);
    }
    slug
}

/// Lower-case words without accents or apostrophes. `.`, `,`, `;` and `+` are words of their own.
pub fn plain(html: &str) -> String {
    let mut out = String::with_capacity(html.len());
    let mut rest = html.chars();
    while let Some(letter) = rest.next() {
        match letter {
            'a'..='z' if !out.ends_with(is_digit) => out.push(letter),
            '<' if rest.as_str().starts_with(|next: char| next == '/' || next.is_ascii_alphabetic()) => {
                let tag = take(&mut rest, '>').trim_start_matches('/');
                if is(tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default(), BLOCKS) {
                    out.push_str(" . ");
                }
            }
            '.' if out.ends_with(is_digit) && rest.as_str().starts_with(is_digit) => out.push_str(" point "),
            '[' => enricher(&mut rest, &mut out),
            '&' if rest.as_str().bytes().take(8).any(|byte| byte == b';') => {
                let apostrophe = is(take(&mut rest, ';'), "rsquo apos #39 #039 #x27 #8217");
                push(&mut out, if apostrophe { '\'' } else { ' ' });
            }
            _ => push(&mut out, letter),
        }
    }
    out
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// Consumes the text up to and including `end`, and returns what came before it.
fn take<'a>(rest: &mut std::str::Chars<'a>, end: char) -> &'a str {
    let (taken, left) = rest.as_str().split_once(end).unwrap_or((rest.as_str(), ""));
    *rest = left.chars();
    taken
}

/// `[[lookup @name]]`, `@UUID[…]{label}` and `&Reference[rule]` read as their label, their rule or a placeholder.
fn enricher(rest: &mut std::str::Chars, out: &mut String) {
    while out.ends_with(|last: char| last.is_ascii_lowercase()) {
        out.pop();
    }
    let inside = take(rest, ']');
    *rest = rest.as_str().trim_start_matches(']').chars();
    if !rest.as_str().starts_with('{') {
        let word = match inside.strip_prefix('[') {
            Some(roll) if roll.chars().all(is_digit) => roll,
            Some(_) => "monster",
            None => inside.split([' ', '.']).next().unwrap_or_default(),
        };
        word.chars().for_each(|letter| push(out, letter));
    }
}

fn push(out: &mut String, letter: char) {
    let folded = match letter {
        '\'' | '’' | '‘' | '`' | '´' => {
            // "doesn't" is one word, and "l'eau" two.
            if !is(out.rsplit(' ').next().unwrap_or_default(), "l d n qu sott nell dell") {
                return;
            }
            ' '
        }
        '\u{ad}' | '\u{300}'..='\u{36f}' => return,
        '.' | '!' | '?' | '。' => return out.push_str(" . "),
        ',' | '(' | ')' | '—' => return out.push_str(" , "),
        ';' | ':' => return out.push_str(" ; "),
        '½' => return out.push_str(" and a half "),
        '+' => return out.push_str(" + "),
        'À'..='ÿ' => UNACCENTED.get(letter as usize % 32).map_or(' ', |&byte| byte.into()),
        'А'..='Я' => char::from_u32(letter as u32 + 32).unwrap_or(letter),
        'Ā'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => letter,
        _ if letter.is_ascii_alphanumeric() => letter.to_ascii_lowercase(),
        _ => ' ',
    };
    if folded.is_ascii_digit() != out.ends_with(is_digit) {
        out.push(' ');
    }
    out.push(folded);
}
