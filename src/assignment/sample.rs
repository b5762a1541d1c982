//! A sample run: a transcript from `logic`, with what the player typed told from what was printed.

use itertools::Itertools;

use crate::logic::Refusal;
use crate::logic::text::cut;

const LEFT_OUT: &str = ". . .\n\n";

/// A stretch of a sample run. Joined, the stretches are the console's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SampleText {
    pub text: String,
    pub is_typed: bool,
}

pub(super) struct Sample {
    /// Each line as what was printed and what was typed after that, with its line break.
    lines: Vec<(String, String)>,
}

impl Sample {
    /// Gives a game its answers. Each is typed where the transcript ends while the game waits.
    pub fn played<G, T>(
        mut game: G,
        answers: impl IntoIterator<Item = impl ToString>,
        answer: impl Fn(&mut G, &str) -> Result<T, Refusal>,
        transcript: impl Fn(&G) -> String,
    ) -> Result<Self, Refusal> {
        // Lines and columns, since the escape room rewrites earlier lines to hide their values.
        let mut cursors = Vec::new();
        for typed in answers {
            cursors.extend(transcript(&game).split('\n').map(str::len).enumerate().last());
            answer(&mut game, &typed.to_string())?;
        }
        Ok(Self::typed_at(&transcript(&game), &cursors))
    }

    /// For a run in which the line after each prompt is its answer.
    pub fn prompted(transcript: &str, prompts: &[&str]) -> Self {
        let asking = transcript.lines().positions(|line| prompts.contains(&line));
        Self::typed_at(transcript, &asking.map(|line| (line + 1, 0)).collect_vec())
    }

    fn typed_at(transcript: &str, cursors: &[(usize, usize)]) -> Self {
        let lines = transcript.split_inclusive('\n').enumerate().map(|(index, line)| {
            let cursor = cursors.iter().find(|(at, _)| *at == index);
            let (printed, typed) = cut(line, cursor.map_or(line.len(), |&(_, column)| column));
            (printed.to_owned(), typed.to_owned())
        });
        Self { lines: lines.collect() }
    }

    /// Puts dots in place of the lines from `first` up to `next`, if they come in that order.
    pub fn leave_out(&mut self, first: &str, next: &str) {
        let find = |text| self.lines.iter().position(|(printed, _)| printed.trim_end() == text);
        if let Some((start, end)) = find(first).zip(find(next)).filter(|(start, end)| start < end) {
            self.lines.splice(start..end, [(LEFT_OUT.to_owned(), String::new())]);
        }
    }

    pub fn texts(self) -> Vec<SampleText> {
        let pieces =
            self.lines.into_iter().flat_map(|(printed, typed)| [(false, printed), (true, typed)]);
        let stretches =
            pieces.filter(|(_, text)| !text.is_empty()).chunk_by(|&(is_typed, _)| is_typed);
        let stretches = stretches.into_iter().map(|(is_typed, pieces)| SampleText {
            text: pieces.map(|(_, text)| text).collect(),
            is_typed,
        });
        stretches.collect()
    }
}
