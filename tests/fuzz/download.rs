//! Any bytes, as a class's zip or as a gradebook, are read or refused without a panic.
#![no_main]

use locks_and_rockets::class::{Gradebook, Marks, Rounding, Scale, Upload, read_download};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let upload = Upload { path: "class.zip".to_owned(), bytes: bytes.to_vec() };
    for submission in read_download(vec![upload]).unwrap_or_default() {
        assert!(
            !submission.files.is_empty()
                || !submission.remarks.is_empty()
                || !submission.unread.is_empty()
        );
    }
    if let Ok(gradebook) = Gradebook::read(bytes) {
        let nobody = Marks {
            columns: Vec::new(),
            scale: Scale { out_of: 10.0, is_set: true, rounding: Rounding::Whole },
            rows: Vec::new(),
        };
        for (column, _) in gradebook.columns() {
            assert_eq!(gradebook.fill(column, &nobody).unwrap().bytes, bytes);
        }
    }
});
