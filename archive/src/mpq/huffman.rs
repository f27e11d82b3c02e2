//! The adaptive Huffman code that sounds are packed with.

use super::huffman_weights::WEIGHTS;

const END: u16 = 0x100;
/// Comes before a byte that is not yet in the tree.
const ESCAPE: u16 = 0x101;
const SYMBOLS: usize = 0x102;

#[derive(Clone, Copy)]
enum Content {
    Symbol(u16),
    /// The place of the lighter child. The heavier is just before it.
    Children(usize),
}

#[derive(Clone, Copy)]
struct Node {
    weight: u32,
    content: Content,
}

struct Tree {
    /// From the heaviest, which is the root, to the lightest. The order of equals is part of the format.
    nodes: Vec<Node>,
    /// For each place in `nodes`, that of its parent.
    parents: [usize; 2 * SYMBOLS],
    /// For each symbol, its place in `nodes`.
    leaves: [Option<usize>; SYMBOLS],
}

impl Tree {
    fn new(runs: &[(u8, &[u8])]) -> Self {
        fn insert(nodes: &mut Vec<Node>, node: Node) {
            let is_heaviest = nodes.first().is_none_or(|first| node.weight >= first.weight);
            let place = if is_heaviest { 0 } else { nodes.partition_point(|other| other.weight >= node.weight) };
            nodes.insert(place, node);
        }
        let mut nodes = Vec::new();
        for &(first, weights) in runs {
            for (symbol, &weight) in (first.into()..).zip(weights) {
                insert(&mut nodes, Node { weight: weight.into(), content: Content::Symbol(symbol) });
            }
        }
        nodes.extend([END, ESCAPE].map(|symbol| Node { weight: 1, content: Content::Symbol(symbol) }));

        // A parent goes in before its children, so their distance from the end stays as it is.
        let last = 2 * nodes.len() - 2;
        for paired in (0..last).step_by(2) {
            let lighter = nodes.len() - 1 - paired;
            let weight = nodes[lighter].weight + nodes[lighter - 1].weight;
            insert(&mut nodes, Node { weight, content: Content::Children(last - paired) });
        }
        let mut tree = Self { nodes, parents: [0; _], leaves: [None; _] };
        (0..=last).for_each(|place| tree.link(place));
        tree
    }

    /// Records where the node at `place` now is.
    fn link(&mut self, place: usize) {
        match self.nodes[place].content {
            Content::Symbol(symbol) => self.leaves[usize::from(symbol)] = Some(place),
            Content::Children(lighter) => self.parents[lighter - 1..=lighter].fill(place),
        }
    }

    /// Adds one to the weight of `symbol` and of all above it, and keeps the nodes in order.
    fn count(&mut self, symbol: u16) -> Option<()> {
        let mut place = self.leaves[usize::from(symbol)]?;
        while place != 0 {
            let weight = self.nodes[place].weight;
            let first_equal = self.nodes[..place].partition_point(|other| other.weight > weight);
            self.nodes[place].weight += 1;
            self.nodes.swap(place, first_equal);
            self.link(place);
            self.link(first_equal);
            place = self.parents[first_equal];
        }
        self.nodes[0].weight += 1;
        Some(())
    }

    /// Splits the lightest leaf to make room for `symbol`. It fails if the tree has that already.
    fn add(&mut self, symbol: u16) -> Option<()> {
        if self.leaves[usize::from(symbol)].is_some() {
            return None;
        }
        let last = self.nodes.len() - 1;
        self.nodes.extend([self.nodes[last], Node { weight: 0, content: Content::Symbol(symbol) }]);
        self.nodes[last].content = Content::Children(last + 2);
        (last..=last + 2).for_each(|place| self.link(place));
        self.count(symbol)
    }

    fn decode(&self, bits: &mut impl Iterator<Item = u8>) -> Option<u16> {
        let mut place = 0;
        loop {
            match self.nodes[place].content {
                Content::Symbol(symbol) => return Some(symbol),
                Content::Children(lighter) => place = lighter - usize::from(bits.next()?),
            }
        }
    }
}

/// Unpacks at most `limit` bytes, or returns `None` if the data is wrong.
pub(super) fn decompress(packed: &[u8], limit: usize) -> Option<Vec<u8>> {
    let (&kind, packed) = packed.split_first()?;
    let mut tree = Tree::new(WEIGHTS.get(usize::from(kind))?);
    let counts_every_byte = kind == 0;
    let mut bits = packed.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1));
    let mut bytes = Vec::new();
    while bytes.len() < limit {
        let mut symbol = tree.decode(&mut bits)?;
        let is_new = symbol == ESCAPE;
        if symbol == END {
            break;
        } else if is_new {
            symbol = (0..8).try_fold(0, |byte, bit| Some(byte | u16::from(bits.next()?) << bit))?;
            tree.add(symbol)?;
        }
        if is_new || counts_every_byte {
            tree.count(symbol)?;
        }
        bytes.push(symbol as u8);
    }
    Some(bytes)
}
