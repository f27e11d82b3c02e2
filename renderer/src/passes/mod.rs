pub(crate) mod main_pass;
pub(crate) mod models;
pub(crate) mod post_process;
pub(crate) mod terrain;
