//! Recognising an item by its identifier or its name.

/// Whether any of `names` holds one of `phrases` as whole words. Phrases are written as identifiers: `short-sword`.
pub fn mention(names: &[String], phrases: &[&str]) -> bool {
    names.iter().any(|name| {
        let slug: Vec<u8> = name
            .bytes()
            .map(|byte| if byte.is_ascii() && !byte.is_ascii_alphabetic() { b'-' } else { byte.to_ascii_lowercase() })
            .collect();
        let starts = (0..slug.len()).filter(|&at| at == 0 || slug.get(at - 1) == Some(&b'-'));
        starts.filter_map(|at| slug.get(at..)).any(|words| {
            let mut rests = phrases.iter().filter_map(|phrase| words.strip_prefix(phrase.as_bytes()));
            rests.any(|rest| matches!(rest, [] | [b'-', ..] | [b's'] | [b's', b'-', ..]))
        })
    })
}

#[test]
fn only_whole_words_count() {
    let found = |name: &str| mention(&[name.into()], &["net", "short-sword"]);
    assert!(["net", "Barbed Net +1", "Nets", "Short Sword (Silvered)"].into_iter().all(found));
    assert!(!["", "Bayonet", "Nether Bolt", "Sword, short", "Énet"].into_iter().any(found));
}
