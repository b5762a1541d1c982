//! How a teacher's marks and comments are stored.

use std::rc::Rc;

use itertools::izip;

use super::query::Query;
use crate::class::mark_book::{Change, Changes};

impl Changes {
    pub fn save(&self) -> String {
        let mut query = Query::default();
        query.add("out-of", &self.out_of);
        for (key, Change { mark, out_of, comment }) in &self.by_row {
            query.add("row", key);
            query.add("mark", mark);
            query.add("of", out_of);
            query.add("comment", comment);
        }
        query.to_string()
    }

    pub fn open(save: &str) -> Self {
        let query = Query::parse(save).unwrap_or_default();
        let changes = izip!(query.all("mark"), query.all("of"), query.all("comment")).map(
            |(mark, of, comment)| Change {
                mark: mark.to_owned(),
                out_of: of.parse().unwrap_or_default(),
                comment: comment.to_owned(),
            },
        );
        let by_row = query.all("row").map(Rc::from).zip(changes).collect();
        Self { out_of: query.get("out-of").unwrap_or_default().to_owned(), by_row }
    }
}
