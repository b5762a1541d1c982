//! Makes the release: `index.html` with its home page, styles, loader and WebAssembly modules
//! inside, under a policy that allows nothing else.
//!
//! Usage: `bundle BOUND OUTPUT`, where `BOUND` holds what wasm-bindgen made of the two binaries.

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::{env, fs};

use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use futures::executor::block_on;
use locks_and_rockets::FirstVisit;
use sha2::{Digest, Sha256};
use yew::LocalServerRenderer;

const CHARSET: &str = r#"<meta charset="utf-8">"#;
const STYLES: &str = r#"<link data-trunk rel="css" href="style.css">"#;
const TOOLS_STYLES: &str = r#"<link data-trunk rel="css" href="src/tools.css">"#;
const LOADER: &str = "<!-- the release has its loader here -->";
const HOME: &str = "<!-- the release has the home page here -->";
const MODULES: &str = "<!-- modules:";
/// A module is cut into pieces, so that the loader can compile it as it arrives, and tell a slow
/// download from a broken one.
const PIECE_BYTES: usize = 9_000;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, bound, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bundle BOUND OUTPUT".into());
    };
    let bound = Path::new(bound);
    let template = fs::read_to_string("index.html")?;
    let (top, _) = template.split_once(MODULES).ok_or("index.html has no place for the modules")?;

    let loader = script(Path::new("src/loader.js"))?;
    let page_glue = script(&bound.join("page.js"))?;
    let tools_glue = script(&bound.join("tools.js"))?;
    let page_module = pieces("page-module", &bound.join("page_bg.wasm"))?;
    let tools_module = pieces("tools-module", &bound.join("tools_bg.wasm"))?;
    let tools_styles = styles("src/tools.css")?;

    let policy = policy([&loader, &page_glue, &tools_glue]);
    // A kept class is marked again when the code that marked it has changed.
    let build = BASE64_STANDARD.encode(Sha256::digest(&tools_module));
    let meta = format!(
        r#"{CHARSET}<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="build" content="{build}">"#
    );
    let mut top = top.to_owned();
    for (place, content) in [
        (CHARSET, meta),
        (STYLES, styles("style.css")?),
        (TOOLS_STYLES, String::new()),
        (LOADER, format!("<script>{loader}</script>")),
        (HOME, block_on(LocalServerRenderer::<FirstVisit>::new().hydratable(false).render())),
    ] {
        if !top.contains(place) {
            return Err(format!("index.html lacks {place}").into());
        }
        top = top.replace(place, &content);
    }
    // The order is the order of arrival. The tools' glue and styles come last, so that the browser
    // is not reading them while the games start.
    let page = format!(
        r#"{top}<script>{page_glue}</script>
{page_module}<data id="page-module" value=""></data>
{tools_module}
{tools_styles}<script id="tools-glue">{tools_glue}</script><data id="tools-module" value=""></data>
</body>
</html>
"#
    );
    fs::write(output, &page)?;
    println!("{output}: {} kB gzipped", gzip(page.as_bytes())?.len() / 1000);
    Ok(())
}

fn script(file: &Path) -> Result<String, Box<dyn Error>> {
    Ok(minifier::js::minify(&fs::read_to_string(file)?)?.to_string())
}

fn styles(file: &str) -> Result<String, Box<dyn Error>> {
    Ok(format!("<style>{}</style>", minifier::css::minify(&fs::read_to_string(file)?)?))
}

fn policy(scripts: [&str; 3]) -> String {
    let hashes = scripts
        .map(|script| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script))));
    [
        "default-src 'none'",
        &format!("script-src {} 'wasm-unsafe-eval'", hashes.join(" ")),
        "worker-src blob:",
        "style-src 'unsafe-inline'",
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ")
}

/// Compressed before it is encoded, because base64 hides repetition from a server's gzip.
fn pieces(class: &str, wasm: &Path) -> io::Result<String> {
    let piece = |bytes| {
        format!(r#"<data class="{class}" value="{}"></data>"#, BASE64_STANDARD.encode(bytes))
    };
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, fs::File::open(wasm)?, &mut gzipped)?;
    Ok(gzipped.chunks(PIECE_BYTES).map(piece).collect())
}

/// As a server would.
fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
