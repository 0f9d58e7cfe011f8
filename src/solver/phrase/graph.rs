//! Every way to fill a small gap, as a graph in which each gap is solved once.

use rustc_hash::FxHashMap;

use super::puzzle::{Gap, Piece, Puzzle};

/// Past this many edges and gaps the graph starts afresh, which bounds its memory.
const CAPACITY: usize = 1 << 20;

/// A gap's edges. One that has none is either filled, or cannot be.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    start: u32,
    end: u32,
}

/// A piece that leads to at least one phrase.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) first_word: u32,
    pub(super) end_word: u32,
    pub(super) next: Node,
}

impl Node {
    pub(super) fn is_end(self) -> bool {
        self.start == self.end
    }
}

#[derive(Default)]
pub(super) struct Graph {
    edges: Vec<Edge>,
    solved: FxHashMap<Gap, Node>,
    /// The edges of the nodes that are being built, innermost last.
    pending: Vec<Edge>,
    /// What the sieve has spent, since this was last taken.
    pub(super) effort: u64,
}

impl Graph {
    pub(super) fn edges(&self, node: Node) -> &[Edge] {
        &self.edges[node.start as usize..node.end as usize]
    }

    /// Nodes given earlier are no longer valid.
    pub(super) fn make_room(&mut self) {
        if self.edges.len() + self.solved.len() > CAPACITY {
            self.edges.clear();
            self.solved.clear();
        }
    }

    /// The phrases under a node whose words are from number `from` on.
    pub(super) fn phrases(&self, node: Node, from: u32) -> u64 {
        let under = |edge: &Edge| {
            let words = edge.first_word.max(from)..edge.end_word;
            words.map(|word| self.phrases(edge.next, word)).sum::<u64>()
        };
        if node.is_end() { 1 } else { self.edges(node).iter().map(under).sum() }
    }

    /// None if the gap cannot be filled.
    #[inline]
    pub(super) fn node(&mut self, puzzle: &Puzzle, gap: Gap, pieces: &[Piece]) -> Option<Node> {
        if gap.bag == 0 {
            return Some(Node::default());
        }
        if gap.words <= 1 {
            let &Piece { first_word, end_word, .. } =
                puzzle.filler(gap).filter(|_| gap.words == 1)?;
            self.edges.push(Edge { first_word, end_word, next: Node::default() });
            return Some(Node { start: self.edges.len() as u32 - 1, end: self.edges.len() as u32 });
        }
        let known = self.recall(gap);
        Some(known.unwrap_or_else(|| self.build(puzzle, gap, pieces))).filter(|node| !node.is_end())
    }

    fn build(&mut self, puzzle: &Puzzle, gap: Gap, pieces: &[Piece]) -> Node {
        // The last word is looked up, so the one before it need not narrow the pieces for it.
        let narrowed = (gap.words > 2).then(|| puzzle.narrow(pieces, gap));
        let pieces = narrowed.as_deref().unwrap_or(pieces);
        let mark = self.mark();
        for piece in puzzle.branches(pieces, gap).iter().filter(|piece| puzzle.fits(piece, gap)) {
            let next = puzzle.after(gap, piece).and_then(|rest| self.node(puzzle, rest, pieces));
            self.add(piece, next);
        }
        let node = self.close(mark);
        self.remember(gap, node);
        node
    }

    #[inline]
    pub(super) fn recall(&self, gap: Gap) -> Option<Node> {
        self.solved.get(&gap).copied()
    }

    pub(super) fn remember(&mut self, gap: Gap, node: Node) {
        self.solved.insert(gap, node);
    }

    /// Starts a node. Others may be built before it is closed.
    #[inline]
    pub(super) fn mark(&self) -> usize {
        self.pending.len()
    }

    /// Gives the open node an edge, if the piece leads anywhere.
    #[inline]
    pub(super) fn add(&mut self, piece: &Piece, next: Option<Node>) {
        if let Some(next) = next {
            let &Piece { first_word, end_word, .. } = piece;
            self.pending.push(Edge { first_word, end_word, next });
        }
    }

    #[inline]
    pub(super) fn close(&mut self, mark: usize) -> Node {
        let start = self.edges.len() as u32;
        self.edges.extend(self.pending.drain(mark..));
        Node { start, end: self.edges.len() as u32 }
    }
}
