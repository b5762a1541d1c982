//! One `%…` of a format string: reading it, and refusing the parts that do not go together.

use std::fmt::{self, Display};

use super::{TextError, throw};

/// In the order of Java's messages, where `^` stands for an upper-case conversion.
const FLAGS: &str = "-^#+ 0,(<";
const LARGEST_SIZE: i32 = 100_000;

/// `%[index$][flags][width][.precision]conversion`
pub struct Specifier {
    pub index: Option<i32>,
    flags: String,
    pub width: Option<i32>,
    pub precision: Option<i32>,
    /// In lower case.
    pub conversion: char,
}

impl Specifier {
    /// Reads what follows a `%`, and moves `rest` past it.
    pub fn read(rest: &mut &[u16]) -> Result<Self, TextError> {
        let start = *rest;
        let digits = |rest: &mut &[u16]| take_while(rest, |c| c.is_ascii_digit());
        let mut index = digits(rest);
        if index.is_empty() || !skip(rest, b'$') {
            (index, *rest) = (String::new(), start);
        }
        let flags = take_while(rest, |c| c != '^' && FLAGS.contains(c));
        let width = digits(rest);
        let precision = skip(rest, b'.').then(|| digits(rest));
        let letter = rest.split_off_first().and_then(|&unit| char::from_u32(unit.into()));
        let letter = letter.filter(|&c| c.is_ascii_alphabetic() || c == '%');
        let Some(letter) = letter.filter(|_| precision.as_deref() != Some("")) else {
            return match start.first().map_or(Some('%'), |&unit| char::from_u32(unit.into())) {
                Some(first) => unknown(first),
                None => Err(TextError::Unsupported("an emoji or the like after `%`".into())),
            };
        };
        if "aAhHtT".contains(letter) {
            let field = if "tT".contains(letter) { rest.get(..1) } else { None };
            let field = String::from_utf16_lossy(field.unwrap_or_default());
            return Err(TextError::Unsupported(format!("the format `%{letter}{field}`")));
        }
        let specifier = Self {
            index: read_index(&index)?,
            flags: read_flags(&flags, letter)?,
            width: read_size(&width, "IllegalFormatWidthException")?,
            precision: read_size(
                &precision.unwrap_or_default(),
                "IllegalFormatPrecisionException",
            )?,
            conversion: letter.to_ascii_lowercase(),
        };
        specifier.check(letter)?;
        if specifier.width.max(specifier.precision) > Some(LARGEST_SIZE) {
            return Err(TextError::TooLong);
        }
        Ok(specifier)
    }

    pub fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    /// The order of the checks decides which of several faults is reported.
    fn check(&self, letter: char) -> Result<(), TextError> {
        match letter {
            'b' | 'B' | 's' | 'S' => {
                self.forbid_flags(if self.conversion == 'b' { "#" } else { "" })?;
                self.require_width_for("-")?;
                self.forbid_flags("+ 0,(")
            }
            'c' | 'C' => {
                self.forbid_precision()?;
                self.forbid_flags("#+ 0,(")?;
                self.require_width_for("-")
            }
            'd' | 'o' | 'x' | 'X' => {
                self.check_number()?;
                self.forbid_precision()?;
                self.forbid_flags(if letter == 'd' { "#" } else { "," })
            }
            'f' => self.check_number(),
            'e' | 'E' => self.check_number().and(self.forbid_flags(",")),
            'g' | 'G' => self.check_number().and(self.forbid_flags("#")),
            '%' => {
                self.forbid_precision()?;
                self.refuse_flags_if(!matches!(self.flags.as_str(), "" | "-"))?;
                self.require_width_for("-")
            }
            'n' => {
                self.forbid_precision()?;
                self.width.map_or(Ok(()), |width| throw("IllegalFormatWidthException", width))?;
                self.refuse_flags_if(!self.flags.is_empty())
            }
            _ => unknown(letter),
        }
    }

    fn check_number(&self) -> Result<(), TextError> {
        self.require_width_for("-0")?;
        self.refuse_flags_if(self.has('+') && self.has(' ') || self.has('-') && self.has('0'))
    }

    fn require_width_for(&self, flags: &str) -> Result<(), TextError> {
        if self.width.is_none() && flags.chars().any(|flag| self.has(flag)) {
            return throw("MissingFormatWidthException", self);
        }
        Ok(())
    }

    fn forbid_precision(&self) -> Result<(), TextError> {
        self.precision.map_or(Ok(()), |places| throw("IllegalFormatPrecisionException", places))
    }

    pub fn forbid_flags(&self, forbidden: &str) -> Result<(), TextError> {
        let found: String = self.flags.matches(|flag| forbidden.contains(flag)).collect();
        if found.is_empty() {
            return Ok(());
        }
        let message = format!("Conversion = {}, Flags = {found}", self.conversion);
        throw("FormatFlagsConversionMismatchException", message)
    }

    fn refuse_flags_if(&self, illegal: bool) -> Result<(), TextError> {
        if illegal {
            return throw("IllegalFormatFlagsException", format!("Flags = '{}'", self.flags));
        }
        Ok(())
    }
}

/// The specifier as Java's messages quote it.
impl Display for Specifier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let flags = self.flags.replace('^', "");
        let index = self.index.filter(|_| !self.has('<') && self.conversion != '%');
        let index = index.map(|index| format!("{index}$")).unwrap_or_default();
        let width = self.width.map(|width| width.to_string()).unwrap_or_default();
        let precision = self.precision.map(|places| format!(".{places}")).unwrap_or_default();
        let letter = self.conversion;
        let letter = if self.has('^') { letter.to_ascii_uppercase() } else { letter };
        write!(f, "%{flags}{index}{width}{precision}{letter}")
    }
}

fn read_index(digits: &str) -> Result<Option<i32>, TextError> {
    let message = match digits.parse() {
        Ok(0) => "Illegal format argument index = 0",
        Err(_) if !digits.is_empty() => "Format argument index: (not representable as int)",
        index => return Ok(index.ok()),
    };
    throw("IllegalFormatArgumentIndexException", message)
}

fn read_flags(written: &str, letter: char) -> Result<String, TextError> {
    let mut seen = String::from(if letter.is_ascii_uppercase() { "^" } else { "" });
    for flag in written.chars() {
        if seen.contains(flag) {
            return throw("DuplicateFormatFlagsException", format!("Flags = '{flag}'"));
        }
        seen.push(flag);
    }
    Ok(FLAGS.matches(|flag| seen.contains(flag)).collect())
}

fn read_size(digits: &str, exception: &'static str) -> Result<Option<i32>, TextError> {
    match digits.parse() {
        Err(_) if !digits.is_empty() => throw(exception, i32::MIN),
        size => Ok(size.ok()),
    }
}

fn unknown<T>(conversion: char) -> Result<T, TextError> {
    throw("UnknownFormatConversionException", format!("Conversion = '{conversion}'"))
}

fn take_while(rest: &mut &[u16], wanted: impl Fn(char) -> bool) -> String {
    let characters = rest.iter().map_while(|&unit| char::from_u32(unit.into()));
    let taken: String = characters.take_while(|&c| wanted(c)).collect();
    *rest = rest.get(taken.chars().count()..).unwrap_or_default();
    taken
}

fn skip(rest: &mut &[u16], wanted: u8) -> bool {
    rest.first() == Some(&wanted.into()) && rest.split_off_first().is_some()
}
