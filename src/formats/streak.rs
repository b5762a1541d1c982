//! Launch day's streak as it is stored.

use super::query::Query;
use crate::logic::launch::calendar::Streak;

const FIELDS: [&str; 4] = ["last-day", "days", "most-days", "before-gap"];

impl Streak {
    pub fn save(self) -> String {
        let mut query = Query::to_store();
        let values = [self.last_day, self.days, self.most_days, self.before_gap];
        FIELDS.into_iter().zip(values).for_each(|(name, value)| query.add(name, value));
        query.to_string()
    }

    pub fn open(save: &str) -> Option<Self> {
        let (_, query) = Query::from_store(save, &FIELDS)?;
        let [last_day, days, most_days, before_gap] =
            FIELDS.map(|name| query.get(name)?.parse().ok());
        Some(Self {
            last_day: last_day?,
            days: days?,
            most_days: most_days?,
            before_gap: before_gap?,
        })
    }
}
