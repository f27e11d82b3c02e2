//! The sound device, if there is one.

use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::audio::Audio;
use crate::tell;

/// Sound plays for as long as the sink is kept.
pub(super) fn open() -> (Audio, Option<MixerDeviceSink>) {
    // ALSA would print eight lines of its own about a missing card.
    #[cfg(target_os = "linux")]
    let _alsa_log = alsa::Output::local_error_handler();

    let Ok(mut sink) = DeviceSinkBuilder::open_default_sink() else {
        tell(format_args!("found no sound device; playing without sound"));
        return (Audio::default(), None);
    };
    sink.log_on_drop(false);
    let (audio, stream) = Audio::new();
    sink.mixer().add(stream);
    (audio, Some(sink))
}
