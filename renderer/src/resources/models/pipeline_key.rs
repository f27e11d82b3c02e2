//! Says which pipeline a primitive needs. The passes build the pipelines themselves.

use cinderlock_mdx::{FilterMode, Layer};

/// How a primitive's vertices are placed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum VertexStage {
    /// Each vertex follows one matrix.
    Skinned,
    /// Each vertex follows up to four matrices, by their weights.
    SkinnedWithWeights,
    /// Each instance is a particle or a length of ribbon, with its corners in world space.
    Quad,
}

/// How a primitive's pixels are coloured, and combined with the target's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FragmentStage {
    Opaque,
    Cutout,
    Blend,
    Add,
    /// Adds less the brighter the target is, so that a stack keeps its hue.
    AddSoftly,
    Modulate,
    Modulate2x,
    /// A blended layer and the team colour under it, in one opaque draw.
    BlendOverTeam,
    /// A cut-out layer and the team colour under it, in one opaque draw.
    CutoutOverTeam,
    HdOpaque,
    HdCutout,
    HdBlend,
}

impl FragmentStage {
    fn classic(mode: FilterMode) -> Self {
        match mode {
            FilterMode::Opaque => Self::Opaque,
            FilterMode::Transparent => Self::Cutout,
            FilterMode::Blend => Self::Blend,
            FilterMode::Additive | FilterMode::AddAlpha => Self::Add,
            FilterMode::Modulate => Self::Modulate,
            FilterMode::Modulate2x => Self::Modulate2x,
        }
    }

    /// The same stage for an HD material. Glows have none, since the diffuse map alone serves them.
    pub(super) fn to_hd(self) -> Option<Self> {
        match self {
            Self::Opaque => Some(Self::HdOpaque),
            Self::Cutout => Some(Self::HdCutout),
            Self::Blend => Some(Self::HdBlend),
            _ => None,
        }
    }

    pub(crate) fn is_hd(self) -> bool {
        matches!(self, Self::HdOpaque | Self::HdCutout | Self::HdBlend)
    }

    /// Whether what is behind it shows through.
    pub(crate) fn is_blended(self) -> bool {
        matches!(self, Self::Blend | Self::Add | Self::AddSoftly | Self::Modulate | Self::Modulate2x | Self::HdBlend)
    }
}

/// The part of a pipeline that a material decides.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RenderState {
    pub fragment: FragmentStage,
    pub two_sided: bool,
    pub depth_test: bool,
    pub depth_write: bool,
}

impl RenderState {
    /// `flags` are those of a [`Layer`].
    pub(super) fn new(mode: FilterMode, flags: u32) -> Self {
        let fragment = FragmentStage::classic(mode);
        Self {
            fragment,
            two_sided: flags & Layer::TWO_SIDED != 0,
            depth_test: flags & Layer::NO_DEPTH_TEST == 0,
            depth_write: !fragment.is_blended() && flags & Layer::NO_DEPTH_WRITE == 0,
        }
    }

    /// A model's glows were balanced for its own images. With others, a stack of them could burn to white.
    pub(super) fn for_stand_in(self, is_stand_in: bool) -> Self {
        let is_softened = is_stand_in && self.fragment == FragmentStage::Add;
        Self { fragment: if is_softened { FragmentStage::AddSoftly } else { self.fragment }, ..self }
    }
}

/// Primitives with equal keys share a pipeline, whichever models they belong to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PipelineKey {
    pub vertex: VertexStage,
    pub state: RenderState,
}

/// The index of a [`PipelineKey`] among all those that models have asked for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PipelineId(usize);

impl PipelineId {
    pub(crate) fn index(self) -> usize {
        self.0
    }
}

/// Each key that a model has asked for, once.
#[derive(Default)]
pub(super) struct PipelineKeys {
    keys: Vec<PipelineKey>,
}

impl PipelineKeys {
    pub(super) fn intern(&mut self, key: PipelineKey) -> PipelineId {
        if let Some(index) = self.keys.iter().position(|&known| known == key) {
            return PipelineId(index);
        }
        self.keys.push(key);
        PipelineId(self.keys.len() - 1)
    }

    pub(super) fn as_slice(&self) -> &[PipelineKey] {
        &self.keys
    }
}
