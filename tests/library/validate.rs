//! The strict check.

use tempter::text::validate;

#[test]
fn only_the_exact_format_passes_and_the_first_departure_is_placed() {
    assert_eq!(validate(&b"2 6 49\nS.X...\n.....D\n0 0 0\n"[..]).unwrap(), 1);
    let departures = [
        ("", "1:1"),
        ("\u{FEFF}0 0 0\n", "1:1"),
        ("0 0 0", "1:6"),
        ("0 0 0\n\n", "2:1"),
        ("1 2 1\nSD\n", "1:1"),
        ("2 7 1\n", "1:3"),
        ("2 2 50\n", "1:5"),
        ("2 2 0\n", "1:5"),
        ("2 2 01\n", "1:5"),
        ("2  2 1\n", "1:3"),
        ("2 2 1\r\n", "1:6"),
        ("2 2 1\nsD\n", "2:1"),
        ("2 2 1\nSD \n", "2:3"),
        ("2 2 1\nSD\n.D\n", "3:2"),
        ("2 2 1\nS.\n..\n", "1:1"),
        ("2 2 1\nSD\n..\n", "4:1"),
    ];
    for (input, place) in departures {
        let error = validate(input.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{place}: ")), "{input:?}: {error}");
    }
}
