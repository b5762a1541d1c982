//! Makes the release: `index.html` with its styles, its loader and its WebAssembly modules inside,
//! under a policy that allows nothing else.
//!
//! Usage: `bundle BOUND OUTPUT`, where `BOUND` holds what wasm-bindgen made of the two binaries.

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::{env, fs};

use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

const CHARSET: &str = r#"<meta charset="utf-8">"#;
const STYLESHEET: &str = r#"<link data-trunk rel="css" href="style.css">"#;
const MODULES: &str = "<!-- modules:";
/// A module is cut into pieces, so that the loader can tell a slow download from a broken one. The
/// size is a multiple of 3, so that the pieces' base64 can be joined.
const PIECE_BYTES: usize = 9_000;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, bound, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bundle BOUND OUTPUT".into());
    };
    let bound = Path::new(bound);
    let template = fs::read_to_string("index.html")?;
    let (top, _) = template.split_once(MODULES).ok_or("index.html has no place for the modules")?;
    if !top.contains(CHARSET) || !top.contains(STYLESHEET) {
        return Err("index.html has no place for the policy or the styles".into());
    }

    let loader = fs::read_to_string("src/loader.js")?;
    let page_glue = fs::read_to_string(bound.join("page.js"))?;
    let tools_glue = fs::read_to_string(bound.join("tools.js"))?;
    let page_module = packed("page-module", &bound.join("page_bg.wasm"))?;
    let tools_module = packed("tools-module", &bound.join("tools_bg.wasm"))?;

    let policy = policy([&loader, &page_glue, &tools_glue]);
    // A kept class is marked again when the code that marked it has changed.
    let build = BASE64_STANDARD.encode(Sha256::digest(&tools_module));
    let meta = format!(
        r#"{CHARSET}<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="build" content="{build}">"#
    );
    let styles = format!("<style>{}</style>", fs::read_to_string("style.css")?);
    let top = top.replace(CHARSET, &meta).replace(STYLESHEET, &styles);
    // The order is the order of arrival: the games can start before the rest has begun.
    let page = format!(
        r#"{top}<script>{loader}</script>
<script>{page_glue}</script>
{page_module}
<script id="tools-glue">{tools_glue}</script>
{tools_module}
</body>
</html>
"#
    );
    fs::write(output, &page)?;
    println!("{output}: {} kB gzipped", gzip(page.as_bytes())?.len() / 1000);
    Ok(())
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
fn packed(id: &str, wasm: &Path) -> io::Result<String> {
    let piece =
        |bytes| format!(r#"<data class="{id}" value="{}"></data>"#, BASE64_STANDARD.encode(bytes));
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, fs::File::open(wasm)?, &mut gzipped)?;
    let pieces: String = gzipped.chunks(PIECE_BYTES).map(piece).collect();
    Ok(format!(r#"{pieces}<data id="{id}" value=""></data>"#))
}

/// As a server would.
fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
