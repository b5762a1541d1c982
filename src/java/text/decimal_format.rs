//! `java.text.DecimalFormat`, for patterns such as `$#,##0.00` and `0.#%`.

use super::TextError;
use super::decimal::{Decimal, grouped};
use super::large::{LARGE, large_digits};

const NUMBER_SYMBOLS: &str = "#0,.";
/// Beyond this, Java's last digits are neither the exact nor the shortest ones.
const MOST_PLACES: usize = 15;
const LONGEST_NUMBER: usize = 100;

/// A pattern that has been read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DecimalFormat {
    prefix: String,
    suffix: String,
    percent: bool,
    least_whole_digits: i32,
    group_size: Option<usize>,
    always_shows_point: bool,
    least_places: i32,
    most_places: usize,
}

impl DecimalFormat {
    /// Malformed patterns are unsupported, as are exponents, `;`, `¤` and `‰`.
    pub fn new(pattern: &str) -> Result<Self, TextError> {
        let unsupported = || TextError::Unsupported(format!("the number pattern `{pattern}`"));
        Self::read(pattern).ok_or_else(unsupported)
    }

    fn read(pattern: &str) -> Option<Self> {
        let mut format = Self::default();
        let mut number = String::new();
        let (mut quoted, mut past_number) = (false, false);
        let mut characters = pattern.chars().peekable();
        while let Some(c) = characters.next() {
            if !quoted && !past_number && NUMBER_SYMBOLS.contains(c) {
                number.push(c);
                continue;
            }
            let starts_exponent = c == 'E' && !past_number && !number.is_empty();
            past_number = !number.is_empty();
            match c {
                '\'' if characters.next_if_eq(&'\'').is_none() => {
                    quoted = !quoted;
                    continue;
                }
                _ if quoted => {}
                '%' if !format.percent => format.percent = true,
                _ if starts_exponent || NUMBER_SYMBOLS.contains(c) => return None,
                '%' | ';' | '¤' | '‰' => return None,
                _ => {}
            }
            if past_number { &mut format.suffix } else { &mut format.prefix }.push(c);
        }
        if quoted { None } else { format.with_number(&number) }
    }

    fn with_number(mut self, number: &str) -> Option<Self> {
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let whole_digits = whole.replace(',', "");
        self.group_size = whole.rsplit_once(',').map(|(_, group)| group.len());
        let well_formed = number.contains(['#', '0'])
            && !whole_digits.contains("0#")
            && fraction.trim_start_matches('0').trim_start_matches('#').is_empty()
            && self.group_size != Some(0);
        self.least_whole_digits = whole.matches('0').count() as i32;
        self.least_places = fraction.matches('0').count() as i32;
        self.most_places = fraction.len();
        self.always_shows_point = number.starts_with('.') || number.ends_with('.');
        // Java reads `#.##` as `0.##`, and `.##` as `.0#`.
        match number.find('.').filter(|_| !number.contains('0')) {
            Some(0) => self.least_places = 1,
            Some(_) => self.least_whole_digits = 1,
            None => {}
        }
        let modest = number.len() <= LONGEST_NUMBER && self.most_places <= MOST_PLACES;
        (well_formed && modest).then_some(self)
    }

    /// `format(double)`, which rounds the exact binary value half to even.
    pub fn format_double(&self, value: f64) -> String {
        if value.is_nan() {
            return "NaN".into();
        }
        let size = value.abs() * if self.percent { 100.0 } else { 1.0 };
        let digits =
            if size.is_finite() { self.lay_out(&self.rounded(size)) } else { "∞".into() };
        self.surround(value.is_sign_negative(), &digits)
    }

    /// `format(long)`.
    pub fn format_long(&self, value: i64) -> String {
        let size = u128::from(value.unsigned_abs()) * if self.percent { 100 } else { 1 };
        self.surround(value < 0, &self.lay_out(&Decimal::read(&size.to_string())))
    }

    fn rounded(&self, size: f64) -> Decimal {
        let places = self.most_places;
        let shortest = Decimal::shortest(size);
        if size >= LARGE {
            large_digits(size)
        } else if shortest.fraction(0).len() <= places {
            shortest
        } else if self.drops_lone_five() && shortest == Decimal::read(&format!("0.5e-{places}")) {
            Decimal::default()
        } else {
            Decimal::read(&format!("{size:.places$}"))
        }
    }

    /// Java rounds a lone 5 after three or more zeros down, even where the exact value lies above
    /// it. Only its default pattern `#,##0.###` takes another way and is spared.
    fn drops_lone_five(&self) -> bool {
        let digits = (self.least_whole_digits, self.least_places, self.most_places);
        let is_default = digits == (1, 0, 3) && self.group_size == Some(3) && !self.percent;
        self.most_places >= 3 && !is_default
    }

    fn lay_out(&self, decimal: &Decimal) -> String {
        let fraction = decimal.fraction(self.least_places);
        let whole = decimal.whole(self.least_whole_digits.max(fraction.is_empty().into()));
        let point = if self.always_shows_point || !fraction.is_empty() { "." } else { "" };
        grouped(&whole, self.group_size.unwrap_or(usize::MAX)) + point + &fraction
    }

    fn surround(&self, negative: bool, digits: &str) -> String {
        [if negative { "-" } else { "" }, &self.prefix, digits, &self.suffix].concat()
    }
}
