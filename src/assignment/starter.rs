//! The Java that a student starts from. It compiles, and does nothing yet.

use itertools::Itertools;

const INDENT: &str = "        ";

/// `main` has a comment for each of the `places` where some work goes. The `methods` follow it.
pub(super) fn starter(class: &str, places: &[impl AsRef<str>], methods: &str) -> String {
    // The line below each comment is indented, ready to be typed on.
    let places =
        places.iter().map(|place| format!("{INDENT}// {}\n{INDENT}", place.as_ref())).join("\n");
    format!(
        "\
import java.util.Scanner;

public class {class} {{
    public static void main(String[] args) {{
        Scanner input = new Scanner(System.in);

{places}
    }}
{methods}}}
"
    )
}
