//! Words for the slips that a keyboard or a web page causes.

/// The likely reason why a line is not TOML, where the parser's own would not help.
pub(crate) fn explain(line: &str) -> Option<String> {
    let code = line.split('#').next().unwrap_or_default();
    if let Some(quote) = code.matches(['“', '”', '„', '‘', '’', '«', '»']).next() {
        Some(format!("{quote} is a curly quote; type a straight one, \""))
    } else if code.trim_start().starts_with("```") {
        Some("``` marks code on a web page, and is no part of the file".into())
    } else if code.split('"').nth(1).is_some_and(|text| text.contains('\\')) {
        Some("a backslash in double quotes begins an escape; write a path with /".into())
    } else if code.contains('\u{a0}') {
        Some("this line has a no-break space, which must be an ordinary one".into())
    } else if let Some(dash) = code.matches(['−', '–', '—']).next() {
        Some(format!("{dash} is a typographic dash; type a plain minus, -"))
    } else {
        let values = code.split('=').skip(1).filter_map(|value| value.split_whitespace().next());
        values.map(|value| value.trim_end_matches([',', '}'])).find_map(decimal_comma)
    }
}

/// The message for a `number` such as `260,5`.
pub(crate) fn decimal_comma(number: &str) -> Option<String> {
    let (whole, fraction) = number.split_once(',')?;
    let is_number = whole.parse::<i64>().is_ok() && fraction.parse::<u64>().is_ok();
    is_number.then(|| format!("{number} has a decimal comma; write {whole}.{fraction}"))
}

/// `[5,5, 6, 6,5]` is sound TOML, but its spaces show that it was meant as three numbers.
pub(crate) fn decimal_comma_in_list(list: &str) -> Option<String> {
    let numbers = list.trim_matches(['[', ']']).split_whitespace().map(|number| number.trim_end_matches(','));
    let is_spaced = numbers.clone().count() > 1 && numbers.clone().all(|number| number.matches(',').count() <= 1);
    let cause = numbers.filter(|_| is_spaced).find_map(decimal_comma)?;
    Some(format!("{cause}, or put a space after each comma if they are two levels or places"))
}
