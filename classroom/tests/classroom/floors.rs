//! The shape of `src/`: imports run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const FLOORS: [&[&str]; 5] = [
    &["support"],
    &["query"],
    &["shortest", "numbered", "watch"],
    &["puzzles", "view", "format"],
    &["tutor"],
];

/// The code of each file of the library, without its comments, by the path of its module.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut modules, mut folders) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for path in folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|ending| ending == "rs")
                && !path.ends_with("lib.rs")
            {
                let text = std::fs::read_to_string(&path).unwrap();
                let code: Vec<_> = text
                    .lines()
                    .filter(|line| !line.trim().starts_with("//"))
                    .collect();
                let name = path.strip_prefix(&root).unwrap().with_extension("");
                let parts: Vec<_> = name.iter().map(|part| part.to_str().unwrap()).collect();
                modules.insert(parts.join("::"), code.join("\n"));
            }
        }
    }
    modules
}

fn top(module: &str) -> &str {
    module.split("::").next().unwrap()
}

fn floor(module: &str) -> usize {
    let floor = FLOORS.iter().position(|names| names.contains(&top(module)));
    floor.unwrap_or_else(|| panic!("{module} is on no floor"))
}

/// Each module with those that it names. A path that is not that of a file fails the test.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let modules = modules();
    let mut imports = BTreeMap::new();
    for (module, code) in &modules {
        let folder = module.rsplit_once("::").map_or("", |(folder, _)| folder);
        let code = code
            .replace("$crate::", "")
            .replace("super::", &format!("crate::{folder}::"));
        let mut named = BTreeSet::new();
        for path in code.split("crate::").skip(1) {
            let defines = |other: &&String| path.starts_with(&format!("{other}::"));
            let Some(other) = modules.keys().find(defines) else {
                panic!(
                    "{module} does not name the file that defines {:?}",
                    path.lines().next()
                );
            };
            named.insert(other.clone());
        }
        imports.insert(module.clone(), named);
    }
    imports
}

fn assert_one_way(mut imports: BTreeMap<String, BTreeSet<String>>) {
    while !imports.is_empty() {
        let left: BTreeSet<_> = imports.keys().cloned().collect();
        imports.retain(|module, named| {
            named
                .iter()
                .any(|other| other != module && left.contains(other))
        });
        assert!(
            imports.len() < left.len(),
            "imports go round among {left:?}"
        );
    }
}

#[test]
fn no_module_imports_from_a_higher_floor() {
    let imports = imports();
    assert!(imports["query::cycle"].contains("query::path"));
    for (module, named) in imports {
        for other in named {
            assert!(floor(&other) <= floor(&module), "{module} imports {other}");
        }
    }
}

#[test]
fn imports_run_one_way_between_files_and_between_folders() {
    let mut by_folder = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, named) in imports() {
        let folders = named.iter().map(|other| top(other).to_owned());
        by_folder
            .entry(top(&module).to_owned())
            .or_default()
            .extend(folders);
    }
    assert_one_way(imports());
    assert_one_way(by_folder);
}
