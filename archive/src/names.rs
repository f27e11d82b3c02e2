//! The names of files, which archives keep as bytes in whatever code page their author's Windows had.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, ISO_8859_5, ISO_8859_6, ISO_8859_7, ISO_8859_8, KOI8_U, SHIFT_JIS,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1255, WINDOWS_1256,
};

/// Those of Warcraft's languages, and the one in which Russian Windows writes zips.
const CODE_PAGES: [&Encoding; 7] = [GBK, EUC_KR, WINDOWS_1251, BIG5, SHIFT_JIS, WINDOWS_1252, IBM866];
/// A guess at the code page gets no better after this many names.
const NAMES_TO_GUESS_FROM: usize = 256;

/// Puts `/` between a name's parts, and drops any part that would lead up, to the root or to a drive.
pub(crate) fn normalise(name: &str) -> String {
    let stays_inside = |part: &&str| !matches!(*part, "" | "." | "..") && !part.ends_with(':');
    name.trim().split(['/', '\\']).filter(stays_inside).collect::<Vec<_>>().join("/")
}

pub(crate) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
}

/// Guesses the code page of those of one archive's names that are not UTF-8.
pub(crate) fn guess_code_page<'a>(names: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for name in names.filter(|name| str::from_utf8(name).is_err()).take(NAMES_TO_GUESS_FROM) {
        // The detector expects prose, and takes a Latin extension straight after a word as a sign of Latin text.
        let stem = name.iter().rposition(|&byte| byte == b'.').map_or(name, |dot| &name[..dot]);
        detector.feed(stem, false);
        detector.feed(b" ", false);
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    // A short Russian word passes for Hebrew, Greek or Arabic, in which far fewer maps are made.
    let unlikely = [WINDOWS_1253, WINDOWS_1255, WINDOWS_1256, ISO_8859_5, ISO_8859_6, ISO_8859_7, ISO_8859_8, KOI8_U];
    if unlikely.contains(&guess) { WINDOWS_1251 } else { guess }
}

/// A stored name as text, normalised.
pub(crate) fn readable(name: &[u8], code_page: &'static Encoding) -> String {
    let decode = |page: &'static Encoding| page.decode_without_bom_handling_and_without_replacement(name);
    let text = str::from_utf8(name).ok().map(Into::into).or_else(|| decode(code_page));
    // Windows-1252 takes any bytes.
    normalise(&text.or_else(|| CODE_PAGES.into_iter().find_map(decode)).unwrap_or_default())
}

/// The bytes that `name` may be stored as. A model holds a legacy name a character for each byte, so that is one way.
pub(crate) fn encodings(name: &str) -> Vec<Vec<u8>> {
    let mut encodings = vec![name.as_bytes().to_vec()];
    if !name.is_ascii() {
        encodings.extend(name.chars().map(|byte| u8::try_from(byte).ok()).collect::<Option<Vec<_>>>());
        for code_page in CODE_PAGES {
            if let (bytes, _, false) = code_page.encode(name) {
                encodings.push(bytes.into());
            }
        }
    }
    encodings
}

pub(crate) fn with_backslashes(name: &[u8]) -> Vec<u8> {
    name.iter().map(|&byte| if byte == b'/' { b'\\' } else { byte }).collect()
}
