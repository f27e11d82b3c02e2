//! When a match was played, in words. They need no time zone, which not every system can tell.

const DAY: u64 = 86_400;
/// The last second of the year 9999. A stranger's file may claim any date.
const LAST_DATE: u64 = 253_402_300_799;
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// The day in UTC. Years are counted from March, so that a leap day is the last of its year.
fn day(date: u64) -> String {
    let days = date.min(LAST_DATE) / DAY + 719_468;
    let (era, day_of_era) = (days / 146_097, days % 146_097);
    let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
    let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
    let from_march = (5 * day_of_year + 2) / 153;
    let year = 400 * era + year_of_era + u64::from(from_march >= 10);
    format!("{} {} {year}", day_of_year - (153 * from_march + 2) / 5 + 1, MONTHS[(from_march as usize + 2) % 12])
}

pub(super) fn in_full(date: u64) -> String {
    format!("{}, {:02}:{:02} UTC", day(date), date % DAY / 3600, date % 3600 / 60)
}

/// Its age within a day, and otherwise its day.
pub(super) fn in_short(date: u64, now: u64) -> String {
    match now.checked_sub(date) {
        Some(..60) => "Just now".into(),
        Some(age @ 60..3600) => format!("{} min ago", age / 60),
        Some(age @ 3600..DAY) => format!("{} h ago", age / 3600),
        _ => day(date),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_its_age_for_a_day_and_then_its_day() {
        let leap_day = 1_709_210_040;
        assert_eq!(in_full(leap_day), "29 Feb 2024, 12:34 UTC");
        let after = [5, 150, 7300, DAY].map(|age| in_short(leap_day, leap_day + age));
        assert_eq!(after, ["Just now", "2 min ago", "2 h ago", "29 Feb 2024"]);
        assert_eq!([0, u64::MAX].map(|date| in_short(date, leap_day)), ["1 Jan 1970", "31 Dec 9999"]);
    }
}
