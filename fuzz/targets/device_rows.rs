#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wordtwirl::fuzzing::device_rows(bytes));
