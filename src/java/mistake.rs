//! Compile errors, in words for a student's first month.

use thiserror::Error;

use super::types::{Name, Type};

#[derive(Clone, Debug, PartialEq, Error)]
pub enum Mistake {
    // Characters and literals
    #[error("Java does not allow the character `{0}` (U+{code:04X}) here. Delete it, or type it again.", code = u32::from(*.0))]
    StrayCharacter(char),
    #[error(
        "This backslash is outside the quotes. A backslash inside them is written twice, `\\\\`, or else it hides the quote after it."
    )]
    StrayBackslash,
    #[error("`{0}` is a curly quote, as a word processor makes them. Type a straight one.")]
    CurlyQuote(char),
    #[error(
        "A backtick is not Java. If these mark the code in a chat or on a web page, delete them."
    )]
    Backtick,
    #[error(
        "This line has a special space (U+{0:04X}), as web pages and word processors make them. Type its spaces again."
    )]
    SpecialSpace(u32),
    #[error("This comment is never closed with `*/`.")]
    UnclosedComment,
    #[error(
        "This text is missing its closing `\"`. A string must end on the line where it starts."
    )]
    UnclosedString,
    #[error(
        "A quote with a backslash before it does not close the text. If you mean the backslash itself, write it twice: `\\\\`."
    )]
    EscapedQuote,
    #[error("A text block needs a line break after its opening `\"\"\"`, and a closing `\"\"\"`.")]
    BadTextBlock,
    #[error("Single quotes hold exactly one character. Use double quotes for text.")]
    BadCharacter,
    #[error("`\\{0}` is not an escape that Java knows. Write `\\\\` for a backslash.")]
    BadEscape(char),
    #[error(
        "Java reads `\\u` as the start of a character's code, even in a comment, and four digits must follow. Write `\\\\u`, or use `/` in a path."
    )]
    BadUnicodeEscape,
    #[error("`{0}` is not a number that Java can read.")]
    BadNumber(String),
    #[error("The number {0} does not fit its type. A large whole number needs an `L` after it.")]
    NumberOutOfRange(String),

    // Syntax
    #[error("A `{0}` is missing here.")]
    Missing(&'static str),
    #[error("Something is missing between two values here, such as `+`, `&&` or a comma.")]
    MissingOperator,
    #[error("An `else` takes no condition. Write `else if`, or leave the condition out.")]
    ElseWithCondition,
    #[error("Java expects {wanted} here, and finds {found}.")]
    Expected { wanted: &'static str, found: String },
    #[error("The file ends too early. A closing `}}` is probably missing.")]
    EndsEarly,
    #[error("This `{0}` has no `{1}` just before it. Look for a stray `;` or a missing brace.")]
    Orphan(&'static str, &'static str),
    #[error("This is not a statement: it works out a value and does nothing with it.")]
    NotAStatement,
    #[error("A variable cannot be declared here without braces around it.")]
    DeclarationNeedsBraces,
    #[error("This is outside every method. Check the braces above it.")]
    OutsideMethod,
    #[error(
        "Java runs statements only inside a method. Put this inside `public static void main(String[] args) {{ … }}`, in a class."
    )]
    OutsideMain,
    #[error(
        "This file has no `main` method to start from. Add `public static void main(String[] args) {{ … }}`, in a class, and put your statements inside it."
    )]
    NoMain,
    #[error("This is outside the class. Is there a `}}` too many above it?")]
    OutsideClass,
    #[error("A method or a field cannot begin inside a method. Is a `}}` missing above it?")]
    InsideMethod,
    #[error(
        "The method `{0}` needs a return type, such as `void`. A constructor has its class's name."
    )]
    NoReturnType(Name),
    #[error("This method has no body. Is there a stray `;` after its `)`?")]
    NoBody,
    #[error("The modifier `{0}` is repeated or not allowed here.")]
    BadModifier(&'static str),
    #[error("A `try` needs a `catch` or a `finally`.")]
    BareTry,
    #[error("One `switch` cannot mix `case …:` with `case … ->`.")]
    MixedCases,

    // Names
    #[error("There is no variable `{0}` here. Check its spelling, and where it is declared.")]
    UnknownVariable(Name),
    #[error("There is no class `{0}`. Check its spelling and its capitals.")]
    UnknownClass(Name),
    #[error("`{0}` needs `import {1}.{0};` at the top of the file.")]
    NotImported(Name, &'static str),
    #[error(
        "`{0}` is neither part of Java nor among these files. Check its spelling and its dots."
    )]
    UnknownImport(String),
    #[error("This file imports `{0}` and declares a class of that name too. Rename your class.")]
    NamedLikeImport(Name),
    #[error("`{0}` has no method `{1}`. Check its spelling and its capitals.")]
    UnknownMethod(Type, Name),
    #[error("`{0}` has no field `{1}`. A method needs `()` after its name.")]
    UnknownField(Type, Name),
    #[error(
        "`{0}` is already declared. Leave out the type to use it again, or choose another name."
    )]
    DeclaredTwice(Name),
    #[error("There is already a method `{0}` with these parameters.")]
    MethodTwice(Name),
    #[error(
        "`{0}` is marked `@Override`, but no such method is there to replace. Check its spelling."
    )]
    OverridesNothing(Name),
    #[error("Every object has a `{0}`, so this one must be `public {1} {0}`.")]
    BadOverride(Name, Type),
    #[error("`{0}` is private to its class.")]
    Private(Name),
    #[error("`{0}` is not static, so it needs an object. A static method such as `main` has none.")]
    NotStatic(Name),
    #[error("Java tells capitals from small letters. The class is `{0}`.")]
    NeedsCapital(String),
    #[error("`{0}` is a class. To make an object of it, write `new` before it.")]
    NeedsNew(Name),
    #[error("An array's `length` is not a method, so it takes no `()`.")]
    LengthCalled,

    // Types
    #[error("Incompatible types: this is `{from}`, where `{to}` is needed.")]
    Incompatible { from: Type, to: Type },
    #[error(
        "Incompatible types: storing `{from}` as `{to}` could lose part of it. Cast it with `({to})`."
    )]
    Lossy { from: Type, to: Type },
    #[error("A single `=` gives a variable a value. To compare, write `==`.")]
    AssignsInTest,
    #[error("This method is `void`, so it gives no value to use.")]
    NoValue,
    #[error("The operator `{0}` does not work on `{1}`.")]
    BadOperand(&'static str, Type),
    #[error("The operator `{0}` does not work on `{1}` and `{2}`.")]
    BadOperands(&'static str, Type, Type),
    #[error("`{0}` cannot be called with ({1}). Check the number and the types of its arguments.")]
    WrongArguments(Name, String),
    #[error("This call fits more than one method named `{0}`.")]
    Ambiguous(Name),
    #[error("An array is needed here, and this is `{0}`.")]
    NotAnArray(Type),
    #[error("A list holds objects, so `{0}` needs its wrapper class, such as `Integer` for `int`.")]
    PrimitiveElement(Type),
    #[error("`{0}` cannot be used as a type here.")]
    BadType(Name),
    #[error("`var` needs a first value from which to tell the type.")]
    UntypedVar,
    #[error("Only a variable can be given a value. To compare, write `==`.")]
    NotAVariable,
    #[error("`{0}` is final, so it cannot be given another value.")]
    Final(Name),
    #[error("A `case` needs a constant of the type that the `switch` tests.")]
    BadCase,
    #[error("This `switch` already has that case.")]
    RepeatedCase,
    #[error("A `switch` cannot test `{0}`.")]
    BadSelector(Type),
    #[error("This `switch` must give a value in every case. Is a `default` or a `yield` missing?")]
    IncompleteSwitch,
    #[error("This `{0}` has nothing around it to leave.")]
    StrayJump(&'static str),
    #[error(
        "This `{0}` is outside the loop at line {1}, whose body is empty. A `;` straight after a loop's `)` ends the loop, so delete it."
    )]
    AfterEmptyLoop(Name, usize),
    #[error("This method is `void`, so its `return` takes no value.")]
    ReturnsValue,

    // Flow
    #[error(
        "`{0}` might not have been initialised. Give it a value on every path that leads here."
    )]
    Uninitialised(Name),
    #[error("Missing return: this method must return `{0}` on every path.")]
    MissingReturn(Type),
    #[error("This code is unreachable: nothing can lead to it.")]
    Unreachable,
    #[error("This can throw `{0}`. Catch it, or add `throws {0}` to the method.")]
    Unreported(Type),
    #[error("No `{0}` can reach this `catch`.")]
    NeverCaught(Type),
}
