//! The GPU: its adapter and device, uploads, the egui backend, and the frame's one submit.

pub(crate) mod adapter;
mod application;
mod egui_backend;
mod fonts;
mod frame;
mod frame_stats;
mod graphics;
mod insets;
mod quality;
mod ui_renderer;
mod upload;

pub(crate) use application::{Application, PlatformRequest, Requests};
pub(crate) use egui_backend::LOGO;
#[cfg(test)]
pub(crate) use egui_backend::egui_context;
pub(crate) use fonts::DISPLAY_FAMILY;
pub(crate) use frame_stats::FrameStats;
pub(crate) use graphics::{Graphics, GraphicsOptions};
pub(crate) use insets::{Inset, inset_texture};
pub(crate) use upload::{GpuModel, print_warnings, upload_loaded_model, upload_model};
