//! The regular expressions of `split`, `matches` and `replaceAll`.

use std::iter;

use regex_lite::{Captures, Regex, RegexBuilder};

use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, give};
use crate::java::runtime::interrupt::{Interrupt, Step};
use crate::java::value::{Value, utf16};

/// These mean one thing to Java and another to the `regex-lite` crate.
const DIFFERENT: [&str; 12] =
    ["*+", "++", "?+", "}+", "[:", "\\<", "\\>", "\\v", "(?U", "(?x", "(?m", "\\b{"];

/// In bytes, once compiled.
const LARGEST: usize = 10_000;

/// The receiver, and argument 1 compiled with `before` and `after` around it.
fn prepare(call: &mut Call, before: &str, after: &str) -> Step<(String, Regex)> {
    let (text, pattern) = (call.string(0)?, call.string(1)?);
    // A count such as `{9}` makes a pattern as large as if it were written out.
    let size = pattern.len() + if pattern.contains('{') { 200 } else { 10 };
    call.world().charge((text.len() + 50).saturating_mul(size))?;
    let unescaped = ["\\\\", "\\.", "\\$", "\\+", "\\*", "\\?"]
        .iter()
        .fold(pattern.clone(), |rest, escape| rest.replace(escape, "_"));
    // Java's `$` also matches before a last line break, and its `.` knows more line breaks.
    let differs = DIFFERENT.iter().any(|it| unescaped.contains(it))
        || unescaped.contains('$') && text.ends_with('\n')
        || unescaped.contains(['.', '$'])
            && text.contains(['\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let build = |pattern: &str| RegexBuilder::new(pattern).size_limit(LARGEST).build();
    let regex = build(&pattern).and_then(|_| build(&format!("{before}{pattern}{after}")));
    // Java finds empty matches between the two halves of an emoji.
    let splits_emoji = |it: &Regex| it.is_match("") && text.chars().any(|c| c.len_utf16() > 1);
    let regex = regex.ok().filter(|regex| !differs && !splits_emoji(regex));
    let unsupported = || Interrupt::unsupported(format!("the regular expression `{pattern}`"));
    regex.map(|regex| (text, regex)).ok_or_else(unsupported)
}

/// Each match with its start and end. Unlike Rust, Java finds an empty one just after another.
fn found<'a>(regex: &Regex, text: &'a str) -> impl Iterator<Item = (usize, usize, Captures<'a>)> {
    let mut from = 0;
    iter::from_fn(move || {
        let captures = regex.captures_at(text, Some(from).filter(|&it| it <= text.len())?)?;
        let (start, end) = captures.get(0).map(|whole| (whole.start(), whole.end()))?;
        let next = text.get(end..)?.chars().next().map_or(1, char::len_utf8);
        from = if start == end { end + next } else { end };
        Some((start, end, captures))
    })
}

pub fn matches(call: &mut Call) -> Step<Value> {
    let (text, regex) = prepare(call, r"\A(?:", r")\z")?;
    give(regex.is_match(&text))
}

pub fn split(call: &mut Call) -> Step<Vec<String>> {
    let ((text, regex), limit) = (prepare(call, "", "")?, call.int_or(2, 0)?);
    let cuts = if limit > 0 { limit as usize - 1 } else { usize::MAX };
    let (mut parts, mut done) = (Vec::new(), 0);
    for (start, end, _) in found(&regex, &text).filter(|&(_, end, _)| end > 0).take(cuts) {
        // One search may go through all the rest of the text.
        call.world().charge(50 + text.len() - done)?;
        parts.push(text.get(done..start).ok_or(Defect::LostValue)?.to_owned());
        done = end;
    }
    parts.push(text.get(done..).ok_or(Defect::LostValue)?.to_owned());
    while limit == 0 && done > 0 && parts.pop_if(|part| part.is_empty()).is_some() {}
    Ok(parts)
}

pub fn replaced(call: &mut Call, most: usize) -> Step<Vec<u16>> {
    let ((text, regex), template) = (prepare(call, "", "")?, call.string(2)?);
    let (mut result, mut done) = (String::new(), 0);
    for (start, end, captures) in found(&regex, &text).take(most) {
        call.world().charge(50 + template.len() + text.len() - done)?;
        call.has_room_for_text(template.len().saturating_mul(1 + end - start) + result.len())?;
        result += text.get(done..start).ok_or(Defect::LostValue)?;
        result += &expanded(&template, &captures)
            .ok_or_else(|| Interrupt::unsupported(format!("the replacement `{template}`")))?;
        done = end;
    }
    Ok(utf16(&(result + text.get(done..).ok_or(Defect::LostValue)?)))
}

/// Fills in `$1` and the like.
fn expanded(template: &str, captures: &Captures) -> Option<String> {
    let (mut result, mut characters) = (String::new(), template.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => result.push(characters.next()?),
            '$' => {
                let group = characters.next()?.to_digit(10)? as usize;
                let is_plain = group < captures.len() && captures.len() <= 10;
                result += is_plain.then(|| captures.get(group).map_or("", |it| it.as_str()))?;
            }
            other => result.push(other),
        }
    }
    Some(result)
}
