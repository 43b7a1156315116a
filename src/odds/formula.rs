//! Every total that a roll formula can give, and its chance.
//!
//! It knows numbers, plain dice, `+ - * /`, brackets, `[flavour]`, and `floor`, `ceil`, `round`, `abs`, `min` and `max`.
//! Anything else, such as a die with a modifier, is refused: nothing is estimated.

use serde::Deserialize;

const MAX_LENGTH: usize = 1000;
const MAX_DEPTH: u8 = 32;
const MAX_TOTALS: usize = 1000;
/// Pairs of totals combined, over the whole formula. `20d20` fits.
const MAX_PAIRS: usize = 100_000;

const UNKNOWN: &str = "the exact odds of this formula cannot be computed";
const TOO_LARGE: &str = "this formula is too large for its exact odds to be computed";

type Outcome = Result<Totals, &'static str>;
type Operator = fn(f64, f64) -> f64;

/// Totals in rising order, each with its chance.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Totals(Vec<(f64, f64)>);

impl Totals {
    /// The chance of `needed` or more.
    pub fn at_least(&self, needed: f64) -> f64 {
        // A sum of every chance would miss 1 by a rounding error.
        if self.0.iter().all(|&(total, _)| total >= needed) {
            return 1.0;
        }
        self.0.iter().filter(|&&(total, _)| total >= needed).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    fn always(total: f64) -> Self {
        Self(vec![(total, 1.0)])
    }

    /// A number of dice or of faces.
    fn count(&self) -> Result<usize, &'static str> {
        match self.0[..] {
            [(total, _)] if total > MAX_TOTALS as f64 => Err(TOO_LARGE),
            [(total, _)] if total >= 0.0 && total.floor() == total => Ok(total as usize),
            _ => Err(UNKNOWN),
        }
    }
}

impl TryFrom<String> for Totals {
    type Error = &'static str;

    fn try_from(formula: String) -> Outcome {
        if formula.len() > MAX_LENGTH {
            return Err(TOO_LARGE);
        }
        let mut reader = Reader { rest: formula.as_bytes(), depth: 0, pairs: 0 };
        let totals = reader.sum()?;
        reader.skip_blanks();
        if reader.rest.is_empty() { Ok(totals) } else { Err(UNKNOWN) }
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    depth: u8,
    pairs: usize,
}

impl Reader<'_> {
    fn sum(&mut self) -> Outcome {
        self.chain(Self::product, &[("+", |a, b| a + b), ("-", |a, b| a - b)])
    }

    fn product(&mut self) -> Outcome {
        self.chain(Self::signed, &[("*", |a, b| a * b), ("/", |a, b| a / b)])
    }

    /// Operands with any of `operators` between them, from left to right.
    fn chain(&mut self, operand: fn(&mut Self) -> Outcome, operators: &[(&str, Operator)]) -> Outcome {
        let mut totals = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            let next = operand(self)?;
            totals = self.combine(&totals, &next, operator)?;
        }
        Ok(totals)
    }

    fn signed(&mut self) -> Outcome {
        let mut sign = 1.0;
        loop {
            if self.take("-") {
                sign = -sign;
            } else if !self.take("+") {
                let totals = self.dice()?;
                return self.combine(&totals, &Totals::always(sign), |a, b| a * b);
            }
        }
    }

    /// Dice, or else a lone value.
    fn dice(&mut self) -> Outcome {
        let bare = matches!(self.rest, [b'd' | b'D', ..]);
        let number = if bare { Totals::always(1.0) } else { self.value()? };
        let [b'd' | b'D', rest @ ..] = self.rest else { return Ok(number) };
        self.rest = rest;
        let faces = self.value()?.count()?;
        if faces == 0 {
            return Err(UNKNOWN);
        }
        let die = Totals((1..=faces).map(|face| (face as f64, 1.0 / faces as f64)).collect());
        (0..number.count()?).try_fold(Totals::always(0.0), |totals, _| self.combine(&totals, &die, |a, b| a + b))
    }

    /// A number, a bracket or a function.
    fn value(&mut self) -> Outcome {
        const OF_ONE: [(&str, Operator); 5] = [
            ("(", |a, _| a),
            ("floor(", |a, _| a.floor()),
            ("ceil(", |a, _| a.ceil()),
            ("round(", |a, _| (a + 0.5).floor()),
            ("abs(", |a, _| a.abs()),
        ];
        if self.depth == MAX_DEPTH {
            return Err(TOO_LARGE);
        }
        self.depth += 1;
        let totals = if let Some(&(_, function)) = OF_ONE.iter().find(|(name, _)| self.take(name)) {
            let inner = self.sum()?;
            self.combine(&inner, &Totals::always(0.0), function)?
        } else if self.take("min(") {
            self.chain(Self::sum, &[(",", f64::min)])?
        } else if self.take("max(") {
            self.chain(Self::sum, &[(",", f64::max)])?
        } else {
            self.depth -= 1;
            return self.number();
        };
        self.depth -= 1;
        if self.take(")") { Ok(totals) } else { Err(UNKNOWN) }
    }

    fn number(&mut self) -> Outcome {
        let (mut digits, mut scale, mut fraction) = (None, 1.0, false);
        while let [byte, rest @ ..] = self.rest {
            match byte {
                b'.' if !fraction => fraction = true,
                b'0'..=b'9' => {
                    digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                    scale *= if fraction { 10.0 } else { 1.0 };
                }
                _ => break,
            }
            self.rest = rest;
        }
        digits.map(|digits| Totals::always(digits / scale)).ok_or(UNKNOWN)
    }

    fn combine(&mut self, left: &Totals, right: &Totals, operator: Operator) -> Outcome {
        self.pairs += left.0.len() * right.0.len();
        let mut totals: Vec<(f64, f64)> = Vec::new();
        for &(a, chance_of_a) in &left.0 {
            if self.pairs > MAX_PAIRS || totals.len() > MAX_TOTALS {
                return Err(TOO_LARGE);
            }
            for &(b, chance_of_b) in &right.0 {
                let (total, chance) = (operator(a, b), chance_of_a * chance_of_b);
                if !total.is_finite() {
                    return Err(UNKNOWN);
                }
                let at = totals.partition_point(|&(other, _)| other < total);
                match totals.get_mut(at) {
                    Some((other, sum)) if *other == total => *sum += chance,
                    _ => totals.insert(at, (total, chance)),
                }
            }
        }
        Ok(Totals(totals))
    }

    /// Passes over `text`, if it comes next.
    fn take(&mut self, text: &str) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(text.as_bytes()).map(|rest| self.rest = rest).is_some()
    }

    /// Passes over spaces and flavour.
    fn skip_blanks(&mut self) {
        loop {
            self.rest = self.rest.trim_ascii_start();
            let [b'[', flavour @ ..] = self.rest else { return };
            let Some(rest) = flavour.splitn(2, |&byte| byte == b']').nth(1) else { return };
            self.rest = rest;
        }
    }
}
