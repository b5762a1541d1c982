//! What shells, build tools, IDEs and runtimes print, as regular expressions for a trimmed line.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Any of several patterns.
pub struct Patterns(LazyLock<Option<Regex>>);

macro_rules! patterns {
    ($($pattern:expr),+ $(,)?) => { Patterns(LazyLock::new(|| compile(&[$($pattern),+]))) };
}

/// The patterns are constants that the tests use, so `ok()` loses no error.
fn compile(patterns: &[&str]) -> Option<Regex> {
    let compiled = Regex::new(&format!("^(?:{})", patterns.join("|")));
    debug_assert!(compiled.is_ok(), "{compiled:?}");
    compiled.ok()
}

impl Patterns {
    /// The beginning of `text` that a pattern matches.
    pub fn find<'t>(&self, text: &'t str) -> Option<&'t str> {
        Some(self.0.as_ref()?.find(text)?.as_str())
    }

    pub fn matches(&self, text: &str) -> bool {
        self.find(text).is_some()
    }
}

const COMMAND: &str = r"(?:(?:java|javac|python3?|py|node|cargo|dotnet|mvn|gradle|gcc|g\+\+|ruby|go run|cd) |\.[/\\]\w)";

/// A prompt, a command, or a banner that a program has started or ended.
static SHELL: Patterns = patterns![
    COMMAND,
    &format!(r"[^$%>❯]{{0,80}}[$%>❯] *{COMMAND}"),
    r"(?:\(.{1,30}\) *)?\[?[\w.-]+@[\w.-]+.{0,200}[$%#]",
    r"(?:PS )?[A-Za-z]:\\[^>]{0,200}>|PS /|➜|❯|(?:[~/]\S* ?|[\w.-]*)\$$|[~/]\S* \$ ",
    r".{0,200}(?:javaw?\.exe|bin/java|python\.exe|bin/python|= RESTART|MINGW)",
    r"Process (?:finished|exited|returned)|\*\* Process exited|\.\.\.Program finished",
    r"(?:\[\w+\] )?BUILD (?:SUCCESS|FAIL)|run(?:-single)?:$|----jGRASP|<terminated>",
    r"Press (?:any key|ENTER to exit)|\[(?:Running|Done|Finished|Process completed)",
    r"[\d:]+(?: [AP]M)?: (?:Executing|Execution finished)|> run \w",
    r"Script (?:started|done)|=== Code Exe|\w+\.main\(.*\);?$|exit$|logout$",
];

/// Lines that may stand anywhere, and say nothing of the program.
pub static NOISE: Patterns = patterns![
    // Gradle
    r"> (?:Task |Configure |IDLE|:\w)|Starting a Gradle|\d+ actionable task|Reusing configuration",
    r"Configuration cache entry|Calculating task graph|Deprecated Gradle|You can use '--warning",
    r"For more on this, please|Consider enabling configuration",
    // Maven and Ant
    r"\[(?:INFO|WARNING|WARN)\](?: |$)|Total time:|Finished at:|Scanning for projects",
    r"-{2,}[<\[] .* [>\]]-{2,}$|--- \S+:\S+ .*---$|Building \S+ \d|Download(?:ing|ed) from ",
    r"(?:init|deps-jar|compile(?:-single)?):$|Buildfile:|Compiling \d+ source|Updating property file",
    // Runtimes, compilers and terminals
    r"Picked up |WARNING: |Note: .*(?:\.java|-Xlint)|(?:OpenJDK|Java HotSpot).* warning|Last login",
    r"Microsoft Windows|Windows PowerShell$|\(c\) |Copyright \(|Install the latest PowerShell",
    r"Welcome to DrJava",
    r"Try the new cross-platform|Transcript (?:started|stopped)|Can only enter input while",
    r"(?:Compiling|Finished|Running) (?:`|\S+ v\d|dev )",
];

/// Blocks of noise: the line that begins each, and the one that ends it.
pub static BLOCKS: [(Patterns, Patterns); 3] = [
    (patterns![r"\S+\.java:\d+: (?:error|warning)"], patterns![r"\d+ (?:error|warning)s?$"]),
    (patterns![r"(?:Windows )?PowerShell transcript (?:start|end)"], patterns![r"\*{10}"]),
    (patterns![r"Scanning for projects"], patterns![r"--- exec"]),
];

/// A command whose output is not the program's.
pub static OTHER_COMMAND: Patterns = patterns![
    r".{0,200}[$%>#] *(?:(?:ls|dir|pwd|tree|git)\b[^&;|]*|(?:cat|type) \S+\.(?:java|py))$"
];

/// How a line of its own begins, and the rest of a broken line hardly ever does.
pub static LINE_START: Patterns =
    patterns![r"(?:What|Enter|How|Please|Your|type) [a-z1]", r" ?// % "];

/// Gradle redraws its progress bar wherever the cursor is, even inside a line.
pub static PROGRESS_BAR: Patterns =
    patterns![r"(?:<+[=-]*)*<[=-]{5,}> \d+% [A-Z]+(?: \[[^\]]*\])?"];

pub static CRASH: Patterns = patterns![
    r"Traceback \(most|.{0,200}(?:Exception in thread|\^C$)|\^C|BUILD STOPPED",
    r"Process finished with exit code (?:130|137|143|-1)\b",
];
/// An unindented line that still belongs to the stack trace above it.
pub static TRACE: Patterns = patterns![r"at |Caused by|.{0,200}(?:Error|Exception|Interrupt)"];

pub static DEBUG: Patterns = patterns![r"[\[(]*(?:DEBUG|[Dd]ebug)"];

pub static MENU_ITEM: Patterns =
    patterns![r"(?i)[\[(]?\d{1,2}[\]).: =-]+[a-z]{2}|(?:press|type|enter) \d{1,2} (?:for|to) "];
pub static MENU_PROMPT: Patterns = patterns![
    r"(?i).{0,60}(?:choice|choose|option|select|which|pick one|menu|program|task|exercise)",
    r"[>:?]+ *\d*$",
];
/// A menu or a prompt with these words belongs to an exercise, whose reader needs it.
pub static NOT_A_MENU: Patterns = patterns![
    r"(?i).*(?:crypt|[ed][ne]code|[fb][iu]zz|\bguess\b *(?:\d|:|$)|first|between|from \d|\bst\b|\bnd\b)",
];

/// What an IDE, a logger or a mail program puts before each line.
pub static QUOTE_MARGIN: Patterns = patterns![r"(?:> ?)*>(?: |$)"];
pub static MARGINS: [Patterns; 3] = [
    // jGRASP's symbols, as they come out in any encoding.
    patterns![r"(?:[^\x00-\x7f]|MM){1,3}[^\x00-\x7f](?:[^\x00-\x7f]|M\b)?|MM§M"],
    patterns![r" *\[[^\]]{1,30}\](?: |$)", r" *[\w.-]{1,30} *[|│](?: |$)"],
    patterns![r"[\d.:T-]{8,}Z?(?: |$)", r" *\d+[:.]?\t"],
];

static SOURCE_CODE: Patterns = patterns![
    r"(?:public|import|def|class|int|Scanner) |#include|print\(|.{0,200}System\.out\.print",
];

pub fn is_shell(text: &str) -> bool {
    SHELL.matches(text)
}

pub fn is_source_code(text: &str) -> bool {
    SOURCE_CODE.matches(text)
}
