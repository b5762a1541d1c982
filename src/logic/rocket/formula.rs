//! The formula behind each count of a loop.
//!
//! Every count is linear in the size and in the row number, so three samples of the drawing give
//! its formula. No formula is written down a second time.

use std::fmt;

use super::parts::Loop;

/// `per_size * size + constant + per_row * i`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula {
    per_size: isize,
    per_row: isize,
    constant: isize,
}

impl Formula {
    /// How many rows the loop draws.
    pub fn of_height(drawing: Loop) -> Self {
        Self::fit(|size, _| drawing.height(size))
    }

    /// How often the loop prints each piece of a row, from left to right.
    pub fn of_pieces(drawing: Loop) -> Vec<(&'static str, Self)> {
        let count = |index: usize| Self::fit(|size, i| drawing.row(size, i)[index].1);
        let pieces = drawing.row(1, 0).into_iter().map(|(piece, _)| piece);
        pieces.enumerate().map(|(index, piece)| (piece, count(index))).collect()
    }

    /// A piece with a constant count needs no inner loop.
    pub fn is_constant(self) -> bool {
        self.per_size == 0 && self.per_row == 0
    }

    fn fit(count: impl Fn(usize, usize) -> usize) -> Self {
        let at = |size: usize, i: usize| count(size, i) as isize;
        let per_size = at(2, 0) - at(1, 0);
        Self { per_size, per_row: at(1, 1) - at(1, 0), constant: at(1, 0) - per_size }
    }
}

/// As it would be written in Java: `2 * size + 2 - i`.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms = [(self.per_size, "size"), (self.per_row, "i"), (self.constant, "")];
        // Subtractions come last, so that no formula starts with a minus.
        terms.sort_by_key(|&(factor, _)| factor < 0);
        let mut is_first = true;
        for (factor, name) in terms.into_iter().filter(|&(factor, _)| factor != 0) {
            if !std::mem::take(&mut is_first) {
                f.write_str(if factor < 0 { " - " } else { " + " })?;
            }
            match (factor.abs(), name) {
                (number, "") => write!(f, "{number}")?,
                (1, name) => f.write_str(name)?,
                (factor, name) => write!(f, "{factor} * {name}")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::parts::Part;
    use super::*;

    #[test]
    fn formulas_read_as_a_student_would_write_them() {
        let written = |drawing| -> Vec<String> {
            Formula::of_pieces(drawing).iter().map(|(_, formula)| formula.to_string()).collect()
        };
        assert_eq!(written(Loop::Nose), ["2 * size + 2 - i", "i", "1", "i"]);
        assert_eq!(written(Loop::Adapter), ["1 - i", "1", "2 * size + i", "1"]);
        assert_eq!(written(Loop::UpperBooster)[1..4], ["size - i", "i + 1", "2 * size - 2 * i"]);
        assert_eq!(Formula::of_height(Loop::LowerBooster).to_string(), "size + 1");
    }

    #[test]
    fn every_formula_gives_every_count_that_is_drawn() {
        for &drawing in Part::ALL.iter().flat_map(|part| part.loops()) {
            let formulas = Formula::of_pieces(drawing);
            for size in 1..=51 {
                for (i, row) in drawing.rows(size).enumerate() {
                    for (&(_, times), (_, f)) in row.iter().zip(&formulas) {
                        let value =
                            f.per_size * size as isize + f.per_row * i as isize + f.constant;
                        assert_eq!(value, times as isize, "{drawing}, size {size}, row {i}");
                    }
                }
            }
        }
    }
}
