//! The format's variant of IMA ADPCM, which packs the 16-bit samples of a WAV file into a byte each.

const STEPS: [u16; 89] = [
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107,
    118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963,
    1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894,
    6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794,
    32767,
];
/// How far a code's low five bits move the place in `STEPS`.
const STEP_CHANGES: [i8; 32] =
    [-1, 0, -1, 4, -1, 2, -1, 6, -1, 1, -1, 5, -1, 3, -1, 7, -1, 1, -1, 5, -1, 3, -1, 7, -1, 2, -1, 4, -1, 6, -1, 8];
const FIRST_STEP: usize = 44;
const REPEAT_SAMPLE: u8 = 0x80;
const RAISE_STEP: u8 = 0x81;
const NEGATIVE: u8 = 0x40;

struct Channel {
    sample: i16,
    step: usize,
}

impl Channel {
    fn change_step(&mut self, change: i8) {
        self.step = self.step.saturating_add_signed(change.into()).min(STEPS.len() - 1);
    }
}

/// Unpacks at most `limit` bytes, or returns `None` if the data is wrong.
pub(super) fn decompress(packed: &[u8], channel_count: usize, limit: usize) -> Option<Vec<u8>> {
    let (&[_, shift], packed) = packed.split_first_chunk()?;
    let (first_samples, codes) = packed.split_at_checked(2 * channel_count)?;
    let channel = |&sample| Channel { sample: i16::from_le_bytes(sample), step: FIRST_STEP };
    let mut channels: Vec<_> = first_samples.as_chunks().0.iter().map(channel).collect();
    let mut bytes = first_samples.to_vec();
    for &code in codes {
        let channel = &mut channels[bytes.len() / 2 % channel_count];
        match code {
            RAISE_STEP => {
                channel.change_step(8);
                continue;
            }
            REPEAT_SAMPLE => channel.change_step(-1),
            _ => {
                let step = i32::from(STEPS[channel.step]);
                let parts = (0..6).filter(|bit| code >> bit & 1 == 1).map(|bit| step >> bit);
                let change = step.checked_shr(shift.into())? + parts.sum::<i32>();
                let sample = i32::from(channel.sample) + if code & NEGATIVE == 0 { change } else { -change };
                channel.sample = sample.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                channel.change_step(STEP_CHANGES[usize::from(code & 0x1f)]);
            }
        }
        bytes.extend(channel.sample.to_le_bytes());
    }
    bytes.truncate(limit);
    Some(bytes)
}
