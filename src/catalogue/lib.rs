//! Compiles English catalogues into Rust: for each message, a function that takes its arguments.
//! So a missing message or argument does not compile, and an unused message is dead code.

use std::collections::{BTreeMap, BTreeSet};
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
        code.extend(messages.iter().map(|(id, english)| function(id, english)));
    }
    let folder = env::var("OUT_DIR").expect("Cargo is running a build script");
    fs::write(Path::new(&folder).join("texts.rs"), code).expect("the code can be written");
}

fn function(id: &str, english: &str) -> String {
    let names = arguments(english);
    let each = |form: &str| names.iter().map(|name| form.replace('_', name)).collect::<String>();
    let (parameters, values) = (each("_: impl Into<Text>,"), each("_.into(),"));
    format!(
        "#[doc = {english:?}]
        pub fn {function}({parameters}) -> Text {{
            static MESSAGE: Message = Message {{ id: {id:?}, english: {english:?}, names: {names:?} }};
            Text::new(&MESSAGE, [{values}])
        }}\n",
        function = id.replace('-', "_"),
        names = names.join(" "),
    )
}

/// In the order of their first use. Braces hold arguments and their branches by turns.
fn arguments(pattern: &str) -> Vec<&str> {
    let (mut names, mut seen, mut depth) = (Vec::new(), BTreeSet::new(), 0);
    for (at, brace) in pattern.match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        let name = pattern[at + 1..].split([',', '}']).next().unwrap_or_default().trim();
        if brace == "{" && depth % 2 == 1 && seen.insert(name) {
            names.push(name);
        }
    }
    names
}
