//! Compiles English catalogues into Rust: for each message, a function that takes its arguments.
//! So a missing message or argument does not compile, and an unused message is dead code.

use std::collections::BTreeMap;
use std::{env, fs, path::Path};

/// For a build script. `puzzle::texts!()` includes what it writes.
pub fn compile(catalogues: &[&str]) {
    // A crate is in src or in src/wasm.
    let root = if Path::new("../../locales").exists() { "../.." } else { "../../.." };
    let mut code = String::new();
    for name in catalogues {
        let path = format!("{root}/locales/en/rust/{name}.json");
        println!("cargo::rerun-if-changed={path}");
        let json = fs::read_to_string(&path).expect("the catalogue can be read");
        let messages: BTreeMap<String, String> =
            serde_json::from_str(&json).unwrap_or_else(|error| panic!("{path}: {error}"));
        code.extend(messages.iter().map(|(id, english)| function(name, id, english)));
    }
    let folder = env::var("OUT_DIR").expect("Cargo is running a build script");
    fs::write(Path::new(&folder).join("texts.rs"), code).expect("the code can be written");
}

fn function(catalogue: &str, id: &str, english: &str) -> String {
    let key = format!("rust/{catalogue}.{id}");
    let (pattern, names) = numbered(english);
    let each = |form: &str| names.iter().map(|name| form.replace('_', name)).collect::<String>();
    let (parameters, values) = (each("_: impl Into<Text>,"), each("_.into(),"));
    format!(
        "#[doc = {english:?}]
        pub fn {function}({parameters}) -> Text {{
            static MESSAGE: Message = Message {{ id: Id::of({key:?}), english: {pattern:?} }};
            Text::new(&MESSAGE, [{values}])
        }}\n",
        function = id.replace('-', "_"),
    )
}

/// The pattern with its arguments numbered in the order of their first use, and their names.
fn numbered(pattern: &str) -> (String, Vec<&str>) {
    let (mut written, mut names, mut depth, mut copied) = (String::new(), Vec::new(), 0, 0);
    for (at, brace) in pattern.match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        // Braces hold arguments and their branches by turns.
        if brace == "{" && depth % 2 == 1 {
            let name = pattern[at + 1..].split([',', '}']).next().unwrap_or_default();
            let number = names.iter().position(|&known| known == name).unwrap_or_else(|| {
                names.push(name);
                names.len() - 1
            });
            written += &format!("{}{number}", &pattern[copied..=at]);
            copied = at + 1 + name.len();
        }
    }
    (written + &pattern[copied..], names)
}
