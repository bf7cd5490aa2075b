//! Saving and loading through serde. The files in `tests/data` are as version 1 wrote them.

use crate::samples::{countdown, jugs};
use homefun::*;

const VERSION_1: &str = include_str!("../data/version1.json");

#[test]
fn a_version_1_file_opens_whole() -> Result<()> {
    let named: Solution<String> = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!(
        named.table().to_string(),
        "pit: inf\nhome: 2\n<b>&\"x: 0\n(0, 1): 1\n"
    );
    let again = SavedGraph::<()>::of(&named.graph(), Some(named.by_node()), |_| None)?;
    assert_eq!(serde_json::to_string(&again).unwrap(), VERSION_1.trim_end());

    let typed: Solution<(u8, i8)> =
        serde_json::from_str(include_str!("../data/version1_typed.json")).unwrap();
    assert_eq!(
        typed.table().to_string(),
        "(2, -2): inf\n(1, -1): 0\n(0, 0): 1\n"
    );
    assert_eq!(typed.remoteness(&(0, 0))?, 1);
    Ok(())
}

#[test]
fn serde_keeps_states_labels_and_inf() {
    let loaded: StateGraph<Vec<u32>> =
        serde_json::from_value(serde_json::to_value(jugs()).unwrap()).unwrap();
    assert_eq!(loaded.states(), jugs().states());
    assert_eq!(
        serde_json::to_string(&loaded.solve()).unwrap(),
        serde_json::to_string(&jugs().solve()).unwrap()
    );
    let saved = serde_json::to_string(&countdown(Rules::LoopFree, 3)).unwrap();
    let loaded: Solution<usize> = serde_json::from_str(&saved).unwrap();
    assert_eq!(loaded.remoteness(&3), Ok(Remoteness::Infinite));
    let nullable = explore([None, Some(1)], |_| [None], Option::is_none).unwrap();
    let loaded: StateGraph<Option<u8>> =
        serde_json::from_value(serde_json::to_value(nullable).unwrap()).unwrap();
    assert_eq!(loaded.states(), [None, Some(1)]);
}

#[test]
fn a_damaged_file_is_refused_by_name() {
    for (old, new, fault) in [
        ("\"version\":1", "\"version\":2", "version 2 is newer"),
        (
            "\"remoteness\":2",
            "\"remoteness\":3",
            "it gives home remoteness 3",
        ),
        (
            "\"remoteness\":2",
            "\"remoteness\":-2",
            "a whole number or \"inf\"",
        ),
        (
            "\"remoteness\":2",
            "\"remoteness\":null",
            "a whole number or \"inf\"",
        ),
    ] {
        let loaded = serde_json::from_str::<Solution<String>>(&VERSION_1.replace(old, new));
        assert!(loaded.unwrap_err().to_string().contains(fault), "{new}");
    }
}
