//! Lengths, however a scene spells its unit.

/// dnd5e's table measure: 5 ft is 1.5 m.
const FEET_PER_METRE: f64 = 5.0 / 1.5;

/// Each unit's abbreviations, and the stems of its name in several languages.
const UNITS: &[(f64, &str, &str)] = &[
    (FEET_PER_METRE, "m mt mts mtr mtrs м 米 公尺 미터 メートル", "meter metr mètr méter метр"),
    (FEET_PER_METRE * 1000.0, "km kms км", "kilom kilóm килом"),
    (FEET_PER_METRE / 100.0, "cm", "centim"),
    (3.0, "yd yds", "yard"),
    (5280.0, "mi", "mile meile milla"),
    (5.0, "sq sqs hex hexes", "square space"),
];

/// How many feet one of `units` is. A unit that is blank or unknown is feet, as in dnd5e.
pub fn feet_per_unit(units: &str) -> f64 {
    let name: String = units.trim_matches(|letter: char| !letter.is_alphabetic()).chars().map(lower).collect();
    let is_named = |short: &str, stems: &str| {
        short.split(' ').any(|word| word == name) || stems.split(' ').any(|stem| name.starts_with(stem))
    };
    UNITS.iter().find(|(_, short, stems)| is_named(short, stems)).map_or(1.0, |(feet, ..)| *feet)
}

fn lower(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn metres_are_known_however_they_are_spelt() {
        for units in ["m", " M ", "m.", "Meters", "metres", "mètres", "Metros", "metri", "М", "米"] {
            assert_eq!(1.5 * feet_per_unit(units), 5.0, "{units}");
        }
    }

    #[test]
    fn anything_unknown_is_feet() {
        for units in ["ft", "ft.", "Feet", "'", "", "pieds", "Fuß"] {
            assert_eq!(feet_per_unit(units), 1.0, "{units}");
        }
    }

    #[test]
    fn miles_are_not_metres() {
        assert_eq!(feet_per_unit("mi"), 5280.0);
    }
}
