//! The parser's place among the tokens, and the small pieces that all its parts read.

use super::lexer::Token;
use super::tree::TypeName;
use crate::java::mistake::Mistake;
use crate::java::problem::{Compiled, Defect, Limit, Location};
use crate::java::types::{Name, Primitive};

/// Every later pass recurses over the tree, so its height decides how much stack they need.
const MOST_HEIGHT: usize = 500;
/// A level of nesting takes more stack than one more link of a chain such as `a + b + c`.
const HEIGHT_OF_A_LEVEL: usize = 3;

pub struct Cursor {
    tokens: Vec<(Token, Location)>,
    position: usize,
    /// How much of a `>>` or `>>>` has closed type arguments so far.
    angles_closed: usize,
    depth: usize,
    /// The height of what has been read at this depth, counted from the root.
    height: usize,
}

impl Cursor {
    pub fn new(tokens: Vec<(Token, Location)>) -> Self {
        Self { tokens, position: 0, angles_closed: 0, depth: 0, height: 0 }
    }

    pub fn peek(&self, ahead: usize) -> &Token {
        self.tokens.get(self.position + ahead).map_or(&Token::End, |(token, _)| token)
    }

    pub fn rest(&self) -> impl Iterator<Item = &Token> {
        self.tokens.iter().skip(self.position).map(|(token, _)| token)
    }

    /// The keyword or symbol that is `ahead`, or an empty text.
    pub fn fixed(&self, ahead: usize) -> &'static str {
        if let Token::Fixed(text) = self.peek(ahead) { text } else { "" }
    }

    pub fn is_name(&self, ahead: usize) -> bool {
        matches!(self.peek(ahead), Token::Name(_))
    }

    /// For words such as `record`, which are keywords only in some places.
    pub fn is_word(&self, word: &str) -> bool {
        matches!(self.peek(0), Token::Name(name) if &**name == word)
    }

    pub fn here(&self) -> Location {
        self.location(self.position)
    }

    pub fn previous(&self) -> Location {
        self.location(self.position.saturating_sub(1))
    }

    fn location(&self, position: usize) -> Location {
        self.tokens.get(position).or(self.tokens.last()).map(|(_, at)| *at).unwrap_or_default()
    }

    pub fn advance(&mut self) {
        self.position += 1;
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.fixed(0) == text;
        self.position += usize::from(is_next);
        is_next
    }

    /// What is missing belongs at the end of the token before, which may be lines above.
    pub fn expect(&mut self, text: &'static str) -> Compiled {
        match self.eat(text) {
            true => Ok(()),
            // Outside every class and method, there is no brace to close.
            false if text == ";" && self.depth == 0 => self.previous().fail(Mistake::Missing(text)),
            false if *self.peek(0) == Token::End => self.here().fail(Mistake::EndsEarly),
            false if text == ")" && self.fixed(0).is_empty() && self.here() == self.previous() => {
                self.here().fail(Mistake::MissingOperator)
            }
            false => self.previous().fail(Mistake::Missing(text)),
        }
    }

    pub fn expected<T>(&self, wanted: &'static str) -> Compiled<T> {
        self.here().fail(match self.peek(0) {
            Token::End => Mistake::EndsEarly,
            found => Mistake::Expected { wanted, found: found.to_string() },
        })
    }

    pub fn name(&mut self) -> Compiled<Name> {
        let Token::Name(name) = self.peek(0).clone() else { return self.expected("a name") };
        self.advance();
        Ok(name)
    }

    /// One or more items with `separator` between them.
    pub fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Compiled<T>,
    ) -> Compiled<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Any number of items with commas between them, and then `close`.
    pub fn list_until<T>(
        &mut self,
        close: &'static str,
        item: impl FnMut(&mut Self) -> Compiled<T>,
    ) -> Compiled<Vec<T>> {
        let items = if self.fixed(0) == close { Vec::new() } else { self.separated(",", item)? };
        self.expect(close)?;
        Ok(items)
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        let (depth, height) = (self.depth, self.height);
        self.depth += HEIGHT_OF_A_LEVEL;
        self.height = self.depth;
        let parsed = self.link().and_then(|()| parse(self));
        (self.depth, self.height) = (depth, self.height.max(height));
        parsed
    }

    /// Counts a node that is put on top of what has been read.
    pub fn link(&mut self) -> Compiled {
        self.height += 1;
        if self.height > MOST_HEIGHT { self.here().fail(Limit::Nesting) } else { Ok(()) }
    }

    /// Whether a type comes next, with what `follows` accepts after it. Nothing is consumed.
    pub fn sees_type(&mut self, follows: impl FnOnce(&Self) -> bool) -> bool {
        let start = (self.position, self.angles_closed, self.height);
        let sees = self.type_name().is_ok() && follows(self);
        (self.position, self.angles_closed, self.height) = start;
        sees
    }

    pub fn type_name(&mut self) -> Compiled<TypeName> {
        let mut ty = self.element_type()?;
        ty.dimensions = self.brackets()?;
        Ok(ty)
    }

    /// A type without its `[]`.
    pub fn element_type(&mut self) -> Compiled<TypeName> {
        let (at, keyword) = (self.here(), self.fixed(0));
        let mut path = Vec::new();
        if Primitive::named(keyword).is_some() || keyword == "void" {
            self.advance();
            path.push(keyword.into());
        } else if self.eat("?") {
            // A wildcard goes by its symbol, and the compiler calls it unsupported.
            if self.eat("extends") || self.eat("super") {
                self.nested(Self::type_name)?;
            }
            path.push("?".into());
        } else {
            path = self.separated(".", Self::name)?;
        }
        let arguments = self.eat("<").then(|| self.nested(Self::type_arguments)).transpose()?;
        let name = path.pop().ok_or_else(|| at.problem(Defect::LostClass))?;
        Ok(TypeName { qualifier: path.join("."), name, arguments, dimensions: 0, at })
    }

    fn type_arguments(&mut self) -> Compiled<Vec<TypeName>> {
        let is_diamond = self.fixed(0) == ">";
        let types = if is_diamond { Vec::new() } else { self.separated(",", Self::type_name)? };
        let closing @ (">" | ">>" | ">>>") = self.fixed(0) else { return self.expected("`>`") };
        self.angles_closed = (self.angles_closed + 1) % closing.len();
        if self.angles_closed == 0 {
            self.advance();
        }
        Ok(types)
    }

    /// Counts the `[]` that come next.
    pub fn brackets(&mut self) -> Compiled<usize> {
        let mut count = 0;
        while (self.fixed(0), self.fixed(1)) == ("[", "]") {
            self.position += 2;
            self.link()?;
            count += 1;
        }
        Ok(count)
    }
}
