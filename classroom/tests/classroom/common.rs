//! What several topics use.

pub use crate::known::{closed_form, closed_form_table, published};
pub use crate::samples::{Sample, countdown, jugs, samples, seeded, variant};
use serde_json::Value;

/// The recording that a page hands to its player.
pub fn recording(steps: &homefun_classroom::Steps) -> Value {
    let page = steps.page();
    let json = page
        .split("application/json\">")
        .nth(1)
        .unwrap()
        .split("</script>")
        .next()
        .unwrap();
    serde_json::from_str::<Value>(json).unwrap()[0].take()
}
