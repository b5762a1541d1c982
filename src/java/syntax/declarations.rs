//! Parses imports, classes and their members.

use super::cursor::Cursor;
use super::lexer::Token;
use super::tree::{Class, Expr, Import, Member, Method, Modifiers, TypeName, Unit, Variable};
use crate::java::mistake::Mistake;
use crate::java::problem::{Compiled, Location};
use crate::java::types::Name;

const HARMLESS_ANNOTATIONS: [&str; 4] =
    ["Override", "SuppressWarnings", "Deprecated", "SafeVarargs"];
const STATEMENT_STARTS: [&str; 12] =
    ["if", "else", "for", "while", "do", "switch", "try", "throw", "return", "new", "++", "--"];

impl Cursor {
    pub fn units(mut self) -> Compiled<Vec<Unit>> {
        let mut units = Vec::new();
        while *self.peek(0) != Token::End {
            units.push(self.unit(!units.is_empty())?);
        }
        Ok(units)
    }

    fn unit(&mut self, follows_another: bool) -> Compiled<Unit> {
        let (mut unit, start) = (Unit::default(), self.here());
        if self.eat("package") {
            unit.package = self.separated(".", Self::name)?.join(".");
            self.expect(";")?;
        }
        while matches!(self.fixed(0), "import" | ";") {
            if !self.eat(";") {
                unit.imports.push(self.import()?);
            }
        }
        let (mut members, mut first_loose) = (Vec::new(), None);
        while *self.peek(0) != Token::End && !matches!(self.fixed(0), "import" | "package") {
            let at = self.here();
            at.require(!matches!(self.fixed(0), "{" | "}"), || Mistake::OutsideClass)?;
            let follows_classes = first_loose.is_none() && !members.is_empty();
            at.require(!(follows_classes && self.sees_stray_code()), || Mistake::OutsideMain)?;
            if self.sees_statement() {
                // After a class or a method, the likelier cause is a brace that closed it early.
                let is_bare = members.iter().all(|member| matches!(member, Member::Field(_)));
                return at.fail(if is_bare {
                    Mistake::OutsideMain
                } else {
                    Mistake::OutsideMethod
                });
            }
            for member in self.member(None)? {
                first_loose = first_loose.or((!matches!(member, Member::Class(_))).then_some(at));
                members.push(member);
            }
        }
        if members.is_empty() && (follows_another || *self.peek(0) != Token::End) {
            let found = "a `package` or `import` line out of its place".to_owned();
            let at = if follows_another { start } else { self.here() };
            return at.fail(Mistake::Expected { wanted: "a class", found });
        }
        if let Some(at) = first_loose {
            let is_main = |it: &Member| matches!(it, Member::Method(it) if &*it.name == "main");
            let has_class = members.iter().any(|member| matches!(member, Member::Class(_)));
            let mistake = if has_class { Mistake::OutsideClass } else { Mistake::NoMain };
            at.require(members.iter().any(is_main), || mistake)?;
            unit.classes.push(Class { name: "the program".into(), constants: None, members, at });
            unit.is_compact = true;
        } else {
            let class =
                |member: Member| if let Member::Class(it) = member { Some(it) } else { None };
            unit.classes = members.into_iter().filter_map(class).collect();
        }
        Ok(unit)
    }

    fn import(&mut self) -> Compiled<Import> {
        let at = self.here();
        self.advance();
        if self.is_word("module") && self.is_name(1) {
            return at.unsupported("a module import");
        }
        let is_static = self.eat("static");
        let mut path = vec![self.name()?];
        self.expect(".")?;
        let name = loop {
            let name = (!self.eat("*")).then(|| self.name()).transpose()?;
            match name {
                Some(name) if self.eat(".") => path.push(name),
                last => break last,
            }
        };
        self.expect(";")?;
        Ok(Import { from: path.join("."), name, is_static, at })
    }

    pub fn modifiers(&mut self) -> Compiled<Modifiers> {
        let (mut seen, mut overrides) = (Vec::<&str>::new(), None);
        loop {
            let (at, word) = (self.here(), self.fixed(0));
            let is_access = |word: &str| matches!(word, "public" | "protected" | "private");
            match word {
                "@" => {
                    self.advance();
                    overrides = overrides.or(self.is_word("Override").then_some(at));
                    self.annotation()?;
                }
                "abstract" | "native" => return at.unsupported(format!("`{word}` code")),
                "synchronized" if self.fixed(1) == "(" => {
                    return at.unsupported("a `synchronized` block");
                }
                "public" | "protected" | "private" | "static" | "final" | "strictfp"
                | "synchronized" | "transient" | "volatile" => {
                    let clashes = |it: &&str| *it == word || is_access(it) && is_access(word);
                    at.require(!seen.iter().any(clashes), || Mistake::BadModifier(word))?;
                    seen.push(word);
                    self.advance();
                }
                _ => break,
            }
        }
        let [is_static, is_final, is_private, is_public] =
            ["static", "final", "private", "public"].map(|word| seen.contains(&word));
        Ok(Modifiers { is_static, is_final, is_private, is_public, overrides })
    }

    fn annotation(&mut self) -> Compiled {
        if !HARMLESS_ANNOTATIONS.iter().any(|name| self.is_word(name)) {
            return self.here().unsupported(format!("the annotation {}", self.peek(0)));
        }
        self.advance();
        if self.eat("(") {
            self.list_until(")", Self::initializer)?;
        }
        Ok(())
    }

    /// The kind of type whose declaration comes next, as in "a record".
    pub fn sees_type_declaration(&self) -> Option<&'static str> {
        match self.fixed(0) {
            "class" => Some("a class"),
            "enum" => Some("an enum"),
            "interface" => Some("an interface"),
            _ if self.is_word("record")
                && self.is_name(1)
                && matches!(self.fixed(2), "(" | "<") =>
            {
                Some("a record")
            }
            _ if self.is_word("sealed") && !self.is_name(1) => Some("a sealed type"),
            _ => None,
        }
    }

    /// Whether what comes next can only be a statement, and no declaration.
    fn sees_statement(&mut self) -> bool {
        if !self.is_name(0) {
            return STATEMENT_STARTS.contains(&self.fixed(0));
        }
        match self.fixed(1) {
            "." => !self.sees_type(|after| after.is_name(0)),
            "[" => self.fixed(2) != "]",
            "(" => self.sees_call(),
            next => matches!(next, "=" | "++" | "--" | "+=" | "-=" | "*=" | "/=" | "%="),
        }
    }

    /// Whether a statement or a variable comes next, with no `}` too many after it to explain that,
    /// and no `main` that could make it a field.
    fn sees_stray_code(&mut self) -> bool {
        let is_variable = |after: &Self| after.is_name(0) && !matches!(after.fixed(1), "(" | "<");
        let is_code = self.sees_statement() || self.sees_type(is_variable);
        let count = |token: Token| self.rest().filter(|&other| *other == token).count();
        is_code
            && count(Token::Fixed("}")) <= count(Token::Fixed("{"))
            && count(Token::Name("main".into())) == 0
    }

    /// A method that lacks its return type starts as a call does, but has a body before any `;`.
    fn sees_call(&self) -> bool {
        self.rest().find(|token| matches!(token, Token::Fixed(";" | "{")))
            != Some(&Token::Fixed("{"))
    }

    /// A declaration of several fields is several members, and a stray `;` is none.
    fn member(&mut self, class: Option<&Name>) -> Compiled<Vec<Member>> {
        if self.eat(";") {
            return Ok(Vec::new());
        }
        let modifiers = self.modifiers()?;
        let at = self.here();
        let member = match (self.fixed(0), self.sees_type_declaration()) {
            ("class", _) if class.is_some() && !modifiers.is_static => {
                return at.unsupported("an inner class that is not `static`");
            }
            ("class" | "enum", _) => Member::Class(self.nested(Self::class)?),
            (_, Some(other)) => return at.unsupported(other),
            ("<", _) => return at.unsupported("a generic method"),
            ("{", _) => Member::Initializer { is_static: modifiers.is_static, body: self.block()? },
            _ if self.is_name(0) && self.fixed(1) == "(" => {
                let name = self.name()?;
                at.require(class == Some(&name), || Mistake::NoReturnType(name))?;
                Member::Method(self.method(modifiers, None, "new".into(), at)?)
            }
            _ if self.sees_statement() => return at.fail(Mistake::OutsideMethod),
            _ => {
                let ty = self.type_name()?;
                if self.fixed(1) != "(" {
                    let fields = self.variables(modifiers, &ty)?;
                    self.expect(";")?;
                    return Ok(fields.into_iter().map(Member::Field).collect());
                }
                let (at, name) = (self.here(), self.name()?);
                Member::Method(self.method(modifiers, Some(ty), name, at)?)
            }
        };
        Ok(vec![member])
    }

    fn class(&mut self) -> Compiled<Class> {
        let (at, is_enum) = (self.here(), self.fixed(0) == "enum");
        self.advance();
        let name = self.name()?;
        match self.fixed(0) {
            "<" => return at.unsupported("a generic class"),
            word @ ("extends" | "implements") => {
                return self.here().unsupported(format!("inheritance (`{word}`)"));
            }
            _ => self.expect("{")?,
        }
        let constants = is_enum.then(|| self.constants()).transpose()?;
        let mut members = Vec::new();
        while !self.eat("}") {
            members.extend(self.member(Some(&name))?);
        }
        Ok(Class { name, constants, members, at })
    }

    fn constants(&mut self) -> Compiled<Vec<(Name, Vec<Expr>, Location)>> {
        let mut constants = Vec::new();
        while self.is_name(0) {
            let (at, name) = (self.here(), self.name()?);
            let arguments = if self.fixed(0) == "(" { self.arguments()? } else { Vec::new() };
            if self.fixed(0) == "{" {
                return at.unsupported("an enum constant with a body");
            }
            constants.push((name, arguments, at));
            if !self.eat(",") {
                break;
            }
        }
        self.eat(",");
        if self.fixed(0) != "}" {
            self.expect(";")?;
        }
        Ok(constants)
    }

    fn method(
        &mut self,
        modifiers: Modifiers,
        mut result: Option<TypeName>,
        name: Name,
        at: Location,
    ) -> Compiled<Method> {
        self.expect("(")?;
        let mut is_variadic = false;
        let parameters = self.list_until(")", |this| {
            let (modifiers, mut ty) = (this.modifiers()?, this.type_name()?);
            is_variadic = this.eat("...");
            ty.dimensions += usize::from(is_variadic);
            this.variable(modifiers, &ty)
        })?;
        if let Some(result) = &mut result {
            result.dimensions += self.brackets()?;
        }
        let throws =
            self.eat("throws").then(|| self.separated(",", Self::type_name)).transpose()?;
        at.require(self.fixed(0) != ";", || Mistake::NoBody)?;
        let (throws, body, end) = (throws.unwrap_or_default(), self.block()?, self.previous());
        Ok(Method { modifiers, name, result, parameters, is_variadic, throws, body, at, end })
    }

    /// A name with any `[]` after it, and no value.
    pub fn variable(&mut self, modifiers: Modifiers, ty: &TypeName) -> Compiled<Variable> {
        let (at, name) = (self.here(), self.name()?);
        let ty = TypeName { dimensions: ty.dimensions + self.brackets()?, ..ty.clone() };
        Ok(Variable { modifiers, ty, name, value: None, at })
    }

    /// The `a = 1, b` after a type.
    pub fn variables(&mut self, modifiers: Modifiers, ty: &TypeName) -> Compiled<Vec<Variable>> {
        self.separated(",", |this| {
            let variable = this.nested(|this| this.variable(modifiers, ty))?;
            Ok(Variable {
                value: this.eat("=").then(|| this.initializer()).transpose()?,
                ..variable
            })
        })
    }
}
