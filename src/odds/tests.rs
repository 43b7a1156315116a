use super::*;

fn totals(formula: &str) -> Result<Totals, &'static str> {
    formula.to_string().try_into()
}

fn plain(formula: &str) -> Save {
    let bonus = totals(formula).unwrap();
    Save { bonus, advantage: false, disadvantage: false, minimum: None, maximum: None, luck: Luck::None }
}

fn assert_close(actual: f64, expected: f64, what: &str) {
    assert!((actual - expected).abs() < 1e-12, "{what}: {actual}, not {expected}");
}

/// What the d20 counts as, die by die.
fn throw(save: &Save, first: u8, second: u8, reroll: u8) -> u8 {
    let mut dice = if save.advantage == save.disadvantage { vec![first] } else { vec![first, second] };
    if let Some(one) = dice.iter_mut().find(|die| **die == 1 && save.luck == Luck::BeforePicking) {
        *one = reroll;
    }
    let picked = if save.advantage { dice.into_iter().max() } else { dice.into_iter().min() }.unwrap();
    let face = if picked == 1 && save.luck == Luck::AfterPicking { reroll } else { picked };
    face.clamp(save.minimum.unwrap_or(1), save.maximum.unwrap_or(20))
}

#[test]
fn chances_match_every_throw_of_the_dice() {
    let mut random = fastrand::Rng::with_seed(5);
    for case in 0..120 {
        let flat = random.i32(-6..12);
        let (mut formula, mut bonuses) = (flat.to_string(), vec![flat]);
        for _ in 0..random.u8(0..3) {
            let (number, faces, sign) = (random.i32(1..3), random.i32(2..7), if random.bool() { 1 } else { -1 });
            formula += &format!(" + {}d{faces}", sign * number);
            for _ in 0..number {
                bonuses = bonuses.iter().flat_map(|sum| (1..=faces).map(move |face| sum + sign * face)).collect();
            }
        }
        let save = Save {
            advantage: case & 1 > 0,
            disadvantage: case & 2 > 0,
            luck: [Luck::None, Luck::BeforePicking, Luck::AfterPicking][case % 3],
            minimum: (random.u8(0..3) == 0).then(|| random.u8(1..=10)),
            maximum: (random.u8(0..3) == 0).then(|| random.u8(10..=20)),
            ..plain(&formula)
        };
        let mut throws = [0; 21];
        for n in 0..8000_u16 {
            let die = |place: u16| (n / place % 20 + 1) as u8;
            throws[usize::from(throw(&save, die(1), die(20), die(400)))] += 1;
        }
        for dc in -5..40 {
            let passing =
                |face: i32| bonuses.iter().filter(|&bonus| face + bonus >= dc).count() * throws[face as usize];
            let expected = (1..=20).map(passing).sum::<usize>() as f64 / (8000 * bonuses.len()) as f64;
            assert_close(save.chance(dc), expected, &format!("case {case}, {formula}, DC {dc}"));
        }
    }
}

#[test]
fn formulas_read_as_foundry_reads_them() {
    for (formula, needed, chance) in [
        ("2 + +1d4[Bless] - -1", 7.0, 0.25),
        ("D4", 2.0, 0.75),
        ("1 + 2 * 3 - 4 - 2", 1.5, 0.0),
        ("(1 + 2) * 3", 9.0, 1.0),
        ("floor(1d6 / 2)", 3.0, 1.0 / 6.0),
        ("ceil(1d6 * .5)", 3.0, 2.0 / 6.0),
        ("round(-2.5) + abs(-2)", 0.0, 1.0),
        ("max(1, -1, 1d4 - 1)", 1.0, 1.0),
        ("min(1d4, 1d4)", 4.0, 1.0 / 16.0),
        ("(1 + 1)d(2 * 3)", 12.0, 1.0 / 36.0),
        ("0d4", 1.0, 0.0),
        ("20d20", 20.0, 1.0),
    ] {
        assert_close(totals(formula).unwrap().at_least(needed), chance, formula);
    }
}

#[test]
fn what_cannot_be_computed_is_refused() {
    let unknown =
        ["", "2 +", "1d4x", "2d6kh", "2d6d1", "1d6min2", "{1, 2}kh", "@prof", "(1d4)d6", "1d0", "1/0", "(1", "1[a"];
    for formula in unknown {
        assert!(totals(formula).err().unwrap().contains("cannot be computed"), "{formula}");
    }
    for formula in ["999d999", "1d9999999", "99999999999d1", "1d99 * 1d99", &"(".repeat(99), &"1+".repeat(999)] {
        assert!(totals(formula).err().unwrap().contains("too large"), "{formula}");
    }
}

#[test]
fn each_turn_without_breath_is_harder() {
    let forecast = conscious(&plain("2"), 2, 12, 2, 9);
    let expected = [1.0, 1.0, 0.55, 0.2475, 0.086625, 0.02165625, 0.0032484375, 0.000162421875, 0.0];
    assert_eq!(forecast.len(), expected.len());
    forecast.into_iter().zip(expected).for_each(|(actual, expected)| assert_close(actual, expected, "turn"));
    assert_eq!(conscious(&plain("20 + 1d6"), 0, 12, i32::MAX, 3), [1.0, 0.0, 0.0]);
}
