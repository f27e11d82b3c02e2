//! Finds lists that have more numbers than a spell or an item has levels.

use cinderlock_tables::{Node, Reader};

/// A list that a later file has cut short by taking prices away is no mistake, and is passed over.
pub(super) fn check(name: &str, table: &Node, levels: usize, reader: &mut Reader) {
    let priced_in = table.get("price").map_or(0, |price| price.key_span.file());
    table.walk(&mut |parent| {
        for (key, list) in parent.entries() {
            let count = list.items().len();
            if count > levels && list.is_numeric() && list.key_span.file() >= priced_in {
                let levels = if levels == 1 { "1 level".into() } else { format!("{levels} levels") };
                let cause = format!("`{key}` has {count} values, but `{name}` has only {levels}, one for each price");
                reader.slip(list.span, cause + "; a decimal takes a point, and not a comma");
            }
        }
    });
}
