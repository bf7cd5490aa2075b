//! Catching a student's panic must not hide a host program's own.

use std::panic;
use std::process::Command;
use std::sync::Mutex;
use std::thread;

static REPORTED: Mutex<Vec<String>> = Mutex::new(Vec::new());

#[test]
fn the_hosts_hook_hears_of_every_panic_but_the_rules() {
    // The panic hook belongs to the whole process, so this test runs again in one of its own.
    if std::env::var_os("IS_ALONE").is_none() {
        let mut alone = Command::new(std::env::current_exe().unwrap());
        let done = alone
            .arg("the_hosts_hook")
            .env("IS_ALONE", "yes")
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&done.stdout);
        return assert!(said.contains("ok. 1 passed"), "{said}");
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        REPORTED.lock().unwrap().push(message.to_owned());
    }));
    let moves = |_: &u8| -> Vec<u8> {
        let _ = thread::spawn(|| panic!("on another thread")).join();
        panic!("in the rules");
    };
    let explored = homefun::explore([0], moves, |_| false);
    let _ = panic::catch_unwind(|| panic!("afterwards"));
    panic::set_hook(usual_hook);

    assert!(explored.unwrap_err().to_string().contains("in the rules"));
    assert_eq!(
        *REPORTED.lock().unwrap(),
        ["on another thread", "afterwards"]
    );
}
